/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/name-entry.h"

/* The entries share what is typed, which may be empty or untidy where the name is not. */
static GtkEntryBuffer *
get_buffer (SkSessionManager *sessions)
{
  GtkEntryBuffer *buffer = g_object_get_data (G_OBJECT (sessions), "typed-name");

  if (buffer != NULL)
    return buffer;

  buffer = gtk_entry_buffer_new (sk_session_manager_get_player_name (sessions), -1);
  gtk_entry_buffer_set_max_length (buffer, SK_LONGEST_NAME);
  g_object_bind_property (buffer, "text", sessions, "player-name", G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (sessions), "typed-name", buffer, g_object_unref);
  return buffer;
}

void
sk_name_entry_bind (GtkEditable *entry, SkSessionManager *sessions)
{
  gtk_text_set_buffer (GTK_TEXT (gtk_editable_get_delegate (entry)), get_buffer (sessions));
}
