/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/enemy.h"

#include "games/space/sector.h"

/* How far ahead it looks for obstacles, in seconds, and how far it keeps from them. */
#define FORESIGHT 1.1
#define CLEARANCE 45.0
#define FAN_ANGLE 0.3

typedef struct
{
  double radius;
  double speed;
  double acceleration;
  /* It circles its prey at this distance. */
  double distance;
  double turn_rate;
  int reload_ticks;
  double shot_speed;
  int n_shots;
  double aim_error;
  gboolean leads;
} Traits;

static const Traits traits_of[SK_N_ENEMY_KINDS] = {
  [SK_ENEMY_SAUCER] = { 24, 120, 260, 290, 5, 120, 260, 1, 0.24, FALSE },
  [SK_ENEMY_HUNTER] = { 19, 215, 420, 170, 3.4, 100, 350, 1, 0.13, TRUE },
  [SK_ENEMY_GUNSHIP] = { 31, 85, 220, 240, 1.8, 150, 270, 3, 0.08, FALSE },
};

double
sk_enemy_radius (SkEnemyKind kind)
{
  return traits_of[kind].radius;
}

/* A push away from where @obstacle will pass closest; at most 1 long. */
static SkVector
shun (const SkEnemy *self, const SkBody *obstacle, double radius, double space_size)
{
  SkBody seen = sk_body_seen_from (obstacle, &self->body, space_size);
  double blended = -sk_vector_dot (seen.position, seen.velocity)
                   / MAX (sk_vector_dot (seen.velocity, seen.velocity), 1);
  SkVector closest =
      sk_vector_add (seen.position, sk_vector_scale (seen.velocity, CLAMP (blended, 0, FORESIGHT)));
  double gap = sk_vector_length (closest) - radius - sk_enemy_radius (self->kind);

  if (gap >= CLEARANCE)
    return sk_vector (0, 0);
  return sk_vector_polar (sk_vector_angle (closest) + G_PI, MIN (1, 1 - gap / CLEARANCE));
}

static SkVector
shun_obstacles (const SkEnemy *self, const SkSector *sector)
{
  SkVector away = { 0 };

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    away =
        sk_vector_add (away, shun (self, &rock->body, sk_rock_radius (rock->size), sector->size));
  for (const SkEnemy *each = sector->enemies; each < sector->enemies + sector->n_enemies; each++)
    if (each != self)
      away = sk_vector_add (away,
                            shun (self, &each->body, sk_enemy_radius (each->kind), sector->size));
  return away;
}

/* Straight at distant prey, round it at the favourite distance, and away when nearer. */
static SkVector
choose_course (const SkEnemy *self, SkVector to_prey)
{
  const Traits *traits = &traits_of[self->kind];
  double excess = (sk_vector_length (to_prey) - traits->distance) / 150;
  double side = self->id % 2 == 0 ? 1 : -1;
  double heading = sk_vector_angle (to_prey) + side * G_PI_2 * (1 - CLAMP (excess, -1, 1));
  double hurry = sk_vector_length (to_prey) > 1.5 * SK_ENEMY_RANGE ? 1.5 : 1;

  return sk_vector_polar (heading, traits->speed * hurry * (1 + 0.3 * self->skill));
}

static void
steer (SkEnemy *self, const SkSector *sector, SkVector course)
{
  double most = traits_of[self->kind].acceleration;
  SkVector pursuit = sk_vector_scale (sk_vector_subtract (course, self->body.velocity), 3);
  SkVector wish = sk_vector_add (sk_velocity_limit (pursuit, most),
                                 sk_vector_scale (shun_obstacles (self, sector), 2.5 * most));

  self->body.velocity = sk_vector_add (
      self->body.velocity, sk_vector_scale (sk_velocity_limit (wish, most), SK_SPACE_TICK));
}

static void
turn_to (SkEnemy *self, double angle)
{
  double most = traits_of[self->kind].turn_rate * SK_SPACE_TICK;
  double wanted = sk_angle_between (self->angle, angle);

  self->angle = sk_angle_between (0, self->angle + CLAMP (wanted, -most, most));
}

static void
fire (SkEnemy *self, SkSector *sector)
{
  const Traits *traits = &traits_of[self->kind];
  double error = traits->aim_error * (1 - 0.6 * self->skill);
  double aim = self->angle + sk_random_between (&sector->random, -error, error);

  for (int i = 0; i < traits->n_shots; i++)
    sk_sector_fire_enemy_shot (sector, self, aim + FAN_ANGLE * (i - (traits->n_shots - 1) / 2.0),
                               traits->shot_speed);
  sk_sector_report (sector, SK_SPACE_EVENT_ENEMY_FIRED, self->body.position, SK_NO_SEAT,
                    self->kind);
  self->charge_ticks = 0;
  self->reload_ticks = (int) (traits->reload_ticks * (1 - 0.45 * self->skill));
}

static void
attack (SkEnemy *self, SkSector *sector, const SkBody *prey)
{
  const Traits *traits = &traits_of[self->kind];

  turn_to (self, traits->leads ? sk_body_lead (prey, traits->shot_speed)
                               : sk_vector_angle (prey->position));
  if (self->reload_ticks > 0)
    self->reload_ticks--;
  else if (sk_vector_length (prey->position) > SK_ENEMY_RANGE)
    self->charge_ticks = 0;
  else if (++self->charge_ticks > SK_ENEMY_CHARGE_TICKS)
    fire (self, sector);
}

void
sk_enemy_travel (SkEnemy *self, const SkSector *sector, double heading, double haste)
{
  self->charge_ticks = 0;
  turn_to (self, heading);
  steer (self, sector, sk_vector_polar (heading, haste * traits_of[self->kind].speed));
}

void
sk_enemy_act (SkEnemy *self, SkSector *sector)
{
  const SkStarship *ship = sk_sector_find_nearest_ship (sector, self->body.position);
  SkBody prey;

  if (ship == NULL)
    {
      self->charge_ticks = 0;
      steer (self, sector, sk_vector_polar (self->angle, traits_of[self->kind].speed));
      return;
    }

  /* Its shots do not share its motion, so the prey's own velocity is the one to lead. */
  prey = (SkBody){ sk_space_offset (sector->size, self->body.position, ship->body.position),
                   ship->body.velocity };
  steer (self, sector, choose_course (self, prey.position));
  attack (self, sector, &prey);
}
