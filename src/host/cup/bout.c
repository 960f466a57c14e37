/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/bout.h"

#include "core/message.h"
#include "host/match/turn-clock.h"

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
  /* The last "duel" message, so that only news is sent. */
  char *told;
} Part;

struct SkBout
{
  const SkVenue *venue;
  SkFixture *fixture;
  SkSetup setup;
  int most_ticks;
  Part parts[2];
  SkAlarm poll;
};

static gboolean
is_duel (const SkBout *self)
{
  return self->setup.game->keeps_scores;
}

static const SkEntrant *
get_entrant (const SkBout *self, int side)
{
  return &self->venue->cup->entrants[self->fixture->sides[side]];
}

/* From a side to its seat, or back. They change places for each replay. */
static int
flip (const SkBout *self, int index)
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
read_view (SkBout *self, int side)
{
  Part *part = &self->parts[side];
  GBytes *line = part->match->views[0];
  g_autoptr (JsonObject) view = NULL;

  if (line == NULL)
    return;
  view = sk_message_parse (g_bytes_get_data (line, NULL), g_bytes_get_size (line), NULL);
  part->tick = sk_json_get_int (view, "tick", 0);
  self->fixture->scores[side] = sk_json_get_int (view, "score", 0);
}

/* A computer has played its part in advance, and its score is let out as the person plays. */
static void
read_simulation (SkBout *self, int side)
{
  const GArray *scores = self->parts[side].simulation->scores;
  const Part *other = &self->parts[1 - side];
  guint second = is_running (other) ? other->tick / SK_TICKS_PER_SECOND : G_MAXINT;

  self->fixture->scores[side] = g_array_index (scores, int, MIN (second, scores->len - 1));
}

static gboolean
has_final_score (const SkBout *self, int side)
{
  const Part *part = &self->parts[side];

  return !is_running (part) && (part->match != NULL || !is_running (&self->parts[1 - side]));
}

static void
tell_of_rival (SkBout *self, int side)
{
  Part *part = &self->parts[side];
  g_autoptr (JsonObject) message = sk_json_new_message ("duel");
  g_autofree char *text = NULL;
  int ticks_left = is_running (part) ? MAX (self->most_ticks - part->tick, 0) : 0;

  json_object_set_int_member (message, "match", part->match->id);
  json_object_set_int_member (message, "score", self->fixture->scores[side]);
  json_object_set_int_member (message, "seconds",
                              (ticks_left + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND);
  json_object_set_string_member (message, "rival", get_entrant (self, 1 - side)->name);
  json_object_set_int_member (message, "rival_score", self->fixture->scores[1 - side]);
  json_object_set_boolean_member (message, "rival_done", has_final_score (self, 1 - side));
  text = sk_json_to_string (message);
  if (g_strcmp0 (text, part->told) != 0)
    sk_match_broadcast (part->match, message);
  g_free (part->told);
  part->told = g_steal_pointer (&text);
}

static void
update_scores (SkBout *self)
{
  for (int side = 0; side < 2; side++)
    if (self->parts[side].match != NULL)
      read_view (self, side);
  for (int side = 0; side < 2; side++)
    if (self->parts[side].simulation != NULL && self->parts[side].simulation->is_done)
      read_simulation (self, side);
  for (int side = 0; side < 2; side++)
    if (self->parts[side].match != NULL && self->parts[side].match->has_started)
      tell_of_rival (self, side);
}

static void
poll_scores (gpointer user_data)
{
  SkBout *self = user_data;
  const int *scores = self->fixture->scores;
  int before[2] = { scores[0], scores[1] };

  update_scores (self);
  if (scores[0] != before[0] || scores[1] != before[1])
    self->venue->changed (self->venue->user_data, TRUE);
  sk_alarm_set (&self->poll, SCORE_INTERVAL);
}

static int
find_winner (const SkBout *self)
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
settle (SkBout *self)
{
  const SkMatch *match = self->parts[0].match;
  int winner = find_winner (self);
  SkFixtureState state = winner != SK_NOBODY ? SK_FIXTURE_WON : SK_FIXTURE_DRAWN;

  if (!is_duel (self) && match != NULL && match->reason != NULL)
    state = SK_FIXTURE_FORFEIT;
  sk_alarm_cancel (&self->poll);
  sk_cup_settle (self->venue->cup, self->fixture, state, winner);
}

static void
on_part_ended (gpointer user_data)
{
  SkBout *self = user_data;

  for (int side = 0; side < 2; side++)
    if (!is_running (&self->parts[side]))
      self->fixture->matches[side] = 0;
  if (is_duel (self))
    update_scores (self);
  if (!is_running (&self->parts[0]) && !is_running (&self->parts[1]))
    settle (self);
  self->venue->changed (self->venue->user_data, FALSE);
}

static void
on_introduced (SkBout *self)
{
  for (int side = 0; side < 2; side++)
    g_clear_pointer (&self->parts[side].told, g_free);
}

static void
take_match (SkBout *self, Part *part, SkMatch *match)
{
  part->match = g_object_ref (match);
  match->cup = self->venue->cup->id;
  match->forbids_pause = self->venue->is_strict;
  sk_runner_limit_time (match->runner, self->most_ticks);
  /* The lobby times nobody who plays the computer, but here the whole round waits for them. */
  if (match->turn_time > 0 && match->audience->len == 1)
    sk_turn_clock_attach (match, self->venue->lobby->alarms);
  g_signal_connect_swapped (match, "ended", G_CALLBACK (on_part_ended), self);
  g_signal_connect_swapped (match, "introduced", G_CALLBACK (on_introduced), self);
}

static SkMatchPlan
plan_part (const SkBout *self, const int *sides)
{
  SkLobby *lobby = self->venue->lobby;
  SkMatchPlan plan = sk_lobby_plan_match (lobby, &self->setup);

  plan.setup.seed = self->setup.seed;
  if (!self->venue->is_strict || is_duel (self))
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
start_part (SkBout *self, Part *part, const int *sides)
{
  SkMatchPlan plan = plan_part (self, sides);
  gboolean is_awaited = get_entrant (self, 0)->player != 0 || get_entrant (self, 1)->player != 0;
  SkMatch *match;

  if (plan.players[0] == NULL && plan.players[1] == NULL)
    {
      part->simulation = sk_simulator_run (self->venue->simulator, &plan.setup, self->most_ticks,
                                           is_awaited, on_part_ended, self);
      return TRUE;
    }
  match = sk_lobby_start_match (self->venue->lobby, &plan, NULL);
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
start_duel (SkBout *self)
{
  const SkLimits *limits = &self->venue->lobby->options.limits;

  self->setup.n_seats = 1;
  self->most_ticks = MAX (limits->duel_time * SK_TICKS_PER_SECOND / 1000, 1);
  self->fixture->scores[0] = self->fixture->scores[1] = 0;
  sk_alarm_set (&self->poll, SCORE_INTERVAL);
  return start_part (self, &self->parts[0], (int[SK_MAX_SEATS]){ 0 })
         && start_part (self, &self->parts[1], (int[SK_MAX_SEATS]){ 1 });
}

static gboolean
start_match (SkBout *self)
{
  self->setup.n_seats = 2;
  self->most_ticks = MOST_TICKS;
  return start_part (self, &self->parts[0], (int[SK_MAX_SEATS]){ flip (self, 0), flip (self, 1) });
}

SkBout *
sk_bout_new (const SkVenue *venue, SkFixture *fixture)
{
  SkBout *self = g_new (SkBout, 1);

  *self = (SkBout){ .venue = venue, .fixture = fixture, .setup = venue->cup->games[fixture->game] };
  self->setup.seed = sk_random_fresh_seed ();
  self->poll = sk_alarm_new (venue->lobby->alarms, poll_scores, self);
  fixture->state = SK_FIXTURE_PLAYING;
  if (is_duel (self) ? start_duel (self) : start_match (self))
    return self;
  sk_bout_free (self);
  sk_cup_settle (venue->cup, fixture, SK_FIXTURE_DRAWN, SK_NOBODY);
  return NULL;
}

void
sk_bout_free (SkBout *self)
{
  for (Part *part = self->parts; part < self->parts + 2; part++)
    {
      if (part->match != NULL)
        g_signal_handlers_disconnect_by_data (part->match, self);
      g_clear_object (&part->match);
      g_clear_pointer (&part->simulation, sk_simulation_free);
      g_free (part->told);
    }
  sk_alarm_cancel (&self->poll);
  g_free (self);
}
