/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/listing.h"

#include "protocol/fields.h"

#include <glib/gi18n.h>

static const char *const list_names[SK_N_LISTS] = {
  [SK_LIST_PLAYERS] = "players",
  [SK_LIST_TABLES] = "tables",
  [SK_LIST_MATCHES] = "matches",
};

static const char *const activity_names[] = {
  [SK_ACTIVITY_IDLE] = "idle",         [SK_ACTIVITY_WAITING] = "waiting",
  [SK_ACTIVITY_PLAYING] = "playing",   [SK_ACTIVITY_FINISHED] = "finished",
  [SK_ACTIVITY_WATCHING] = "watching", [SK_ACTIVITY_SOLO] = "solo",
  [SK_ACTIVITY_AWAY] = "away",
};

JsonObject *
sk_request_list (void)
{
  return sk_json_new_message ("list");
}

JsonObject *
sk_request_solo (const SkGame *game)
{
  JsonObject *message = sk_json_new_message ("solo");

  json_object_set_string_member (message, "game", game != NULL ? game->id : NULL);
  return message;
}

gboolean
sk_request_read_solo (JsonObject *message, const SkGame *const *games, const SkGame **game,
                      GError **error)
{
  *game = sk_game_find (games, sk_json_get_string (message, "game"), NULL);
  return *game != NULL || !sk_json_has (message, "game")
         || sk_refuse (error, SK_REFUSAL_UNKNOWN_GAME, N_ ("There is no such game here."));
}

static void
write_player (JsonObject *object, gint64 id, const SkPlayerEntry *player)
{
  json_object_set_int_member (object, "id", id);
  json_object_set_string_member (object, "name", player->name);
  json_object_set_string_member (object, "doing", activity_names[player->activity]);
  if (player->game != NULL)
    json_object_set_string_member (object, "game", player->game->id);
  if (player->is_host)
    json_object_set_boolean_member (object, "host", TRUE);
  if (player->is_silenced)
    json_object_set_boolean_member (object, "silenced", TRUE);
  if (player->is_phone)
    json_object_set_boolean_member (object, "phone", TRUE);
}

static void
write_computers (JsonObject *object, const SkMatchEntry *match)
{
  JsonArray *levels = sk_json_add_array (object, "computers");

  for (int i = 0; i < match->n_players; i++)
    json_array_add_string_element (levels, sk_level_to_string (match->setup.levels[i]));
}

static void
write_players_and_id (JsonObject *object, gint64 id, const SkMatchEntry *match)
{
  JsonArray *players = sk_json_add_array (object, "players");
  gboolean has_computer = FALSE;

  for (int i = 0; i < match->n_players; i++)
    {
      json_array_add_string_element (players, match->players[i]);
      has_computer |= match->setup.levels[i] != SK_LEVEL_HUMAN;
    }
  if (has_computer)
    write_computers (object, match);
  json_object_set_int_member (object, "id", id);
}

static void
write_table (JsonObject *object, gint64 id, const SkMatchEntry *table)
{
  write_players_and_id (object, id, table);
  json_object_set_int_member (object, "seats", table->n_seats);
  /* A table has this member even if its mode has no options. */
  json_object_set_object_member (object, "options", json_object_new ());
  sk_setup_write (&table->setup, object);
}

static void
write_match (JsonObject *object, gint64 id, const SkMatchEntry *match)
{
  JsonArray *watchers;

  write_players_and_id (object, id, match);
  sk_setup_write (&match->setup, object);
  json_object_set_string_member (object, "phase", sk_phase_to_string (match->phase));
  json_object_set_int_member (object, "spectators", match->n_spectators);
  if (match->is_joinable)
    json_object_set_boolean_member (object, "joinable", TRUE);
  if (match->is_in_cup)
    json_object_set_boolean_member (object, "cup", TRUE);
  if (match->has_phones)
    json_object_set_boolean_member (object, "phones", TRUE);
  if (match->n_watchers == 0)
    return;
  watchers = sk_json_add_array (object, "watchers");
  for (int i = 0; i < match->n_watchers; i++)
    json_array_add_int_element (watchers, match->watchers[i]);
}

char *
sk_event_write_entry (SkList list, const SkListEntry *entry)
{
  g_autoptr (JsonObject) object = NULL;

  if (entry->is_gone)
    return g_strdup_printf ("{\"id\":%" G_GINT64_FORMAT ",\"gone\":true}", entry->id);

  object = json_object_new ();
  if (list == SK_LIST_PLAYERS)
    write_player (object, entry->id, &entry->player);
  else if (list == SK_LIST_TABLES)
    write_table (object, entry->id, &entry->match);
  else
    write_match (object, entry->id, &entry->match);
  return sk_json_to_string (object);
}

static gboolean
append_entry (gpointer id, gpointer entry, gpointer user_data)
{
  GString *line = user_data;

  if (line->str[line->len - 1] != '[')
    g_string_append_c (line, ',');
  g_string_append (line, entry);
  return FALSE;
}

GBytes *
sk_event_listing (GTree *const lists[SK_N_LISTS], gboolean is_whole)
{
  GString *line = g_string_new ("{\"type\":\"listing\"");

  for (SkList list = 0; list < SK_N_LISTS; list++)
    {
      if (!is_whole && g_tree_nnodes (lists[list]) == 0)
        continue;
      g_string_append_printf (line, ",\"%s\":[", list_names[list]);
      g_tree_foreach (lists[list], append_entry, line);
      g_string_append_c (line, ']');
    }
  g_string_append (line, is_whole ? ",\"whole\":true}\n" : "}\n");
  return g_string_free_to_bytes (line);
}

static SkPlayerEntry
read_player (JsonObject *object, const SkGame *const *games)
{
  SkPlayerEntry entry = { .game = sk_game_find (games, sk_json_get_string (object, "game"), NULL) };

  sk_event_copy_name (entry.name, sk_json_get_string (object, "name"));
  entry.is_phone = sk_json_get_boolean (object, "phone", FALSE);
  entry.activity =
      sk_event_read_word (object, "doing", activity_names, G_N_ELEMENTS (activity_names));
  entry.is_host = sk_json_get_boolean (object, "host", FALSE);
  entry.is_silenced = sk_json_get_boolean (object, "silenced", FALSE);
  return entry;
}

static SkMatchEntry
read_match (JsonObject *object, const SkGame *const *games)
{
  int n_seats = sk_json_get_int (object, "seats", 2);
  SkMatchEntry entry = {
    .setup = sk_event_read_setup (object, games),
    .n_players = (int) MIN (sk_json_get_length (object, "players"), SK_MAX_SEATS),
    .n_seats = CLAMP (n_seats, 1, SK_MAX_SEATS),
    .phase = sk_view_get_phase (object),
    .is_joinable = sk_json_get_boolean (object, "joinable", FALSE),
    .is_in_cup = sk_json_get_boolean (object, "cup", FALSE),
    .has_phones = sk_json_get_boolean (object, "phones", FALSE),
    .n_spectators = sk_json_get_int (object, "spectators", 0),
    .n_watchers = (int) MIN (sk_json_get_length (object, "watchers"), SK_MOST_WATCHERS),
  };

  for (int i = 0; i < entry.n_players; i++)
    {
      sk_event_copy_name (entry.players[i], sk_json_get_string_at (object, "players", i));
      entry.setup.levels[i] = sk_level_from_string (sk_json_get_string_at (object, "computers", i));
    }
  for (int i = 0; i < entry.n_watchers; i++)
    entry.watchers[i] = sk_json_get_int_at (object, "watchers", i, 0);
  return entry;
}

gboolean
sk_event_is_whole_listing (JsonObject *message)
{
  return sk_json_get_boolean (message, "whole", FALSE);
}

guint
sk_event_count_entries (JsonObject *message, SkList list)
{
  return sk_json_get_length (message, list_names[list]);
}

SkListEntry
sk_event_read_entry (JsonObject *message, SkList list, guint index, const SkGame *const *games)
{
  JsonObject *object = sk_json_get_object_at (message, list_names[list], index);
  SkListEntry entry = {
    .id = sk_json_get_int64 (object, "id", -1),
    .is_gone = sk_json_get_boolean (object, "gone", FALSE),
  };

  if (list == SK_LIST_PLAYERS)
    entry.player = read_player (object, games);
  else
    entry.match = read_match (object, games);
  return entry;
}
