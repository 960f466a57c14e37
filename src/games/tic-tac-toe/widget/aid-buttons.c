/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/aid-buttons.h"

#include "core/object.h"
#include "playfield/keyboard.h"

#include <glib/gi18n.h>

struct _SkAidButtons
{
  GtkBox parent_instance;

  GtkWidget *buttons[SK_N_AIDS];
};

static guint asked_signal;

G_DEFINE_FINAL_TYPE (SkAidButtons, sk_aid_buttons, GTK_TYPE_BOX)

static void
ask (SkAidButtons *self, SkAid aid)
{
  g_autoptr (JsonObject) move = sk_aids_new_request (aid);

  if (gtk_widget_get_sensitive (self->buttons[aid]))
    g_signal_emit (self, asked_signal, 0, move);
}

static void
on_clicked (SkAidButtons *self, GtkWidget *button)
{
  ask (self, button == self->buttons[SK_AID_HINT] ? SK_AID_HINT : SK_AID_UNDO);
}

static gboolean
on_key_pressed (SkAidButtons *self, guint key, guint code, GdkModifierType modifiers)
{
  char letter = sk_keyboard_match (key, code, modifiers & GDK_CONTROL_MASK ? "z" : "hu");

  if (letter == '\0' || modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK)
      || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  ask (self, letter == 'h' ? SK_AID_HINT : SK_AID_UNDO);
  return GDK_EVENT_STOP;
}

static void
sk_aid_buttons_class_init (SkAidButtonsClass *klass)
{
  asked_signal = sk_signal_new ("asked", SK_TYPE_AID_BUTTONS, 1, JSON_TYPE_OBJECT);
}

static void
add_button (SkAidButtons *self, SkAid aid, const char *label, const char *tooltip)
{
  self->buttons[aid] = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "sensitive", FALSE, NULL);
  g_signal_connect_swapped (self->buttons[aid], "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (GTK_BOX (self), self->buttons[aid]);
}

static void
sk_aid_buttons_init (SkAidButtons *self)
{
  g_object_set (self, "spacing", 6, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, "visible",
                FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tic-tac-toe-aids");
  add_button (self, SK_AID_HINT, _ ("Hint"),
              /* Translators: H is a key, which is the same in every language. */
              _ ("Show a good move (H). The result counts as helped."));
  add_button (self, SK_AID_UNDO, _ ("Undo"),
              /* Translators: U is a key, which is the same in every language. */
              _ ("Take back your last move (U). The result counts as helped."));
}

void
sk_aid_buttons_listen (SkAidButtons *self, GtkWidget *playfield)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (playfield, keys);
}

void
sk_aid_buttons_show (SkAidButtons *self, const SkAidsView *aids, gboolean is_playing,
                     gboolean is_open)
{
  gtk_widget_set_visible (GTK_WIDGET (self), aids->are_allowed && is_playing);
  for (SkAid aid = 0; aid < SK_N_AIDS; aid++)
    gtk_widget_set_sensitive (self->buttons[aid], aids->is_offered[aid] && is_playing && is_open);
}
