/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#define SK_TIC_TAC_TOE_SIDE 3
#define SK_TIC_TAC_TOE_CELLS 9
#define SK_TIC_TAC_TOE_LINES 8

/* A set of cells, one bit each, row by row from the top left. */
typedef guint SkCells;

#define SK_CELL(index) (1u << (index))
#define SK_ALL_CELLS (SK_CELL (SK_TIC_TAC_TOE_CELLS) - 1)

/* How a match stands, all of which a view holds. Seat 0 is X. */
typedef struct
{
  SkGameState state;
  SkCells marks[2];
} SkTicTacToePosition;

/* The rows, the columns and the diagonals. */
extern const SkCells sk_tic_tac_toe_lines[SK_TIC_TAC_TOE_LINES];

/* Those of @marks that stand three in a row; 0 if none do. */
SkCells sk_tic_tac_toe_find_lines (SkCells marks);

/* The cells of @self that hold no mark. */
SkCells sk_tic_tac_toe_get_empty (const SkTicTacToePosition *self);

/* Marks the free @cell for the seat whose turn it is. */
void sk_tic_tac_toe_play (SkTicTacToePosition *self, int cell);
