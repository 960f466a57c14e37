/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/battleship/armada/armada.h"

/* Series of armada matches, for the tests and the benchmark. */

/* How a person's seat is played. Either way, its fleet lies at random. */
typedef enum
{
  /* At the next square, row by row. */
  LAZY_IN_ORDER,
  /* At any square that it has not fired at. */
  LAZY_AT_RANDOM,
} Laziness;

typedef struct
{
  int n_seats;
  SkLevel levels[SK_MAX_SEATS];
  Laziness laziness;
  int n_matches;
} Series;

typedef struct
{
  /* A shared first place is split. */
  double wins[SK_MAX_SEATS];
  double mean_rounds;
  /* The rounds that a sunk player watches, on average. */
  double mean_rounds_out;
  /* Processor time for a round, with every computer's view and move. */
  double milliseconds_a_round;
} Tally;

/* Plays the matches with the seeds from 1 on. */
Tally series_run (const Series *series);

/* The share of the wins that goes to the seats of @stronger, when every other seat is @weaker. */
double series_compare (SkLevel stronger, SkLevel weaker, int n_seats, int n_matches);

/* The share of the wins of one lazy person among normal computers. */
double series_try_laziness (Laziness laziness, int n_seats, int n_matches);
