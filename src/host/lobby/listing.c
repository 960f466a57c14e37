/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/listing.h"

#include "host/lobby/moderation.h"

/* In milliseconds. A batch costs a write for each subscriber, so a crowd gets fewer and fuller. */
#define SHORTEST_INTERVAL 10
#define SUBSCRIBERS_PER_MILLISECOND 2

struct SkListing
{
  SkLobby *lobby;
  /* From id to JSON. */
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

static void
send_line (gpointer player, gpointer value, gpointer line)
{
  sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
}

static void
send_batch (gpointer user_data)
{
  SkListing *self = user_data;
  g_autoptr (GBytes) line = sk_event_listing (self->changes, FALSE);

  sk_alarm_cancel (&self->batch);
  self->last_announced_id = self->lobby->last_player_id;
  for (SkList list = 0; list < SK_N_LISTS; list++)
    g_tree_remove_all (self->changes[list]);
  g_hash_table_foreach (self->subscribers, send_line, line);
  g_signal_emit_by_name (self->lobby, "listing", line);
}

void
sk_listing_set (SkListing *self, SkList list, const SkListEntry *entry)
{
  gpointer key = GINT_TO_POINTER (entry->id);
  g_autofree char *json = sk_event_write_entry (list, entry);
  int n_subscribers = (int) g_hash_table_size (self->subscribers);

  if (g_strcmp0 (entry->is_gone ? NULL : json, g_tree_lookup (self->entries[list], key)) == 0)
    return;
  if (entry->is_gone)
    g_tree_remove (self->entries[list], key);
  else
    g_tree_insert (self->entries[list], key, g_strdup (json));
  g_tree_insert (self->changes[list], key, g_steal_pointer (&json));
  if (!sk_alarm_is_set (&self->batch))
    sk_alarm_set (&self->batch, SHORTEST_INTERVAL + n_subscribers / SUBSCRIBERS_PER_MILLISECOND);
}

static SkActivity
get_activity (const SkPlayer *player)
{
  if (sk_player_is_away (player))
    return SK_ACTIVITY_AWAY;
  if (sk_match_is_played_by (player))
    return SK_ACTIVITY_PLAYING;
  if (player->awaited != NULL)
    return SK_ACTIVITY_WAITING;
  if (player->match != NULL)
    return player->seat != SK_NO_SEAT ? SK_ACTIVITY_FINISHED : SK_ACTIVITY_WATCHING;
  return player->solo != NULL ? SK_ACTIVITY_SOLO : SK_ACTIVITY_IDLE;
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
  SkListEntry entry = {
    .id = player->id,
    .player = { .activity = get_activity (player),
                .game = get_game (player),
                .is_host = sk_moderation_is_host (player),
                .is_silenced = sk_moderation_is_silenced (self->lobby->moderation, player) },
  };

  entry.player.is_phone = player->is_phone;
  g_strlcpy (entry.player.name, player->name, SK_NAME_SIZE);
  if (!player->is_screen)
    sk_listing_set (self, SK_LIST_PLAYERS, &entry);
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
  sk_listing_set (self, SK_LIST_PLAYERS, &(SkListEntry){ .id = player->id, .is_gone = TRUE });
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkListing *self)
{
  /* Someone who returns has an old id. */
  self->last_announced_id = MIN (self->last_announced_id, player->id - 1);
  g_signal_connect (player, "changed", G_CALLBACK (on_player_changed), self);
  g_signal_connect (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
  on_player_changed (player, self);
}

/* Those beyond the limit are only counted. */
static void
list_watchers (const SkMatch *match, SkMatchEntry *entry)
{
  for (guint i = 0; i < match->participants->len; i++)
    {
      const SkPlayer *player = g_ptr_array_index (match->participants, i);

      if (player->seat != SK_NO_SEAT || player->is_screen)
        continue;
      entry->n_spectators++;
      if (entry->n_watchers < SK_MOST_WATCHERS)
        entry->watchers[entry->n_watchers++] = player->id;
    }
}

static void
on_match_changed (SkMatch *match, SkListing *self)
{
  SkListEntry entry = {
    .id = match->id,
    .match.setup = match->setup,
    .match.n_players = match->setup.n_seats,
    .match.phase = match->state.phase,
    .match.is_joinable = sk_match_check_joinable (match, NULL),
    .match.is_in_cup = match->cup != 0,
  };

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      const SkPlayer *player = match->seats[seat].player;

      g_strlcpy (entry.match.players[seat], match->seats[seat].name, SK_NAME_SIZE);
      entry.match.has_phones |= player != NULL && player->is_phone;
    }
  list_watchers (match, &entry.match);
  sk_listing_set (self, SK_LIST_MATCHES, &entry);
}

static void
on_match_ended (SkMatch *match, SkListing *self)
{
  g_signal_handlers_disconnect_by_data (match, self);
  sk_listing_set (self, SK_LIST_MATCHES, &(SkListEntry){ .id = match->id, .is_gone = TRUE });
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
  return sk_event_listing (self->entries, TRUE);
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
      line = sk_event_listing (self->changes, FALSE);
      sk_player_send_line (recipient, line, SK_DELIVERY_CERTAIN);
    }
}
