/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The frame of a plot: level lines with their values, and captions along its foot. */
typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  GdkRGBA color;
  /* Where the data goes, and the values at its lower and upper edge. */
  double left;
  double right;
  double top;
  double bottom;
  double low;
  double high;
} SkAxes;

/* A drawing area for a plot, which a screen reader calls @name. */
GtkWidget *sk_plot_new (const char *name, GtkDrawingAreaDrawFunc draw, gconstpointer data,
                        gsize size);

/* Draws lines at round values that take in @low and @high, of which neither is beyond 0. The values
 * are shown without a sign; with @is_percent, as percentages. */
SkAxes sk_axes_draw (GtkDrawingArea *area, cairo_t *cr, int low, int high, gboolean is_percent);

/* The height at which @value lies. */
double sk_axes_get_y (const SkAxes *self, double value);

/* Writes @text below the plot, with @x at the fraction @align of its width. */
void sk_axes_draw_caption (const SkAxes *self, const char *text, double x, double align);
