/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/habits.h"

#include "games/battleship/odds.h"

#include <glib/gi18n.h>

#define N_FITTING_ROUNDS 30

/* What a part of a past ship says of where the next may be. */
typedef enum
{
  HABIT_NONE,
  HABIT_SAME_CELL,
  HABIT_NEARBY,
  HABIT_AS_FAR_FROM_EDGE,
  N_HABITS,
} Habit;

/* What is believed before any evidence. It counts as much as one fleet. */
static const double first_weights[N_HABITS] = { 0.7, 0.1, 0.1, 0.1 };

/* By habit and cell, the share of the ships that is expected there. */
typedef struct
{
  double shares[N_HABITS][SK_MAX_CELLS];
} Forecast;

gboolean
sk_habits_add (SkHabits *self, const char *marks)
{
  SkBoard board = { .fleet.side = self->side };

  if (!sk_board_read_marks (&board, marks) || sk_board_count_marks (&board, "Sx#") == 0)
    return FALSE;

  if (self->n_fleets == SK_MOST_PAST_FLEETS)
    memmove (self->fleets[0], self->fleets[1], --self->n_fleets * sizeof self->fleets[0]);
  g_strdelimit (board.marks, "x#", SK_MARK_SHIP);
  g_strdelimit (board.marks, "o", SK_MARK_WATER);
  g_strlcpy (self->fleets[self->n_fleets++], board.marks, sizeof self->fleets[0]);
  return TRUE;
}

void
sk_habits_write (const SkHabits *self, JsonObject *object)
{
  JsonArray *past = self->n_fleets > 0 ? sk_json_add_array (object, "past") : NULL;

  for (int i = 0; i < self->n_fleets; i++)
    json_array_add_string_element (past, self->fleets[i]);
}

gboolean
sk_habits_read (SkHabits *self, int side, JsonObject *object, GError **error)
{
  *self = (SkHabits){ .side = side };
  for (guint i = 0; i < sk_json_get_length (object, "past"); i++)
    if (!sk_habits_add (self, sk_json_get_string_at (object, "past", i)))
      return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT,
                        N_ ("A past fleet needs a mark for each square, and at least one ship."));
  return TRUE;
}

static int
measure_edge_distance (int side, int cell)
{
  int across = MIN (cell % side, side - 1 - cell % side);
  int down = MIN (cell / side, side - 1 - cell / side);

  return MIN (across, down);
}

static gboolean
are_alike (Habit habit, int side, int a, int b)
{
  switch (habit)
    {
    case HABIT_SAME_CELL:
      return a == b;
    case HABIT_NEARBY:
      return abs (a % side - b % side) <= 1 && abs (a / side - b / side) <= 1;
    case HABIT_AS_FAR_FROM_EDGE:
      return measure_edge_distance (side, a) == measure_edge_distance (side, b);
    default:
      return TRUE;
    }
}

/* Deals @amount to the cells that are like @origin, as the @usual chances would. */
static void
deal (double *shares, Habit habit, int side, int origin, const float *usual, double amount)
{
  double total = 0;

  for (int cell = 0; cell < side * side; cell++)
    if (are_alike (habit, side, origin, cell))
      total += usual[cell];
  for (int cell = 0; cell < side * side; cell++)
    if (are_alike (habit, side, origin, cell))
      shares[cell] += amount * usual[cell] / total;
}

static void
add_forecast (Forecast *forecast, const char *fleet, int side, const float *usual)
{
  int n_parts = 0;

  for (int cell = 0; cell < side * side; cell++)
    n_parts += fleet[cell] == SK_MARK_SHIP;
  for (int cell = 0; cell < side * side; cell++)
    for (Habit habit = 0; habit < N_HABITS && fleet[cell] == SK_MARK_SHIP; habit++)
      deal (forecast->shares[habit], habit, side, cell, usual, 1.0 / MAX (n_parts, 1));
}

/* Credits each habit with its part in foretelling the ship on @cell of a fleet, whose @own forecast
 * is left out of the @sum of all. */
static void
credit_habits (double *credits, const double *weights, const Forecast *sum, const Forecast *own,
               int cell)
{
  double parts[N_HABITS];
  double total = 0;

  for (Habit habit = 0; habit < N_HABITS; habit++)
    {
      parts[habit] = weights[habit] * (sum->shares[habit][cell] - own->shares[habit][cell]);
      total += parts[habit];
    }
  for (Habit habit = 0; habit < N_HABITS; habit++)
    credits[habit] += parts[habit] / total * own->shares[HABIT_SAME_CELL][cell];
}

/* One round of expectation and maximisation. */
static void
refine_weights (double *weights, const SkHabits *self, const Forecast *sum, const Forecast *each)
{
  double credits[N_HABITS];

  memcpy (credits, first_weights, sizeof credits);
  for (int i = 0; i < self->n_fleets; i++)
    for (int cell = 0; cell < self->side * self->side; cell++)
      if (self->fleets[i][cell] == SK_MARK_SHIP)
        credit_habits (credits, weights, sum, &each[i], cell);
  for (Habit habit = 0; habit < N_HABITS; habit++)
    weights[habit] = credits[habit] / (self->n_fleets + 1);
}

static SkBoard
new_empty_board (const SkFleet *fleet)
{
  SkFleet unplaced = *fleet;

  for (int i = 0; i < fleet->n_ships; i++)
    unplaced.ships[i] = (SkShip){ .length = fleet->ships[i].length };
  return sk_board_new (&unplaced);
}

SkBias
sk_habits_get_bias (const SkHabits *self, const SkFleet *fleet)
{
  g_autofree Forecast *each = g_new0 (Forecast, self->n_fleets);
  SkBoard empty = new_empty_board (fleet);
  Forecast sum = { 0 };
  SkBias bias = { 0 };
  double weights[N_HABITS];
  float usual[SK_MAX_CELLS];

  sk_odds_get_chances (&empty, usual);
  for (int i = 0; i < self->n_fleets; i++)
    {
      add_forecast (&each[i], self->fleets[i], self->side, usual);
      for (Habit habit = 0; habit < N_HABITS; habit++)
        for (int cell = 0; cell < SK_MAX_CELLS; cell++)
          sum.shares[habit][cell] += each[i].shares[habit][cell];
    }

  memcpy (weights, first_weights, sizeof weights);
  for (int round = 0; round < N_FITTING_ROUNDS && self->n_fleets > 1; round++)
    refine_weights (weights, self, &sum, each);

  for (int cell = 0; cell < self->side * self->side; cell++)
    for (Habit habit = 0; habit < N_HABITS; habit++)
      bias.cells[cell] += self->n_fleets == 0 ? weights[habit]
                                              : weights[habit] * sum.shares[habit][cell]
                                                    / sum.shares[HABIT_NONE][cell];
  return bias;
}
