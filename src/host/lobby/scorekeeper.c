/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/scorekeeper.h"

#include "core/message.h"
#include "host/lobby/parts.h"
#include "host/lobby/subscribers.h"
#include "host/table/table.h"

/* In milliseconds. Each batch lists everyone for everyone, so a crowd gets fewer. */
#define INTERVAL_PER_SUBSCRIBER 2

struct SkScorekeeper
{
  SkLobby *lobby;
  SkTally *tally;
  SkSubscribers *subscribers;
  SkAlarm batch;
  /* How many results the subscribers have, or 0 if they need all of them afresh. */
  int n_sent;
  /* The answer to a request, kept until the next change; or NULL. */
  GBytes *whole;
};

static void
send_batch (gpointer user_data)
{
  SkScorekeeper *self = user_data;
  const SkStandings *standings = sk_tally_get_standings (self->tally);

  sk_alarm_cancel (&self->batch);
  sk_subscribers_send (self->subscribers, sk_event_standings (standings, self->n_sent));
  self->n_sent = standings->n_played;
}

static void
publish (SkScorekeeper *self)
{
  guint n_subscribers = sk_subscribers_count (self->subscribers);

  g_clear_pointer (&self->whole, g_bytes_unref);
  sk_lobby_mark_changed (self->lobby);
  if (n_subscribers > 0 && !sk_alarm_is_set (&self->batch))
    sk_alarm_set (&self->batch, (int) n_subscribers * INTERVAL_PER_SUBSCRIBER);
}

void
sk_scorekeeper_count (SkScorekeeper *self, const SkFinishedMatch *match)
{
  int number = sk_tally_add (self->tally, match);

  if (number == 1)
    self->n_sent = 0;
  if (number > 0)
    publish (self);
}

static gboolean
was_played_out (SkScorekeeper *self, const SkMatch *match)
{
  const SkTable *table = sk_table_find (self->lobby, match->table);

  return match->state.phase == SK_PHASE_OVER && (table == NULL || !table->is_stopped);
}

/* Only the last view has the figures. */
static SkRanking
read_ranking (const SkMatch *match)
{
  GBytes *line = match->setup.mode->n_figures > 0 ? match->views[0] : NULL;
  g_autoptr (JsonObject) view =
      line != NULL ? sk_message_parse (g_bytes_get_data (line, NULL), g_bytes_get_size (line), NULL)
                   : NULL;
  SkRanking ranking = sk_ranking_read (&match->setup, view);

  memcpy (ranking.places, match->state.ranking, sizeof ranking.places);
  return ranking;
}

static void
on_match_ended (SkMatch *match, SkScorekeeper *self)
{
  SkFinishedMatch finished = {
    .setup = match->setup,
    .is_of_cup = match->cup != 0,
    .time = g_get_real_time () / G_TIME_SPAN_SECOND,
  };

  if (!was_played_out (self, match))
    return;
  finished.ranking = read_ranking (match);
  for (int index = 0; index < match->setup.n_seats; index++)
    {
      const SkSeat *seat = &match->seats[index];
      const SkPlayer *player = sk_lobby_find_player (self->lobby, seat->player_id);

      finished.ids[index] = seat->player_id;
      finished.names[index] = player != NULL ? player->name : seat->name;
      finished.leavers |= seat->has_forfeited ? 1U << index : 0;
    }
  sk_scorekeeper_count (self, &finished);
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, SkScorekeeper *self)
{
  g_signal_connect (match, "ended", G_CALLBACK (on_match_ended), self);
}

static void
on_player_renamed (SkPlayer *player, const char *before, SkScorekeeper *self)
{
  if (!sk_tally_rename (self->tally, player->id, player->name))
    return;
  self->n_sent = 0;
  publish (self);
}

/* Someone who returns may find that their name has been taken. */
static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkScorekeeper *self)
{
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_renamed), self);
  on_player_renamed (player, NULL, self);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  return sk_tally_save (((SkScorekeeper *) data)->tally);
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkScorekeeper *self = data;

  sk_tally_restore (self->tally, saved);
  self->n_sent = 0;
  publish (self);
  return TRUE;
}

SkScorekeeper *
sk_scorekeeper_new (SkLobby *lobby)
{
  static const SkPart part = { "standings", SK_RESTORE_FIRST, save, restore };
  SkScorekeeper *self = g_new0 (SkScorekeeper, 1);

  self->lobby = lobby;
  self->tally = sk_tally_new ();
  self->subscribers = sk_subscribers_new ();
  self->batch = sk_alarm_new (lobby->alarms, send_batch, self);
  sk_lobby_add_part (lobby, &part, self);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), self);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  return self;
}

void
sk_scorekeeper_free (SkScorekeeper *self)
{
  sk_alarm_cancel (&self->batch);
  sk_subscribers_free (self->subscribers);
  sk_tally_free (self->tally);
  g_clear_pointer (&self->whole, g_bytes_unref);
  g_free (self);
}

gboolean
sk_scorekeeper_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                               GError **error)
{
  SkScorekeeper *self = lobby->scorekeeper;
  const SkStandings *standings = sk_tally_get_standings (self->tally);

  /* Or the next batch would repeat results that the answer has. */
  if (sk_alarm_is_set (&self->batch))
    send_batch (self);
  self->n_sent = standings->n_played;

  if (self->whole == NULL)
    {
      g_autoptr (JsonObject) whole = sk_event_standings (standings, 0);

      self->whole = sk_message_to_bytes (whole);
    }
  sk_subscribers_add (self->subscribers, player);
  sk_player_send_line (player, self->whole, SK_DELIVERY_CERTAIN);
  return TRUE;
}
