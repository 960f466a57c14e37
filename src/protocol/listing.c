/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/listing.h"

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

static SkPlayerEntry
read_player (JsonObject *object, const SkGame *const *games)
{
  SkPlayerEntry entry = { .game = sk_game_find (games, sk_json_get_string (object, "game"), NULL) };

  sk_event_copy_name (entry.name, sk_json_get_string (object, "name"));
  for (SkActivity activity = 0; activity < G_N_ELEMENTS (activity_names); activity++)
    if (g_strcmp0 (sk_json_get_string (object, "doing"), activity_names[activity]) == 0)
      entry.activity = activity;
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
    .n_spectators = sk_json_get_int (object, "spectators", 0),
    .n_watchers = (int) MIN (sk_json_get_length (object, "watchers"), SK_MOST_WATCHERS),
  };

  for (int i = 0; i < entry.n_players; i++)
    sk_event_copy_name (entry.players[i], sk_json_get_string_at (object, "players", i));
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
