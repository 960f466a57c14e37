/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"
#include "games/tank-wars/route.h"

/* How the enemies of a mission drive, aim and fire. They are part of the rules, and have no seat.
 */

/* What one enemy remembers. It starts as zeroes, and is in no view. */
typedef struct
{
  gboolean is_awake;
  SkRoute route;
  int plan_at;
  /* The course that it holds, and whether there is brick to shoot on that. */
  int course;
  gboolean digs;
  /* Until this tick it keeps to a course that is not its route's. */
  int detour_until;
  SkVector planned_from;
  /* The angle that a sentry has found for a shot. */
  double angle;
} SkMeleeEnemyMind;

/* One tick of the enemy with this @number among the tanks. */
void sk_melee_enemy_step (SkMelee *melee, int number, SkMeleeEnemyMind *mind);
