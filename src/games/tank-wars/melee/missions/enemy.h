/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* What sets the enemies of the missions apart. Each has a turret that turns by itself, and holds
 * that still for a moment before it fires. */

/* How far to either side of its gun a bulwark's plate reaches. */
#define SK_BULWARK_PLATE_ARC 1.15

/* A mortar's bomb is in the air for this long. It cannot be aimed nearer than this. */
#define SK_BOMB_TICKS 90
#define SK_MORTAR_LEAST_RANGE 5

typedef struct
{
  /* Its name, and how to beat it; both marked with N_(). */
  const char *title;
  const char *advice;
  /* Its speed is 0 if it is dug in. */
  SkTankModel tank;
  double turret_rate;
  /* From taking aim to the shot. */
  int charge_ticks;
  double shell_speed;
  /* It fires from no further, and drives no nearer. */
  double range;
  double distance;
} SkMeleeEnemyModel;

/* The figures of this @kind of enemy, which is not SK_ENEMY_NONE. */
const SkMeleeEnemyModel *sk_melee_enemy_get_model (SkMeleeEnemyKind kind);

/* Whether @self has a plate that stops a shell which comes from @point. */
gboolean sk_fighter_is_plated_towards (const SkFighter *self, SkVector point);

/* How much of the tank with this @number can be seen, from 0 to 1. A ghost shows only around a
 * shot, and next to a player. */
double sk_melee_get_visibility (const SkMelee *melee, int number);

/* Whether @mine is a mortar's bomb, which nothing sets off before it lands. */
static inline gboolean
sk_mine_is_bomb (const SkMine *mine, const SkMelee *melee)
{
  return melee->fighters[mine->seat].enemy == SK_ENEMY_MORTAR;
}
