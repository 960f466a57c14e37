/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/ink.h"

#define INK_WIDTH 1.7

void
sk_air_fill_inked (cairo_t *cr, SkColor color)
{
  sk_paint_color (cr, color, 1);
  cairo_fill_preserve (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  sk_paint_stroke (cr, SK_AIR_INK, 1, INK_WIDTH);
}

SkColor
sk_air_darken (SkColor color)
{
  return sk_color_mix (color, SK_AIR_INK, 0.28);
}

void
sk_air_paint_pilot (cairo_t *cr, SkVector head)
{
  sk_path_circle (cr, head, 7.5);
  sk_air_fill_inked (cr, SK_AIR_LEATHER);
  sk_path_ellipse (cr, sk_vector (head.x + 2.2, head.y + 2.2), 4.6, 4.2);
  sk_paint_fill (cr, SK_AIR_SKIN, 1);
  sk_path_circle (cr, sk_vector (head.x + 4.2, head.y - 1), 3);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
}

double
sk_air_choose_phase (double angle)
{
  return fmod (floor (fabs (angle) / SK_TURN * SK_AIR_N_PHASES), SK_AIR_N_PHASES) * SK_TURN
         / SK_AIR_N_PHASES;
}
