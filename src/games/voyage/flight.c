/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/flight.h"

#include "games/voyage/career.h"

#define TOP_SPEED 480.0
/* Fuel a second. */
#define ENGINE_BURN 2.6
#define BRAKE_BURN 2.0
#define CRUISE_BURN 0.7
#define TOW_TICKS 75

/* Near the ground the ship turns more slowly. In the first quest it cannot fall over, race or climb
 * out of sight. */
#define LANDER_TURN_SHARE 0.5
#define CAVE_TURN_SHARE 0.75
#define LEVELLING_RATE 2.4
#define LEARNER_TILT 0.65
#define LEARNER_SPEED 70.0
#define LEARNER_HEIGHT 170.0
#define RIGHTING_HEIGHT 1000.0

#define CRUISE_ACCELERATION 1300.0
#define CRUISE_TURN_RATE 3.2
#define CRUISE_FLOOR 380.0
/* The drive goes round a world at this height. */
#define DETOUR_HEIGHT 800.0
#define ARRIVAL_DISTANCE 300.0
#define ARRIVAL_SPEED 70.0
#define JAMMING_DISTANCE 800.0

static void
burn (SkVoyage *self, double rate)
{
  self->log.fuel = MAX (self->log.fuel - rate * SK_SPACE_TICK, 0);
}

static int
get_turn (SkButtons buttons)
{
  return ((buttons & SK_BUTTON_RIGHT) != 0) - ((buttons & SK_BUTTON_LEFT) != 0);
}

static void
turn_by (SkStarship *ship, double angle, double rate)
{
  double most = rate * SK_SPACE_TICK;

  ship->angle = sk_angle_between (0, ship->angle + CLAMP (angle, -most, most));
}

static double
get_agility (const SkVoyage *self)
{
  if (sk_voyage_find_cave (self) != NULL)
    return CAVE_TURN_SHARE;
  return sk_voyage_get_height (self) < SK_LANDER_HEIGHT ? LANDER_TURN_SHARE : 1;
}

/* Where there may be something to shoot at, the brake leaves the aim of a ship that fires alone. */
static gboolean
is_aiming (const SkVoyage *self, SkButtons buttons)
{
  return (buttons & SK_BUTTON_FIRE)
         && (sk_voyage_get_height (self) > SK_LANDER_HEIGHT || sk_voyage_find_cave (self) != NULL);
}

static void
steer (SkVoyage *self, SkButtons buttons)
{
  SkStarship *ship = self->sector.ships;
  double height = sk_voyage_get_height (self);
  double tilt;

  sk_starship_turn (ship, get_turn (buttons), get_agility (self));
  tilt = sk_voyage_get_tilt (self);
  if ((buttons & SK_BUTTON_DOWN) && get_turn (buttons) == 0 && height < RIGHTING_HEIGHT
      && !is_aiming (self, buttons))
    turn_by (ship, -tilt, LEVELLING_RATE);
  else if (self->log.chapter == 0 && height < SK_LANDER_HEIGHT)
    turn_by (ship, CLAMP (tilt, -LEARNER_TILT, LEARNER_TILT) - tilt, 2 * LEVELLING_RATE);
}

/* The brake weakens as the ship slows, so it cannot hover: the heavier the world and the load, the
 * more a landing needs the engine too. */
static void
run_engines (SkVoyage *self, SkButtons buttons)
{
  SkStarship *ship = self->sector.ships;
  SkVector velocity = ship->body.velocity;
  double thrust = sk_voyage_get_thrust (self);
  SkVector push = { 0 };

  if (buttons & SK_BUTTON_UP)
    {
      push = sk_vector_polar (ship->angle, thrust);
      burn (self, ENGINE_BURN);
    }
  if (buttons & SK_BUTTON_DOWN)
    {
      SkVector drag = sk_vector_scale (velocity, -SK_BRAKE_RATE / sk_voyage_get_mass (self));

      push = sk_vector_add (push, sk_velocity_limit (drag, 1.5 * thrust));
      burn (self, BRAKE_BURN * MIN (sk_vector_length (velocity) / SK_SAFE_SPEED, 1));
    }
  ship->body.velocity =
      sk_velocity_limit (sk_vector_add (velocity, sk_vector_scale (push, SK_SPACE_TICK)),
                         MAX (TOP_SPEED, sk_vector_length (velocity)));
}

static void
restrain_learner (SkVoyage *self)
{
  SkBody *body = &self->sector.ships->body;
  const SkWorld *world = sk_star_system_find_globe (self->system, body->position);
  SkVector up;
  SkVector ahead;
  double climb;
  double sideways;

  if (self->log.chapter > 0 || world == NULL || sk_voyage_find_cave (self) != NULL
      || !(self->sector.ships->buttons & SK_BUTTON_UP))
    return;

  up = sk_vector_polar (sk_world_get_bearing (world, body->position), 1);
  ahead = sk_vector (-up.y, up.x);
  climb = MIN (sk_vector_dot (body->velocity, up),
               MAX (0.7 * (LEARNER_HEIGHT - sk_voyage_get_height (self)), 0));
  sideways = CLAMP (sk_vector_dot (body->velocity, ahead), -LEARNER_SPEED, LEARNER_SPEED);
  body->velocity = sk_vector_add (sk_vector_scale (up, climb), sk_vector_scale (ahead, sideways));
}

/* A lander keeps its tilt as the ground curves away under it. */
static void
drift (SkVoyage *self)
{
  SkStarship *ship = self->sector.ships;
  const SkWorld *sun = &self->system->worlds[SK_WORLD_SUN];
  double tilt = sk_voyage_get_tilt (self);

  sk_star_system_drift (self->system, &ship->body, SK_SPACE_TICK);
  if (sk_voyage_get_height (self) < SK_LANDER_HEIGHT)
    turn_by (ship, sk_angle_between (sk_voyage_get_tilt (self), tilt), CRUISE_TURN_RATE);
  if (sk_vector_distance (ship->body.position, sun->center) > 1.2 * SK_SYSTEM_RADIUS)
    sk_career_lose_ship (self, SK_NEWS_TOWED);
}

static void
touch_down (SkVoyage *self)
{
  const SkBody *body = &self->sector.ships->body;
  int pad = sk_star_system_find_pad (self->system, body->position);

  if (pad == SK_NOWHERE)
    sk_career_lose_ship (self, SK_NEWS_OFF_PAD);
  else if (sk_vector_length (body->velocity) > SK_SAFE_SPEED)
    sk_career_lose_ship (self, SK_NEWS_TOO_FAST);
  else if (fabs (sk_voyage_get_tilt (self)) > SK_SAFE_TILT)
    sk_career_lose_ship (self, SK_NEWS_TILTED);
  else
    sk_career_arrive (self, pad);
}

/* A station takes in a slow ship, unless that is on its way out. */
static void
try_docking (SkVoyage *self)
{
  const SkBody *body = &self->sector.ships->body;
  const SkWorld *world = sk_star_system_find_world (self->system, body->position);
  SkVector way_in;

  if (world == NULL || world->id < SK_WORLD_HOME_STATION || world->id > SK_WORLD_FAR_STATION
      || sk_voyage_is_blockaded (self))
    return;

  way_in = sk_vector_subtract (world->center, body->position);
  if (sk_vector_length (way_in) < SK_DOCK_REACH && sk_vector_length (body->velocity) < SK_DOCK_SPEED
      && (sk_vector_dot (way_in, body->velocity) > 0 || self->flight_ticks > 90))
    sk_career_arrive (self, SK_DOCK ((int) world->id));
}

void
sk_flight_step (SkVoyage *self, SkButtons buttons)
{
  if (self->log.fuel <= 0)
    buttons &= ~(SK_BUTTON_UP | SK_BUTTON_DOWN);
  self->dry_ticks = self->log.fuel <= 0 ? self->dry_ticks + 1 : 0;
  self->sector.ships->buttons = buttons;
  steer (self, buttons);
  run_engines (self, buttons);
  restrain_learner (self);
  drift (self);

  if (self->flight != SK_FLIGHT_FLYING)
    return;
  if (sk_voyage_get_height (self) < -0.01 && sk_voyage_find_cave (self) == NULL)
    touch_down (self);
  else if (self->dry_ticks > TOW_TICKS)
    sk_career_lose_ship (self, SK_NEWS_TOWED);
  else
    try_docking (self);
}

/* The cruise drive */

static double
measure_rest_of_trip (const SkVoyage *self)
{
  SkGoal goal = sk_voyage_get_goal (self);
  gboolean is_base = goal.port == SK_NOWHERE && self->job.kind == SK_JOB_ASSAULT;

  return sk_vector_distance (goal.approach, self->sector.ships->body.position)
         - (is_base ? 3 : 1) * ARRIVAL_DISTANCE;
}

gboolean
sk_flight_can_cruise (const SkVoyage *self, SkNews *reason)
{
  SkNews obstacle = SK_N_NEWS;

  if (self->flight != SK_FLIGHT_FLYING || sk_voyage_get_height (self) < SK_LANDER_HEIGHT)
    obstacle = SK_NEWS_TOO_LOW;
  else if (sk_voyage_is_hunted (self, JAMMING_DISTANCE))
    obstacle = SK_NEWS_JAMMED;
  else if (measure_rest_of_trip (self) < ARRIVAL_DISTANCE)
    obstacle = SK_NEWS_ARRIVED;
  else if (self->log.fuel <= 0)
    obstacle = SK_NEWS_REFUSED;
  if (reason != NULL)
    *reason = obstacle;
  return obstacle == SK_N_NEWS;
}

static void
stop_cruising (SkVoyage *self, SkVector frame)
{
  SkStarship *ship = self->sector.ships;

  ship->body.velocity =
      sk_vector_add (frame, sk_velocity_limit (ship->body.velocity, ARRIVAL_SPEED));
  /* It may have stopped in the midst of rocks. */
  ship->shield_ticks = 3 * SK_TICKS_PER_SECOND / 2;
  sk_voyage_set_flight (self, SK_FLIGHT_FLYING);
}

void
sk_flight_toggle_cruise (SkVoyage *self)
{
  SkNews reason;

  if (self->flight == SK_FLIGHT_CRUISING)
    stop_cruising (self, sk_vector (0, 0));
  else if (!sk_flight_can_cruise (self, &reason))
    sk_voyage_tell (self, reason, 0);
  else
    {
      self->is_guided = TRUE;
      sk_voyage_set_flight (self, SK_FLIGHT_CRUISING);
    }
}

/* Straight at @goal, unless the nearest world is in the way; then along a tangent to it. */
static double
plot_course (const SkStarSystem *system, SkVector from, SkVector goal)
{
  const SkWorld *world = sk_star_system_find_world (system, from);
  SkVector way = sk_vector_subtract (goal, from);
  SkVector outwards;
  double side;
  double closeness;

  if (world == NULL || world->gravity == 0)
    return sk_vector_angle (way);

  outwards = sk_vector_subtract (from, world->center);
  if (sk_vector_dot (outwards, way) > 0
      || !sk_sweep_circle (outwards, way, world->radius + DETOUR_HEIGHT - 200, NULL))
    return sk_vector_angle (way);

  side = outwards.x * way.y - outwards.y * way.x < 0 ? -1 : 1;
  closeness = (world->radius + DETOUR_HEIGHT) / sk_vector_length (outwards);
  return sk_vector_angle (outwards)
         + side * (closeness < 1 ? G_PI - asin (closeness) : G_PI_2 / (closeness * closeness));
}

static double
choose_cruise_speed (const SkVoyage *self, double off_course)
{
  const SkBody *body = &self->sector.ships->body;
  double speed = sk_vector_length (body->velocity) + CRUISE_ACCELERATION * SK_SPACE_TICK;
  double most = MIN (SK_CRUISE_SPEED, 350 + 1.3 * (sk_voyage_get_height (self) - CRUISE_FLOOR));

  if (self->is_guided)
    most = MIN (most, 160 + 1.7 * measure_rest_of_trip (self)
                          + sk_vector_length (sk_voyage_get_goal (self).body.velocity));
  /* It swings round before it leaps. */
  if (fabs (off_course) > 0.5 && self->flight_ticks < SK_TICKS_PER_SECOND)
    most = 20;
  return MIN (speed, most);
}

void
sk_flight_cruise (SkVoyage *self, SkButtons buttons)
{
  SkStarship *ship = self->sector.ships;
  SkGoal goal = sk_voyage_get_goal (self);
  double off_course = 0;

  /* A key that is still down from before the start does not count as taking over. */
  if (get_turn (buttons) != 0 && self->flight_ticks > SK_TICKS_PER_SECOND)
    self->is_guided = FALSE;
  if (self->is_guided)
    off_course = sk_angle_between (ship->angle,
                                   plot_course (self->system, ship->body.position, goal.approach));
  turn_by (ship, self->is_guided ? off_course : get_turn (buttons),
           self->is_guided ? CRUISE_TURN_RATE : CRUISE_TURN_RATE / 3);
  ship->buttons = SK_BUTTON_UP;
  ship->body.velocity = sk_vector_polar (ship->angle, choose_cruise_speed (self, off_course));
  burn (self, CRUISE_BURN);
  drift (self);

  if (self->flight != SK_FLIGHT_CRUISING)
    return;
  if (measure_rest_of_trip (self) < 0)
    stop_cruising (self, goal.body.velocity);
  else if (self->log.fuel <= 0 || sk_voyage_get_height (self) < CRUISE_FLOOR
           || ((buttons & SK_BUTTON_DOWN) && self->flight_ticks > SK_TICKS_PER_SECOND))
    stop_cruising (self, sk_vector (0, 0));
}
