/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/prompt-bar.h"

#include "app/desktop/caps.h"
#include "app/widgets/parts.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

static const struct
{
  SkPrompts prompt;
  SkGamepadButtons button;
  const char *title;
} meanings[] = {
  { 0, SK_GAMEPAD_A, N_ ("Select") },
  { SK_PROMPT_BACK, SK_GAMEPAD_B, N_ ("Back") },
  { SK_PROMPT_NEXT, SK_GAMEPAD_RIGHT_SHOULDER, N_ ("Next Control") },
  { SK_PROMPT_HELP, SK_GAMEPAD_Y, N_ ("How to Play") },
  { SK_PROMPT_MENU, SK_GAMEPAD_START, N_ ("Menu") },
};

struct _SkPromptBar
{
  AdwBin parent_instance;

  SkPrompts prompts;
};

G_DEFINE_FINAL_TYPE (SkPromptBar, sk_prompt_bar, ADW_TYPE_BIN)

static void
fill (GtkWidget *bar, SkGamepadKind kind, SkPrompts prompts)
{
  sk_widget_empty (bar);
  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if ((meanings[i].prompt & ~prompts) == 0)
      {
        GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

        gtk_box_append (GTK_BOX (pair),
                        sk_gamepad_cap_new (sk_gamepad_get_label (kind, meanings[i].button)));
        gtk_box_append (GTK_BOX (pair),
                        g_object_new (GTK_TYPE_LABEL, "label", _ (meanings[i].title), "ellipsize",
                                      PANGO_ELLIPSIZE_END, NULL));
        gtk_box_append (GTK_BOX (bar), pair);
      }
}

static void
update (SkPromptBar *self)
{
  SkGamepadKind kind = sk_gamepads_read_all ().kind;
  gboolean has_gamepad = kind != SK_GAMEPAD_UNPLUGGED;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (window != NULL)
    (has_gamepad ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (window, "has-gamepad");
  gtk_widget_set_visible (GTK_WIDGET (self), has_gamepad && !(self->prompts & SK_PROMPT_HIDDEN));
  if (has_gamepad)
    fill (adw_bin_get_child (ADW_BIN (self)), kind, self->prompts);
}

static void
sk_prompt_bar_class_init (SkPromptBarClass *klass)
{
}

static void
sk_prompt_bar_init (SkPromptBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "prompts");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_BOX, "spacing", 14, "halign", GTK_ALIGN_CENTER, NULL));
  g_signal_connect_object (sk_gamepads_get (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

void
sk_prompt_bar_set_prompts (SkPromptBar *self, SkPrompts prompts)
{
  self->prompts = prompts;
  update (self);
}
