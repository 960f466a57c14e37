/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"

/* The classic mode: waves, lives and points. All ships share the lives and the score, so that
 * nobody has to sit and watch. */

#define SK_CLASSIC_MAX_SEATS 4
#define SK_CLASSIC_SPACE_SIZE 1680.0
#define SK_CLASSIC_RETURN_TICKS 100
#define SK_CLASSIC_SHIELD_TICKS (3 * SK_TICKS_PER_SECOND)
/* The rest between two waves. */
#define SK_CLASSIC_REST_TICKS 150
/* A chain of hits lasts while each follows the last within this time. */
#define SK_CLASSIC_CHAIN_TICKS 130
#define SK_CLASSIC_TOP_MULTIPLIER 5

/* What the players know of the game besides the sector. */
typedef struct
{
  int score;
  int lives;
  int wave;
  /* Since this wave began; negative in the rest before it. */
  int wave_ticks;
  /* The ticks in which any ship flew. */
  int alive_ticks;
  int multiplier;
  int chain_ticks;
} SkClassicTally;

/* A plain value. */
typedef struct
{
  SkGameState state;
  SkSector sector;
  SkClassicTally tally;
  int chain;
  int n_extra_lives;
  int n_wave_enemies;
  int ticks_to_enemy;
  int hits_to_pickup;
  int ticks_to_return[SK_CLASSIC_MAX_SEATS];
} SkClassic;

/* Sets up the first wave. */
void sk_classic_init (SkClassic *self, int n_ships, guint64 seed);

/* Replaces the rocks with those of @wave. */
void sk_classic_begin_wave (SkClassic *self, int wave);

/* One tick, given one input a ship. */
void sk_classic_step (SkClassic *self, const SkInput *inputs);

/* Takes the ship of @seat away for good. That costs the others nothing. */
void sk_classic_leave (SkClassic *self, int seat);

/* The points for clearing @wave. */
int sk_classic_wave_bonus (int wave);
