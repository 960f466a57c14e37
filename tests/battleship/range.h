/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/computer.h"

/* A firing range, on which the tests and the benchmark measure shooters and placements. */

/* The shooter to beat: it fires at the cell that the most ships could lie on, taken one by one. */
#define DENSITY_SHOOTER SK_LEVEL_HUMAN

typedef struct
{
  int side;
  SkLevel shooter;
  /* Any level but hard draws its fleets uniformly. */
  SkLevel placer;
  int n_fleets;
  guint64 seed;
  gboolean is_timed;
} Trial;

typedef struct
{
  /* Of the shots that it took to sink a fleet. */
  double mean;
  double standard_error;
  /* The shares of the fleets that had a ship on the rarest and on the commonest cell. */
  double least_occupied;
  double most_occupied;
  /* The longest move or placement, in milliseconds of processor time, if the trial is timed. */
  double slowest;
} Outcome;

/* Sinks one fleet after another. */
Outcome range_run (Trial trial);
