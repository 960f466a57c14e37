/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/traffic.h"

#include "games/anti-aircraft/defence/gun.h"

/* An airship is out of sight this far beyond an edge. */
#define OFF_STAGE 170

#define WAVE_HEIGHT 46
#define DIVE_DEPTH 300
#define GRAVITY 0.045
#define BLAST_SPREAD_TICKS 12

const SkDefenceBuild sk_defence_builds[SK_DEFENCE_N_KINDS] = {
  [SK_AIR_BIPLANE] = { .radius = 25, .health = 1, .points = 5, .blast_radius = 58 },
  [SK_AIR_STUNT_PLANE] = { .radius = 23, .health = 1, .points = 5, .blast_radius = 58 },
  [SK_AIR_DIVER] = { .radius = 23, .health = 1, .points = 15, .blast_radius = 58 },
  [SK_AIR_HELICOPTER] = { .radius = 24, .health = 2, .points = 15, .blast_radius = 72 },
  [SK_AIR_JET] = { .radius = 20, .health = 1, .points = 25, .blast_radius = 58 },
  [SK_DEFENCE_BOMBER] = { .radius = 24,
                          .reach = 30,
                          .health = 3,
                          .points = 20,
                          .blast_radius = 110 },
  [SK_DEFENCE_AIRSHIP] = { .radius = 46,
                           .reach = 84,
                           .health = 10,
                           .points = 50,
                           .blast_radius = 220 },
};

SkVector
sk_defence_plane_locate (const SkDefencePlane *self, double age)
{
  double flown = age * self->pace / 20;
  double from_dive = (flown - SK_DEFENCE_DIVE_DISTANCE) / 200;
  double y = self->height;

  if (self->is_from_above)
    y -= (self->height + 60) * exp (-MAX (flown, -130) / 130);

  if (self->kind == SK_AIR_STUNT_PLANE)
    y += WAVE_HEIGHT * sin (flown / 70);
  else if (self->kind == SK_AIR_DIVER)
    y += DIVE_DEPTH * exp (-from_dive * from_dive);
  else if (self->kind == SK_AIR_HELICOPTER)
    flown += 40 * sin (flown / 48);
  return sk_vector (self->start + self->heading * flown, y);
}

void
sk_defence_plane_place (SkDefencePlane *self)
{
  self->position = sk_defence_plane_locate (self, self->age);
  self->velocity =
      sk_vector_subtract (self->position, sk_defence_plane_locate (self, self->age - 1));
}

void
sk_defence_plane_move (SkDefencePlane *self)
{
  self->age++;
  sk_defence_plane_place (self);
  if (self->heading * (self->position.x - SK_DEFENCE_WIDTH / 2.0)
      > SK_DEFENCE_WIDTH / 2.0 + OFF_STAGE)
    self->status = SK_AIR_GONE;
}

gboolean
sk_defence_plane_is_exposed (const SkDefencePlane *self)
{
  return self->status == SK_AIR_FLYING && self->position.y > SK_DEFENCE_CEILING
         && self->position.x > 0 && self->position.x < SK_DEFENCE_WIDTH;
}

gboolean
sk_defence_plane_is_near (const SkDefencePlane *self, SkVector point, double distance)
{
  const SkDefenceBuild *build = &sk_defence_builds[self->kind];
  SkVector gap = { MAX (fabs (point.x - self->position.x) - build->reach, 0),
                   point.y - self->position.y };

  return sk_vector_dot (gap, gap) < pow (build->radius + distance, 2)
         && sk_defence_plane_is_exposed (self);
}

SkVector
sk_defence_bullet_locate (const SkDefenceBullet *self, double age)
{
  return sk_vector_add (sk_vector (self->start, SK_DEFENCE_PIVOT),
                        sk_vector_polar (sk_defence_tilt_to_angle (self->tilt) - G_PI_2,
                                         SK_DEFENCE_BARREL + age * SK_DEFENCE_BULLET_SPEED));
}

gboolean
sk_defence_is_out_of_range (SkVector position)
{
  return position.y < SK_DEFENCE_CEILING || position.x < 0 || position.x > SK_DEFENCE_WIDTH;
}

void
sk_defence_bullet_move (SkDefenceBullet *self)
{
  self->position = sk_defence_bullet_locate (self, ++self->age);
}

gboolean
sk_defence_drop_is_near (const SkDefenceDrop *self, SkVector point, double distance)
{
  SkVector gap = sk_vector_subtract (point, self->position);

  return self->kind != SK_DEFENCE_SABOTEUR
         && sk_vector_dot (gap, gap) < pow (SK_DEFENCE_DROP_RADIUS + distance, 2);
}

void
sk_defence_drop_move (SkDefenceDrop *self)
{
  if (self->kind == SK_DEFENCE_BOMB)
    self->velocity.y += GRAVITY;
  self->position = sk_vector_add (self->position, self->velocity);
  self->age += self->kind != SK_DEFENCE_SABOTEUR;
}

double
sk_defence_bomb_get_time (const SkDefenceDrop *self)
{
  double speed = self->velocity.y;
  double height = MAX (SK_DEFENCE_GROUND - SK_DEFENCE_DROP_RADIUS - self->position.y, 0);

  return (sqrt (speed * speed + 2 * GRAVITY * height) - speed) / GRAVITY;
}

double
sk_defence_bomb_get_impact (const SkDefenceDrop *self)
{
  return self->position.x + self->velocity.x * sk_defence_bomb_get_time (self);
}

double
sk_defence_blast_get_radius (const SkDefenceBlast *self, double age)
{
  double left = 1 - CLAMP (age / BLAST_SPREAD_TICKS, 0, 1);

  return self->radius * (1 - left * left);
}
