/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/missions/enemy.h"

#include <glib/gi18n.h>

/* A ghost fades for this long after a shot, and appears between these distances from a player. */
#define FADING_TICKS 60
#define SEEN_DISTANCE 2
#define UNSEEN_DISTANCE 3.5

static const SkMeleeEnemyModel models[SK_N_MELEE_ENEMIES] = {
  [SK_ENEMY_SENTRY] = {
    N_ ("Sentry"), N_ ("Step off its line of fire"),
    { .armor = 1, .radius = 0.65, .reload_ticks = 130 },
    .turret_rate = 0.035, .charge_ticks = 50, .shell_speed = 0.4,
  },
  [SK_ENEMY_RAIDER] = {
    N_ ("Raider"), N_ ("Let it come close"),
    { .armor = 1, .radius = 0.52, .speed = 0.085, .acceleration = 0.02, .turn_rate = 0.2,
      .reload_ticks = 70 },
    .turret_rate = 0.09, .charge_ticks = 24, .shell_speed = 0.17, .range = 5, .distance = 3,
  },
  [SK_ENEMY_BULWARK] = {
    N_ ("Bulwark"), N_ ("Hit it from behind, or with a mine"),
    { .armor = 1, .radius = 0.72, .speed = 0.03, .acceleration = 0.01, .turn_rate = 0.05,
      .reload_ticks = 110 },
    .turret_rate = 0.009, .charge_ticks = 20, .shell_speed = 0.15, .range = 12, .distance = 2.5,
  },
  [SK_ENEMY_MORTAR] = {
    N_ ("Mortar"), N_ ("Keep moving, and get close"),
    { .armor = 2, .radius = 0.7, .reload_ticks = 190 },
    .turret_rate = 0.03, .charge_ticks = 20,
  },
  [SK_ENEMY_GHOST] = {
    N_ ("Ghost"), N_ ("Watch for its tracks"),
    { .armor = 1, .radius = 0.55, .speed = 0.05, .acceleration = 0.015, .turn_rate = 0.12,
      .reload_ticks = 150 },
    .turret_rate = 0.06, .charge_ticks = 26, .shell_speed = 0.19, .range = 11, .distance = 7,
  },
};

const SkMeleeEnemyModel *
sk_melee_enemy_get_model (SkMeleeEnemyKind kind)
{
  return &models[kind];
}

gboolean
sk_fighter_is_plated_towards (const SkFighter *self, SkVector point)
{
  return self->enemy == SK_ENEMY_BULWARK
         && fabs (sk_angle_between (
                sk_tank_get_aim (&self->tank),
                sk_vector_angle (sk_vector_subtract (point, self->tank.position))))
                < SK_BULWARK_PLATE_ARC;
}

double
sk_melee_get_visibility (const SkMelee *melee, int number)
{
  const SkMeleeEnemyModel *ghost = &models[SK_ENEMY_GHOST];
  const SkTank *tank = &melee->fighters[number].tank;
  double visibility;

  if (melee->fighters[number].enemy != SK_ENEMY_GHOST || tank->health == 0 || tank->charge > 0)
    return 1;

  /* It shows at the start too, so that the players know what they face. */
  visibility =
      1 - (double) MIN (ghost->tank.reload_ticks - tank->reload, melee->tick) / FADING_TICKS;
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat))
      {
        double distance = sk_vector_distance (tank->position, melee->fighters[seat].tank.position);

        visibility =
            MAX (visibility, 1 - sk_smooth_step (SEEN_DISTANCE, UNSEEN_DISTANCE, distance));
      }
  return CLAMP (visibility, 0, 1);
}
