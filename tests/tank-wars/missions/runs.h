/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/game.h"
#include "games/tank-wars/melee/missions/mission.h"

/* Whole missions through the referee, for the tests and the benchmark. */

/* Who plays every seat. */
typedef enum
{
  PLAYER_IDLE,
  PLAYER_FIRING,
  PLAYER_EASY,
  PLAYER_NORMAL,
  PLAYER_HARD,
  N_PLAYERS,
} Player;

typedef struct
{
  int stars;
  int seconds;
} Run;

/* A referee for the mission at @index, past its countdown. Even seeds get scouts, and odd ones
 * heavies. */
SkReferee *run_start (int index, int n_seats, Player player, int seed);

/* Plays that to its end. */
Run run_mission (int index, int n_seats, Player player, int seed);
