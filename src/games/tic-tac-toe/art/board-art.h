/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* The table, the wooden board and its stone tiles. The board is drawn around the origin, in units
 * of one cell, under any transformation: its thickness always points down the screen. */

/* From the middle of the board to its edge. */
#define SK_TIC_TAC_TOE_REACH 1.74

/* The middle of @cell. */
SkVector sk_tic_tac_toe_get_center (int cell);

/* How something @height tall is displaced down the screen, in the user space of @cr. A view from
 * the side shows more of it than one from above. */
SkVector sk_tic_tac_toe_get_drop (cairo_t *cr, double height);

/* How many of @most coats or lines are worth drawing at the scale of @cr; at least one. */
int sk_tic_tac_toe_get_detail (cairo_t *cr, int most);

/* The colour of the tiles: marble by day, and slate in the dark style. */
SkColor sk_tic_tac_toe_get_tile_color (gboolean is_dark);

/* Lights the tile of @cell in gold. */
void sk_tic_tac_toe_light_tile (SkDrawing *drawing, int cell, double alpha);

/* Covers an area, in pixels, with lamplit felt. */
void sk_tic_tac_toe_paint_table (cairo_t *cr, double width, double height, gboolean is_dark);

/* Draws that felt over all of @drawing. */
void sk_tic_tac_toe_draw_table (SkDrawing *drawing, gboolean is_dark);

/* Paints the empty board and its shadow. */
void sk_tic_tac_toe_paint_board (cairo_t *cr, gboolean is_dark);

/* Paints a round stand for one mark, of the same make as the board, at the origin. */
void sk_tic_tac_toe_paint_stand (cairo_t *cr, gboolean is_dark);
