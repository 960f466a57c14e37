/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the computer players, and fails if the hard one misses its goals.
 * Usage: bench-battleship [FLEETS [SEED]] */

#include "battleship/range.h"

#include <math.h>

#define GOAL_SHOTS 44.8
#define GOAL_MILLISECONDS 20

static Outcome
report (Trial trial)
{
  Outcome outcome = range_run (trial);

  g_print ("%dx%d  %-7s  %-7s  %6d  %6.2f +- %.2f  %4.1f%% to %4.1f%%  %.2f ms\n", trial.side,
           trial.side,
           trial.shooter == DENSITY_SHOOTER ? "density" : sk_level_to_string (trial.shooter),
           trial.placer == SK_LEVEL_HARD ? "hard" : "uniform", trial.n_fleets, outcome.mean,
           outcome.standard_error, 100 * outcome.least_occupied, 100 * outcome.most_occupied,
           outcome.slowest);
  return outcome;
}

int
main (int argc, char **argv)
{
  static const SkLevel others[] = { SK_LEVEL_EASY, SK_LEVEL_NORMAL, DENSITY_SHOOTER };
  int n_fleets = argc > 1 ? CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 10, G_MAXINT) : 20000;
  guint64 seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1;
  Outcome hard;
  double slowest;

  g_print ("board  shooter  fleets    count  mean shots      cell occupied   slowest move\n");
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    report ((Trial){ 10, others[i], SK_LEVEL_EASY, n_fleets, seed, TRUE });
  hard = report ((Trial){ 10, SK_LEVEL_HARD, SK_LEVEL_EASY, n_fleets, seed, TRUE });
  report ((Trial){ 10, DENSITY_SHOOTER, SK_LEVEL_HARD, n_fleets, seed, TRUE });

  slowest = hard.slowest;
  slowest = fmax (
      slowest,
      report ((Trial){ 10, SK_LEVEL_HARD, SK_LEVEL_HARD, n_fleets / 10, seed, TRUE }).slowest);
  for (int side = 12; side <= 15; side += 3)
    slowest = fmax (
        slowest,
        report ((Trial){ side, SK_LEVEL_HARD, SK_LEVEL_EASY, n_fleets / 10, seed, TRUE }).slowest);
  return hard.mean <= GOAL_SHOTS && slowest < GOAL_MILLISECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
