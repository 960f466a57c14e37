/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

static gboolean
has_waiting_heat (const SkCup *self)
{
  const SkRound *round = &self->rounds[self->round];

  for (int i = 0; self->format == SK_CUP_ALL_PLAY && i < round->n_fixtures; i++)
    if (round->fixtures[i].state == SK_FIXTURE_WAITING && round->fixtures[i].n_sides < SK_MAX_SEATS)
      return TRUE;
  return FALSE;
}

/* A league whose length was left open grows for a newcomer. */
static int
count_most_rounds (const SkCup *self)
{
  gboolean grows = self->format == SK_CUP_LEAGUE && self->n_planned_rounds == 0;

  return grows ? SK_CUP_MOST_ROUNDS : self->n_rounds;
}

gboolean
sk_cup_admits_entrants (const SkCup *self)
{
  if (self->stage != SK_CUP_PLAYING)
    return self->stage == SK_CUP_GATHERING;
  return self->format != SK_CUP_KNOCK_OUT
         && (self->round + 1 < count_most_rounds (self) || has_waiting_heat (self));
}

static SkEntrant *
add_entrant (SkCup *self)
{
  g_assert (sk_cup_admits_entrants (self) && self->n_entrants < SK_CUP_MOST_ENTRANTS);

  self->entrants[self->n_entrants] = (SkEntrant){ .place = 1 };
  return &self->entrants[self->n_entrants++];
}

static void
fit_in_newcomer (SkCup *self)
{
  int index = self->n_entrants - 1;
  int wanted = MAX (sk_cup_plan_rounds (self), self->round + 2);

  if (self->stage != SK_CUP_PLAYING)
    return;
  self->n_rounds = CLAMP (wanted, self->n_rounds, count_most_rounds (self));
  sk_cup_bring_back (self, index, SK_LEVEL_HUMAN);
  self->entrants[index].first_round =
      self->round + (sk_cup_find_fixture (self, self->round, index) == NULL);
}

void
sk_cup_add_person (SkCup *self, const char *name, int player)
{
  SkEntrant *entrant = add_entrant (self);

  g_strlcpy (entrant->name, name, sizeof entrant->name);
  entrant->player = player;
  fit_in_newcomer (self);
}

void
sk_cup_add_computer (SkCup *self, SkLevel level)
{
  static const char *const names[] = { "Rivet",  "Sprocket", "Dynamo", "Gizmo", "Piston", "Widget",
                                       "Volt",   "Bolt",     "Cog",    "Fuse",  "Pixel",  "Servo",
                                       "Magnet", "Turbo",    "Diode",  "Quartz" };
  int number = sk_cup_count_computers (self);
  int generation = number / (int) G_N_ELEMENTS (names);
  const char *name = names[number % G_N_ELEMENTS (names)];
  SkEntrant *entrant = add_entrant (self);

  if (generation == 0)
    g_strlcpy (entrant->name, name, sizeof entrant->name);
  else
    g_snprintf (entrant->name, sizeof entrant->name, "%s %d", name, generation + 1);
  entrant->level = level;
  fit_in_newcomer (self);
}

int
sk_cup_find_player (const SkCup *self, int player)
{
  for (int i = 0; player != 0 && i < self->n_entrants; i++)
    if (self->entrants[i].player == player)
      return i;
  return SK_NOBODY;
}

int
sk_cup_count_computers (const SkCup *self)
{
  int count = 0;

  for (int i = 0; i < self->n_entrants; i++)
    count += self->entrants[i].level != SK_LEVEL_HUMAN;
  return count;
}

SkLevel
sk_entrant_get_level (const SkEntrant *self)
{
  return self->level != SK_LEVEL_HUMAN ? self->level : self->stand_in;
}

gboolean
sk_entrant_is_available (const SkEntrant *self)
{
  return !self->has_left && !self->sits_out && (!self->is_away || self->stand_in != SK_LEVEL_HUMAN);
}

/* Or the computers would play all that is left in a moment, and a lone person win it by byes. */
gboolean
sk_cup_lacks_players (const SkCup *self)
{
  int n_available = 0;
  gboolean has_person = FALSE;
  gboolean has_absentee = FALSE;

  for (const SkEntrant *entrant = self->entrants; entrant < self->entrants + self->n_entrants;
       entrant++)
    if (sk_entrant_is_available (entrant))
      {
        n_available++;
        has_person |= sk_entrant_get_level (entrant) == SK_LEVEL_HUMAN;
      }
    else
      has_absentee |= !entrant->has_left;
  return self->format != SK_CUP_KNOCK_OUT && has_absentee && (n_available < 2 || !has_person);
}

void
sk_cup_withdraw (SkCup *self, int entrant)
{
  if (self->stage == SK_CUP_GATHERING)
    {
      self->n_entrants--;
      memmove (&self->entrants[entrant], &self->entrants[entrant + 1],
               (self->n_entrants - entrant) * sizeof (SkEntrant));
    }
  else if (self->stage == SK_CUP_PLAYING)
    {
      self->entrants[entrant].has_left = TRUE;
      self->entrants[entrant].stand_in = SK_LEVEL_HUMAN;
      if (self->format == SK_CUP_ALL_PLAY)
        sk_cup_leave_heat (self, entrant);
      sk_cup_settle_walkovers (self);
    }
}

void
sk_cup_sit_out (SkCup *self, int entrant)
{
  SkFixture *fixture = (SkFixture *) sk_cup_find_fixture (self, self->round, entrant);

  self->entrants[entrant].sits_out = TRUE;
  self->entrants[entrant].stand_in = SK_LEVEL_HUMAN;
  if (self->format == SK_CUP_ALL_PLAY)
    sk_cup_leave_heat (self, entrant);
  else if (fixture != NULL && fixture->state == SK_FIXTURE_WAITING)
    {
      fixture->sides[0] = sk_fixture_get_rival (fixture, entrant);
      fixture->sides[1] = SK_NOBODY;
    }
  sk_cup_settle_walkovers (self);
}

void
sk_cup_bring_back (SkCup *self, int entrant, SkLevel stand_in)
{
  SkEntrant *entry = &self->entrants[entrant];

  entry->has_left = entry->sits_out = FALSE;
  entry->n_missed = 0;
  entry->stand_in = stand_in;
  if (stand_in != SK_LEVEL_HUMAN)
    entry->is_ready = FALSE;
  if (self->format == SK_CUP_ALL_PLAY && self->stage == SK_CUP_PLAYING
      && sk_entrant_is_available (entry))
    sk_cup_enter_heat (self, entrant);
  sk_cup_rank (self);
}

static gboolean
has_begun (const SkRound *round)
{
  for (const SkFixture *fixture = round->fixtures; fixture < round->fixtures + round->n_fixtures;
       fixture++)
    if (fixture->n_replays > 0
        || (fixture->state != SK_FIXTURE_WAITING && fixture->state != SK_FIXTURE_BYE
            && fixture->state != SK_FIXTURE_FORFEIT))
      return TRUE;
  return FALSE;
}

static gboolean
can_replay (const SkCup *self, int round, int entrant)
{
  const SkFixture *fixture = sk_cup_find_fixture (self, round, entrant);

  return fixture != NULL && fixture->state == SK_FIXTURE_FORFEIT
         && sk_fixture_get_winner (fixture) != entrant
         && !self->entrants[sk_fixture_get_rival (fixture, entrant)].has_left;
}

/* The round in which @entrant forfeited, if that can be undone; or -1. The last forfeit of a round
 * has the next one drawn at once, and a knock-out has no other way back. */
static int
find_forfeit (const SkCup *self, int entrant)
{
  if (can_replay (self, self->round, entrant))
    return self->round;
  if (self->format == SK_CUP_KNOCK_OUT && can_replay (self, self->round - 1, entrant)
      && !has_begun (&self->rounds[self->round]))
    return self->round - 1;
  return -1;
}

gboolean
sk_cup_can_readmit (const SkCup *self, int entrant)
{
  const SkEntrant *entry = &self->entrants[entrant];

  return self->stage == SK_CUP_PLAYING
         && (find_forfeit (self, entrant) >= 0
             || (self->format != SK_CUP_KNOCK_OUT && (entry->has_left || entry->sits_out)));
}

void
sk_cup_readmit (SkCup *self, int entrant)
{
  int round = find_forfeit (self, entrant);

  if (round >= 0)
    {
      sk_fixture_reset ((SkFixture *) sk_cup_find_fixture (self, round, entrant),
                        SK_FIXTURE_WAITING);
      for (; self->round > round; self->round--)
        memset (&self->rounds[self->round], 0, sizeof (SkRound));
    }
  sk_cup_bring_back (self, entrant, SK_LEVEL_HUMAN);
  sk_cup_settle_walkovers (self);
}
