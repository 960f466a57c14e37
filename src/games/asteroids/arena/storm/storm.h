/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* The storm: waves, lives and points. All fighters share the lives and the score, and each also has
 * the points that it made. */

#define SK_STORM_REST_TICKS (3 * SK_TICKS_PER_SECOND)
#define SK_STORM_MOTHERSHIP_WAVES 5
#define SK_STORM_MOTHERSHIP_POINTS 5000

/* What the players know of a storm besides the arena. */
typedef struct
{
  int score;
  int wave;
  /* How often a wreck can still come back before the wave is over. */
  int lives;
  /* What clearing the wave is worth now. In the rest after it, what it was worth. */
  int bonus;
  /* Above 0 in the rest before @wave. */
  int rest_ticks;
  int points[SK_MAX_SEATS];
} SkStormTally;

/* A plain value. */
typedef struct
{
  SkGameState state;
  SkSpaceArena arena;
  SkStormTally tally;
  int deaths[SK_MAX_SEATS];
  int n_broken[SK_MAX_SEATS];
  /* The large rocks of this wave that have yet to come in. */
  int n_waiting_rocks;
  int hits_to_pickup;
  int ticks_to_rock;
  int ticks_to_mine;
  int ticks_to_comet;
} SkStorm;

/* Sets up the first wave. */
void sk_storm_init (SkStorm *self, int n_seats, guint64 seed);

/* Takes everyone to a new arena, with the hazards of @wave. */
void sk_storm_begin_wave (SkStorm *self, int wave);

/* One tick, given one input a seat. */
void sk_storm_step (SkStorm *self, const SkInput *inputs);

/* The arena of @wave, which counts from 1. */
SkLayoutKind sk_storm_get_layout (int wave);

/* Whether a mothership comes in @wave. */
gboolean sk_storm_has_mothership (int wave);
