/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/pause-card.h"

#include "playfield/action/keys.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

struct _SkPauseCard
{
  GtkBox parent_instance;

  GtkLabel *detail;
  GtkWidget *resume_button;

  GtkWidget *area;
};

static guint clicked_signal;

G_DEFINE_FINAL_TYPE (SkPauseCard, sk_pause_card, GTK_TYPE_BOX)

static char *
describe_pause (const SkDecodedView *view, const SkSeating *seating)
{
  int own_seat = sk_seating_get_own_seat (seating);
  g_autofree char *key = NULL;

  if (view->held)
    return g_strdup (_ ("Waiting for a player to come back."));
  if (own_seat == SK_NO_SEAT)
    return NULL;

  key = sk_seat_get_pause_prompt (seating, own_seat);
  /* Translators: %s is a key. */
  return g_strdup_printf (_ ("Press %s or click to go on."), key);
}

void
sk_pause_card_show_view (SkPauseCard *self, const SkDecodedView *view, const SkSeating *seating)
{
  gboolean is_player = sk_seating_get_own_seat (seating) != SK_NO_SEAT;
  g_autofree char *detail = NULL;
  g_autofree char *speech = NULL;

  if (view->phase != SK_PHASE_PLAYING || !view->paused)
    {
      sk_pause_card_hide (self);
      return;
    }

  detail = describe_pause (view, seating);
  speech = g_strjoin ("\n", _ ("Paused"), detail, NULL);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    sk_compat_announce (self->area, speech);

  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  gtk_widget_set_visible (self->resume_button, is_player && !view->held);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
sk_pause_card_hide (SkPauseCard *self)
{
  /* First, or the focus would leave the game with the button that has it. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->area);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
sk_pause_card_set_area (SkPauseCard *self, GtkWidget *area)
{
  self->area = area;
}

static void
on_released (SkPauseCard *self)
{
  g_signal_emit (self, clicked_signal, 0);
}

static void
sk_pause_card_class_init (SkPauseCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  clicked_signal = g_signal_new ("clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/action/pause-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPauseCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SkPauseCard, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
sk_pause_card_init (SkPauseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
