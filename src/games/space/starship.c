/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/starship.h"

#define THRUST 560.0
/* Shares of the speed lost in a second. A little drag lets a newcomer come to rest. */
#define DRAG 0.6
#define BRAKE_DRAG 4.0

/* A turn starts slowly, so that a tap aims finely and a held key still whips the ship round. */
#define FIRST_TURN_RATE 1.6
#define FULL_TURN_RATE 4.6

#define HELD_RELOAD_TICKS 13
#define TAPPED_RELOAD_TICKS 7
#define RAPID_RELOAD_TICKS 5

SkStarship
sk_starship_new (SkVector position)
{
  return (SkStarship){
    .body.position = position,
    .angle = -G_PI_2,
    .ticks_since_shot = HELD_RELOAD_TICKS,
  };
}

void
sk_starship_turn (SkStarship *self, int direction, double agility)
{
  int ticks = self->turning * direction > 0 ? ABS (self->turning) : 0;
  double rate = sk_mix (FIRST_TURN_RATE, FULL_TURN_RATE, (double) ticks / SK_STARSHIP_TURN_TICKS);

  self->turning = direction * MIN (ticks + 1, SK_STARSHIP_TURN_TICKS);
  self->angle = sk_angle_between (0, self->angle + direction * agility * rate * SK_SPACE_TICK);
}

SkVector
sk_starship_accelerate (SkVector velocity, double angle, SkButtons buttons, double seconds)
{
  velocity =
      sk_vector_scale (velocity, 1 - (buttons & SK_BUTTON_DOWN ? BRAKE_DRAG : DRAG) * seconds);
  if (buttons & SK_BUTTON_UP)
    velocity = sk_vector_add (velocity, sk_vector_polar (angle, THRUST * seconds));
  return sk_velocity_limit (velocity, SK_STARSHIP_TOP_SPEED);
}

void
sk_starship_fly (SkStarship *self, SkButtons buttons, double space_size)
{
  if (self->state != SK_STARSHIP_FLYING)
    return;

  self->buttons = buttons;
  sk_starship_turn (self, ((buttons & SK_BUTTON_RIGHT) != 0) - ((buttons & SK_BUTTON_LEFT) != 0),
                    1);
  self->body.velocity =
      sk_starship_accelerate (self->body.velocity, self->angle, buttons, SK_SPACE_TICK);
  sk_body_drift (&self->body, space_size);
}

static int
get_reload_ticks (const SkStarship *self, SkInput input)
{
  if (self->weapon == SK_WEAPON_RAPID)
    return RAPID_RELOAD_TICKS;
  return input.pressed & SK_BUTTON_FIRE ? TAPPED_RELOAD_TICKS : HELD_RELOAD_TICKS;
}

gboolean
sk_starship_run_systems (SkStarship *self, SkInput input)
{
  if (self->state != SK_STARSHIP_FLYING)
    return FALSE;

  if (self->shield_ticks > 0)
    self->shield_ticks--;
  if (self->weapon_ticks > 0 && --self->weapon_ticks == 0)
    self->weapon = SK_WEAPON_SINGLE;

  self->ticks_since_shot = MIN (self->ticks_since_shot + 1, HELD_RELOAD_TICKS);
  if (!(input.held & SK_BUTTON_FIRE) || self->ticks_since_shot < get_reload_ticks (self, input))
    return FALSE;

  self->ticks_since_shot = 0;
  return TRUE;
}

double
sk_starship_get_radius (const SkStarship *self)
{
  return self->shield_ticks > 0 ? SK_STARSHIP_SHIELD_RADIUS : SK_STARSHIP_RADIUS;
}

SkButtons
sk_starship_choose_turn (const SkStarship *self, double angle)
{
  /* The faster it turns, the sooner it must let go. */
  if (fabs (angle) <= 0.05 + 0.012 * ABS (self->turning))
    return SK_BUTTON_NONE;
  return angle > 0 ? SK_BUTTON_RIGHT : SK_BUTTON_LEFT;
}
