/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/pinned-bar.h"

#include "app/widgets/parts.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define MOST_LINES 3

static void
update (GtkWidget *label, GParamSpec *property, SkChatModel *chat)
{
  const char *text = sk_chat_model_get_pinned (chat);

  g_object_set (label, "label", text != NULL ? text : "", "tooltip-text", text, NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (label), text != NULL);
}

GtkWidget *
sk_pinned_bar_new (SkSession *party)
{
  GtkBox *bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *icon = gtk_image_new_from_icon_name ("skirmish-pin-symbolic");
  GtkWidget *label = sk_label_new (NULL, NULL);
  GtkWidget *button = sk_icon_button_new ("window-close-symbolic", _ ("Unpin"), "host.unpin", NULL);

  sk_widget_set_name (icon, _ ("Pinned Message"));
  g_object_set (label, "hexpand", TRUE, "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (bar), "pinned-bar");
  gtk_box_append (bar, icon);
  gtk_box_append (bar, label);
  gtk_box_append (bar, button);

  g_object_bind_property (sk_session_get_moderation (party), "in-charge", button, "visible",
                          G_BINDING_SYNC_CREATE);
  sk_signal_follow (sk_session_get_chat (party), "notify::pinned", update, label);
  update (label, NULL, sk_session_get_chat (party));
  return GTK_WIDGET (bar);
}
