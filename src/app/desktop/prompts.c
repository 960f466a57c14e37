/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/prompts.h"

#include "app/desktop/caps.h"
#include "app/widgets/parts.h"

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

void
sk_prompts_fill (GtkWidget *bar, SkGamepadKind kind, SkPrompts prompts)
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
