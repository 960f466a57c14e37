/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/air.h"

#include <string.h>

#define HIGHEST_FLIGHT 60
#define LOWEST_FLIGHT 340
#define WAVE_HEIGHT 42
#define DIVE_DEPTH 190

/* Wings and tail reach beyond the circle, and must be out of sight when a plane comes or goes. */
#define OFF_STAGE 50

#define FIRST_LAUNCH_TICKS 20
#define CLASSIC_LAUNCH_TICKS 90
#define CLASSIC_PACE 300
#define REST_TICKS 150

static const struct
{
  double radius;
  /* Its speed, beside that of a biplane. */
  double haste;
} kinds[SK_AIR_N_KINDS] = {
  [SK_AIR_BIPLANE] = { 25, 1 },  [SK_AIR_STUNT_PLANE] = { 23, 1 },
  [SK_AIR_DIVER] = { 23, 1.15 }, [SK_AIR_HELICOPTER] = { 24, 0.9 },
  [SK_AIR_JET] = { 20, 1.6 },
};

double
sk_air_get_radius (SkAirKind kind)
{
  return kinds[kind].radius;
}

int
sk_air_get_quota (int round)
{
  return MIN (7 + round, SK_AIR_N_PLANES - 1);
}

int
sk_air_count_planes (const SkAir *self, SkAirStatus status)
{
  int count = 0;

  for (int i = 0; i < SK_AIR_N_PLANES; i++)
    count += self->planes[i].status == status;
  return count;
}

static int
count_flying_bullets (const SkAir *self)
{
  int count = 0;

  for (int i = 0; i < self->n_fired; i++)
    count += self->bullets[i].status == SK_AIR_FLYING;
  return count;
}

int
sk_air_get_score (const SkAir *self)
{
  return SK_AIR_POINTS * (self->guns[0].hits + self->guns[1].hits);
}

int
sk_air_get_shots (const SkAir *self)
{
  return self->guns[0].shots + self->guns[1].shots;
}

static void
begin_round (SkAir *self)
{
  if (self->is_raid)
    self->sky = self->round % SK_AIR_N_SKIES;
  self->round++;
  self->rest = 0;
  self->n_launched = 0;
  self->n_fired = 0;
  self->ticks_to_launch = FIRST_LAUNCH_TICKS;
  memset (self->planes, 0, sizeof self->planes);
  memset (self->bullets, 0, sizeof self->bullets);
}

SkAir
sk_air_new (gboolean is_raid, int n_guns, guint64 seed)
{
  SkAir self = { .is_raid = is_raid, .n_guns = n_guns, .random = sk_random_new (seed) };

  /* The first seat has the arrow keys, which are on the right of a keyboard. */
  for (int seat = 0; seat < n_guns; seat++)
    self.guns[seat] =
        (SkAirGun){ .is_manned = TRUE, .x = SK_AIR_WIDTH * (n_guns - seat) / (n_guns + 1) };
  self.sky = sk_random_below (&self.random, SK_AIR_DUSK);
  begin_round (&self);
  return self;
}

SkVector
sk_air_plane_locate (const SkAirPlane *self, double age)
{
  double flown = age * self->pace / 100;
  SkVector position = sk_vector (flown - OFF_STAGE, self->height);
  double from_middle = (position.x - SK_AIR_WIDTH / 2.0) / 210;

  if (self->kind == SK_AIR_STUNT_PLANE)
    position.y += WAVE_HEIGHT * sin (flown / 62 + self->height);
  else if (self->kind == SK_AIR_DIVER)
    position.y += DIVE_DEPTH * exp (-from_middle * from_middle);
  else if (self->kind == SK_AIR_HELICOPTER)
    position.x += 46 * sin (flown / 48);
  return position;
}

/* Each round brings one more kind, and its first plane shows it. */
static SkAirKind
choose_kind (SkAir *self)
{
  int n_kinds = MIN (self->round, SK_AIR_N_KINDS);

  return self->n_launched == 0 ? n_kinds - 1 : sk_random_below (&self->random, n_kinds);
}

static int
choose_height (SkAir *self, SkAirKind kind)
{
  int highest = HIGHEST_FLIGHT + (kind == SK_AIR_STUNT_PLANE ? WAVE_HEIGHT : 0);
  int lowest = LOWEST_FLIGHT - (kind == SK_AIR_DIVER ? DIVE_DEPTH - WAVE_HEIGHT : 0);

  return highest + sk_random_below (&self->random, lowest - highest + 1);
}

static void
launch (SkAir *self)
{
  SkAirPlane plane = { .status = SK_AIR_FLYING, .kind = choose_kind (self), .pace = CLASSIC_PACE };

  plane.height = choose_height (self, plane.kind);
  self->ticks_to_launch = CLASSIC_LAUNCH_TICKS;
  if (self->is_raid)
    {
      plane.pace = MIN (250 + 25 * self->round, 800) * kinds[plane.kind].haste
                   * sk_random_between (&self->random, 0.85, 1.15);
      self->ticks_to_launch = MAX (82 - 5 * self->round, 32);
    }
  plane.position = sk_air_plane_locate (&plane, 0);
  self->planes[self->n_launched++] = plane;
}

void
sk_air_gun_move (SkAirGun *self, SkButtons held)
{
  int direction = ((held & SK_BUTTON_RIGHT) != 0) - ((held & SK_BUTTON_LEFT) != 0);

  self->x = CLAMP (self->x + direction * SK_AIR_GUN_SPEED, SK_AIR_GUN_WIDTH / 2,
                   SK_AIR_WIDTH - SK_AIR_GUN_WIDTH / 2);
}

static void
fire (SkAir *self, int seat)
{
  if (self->n_fired == SK_AIR_N_BULLETS || self->rest > 0)
    return;

  self->guns[seat].shots++;
  self->bullets[self->n_fired++] = (SkAirBullet){
    .status = SK_AIR_FLYING,
    .position = sk_vector (self->guns[seat].x, SK_AIR_MUZZLE),
    .seat = seat,
  };
}

void
sk_air_begin_tick (SkAir *self, const SkInput *inputs)
{
  self->ticks++;
  if (self->rest > 1)
    self->rest--;
  else if (self->rest == 1 && sk_air_count_planes (self, SK_AIR_FLYING) == 0)
    begin_round (self);

  for (int seat = 0; seat < self->n_guns; seat++)
    {
      if (!self->guns[seat].is_manned)
        continue;
      sk_air_gun_move (&self->guns[seat], inputs[seat].held);
      if (inputs[seat].pressed & SK_BUTTON_FIRE)
        fire (self, seat);
    }

  if (self->rest == 0 && self->n_launched < SK_AIR_N_PLANES && --self->ticks_to_launch == 0)
    launch (self);
}

void
sk_air_plane_move (SkAirPlane *self)
{
  self->position = sk_air_plane_locate (self, ++self->age);
  if (self->position.x > SK_AIR_WIDTH + OFF_STAGE)
    self->status = SK_AIR_GONE;
}

void
sk_air_bullet_move (SkAirBullet *self)
{
  self->position.y -= SK_AIR_BULLET_SPEED;
  if (self->position.y < -SK_AIR_BULLET_RADIUS)
    self->status = SK_AIR_GONE;
}

/* The nearest plane that @bullet touches, or NULL. */
static SkAirPlane *
find_victim (SkAir *self, const SkAirBullet *bullet)
{
  SkAirPlane *victim = NULL;
  double nearest = G_MAXDOUBLE;

  for (SkAirPlane *plane = self->planes; plane < self->planes + self->n_launched; plane++)
    {
      double distance = sk_vector_distance (plane->position, bullet->position);

      if (plane->status == SK_AIR_FLYING && distance < nearest
          && distance < sk_air_get_radius (plane->kind) + SK_AIR_BULLET_RADIUS)
        {
          victim = plane;
          nearest = distance;
        }
    }
  return victim;
}

static void
settle (SkAir *self, SkAirBullet *bullet)
{
  SkAirPlane *victim = find_victim (self, bullet);

  if (victim != NULL)
    {
      victim->status = SK_AIR_HIT;
      bullet->status = SK_AIR_HIT;
      self->guns[bullet->seat].hits++;
      self->streak++;
    }
  /* It is above every plane, so it has missed. */
  else if (bullet->position.y < SK_AIR_BULLET_SPEED)
    self->streak = 0;
}

static gboolean
is_round_over (const SkAir *self)
{
  return (self->n_fired == SK_AIR_N_BULLETS && count_flying_bullets (self) == 0)
         || (self->n_launched == SK_AIR_N_PLANES && sk_air_count_planes (self, SK_AIR_FLYING) == 0);
}

void
sk_air_end_tick (SkAir *self)
{
  for (int i = 0; i < self->n_fired; i++)
    if (self->bullets[i].status == SK_AIR_FLYING)
      settle (self, &self->bullets[i]);

  if (self->rest > 0 || !is_round_over (self))
    return;

  if (self->is_raid && sk_air_count_planes (self, SK_AIR_HIT) >= sk_air_get_quota (self->round))
    self->rest = REST_TICKS;
  else
    self->is_over = TRUE;
}

void
sk_air_coast (SkAir *self)
{
  for (int i = 0; i < self->n_launched; i++)
    if (self->planes[i].status == SK_AIR_FLYING)
      sk_air_plane_move (&self->planes[i]);
  for (int i = 0; i < self->n_fired; i++)
    if (self->bullets[i].status == SK_AIR_FLYING)
      sk_air_bullet_move (&self->bullets[i]);
  sk_air_end_tick (self);
}
