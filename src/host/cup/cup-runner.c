/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/cup-runner.h"

#include "core/message.h"
#include "host/cup/fixture-runner.h"
#include "protocol/cup-messages.h"
#include "protocol/pairing.h"

#include <glib/gi18n.h>

/* In milliseconds: how long changes are gathered before they are sent, and changes of a score. */
#define UPDATE_INTERVAL 40
#define SCORES_INTERVAL 2000

/* While nobody is ready, the whole party may be having a break: it gets this many times as long. */
#define BREAK_FACTOR 10

struct SkCupRunner
{
  SkLobby *lobby;
  SkCup cup;
  int last_id;
  SkFixtureContext context;
  /* By the fixtures of the current round. */
  SkFixtureRunner *fixture_runners[SK_CUP_MOST_FIXTURES];
  int n_replays;

  SkAlarm review;
  SkAlarm deadline;
  gboolean is_counting_down;

  GHashTable *followers;
  SkAlarm update;
  SkAlarm scores;
  GBytes *last_sent;
};

/* @player is the id of the one receiver, or 0 if it is for all. */
static JsonObject *
describe (const SkCupRunner *self, int player)
{
  SkCupEvent event = { .player = player, .seconds = -1 };

  if (self->is_counting_down && sk_alarm_is_set (&self->deadline))
    event.seconds = sk_alarm_get_seconds_left (&self->deadline);
  return sk_event_cup (&self->cup, &event);
}

static void
send_to_followers (SkCupRunner *self, gboolean includes_busy)
{
  g_autoptr (JsonObject) message = describe (self, 0);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);
  g_autoptr (GList) followers = g_hash_table_get_keys (self->followers);

  sk_alarm_cancel (&self->scores);
  if (self->last_sent != NULL && g_bytes_equal (self->last_sent, line))
    return;
  for (const GList *item = followers; item != NULL; item = item->next)
    if (includes_busy || !sk_match_is_played_by (item->data))
      sk_player_send_line (item->data, line, SK_DELIVERY_CERTAIN);
  g_clear_pointer (&self->last_sent, g_bytes_unref);
  self->last_sent = includes_busy ? g_bytes_ref (line) : NULL;
}

static void
send_update (gpointer self)
{
  send_to_followers (self, TRUE);
}

static void
send_scores (gpointer self)
{
  send_to_followers (self, FALSE);
}

static void
on_fixture_changed (gpointer user_data, gboolean is_only_score)
{
  SkCupRunner *self = user_data;

  if (!is_only_score)
    sk_cup_runner_review (self);
  else if (!sk_alarm_is_set (&self->scores))
    sk_alarm_set (&self->scores, SCORES_INTERVAL);
}

static gboolean
is_present (const SkCupRunner *self, int index)
{
  const SkEntrant *entrant = &self->cup.entrants[index];
  const SkPlayer *player = sk_lobby_find_player (self->lobby, entrant->player);

  if (entrant->level != SK_LEVEL_HUMAN)
    return TRUE;
  return entrant->is_ready && player != NULL && !sk_player_is_away (player)
         && !sk_match_is_played_by (player);
}

static void
stop_clock (SkCupRunner *self)
{
  sk_alarm_cancel (&self->deadline);
  self->is_counting_down = FALSE;
}

static void
update_clock (SkCupRunner *self)
{
  const SkCup *cup = &self->cup;
  const SkRound *round = &cup->rounds[cup->round];
  int ready_time = self->lobby->options.limits.ready_time;
  gboolean is_waiting = FALSE;
  gboolean is_anyone_ready = FALSE;
  int n_replays = 0;

  for (int i = 0; i < round->n_fixtures; i++)
    {
      is_waiting |= round->fixtures[i].state == SK_FIXTURE_WAITING;
      n_replays += round->fixtures[i].n_replays;
    }
  for (int i = 0; i < cup->n_entrants; i++)
    is_anyone_ready |= cup->entrants[i].is_ready;

  /* Those who must play again get their whole time. */
  if (!is_waiting || n_replays > self->n_replays)
    stop_clock (self);
  self->n_replays = n_replays;
  if (!is_waiting || !self->context.is_strict || self->is_counting_down)
    return;
  self->is_counting_down = is_anyone_ready;
  if (is_anyone_ready || !sk_alarm_is_set (&self->deadline))
    sk_alarm_set (&self->deadline, is_anyone_ready ? ready_time : ready_time * BREAK_FACTOR);
}

static void
run_round (SkCupRunner *self)
{
  SkRound *round = &self->cup.rounds[self->cup.round];

  for (int i = 0; i < round->n_fixtures; i++)
    {
      SkFixture *fixture = &round->fixtures[i];

      if (fixture->state != SK_FIXTURE_PLAYING)
        g_clear_pointer (&self->fixture_runners[i], sk_fixture_runner_free);
      while (fixture->state == SK_FIXTURE_WAITING && is_present (self, fixture->sides[0])
             && is_present (self, fixture->sides[1]))
        self->fixture_runners[i] = sk_fixture_runner_new (&self->context, fixture);
    }
}

static void
stop_playing (SkCupRunner *self)
{
  for (int i = 0; i < SK_CUP_MOST_FIXTURES; i++)
    g_clear_pointer (&self->fixture_runners[i], sk_fixture_runner_free);
  g_clear_pointer (&self->context.simulator, sk_simulator_free);
  stop_clock (self);
}

static void
finish (SkCupRunner *self)
{
  stop_playing (self);
  for (int i = 0; i < self->cup.n_entrants; i++)
    if (self->cup.entrants[i].place == 1)
      sk_lobby_log (self->lobby, SK_EVENT_MATCH, _ ("%s has won the cup"),
                    self->cup.entrants[i].name);
}

static void
review (gpointer user_data)
{
  SkCupRunner *self = user_data;

  if (self->cup.stage == SK_CUP_PLAYING)
    {
      for (run_round (self); sk_cup_advance (&self->cup); run_round (self))
        stop_clock (self);
      update_clock (self);
      if (self->cup.stage == SK_CUP_OVER)
        finish (self);
    }
  if (!sk_alarm_is_set (&self->update))
    sk_alarm_set (&self->update, UPDATE_INTERVAL);
}

static void
on_time_up (gpointer user_data)
{
  SkCupRunner *self = user_data;
  SkRound *round = &self->cup.rounds[self->cup.round];

  if (self->cup.stage == SK_CUP_GATHERING)
    {
      sk_cup_runner_cancel (self);
      return;
    }
  run_round (self);
  for (SkFixture *fixture = round->fixtures; fixture < round->fixtures + round->n_fixtures;
       fixture++)
    if (fixture->state == SK_FIXTURE_WAITING)
      sk_cup_call_time (&self->cup, fixture,
                        (gboolean[]){ is_present (self, fixture->sides[0]),
                                      is_present (self, fixture->sides[1]) });
  stop_clock (self);
  sk_cup_runner_review (self);
}

/* The player may have a new name, or be free to play at last. */
static void
on_player_changed (SkPlayer *player, SkCupRunner *self)
{
  int index = sk_cup_find_player (&self->cup, player->id);

  if (index == SK_NOBODY || self->cup.stage == SK_CUP_OVER)
    return;
  g_strlcpy (self->cup.entrants[index].name, player->name, SK_CUP_NAME_SIZE);
  sk_cup_runner_review (self);
}

static void
on_player_resumed (SkPlayer *player, SkCupRunner *self)
{
  sk_cup_runner_add_follower (self, player);
}

static void
choose_new_organiser (SkCupRunner *self)
{
  SkCup *cup = &self->cup;

  cup->organiser = 0;
  for (int i = 0; i < cup->n_entrants && cup->organiser == 0; i++)
    if (!cup->entrants[i].has_left)
      cup->organiser = cup->entrants[i].player;
  if (cup->organiser == 0 && cup->stage == SK_CUP_GATHERING)
    sk_cup_runner_cancel (self);
  sk_cup_runner_review (self);
}

static void
on_player_left (SkPlayer *player, SkDeparture departure, SkCupRunner *self)
{
  g_signal_handlers_disconnect_by_data (player, self);
  g_hash_table_remove (self->followers, player);
  if (departure == SK_DEPARTURE_HOST_STOPPED)
    {
      stop_playing (self);
      self->cup = (SkCup){ 0 };
    }
  if (self->cup.stage == SK_CUP_OVER)
    return;
  if (sk_cup_find_player (&self->cup, player->id) != SK_NOBODY)
    {
      sk_cup_withdraw (&self->cup, sk_cup_find_player (&self->cup, player->id));
      sk_cup_runner_review (self);
    }
  if (self->cup.organiser == player->id)
    choose_new_organiser (self);
}

SkCupRunner *
sk_cup_runner_new (SkLobby *lobby)
{
  SkCupRunner *self = g_new0 (SkCupRunner, 1);

  self->lobby = lobby;
  self->context = (SkFixtureContext){
    .lobby = lobby, .cup = &self->cup, .changed = on_fixture_changed, .user_data = self
  };
  self->review = sk_alarm_new (lobby->alarms, review, self);
  self->deadline = sk_alarm_new (lobby->alarms, on_time_up, self);
  self->update = sk_alarm_new (lobby->alarms, send_update, self);
  self->scores = sk_alarm_new (lobby->alarms, send_scores, self);
  self->followers = g_hash_table_new (NULL, NULL);
  return self;
}

void
sk_cup_runner_free (SkCupRunner *self)
{
  stop_playing (self);
  sk_alarm_cancel (&self->review);
  sk_alarm_cancel (&self->update);
  sk_alarm_cancel (&self->scores);
  g_hash_table_unref (self->followers);
  g_clear_pointer (&self->last_sent, g_bytes_unref);
  g_free (self);
}

SkCup *
sk_cup_runner_get_cup (SkCupRunner *self)
{
  return &self->cup;
}

void
sk_cup_runner_review (SkCupRunner *self)
{
  sk_alarm_set (&self->review, 0);
}

void
sk_cup_runner_add_follower (SkCupRunner *self, SkPlayer *player)
{
  sk_player_send (player, describe (self, player->id));
  g_clear_pointer (&self->last_sent, g_bytes_unref);
  if (!g_hash_table_add (self->followers, player))
    return;
  g_signal_connect (player, "changed", G_CALLBACK (on_player_changed), self);
  g_signal_connect_after (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
}

void
sk_cup_runner_open (SkCupRunner *self, const SkCup *cup)
{
  const SkPlayer *organiser = sk_lobby_find_player (self->lobby, cup->organiser);

  self->cup = *cup;
  self->cup.id = ++self->last_id;
  /* A guest who opens a cup and forgets it must not keep everyone else from having one. */
  if (!sk_player_is_local (organiser))
    sk_alarm_set (&self->deadline, self->lobby->options.limits.ready_time * BREAK_FACTOR);
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, _ ("%s has opened a cup"), organiser->name);
}

static gboolean
has_guest (const SkCupRunner *self)
{
  for (int i = 0; i < self->cup.n_entrants; i++)
    {
      const SkPlayer *player = sk_lobby_find_player (self->lobby, self->cup.entrants[i].player);

      if (player != NULL && !sk_player_is_local (player))
        return TRUE;
    }
  return FALSE;
}

gboolean
sk_cup_runner_start (SkCupRunner *self, GError **error)
{
  self->context.simulator = sk_simulator_new (self->lobby->mailbox, error);
  if (self->context.simulator == NULL)
    return FALSE;
  self->context.is_strict = has_guest (self);
  stop_clock (self);
  sk_cup_start (&self->cup, sk_random_fresh_seed ());
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, "%s", _ ("The cup has started"));
  return TRUE;
}

void
sk_cup_runner_withdraw (SkCupRunner *self, SkPlayer *player)
{
  int index = sk_cup_find_player (&self->cup, player->id);

  if (index == SK_NOBODY)
    return;
  sk_cup_withdraw (&self->cup, index);
  if (sk_match_is_played_by (player) && player->match->cup == self->cup.id)
    {
      sk_match_release (player, "left");
      sk_player_send (player, sk_event_left ());
    }
}

void
sk_cup_runner_cancel (SkCupRunner *self)
{
  stop_playing (self);
  self->cup = (SkCup){ 0 };
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, "%s", _ ("The cup has been called off"));
  sk_cup_runner_review (self);
}
