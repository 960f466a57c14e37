/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#define POINTS_FOR_WIN 3
#define POINTS_FOR_DRAW 1

/* What places are decided by, the weightiest first. More is better. */
typedef struct
{
  int measures[4];
} Merit;

static int
get_points (const SkFixture *fixture, int entrant)
{
  if (fixture->state == SK_FIXTURE_DRAWN)
    return POINTS_FOR_DRAW;
  return sk_fixture_get_winner (fixture) == entrant ? POINTS_FOR_WIN : 0;
}

static const SkFixture *
find_result (const SkCup *self, int round, int entrant)
{
  const SkFixture *fixture = sk_cup_find_fixture (self, round, entrant);

  return fixture != NULL && sk_fixture_is_settled (fixture) ? fixture : NULL;
}

static void
tally (SkCup *self, int index)
{
  SkEntrant *entrant = &self->entrants[index];

  entrant->points = entrant->n_won = entrant->n_drawn = entrant->n_lost = 0;
  for (int round = 0; round <= self->round; round++)
    {
      const SkFixture *fixture = find_result (self, round, index);
      int points;

      if (fixture == NULL)
        continue;
      points = get_points (fixture, index);
      entrant->points += points;
      entrant->n_won += points == POINTS_FOR_WIN;
      entrant->n_drawn += points == POINTS_FOR_DRAW;
      entrant->n_lost += points == 0;
    }
}

static Merit
judge_in_league (const SkCup *self, int index)
{
  const SkEntrant *entrant = &self->entrants[index];
  int points_among_equals = 0;
  int rivals_points = 0;

  for (int round = 0; round <= self->round; round++)
    {
      const SkFixture *fixture = find_result (self, round, index);
      const SkEntrant *rival;

      if (fixture == NULL || sk_fixture_get_rival (fixture, index) == SK_NOBODY)
        continue;
      rival = &self->entrants[sk_fixture_get_rival (fixture, index)];
      rivals_points += rival->points;
      if (rival->points == entrant->points && rival->has_left == entrant->has_left)
        points_among_equals += get_points (fixture, index);
    }
  return (Merit){ { !entrant->has_left, entrant->points, points_among_equals, rivals_points } };
}

static Merit
judge_in_knock_out (const SkCup *self, int index)
{
  const SkEntrant *entrant = &self->entrants[index];

  return (Merit){ { entrant->n_lost == 0, entrant->n_lost == 0 ? 0 : entrant->n_won } };
}

static gboolean
beats (const Merit *one, const Merit *other)
{
  for (gsize i = 0; i < G_N_ELEMENTS (one->measures); i++)
    if (one->measures[i] != other->measures[i])
      return one->measures[i] > other->measures[i];
  return FALSE;
}

void
sk_cup_rank (SkCup *self)
{
  Merit merits[SK_CUP_MOST_ENTRANTS] = { 0 };

  for (int i = 0; i < self->n_entrants; i++)
    tally (self, i);
  for (int i = 0; i < self->n_entrants; i++)
    merits[i] =
        self->format == SK_CUP_LEAGUE ? judge_in_league (self, i) : judge_in_knock_out (self, i);
  for (int i = 0; i < self->n_entrants; i++)
    {
      self->entrants[i].place = 1;
      for (int other = 0; other < self->n_entrants; other++)
        self->entrants[i].place += beats (&merits[other], &merits[i]);
    }
}

void
sk_cup_sort (const SkCup *self, int order[SK_CUP_MOST_ENTRANTS])
{
  for (int entrant = 0; entrant < self->n_entrants; entrant++)
    {
      int place = self->entrants[entrant].place;
      int position = entrant;

      for (; position > 0 && self->entrants[order[position - 1]].place > place; position--)
        order[position] = order[position - 1];
      order[position] = entrant;
    }
}
