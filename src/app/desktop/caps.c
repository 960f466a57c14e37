/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/caps.h"

#include "playfield/action/notices.h"
#include "playfield/compat.h"

GtkWidget *
sk_key_cap_new (const char *label)
{
  GtkWidget *cap =
      g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  sk_action_load_style ();
  gtk_widget_add_css_class (cap, "key-cap");
  return cap;
}

GtkWidget *
sk_gamepad_cap_new (const char *label)
{
  static gboolean has_style;
  GtkWidget *cap = sk_key_cap_new (label);

  /* After that of the keys, since of two sheets the later wins. It also serves the key guide. */
  if (!has_style)
    sk_compat_add_style_sheet ("/games/skirmish/Skirmish/desktop/caps.css");
  has_style = TRUE;
  gtk_widget_add_css_class (cap, "gamepad");
  return cap;
}
