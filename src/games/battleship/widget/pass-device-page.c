/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/pass-device-page.h"

#include "core/text.h"
#include "playfield/canvas/canvas.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define RADAR_COLOR 0x5fd4e8
#define SWEEP_ANGLE (-0.7)

struct _SkPassDevicePage
{
  AdwBin parent_instance;

  SkCanvas *radar;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *button;
  GtkWidget *skip_button;
};

static guint ready_signal;
static guint skipped_signal;

G_DEFINE_FINAL_TYPE (SkPassDevicePage, sk_pass_device_page, ADW_TYPE_BIN)

static void
paint_radar (cairo_t *cr, gconstpointer details)
{
  SkVector middle = sk_vector_scale (*(const SkVector *) details, 0.5);
  double reach = sk_vector_length (middle);

  sk_paint_color (cr, RADAR_COLOR, 0.016);
  for (int i = 1; i <= 14; i++)
    {
      cairo_move_to (cr, middle.x, middle.y);
      cairo_arc (cr, middle.x, middle.y, reach, SWEEP_ANGLE - i * i * 0.005, SWEEP_ANGLE);
      cairo_fill (cr);
    }
  for (int i = 1; i <= 6; i++)
    {
      SkVector spoke = sk_vector_polar (i * G_PI / 6, reach);

      sk_path_circle (cr, middle, reach * i / 6);
      cairo_move_to (cr, middle.x - spoke.x, middle.y - spoke.y);
      cairo_rel_line_to (cr, 2 * spoke.x, 2 * spoke.y);
    }
  sk_paint_stroke (cr, RADAR_COLOR, 0.2, 1);
}

static void
draw_radar (SkDrawing *drawing, gpointer user_data)
{
  SkVector size = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing) };
  SkSprite radar = { paint_radar, sk_rect (0, 0, size.x, size.y), SK_DETAILS (size), .series = 1 };

  sk_draw_sprite (drawing, &radar, sk_vector (0, 0), 0);
}

static void
on_clicked (SkPassDevicePage *self)
{
  g_signal_emit (self, ready_signal, 0);
}

static void
on_skip_clicked (SkPassDevicePage *self)
{
  g_signal_emit (self, skipped_signal, 0);
}

/* The default would answer Shift+Tab with grab_focus(), and so keep the focus for ever. */
static gboolean
sk_pass_device_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static gboolean
sk_pass_device_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SK_PASS_DEVICE_PAGE (widget)->button);
}

static void
sk_pass_device_page_class_init (SkPassDevicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sk_pass_device_page_focus;
  widget_class->grab_focus = sk_pass_device_page_grab_focus;
  ready_signal = g_signal_new ("ready", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  skipped_signal = g_signal_new ("skipped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SK_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/battleship/pass-device-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPassDevicePage, radar);
  gtk_widget_class_bind_template_child (widget_class, SkPassDevicePage, title);
  gtk_widget_class_bind_template_child (widget_class, SkPassDevicePage, text);
  gtk_widget_class_bind_template_child (widget_class, SkPassDevicePage, button);
  gtk_widget_class_bind_template_child (widget_class, SkPassDevicePage, skip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_skip_clicked);
}

static void
sk_pass_device_page_init (SkPassDevicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_canvas_set_draw_func (self->radar, draw_radar, NULL);
}

void
sk_pass_device_page_show (SkPassDevicePage *self, const char *arriving, const char *leaving,
                          const char *news)
{
  g_autofree char *title = sk_text_format (_ ("Over to %s"), arriving);
  g_autofree char *request = leaving != NULL ? sk_text_format (_ ("%s, please look away."), leaving)
                                             : g_strdup (_ ("Everyone else, please look away."));
  g_autofree char *text = news != NULL ? g_strjoin ("\n", news, request, NULL) : g_strdup (request);
  g_autofree char *spoken = g_strjoin ("\n", text, title, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->text, text);
  sk_compat_set_description (GTK_WIDGET (self->button), spoken);
}

void
sk_pass_device_page_offer_skip (SkPassDevicePage *self)
{
  gtk_widget_set_visible (self->skip_button, TRUE);
}
