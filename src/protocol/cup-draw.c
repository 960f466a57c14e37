/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

/* With more than this, meeting everyone would outlast the evening. */
#define MOST_IN_ROUND_ROBIN 8

/* A search that takes longer than this has been made hopeless by people leaving. */
#define MOST_STEPS 20000

/* The search for a Swiss round. @order has an even length, with SK_NOBODY last for the bye. */
typedef struct
{
  int order[SK_CUP_MOST_ENTRANTS];
  int length;
  /* For each position, a bit for each position that it has met too often. */
  guint64 met[SK_CUP_MOST_ENTRANTS];
  /* Positions, two by two. */
  int pairs[SK_CUP_MOST_ENTRANTS];
} Search;

static guint64
bit (int position)
{
  return G_GUINT64_CONSTANT (1) << position;
}

static int
round_up_to_even (int number)
{
  return number + number % 2;
}

gboolean
sk_cup_is_round_robin (int n_entrants)
{
  return n_entrants <= MOST_IN_ROUND_ROBIN;
}

int
sk_cup_count_rounds (SkCupFormat format, int n_entrants, int n_games)
{
  int n_halvings = (int) g_bit_storage (n_entrants - 1);
  int cycle = round_up_to_even (n_entrants) - 1;

  if (format == SK_CUP_KNOCK_OUT)
    return n_halvings;
  if (format == SK_CUP_ALL_PLAY)
    return n_games;
  if (!sk_cup_is_round_robin (n_entrants))
    return MAX (n_halvings, n_games);
  return MIN ((n_games + cycle - 1) / cycle * cycle, SK_CUP_MOST_ROUNDS);
}

int
sk_cup_plan_rounds (const SkCup *self)
{
  if (self->n_planned_rounds > 0 && self->format != SK_CUP_KNOCK_OUT)
    return self->n_planned_rounds;
  return sk_cup_count_rounds (self->format, MAX (self->n_entrants, 2), self->n_games);
}

static void
add_fixture (SkCup *self, int first, int second)
{
  SkRound *round = &self->rounds[self->round];
  SkFixture *fixture = &round->fixtures[round->n_fixtures++];

  *fixture = sk_fixture_new (self->round % self->n_games);
  fixture->sides[fixture->n_sides++] = first;
  fixture->sides[fixture->n_sides++] = second;
}

static int
count_first_seats (const SkCup *self, int entrant)
{
  int count = 0;

  for (int round = 0; round < self->round; round++)
    {
      const SkFixture *fixture = sk_cup_find_fixture (self, round, entrant);

      count += fixture != NULL && fixture->sides[0] == entrant && fixture->state != SK_FIXTURE_BYE;
    }
  return count;
}

/* The first seat may be an advantage, so it goes to whoever has had it less. */
static void
add_league_fixture (SkCup *self, int one, int other)
{
  gboolean swaps =
      one == SK_NOBODY
      || (other != SK_NOBODY && count_first_seats (self, other) < count_first_seats (self, one));

  add_fixture (self, swaps ? other : one, swaps ? one : other);
}

static int
entrant_or_nobody (const SkCup *self, int index)
{
  return index < self->n_entrants ? index : SK_NOBODY;
}

/* The circle method: one stays put, and the rest move on by one each round. */
static void
draw_round_robin (SkCup *self)
{
  int cycle = round_up_to_even (self->n_entrants) - 1;
  int turn = self->round % cycle;

  for (int i = 1; i <= cycle / 2; i++)
    add_league_fixture (self, (turn + i) % cycle, (turn + cycle - i) % cycle);
  add_league_fixture (self, turn, entrant_or_nobody (self, cycle));
}

static void
note_meetings (const SkCup *self, Search *search, int most_meetings)
{
  memset (search->met, 0, sizeof search->met);
  for (int one = 0; one < search->length && search->order[one] != SK_NOBODY; one++)
    {
      /* By the rival's index and 1, so that byes come first. */
      int n_meetings[SK_CUP_MOST_ENTRANTS + 1] = { 0 };

      for (int round = 0; round < self->round; round++)
        {
          const SkFixture *fixture = sk_cup_find_fixture (self, round, search->order[one]);

          /* Whoever has missed a round has come to play, and not for a bye. */
          n_meetings[fixture != NULL ? sk_fixture_get_rival (fixture, search->order[one]) + 1
                                     : 0]++;
        }
      for (int other = 0; other < search->length; other++)
        if (n_meetings[search->order[other] + 1] > most_meetings)
          {
            search->met[one] |= bit (other);
            search->met[other] |= bit (one);
          }
    }
}

static int
find_free (const Search *search, guint64 excluded, int from)
{
  while (from < search->length && (excluded & bit (from)) != 0)
    from++;
  return from;
}

/* Pairs each from the top with the next whom they have not met, and backs out of dead ends. */
static gboolean
pair_strangers (Search *search)
{
  guint64 taken = 0;
  int depth = 0;
  int from = 0;

  for (int step = 0; step < MOST_STEPS && depth < search->length; step++)
    {
      int one = find_free (search, taken, 0);
      int other = find_free (search, taken | search->met[one], MAX (from, one + 1));

      if (other < search->length)
        {
          search->pairs[depth++] = one;
          search->pairs[depth++] = other;
          taken |= bit (one) | bit (other);
          from = 0;
          continue;
        }
      if (depth == 0)
        break;
      depth -= 2;
      taken &= ~(bit (search->pairs[depth]) | bit (search->pairs[depth + 1]));
      from = search->pairs[depth + 1] + 1;
    }
  return depth == search->length;
}

/* Nobody meets again while there is another way. Once any number of meetings will do, there is. */
static void
draw_swiss (SkCup *self)
{
  Search search = { 0 };
  int most_meetings = 0;

  sk_cup_sort (self, search.order);
  for (int i = 0; i < self->n_entrants; i++)
    if (sk_entrant_is_available (&self->entrants[search.order[i]]))
      search.order[search.length++] = search.order[i];
  if (search.length % 2 != 0)
    search.order[search.length++] = SK_NOBODY;

  do
    note_meetings (self, &search, most_meetings++);
  while (!pair_strangers (&search));
  for (int i = 0; i < search.length; i += 2)
    add_league_fixture (self, search.order[search.pairs[i]], search.order[search.pairs[i + 1]]);
}

/* The circle only works for a field in which nobody has missed a round, or is about to. */
static gboolean
is_field_unchanged (const SkCup *self)
{
  for (int i = 0; i < self->n_entrants; i++)
    {
      if (!self->entrants[i].has_left && !sk_entrant_is_available (&self->entrants[i]))
        return FALSE;
      for (int round = 0; round < self->round; round++)
        if (sk_cup_find_fixture (self, round, i) == NULL)
          return FALSE;
    }
  return TRUE;
}

static int
reverse_bits (int number, int n_bits)
{
  int reversed = 0;

  for (int i = 0; i < n_bits; i++)
    reversed = reversed << 1 | (number >> i & 1);
  return reversed;
}

/* Counting with the bits reversed spreads the byes evenly over the bracket. */
static void
draw_bracket (SkCup *self)
{
  int n_fixtures = 1 << (self->n_rounds - 1);

  for (int i = 0; i < n_fixtures; i++)
    {
      int first = reverse_bits (i, self->n_rounds - 1);

      add_fixture (self, first, entrant_or_nobody (self, n_fixtures + first));
    }
}

static void
draw_winners (SkCup *self)
{
  const SkRound *last = &self->rounds[self->round - 1];

  for (int i = 0; i < last->n_fixtures; i += 2)
    add_fixture (self, sk_fixture_get_winner (&last->fixtures[i]),
                 sk_fixture_get_winner (&last->fixtures[i + 1]));
}

void
sk_cup_draw_round (SkCup *self)
{
  if (self->format == SK_CUP_ALL_PLAY)
    sk_cup_draw_heats (self);
  else if (self->format == SK_CUP_KNOCK_OUT && self->round == 0)
    draw_bracket (self);
  else if (self->format == SK_CUP_KNOCK_OUT)
    draw_winners (self);
  else if (sk_cup_is_round_robin (self->n_entrants) && is_field_unchanged (self))
    draw_round_robin (self);
  else
    draw_swiss (self);
}
