/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/fixture-runner.h"

#include "core/message.h"
#include "host/match/turn-clock.h"
#include "protocol/cup-messages.h"

/* In milliseconds. */
#define TURN_TIME 30000
#define SCORE_INTERVAL 250

/* A real-time match for two that lasts longer than this is a draw. */
#define MOST_TICKS (6 * 60 * SK_TICKS_PER_SECOND)

/* A match or a simulation; or neither, for the second part of a match for two. */
typedef struct
{
  SkMatch *match;
  SkSimulation *simulation;
  int tick;
  /* The last "duel" message, so that only a change is sent. */
  char *last_sent;
} Part;

struct SkFixtureRunner
{
  const SkFixtureContext *context;
  SkFixture *fixture;
  SkSetup setup;
  int most_ticks;
  Part parts[2];
  SkAlarm poll;
};

static gboolean
is_duel (const SkFixtureRunner *self)
{
  return self->setup.game->keeps_scores;
}

static const SkEntrant *
get_entrant (const SkFixtureRunner *self, int side)
{
  return &self->context->cup->entrants[self->fixture->sides[side]];
}

/* From a side to its seat, or back. They change places for each replay. */
static int
flip (const SkFixtureRunner *self, int index)
{
  return index != SK_NO_SEAT ? index ^ (self->fixture->n_replays % 2) : SK_NOBODY;
}

static gboolean
is_running (const Part *part)
{
  return (part->match != NULL && !part->match->has_ended)
         || (part->simulation != NULL && !part->simulation->is_done);
}

static void
read_view (SkFixtureRunner *self, int side)
{
  Part *part = &self->parts[side];
  GBytes *line = part->match->views[0];
  g_autoptr (JsonObject) view = NULL;
  SkViewSummary summary;

  if (line == NULL)
    return;
  view = sk_message_parse (g_bytes_get_data (line, NULL), g_bytes_get_size (line), NULL);
  summary = sk_event_read_view (view, 1);
  part->tick = summary.tick;
  self->fixture->scores[side] = summary.score;
}

/* A computer has played its part in advance, and its score is let out as the person plays. */
static void
read_simulation (SkFixtureRunner *self, int side)
{
  const GArray *scores = self->parts[side].simulation->scores;
  const Part *other = &self->parts[1 - side];
  guint second = is_running (other) ? other->tick / SK_TICKS_PER_SECOND : G_MAXINT;

  self->fixture->scores[side] = g_array_index (scores, int, MIN (second, scores->len - 1));
}

static gboolean
has_final_score (const SkFixtureRunner *self, int side)
{
  const Part *part = &self->parts[side];

  return !is_running (part) && (part->match != NULL || !is_running (&self->parts[1 - side]));
}

static void
send_duel (SkFixtureRunner *self, int side)
{
  Part *part = &self->parts[side];
  int ticks_left = is_running (part) ? MAX (self->most_ticks - part->tick, 0) : 0;
  SkDuelEvent event = {
    .match = part->match->id,
    .scores = { self->fixture->scores[side], self->fixture->scores[1 - side] },
    .seconds = (ticks_left + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND,
    .is_rival_done = has_final_score (self, 1 - side),
  };
  g_autoptr (JsonObject) message = NULL;
  g_autofree char *text = NULL;

  g_strlcpy (event.rival, get_entrant (self, 1 - side)->name, sizeof event.rival);
  message = sk_event_duel (&event);
  text = sk_json_to_string (message);
  if (g_strcmp0 (text, part->last_sent) != 0)
    sk_match_broadcast (part->match, message);
  g_free (part->last_sent);
  part->last_sent = g_steal_pointer (&text);
}

static void
update_scores (SkFixtureRunner *self)
{
  for (int side = 0; side < 2; side++)
    if (self->parts[side].match != NULL)
      read_view (self, side);
  for (int side = 0; side < 2; side++)
    if (self->parts[side].simulation != NULL && self->parts[side].simulation->is_done)
      read_simulation (self, side);
  for (int side = 0; side < 2; side++)
    if (self->parts[side].match != NULL && self->parts[side].match->has_started)
      send_duel (self, side);
}

static void
poll_scores (gpointer user_data)
{
  SkFixtureRunner *self = user_data;
  const int *scores = self->fixture->scores;
  int before[2] = { scores[0], scores[1] };

  update_scores (self);
  if (scores[0] != before[0] || scores[1] != before[1])
    self->context->changed (self->context->user_data, TRUE);
  sk_alarm_set (&self->poll, SCORE_INTERVAL);
}

static int
find_winner (const SkFixtureRunner *self)
{
  const int *scores = self->fixture->scores;
  const Part *part = &self->parts[0];

  if (!is_duel (self))
    return flip (self, part->match != NULL ? part->match->state.winner : part->simulation->winner);
  if (scores[0] == scores[1])
    return SK_NOBODY;
  return scores[0] > scores[1] ? 0 : 1;
}

static void
settle (SkFixtureRunner *self)
{
  const SkMatch *match = self->parts[0].match;
  int winner = find_winner (self);
  SkFixtureState state = winner != SK_NOBODY ? SK_FIXTURE_WON : SK_FIXTURE_DRAWN;

  if (!is_duel (self) && match != NULL && match->reason != NULL)
    state = SK_FIXTURE_FORFEIT;
  sk_alarm_cancel (&self->poll);
  sk_cup_settle (self->context->cup, self->fixture, state, winner);
}

static void
on_part_ended (gpointer user_data)
{
  SkFixtureRunner *self = user_data;

  for (int side = 0; side < 2; side++)
    if (!is_running (&self->parts[side]))
      self->fixture->matches[side] = 0;
  if (is_duel (self))
    update_scores (self);
  if (!is_running (&self->parts[0]) && !is_running (&self->parts[1]))
    settle (self);
  self->context->changed (self->context->user_data, FALSE);
}

static void
on_state_sent (SkFixtureRunner *self)
{
  for (int side = 0; side < 2; side++)
    g_clear_pointer (&self->parts[side].last_sent, g_free);
}

static void
take_match (SkFixtureRunner *self, Part *part, SkMatch *match)
{
  part->match = g_object_ref (match);
  match->forbids_pause = self->context->is_strict;
  sk_match_runner_limit_time (match->runner, self->most_ticks);
  /* The lobby times nobody who plays the computer, but here the whole round waits for them. */
  if (match->turn_time > 0 && match->participants->len == 1)
    sk_turn_clock_attach (match, self->context->lobby->alarms);
  g_signal_connect_swapped (match, "ended", G_CALLBACK (on_part_ended), self);
  g_signal_connect_swapped (match, "state-sent", G_CALLBACK (on_state_sent), self);
}

static SkMatchPlan
plan_part (const SkFixtureRunner *self, const int *sides)
{
  SkLobby *lobby = self->context->lobby;
  SkMatchPlan plan = sk_lobby_plan_match (lobby, &self->setup);

  plan.setup.seed = self->setup.seed;
  plan.cup = self->context->cup->id;
  if (!self->context->is_strict || is_duel (self))
    plan.turn_time = 0;
  else if (plan.turn_time == 0)
    plan.turn_time = TURN_TIME;
  for (int seat = 0; seat < plan.setup.n_seats; seat++)
    {
      plan.setup.levels[seat] = get_entrant (self, sides[seat])->level;
      plan.players[seat] = sk_lobby_find_player (lobby, get_entrant (self, sides[seat])->player);
    }
  return plan;
}

/* @sides says who takes each seat. */
static gboolean
start_part (SkFixtureRunner *self, Part *part, const int *sides)
{
  SkMatchPlan plan = plan_part (self, sides);
  gboolean is_awaited = get_entrant (self, 0)->player != 0 || get_entrant (self, 1)->player != 0;
  SkMatch *match;

  if (plan.players[0] == NULL && plan.players[1] == NULL)
    {
      part->simulation = sk_simulator_run (self->context->simulator, &plan.setup, self->most_ticks,
                                           is_awaited, on_part_ended, self);
      return TRUE;
    }
  match = sk_lobby_start_match (self->context->lobby, &plan, NULL);
  if (match == NULL)
    return FALSE;
  take_match (self, part, match);
  for (int seat = 0; seat < plan.setup.n_seats; seat++)
    {
      g_free (match->seats[seat].name);
      match->seats[seat].name = g_strdup (get_entrant (self, sides[seat])->name);
      self->fixture->matches[sides[seat]] = match->id;
    }
  return TRUE;
}

static gboolean
start_duel (SkFixtureRunner *self)
{
  const SkLimits *limits = &self->context->lobby->options.limits;

  self->setup.n_seats = 1;
  self->most_ticks = MAX (limits->duel_time * SK_TICKS_PER_SECOND / 1000, 1);
  self->fixture->scores[0] = self->fixture->scores[1] = 0;
  sk_alarm_set (&self->poll, SCORE_INTERVAL);
  return start_part (self, &self->parts[0], (int[SK_MAX_SEATS]){ 0 })
         && start_part (self, &self->parts[1], (int[SK_MAX_SEATS]){ 1 });
}

static gboolean
start_match (SkFixtureRunner *self)
{
  self->setup.n_seats = 2;
  self->most_ticks = MOST_TICKS;
  return start_part (self, &self->parts[0], (int[SK_MAX_SEATS]){ flip (self, 0), flip (self, 1) });
}

SkFixtureRunner *
sk_fixture_runner_new (const SkFixtureContext *context, SkFixture *fixture)
{
  SkFixtureRunner *self = g_new (SkFixtureRunner, 1);

  *self = (SkFixtureRunner){ .context = context,
                             .fixture = fixture,
                             .setup = context->cup->games[fixture->game] };
  self->setup.seed = sk_random_fresh_seed ();
  self->poll = sk_alarm_new (context->lobby->alarms, poll_scores, self);
  fixture->state = SK_FIXTURE_PLAYING;
  if (is_duel (self) ? start_duel (self) : start_match (self))
    return self;
  sk_fixture_runner_free (self);
  sk_cup_settle (context->cup, fixture, SK_FIXTURE_DRAWN, SK_NOBODY);
  return NULL;
}

void
sk_fixture_runner_free (SkFixtureRunner *self)
{
  for (Part *part = self->parts; part < self->parts + 2; part++)
    {
      if (part->match != NULL)
        g_signal_handlers_disconnect_by_data (part->match, self);
      g_clear_object (&part->match);
      g_clear_pointer (&part->simulation, sk_simulation_free);
      g_free (part->last_sent);
    }
  sk_alarm_cancel (&self->poll);
  g_free (self);
}
