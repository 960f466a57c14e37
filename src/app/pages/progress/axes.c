/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/axes.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 180
#define GAP 6
#define USUAL_LINES 4

GtkWidget *
sk_plot_new (const char *name, GtkDrawingAreaDrawFunc draw, gconstpointer data, gsize size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_widget_add_css_class (area, "plot");
  sk_widget_set_name (area, name);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (data, size), g_free);
  return area;
}

/* 1, 2 or 5 times a power of ten. */
static double
choose_step (double range)
{
  double least = MAX (range / (USUAL_LINES + 1), 1);
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static PangoLayout *
lay_out_value (const SkAxes *self, double value, gboolean is_percent)
{
  g_autofree char *text = is_percent ? g_strdup_printf (_ ("%d%%"), (int) value)
                                     : g_strdup_printf ("%.0f", fabs (value));

  return gtk_widget_create_pango_layout (self->widget, text);
}

static void
use_color (const SkAxes *self, double alpha)
{
  cairo_set_source_rgba (self->cr, self->color.red, self->color.green, self->color.blue,
                         self->color.alpha * alpha);
}

/* The point @x, @y is at the fractions @across and @down of the text. */
static void
show_text (const SkAxes *self, PangoLayout *layout, double x, double y, double across, double down)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  use_color (self, 0.75);
  cairo_move_to (self->cr, round (x - width * across), round (y - height * down));
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
leave_margins (SkAxes *self, gboolean is_percent)
{
  g_autoptr (PangoLayout) widest = lay_out_value (self, MAX (self->high, -self->low), is_percent);
  int width;
  int height;

  pango_layout_get_pixel_size (widest, &width, &height);
  /* With room for a value of as many digits that is a little wider. */
  self->left = width + 1.5 * GAP;
  self->right = gtk_widget_get_width (self->widget);
  self->top = height / 2.0;
  self->bottom = gtk_widget_get_height (self->widget) - height - GAP;
}

SkAxes
sk_axes_draw (GtkDrawingArea *area, cairo_t *cr, int low, int high, gboolean is_percent)
{
  double step = choose_step ((double) high - low);
  int first = (int) floor (low / step);
  int last = MAX ((int) ceil (high / step), 1);
  SkAxes self = { .widget = GTK_WIDGET (area), .cr = cr, .low = first * step, .high = last * step };

  gtk_style_context_get_color (gtk_widget_get_style_context (self.widget), &self.color);
  leave_margins (&self, is_percent);
  for (int line = first; line <= last; line++)
    {
      g_autoptr (PangoLayout) value = lay_out_value (&self, line * step, is_percent);
      double y = sk_axes_get_y (&self, line * step);

      show_text (&self, value, self.left - GAP, y, 1, 0.5);
      use_color (&self, line == 0 ? 0.45 : 0.12);
      cairo_rectangle (cr, self.left, y, self.right - self.left, 1);
      cairo_fill (cr);
    }
  return self;
}

double
sk_axes_get_y (const SkAxes *self, double value)
{
  return round (self->bottom
                - (value - self->low) / (self->high - self->low) * (self->bottom - self->top));
}

void
sk_axes_draw_caption (const SkAxes *self, const char *text, double x, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, text);

  show_text (self, layout, x, self->bottom + GAP, align, 0);
}
