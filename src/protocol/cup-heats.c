/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include "core/ranking.h"

const int sk_heat_points[SK_MAX_SEATS] = { 10, 8, 6, 5, 4, 3, 2, 1 };

/* The waiting heat with the fewest sides, if that has room; or NULL. */
static SkFixture *
find_emptiest_heat (SkRound *round)
{
  SkFixture *emptiest = NULL;

  for (SkFixture *heat = round->fixtures; heat < round->fixtures + round->n_fixtures; heat++)
    if (heat->state == SK_FIXTURE_WAITING
        && heat->n_sides < (emptiest != NULL ? emptiest->n_sides : SK_MAX_SEATS))
      emptiest = heat;
  return emptiest;
}

static gboolean
needs_heat (const SkCup *self, int entrant)
{
  return sk_entrant_is_available (&self->entrants[entrant])
         && sk_cup_find_fixture (self, self->round, entrant) == NULL;
}

/* Dealt down the table, so that the heats are as strong as each other. A window shows one match at
 * a time, so those who share one stay together. */
void
sk_cup_draw_heats (SkCup *self)
{
  SkRound *round = &self->rounds[self->round];
  int order[SK_CUP_MOST_ENTRANTS];
  int count = 0;
  int size;

  memset (round, 0, sizeof *round);
  for (int i = 0; i < self->n_entrants; i++)
    count += sk_entrant_is_available (&self->entrants[i]);
  round->n_fixtures = MAX ((count + SK_MAX_SEATS - 1) / SK_MAX_SEATS, 1);
  size = (count + round->n_fixtures - 1) / round->n_fixtures;
  for (int i = 0; i < round->n_fixtures; i++)
    round->fixtures[i] = sk_fixture_new (self->round % self->n_games);

  sk_cup_sort (self, order);
  for (int first = 0; first < self->n_entrants; first++)
    {
      SkFixture *heat = needs_heat (self, order[first]) ? find_emptiest_heat (round) : NULL;
      int window = self->entrants[order[first]].window;

      for (int i = first; heat != NULL && i < self->n_entrants && heat->n_sides < size; i++)
        if ((i == first || (window != 0 && self->entrants[order[i]].window == window))
            && needs_heat (self, order[i]))
          heat->sides[heat->n_sides++] = order[i];
    }
}

static gboolean
is_all_waiting (const SkRound *round)
{
  for (int i = 0; i < round->n_fixtures; i++)
    if (round->fixtures[i].state != SK_FIXTURE_WAITING)
      return FALSE;
  return TRUE;
}

void
sk_cup_enter_heat (SkCup *self, int entrant)
{
  SkRound *round = &self->rounds[self->round];
  SkFixture *heat = find_emptiest_heat (round);

  if (!needs_heat (self, entrant))
    return;
  if (heat != NULL)
    heat->sides[heat->n_sides++] = entrant;
  else if (is_all_waiting (round))
    sk_cup_draw_heats (self);
}

void
sk_cup_leave_heat (SkCup *self, int entrant)
{
  SkFixture *heat = (SkFixture *) sk_cup_find_fixture (self, self->round, entrant);

  if (heat == NULL || heat->state != SK_FIXTURE_WAITING)
    return;
  for (int side = sk_fixture_find_side (heat, entrant); side < heat->n_sides - 1; side++)
    heat->sides[side] = heat->sides[side + 1];
  heat->sides[--heat->n_sides] = 0;
  sk_cup_settle_walkovers (self);
}

SkSetup
sk_cup_set_up_heat (const SkCup *self, const SkFixture *heat)
{
  SkSetup setup = self->games[heat->game];
  gboolean has_teams = sk_setup_has_teams (&setup);

  setup.n_seats = MAX (heat->n_sides, setup.mode->min_seats);
  if (has_teams)
    setup.n_seats += setup.n_seats % 2;
  for (int seat = 0; seat < setup.n_seats; seat++)
    {
      setup.levels[seat] = seat < heat->n_sides
                               ? sk_entrant_get_level (&self->entrants[heat->sides[seat]])
                               : SK_STAND_IN_LEVEL;
      /* The sides are in the order of the table, so 0, 1, 1, 0 makes even teams. */
      if (has_teams)
        setup.teams[seat] = (seat + 1) / 2 % 2;
    }
  return setup;
}

/* Those who share a place share the points of the places that they fill, rounded up. */
static int
share_points (const SkFixture *heat, int place)
{
  int count = 0;
  int sum = 0;

  for (int side = 0; side < heat->n_sides; side++)
    if (heat->places[side] == place)
      sum += sk_heat_points[place - 1 + count++];
  return (sum + count - 1) / MAX (count, 1);
}

void
sk_cup_settle_heat (SkCup *self, SkFixture *heat, const int *ranking)
{
  int scores[SK_MAX_SEATS] = { 0 };

  heat->state = ranking != NULL ? SK_FIXTURE_RANKED : SK_FIXTURE_CALLED_OFF;
  memset (heat->matches, 0, sizeof heat->matches);
  if (ranking != NULL)
    {
      for (int side = 0; side < heat->n_sides; side++)
        scores[side] = -ranking[side];
      sk_rank_by_scores (heat->places, scores, heat->n_sides);
      for (int side = 0; side < heat->n_sides; side++)
        {
          heat->points[side] = share_points (heat, heat->places[side]);
          self->entrants[heat->sides[side]].n_missed = 0;
        }
    }
  sk_cup_settle_walkovers (self);
}
