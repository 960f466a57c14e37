/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/fixture-runner.h"

#include "core/message.h"
#include "host/lobby/scorekeeper.h"
#include "host/match/turn-clock.h"
#include "protocol/cup-messages.h"

/* In milliseconds. */
#define TURN_TIME 30000
#define SCORE_INTERVAL 250
#define CHANGEOVER_TIME 5000

/* A real-time match ends after this: for two in a draw, and a heat as it stands. */
#define MOST_TICKS (6 * 60 * SK_TICKS_PER_SECOND)

/* A match or a simulation; or neither, for the second part of anything but a duel. */
typedef struct
{
  SkMatch *match;
  SkSimulation *simulation;
  /* Two at one window play a duel one after the other. */
  gboolean is_pending;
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
  SkAlarm changeover;
};

static const int in_order[SK_MAX_SEATS] = { 0, 1, 2, 3, 4, 5, 6, 7 };

static gboolean
is_heat (const SkFixtureRunner *self)
{
  return self->context->cup->format == SK_CUP_ALL_PLAY;
}

static gboolean
is_duel (const SkFixtureRunner *self)
{
  return self->setup.game->keeps_scores && !is_heat (self);
}

static const SkEntrant *
get_entrant (const SkFixtureRunner *self, int side)
{
  return &self->context->cup->entrants[self->fixture->sides[side]];
}

static SkPlayer *
find_player (const SkFixtureRunner *self, int side)
{
  const SkEntrant *entrant = get_entrant (self, side);

  if (sk_entrant_get_level (entrant) != SK_LEVEL_HUMAN)
    return NULL;
  return sk_lobby_find_player (self->context->lobby, entrant->player);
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
  return part->is_pending || (part->match != NULL && !part->match->has_ended)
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

  return !is_running (part) && (part->simulation == NULL || !is_running (&self->parts[1 - side]));
}

static void
send_duel (SkFixtureRunner *self, int side)
{
  Part *part = &self->parts[side];
  int ticks_left = is_running (part) ? MAX (self->most_ticks - part->tick, 0) : 0;
  SkDuelEvent event = {
    .match = part->match->id,
    .scores = { self->fixture->scores[side], MAX (self->fixture->scores[1 - side], 0) },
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

/* Not for a duel. */
static const SkGameState *
get_state (const SkFixtureRunner *self)
{
  const Part *part = &self->parts[0];

  return part->match != NULL ? &part->match->state : &part->simulation->state;
}

static int
find_winner (const SkFixtureRunner *self)
{
  const int *scores = self->fixture->scores;

  if (!is_duel (self))
    return flip (self, get_state (self)->winner);
  if (scores[0] == scores[1])
    return SK_NOBODY;
  return scores[0] > scores[1] ? 0 : 1;
}

static void
settle_heat (SkFixtureRunner *self)
{
  const SkGameState *state = get_state (self);

  sk_cup_settle_heat (self->context->cup, self->fixture,
                      state->phase == SK_PHASE_OVER ? state->ranking : NULL);
}

/* Each side has played a match of its own, in which the standings saw only one person. */
static void
count_duel (SkFixtureRunner *self, int winner)
{
  SkFinishedMatch duel = { .setup = self->setup,
                           .ranking.n_seats = 2,
                           .is_of_cup = TRUE,
                           .is_duel = TRUE,
                           .time = g_get_real_time () / G_TIME_SPAN_SECOND };

  duel.setup.n_seats = 2;
  sk_rank_by_winner (duel.ranking.places, 2, winner != SK_NOBODY ? winner : SK_NO_SEAT);
  for (int side = 0; side < 2; side++)
    {
      const SkEntrant *entrant = get_entrant (self, side);

      duel.ids[side] = sk_entrant_get_level (entrant) == SK_LEVEL_HUMAN ? entrant->player : 0;
      duel.names[side] = entrant->name;
    }
  sk_scorekeeper_count (self->context->lobby->scorekeeper, &duel);
}

static void
settle_pair (SkFixtureRunner *self)
{
  const SkMatch *match = self->parts[0].match;
  int winner = find_winner (self);
  SkFixtureState state = winner != SK_NOBODY ? SK_FIXTURE_WON : SK_FIXTURE_DRAWN;

  if (!is_duel (self) && match != NULL && match->reason != NULL)
    state = SK_FIXTURE_FORFEIT;
  if (is_duel (self))
    count_duel (self, winner);
  sk_alarm_cancel (&self->poll);
  sk_cup_settle (self->context->cup, self->fixture, state, winner);
}

static void
schedule_changeover (SkFixtureRunner *self)
{
  sk_alarm_set (&self->changeover,
                MIN (CHANGEOVER_TIME, self->context->lobby->options.limits.duel_time));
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
  if (is_heat (self))
    settle_heat (self);
  else if (self->parts[1].is_pending)
    schedule_changeover (self);
  else if (!is_running (&self->parts[0]) && !is_running (&self->parts[1]))
    settle_pair (self);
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
  /* The lobby times nobody who plays the computer, but here the whole round waits for them. */
  if (match->turn_time > 0 && match->participants->len == 1)
    sk_turn_clock_attach (match, self->context->lobby->alarms);
  g_signal_connect_swapped (match, "ended", G_CALLBACK (on_part_ended), self);
  g_signal_connect_swapped (match, "state-sent", G_CALLBACK (on_state_sent), self);
}

static SkMatchPlan
plan_part (const SkFixtureRunner *self, const int *sides, int n_sides)
{
  SkMatchPlan plan = sk_lobby_plan_match (self->context->lobby, &self->setup);

  plan.setup.seed = self->setup.seed;
  plan.cup = self->context->cup->id;
  plan.setup.forbids_help = TRUE;
  if (!self->context->is_strict || is_duel (self))
    plan.turn_time = 0;
  else if (plan.turn_time == 0)
    plan.turn_time = TURN_TIME;
  for (int seat = 0; seat < n_sides; seat++)
    {
      plan.setup.levels[seat] = sk_entrant_get_level (get_entrant (self, sides[seat]));
      plan.players[seat] = find_player (self, sides[seat]);
    }
  return plan;
}

static gboolean
has_person (const SkFixtureRunner *self, const int *sides, int n_sides)
{
  for (int i = 0; i < n_sides; i++)
    if (find_player (self, sides[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* @sides says who takes the first @n_sides seats. */
static gboolean
start_part (SkFixtureRunner *self, Part *part, const int *sides, int n_sides)
{
  SkMatchPlan plan = plan_part (self, sides, n_sides);
  SkMatch *match;

  if (!has_person (self, sides, n_sides))
    {
      gboolean is_awaited = is_duel (self) && has_person (self, in_order, 2);

      part->simulation = sk_simulator_run (self->context->simulator, &plan.setup, self->most_ticks,
                                           is_awaited, on_part_ended, self);
      return TRUE;
    }
  match = sk_lobby_start_match (self->context->lobby, &plan, NULL);
  if (match == NULL)
    return FALSE;
  sk_match_runner_limit_time (match->runner, self->most_ticks);
  take_match (self, part, match);
  for (int seat = 0; seat < n_sides; seat++)
    {
      g_free (match->seats[seat].name);
      match->seats[seat].name = g_strdup (get_entrant (self, sides[seat])->name);
      self->fixture->matches[sides[seat]] = match->id;
    }
  return TRUE;
}

static gboolean
start_duellist (SkFixtureRunner *self, int side)
{
  self->fixture->scores[side] = 0;
  return start_part (self, &self->parts[side], &in_order[side], 1);
}

/* Someone who has gone meanwhile has scored nothing. */
static void
change_over (gpointer user_data)
{
  SkFixtureRunner *self = user_data;
  const SkEntrant *entrant = get_entrant (self, 1);
  const SkPlayer *player = find_player (self, 1);
  gboolean can_play = player != NULL ? !entrant->has_left && !sk_match_is_played_by (player)
                                     : sk_entrant_get_level (entrant) != SK_LEVEL_HUMAN;

  self->parts[1].is_pending = FALSE;
  self->fixture->scores[1] = 0;
  if (!can_play || !start_duellist (self, 1))
    settle_pair (self);
  self->context->changed (self->context->user_data, FALSE);
}

static gboolean
start (SkFixtureRunner *self)
{
  int window = get_entrant (self, 0)->window;

  if (is_heat (self))
    return start_part (self, &self->parts[0], in_order, self->fixture->n_sides);
  if (!is_duel (self))
    return start_part (self, &self->parts[0], (int[]){ flip (self, 0), flip (self, 1) }, 2);
  self->parts[1].is_pending = window != 0 && window == get_entrant (self, 1)->window;
  return start_duellist (self, 0) && (self->parts[1].is_pending || start_duellist (self, 1));
}

static SkFixtureRunner *
create (const SkFixtureContext *context, SkFixture *fixture)
{
  SkFixtureRunner *self = g_new (SkFixtureRunner, 1);
  int duel_time = context->lobby->options.limits.duel_time;

  *self = (SkFixtureRunner){ .context = context,
                             .fixture = fixture,
                             .setup = context->cup->games[fixture->game],
                             .most_ticks = MOST_TICKS };
  self->poll = sk_alarm_new (context->lobby->alarms, poll_scores, self);
  self->changeover = sk_alarm_new (context->lobby->alarms, change_over, self);
  self->setup.n_seats = is_duel (self) ? 1 : 2;
  if (is_heat (self))
    self->setup = sk_cup_set_up_heat (context->cup, fixture);
  self->setup.seed = sk_random_fresh_seed ();
  if (is_duel (self))
    {
      self->most_ticks = MAX (duel_time * SK_TICKS_PER_SECOND / 1000, 1);
      sk_alarm_set (&self->poll, SCORE_INTERVAL);
    }
  return self;
}

SkFixtureRunner *
sk_fixture_runner_new (const SkFixtureContext *context, SkFixture *fixture)
{
  SkFixtureRunner *self = create (context, fixture);

  fixture->state = SK_FIXTURE_PLAYING;
  if (start (self))
    return self;
  if (is_heat (self))
    sk_cup_settle_heat (context->cup, fixture, NULL);
  else
    sk_cup_settle (context->cup, fixture, SK_FIXTURE_DRAWN, SK_NOBODY);
  sk_fixture_runner_free (self);
  return NULL;
}

/* Takes the match of the part of @side, if that was running and has been restored. */
static gboolean
adopt_match (SkFixtureRunner *self, int side)
{
  SkMatch *match = sk_lobby_find_match (self->context->lobby, self->fixture->matches[side]);

  if (match == NULL || match->cup != self->context->cup->id || match->setup.mode != self->setup.mode
      || match->setup.n_seats != self->setup.n_seats
      || (side == 1 && match == self->parts[0].match))
    return FALSE;
  self->setup.seed = match->setup.seed;
  take_match (self, &self->parts[side], match);
  return TRUE;
}

/* A person's finished part keeps its score, and a computer plays its part again. */
static gboolean
resume_duel (SkFixtureRunner *self)
{
  const SkFixture *fixture = self->fixture;

  for (int side = 0; side < 2; side++)
    if (fixture->matches[side] != 0 && !adopt_match (self, side))
      return FALSE;
  self->parts[1].is_pending = fixture->scores[1] == SK_NOBODY && fixture->matches[1] == 0;
  for (int side = 0; side < 2; side++)
    if (!is_running (&self->parts[side])
        && sk_entrant_get_level (get_entrant (self, side)) != SK_LEVEL_HUMAN)
      start_duellist (self, side);
  if (self->parts[1].is_pending && !is_running (&self->parts[0]))
    schedule_changeover (self);
  return is_running (&self->parts[0]) || is_running (&self->parts[1]);
}

SkFixtureRunner *
sk_fixture_runner_resume (const SkFixtureContext *context, SkFixture *fixture)
{
  SkFixtureRunner *self = create (context, fixture);

  if (is_duel (self) ? resume_duel (self) : adopt_match (self, 0))
    return self;
  sk_fixture_runner_free (self);
  sk_fixture_reset (fixture, SK_FIXTURE_WAITING);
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
  sk_alarm_cancel (&self->changeover);
  g_free (self);
}
