/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "games/tank-wars/arena.h"

/* One tank, and all that its own buttons do to it. The host, the window's prediction and the
 * computer player run this same code. Times are in ticks, and speeds in cells a tick. */

#define SK_TANK_ULTRA_TICKS (10 * SK_TICKS_PER_SECOND)
#define SK_TANK_N_HANDICAPS 3

/* The lance charges for this long, and for the last part of that its aim is fixed. */
#define SK_TANK_CHARGE_TICKS 40
#define SK_TANK_LOCK_TICKS 16

/* The eight ways to drive are numbered clockwise from the right. */
#define SK_TANK_N_COURSES 8
#define SK_TANK_NO_COURSE (-1)

/* How far the turret turns from the hull: a little over half the angle between two courses, so
 * that every target can be reached. */
#define SK_TANK_TURRET_ARC 0.46

typedef enum
{
  SK_TANK_SCOUT,
  SK_TANK_HEAVY,
  SK_N_TANK_KINDS,
} SkTankKind;

/* What sets one kind of tank apart. */
typedef struct
{
  const char *id;
  int armor;
  double radius;
  double speed;
  double acceleration;
  double turn_rate;
  int reload_ticks;
  /* If this is 0, the hull finishes every turn. Otherwise it turns only while a key is down, and
   * takes this long to reach its full rate, so that a tap aims it between two courses. */
  int windup_ticks;
} SkTankModel;

/* Another tank, as something to drive round. */
typedef struct
{
  SkVector position;
  double radius;
} SkObstacle;

/* All that decides where a tank's keys take it. */
typedef struct
{
  const SkTankModel *model;
  const SkArena *arena;
  const SkObstacle *obstacles;
  int n_obstacles;
} SkDriving;

/* What a tank set off in one tick. */
typedef enum
{
  SK_TANK_DID_NOTHING = 0,
  SK_TANK_FIRED = 1 << 0,
  SK_TANK_USED_ULTRA = 1 << 1,
} SkTankActions;

typedef struct
{
  SkTankKind kind;
  int handicap;
  gboolean has_picked;
  int score;
  int n_shots;
  int n_hits;

  /* 0 for a wreck. */
  int health;
  SkVector position;
  SkVector velocity;
  double heading;
  /* The turret's angle, measured from the heading. */
  double turret;
  /* The course that the hull turns to, and for how long half of it has been let go. */
  int course;
  int wavering;
  /* For how long it has been driven, up to its model's windup_ticks. */
  int windup;

  /* Each counts down to 0. */
  int reload;
  int trigger;
  int recharge;
  int charge;
  int shield;
  int respawn;
} SkTank;

/* The figures of this @kind of tank. */
const SkTankModel *sk_tank_get_model (SkTankKind kind);

/* The health that @self starts with, given its handicap. */
int sk_tank_get_full_health (const SkTank *self);

/* The angle that the gun points along. */
double sk_tank_get_aim (const SkTank *self);

/* The buttons that ask for @course, which may be SK_TANK_NO_COURSE. */
SkButtons sk_tank_course_to_buttons (int course);

/* The course that is @steps clockwise from @course. They may be below 0. */
static inline int
sk_tank_turn_course (int course, int steps)
{
  return ((course + steps) % SK_TANK_N_COURSES + SK_TANK_N_COURSES) % SK_TANK_N_COURSES;
}

/* The unit vector of @course. */
SkVector sk_tank_course_to_vector (int course);

/* The course that is nearest to the direction of @vector. */
int sk_tank_course_along (SkVector vector);

/* Stands @self on @position, whole and facing the middle. Its ultra recharges as before. */
void sk_tank_enter (SkTank *self, SkVector position);

/* Turns the hull for one tick of asking for @course, which may be SK_TANK_NO_COURSE. */
void sk_tank_steer (SkTank *self, const SkTankModel *model, int course);

/* One tick of driving alone. @self never ends up in a wall or in an obstacle. */
void sk_tank_move (SkTank *self, SkButtons held, const SkDriving *driving);

/* Whether @input fires the gun in this tick, which then takes @reload_ticks to load. */
gboolean sk_tank_pull_trigger (SkTank *self, SkInput input, int reload_ticks);

/* Takes one tick off @timer, which stops at 0. Returns whether it ran out just now. */
static inline gboolean
sk_count_down (int *timer)
{
  return *timer > 0 && --*timer == 0;
}

/* sk_tank_move() in a duel. */
void sk_tank_drive (SkTank *self, SkButtons held, const SkArena *arena, const SkTank *enemy);

/* One whole tick: timers, driving, aiming and triggers. */
SkTankActions sk_tank_step (SkTank *self, SkInput input, const SkArena *arena, const SkTank *enemy);
