/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

#include <gtk/gtk.h>

/* Small things that every game's drawing needs. */

/* A colour as 0xRRGGBB. */
typedef guint32 SkColor;

/* How much red (at a @shift of 16), green (8) or blue (0) is in @color, from 0 to 1. */
double sk_color_get_channel (SkColor color, int shift);

/* @from when @blend is 0, @to when it is 1. */
SkColor sk_color_mix (SkColor from, SkColor to, double blend);

/* How many pixels a unit of @cr is long. */
double sk_paint_get_scale (cairo_t *cr);

/* Makes @color the source of @cr. */
void sk_paint_color (cairo_t *cr, SkColor color, double alpha);

/* Fills the path of @cr with @color. */
void sk_paint_fill (cairo_t *cr, SkColor color, double alpha);

/* Strokes the path of @cr with @color. */
void sk_paint_stroke (cairo_t *cr, SkColor color, double alpha, double width);

/* Fills a rectangle with @color. */
void sk_paint_box (cairo_t *cr, double x, double y, double width, double height, SkColor color);

/* Adds a stop to a gradient. */
void sk_paint_stop (cairo_pattern_t *gradient, double offset, SkColor color, double alpha);

/* Makes the source of @cr a gradient from @first at the point @from to @last at the point @to. */
void sk_paint_gradient (cairo_t *cr, SkVector from, SkVector to, SkColor first, SkColor last);

/* Fills a disc of light that fades from @alpha at its centre to nothing. */
void sk_paint_glow (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha);

/* Add a closed shape to the path of @cr. */
void sk_path_circle (cairo_t *cr, SkVector center, double radius);
void sk_path_ellipse (cairo_t *cr, SkVector center, double radius_x, double radius_y);
void sk_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);
void sk_path_polygon (cairo_t *cr, const SkVector *points, int n_points);

/* The games' lettering, @size high. */
PangoFontDescription *sk_paint_create_font (double size);

/* @size, of a text or of what holds one, made as much larger as the user wants text to be. It does
 * not grow beyond @most, and never shrinks. For the main thread. */
double sk_paint_enlarge (double size, double most);

/* Whether the user wants animation. Without it there is no shake and no idle motion. */
gboolean sk_paint_wants_motion (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
