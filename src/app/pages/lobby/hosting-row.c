/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/hosting-row.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>

static const char *
explain_reach (SkHostAddresses *addresses)
{
  if (sk_host_addresses_get_scope (addresses) == SK_LISTEN_LOOPBACK)
    return _ ("Only windows on this computer can join, and nobody else");
  if (sk_host_addresses_get_addresses (addresses)[0] != NULL)
    return _ ("Friends can join from their lobby");
  if (sk_host_addresses_get_scope (addresses) == SK_LISTEN_ONE_ADDRESS)
    return _ ("This computer has lost the address that it hosts on");
  return _ ("Windows on this computer can join localhost");
}

static GtkWidget *
create_copy_button (const char *address)
{
  return sk_icon_button_new ("edit-copy-symbolic", _ ("Copy Address"), "win.copy",
                             g_variant_new_string (address));
}

static void
list_other_addresses (GtkMenuButton *button, gpointer addresses)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (const char *const *address = addresses; *address != NULL; address++)
    {
      GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

      gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", *address, "xalign",
                                                    0.0, "hexpand", TRUE, NULL));
      gtk_box_append (GTK_BOX (line), create_copy_button (*address));
      gtk_box_append (GTK_BOX (list), line);
    }
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

GtkWidget *
sk_hosting_row_new (SkEmbeddedServer *server)
{
  SkHostAddresses *model = sk_embedded_server_get_addresses (server);
  const char *const *addresses = sk_host_addresses_get_addresses (model);
  g_autofree char *title = addresses[0] != NULL
                               ? g_strdup_printf (_ ("Hosting at %s"), addresses[0])
                               : g_strdup (_ ("Hosting, but on no network"));
  AdwActionRow *row = ADW_ACTION_ROW (sk_row_new (NULL, title, explain_reach (model)));

  if (addresses[0] != NULL)
    adw_action_row_add_suffix (row, create_copy_button (addresses[0]));
  if (addresses[0] != NULL && addresses[1] != NULL)
    adw_action_row_add_suffix (
        row, sk_menu_button_new ("view-more-symbolic", _ ("Other Addresses"), list_other_addresses,
                                 g_strdupv ((GStrv) addresses + 1), (GDestroyNotify) g_strfreev));
  adw_action_row_add_suffix (row, sk_button_new (_ ("_Monitor"), "win.monitor", NULL));
  return GTK_WIDGET (row);
}
