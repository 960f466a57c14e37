/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/tank.h"

#include "core/packing.h"

#define COURSE_ANGLE (SK_TURN / SK_TANK_N_COURSES)
#define TURRET_RATE 0.09

/* Nobody lets go of two keys in the same instant, so a diagonal outlasts its first key. */
#define WAVERING_TICKS 4

/* A press this shortly before the gun is loaded still fires. */
#define TRIGGER_TICKS 8

/* A tank that drives at a wall looks this far to either side for a way past. */
#define SIDESTEP 0.25
#define N_SIDESTEPS 4

static const SkTankModel models[SK_N_TANK_KINDS] = {
  [SK_TANK_SCOUT] = { .id = "scout",
                      .armor = 205,
                      .radius = 0.78,
                      .speed = 0.115,
                      .acceleration = 0.022,
                      .turn_rate = 0.26,
                      .reload_ticks = 30 },
  [SK_TANK_HEAVY] = { .id = "heavy",
                      .armor = 240,
                      .radius = 0.9,
                      .speed = 0.09,
                      .acceleration = 0.02,
                      .turn_rate = 0.18,
                      .reload_ticks = 60 },
};

static const SkButtons course_buttons[SK_TANK_N_COURSES] = {
  SK_BUTTON_RIGHT, SK_BUTTON_RIGHT | SK_BUTTON_DOWN,
  SK_BUTTON_DOWN,  SK_BUTTON_DOWN | SK_BUTTON_LEFT,
  SK_BUTTON_LEFT,  SK_BUTTON_LEFT | SK_BUTTON_UP,
  SK_BUTTON_UP,    SK_BUTTON_UP | SK_BUTTON_RIGHT,
};

static const SkVector course_directions[SK_TANK_N_COURSES] = {
  { 1, 0 },  { M_SQRT1_2, M_SQRT1_2 },   { 0, 1 },  { -M_SQRT1_2, M_SQRT1_2 },
  { -1, 0 }, { -M_SQRT1_2, -M_SQRT1_2 }, { 0, -1 }, { M_SQRT1_2, -M_SQRT1_2 },
};

const SkTankModel *
sk_tank_get_model (SkTankKind kind)
{
  return &models[kind];
}

int
sk_tank_get_full_health (const SkTank *self)
{
  return models[self->kind].armor * (4 - self->handicap) / 4;
}

double
sk_tank_get_aim (const SkTank *self)
{
  return self->heading + self->turret;
}

/* The course that @buttons ask for, or SK_TANK_NO_COURSE. */
static int
choose_course (SkButtons buttons)
{
  static const int courses[3][3] = { { 5, 6, 7 }, { 4, SK_TANK_NO_COURSE, 0 }, { 3, 2, 1 } };
  int x = ((buttons & SK_BUTTON_RIGHT) != 0) - ((buttons & SK_BUTTON_LEFT) != 0);
  int y = ((buttons & SK_BUTTON_DOWN) != 0) - ((buttons & SK_BUTTON_UP) != 0);

  return courses[y + 1][x + 1];
}

SkButtons
sk_tank_course_to_buttons (int course)
{
  return course == SK_TANK_NO_COURSE ? SK_BUTTON_NONE : course_buttons[course];
}

SkVector
sk_tank_course_to_vector (int course)
{
  return course_directions[course];
}

int
sk_tank_course_along (SkVector vector)
{
  return (int) lround (sk_vector_angle (vector) / COURSE_ANGLE + SK_TANK_N_COURSES)
         % SK_TANK_N_COURSES;
}

/* A view carries floats. Keeping no more than that lets a prediction match the host exactly. */
static SkVector
round_for_view (SkVector vector)
{
  return sk_vector (sk_round_to_float (vector.x), sk_round_to_float (vector.y));
}

void
sk_tank_enter (SkTank *self, SkVector position)
{
  self->health = sk_tank_get_full_health (self);
  self->position = position;
  self->velocity = sk_vector (0, 0);
  self->course = position.x < SK_ARENA_WIDTH / 2.0 ? 0 : SK_TANK_N_COURSES / 2;
  self->heading = sk_round_to_float (self->course * COURSE_ANGLE);
  self->turret = 0;
  self->wavering = self->windup = self->reload = self->trigger = self->charge = self->respawn = 0;
}

void
sk_tank_steer (SkTank *self, const SkTankModel *model, int course)
{
  gboolean is_turning = model->windup_ticks == 0 || self->windup > 0;
  double rate = model->turn_rate;
  double turn;

  if (model->windup_ticks > 0)
    {
      self->windup = course == SK_TANK_NO_COURSE ? 0 : MIN (self->windup + 1, model->windup_ticks);
      rate *= (double) self->windup / model->windup_ticks;
    }

  if (is_turning && course != SK_TANK_NO_COURSE && course != self->course
      && (course_buttons[course] & ~course_buttons[self->course]) == 0)
    self->wavering++;
  else
    self->wavering = 0;

  if (course != SK_TANK_NO_COURSE && (self->wavering == 0 || self->wavering > WAVERING_TICKS))
    self->course = course;

  turn = sk_angle_between (self->heading, self->course * COURSE_ANGLE);
  self->heading =
      sk_round_to_float (sk_angle_between (0, self->heading + CLAMP (turn, -rate, rate)));
}

static void
accelerate (SkTank *self, const SkTankModel *model, int course)
{
  SkVector wanted = { 0 };
  SkVector change;
  double length;

  /* It answers the key at once, but reaches full speed only when the hull has come round. */
  if (course != SK_TANK_NO_COURSE)
    wanted =
        sk_vector_scale (course_directions[course],
                         model->speed * (0.7 + 0.3 * cos (self->heading - course * COURSE_ANGLE)));

  change = sk_vector_subtract (wanted, self->velocity);
  length = sk_vector_length (change);
  if (length > model->acceleration)
    change = sk_vector_scale (change, model->acceleration / length);
  self->velocity = round_for_view (sk_vector_add (self->velocity, change));
}

static gboolean
overlaps_obstacle (SkVector position, const SkDriving *driving)
{
  for (int i = 0; i < driving->n_obstacles; i++)
    if (sk_vector_distance (position, driving->obstacles[i].position)
        < driving->model->radius + driving->obstacles[i].radius)
      return TRUE;
  return FALSE;
}

/* Where @self gets to if it moves by @travel and slides along what is in the way. */
static SkVector
slide (const SkTank *self, SkVector travel, const SkDriving *driving)
{
  const SkArena *arena = driving->arena;
  double radius = driving->model->radius;
  SkVector position = sk_vector_add (self->position, travel);

  for (int i = 0; i < driving->n_obstacles; i++)
    {
      const SkObstacle *other = &driving->obstacles[i];
      SkVector away = sk_vector_subtract (position, other->position);
      double distance = sk_vector_length (away);
      double gap = radius + other->radius;

      if (distance < gap && distance > 0)
        position =
            sk_vector_add (other->position, sk_vector_scale (away, (gap + 0.001) / distance));
    }

  /* Twice, for the two walls of an inner corner. */
  if (!sk_arena_fits (arena, position, radius))
    position = sk_arena_push_out (arena, sk_arena_push_out (arena, position, radius), radius);

  position = round_for_view (position);
  if (!sk_arena_fits (arena, position, radius) || overlaps_obstacle (position, driving))
    return self->position;
  return position;
}

/* The unit vector that leads round the corner ahead, or zero if there is none in reach. */
static SkVector
find_way_round (const SkTank *self, SkVector ahead, const SkDriving *driving)
{
  double radius = driving->model->radius;
  SkVector probe = sk_vector_add (self->position, sk_vector_scale (ahead, radius));

  for (int step = 0; step <= N_SIDESTEPS; step++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        SkVector side = sk_vector (-ahead.y * sign, ahead.x * sign);
        SkVector shifted = sk_vector_add (probe, sk_vector_scale (side, step * SIDESTEP));

        if (sk_arena_fits (driving->arena, shifted, radius - SIDESTEP / 4))
          return sk_vector_scale (side, step > 0);
      }
  return sk_vector (0, 0);
}

/* The same speed along a wall as in the open feels wrong, but so does a crawl. */
static SkVector
help_along (const SkTank *self, int course, SkVector moved, const SkDriving *driving)
{
  double speed = sk_vector_length (self->velocity);
  SkVector side = course % 2 == 0 ? find_way_round (self, course_directions[course], driving)
                                  : sk_vector (0, 0);

  if (side.x != 0 || side.y != 0)
    return sk_vector_scale (sk_vector_add (self->velocity, sk_vector_scale (side, speed)),
                            M_SQRT1_2);
  return sk_vector_scale (moved, 1.2);
}

void
sk_tank_move (SkTank *self, SkButtons held, const SkDriving *driving)
{
  int course = choose_course (held);
  SkVector reached;
  SkVector moved;

  sk_tank_steer (self, driving->model, course);
  accelerate (self, driving->model, course);
  if (self->velocity.x == 0 && self->velocity.y == 0)
    return;

  reached = slide (self, self->velocity, driving);
  moved = sk_vector_subtract (reached, self->position);
  if (course != SK_TANK_NO_COURSE
      && sk_vector_length (moved) < 0.8 * sk_vector_length (self->velocity))
    reached = slide (self, help_along (self, course, moved, driving), driving);
  self->position = reached;
}

void
sk_tank_drive (SkTank *self, SkButtons held, const SkArena *arena, const SkTank *enemy)
{
  SkObstacle other = { enemy->position, models[enemy->kind].radius };

  sk_tank_move (self, held, &(SkDriving){ &models[self->kind], arena, &other, enemy->health > 0 });
}

/* The turret follows an enemy that is ahead and in sight. The lance sees through brick. */
static void
aim (SkTank *self, const SkArena *arena, const SkTank *enemy)
{
  SkVector line = sk_vector_subtract (enemy->position, self->position);
  double wanted = sk_angle_between (self->heading, sk_vector_angle (line));
  SkCells cover = self->charge > 0 ? SK_CELLS_STEEL : SK_CELLS_STOP_SHELLS;

  if (enemy->health == 0 || fabs (wanted) > SK_TANK_TURRET_ARC
      || !sk_arena_is_clear (arena, self->position, enemy->position, cover))
    wanted = 0;
  self->turret =
      sk_round_to_float (self->turret + CLAMP (wanted - self->turret, -TURRET_RATE, TURRET_RATE));
}

gboolean
sk_tank_pull_trigger (SkTank *self, SkInput input, int reload_ticks)
{
  if (input.pressed & SK_BUTTON_FIRE)
    self->trigger = TRIGGER_TICKS;
  if (self->reload > 0 || self->charge > 0
      || (self->trigger == 0 && !(input.held & SK_BUTTON_FIRE)))
    return FALSE;

  self->reload = reload_ticks;
  self->trigger = 0;
  self->n_shots++;
  return TRUE;
}

static SkTankActions
work_ultra (SkTank *self, SkInput input)
{
  if (self->charge > 0)
    return --self->charge == 0 ? SK_TANK_USED_ULTRA : SK_TANK_DID_NOTHING;
  if (self->recharge > 0 || !(input.held & SK_BUTTON_SPECIAL))
    return SK_TANK_DID_NOTHING;

  self->recharge = SK_TANK_ULTRA_TICKS;
  if (self->kind == SK_TANK_SCOUT)
    return SK_TANK_USED_ULTRA;
  self->charge = SK_TANK_CHARGE_TICKS;
  return SK_TANK_DID_NOTHING;
}

SkTankActions
sk_tank_step (SkTank *self, SkInput input, const SkArena *arena, const SkTank *enemy)
{
  SkTankActions actions;

  sk_count_down (&self->reload);
  sk_count_down (&self->trigger);
  sk_count_down (&self->recharge);
  sk_count_down (&self->shield);
  if (self->health == 0)
    return SK_TANK_DID_NOTHING;

  if (self->charge > 0 && self->charge <= SK_TANK_LOCK_TICKS)
    self->velocity = sk_vector (0, 0);
  else
    {
      sk_tank_drive (self, input.held, arena, enemy);
      aim (self, arena, enemy);
    }

  actions = work_ultra (self, input);
  if (sk_tank_pull_trigger (self, input, models[self->kind].reload_ticks))
    actions |= SK_TANK_FIRED;
  /* Nobody gets to shoot from behind a shield. */
  if (actions != SK_TANK_DID_NOTHING)
    self->shield = 0;
  return actions;
}
