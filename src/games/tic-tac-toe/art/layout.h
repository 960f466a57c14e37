/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/marks.h"
#include "playfield/paint/layer.h"

/* What a picture depends on, apart from the match. */
typedef struct
{
  int width;
  int height;
  int scale_factor;
  SkTicTacToeLook look;
  /* Where the mark of the seat to move shows faintly, and which tile has a ring around it. */
  int preview_cell;
  int focus_cell;
} SkTicTacToeLayout;

/* Where @cell is in a picture of this size. */
GdkRectangle sk_tic_tac_toe_locate (int width, int height, int cell);

/* How much room there is on either side of the board, in cells. */
double sk_tic_tac_toe_layout_get_margin (const SkTicTacToeLayout *self);

/* Like sk_layer_prepare(), for a layer of this size in cells with the origin in its middle. */
cairo_t *sk_tic_tac_toe_layout_prepare (const SkTicTacToeLayout *self, SkLayer *layer, double width,
                                        double height);

/* The same, for a layer that holds the board and its shadow. */
cairo_t *sk_tic_tac_toe_layout_prepare_board (const SkTicTacToeLayout *self, SkLayer *layer);

/* Copies @layer to @cr, which is in pixels, with its middle at @center, which is in cells. */
void sk_tic_tac_toe_layout_paint (const SkTicTacToeLayout *self, cairo_t *cr, const SkLayer *layer,
                                  SkVector center, double alpha);

/* Saves @cr, and makes it draw in cells from the middle of the board. The caller restores it. */
void sk_tic_tac_toe_layout_enter (const SkTicTacToeLayout *self, cairo_t *cr);
