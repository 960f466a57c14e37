/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/moderation.h"

#include "protocol/fields.h"

#include <glib/gi18n.h>

#define MOST_RESTORED 4096

static const char *const command_names[SK_N_MODERATE_COMMANDS] = {
  [SK_MODERATE_SILENCE] = "silence",   [SK_MODERATE_UNSILENCE] = "unsilence",
  [SK_MODERATE_RENAME] = "rename",     [SK_MODERATE_REMOVE] = "remove",
  [SK_MODERATE_BAN] = "ban",           [SK_MODERATE_DELETE_LINES] = "delete-lines",
  [SK_MODERATE_PIN] = "pin",           [SK_MODERATE_UNPIN] = "unpin",
  [SK_MODERATE_CLOSE] = "close",       [SK_MODERATE_OPEN] = "open",
  [SK_MODERATE_PASSWORD] = "password", [SK_MODERATE_LIFT_BANS] = "lift-bans",
};

static const char *
get_text_member (SkModerateCommand command)
{
  if (command == SK_MODERATE_RENAME)
    return "name";
  return command == SK_MODERATE_PASSWORD ? "password" : "text";
}

gboolean
sk_moderate_command_takes_player (SkModerateCommand command)
{
  return command < SK_MODERATE_PIN;
}

JsonObject *
sk_request_moderate (const SkModerateRequest *request)
{
  JsonObject *message = sk_json_new_message ("moderate");

  json_object_set_string_member (message, "do", command_names[request->command]);
  if (sk_moderate_command_takes_player (request->command))
    json_object_set_int_member (message, "player", request->player);
  if (request->text != NULL)
    json_object_set_string_member (message, get_text_member (request->command), request->text);
  if (request->number != 0)
    json_object_set_int_member (message, "number", request->number);
  if (request->takes_address)
    json_object_set_boolean_member (message, "address", TRUE);
  return message;
}

gboolean
sk_request_read_moderate (JsonObject *message, SkModerateRequest *request, GError **error)
{
  SkModerateCommand command =
      sk_event_read_word (message, "do", command_names, SK_N_MODERATE_COMMANDS);

  *request = (SkModerateRequest){
    .command = command,
    .player = sk_json_get_int (message, "player", 0),
    .text = sk_json_get_string (message, get_text_member (command)),
    .number = sk_json_get_int64 (message, "number", 0),
    .takes_address = sk_json_get_boolean (message, "address", FALSE),
  };
  return sk_json_has_string (message, "do", command_names[command])
         || sk_refuse (error, SK_REFUSAL_BAD_MESSAGE,
                       N_ ("The host does not know that kind of message."));
}

JsonObject *
sk_request_access (void)
{
  return sk_json_new_message ("access");
}

JsonObject *
sk_event_access (const SkAccessEvent *event)
{
  JsonObject *message = sk_json_new_message ("access");

  json_object_set_boolean_member (message, "closed", event->is_closed);
  json_object_set_boolean_member (message, "locked", event->is_locked);
  json_object_set_int_member (message, "bans", event->n_bans);
  return message;
}

SkAccessEvent
sk_event_read_access (JsonObject *message)
{
  return (SkAccessEvent){
    .is_closed = sk_json_get_boolean (message, "closed", FALSE),
    .is_locked = sk_json_get_boolean (message, "locked", FALSE),
    .n_bans = sk_event_read_count (message, "bans"),
  };
}

static void
save_id (gpointer id, gpointer value, gpointer array)
{
  json_array_add_int_element (array, GPOINTER_TO_INT (id));
}

static void
save_address (gpointer address, gpointer value, gpointer array)
{
  json_array_add_string_element (array, address);
}

JsonObject *
sk_restrictions_save (const SkRestrictions *self, gboolean with_addresses)
{
  JsonObject *saved = json_object_new ();

  json_object_set_boolean_member (saved, "closed", self->is_closed);
  g_hash_table_foreach (self->silenced, save_id, sk_json_add_array (saved, "silenced"));
  g_hash_table_foreach (self->banned, save_id, sk_json_add_array (saved, "banned"));
  if (with_addresses)
    g_hash_table_foreach (self->banned_addresses, save_address,
                          sk_json_add_array (saved, "addresses"));
  return saved;
}

static void
restore_ids (GHashTable *ids, JsonObject *saved, const char *name)
{
  for (guint i = 0; i < MIN (sk_json_get_length (saved, name), MOST_RESTORED); i++)
    {
      int id = sk_json_get_int_at (saved, name, i, 0);

      if (id > 0)
        g_hash_table_add (ids, GINT_TO_POINTER (id));
    }
}

void
sk_restrictions_restore (SkRestrictions *self, JsonObject *saved)
{
  self->is_closed = sk_json_get_boolean (saved, "closed", FALSE);
  restore_ids (self->silenced, saved, "silenced");
  restore_ids (self->banned, saved, "banned");
  for (guint i = 0; i < MIN (sk_json_get_length (saved, "addresses"), MOST_RESTORED); i++)
    {
      const char *address = sk_json_get_string_at (saved, "addresses", i);

      if (address != NULL)
        g_hash_table_add (self->banned_addresses, g_strdup (address));
    }
}
