/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/listing.h"

/* In milliseconds. A batch costs a write for each subscriber, so a crowd gets fewer and fuller. */
#define SHORTEST_INTERVAL 10
#define SUBSCRIBERS_PER_MILLISECOND 2

/* The rest of a match's spectators are only counted. */
#define MOST_WATCHERS 64

struct SkListing
{
  SkLobby *lobby;
  /* From id to JSON, so that a message takes no more than joining them. */
  GTree *entries[SK_N_LISTS];
  GTree *changes[SK_N_LISTS];
  GHashTable *subscribers;
  SkAlarm batch;
  /* Players with a higher id have joined since the last batch. */
  int last_announced_id;
};

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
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

static GBytes *
make_line (GTree *const *lists, gboolean is_whole)
{
  static const char *const names[SK_N_LISTS] = { "players", "tables", "matches" };
  GString *line = g_string_new ("{\"type\":\"listing\"");

  for (SkList list = 0; list < SK_N_LISTS; list++)
    {
      if (!is_whole && g_tree_nnodes (lists[list]) == 0)
        continue;
      g_string_append_printf (line, ",\"%s\":[", names[list]);
      g_tree_foreach (lists[list], append_entry, line);
      g_string_append_c (line, ']');
    }
  g_string_append (line, is_whole ? ",\"whole\":true}\n" : "}\n");
  return g_string_free_to_bytes (line);
}

static void
send_line (gpointer player, gpointer value, gpointer line)
{
  sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
}

static void
send_batch (gpointer user_data)
{
  SkListing *self = user_data;
  g_autoptr (GBytes) line = make_line (self->changes, FALSE);

  sk_alarm_cancel (&self->batch);
  self->last_announced_id = self->lobby->last_player_id;
  for (SkList list = 0; list < SK_N_LISTS; list++)
    g_tree_remove_all (self->changes[list]);
  g_hash_table_foreach (self->subscribers, send_line, line);
  g_signal_emit_by_name (self->lobby, "listing", line);
}

void
sk_listing_set (SkListing *self, SkList list, int id, JsonObject *entry)
{
  gpointer key = GINT_TO_POINTER (id);
  g_autofree char *json = entry != NULL ? sk_json_to_string (entry) : NULL;
  int n_subscribers = (int) g_hash_table_size (self->subscribers);

  if (g_strcmp0 (json, g_tree_lookup (self->entries[list], key)) == 0)
    return;
  if (json != NULL)
    g_tree_insert (self->entries[list], key, g_strdup (json));
  else
    g_tree_remove (self->entries[list], key);
  g_tree_insert (self->changes[list], key,
                 json != NULL ? g_strdup (json)
                              : g_strdup_printf ("{\"id\":%d,\"gone\":true}", id));
  if (!sk_alarm_is_set (&self->batch))
    sk_alarm_set (&self->batch, SHORTEST_INTERVAL + n_subscribers / SUBSCRIBERS_PER_MILLISECOND);
}

static const char *
get_doing (const SkPlayer *player)
{
  if (sk_player_is_away (player))
    return "away";
  if (sk_match_is_played_by (player))
    return "playing";
  if (player->awaited != NULL)
    return "waiting";
  if (player->match != NULL)
    return player->seat != SK_NO_SEAT ? "finished" : "watching";
  return player->solo != NULL ? "solo" : "idle";
}

static const SkGame *
get_game (const SkPlayer *player)
{
  if (player->awaited != NULL)
    return player->awaited;
  return player->match != NULL ? player->match->setup.game : player->solo;
}

static void
on_player_changed (SkPlayer *player, SkListing *self)
{
  g_autoptr (JsonObject) entry = json_object_new ();

  json_object_set_int_member (entry, "id", player->id);
  json_object_set_string_member (entry, "name", player->name);
  json_object_set_string_member (entry, "doing", get_doing (player));
  if (get_game (player) != NULL)
    json_object_set_string_member (entry, "game", get_game (player)->id);
  sk_listing_set (self, SK_LIST_PLAYERS, player->id, entry);
}

static void
on_player_resumed (SkPlayer *player, SkListing *self)
{
  g_hash_table_remove (self->subscribers, player);
}

static void
on_player_left (SkPlayer *player, SkDeparture departure, SkListing *self)
{
  g_signal_handlers_disconnect_by_data (player, self);
  g_hash_table_remove (self->subscribers, player);
  sk_listing_set (self, SK_LIST_PLAYERS, player->id, NULL);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkListing *self)
{
  g_signal_connect (player, "changed", G_CALLBACK (on_player_changed), self);
  g_signal_connect (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
  on_player_changed (player, self);
}

static void
list_watchers (const SkMatch *match, JsonArray *ids)
{
  for (guint i = 0; i < match->participants->len && json_array_get_length (ids) < MOST_WATCHERS;
       i++)
    {
      const SkPlayer *player = g_ptr_array_index (match->participants, i);

      if (player->seat == SK_NO_SEAT)
        json_array_add_int_element (ids, player->id);
    }
}

static void
on_match_changed (SkMatch *match, SkListing *self)
{
  g_autoptr (JsonObject) entry = json_object_new ();

  sk_match_describe (match, entry);
  json_object_set_string_member (entry, "phase", sk_phase_to_string (match->state.phase));
  json_object_set_int_member (entry, "spectators", sk_match_count_spectators (match));
  if (sk_match_count_spectators (match) > 0)
    list_watchers (match, sk_json_add_array (entry, "watchers"));
  sk_listing_set (self, SK_LIST_MATCHES, match->id, entry);
}

static void
on_match_ended (SkMatch *match, SkListing *self)
{
  g_signal_handlers_disconnect_by_data (match, self);
  sk_listing_set (self, SK_LIST_MATCHES, match->id, NULL);
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, SkListing *self)
{
  g_signal_connect (match, "changed", G_CALLBACK (on_match_changed), self);
  g_signal_connect (match, "ended", G_CALLBACK (on_match_ended), self);
}

SkListing *
sk_listing_new (SkLobby *lobby)
{
  SkListing *self = g_new0 (SkListing, 1);

  self->lobby = lobby;
  for (SkList list = 0; list < SK_N_LISTS; list++)
    {
      self->entries[list] = g_tree_new_full (compare_ids, NULL, NULL, g_free);
      self->changes[list] = g_tree_new_full (compare_ids, NULL, NULL, g_free);
    }
  self->subscribers = g_hash_table_new (NULL, NULL);
  self->batch = sk_alarm_new (lobby->alarms, send_batch, self);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), self);
  return self;
}

void
sk_listing_free (SkListing *self)
{
  for (SkList list = 0; list < SK_N_LISTS; list++)
    {
      g_tree_unref (self->entries[list]);
      g_tree_unref (self->changes[list]);
    }
  g_hash_table_unref (self->subscribers);
  sk_alarm_cancel (&self->batch);
  g_free (self);
}

GBytes *
sk_listing_dup_whole (SkListing *self)
{
  return make_line (self->entries, TRUE);
}

void
sk_listing_subscribe (SkListing *self, SkPlayer *player)
{
  g_autoptr (GBytes) line = sk_listing_dup_whole (self);

  g_hash_table_add (self->subscribers, player);
  sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
}

void
sk_listing_send_newcomer (SkListing *self, const SkPlayer *player, SkPlayer *recipient)
{
  g_autoptr (GBytes) line = NULL;

  if (player->id <= self->last_announced_id)
    return;
  if (recipient == NULL)
    send_batch (self);
  else if (g_hash_table_contains (self->subscribers, recipient))
    {
      line = make_line (self->changes, FALSE);
      sk_player_send_line (recipient, line, SK_DELIVERY_CERTAIN);
    }
}
