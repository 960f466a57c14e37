/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/mothership.h"

#include "games/asteroids/arena/shots.h"

#define TOP_SPEED 150.0
#define TURN_RATE 1.4
/* With a whole hull. It halves as the hull goes. */
#define RELOAD_TICKS 70
#define FAN_SHOTS 5
#define FAN_ANGLE 0.2
#define RING_SHOTS 18
#define MINE_SPEED 260.0

void
sk_space_arena_send_mothership (SkSpaceArena *self, int hull)
{
  self->mothership = (SkMothership){
    .body.position = sk_space_layout_locate (&self->layout, 0, -1.4),
    .angle = G_PI_2,
    .hull = hull,
    .full_hull = hull,
    .reload_ticks = 3 * RELOAD_TICKS,
  };
}

void
sk_space_arena_hurt_mothership (SkSpaceArena *self, int seat, int damage, SkVector position)
{
  SkMothership *ship = &self->mothership;

  ship->hull = MAX (ship->hull - damage, 0);
  if (ship->hull > 0)
    sk_space_arena_report (self, SK_ARENA_EVENT_MOTHERSHIP_HURT, position, seat, 0);
  else
    sk_space_arena_report (self, SK_ARENA_EVENT_MOTHERSHIP_DESTROYED, ship->body.position, seat, 0);
}

static void
launch (SkSpaceArena *self, SkShotKind kind, double angle, double speed)
{
  SkVector muzzle =
      sk_vector_add (self->mothership.body.position, sk_vector_polar (angle, SK_MOTHERSHIP_RADIUS));

  sk_space_arena_add_shot (self, kind, SK_NO_SEAT,
                           (SkBody){ muzzle, sk_vector_polar (angle, speed) });
}

/* Two fans, a ring, and a mine from each side, over and over. */
static void
fire (SkSpaceArena *self)
{
  SkMothership *ship = &self->mothership;
  double speed = sk_shot_get_speed (SK_SHOT_PLASMA);
  int volley = ship->n_volleys++ % 4;

  for (int i = 0; volley < 2 && i < FAN_SHOTS; i++)
    launch (self, SK_SHOT_PLASMA, ship->angle + FAN_ANGLE * (i - (FAN_SHOTS - 1) / 2.0), speed);
  for (int i = 0; volley == 2 && i < RING_SHOTS; i++)
    launch (self, SK_SHOT_PLASMA, ship->angle + i * SK_TURN / RING_SHOTS, 0.8 * speed);
  for (int side = -1; volley == 3 && side <= 1; side += 2)
    launch (self, SK_SHOT_MINE, ship->angle + side * G_PI_2, MINE_SPEED);

  sk_space_arena_report (self, SK_ARENA_EVENT_MOTHERSHIP_FIRED, ship->body.position, SK_NO_SEAT, 0);
  ship->charge_ticks = 0;
  ship->reload_ticks = RELOAD_TICKS * (ship->hull + ship->full_hull) / (2 * ship->full_hull);
}

/* Along a figure of eight. */
static void
fly (SkMothership *ship, const SkSpaceLayout *layout)
{
  double phase = 0.22 * SK_SPACE_TICK * ship->age++;
  SkVector goal = sk_space_layout_locate (layout, 0.62 * sin (phase), -0.42 * sin (2 * phase + 1));

  ship->body.velocity =
      sk_velocity_limit (sk_vector_subtract (goal, ship->body.position), TOP_SPEED);
  sk_body_drift (&ship->body, SK_ARENA_SPACE);
}

static void
turn_to (SkMothership *ship, SkVector position)
{
  double most = TURN_RATE * SK_SPACE_TICK;
  double turn = sk_angle_between (
      ship->angle, sk_vector_angle (sk_vector_subtract (position, ship->body.position)));

  ship->angle = sk_angle_between (0, ship->angle + CLAMP (turn, -most, most));
}

void
sk_space_arena_run_mothership (SkSpaceArena *self)
{
  SkMothership *ship = &self->mothership;
  int prey;

  if (ship->hull == 0)
    return;

  fly (ship, &self->layout);
  prey = sk_space_arena_find_rival (self, SK_NO_SEAT, ship->body.position);
  if (prey != SK_NO_SEAT)
    turn_to (ship, self->fighters[prey].ship.body.position);
  if (ship->reload_ticks > 0)
    ship->reload_ticks--;
  else if (++ship->charge_ticks == SK_MOTHERSHIP_CHARGE_TICKS)
    fire (self);
}
