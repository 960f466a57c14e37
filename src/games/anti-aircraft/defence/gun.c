/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/gun.h"

/* For each step of speed. */
#define PLACE_RATE 7
#define TILT_RATE 2

/* The wheels start at this speed, so that a press shows at once. The barrel starts slowly. */
#define LEAST_DRIVING_SPEED 4

#define BRAKING 4
#define RIGHTING 44
#define COOLDOWN_TICKS 11
#define MISSES_TO_END_STREAK 3

SkDefenceGun
sk_defence_gun_new (int x)
{
  return (SkDefenceGun){ .place = x * SK_DEFENCE_SUBUNITS, .charge = SK_DEFENCE_FULL_CHARGE };
}

double
sk_defence_gun_get_x (const SkDefenceGun *self)
{
  return (double) self->place / SK_DEFENCE_SUBUNITS;
}

double
sk_defence_tilt_to_angle (int tilt)
{
  return tilt / 1000.0;
}

static int
approach_zero (int value, int step)
{
  return value - CLAMP (value, -step, step);
}

static int
get_wheel_speed (int speed, int direction)
{
  return direction * speed > 0 ? direction * MAX (ABS (speed), LEAST_DRIVING_SPEED) : speed;
}

static void
drive (SkDefenceGun *self, SkButtons held)
{
  int direction = ((held & SK_BUTTON_RIGHT) != 0) - ((held & SK_BUTTON_LEFT) != 0);
  int margin = SK_AIR_GUN_WIDTH / 2 * SK_DEFENCE_SUBUNITS;

  if (direction * self->speed <= 0)
    self->speed = approach_zero (self->speed, BRAKING);
  self->speed = CLAMP (self->speed + direction, -SK_DEFENCE_TOP_SPEED, SK_DEFENCE_TOP_SPEED);

  if (!(held & SK_BUTTON_DOWN))
    self->place = CLAMP (self->place + PLACE_RATE * get_wheel_speed (self->speed, direction),
                         margin, SK_DEFENCE_WIDTH * SK_DEFENCE_SUBUNITS - margin);
  self->tilt = held & SK_BUTTON_UP ? approach_zero (self->tilt, RIGHTING)
                                   : CLAMP (self->tilt + TILT_RATE * self->speed,
                                            -SK_DEFENCE_MOST_TILT, SK_DEFENCE_MOST_TILT);
}

void
sk_defence_gun_move (SkDefenceGun *self, SkButtons held)
{
  self->charge = MIN (self->charge + 1, SK_DEFENCE_FULL_CHARGE);
  self->cooldown = approach_zero (self->cooldown, 1);
  self->shield = approach_zero (self->shield, 1);
  self->triple = approach_zero (self->triple, 1);
  if (self->out == 0)
    drive (self, held);
  else if (--self->out == 0)
    self->shield = SK_DEFENCE_SHIELD_TICKS;
}

gboolean
sk_defence_gun_fire (SkDefenceGun *self)
{
  if (self->out > 0 || self->cooldown > 0 || self->charge < SK_DEFENCE_RELOAD_TICKS)
    return FALSE;

  self->charge -= SK_DEFENCE_RELOAD_TICKS;
  self->cooldown = COOLDOWN_TICKS;
  return TRUE;
}

double
sk_defence_gun_get_offset (const SkDefenceGun *self, SkVector point)
{
  return point.x - sk_defence_gun_get_x (self)
         - MAX (SK_DEFENCE_PIVOT - point.y, 0) * tan (sk_defence_tilt_to_angle (self->tilt));
}

SkButtons
sk_defence_gun_aim (const SkDefenceGun *self, SkVector point, double slack)
{
  SkDefenceGun stopped = *self;
  double offset;

  /* An answer takes a tick or two to arrive, and the gun as long again to stop. */
  drive (&stopped, self->speed > 0 ? SK_BUTTON_RIGHT : self->speed < 0 ? SK_BUTTON_LEFT : 0);
  while (stopped.speed != 0)
    drive (&stopped, SK_BUTTON_NONE);

  offset = sk_defence_gun_get_offset (&stopped, point);
  if (fabs (offset) <= slack || offset * self->speed < 0)
    return SK_BUTTON_NONE;
  return offset < 0 ? SK_BUTTON_LEFT : SK_BUTTON_RIGHT;
}

int
sk_defence_gun_get_multiplier (const SkDefenceGun *self)
{
  return MIN (1 + self->streak / SK_DEFENCE_STREAK_STEP, SK_DEFENCE_MOST_MULTIPLIER);
}

int
sk_defence_gun_add_kill (SkDefenceGun *self, int points)
{
  points *= sk_defence_gun_get_multiplier (self);
  self->score += points;
  self->kills++;
  return points;
}

void
sk_defence_gun_add_bullet (SkDefenceGun *self, gboolean has_hit)
{
  self->shots++;
  self->hits += has_hit;
  self->streak += has_hit;
  self->best_streak = MAX (self->best_streak, self->streak);
  self->misses = has_hit ? 0 : self->misses + 1;
  if (self->misses >= MISSES_TO_END_STREAK)
    self->streak = 0;
}

gboolean
sk_defence_gun_knock_out (SkDefenceGun *self)
{
  if (self->out > 0 || self->shield > 0)
    return FALSE;

  self->out = SK_DEFENCE_OUT_TICKS;
  self->streak = 0;
  self->triple = 0;
  self->speed = 0;
  self->tilt = 0;
  return TRUE;
}
