/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/status-bar.h"

#include <glib/gi18n.h>

#define POOR_ROUND_TRIP (150 * G_TIME_SPAN_MILLISECOND)
#define POOR_SILENCE (400 * G_TIME_SPAN_MILLISECOND)

struct _SkStatusBar
{
  AdwBin parent_instance;

  GtkLabel *start;
  GtkLabel *center;
  GtkLabel *end;
  GtkWidget *link;
  GtkWidget *link_warning;
  GtkLabel *round_trip;
  GtkButton *pause_button;
};

G_DEFINE_FINAL_TYPE (SkStatusBar, sk_status_bar, ADW_TYPE_BIN)

/* A label lays the window out afresh even when it is given the text that it has. */
static void
update_label (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
sk_status_bar_set_text (SkStatusBar *self, SkStatus which, const char *text)
{
  GtkLabel *labels[SK_N_STATUSES] = { self->start, self->center, self->end };

  update_label (labels[which], text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (labels[which]), text != NULL);
}

void
sk_status_bar_set_link (SkStatusBar *self, gint64 round_trip, gint64 silence, gboolean was_poor)
{
  gboolean is_poor = was_poor || round_trip > POOR_ROUND_TRIP || silence > POOR_SILENCE;
  int milliseconds = CLAMP (round_trip / G_TIME_SPAN_MILLISECOND, 1, 9999);
  /* Translators: milliseconds. */
  g_autofree char *text = g_strdup_printf (_ ("%d ms"), milliseconds);

  update_label (self->round_trip, text);
  gtk_widget_set_visible (self->link, round_trip > 0);
  gtk_widget_set_visible (self->link_warning, is_poor);
  if (is_poor)
    gtk_widget_add_css_class (self->link, "warning");
  else
    gtk_widget_remove_css_class (self->link, "warning");
}

void
sk_status_bar_set_pause (SkStatusBar *self, gboolean can_pause, gboolean wants_pause)
{
  GtkWidget *button = GTK_WIDGET (self->pause_button);
  const char *title = wants_pause ? _ ("Resume") : _ ("Pause");

  gtk_widget_set_visible (button, can_pause);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), title) == 0)
    return;

  gtk_button_set_icon_name (self->pause_button, wants_pause ? "media-playback-start-symbolic"
                                                            : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

static void
sk_status_bar_class_init (SkStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/action/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, start);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, center);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, end);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, link);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, link_warning);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, round_trip);
  gtk_widget_class_bind_template_child (widget_class, SkStatusBar, pause_button);
}

static void
sk_status_bar_init (SkStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_status_bar_set_pause (self, FALSE, FALSE);
}
