/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include <glib/gi18n.h>

#define MOST_REPLAYS 2
#define MOST_MISSED 2

const SkChoice sk_cup_formats[SK_N_CUP_FORMATS] = {
  [SK_CUP_LEAGUE] = { "league", N_ ("League") },
  [SK_CUP_KNOCK_OUT] = { "knock-out", N_ ("Knock-Out") },
  [SK_CUP_ALL_PLAY] = { "all-play", N_ ("All-Play") },
};

SkFixture
sk_fixture_new (int game)
{
  return (SkFixture){ .game = game, .winner = SK_NOBODY, .scores = { SK_NOBODY, SK_NOBODY } };
}

void
sk_fixture_reset (SkFixture *self, SkFixtureState state)
{
  self->state = state;
  self->winner = self->scores[0] = self->scores[1] = SK_NOBODY;
  memset (self->matches, 0, sizeof self->matches);
}

gboolean
sk_fixture_is_settled (const SkFixture *self)
{
  return self->state >= SK_FIXTURE_WON;
}

int
sk_fixture_find_side (const SkFixture *self, int entrant)
{
  for (int side = 0; entrant != SK_NOBODY && side < self->n_sides; side++)
    if (self->sides[side] == entrant)
      return side;
  return SK_NOBODY;
}

int
sk_fixture_get_winner (const SkFixture *self)
{
  return self->winner != SK_NOBODY ? self->sides[self->winner] : SK_NOBODY;
}

int
sk_fixture_get_rival (const SkFixture *self, int entrant)
{
  return self->sides[self->sides[0] == entrant ? 1 : 0];
}

gboolean
sk_cup_is_running (const SkCup *self)
{
  return self->stage == SK_CUP_GATHERING || self->stage == SK_CUP_PLAYING;
}

const SkFixture *
sk_cup_find_fixture (const SkCup *self, int round, int entrant)
{
  if (round < 0 || round > self->round)
    return NULL;
  for (int i = 0; i < self->rounds[round].n_fixtures; i++)
    if (sk_fixture_find_side (&self->rounds[round].fixtures[i], entrant) != SK_NOBODY)
      return &self->rounds[round].fixtures[i];
  return NULL;
}

static int
pick_side (gboolean first, gboolean second)
{
  if (first)
    return 0;
  return second ? 1 : SK_NOBODY;
}

static gboolean
is_in (const SkCup *self, int entrant)
{
  return entrant != SK_NOBODY && !self->entrants[entrant].has_left;
}

static void
settle_walkover (const SkCup *self, SkFixture *fixture)
{
  const int *sides = fixture->sides;

  if (fixture->state != SK_FIXTURE_WAITING || (is_in (self, sides[0]) && is_in (self, sides[1])))
    return;
  fixture->state =
      sides[0] == SK_NOBODY || sides[1] == SK_NOBODY ? SK_FIXTURE_BYE : SK_FIXTURE_FORFEIT;
  fixture->winner = pick_side (is_in (self, sides[0]), is_in (self, sides[1]));
}

void
sk_cup_settle_walkovers (SkCup *self)
{
  SkRound *round = &self->rounds[self->round];

  for (int i = 0; i < round->n_fixtures; i++)
    if (self->format != SK_CUP_ALL_PLAY)
      settle_walkover (self, &round->fixtures[i]);
    else if (round->fixtures[i].n_sides == 0)
      round->fixtures[i].state = SK_FIXTURE_CALLED_OFF;
  for (int i = 0; i < self->n_entrants; i++)
    {
      const SkFixture *fixture = sk_cup_find_fixture (self, self->round, i);

      if (fixture == NULL || sk_fixture_is_settled (fixture))
        self->entrants[i].is_ready = FALSE;
    }
  sk_cup_rank (self);
}

void
sk_cup_start (SkCup *self, guint64 seed)
{
  g_assert (self->stage == SK_CUP_GATHERING && self->n_entrants >= 2 && self->n_games >= 1);

  self->random = sk_random_new (seed);
  for (int i = self->n_entrants - 1; i > 0; i--)
    {
      int other = sk_random_below (&self->random, i + 1);
      SkEntrant moved = self->entrants[i];

      self->entrants[i] = self->entrants[other];
      self->entrants[other] = moved;
    }
  self->stage = SK_CUP_PLAYING;
  self->n_rounds = sk_cup_plan_rounds (self);
  sk_cup_draw_round (self);
  sk_cup_settle_walkovers (self);
}

static void
break_draw (SkCup *self, SkFixture *fixture)
{
  if (fixture->n_replays == MOST_REPLAYS)
    {
      fixture->state = SK_FIXTURE_LOT;
      fixture->winner = sk_random_below (&self->random, 2);
      return;
    }
  sk_fixture_reset (fixture, SK_FIXTURE_WAITING);
  fixture->n_replays++;
  fixture->game = (fixture->game + 1) % self->n_games;
}

void
sk_cup_settle (SkCup *self, SkFixture *fixture, SkFixtureState state, int winner)
{
  gboolean has_leaver = !is_in (self, fixture->sides[0]) || !is_in (self, fixture->sides[1]);

  for (int side = 0; side < 2; side++)
    {
      self->entrants[fixture->sides[side]].is_ready = FALSE;
      if (fixture->state == SK_FIXTURE_PLAYING)
        self->entrants[fixture->sides[side]].n_missed = 0;
      fixture->matches[side] = 0;
    }
  /* Whoever has left the cup loses, whatever the score was by then. */
  fixture->state = has_leaver ? SK_FIXTURE_WAITING : state;
  fixture->winner = winner;
  if (fixture->state == SK_FIXTURE_DRAWN && self->format == SK_CUP_KNOCK_OUT)
    break_draw (self, fixture);
  sk_cup_settle_walkovers (self);
}

/* Whoever is not at the host has an excuse. */
static void
note_absence (SkCup *self, int index)
{
  SkEntrant *entrant = &self->entrants[index];

  if (self->format == SK_CUP_ALL_PLAY)
    sk_cup_leave_heat (self, index);
  if (entrant->is_away || ++entrant->n_missed < MOST_MISSED)
    return;
  if (self->format == SK_CUP_ALL_PLAY)
    sk_cup_sit_out (self, index);
  else
    sk_cup_withdraw (self, index);
}

void
sk_cup_call_time (SkCup *self, SkFixture *fixture, const gboolean *has_come)
{
  const SkFixture called = *fixture;

  if (self->format != SK_CUP_ALL_PLAY)
    sk_cup_settle (self, fixture, SK_FIXTURE_FORFEIT, pick_side (has_come[0], has_come[1]));
  for (int side = 0; side < called.n_sides; side++)
    if (has_come[side])
      self->entrants[called.sides[side]].n_missed = 0;
    else
      note_absence (self, called.sides[side]);
}

gboolean
sk_cup_advance (SkCup *self)
{
  const SkRound *round = &self->rounds[self->round];

  if (self->stage != SK_CUP_PLAYING)
    return FALSE;
  for (int i = 0; i < round->n_fixtures; i++)
    if (!sk_fixture_is_settled (&round->fixtures[i]))
      return FALSE;

  if (self->round + 1 == self->n_rounds)
    sk_cup_finish (self);
  else if (self->is_paused || sk_cup_lacks_players (self))
    return FALSE;
  else
    {
      self->round++;
      sk_cup_draw_round (self);
      sk_cup_settle_walkovers (self);
    }
  return TRUE;
}

static gboolean
has_result (const SkRound *round)
{
  for (const SkFixture *fixture = round->fixtures; fixture < round->fixtures + round->n_fixtures;
       fixture++)
    if (sk_fixture_is_settled (fixture) && fixture->state != SK_FIXTURE_BYE
        && fixture->state != SK_FIXTURE_CALLED_OFF)
      return TRUE;
  return FALSE;
}

gboolean
sk_cup_has_result (const SkCup *self)
{
  for (int round = 0; round <= self->round; round++)
    if (has_result (&self->rounds[round]))
      return TRUE;
  return FALSE;
}

/* Returns whether there was any to call off. */
static gboolean
call_off_unsettled (SkRound *round)
{
  gboolean has_any = FALSE;

  for (SkFixture *fixture = round->fixtures; fixture < round->fixtures + round->n_fixtures;
       fixture++)
    if (!sk_fixture_is_settled (fixture))
      {
        sk_fixture_reset (fixture, SK_FIXTURE_CALLED_OFF);
        has_any = TRUE;
      }
  return has_any;
}

void
sk_cup_finish (SkCup *self)
{
  SkRound *round = &self->rounds[self->round];

  /* A bye in a round that nobody got to play would be a present. */
  if (call_off_unsettled (round) && !has_result (round) && self->round > 0)
    {
      memset (round, 0, sizeof *round);
      self->round--;
    }
  if (self->format != SK_CUP_KNOCK_OUT)
    self->n_rounds = self->round + 1;
  self->stage = SK_CUP_OVER;
  self->is_paused = FALSE;
  sk_cup_settle_walkovers (self);
}

int
sk_cup_find_leader (const SkCup *self)
{
  int leader = SK_NOBODY;

  for (int i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].place == 1)
      {
        if (leader != SK_NOBODY)
          return SK_NOBODY;
        leader = i;
      }
  return leader;
}
