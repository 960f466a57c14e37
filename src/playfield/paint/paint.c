/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/paint/paint.h"

/* GTK counts in 1024ths of a dot an inch. */
#define USUAL_XFT_DPI (96 * 1024)

double
sk_color_get_channel (SkColor color, int shift)
{
  return (color >> shift & 0xff) / 255.0;
}

SkColor
sk_color_mix (SkColor from, SkColor to, double blend)
{
  SkColor color = 0;

  blend = CLAMP (blend, 0, 1);
  for (int shift = 0; shift <= 16; shift += 8)
    color |= (SkColor) lround (255
                               * sk_mix (sk_color_get_channel (from, shift),
                                         sk_color_get_channel (to, shift), blend))
             << shift;
  return color;
}

double
sk_paint_get_scale (cairo_t *cr)
{
  SkVector unit = { 1, 0 };

  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  return sk_vector_length (unit);
}

void
sk_paint_color (cairo_t *cr, SkColor color, double alpha)
{
  cairo_set_source_rgba (cr, sk_color_get_channel (color, 16), sk_color_get_channel (color, 8),
                         sk_color_get_channel (color, 0), alpha);
}

void
sk_paint_fill (cairo_t *cr, SkColor color, double alpha)
{
  sk_paint_color (cr, color, alpha);
  cairo_fill (cr);
}

void
sk_paint_stroke (cairo_t *cr, SkColor color, double alpha, double width)
{
  sk_paint_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
sk_paint_box (cairo_t *cr, double x, double y, double width, double height, SkColor color)
{
  cairo_rectangle (cr, x, y, width, height);
  sk_paint_fill (cr, color, 1);
}

void
sk_paint_stop (cairo_pattern_t *gradient, double offset, SkColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, sk_color_get_channel (color, 16),
                                     sk_color_get_channel (color, 8),
                                     sk_color_get_channel (color, 0), alpha);
}

void
sk_paint_gradient (cairo_t *cr, SkVector from, SkVector to, SkColor first, SkColor last)
{
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);

  sk_paint_stop (gradient, 0, first, 1);
  sk_paint_stop (gradient, 1, last, 1);
  cairo_set_source (cr, gradient);
}

void
sk_paint_glow (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha)
{
  g_autoptr (cairo_pattern_t) gradient =
      cairo_pattern_create_radial (center.x, center.y, 0, center.x, center.y, radius);

  sk_paint_stop (gradient, 0, color, alpha);
  sk_paint_stop (gradient, 0.45, color, alpha * 0.35);
  sk_paint_stop (gradient, 1, color, 0);
  cairo_set_source (cr, gradient);
  sk_path_circle (cr, center, radius);
  cairo_fill (cr);
}

void
sk_path_circle (cairo_t *cr, SkVector center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, SK_TURN);
  cairo_close_path (cr);
}

void
sk_path_ellipse (cairo_t *cr, SkVector center, double radius_x, double radius_y)
{
  /* A scale of zero would leave the context in an error state for good. */
  if (radius_x < 1e-6 || radius_y < 1e-6)
    return;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius_x, radius_y);
  sk_path_circle (cr, sk_vector (0, 0), 1);
  cairo_restore (cr);
}

void
sk_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
sk_path_polygon (cairo_t *cr, const SkVector *points, int n_points)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

PangoFontDescription *
sk_paint_create_font (double size)
{
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell,Sans");

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, MAX (size * PANGO_SCALE, 1));
  return font;
}

double
sk_paint_enlarge (double size, double most)
{
  GtkSettings *settings = gtk_settings_get_default ();
  int dpi = 0;

  if (settings != NULL)
    g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  return fmax (size, fmin (size * dpi / USUAL_XFT_DPI, most));
}

gboolean
sk_paint_wants_motion (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gboolean wanted = TRUE;

  if (settings != NULL)
    g_object_get (settings, "gtk-enable-animations", &wanted, NULL);
  return wanted;
}
