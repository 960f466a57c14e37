/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#define POINTS_FOR_WIN 3
#define POINTS_FOR_DRAW 1

#define N_MEASURES 5

/* What places are decided by, the weightiest first. More is better. */
typedef struct
{
  gint64 measures[N_MEASURES];
} Merit;

/* What each of those is called, where it breaks a tie in points. */
static const SkTiebreak tiebreaks[SK_N_CUP_FORMATS][N_MEASURES] = {
  [SK_CUP_LEAGUE] = { [2] = SK_TIEBREAK_FEWER_MATCHES,
                      SK_TIEBREAK_HEAD_TO_HEAD,
                      SK_TIEBREAK_RIVALS_POINTS },
  [SK_CUP_ALL_PLAY] = { [2] = SK_TIEBREAK_FEWER_MATCHES, SK_TIEBREAK_WINS, SK_TIEBREAK_LAST_ROUND },
};

static int
get_points (const SkFixture *fixture, int entrant)
{
  if (fixture->state == SK_FIXTURE_RANKED)
    return fixture->points[sk_fixture_find_side (fixture, entrant)];
  if (fixture->state == SK_FIXTURE_DRAWN)
    return POINTS_FOR_DRAW;
  return sk_fixture_get_winner (fixture) == entrant ? POINTS_FOR_WIN : 0;
}

static const SkFixture *
find_result (const SkCup *self, int round, int entrant)
{
  const SkFixture *fixture = sk_cup_find_fixture (self, round, entrant);

  if (fixture == NULL || fixture->state == SK_FIXTURE_CALLED_OFF)
    return NULL;
  return sk_fixture_is_settled (fixture) ? fixture : NULL;
}

static gboolean
has_won (const SkFixture *fixture, int entrant)
{
  if (fixture->state == SK_FIXTURE_RANKED)
    return fixture->places[sk_fixture_find_side (fixture, entrant)] == 1;
  return sk_fixture_get_winner (fixture) == entrant;
}

static int
count_matches (const SkEntrant *entrant)
{
  return entrant->n_won + entrant->n_drawn + entrant->n_lost;
}

static void
tally (SkCup *self, int index)
{
  SkEntrant *entrant = &self->entrants[index];

  entrant->points = entrant->n_won = entrant->n_drawn = entrant->n_lost = 0;
  for (int round = 0; round <= self->round; round++)
    {
      const SkFixture *fixture = find_result (self, round, index);

      if (fixture == NULL)
        continue;
      entrant->points += get_points (fixture, index);
      if (fixture->state == SK_FIXTURE_DRAWN)
        entrant->n_drawn++;
      else if (has_won (fixture, index))
        entrant->n_won++;
      else
        entrant->n_lost++;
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
  return (Merit){ { !entrant->has_left, entrant->points, -count_matches (entrant),
                    points_among_equals, rivals_points } };
}

static Merit
judge_in_all_play (const SkCup *self, int index)
{
  const SkEntrant *entrant = &self->entrants[index];
  gint64 form = 0;

  /* A digit for each round, the latest first. */
  for (int round = self->round; round >= 0; round--)
    {
      const SkFixture *heat = find_result (self, round, index);

      form = form * (sk_heat_points[0] + 1) + (heat != NULL ? get_points (heat, index) : 0);
    }
  return (Merit){ { !entrant->has_left, entrant->points, -count_matches (entrant), entrant->n_won,
                    form } };
}

static Merit
judge_in_knock_out (const SkCup *self, int index)
{
  const SkEntrant *entrant = &self->entrants[index];
  gboolean is_in = entrant->n_lost == 0;

  /* Those who are still in are level, unless the cup is finished early. */
  return (Merit){ { is_in, is_in && self->stage != SK_CUP_OVER ? 0 : entrant->n_won } };
}

static Merit
judge (const SkCup *self, int index)
{
  if (self->format == SK_CUP_LEAGUE)
    return judge_in_league (self, index);
  return self->format == SK_CUP_ALL_PLAY ? judge_in_all_play (self, index)
                                         : judge_in_knock_out (self, index);
}

/* The measure by which @one beats @other, or -1 if it does not. */
static int
find_advantage (const Merit *one, const Merit *other)
{
  for (int i = 0; i < N_MEASURES; i++)
    if (one->measures[i] != other->measures[i])
      return one->measures[i] > other->measures[i] ? i : -1;
  return -1;
}

void
sk_cup_rank (SkCup *self)
{
  Merit merits[SK_CUP_MOST_ENTRANTS] = { 0 };

  for (int i = 0; i < self->n_entrants; i++)
    tally (self, i);
  for (int i = 0; i < self->n_entrants; i++)
    merits[i] = judge (self, i);
  for (int i = 0; i < self->n_entrants; i++)
    {
      SkEntrant *entrant = &self->entrants[i];
      /* The closest of those below is the one whom the slightest measure separates. */
      int slightest = 0;

      entrant->place = 1;
      for (int other = 0; other < self->n_entrants; other++)
        {
          int advantage = find_advantage (&merits[i], &merits[other]);

          entrant->place += find_advantage (&merits[other], &merits[i]) >= 0;
          slightest = MAX (slightest, advantage);
        }
      entrant->tiebreak =
          count_matches (entrant) > 0 ? tiebreaks[self->format][slightest] : SK_TIEBREAK_NONE;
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
