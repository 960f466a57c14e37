/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/board-art.h"

/* The enamel X and O and the winning line, in the board's units. */

#define SK_TIC_TAC_TOE_DEFAULT_COLOR 0x3584e4
#define SK_TIC_TAC_TOE_GOLD 0xffcf4d

/* The colours of the two marks, and whether they lie on dark tiles. */
typedef struct
{
  SkColor colors[2];
  gboolean is_dark;
} SkTicTacToeLook;

/* The look with an X of @x_color, and an O of a colour that is unlike it. */
SkTicTacToeLook sk_tic_tac_toe_look_new (SkColor x_color, gboolean is_dark);

/* The colour of the rim around the mark of @seat, which stands out from the tiles even if the mark
 * does not. */
SkColor sk_tic_tac_toe_look_get_rim (const SkTicTacToeLook *self, int seat);

/* Paints the mark of @seat at the origin, as far as a pen gets by a @progress from 0 to 1. */
void sk_tic_tac_toe_paint_mark (cairo_t *cr, const SkTicTacToeLook *look, int seat,
                                double progress);

/* Paints a whole mark at @center, turned by @angle and scaled by @size. */
void sk_tic_tac_toe_paint_loose_mark (cairo_t *cr, const SkTicTacToeLook *look, int seat,
                                      SkVector center, double angle, double size);

/* Draws what sk_tic_tac_toe_paint_mark() paints, at @center. */
void sk_tic_tac_toe_draw_mark (SkDrawing *drawing, const SkTicTacToeLook *look, int seat,
                               SkVector center, double progress);

/* Points out a square that is one cell wide and lies at @center, as the one for @seat to mark. */
void sk_tic_tac_toe_draw_hint (SkDrawing *drawing, const SkTicTacToeLook *look, int seat,
                               SkVector center);

/* Draws a bar of glowing gold between two points. */
void sk_tic_tac_toe_draw_line (SkDrawing *drawing, SkVector from, SkVector to);

/* Draws a glint with four points. */
void sk_tic_tac_toe_draw_glint (SkDrawing *drawing, SkVector center, double radius);
