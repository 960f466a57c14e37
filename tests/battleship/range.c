/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battleship/range.h"

#include <math.h>
#include <time.h>

static double
read_clock (const Trial *trial)
{
  struct timespec now = { 0 };

  if (trial->is_timed)
    clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
add_density (double *density, const SkBoard *target, int first, int step, int length)
{
  double weight = 1;

  for (int part = 0; part < length; part++)
    {
      SkMark mark = sk_board_get_mark (target, first + part * step);

      if (mark == SK_MARK_MISS || mark == SK_MARK_SUNK)
        return;
      weight *= mark == SK_MARK_HIT ? 50 : 1;
    }
  for (int part = 0; part < length; part++)
    density[first + part * step] += weight;
}

static int
shoot_by_density (const SkBoard *target, SkRandom *random)
{
  const SkFleet *fleet = &target->fleet;
  double density[SK_MAX_CELLS] = { 0 };
  double best = 0;
  int choice = 0;

  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    for (int line = 0; line < fleet->side && !ship->sunk; line++)
      for (int start = 0; start + ship->length <= fleet->side; start++)
        {
          add_density (density, target, line * fleet->side + start, 1, ship->length);
          add_density (density, target, start * fleet->side + line, fleet->side, ship->length);
        }

  for (int cell = 0; cell < fleet->side * fleet->side; cell++)
    {
      double value = density[cell] + sk_random_between (random, 0, 0.5);

      if (target->marks[cell] == SK_MARK_WATER && value > best)
        {
          best = value;
          choice = cell;
        }
    }
  return choice;
}

static int
sink_fleet (const Trial *trial, SkBoard *board, SkRandom *random, Outcome *outcome)
{
  int shots = 0;

  for (; sk_fleet_count_afloat (&board->fleet) > 0; shots++)
    {
      SkBoard known = sk_board_conceal (board);
      double start = read_clock (trial);
      int cell = trial->shooter == DENSITY_SHOOTER
                     ? shoot_by_density (&known, random)
                     : sk_battleship_choose_shot (&known, trial->shooter, random);

      outcome->slowest = fmax (outcome->slowest, read_clock (trial) - start);
      g_assert_false (sk_board_is_shot (board, cell));
      sk_board_fire (board, cell);
    }
  return shots;
}

static SkBoard
deploy (const Trial *trial, SkRandom *random, Outcome *outcome)
{
  SkFleet fleet = sk_fleet_new_standard (trial->side);
  double start = read_clock (trial);
  SkBoard board;

  sk_battleship_place_fleet (&fleet, trial->placer, random);
  outcome->slowest = fmax (outcome->slowest, read_clock (trial) - start);
  board = sk_board_new (&fleet);
  g_assert_cmpint (sk_board_count_marks (&board, "S"), ==, 17);
  return board;
}

Outcome
range_run (Trial trial)
{
  SkRandom placing = sk_random_new (trial.seed);
  SkRandom shooting = sk_random_new (~trial.seed);
  Outcome outcome = { .least_occupied = 1 };
  double occupied[SK_MAX_CELLS] = { 0 };
  double mean_square = 0;

  for (int i = 0; i < trial.n_fleets; i++)
    {
      SkBoard board = deploy (&trial, &placing, &outcome);
      double shots = sink_fleet (&trial, &board, &shooting, &outcome);

      outcome.mean += shots / trial.n_fleets;
      mean_square += shots * shots / trial.n_fleets;
      for (int cell = 0; cell < trial.side * trial.side; cell++)
        occupied[cell] += (board.marks[cell] == SK_MARK_SUNK) / (double) trial.n_fleets;
    }

  for (int cell = 0; cell < trial.side * trial.side; cell++)
    {
      outcome.least_occupied = fmin (outcome.least_occupied, occupied[cell]);
      outcome.most_occupied = fmax (outcome.most_occupied, occupied[cell]);
    }
  outcome.standard_error = sqrt ((mean_square - outcome.mean * outcome.mean) / trial.n_fleets);
  return outcome;
}
