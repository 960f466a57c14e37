/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/battleship/computer.h"

/* Seeded games under any rules, for the tests and the benchmark. */

/* A mode, and its options as the members of a JSON object in single quotes. */
typedef struct
{
  const char *mode;
  const char *options;
} Rules;

#define N_RULES 10

/* Each new rule alone, and the heaviest mixtures. */
extern const Rules duel_rules[N_RULES];

/* How a player hides ships. */
typedef enum
{
  HIDER_RANDOM,
  /* Along the edges, somewhere new each time. */
  HIDER_EDGES,
  /* In the left half. */
  HIDER_LEFT,
  /* One of three layouts. */
  HIDER_FAVOURITES,
  N_HIDERS,
} Hider;

SkSetup duel_set_up (Rules rules);

/* Plays @n_games through the referee, with each side starting in turn, and returns how many the
 * @first level won. If @slowest is not NULL, it is raised to the longest move, in milliseconds of
 * processor time. */
int duel_count_wins (Rules rules, SkLevel first, SkLevel second, int n_games, double *slowest);

/* The mean number of shots in which Hard sinks the next fleet of a @hider on 10 by 10, when it
 * knows
 * @n_known of that player's fleets. Each of @n_players has habits of its own. */
double duel_measure_learning (Hider hider, int n_known, int n_players);
