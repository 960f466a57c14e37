/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include <glib/gi18n.h>

#define MOST_REPLAYS 2
#define MOST_MISSED 2

const SkChoice sk_cup_formats[SK_N_CUP_FORMATS] = {
  [SK_CUP_LEAGUE] = { "league", N_ ("League") },
  [SK_CUP_KNOCK_OUT] = { "knock-out", N_ ("Knock-Out") },
};

static SkEntrant *
add_entrant (SkCup *self)
{
  g_assert (self->stage == SK_CUP_GATHERING && self->n_entrants < SK_CUP_MOST_ENTRANTS);

  self->entrants[self->n_entrants] = (SkEntrant){ .place = 1 };
  return &self->entrants[self->n_entrants++];
}

void
sk_cup_add_person (SkCup *self, const char *name, int player)
{
  SkEntrant *entrant = add_entrant (self);

  g_strlcpy (entrant->name, name, sizeof entrant->name);
  entrant->player = player;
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

gboolean
sk_fixture_is_settled (const SkFixture *self)
{
  return self->state >= SK_FIXTURE_WON;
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

const SkFixture *
sk_cup_find_fixture (const SkCup *self, int round, int entrant)
{
  if (round < 0 || round > self->round || entrant == SK_NOBODY)
    return NULL;
  for (int i = 0; i < self->rounds[round].n_fixtures; i++)
    {
      const SkFixture *fixture = &self->rounds[round].fixtures[i];

      if (fixture->sides[0] == entrant || fixture->sides[1] == entrant)
        return fixture;
    }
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

/* Settles whatever waits for somebody who will never come. */
static void
settle_walkovers (SkCup *self)
{
  SkRound *round = &self->rounds[self->round];

  for (int i = 0; i < round->n_fixtures; i++)
    {
      SkFixture *fixture = &round->fixtures[i];
      const int *sides = fixture->sides;

      if (fixture->state != SK_FIXTURE_WAITING
          || (is_in (self, sides[0]) && is_in (self, sides[1])))
        continue;
      fixture->state =
          sides[0] == SK_NOBODY || sides[1] == SK_NOBODY ? SK_FIXTURE_BYE : SK_FIXTURE_FORFEIT;
      fixture->winner = pick_side (is_in (self, sides[0]), is_in (self, sides[1]));
    }
  for (int i = 0; i < round->n_fixtures; i++)
    for (int side = 0; side < 2 && sk_fixture_is_settled (&round->fixtures[i]); side++)
      if (round->fixtures[i].sides[side] != SK_NOBODY)
        self->entrants[round->fixtures[i].sides[side]].is_ready = FALSE;
  sk_cup_rank (self);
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
      settle_walkovers (self);
    }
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
  self->n_rounds = sk_cup_count_rounds (self->format, self->n_entrants, self->n_games);
  sk_cup_draw_round (self);
  settle_walkovers (self);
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
  fixture->state = SK_FIXTURE_WAITING;
  fixture->n_replays++;
  fixture->game = (fixture->game + 1) % self->n_games;
  fixture->scores[0] = fixture->scores[1] = SK_NOBODY;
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
  settle_walkovers (self);
}

void
sk_cup_call_time (SkCup *self, SkFixture *fixture, const gboolean has_come[2])
{
  sk_cup_settle (self, fixture, SK_FIXTURE_FORFEIT, pick_side (has_come[0], has_come[1]));
  for (int side = 0; side < 2; side++)
    {
      SkEntrant *entrant = &self->entrants[fixture->sides[side]];

      entrant->n_missed = has_come[side] ? 0 : entrant->n_missed + 1;
      if (entrant->n_missed == MOST_MISSED)
        sk_cup_withdraw (self, fixture->sides[side]);
    }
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
    self->stage = SK_CUP_OVER;
  else
    {
      self->round++;
      sk_cup_draw_round (self);
      settle_walkovers (self);
    }
  return TRUE;
}
