/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/fighter.h"

#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/weapons.h"

#define BOOST_FACTOR 1.4
#define CARRIER_FACTOR 0.88

/* Where shells keep bouncing, a tank has no more than this many in the air. */
#define SHELLS_IN_THE_AIR 3

static const SkTankModel models[SK_N_TANK_KINDS] = {
  [SK_TANK_SCOUT] = { .id = "scout",
                      .armor = 2,
                      .radius = 0.52,
                      .speed = 0.09,
                      .acceleration = 0.02,
                      .turn_rate = 0.26,
                      .reload_ticks = 36,
                      .windup_ticks = SK_FIGHTER_WINDUP_TICKS },
  [SK_TANK_HEAVY] = { .id = "heavy",
                      .armor = 3,
                      .radius = 0.6,
                      .speed = 0.072,
                      .acceleration = 0.017,
                      .turn_rate = 0.21,
                      .reload_ticks = 52,
                      .windup_ticks = SK_FIGHTER_WINDUP_TICKS },
};

const SkTankModel *
sk_fighter_get_model (SkTankKind kind)
{
  return &models[kind];
}

const SkTankModel *
sk_fighter_get_own_model (const SkFighter *self)
{
  return self->enemy != SK_ENEMY_NONE ? &sk_melee_enemy_get_model (self->enemy)->tank
                                      : &models[self->tank.kind];
}

int
sk_melee_get_full_health (const SkMelee *melee, SkTankKind kind)
{
  return melee->mode == SK_MELEE_LAST_TANK ? 1 : models[kind].armor;
}

double
sk_melee_get_speed (const SkMelee *melee, int seat)
{
  const SkFighter *fighter = &melee->fighters[seat];

  return sk_fighter_get_own_model (fighter)->speed * (fighter->boost > 0 ? BOOST_FACTOR : 1)
         * (sk_melee_is_carrier (melee, seat) ? CARRIER_FACTOR : 1);
}

gboolean
sk_melee_has_ammunition (const SkMelee *melee, int seat)
{
  int count = 0;

  for (int i = 0; melee->mode == SK_MELEE_LAST_TANK && i < melee->n_shells; i++)
    count += melee->shells[i].seat == seat;
  return count < SHELLS_IN_THE_AIR;
}

void
sk_fighter_drive (SkMelee *melee, int seat, SkButtons held)
{
  SkTank *tank = &melee->fighters[seat].tank;
  SkTankModel model = *sk_fighter_get_own_model (&melee->fighters[seat]);
  SkObstacle obstacles[SK_MELEE_MOST_TANKS];
  int count = 0;

  model.speed = sk_melee_get_speed (melee, seat);
  for (int other = 0; other < sk_melee_count_tanks (melee); other++)
    {
      const SkTank *near = &melee->fighters[other].tank;
      SkVector line = sk_vector_subtract (near->position, tank->position);

      if (other != seat && near->health > 0 && sk_vector_dot (line, line) < 4)
        obstacles[count++] =
            (SkObstacle){ near->position, sk_fighter_get_radius (&melee->fighters[other]) };
    }
  sk_tank_move (tank, held, &(SkDriving){ &model, &melee->arena, obstacles, count });
}

void
sk_fighter_step (SkMelee *melee, int seat, SkInput input)
{
  SkFighter *fighter = &melee->fighters[seat];
  SkTank *tank = &fighter->tank;

  if (tank->health == 0)
    {
      if (input.pressed & SK_BUTTON_SPECIAL)
        fighter->next_kind = (fighter->next_kind + 1) % SK_N_TANK_KINDS;
      return;
    }
  if (melee->warmup > 0)
    return;

  sk_count_down (&tank->reload);
  sk_count_down (&tank->trigger);
  sk_count_down (&tank->shield);
  sk_count_down (&fighter->boost);
  sk_fighter_drive (melee, seat, input.held);
  if (melee->interval > 0)
    return;

  if (sk_melee_has_ammunition (melee, seat)
      && sk_tank_pull_trigger (tank, input, models[tank->kind].reload_ticks))
    {
      /* Nobody gets to shoot while nothing can harm them. */
      tank->shield = 0;
      sk_melee_fire (melee, seat);
    }
  if ((input.pressed & SK_BUTTON_SPECIAL) && fighter->mines > 0)
    sk_melee_lay_mine (melee, seat);
}
