/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/layout.h"

/* The room that the board takes with its side and its shadow, in cells. */
#define SPAN 3.74
/* How far the board's face is above the middle of that room. */
#define LIFT 0.055

/* The size of a cell, in whole pixels so that the marks fall on the same ones each time. */
static int
get_unit (int width, int height)
{
  return MAX ((int) (MIN (width, height) / SPAN), 1);
}

static SkVector
get_origin (int width, int height)
{
  return sk_vector (round (width / 2.0), round (height / 2.0 - LIFT * get_unit (width, height)));
}

GdkRectangle
sk_tic_tac_toe_locate (int width, int height, int cell)
{
  int unit = get_unit (width, height);
  SkVector center = sk_vector_add (get_origin (width, height),
                                   sk_vector_scale (sk_tic_tac_toe_get_center (cell), unit));

  return (GdkRectangle){ (int) (center.x - unit / 2.0), (int) (center.y - unit / 2.0), unit, unit };
}

void
sk_tic_tac_toe_layout_enter (const SkTicTacToeLayout *self, SkDrawing *drawing)
{
  sk_draw_translate (drawing, get_origin (self->width, self->height));
  sk_draw_scale (drawing, get_unit (self->width, self->height));
}

static void
paint_board (cairo_t *cr, gconstpointer details)
{
  sk_tic_tac_toe_paint_board (cr, *(const gboolean *) details);
}

void
sk_tic_tac_toe_layout_draw_board (const SkTicTacToeLayout *self, SkDrawing *drawing)
{
  SkSprite board = { paint_board, sk_rect (-SPAN / 2, -SPAN / 2, SPAN, SPAN + 2 * LIFT),
                     SK_DETAILS (self->look.is_dark), .series = 1 };

  sk_draw_sprite (drawing, &board, sk_vector (0, 0), 0);
}

double
sk_tic_tac_toe_layout_get_margin (const SkTicTacToeLayout *self)
{
  return self->width / 2.0 / get_unit (self->width, self->height) - SK_TIC_TAC_TOE_REACH;
}
