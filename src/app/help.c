/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/help.h"

#include "app/desktop/dialog.h"
#include "app/pages/join/firewall-help.h"
#include "app/widgets/parts.h"
#include "config.h"
#include "net/connection.h"
#include "playfield/action/key-guide.h"

#include <glib/gi18n.h>

void
sk_help_show_game (GtkWindow *parent, const SkGameUi *ui, int n_players)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 16);

  gtk_box_append (GTK_BOX (box), sk_label_new (_ (ui->game->title), "title-2"));
  gtk_box_append (GTK_BOX (box), sk_label_new (_ (ui->help), NULL));
  if (ui->n_controls > 0)
    gtk_box_append (GTK_BOX (box), sk_key_guide_new (ui, n_players));
  sk_dialog_present (parent, _ ("How to Play"), box);
}

void
sk_help_show_app (GtkWindow *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 20);

  sk_dialog_add_section (
      box, _ ("At This Computer"),
      sk_label_new (_ ("Pick a game in the lobby. Play it alone, or with friends "
                       "on the keyboard and gamepads."),
                    NULL));
  sk_dialog_add_section (box, _ ("On This Network"),
                         sk_label_new (_ ("One person presses Host, and the others press Join in "
                                          "their lobby. Then open a table, challenge someone in "
                                          "the sidebar, or start a Party Cup."),
                                       NULL));
  sk_dialog_add_section (
      box, _ ("Rules and Keys"),
      sk_label_new (_ ("Press F1 on a game’s page, or while you play it."), NULL));
  sk_dialog_present (parent, _ ("How to Play"), box);
}

void
sk_help_show_network (GtkWindow *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box),
                  sk_label_new (_ ("One person presses Host. Everyone on the same Wi-Fi or cable "
                                   "then sees that computer in the lobby within two seconds. If "
                                   "it does not appear, try Join with the address that it shows."),
                                NULL));
  gtk_box_append (GTK_BOX (box), sk_firewall_help_new (SK_DEFAULT_PORT));
  sk_dialog_present (parent, _ ("Finding a Host"), box);
}

void
sk_help_show_about (GtkWindow *parent)
{
  adw_show_about_window (
      parent, "application-name", _ ("Skirmish"), "application-icon", APPLICATION_ID, "version",
      PACKAGE_VERSION, "developer-name", _ ("The Skirmish maintainers"), "comments",
      _ ("A LAN party in one window."), "license-type", GTK_LICENSE_GPL_3_0, NULL);
}
