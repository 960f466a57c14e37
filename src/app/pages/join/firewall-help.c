/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/join/firewall-help.h"

#include "app/widgets/parts.h"
#include "net/discovery/discovery.h"

#include <glib/gi18n.h>

static void
add_command (GtkBox *box, const char *caption, const char *command)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sk_label_new (command, "monospace");

  g_object_set (label, "selectable", TRUE, "hexpand", TRUE, "focusable", FALSE, NULL);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (row, "command");
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), sk_icon_button_new ("edit-copy-symbolic", _ ("Copy Command"),
                                                     "win.copy", g_variant_new_string (command)));
  gtk_box_append (box, sk_label_new (caption, "field-caption"));
  gtk_box_append (box, row);
}

GtkWidget *
sk_firewall_help_new (guint16 port)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_autofree char *ufw =
      g_strdup_printf ("sudo ufw allow %u/tcp && sudo ufw allow %u/udp", port, SK_DISCOVERY_PORT);
  g_autofree char *firewalld = g_strdup_printf (
      "sudo firewall-cmd --add-port=%u/tcp --add-port=%u/udp", port, SK_DISCOVERY_PORT);

  gtk_box_append (box, sk_label_new (_ ("The likeliest cause is a firewall on the host’s computer. "
                                        "One of these commands, run there, lets Skirmish through."),
                                     NULL));
  add_command (box, _ ("Ubuntu, Debian and Mint (ufw)"), ufw);
  add_command (box, _ ("Fedora and openSUSE (firewalld)"), firewalld);
  gtk_box_append (box, sk_label_new (_ ("Guest Wi-Fi, and that of hotels and campuses, often keeps "
                                        "computers apart. If so, join the main network or a "
                                        "phone’s hotspot together."),
                                     NULL));
  return GTK_WIDGET (box);
}
