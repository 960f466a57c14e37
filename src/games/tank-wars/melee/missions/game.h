/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/missions/tactics.h"

typedef struct
{
  SkMelee melee;
  SkMeleeEnemyMind minds[SK_MELEE_MOST_ENEMIES];
} SkMission;

/* Tank Wars in the mode "missions", for one to four together. Its state is an SkMission, its one
 * option is the mission, and its score is the stars. */
extern const SkGame sk_tank_missions_game;
