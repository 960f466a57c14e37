/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/monitor/guest-row.h"

#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

typedef struct
{
  SkEmbeddedServer *server;
  int id;
  char *name;
  GtkPopover *popover;
  GtkEditable *entry;
  GtkLabel *problem;
} Guest;

static void
guest_free (gpointer data)
{
  Guest *guest = data;

  g_free (guest->name);
  g_free (guest);
}

static void
on_rename (const Guest *guest)
{
  g_autoptr (GError) error = NULL;

  if (sk_host_rename_player (sk_embedded_server_get_host (guest->server), guest->id,
                             gtk_editable_get_text (guest->entry), &error))
    gtk_popover_popdown (guest->popover);
  else
    sk_label_show (guest->problem, _ (error->message));
}

static void
on_remove (const Guest *guest)
{
  gtk_popover_popdown (guest->popover);
  sk_host_remove_player (sk_embedded_server_get_host (guest->server), guest->id);
}

static void
on_ban (const Guest *guest)
{
  gtk_popover_popdown (guest->popover);
  sk_embedded_server_ban (guest->server, guest->id);
}

static GtkWidget *
add_button (GtkWidget *box, const char *label, GCallback handler, Guest *guest)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect_swapped (button, "clicked", handler, guest);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

/* Built when it opens, so that a long list of players costs no popovers. */
static void
create_popover (GtkMenuButton *button, gpointer user_data)
{
  Guest *guest = user_data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", guest->name, "max-length", SK_LONGEST_NAME, NULL);
  GtkWidget *problem = sk_label_new (NULL, "error");

  g_object_set (problem, "visible", FALSE, "max-width-chars", 24, NULL);
  sk_widget_set_name (entry, _ ("New Name"));
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_rename), guest);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), problem);
  add_button (box, _ ("Re_name"), G_CALLBACK (on_rename), guest);
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  add_button (box, _ ("_Remove"), G_CALLBACK (on_remove), guest);
  gtk_widget_add_css_class (add_button (box, _ ("_Ban"), G_CALLBACK (on_ban), guest),
                            "destructive-action");

  guest->entry = GTK_EDITABLE (entry);
  guest->problem = GTK_LABEL (problem);
  guest->popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  gtk_menu_button_set_popover (button, GTK_WIDGET (guest->popover));
}

GtkWidget *
sk_guest_row_new (gpointer item, gpointer server)
{
  const SkListEntry *entry = sk_roster_item_get_entry (item);
  Guest *guest = g_new0 (Guest, 1);
  g_autofree char *doing = sk_wording_describe_player (&entry->player);
  g_autofree char *label = NULL;
  GtkWidget *row;

  guest->server = server;
  guest->id = (int) entry->id;
  guest->name = g_strdup (entry->player.name);
  label = sk_text_format (_ ("Manage %s"), guest->name);

  row = sk_row_new (NULL, guest->name, doing);
  adw_action_row_add_suffix (
      ADW_ACTION_ROW (row),
      sk_menu_button_new ("view-more-symbolic", label, create_popover, guest, guest_free));
  return row;
}
