/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/computer.h"

#include "games/tank-wars/melee/computer/evasion.h"
#include "games/tank-wars/melee/computer/goal.h"
#include "games/tank-wars/melee/computer/gunnery.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"

#define MOOD_TICKS 40
#define CHECK_TICKS 50

/* It plans its way again when the goal has moved far for its distance, or after this long. */
#define PLAN_TICKS 150

/* It begins to turn its gun this long before it can fire, and gives a bank shot this long. */
#define AIMING_TICKS 12
#define BANK_TICKS 24

#define CIRCLING_TICKS 21
#define DODGING_TICKS 9
#define SIGHT_RANGE 15
#define PASSING_DISTANCE 1.7
#define FLANKING_DISTANCE 2.6

static const SkSkill skills[] = {
  [SK_LEVEL_EASY] = { .reaction_ticks = 22,
                      .alertness = 0.2,
                      .care = 0.85,
                      .cunning = 0.05,
                      .greed = 0.15,
                      .idleness = 0.25,
                      .aim_error = 0.3,
                      .lead = 0,
                      .dither_ticks = 130 },
  [SK_LEVEL_NORMAL] = { .reaction_ticks = 16,
                        .alertness = 0.6,
                        .care = 0.96,
                        .cunning = 0.3,
                        .greed = 0.5,
                        .idleness = 0.08,
                        .aim_error = 0.14,
                        .lead = 0.3,
                        .dither_ticks = 55 },
  [SK_LEVEL_HARD] = { .reaction_ticks = 11,
                      .alertness = 0.92,
                      .care = 1,
                      .cunning = 0.7,
                      .greed = 0.9,
                      .aim_error = 0.04,
                      .lead = 0.6,
                      .dither_ticks = 10 },
};

static void
change_mood (SkMeleeComputer *self, const SkLook *look)
{
  SkRandom *random = &self->computer.random;
  const SkSkill *skill = look->skill;
  gboolean is_first = self->mood_until == 0;

  if (look->melee->tick < self->mood_until)
    return;

  self->mood_until = look->melee->tick + MOOD_TICKS / 2 + sk_random_below (random, MOOD_TICKS);
  self->is_alert = sk_random_chance (random, skill->alertness);
  self->is_idle = sk_random_chance (random, skill->idleness);
  self->is_careful = sk_random_chance (random, skill->care);
  self->is_cunning = sk_random_chance (random, skill->cunning);
  self->aim_error = sk_random_between (random, -skill->aim_error, skill->aim_error);
  self->clockwise ^= sk_random_chance (random, is_first ? 0.5 : 0.3);
  if (is_first || sk_random_chance (random, 0.1))
    {
      self->leaning = sk_random_below (random, 4);
      self->whims = sk_whims_new (look, random);
    }
}

/* Sets @digs if it must shoot its way through brick. */
static int
travel (SkMeleeComputer *self, const SkLook *look, const SkGoal *goal, gboolean *digs)
{
  const SkMelee *melee = look->melee;
  SkVector position = look->own->position;
  double distance = sk_vector_distance (position, goal->position);

  if (distance < MAX (goal->reach, 1.5)
      && sk_arena_is_clear (&melee->arena, position, goal->position, SK_CELLS_STOP_TANKS))
    return distance < goal->reach
               ? SK_TANK_NO_COURSE
               : sk_tank_course_along (sk_vector_subtract (goal->position, position));
  if (melee->tick < self->detour_until)
    return self->detour_course;

  if (self->planned_at == 0 || melee->tick > self->planned_at + PLAN_TICKS
      || sk_vector_distance (self->route_goal, goal->position) > 0.4 * distance)
    {
      sk_route_plan (&self->route, &melee->arena, goal->position);
      self->route_goal = goal->position;
      self->planned_at = melee->tick + 1;
    }
  return sk_route_get_course (&self->route, &melee->arena, position, self->leaning, digs);
}

/* @course, turned to pass a tank that is in the way. One that stands makes room for its team. */
static int
give_way (const SkMeleeComputer *self, const SkLook *look, int course)
{
  for (int seat = 0; seat < sk_melee_count_tanks (look->melee); seat++)
    {
      SkVector line =
          sk_vector_subtract (look->melee->fighters[seat].tank.position, look->own->position);
      double bearing;

      if (seat == look->seat || !sk_melee_is_alive (look->melee, seat)
          || sk_vector_length (line) > PASSING_DISTANCE)
        continue;
      if (course == SK_TANK_NO_COURSE)
        return sk_tank_turn_course (sk_tank_course_along (line), self->clockwise ? 3 : -3);

      bearing = sk_angle_between (course * SK_TURN / SK_TANK_N_COURSES, sk_vector_angle (line));
      if (fabs (bearing) < 0.5)
        return sk_tank_turn_course (course, bearing > 0 ? -1 : 1);
    }
  return course;
}

/* Tanks can push at each other for ever. A detour ends that. */
static void
check_progress (SkMeleeComputer *self, const SkLook *look, gboolean is_travelling)
{
  SkRandom *random = &self->computer.random;
  int tick = look->melee->tick;

  if (is_travelling && tick < self->check_at)
    return;

  if (is_travelling && sk_vector_distance (self->checked_position, look->own->position) < 1.2)
    {
      self->detour_course = sk_random_below (random, SK_TANK_N_COURSES);
      self->detour_until = tick + 10 + sk_random_below (random, 20);
      self->planned_at = 0;
    }
  self->checked_position = look->own->position;
  self->check_at = tick + CHECK_TICKS;
}

/* Settles on @course for @ticks, and returns it. Nobody changes keys twenty times a second. */
static int
hold (SkMeleeComputer *self, const SkLook *look, int course, int ticks)
{
  self->held_course = course;
  self->held_until = look->melee->tick + ticks;
  return course;
}

/* Round @target, nearer if it is far and away if it is close. */
static int
circle (SkMeleeComputer *self, const SkLook *look, int target)
{
  SkVector line =
      sk_vector_subtract (look->melee->fighters[target].tank.position, look->own->position);
  double distance = sk_vector_length (line);
  int turn = distance > 6 ? 1 : 2 + (distance < 3);
  int course = sk_tank_turn_course (sk_tank_course_along (line), self->clockwise ? turn : -turn);

  if (sk_arena_trace (&look->melee->arena, look->own->position, sk_tank_course_to_vector (course),
                      1, SK_CELLS_STOP_TANKS)
          .cell
      != SK_CELL_GROUND)
    self->clockwise = !self->clockwise;
  return course;
}

/* Towards the back of a bulwark, and close enough to be quicker than its plate. */
static int
outflank (const SkLook *look, int target)
{
  const SkTank *bulwark = &look->melee->fighters[target].tank;
  SkVector line = sk_vector_subtract (look->own->position, bulwark->position);
  int side = sk_angle_between (sk_tank_get_aim (bulwark), sk_vector_angle (line)) > 0 ? -1 : 1;
  int facing = sk_tank_course_along (sk_vector_scale (line, -1));

  return sk_tank_turn_course (facing, side * (sk_vector_length (line) > FLANKING_DISTANCE ? 1 : 2));
}

/* Whether the plate of @target would be in the way by the time that a shell got there. */
static gboolean
is_guarded (const SkLook *look, int target)
{
  const SkFighter *fighter = &look->melee->fighters[target];
  SkVector line = sk_vector_subtract (look->own->position, fighter->tank.position);
  /* Once it has turned to aim, it goes through with that. */
  double margin =
      fabs (sk_angle_between (look->own->heading, sk_vector_angle (line))) > 2.2 ? 0.1 : 0.7;

  return fighter->enemy == SK_ENEMY_BULWARK
         && fabs (sk_angle_between (sk_tank_get_aim (&fighter->tank), sk_vector_angle (line)))
                < SK_BULWARK_PLATE_ARC + margin;
}

/* How long it hesitates before a shot: longer where a miss may come back. */
static int
dither (SkMeleeComputer *self, const SkLook *look)
{
  return sk_random_below (&self->computer.random,
                          look->skill->dither_ticks
                              * (look->melee->mode == SK_MELEE_LAST_TANK ? 2 : 1));
}

/* The ticks until it would fire. */
static int
get_wait (const SkMeleeComputer *self, const SkLook *look)
{
  if (!sk_melee_has_ammunition (look->melee, look->seat))
    return G_MAXINT;
  return MAX (look->own->reload, self->fire_at - look->melee->tick);
}

static gboolean
has_bank_shot (SkMeleeComputer *self, const SkLook *look)
{
  int tick = look->melee->tick;

  /* With a rest after one that came to nothing, or it would never get anywhere. */
  if (self->is_cunning && tick > self->bank_until + BANK_TICKS
      && sk_gunnery_find_bank_shot (look, &self->computer.random, &self->bank_angle))
    self->bank_until = tick + BANK_TICKS;
  return tick < self->bank_until;
}

/* Returns the enemy in sight, or SK_NO_SEAT. One that has just appeared takes it a moment. */
static int
watch_for_target (SkMeleeComputer *self, const SkLook *look)
{
  int target = sk_gunnery_choose_target (look, SIGHT_RANGE);

  if (target != SK_NO_SEAT && !self->had_target)
    self->fire_at = MAX (self->fire_at,
                         look->melee->tick + look->skill->reaction_ticks + dither (self, look) / 2);
  self->had_target = target != SK_NO_SEAT;
  return target;
}

static int
choose_course (SkMeleeComputer *self, const SkLook *look, const SkGoal *goal, gboolean *digs)
{
  int seen = watch_for_target (self, look);
  int target = seen != SK_NO_SEAT && sk_look_get_distance (look, seen) < goal->fighting_range
                   ? seen
                   : SK_NO_SEAT;
  gboolean aims = get_wait (self, look) <= AIMING_TICKS;
  int course;

  if (target != SK_NO_SEAT && is_guarded (look, target))
    course = outflank (look, target);
  else if (aims && target != SK_NO_SEAT)
    course = sk_gunnery_turn_to (look, sk_gunnery_lead (look, target) - self->aim_error);
  else if (aims && goal->fighting_range > 8 && has_bank_shot (self, look))
    course = sk_gunnery_turn_to (look, self->bank_angle - self->aim_error);
  else if (self->is_idle && goal->kind != SK_GOAL_FLEE_EDGE && goal->kind != SK_GOAL_BRING_FLAG)
    course = SK_TANK_NO_COURSE;
  else if (target != SK_NO_SEAT && (goal->kind == SK_GOAL_HUNT || goal->kind == SK_GOAL_DEFEND))
    course = look->melee->tick < self->held_until
                 ? self->held_course
                 : hold (self, look, circle (self, look, target), CIRCLING_TICKS);
  else
    {
      course = give_way (self, look, travel (self, look, goal, digs));
      check_progress (self, look, course != SK_TANK_NO_COURSE && !(*digs && look->own->reload > 0));
      return course;
    }

  check_progress (self, look, FALSE);
  return course;
}

static int
dodge (SkMeleeComputer *self, const SkLook *look, int wanted)
{
  int tick = look->melee->tick;
  int course = tick < self->dodge_until ? self->held_course : wanted;
  int safe = sk_evasion_choose_course (look, course, self->clockwise);

  if (safe == course)
    return course;
  self->dodge_until = tick + DODGING_TICKS;
  return hold (self, look, safe, CIRCLING_TICKS);
}

static gboolean
wants_to_fire (SkMeleeComputer *self, const SkLook *look, int course, gboolean digs)
{
  double heading;
  SkForecast forecast;

  if (look->own->reload > 1 || (!digs && get_wait (self, look) > 1))
    return FALSE;

  heading = sk_gunnery_foresee_heading (look, course, 1);
  if (digs && sk_gunnery_forecast (look, heading).digs)
    return TRUE;
  forecast = sk_gunnery_forecast (look, heading + self->aim_error);
  if (!(forecast.hits_mine || (forecast.hits_enemy && (self->had_target || self->is_cunning)))
      || get_wait (self, look) > 1
      || (self->is_careful && sk_gunnery_forecast (look, heading).hits_self))
    return FALSE;

  self->bank_until = 0;
  self->fire_at = look->melee->tick + sk_fighter_get_model (look->own->kind)->reload_ticks
                  + dither (self, look);
  return TRUE;
}

/* In the way of an enemy that is close behind, round a flag that it guards, or now and then. */
static gboolean
wants_mine (SkMeleeComputer *self, const SkLook *look, const SkGoal *goal)
{
  const SkMelee *melee = look->melee;
  double chance = goal->kind == SK_GOAL_DEFEND || goal->kind == SK_GOAL_BRING_FLAG ? 0.08 : 0.01;

  if (look->fighter->mines == 0)
    return FALSE;
  /* No pickup replaces them there. */
  if (melee->mode == SK_MELEE_MISSION)
    chance = 0;
  for (int i = 0; i < melee->n_mines; i++)
    if (sk_vector_distance (melee->mines[i].position, look->own->position) < 2.5)
      return FALSE;

  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    if (sk_look_is_enemy (look, seat) && sk_look_get_distance (look, seat) < 5
        && sk_vector_dot (
               look->own->velocity,
               sk_vector_subtract (melee->fighters[seat].tank.position, look->own->position))
               < 0)
      chance = look->skill->cunning;
  return sk_random_chance (&self->computer.random, chance);
}

SkButtons
sk_melee_computer_decide (SkMeleeComputer *self, const SkMelee *melee)
{
  const SkFighter *fighter = &melee->fighters[self->computer.seat];
  SkLook look = { melee, &skills[self->computer.level], self->computer.seat, fighter,
                  &fighter->tank };
  gboolean digs = FALSE;
  SkGoal goal;
  int course;

  if (fighter->tank.health == 0 || melee->warmup > 0 || melee->interval > 0)
    {
      self->planned_at = self->mood_until = 0;
      check_progress (self, &look, FALSE);
      return SK_BUTTON_NONE;
    }

  change_mood (self, &look);
  goal = sk_goal_choose (&look, &self->whims);
  course = choose_course (self, &look, &goal, &digs);
  if (self->is_alert && fighter->tank.shield == 0)
    course = dodge (self, &look, course);

  return sk_tank_course_to_buttons (course)
         | (wants_to_fire (self, &look, course, digs) ? SK_BUTTON_FIRE : 0)
         | (wants_mine (self, &look, &goal) ? SK_BUTTON_SPECIAL : 0);
}
