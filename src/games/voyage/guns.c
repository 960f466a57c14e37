/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/guns.h"

#define TURN_RATE 2.6
#define FAN_ANGLE 0.27
#define BOUNTY 15

static const struct
{
  double shot_speed;
  int reload_ticks;
  int spread;
} kinds[SK_N_GUN_KINDS] = {
  [SK_GUN_PLAIN] = { 215, 95, 0 },
  [SK_GUN_TRACKING] = { 320, 70, 0 },
  [SK_GUN_FAN] = { 205, 105, 1 },
};

static gboolean
sees_ship (const SkVoyage *self, const SkCave *cave, int index)
{
  SkVector ship = self->sector.ships->body.position;
  SkVector gun = cave->guns[index].position;

  return self->log.gun_hits[index] < SK_GUN_HULL && sk_voyage_is_exposed (self)
         && sk_vector_distance (gun, ship) < SK_GUN_RANGE && sk_cave_is_clear (cave, gun, ship);
}

const SkGunPost *
sk_guns_find_threat (const SkVoyage *self)
{
  const SkCave *cave = sk_voyage_get_job_cave (self);
  SkVector ship = self->sector.ships->body.position;
  const SkGunPost *nearest = NULL;

  for (int i = 0; cave != NULL && i < cave->n_guns; i++)
    if (sees_ship (self, cave, i)
        && (nearest == NULL
            || sk_vector_distance (cave->guns[i].position, ship)
                   < sk_vector_distance (nearest->position, ship)))
      nearest = &cave->guns[i];
  return nearest;
}

void
sk_guns_hurt (SkVoyage *self, int index)
{
  SkVector position = sk_voyage_get_job_cave (self)->guns[index].position;

  if (++self->log.gun_hits[index] < SK_GUN_HULL)
    return;

  sk_sector_report (&self->sector, SK_SPACE_EVENT_ENEMY_DESTROYED, position, 0, 0)->points = BOUNTY;
  sk_voyage_pay (self, BOUNTY);
  if (sk_voyage_count_guns (self) == 0)
    sk_voyage_tell (self, SK_NEWS_SILENCED, 0);
}

static double
choose_aim (const SkVoyage *self, const SkGunPost *post)
{
  SkBody seen = sk_body_seen_from (&self->sector.ships->body,
                                   &(SkBody){ .position = post->position }, SK_SYSTEM_SPACE);

  return post->kind == SK_GUN_TRACKING ? sk_body_lead (&seen, kinds[post->kind].shot_speed)
                                       : sk_vector_angle (seen.position);
}

static void
fire (SkVoyage *self, const SkGunPost *post, SkGun *gun)
{
  SkEnemy shooter = { .body.position = post->position };

  for (int i = -kinds[post->kind].spread; i <= kinds[post->kind].spread; i++)
    sk_sector_fire_enemy_shot (&self->sector, &shooter, post->facing + gun->swing + FAN_ANGLE * i,
                               kinds[post->kind].shot_speed);
  sk_sector_report (&self->sector, SK_SPACE_EVENT_ENEMY_FIRED, post->position, SK_NO_SEAT, 0);
  gun->charge_ticks = 0;
  gun->reload_ticks = kinds[post->kind].reload_ticks;
}

/* It glows before it fires, as a pirate does, so a pilot can dodge or take cover. */
static void
engage (SkVoyage *self, const SkGunPost *post, SkGun *gun)
{
  double turn = sk_angle_between (post->facing, choose_aim (self, post)) - gun->swing;
  double most = TURN_RATE * SK_SPACE_TICK;

  gun->swing += CLAMP (turn, -most, most);
  if (gun->reload_ticks > 0 || (gun->charge_ticks == 0 && fabs (turn) > most))
    return;
  if (++gun->charge_ticks >= SK_ENEMY_CHARGE_TICKS)
    fire (self, post, gun);
}

void
sk_guns_step (SkVoyage *self)
{
  const SkCave *cave = sk_voyage_get_job_cave (self);

  for (int i = 0; cave != NULL && i < cave->n_guns; i++)
    {
      SkGun *gun = &self->guns[i];

      gun->reload_ticks = MAX (gun->reload_ticks - 1, 0);
      if (sees_ship (self, cave, i))
        engage (self, &cave->guns[i], gun);
      else
        gun->charge_ticks = 0;
    }
}
