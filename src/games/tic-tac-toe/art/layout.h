/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/marks.h"

/* What a picture depends on, apart from the match. */
typedef struct
{
  int width;
  int height;
  SkTicTacToeLook look;
  /* Where the mark of the seat to move shows faintly, and which tile has a ring around it. */
  int preview_cell;
  int focus_cell;
} SkTicTacToeLayout;

/* Where @cell is in a picture of this size. */
GdkRectangle sk_tic_tac_toe_locate (int width, int height, int cell);

/* How much room there is on either side of the board, in cells. */
double sk_tic_tac_toe_layout_get_margin (const SkTicTacToeLayout *self);

/* Makes @drawing draw in cells from the middle of the board. */
void sk_tic_tac_toe_layout_enter (const SkTicTacToeLayout *self, SkDrawing *drawing);

/* Draws the empty board and its shadow, in those units. */
void sk_tic_tac_toe_layout_draw_board (const SkTicTacToeLayout *self, SkDrawing *drawing);
