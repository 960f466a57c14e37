/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/layout.h"

/* The room that the board takes with its side and its shadow, in cells. */
#define SPAN 3.74
/* How far the board's face is above the middle of that room. */
#define LIFT 0.055

/* The size of a cell, in whole pixels so that the marks' layers fall on the same ones each time. */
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

cairo_t *
sk_tic_tac_toe_layout_prepare (const SkTicTacToeLayout *self, SkLayer *layer, double width,
                               double height)
{
  int unit = get_unit (self->width, self->height);
  cairo_t *cr = sk_layer_prepare (layer, 2 * (int) (width * unit / 2),
                                  2 * (int) (height * unit / 2), self->scale_factor);

  if (cr != NULL)
    {
      cairo_translate (cr, layer->width / 2.0, layer->height / 2.0);
      cairo_scale (cr, unit, unit);
    }
  return cr;
}

void
sk_tic_tac_toe_layout_paint (const SkTicTacToeLayout *self, cairo_t *cr, const SkLayer *layer,
                             SkVector center, double alpha)
{
  SkVector at = sk_vector_add (get_origin (self->width, self->height),
                               sk_vector_scale (center, get_unit (self->width, self->height)));

  cairo_set_source_surface (cr, layer->surface, round (at.x - layer->width / 2.0),
                            round (at.y - layer->height / 2.0));
  cairo_paint_with_alpha (cr, alpha);
}

void
sk_tic_tac_toe_layout_enter (const SkTicTacToeLayout *self, cairo_t *cr)
{
  SkVector origin = get_origin (self->width, self->height);
  int unit = get_unit (self->width, self->height);

  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, unit, unit);
}

cairo_t *
sk_tic_tac_toe_layout_prepare_board (const SkTicTacToeLayout *self, SkLayer *layer)
{
  return sk_tic_tac_toe_layout_prepare (self, layer, SPAN, SPAN + 4 * LIFT);
}

double
sk_tic_tac_toe_layout_get_margin (const SkTicTacToeLayout *self)
{
  return self->width / 2.0 / get_unit (self->width, self->height) - SK_TIC_TAC_TOE_REACH;
}
