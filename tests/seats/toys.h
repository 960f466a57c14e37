/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The least that a game for eight can be. */
typedef struct
{
  SkGameState state;
  SkSetup setup;
  int points[SK_MAX_SEATS];
  int n_joins;
  int round;
} Toy;

/* In real time, a seat gets a point for each tick in which it holds fire, as a computer always
 * does. The modes are "alone", "pairs", "several" and "either", after their teams. */
extern const SkGame toy_race;

/* All name a number of "points" at once, for three rounds. A computer names 1. */
extern const SkGame toy_auction;

/* How many views the toys have written and decoded. */
extern int toy_n_views;
extern int toy_n_decodings;

/* @n_people and then @n_computers at @mode of @game. */
SkSetup toy_set_up (const SkGame *game, const char *mode, int n_people, int n_computers);
