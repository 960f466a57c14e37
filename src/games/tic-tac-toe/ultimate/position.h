/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/position.h"

/* Nine small boards that are the cells of a large one. Its 81 squares are numbered row by row
 * across the whole; a board, and a cell within one, from 0 to 8. */
#define SK_ULTIMATE_SIDE 9
#define SK_ULTIMATE_SQUARES 81
#define SK_ANY_BOARD (-1)

/* How a match stands, all of which a view holds. Seat 0 is X. A plain value. */
typedef struct
{
  /* Its marks are the small boards that have been won. */
  SkTicTacToePosition large;
  guint16 marks[SK_TIC_TAC_TOE_CELLS][2];
  /* The boards that are won or full. */
  SkCells decided;
  /* The board to play in, or SK_ANY_BOARD. */
  int next;
  /* The square that was marked last, or SK_NO_CELL. */
  int last;
} SkUltimate;

/* Empty boards, with X to move. */
SkUltimate sk_ultimate_new (void);

/* The board of @square, and its cell in that board. */
int sk_ultimate_get_board (int square);
int sk_ultimate_get_cell (int square);

/* The square that is @cell of @board. */
int sk_ultimate_get_square (int board, int cell);

/* The seat whose mark is on @square, or SK_NO_SEAT. */
int sk_ultimate_get_owner (const SkUltimate *self, int square);

/* The boards in which the seat to move may play; none after the end. */
SkCells sk_ultimate_get_open_boards (const SkUltimate *self);

/* Refuses a move on @square unless it is legal. */
gboolean sk_ultimate_check (const SkUltimate *self, int square, GError **error);

/* Puts a mark of @seat on @square, and decides its board if that does. */
void sk_ultimate_put (SkUltimate *self, int seat, int square);

/* Makes a legal move for the seat whose turn it is. */
void sk_ultimate_play (SkUltimate *self, int square);
