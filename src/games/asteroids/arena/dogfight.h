/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* The dogfight: the clock, the points, and what is sent into the arena. */

/* Pickups come twice as often in the last part of a match. */
#define SK_DOGFIGHT_FRENZY_TICKS (30 * SK_TICKS_PER_SECOND)
#define SK_DOGFIGHT_OVERTIME_TICKS (30 * SK_TICKS_PER_SECOND)
#define SK_DOGFIGHT_CROWN_POINTS 2
/* A lone leader wears the crown from this score on. */
#define SK_DOGFIGHT_CROWN_SCORE 3

/* What the players know of a dogfight besides the arena. */
typedef struct
{
  int ticks_left;
  /* Time ran out with the lead shared, and the first to lead alone wins. */
  gboolean is_overtime;
  int crowned;
  int scores[SK_MAX_SEATS];
  /* Kills since the seat was last destroyed. */
  int streaks[SK_MAX_SEATS];
  /* A team keeps what a seat scored before a latecomer took it. */
  int team_scores[SK_MAX_TEAMS];
} SkDogfightTally;

/* A plain value. */
typedef struct
{
  SkGameState state;
  SkSetup setup;
  SkSpaceArena arena;
  SkDogfightTally tally;
  int kills[SK_MAX_SEATS];
  int deaths[SK_MAX_SEATS];
  int best_streaks[SK_MAX_SEATS];
  int ticks_to_rock;
  int ticks_to_pickup;
  int ticks_to_comet;
} SkDogfight;

/* Sets up a match of @seconds. */
void sk_dogfight_init (SkDogfight *self, const SkSetup *setup, SkLayoutKind layout, int seconds);

/* One tick, given one input a seat. */
void sk_dogfight_step (SkDogfight *self, const SkInput *inputs);

/* Gives the latecomer in @seat of @setup a new fighter and a clean record. */
void sk_dogfight_join (SkDogfight *self, const SkSetup *setup, int seat);

/* Fills @places with each seat's place as things stand. */
void sk_dogfight_rank (const SkDogfight *self, int *places);
