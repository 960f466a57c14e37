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
add_density (double *density, const SkWaters *target, int first, int step, int length)
{
  double weight = 1;

  for (int part = 0; part < length; part++)
    {
      SkMark mark = sk_waters_get_mark (target, first + part * step);

      if (mark == SK_MARK_MISS || mark == SK_MARK_SUNK)
        return;
      weight *= mark == SK_MARK_HIT ? 50 : 1;
    }
  for (int part = 0; part < length; part++)
    density[first + part * step] += weight;
}

static int
shoot_by_density (const SkWaters *target, SkRandom *random)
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
sink_fleet (const Trial *trial, SkWaters *waters, SkRandom *random, Outcome *outcome)
{
  int shots = 0;

  for (; sk_fleet_count_afloat (&waters->fleet) > 0; shots++)
    {
      SkWaters known = sk_waters_conceal (waters);
      double start = read_clock (trial);
      int cell = trial->shooter == DENSITY_SHOOTER
                     ? shoot_by_density (&known, random)
                     : sk_battleship_choose_shot (&known, trial->shooter, random);

      outcome->slowest = fmax (outcome->slowest, read_clock (trial) - start);
      g_assert_false (sk_waters_is_shot (waters, cell));
      sk_waters_fire (waters, cell);
    }
  return shots;
}

static SkWaters
deploy (const Trial *trial, SkRandom *random, Outcome *outcome)
{
  SkFleet fleet = sk_fleet_new_standard (trial->side);
  double start = read_clock (trial);
  SkWaters waters;

  sk_battleship_deploy (&fleet, trial->placer, random);
  outcome->slowest = fmax (outcome->slowest, read_clock (trial) - start);
  waters = sk_waters_new (&fleet);
  g_assert_cmpint (sk_waters_count_marks (&waters, "S"), ==, 17);
  return waters;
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
      SkWaters waters = deploy (&trial, &placing, &outcome);
      double shots = sink_fleet (&trial, &waters, &shooting, &outcome);

      outcome.mean += shots / trial.n_fleets;
      mean_square += shots * shots / trial.n_fleets;
      for (int cell = 0; cell < trial.side * trial.side; cell++)
        occupied[cell] += (waters.marks[cell] == SK_MARK_SUNK) / (double) trial.n_fleets;
    }

  for (int cell = 0; cell < trial.side * trial.side; cell++)
    {
      outcome.least_occupied = fmin (outcome.least_occupied, occupied[cell]);
      outcome.most_occupied = fmax (outcome.most_occupied, occupied[cell]);
    }
  outcome.standard_error = sqrt ((mean_square - outcome.mean * outcome.mean) / trial.n_fleets);
  return outcome;
}
