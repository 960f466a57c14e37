/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/party/party.h"

#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

/* In a crowd, people coming and going would drown the chat. */
#define MOST_PLAYERS_TO_GREET 24

struct _SkParty
{
  GObject parent_instance;

  SkClient *client;
  SkSitting *sitting;
  SkRoster *roster;
  GHashTable *muted;
  gboolean was_welcomed;
  gboolean is_chat_off;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_MESSAGE,
  SIGNAL_LINE,
  SIGNAL_LOST,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkParty, sk_party, G_TYPE_OBJECT)

static void
emit_changed (SkParty *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
drop_client (SkParty *self)
{
  if (self->client != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->client, self);
      sk_client_quit (self->client);
      sk_sitting_forget (self->sitting);
    }
  g_clear_object (&self->client);
  g_clear_object (&self->sitting);
  self->was_welcomed = FALSE;
  self->is_chat_off = FALSE;
}

static void
end_visit (SkParty *self)
{
  drop_client (self);
  sk_roster_clear (self->roster);
  emit_changed (self);
}

static void
lose (SkParty *self, const char *explanation)
{
  sk_party_note (self, "%s", explanation);
  g_signal_emit (self, signals[SIGNAL_LOST], 0, explanation);
}

static void
on_state_changed (SkParty *self)
{
  const GError *error = sk_client_get_error (self->client);
  g_autofree char *explanation = error != NULL ? g_strdup (error->message) : NULL;

  if (explanation == NULL)
    {
      emit_changed (self);
      return;
    }

  end_visit (self);
  lose (self, explanation);
}

static void
take_welcome (SkParty *self, JsonObject *welcome)
{
  if (!self->was_welcomed)
    sk_party_note (self, _ ("You are here as %s."), sk_client_get_name (self->client));
  else if (!sk_json_get_boolean (welcome, "resumed", FALSE))
    {
      sk_sitting_forget (self->sitting);
      lose (self, _ ("You were away too long, and the host has given up your seat."));
    }

  self->was_welcomed = TRUE;
  sk_client_say (self->client, "list");
  emit_changed (self);
}

static void
greet (SkParty *self, JsonObject *entry)
{
  JsonObject *known =
      sk_roster_find (self->roster, SK_ROSTER_PLAYERS, sk_json_get_int64 (entry, "id", -1));
  gboolean is_gone = sk_json_get_boolean (entry, "gone", FALSE);
  g_autofree char *name = sk_wording_read_name (is_gone ? known : entry, "name");

  if (known == NULL && !is_gone && !sk_party_is_own_name (self, name))
    sk_party_note (self, _ ("%s has joined."), name);
  else if (known != NULL && is_gone)
    sk_party_note (self, _ ("%s has left."), name);
}

static void
take_listing (SkParty *self, JsonObject *listing)
{
  GListModel *players = sk_roster_get_list (self->roster, SK_ROSTER_PLAYERS);
  guint n_changes = sk_json_get_length (listing, "players");

  if (!sk_json_get_boolean (listing, "whole", FALSE)
      && g_list_model_get_n_items (players) + n_changes <= MOST_PLAYERS_TO_GREET)
    for (guint i = 0; i < n_changes; i++)
      greet (self, sk_json_get_object_at (listing, "players", i));
  sk_roster_update (self->roster, listing);
}

static void
take_chat (SkParty *self, JsonObject *chat)
{
  g_autofree char *from = sk_wording_read_name (chat, "from");
  g_autofree char *text = sk_text_clean (sk_json_get_string (chat, "text"), SK_LONGEST_CHAT);
  const SkChatLine line = {
    .from = from,
    .text = text,
    .is_own = sk_party_is_own_name (self, from),
    .is_for_match = g_strcmp0 (sk_json_get_string (chat, "to"), "match") == 0,
  };

  g_signal_emit (self, signals[SIGNAL_LINE], 0, &line);
}

static void
take_renaming (SkParty *self, JsonObject *message)
{
  g_autofree char *before = sk_wording_read_name (message, "from");
  g_autofree char *after = sk_wording_read_name (message, "to");

  if (g_hash_table_remove (self->muted, before) && *after != '\0')
    g_hash_table_add (self->muted, g_strdup (after));
  sk_party_note (self, _ ("The host has renamed %s to %s."), before, after);
}

static void
take_chat_rule (SkParty *self, gboolean is_allowed)
{
  if (self->is_chat_off == !is_allowed)
    return;

  self->is_chat_off = !is_allowed;
  sk_party_note (self, "%s",
                 is_allowed ? _ ("The host has turned chat on.")
                            : _ ("The host has turned chat off."));
  emit_changed (self);
}

static void
on_message (SkParty *self, JsonObject *message)
{
  g_autofree char *from = sk_wording_read_name (message, "from");

  if (sk_json_is_type (message, "renamed"))
    take_renaming (self, message);
  else if (sk_party_is_muted (self, from))
    return;

  if (sk_json_is_type (message, "chatting") || sk_json_is_type (message, "welcome"))
    take_chat_rule (self, sk_json_get_boolean (message, "allowed", TRUE)
                              && sk_json_get_boolean (message, "chatting", TRUE));

  if (sk_json_is_type (message, "welcome"))
    take_welcome (self, message);
  else if (sk_json_is_type (message, "listing"))
    take_listing (self, message);
  else if (sk_json_is_type (message, "chat"))
    take_chat (self, message);
  else if (sk_json_is_type (message, "match") || sk_json_is_type (message, "left"))
    emit_changed (self);

  g_signal_emit (self, signals[SIGNAL_MESSAGE],
                 g_quark_try_string (sk_json_get_string (message, "type")), message);
}

static void
sk_party_finalize (GObject *object)
{
  SkParty *self = SK_PARTY (object);

  drop_client (self);
  g_object_unref (self->roster);
  g_hash_table_unref (self->muted);
  G_OBJECT_CLASS (sk_party_parent_class)->finalize (object);
}

static void
sk_party_class_init (SkPartyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_party_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MESSAGE] =
      g_signal_new ("message", SK_TYPE_PARTY, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
  signals[SIGNAL_LINE] = g_signal_new ("line", SK_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_LOST] = g_signal_new ("lost", SK_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_party_init (SkParty *self)
{
  self->roster = sk_roster_new ();
  self->muted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

SkParty *
sk_party_new (void)
{
  return g_object_new (SK_TYPE_PARTY, NULL);
}

void
sk_party_join (SkParty *self, SkClient *client)
{
  sk_party_log_off (self);

  self->client = g_object_ref (client);
  /* First, so that the sitting has heard each message by the time it is passed on. */
  self->sitting = sk_sitting_new_remote (client);
  g_signal_connect_swapped (client, "state-changed", G_CALLBACK (on_state_changed), self);
  g_signal_connect_swapped (client, "message", G_CALLBACK (on_message), self);
  emit_changed (self);
}

void
sk_party_log_off (SkParty *self)
{
  if (self->client == NULL)
    return;

  sk_sitting_leave (self->sitting);
  sk_party_note (self, "%s", _ ("You have logged off."));
  end_visit (self);
}

SkClient *
sk_party_get_client (SkParty *self)
{
  return self->client;
}

SkSitting *
sk_party_get_sitting (SkParty *self)
{
  return self->sitting;
}

SkRoster *
sk_party_get_roster (SkParty *self)
{
  return self->roster;
}

gboolean
sk_party_is_own_name (SkParty *self, const char *name)
{
  return self->client != NULL && g_strcmp0 (sk_client_get_name (self->client), name) == 0;
}

void
sk_party_send (SkParty *self, JsonObject *message)
{
  if (self->client != NULL)
    sk_client_send (self->client, message);
}

gboolean
sk_party_can_chat (SkParty *self)
{
  return self->client != NULL && !self->is_chat_off;
}

void
sk_party_chat (SkParty *self, const char *text, gboolean is_for_match)
{
  g_autofree char *clean = sk_text_clean (text, G_MAXLONG);
  glong length = g_utf8_strlen (clean, -1);

  for (glong start = 0; start < length; start += SK_LONGEST_CHAT)
    {
      g_autoptr (JsonObject) chat = sk_json_new_message ("chat");
      g_autofree char *part =
          g_utf8_substring (clean, start, MIN (start + SK_LONGEST_CHAT, length));

      json_object_set_string_member (chat, "to", is_for_match ? "match" : "lobby");
      json_object_set_string_member (chat, "text", part);
      sk_party_send (self, chat);
    }
}

void
sk_party_forget_match (SkParty *self)
{
  sk_sitting_forget (self->sitting);
  emit_changed (self);
}

void
sk_party_note (SkParty *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[SIGNAL_LINE], 0, &(SkChatLine){ .text = text });
}

void
sk_party_set_muted (SkParty *self, const char *name, gboolean muted)
{
  if (muted && *name != '\0')
    g_hash_table_add (self->muted, g_strdup (name));
  else
    g_hash_table_remove (self->muted, name);
  sk_party_note (self, muted ? _ ("%s is muted.") : _ ("%s is no longer muted."), name);
}

gboolean
sk_party_is_muted (SkParty *self, const char *name)
{
  return g_hash_table_contains (self->muted, name);
}
