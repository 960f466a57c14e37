/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/computer.h"

#include "games/tank-wars/weapons.h"

#define PLAN_TICKS 24
#define CHECK_TICKS 60
#define ALERTNESS_TICKS 45
#define FORESIGHT_TICKS 21

/* It fires at an enemy that stands still from between these distances, and from this far outside
 * the arc of its turret. More would leave it no place against one that is backed into a corner. */
#define AMBUSH_RANGE 7
#define LEAST_AMBUSH_RANGE 3
#define AMBUSH_MARGIN 0.25

/* The levels have the same tank and the same plan, and differ as people do. */
typedef struct
{
  /* For how long an enemy must have stood still before it makes use of that. */
  int patience_ticks;
  /* How old a shell must be before it is seen, and the share of the time that any is. */
  int reaction_ticks;
  double alertness;
  /* The longest it dithers with a loaded gun, as a multiple of the time to load it. */
  double dither;
  /* The chance, at each look, that it notices that its ultra is ready. */
  double ultra_chance;
} Skill;

static const Skill skills[] = {
  [SK_LEVEL_EASY] = { 900, 16, 0.36, 2.6, 0.005 },
  [SK_LEVEL_NORMAL] = { 90, 14, 0.6, 1, 0.02 },
  [SK_LEVEL_HARD] = { 60, 10, 0.9, 0.15, 0.3 },
};

/* One look at the battle. */
typedef struct
{
  const SkBattle *battle;
  const SkArena *arena;
  const Skill *skill;
  const SkTank *own;
  const SkTank *enemy;
  int seat;
  SkVector line;
  double distance;
  gboolean in_sight;
  gboolean is_enemy_parked;
} Look;

/* A shell or a lance that is on its way. */
typedef struct
{
  SkVector position;
  SkVector velocity;
  /* It can hit from the first of these ticks until the last. */
  int first;
  int last;
  double radius;
  int damage;
} Threat;

static int
find_threats (const Look *look, Threat *threats)
{
  const SkBattle *battle = look->battle;
  const SkTank *enemy = look->enemy;
  int count = 0;

  for (const SkShell *shell = battle->shells; shell < battle->shells + battle->n_shells; shell++)
    if (shell->seat != look->seat && shell->age >= look->skill->reaction_ticks)
      {
        const SkShellModel *model = sk_shell_get_model (shell->kind);
        SkVector direction = sk_vector_polar (shell->angle, 1);
        SkTrace wall = sk_arena_trace (look->arena, shell->position, direction,
                                       model->speed * FORESIGHT_TICKS, SK_CELLS_STOP_SHELLS);

        threats[count++] = (Threat){ .position = shell->position,
                                     .velocity = sk_vector_scale (direction, model->speed),
                                     .last = (int) (wall.distance / model->speed),
                                     .radius = SK_SHELL_RADIUS,
                                     .damage = model->damage };
      }

  /* To be dodged, the lance is a shell that flies its whole length in its one tick. */
  if (enemy->charge > 0 && enemy->charge <= FORESIGHT_TICKS)
    {
      SkVector beam =
          sk_vector_polar (sk_tank_get_aim (enemy), sk_lance_get_length (enemy, look->arena));
      int tick = enemy->charge - 1;

      threats[count++] =
          (Threat){ .position = sk_vector_subtract (enemy->position, sk_vector_scale (beam, tick)),
                    .velocity = beam,
                    .first = tick,
                    .last = tick,
                    .radius = SK_LANCE_RADIUS,
                    .damage = SK_LANCE_DAMAGE };
    }
  return count;
}

/* The damage that holding @course would bring. */
static int
foresee_damage (const Look *look, int course, const Threat *threats, int n_threats)
{
  SkTank tank = *look->own;
  double radius = sk_tank_get_model (tank.kind)->radius + 0.05;
  SkVector path[FORESIGHT_TICKS];
  int damage = 0;

  for (int tick = 0; tick < FORESIGHT_TICKS; tick++)
    {
      sk_tank_drive (&tank, sk_tank_course_to_buttons (course), look->arena, look->enemy);
      path[tick] = tank.position;
    }

  for (const Threat *threat = threats; threat < threats + n_threats; threat++)
    for (int tick = threat->first; tick <= MIN (threat->last, FORESIGHT_TICKS - 1); tick++)
      {
        SkVector at = sk_vector_add (threat->position, sk_vector_scale (threat->velocity, tick));

        if (sk_sweep_circle (sk_vector_subtract (at, path[tick]), threat->velocity,
                             radius + threat->radius, NULL))
          {
            damage += threat->damage;
            break;
          }
      }
  return damage;
}

/* @wanted if it is safe, else the safest course that is nearest to it. */
static int
dodge (const SkTankComputer *self, const Look *look, int wanted)
{
  static const int turns[] = { 0, 1, -1, 2, -2, 3, -3, 4 };
  Threat threats[SK_BATTLE_MOST_SHELLS + 1];
  int n_threats = self->is_alert && look->own->shield == 0 ? find_threats (look, threats) : 0;
  int least = n_threats > 0 ? foresee_damage (look, wanted, threats, n_threats) : 0;
  int start = wanted == SK_TANK_NO_COURSE ? look->own->course : wanted;
  int best = wanted;

  for (guint i = 0; least > 0 && i < G_N_ELEMENTS (turns); i++)
    {
      int turn = self->clockwise ? turns[i] : -turns[i];
      int course = sk_tank_turn_course (start, turn);
      int damage = course == wanted ? least : foresee_damage (look, course, threats, n_threats);

      if (damage < least)
        {
          least = damage;
          best = course;
        }
    }
  return best;
}

static SkTrace
look_along (const Look *look, double angle, double reach, SkCells cells)
{
  return sk_arena_trace (look->arena, look->own->position, sk_vector_polar (angle, 1), reach,
                         cells);
}

static int
fight (SkTankComputer *self, const Look *look)
{
  int facing = sk_tank_course_along (look->line);
  int wait = MAX (look->own->reload, self->fire_at - look->battle->tick);
  int turn = look->distance > 7 ? 1 : 2;
  int course;

  if (wait < 12 || look->own->charge > 0)
    return look->own->course == facing && look->distance < 6 ? SK_TANK_NO_COURSE : facing;

  if (look->distance < 4)
    turn = 3;
  course = sk_tank_turn_course (facing, self->clockwise ? turn : -turn);
  if (look_along (look, course * SK_TURN / SK_TANK_N_COURSES, 1.3, SK_CELLS_STOP_TANKS).cell
      != SK_CELL_GROUND)
    self->clockwise = !self->clockwise;
  return course;
}

/* Whether the enemy can be hit from @point, and cannot answer unless it moves. */
static gboolean
is_ambush (const Look *look, SkVector point, double margin)
{
  SkVector line = sk_vector_subtract (point, look->enemy->position);

  return sk_vector_length (line) < AMBUSH_RANGE
         && fabs (sk_angle_between (look->enemy->heading, sk_vector_angle (line)))
                > SK_TANK_TURRET_ARC + margin
         && sk_arena_is_clear (look->arena, point, look->enemy->position, SK_CELLS_STOP_SHELLS);
}

/* The ambush that is quickest to reach, or the enemy itself if there is none. */
static SkVector
find_ambush (const Look *look)
{
  SkVector best = look->enemy->position;
  int least = G_MAXUINT16;
  SkRoute from_here;

  sk_route_plan (&from_here, look->arena, look->own->position);
  for (int y = 1; y < SK_ARENA_HEIGHT; y++)
    for (int x = 1; x < SK_ARENA_WIDTH; x++)
      if (from_here.costs[y][x] < least
          && sk_vector_distance (sk_vector (x, y), look->enemy->position) > LEAST_AMBUSH_RANGE
          && is_ambush (look, sk_vector (x, y), AMBUSH_MARGIN))
        {
          least = from_here.costs[y][x];
          best = sk_vector (x, y);
        }
  return best;
}

static int
travel (SkTankComputer *self, const Look *look, gboolean *digs)
{
  if (look->battle->tick >= self->plan_at)
    {
      sk_route_plan (&self->route, look->arena,
                     look->is_enemy_parked ? find_ambush (look) : look->enemy->position);
      self->plan_at = look->battle->tick + PLAN_TICKS;
    }

  return sk_route_get_course (&self->route, look->arena, look->own->position, self->leaning, digs);
}

/* It turns to the enemy, and stays where it is. */
static int
lie_in_ambush (const Look *look)
{
  int facing = sk_tank_course_along (look->line);

  return look->own->course == facing ? SK_TANK_NO_COURSE : facing;
}

/* Returns whether the enemy has neither driven nor turned for long enough. */
static gboolean
watch_enemy (SkTankComputer *self, const Look *look)
{
  if (look->enemy->health == 0 || look->enemy->course != self->enemy_course
      || sk_vector_distance (look->enemy->position, self->enemy_position) > 0.5)
    {
      self->enemy_position = look->enemy->position;
      self->enemy_course = look->enemy->course;
      self->enemy_moved_at = look->battle->tick;
    }
  return look->battle->tick > self->enemy_moved_at + look->skill->patience_ticks;
}

/* Two tanks can circle one block, or push at each other, for ever. A detour breaks the spell. */
static void
check_progress (SkTankComputer *self, const Look *look, gboolean is_busy)
{
  SkRandom *random = &self->computer.random;
  int tick = look->battle->tick;

  if (tick < self->check_at)
    return;

  if (sk_random_chance (random, 0.12)
      || (!is_busy && sk_vector_distance (self->checked_position, look->own->position) < 1))
    {
      self->detour_course = sk_random_below (random, SK_TANK_N_COURSES);
      self->detour_until = tick + 10 + sk_random_below (random, 20);
    }
  self->checked_position = look->own->position;
  self->check_at = tick + CHECK_TICKS;
}

static void
change_alertness (SkTankComputer *self, const Look *look)
{
  SkRandom *random = &self->computer.random;

  if (look->battle->tick < self->alertness_until)
    return;

  self->is_alert = sk_random_chance (random, look->skill->alertness);
  if (look->battle->tick == 0 || sk_random_chance (random, 0.2))
    self->leaning = sk_random_below (random, 4);
  self->clockwise ^= sk_random_chance (random, 0.3);
  self->alertness_until = look->battle->tick + ALERTNESS_TICKS;
}

static gboolean
wants_to_fire (SkTankComputer *self, const Look *look, gboolean digs)
{
  double aim = sk_tank_get_aim (look->own);
  double miss = fabs (sk_angle_between (aim, sk_vector_angle (look->line))) * look->distance;
  SkTrace wall = look_along (look, aim, 3.5, SK_CELLS_STOP_SHELLS);
  int tick = look->battle->tick;

  if (look->own->reload > 0 || tick < self->fire_at || wall.cell == SK_CELL_DRUM)
    return FALSE;
  if (digs && sk_cell_is (wall.cell, SK_CELLS_BRICK))
    return TRUE;
  if (!look->in_sight || miss > 0.9 || look->enemy->shield > 20)
    return FALSE;

  self->fire_at =
      tick
      + (int) (sk_tank_get_model (look->own->kind)->reload_ticks
               * (1 + sk_random_between (&self->computer.random, 0, look->skill->dither)));
  return TRUE;
}

static gboolean
wants_ultra (SkTankComputer *self, const Look *look)
{
  const SkTank *own = look->own;
  double bearing = fabs (sk_angle_between (own->heading, sk_vector_angle (look->line)));
  gboolean has_opening = own->kind == SK_TANK_SCOUT
                             ? look->in_sight && look->distance < 9
                             : look->distance < 16
                                   && sk_arena_is_clear (look->arena, own->position,
                                                         look->enemy->position, SK_CELLS_STEEL);

  self->has_ultra =
      own->recharge == 0
      && (self->has_ultra || sk_random_chance (&self->computer.random, look->skill->ultra_chance));
  return self->has_ultra && look->enemy->health > 0 && look->enemy->shield == 0 && has_opening
         && bearing < SK_TANK_TURRET_ARC;
}

static Look
take_look (const SkTankComputer *self, const SkBattle *battle)
{
  int seat = self->computer.seat;
  Look look = { .battle = battle,
                .arena = &battle->arena,
                .skill = &skills[self->computer.level],
                .own = &battle->tanks[seat],
                .enemy = &battle->tanks[1 - seat],
                .seat = seat };

  look.line = sk_vector_subtract (look.enemy->position, look.own->position);
  look.distance = sk_vector_length (look.line);
  look.in_sight = look.enemy->health > 0
                  && sk_arena_is_clear (look.arena, look.own->position, look.enemy->position,
                                        SK_CELLS_STOP_SHELLS);
  return look;
}

SkButtons
sk_tank_computer_decide (SkTankComputer *self, const SkBattle *battle)
{
  Look look = take_look (self, battle);
  gboolean fights;
  gboolean digs = FALSE;
  int course = SK_TANK_NO_COURSE;

  if (look.own->health == 0)
    return SK_BUTTON_NONE;

  change_alertness (self, &look);
  look.is_enemy_parked = watch_enemy (self, &look);
  fights = look.own->charge > 0
           || (look.is_enemy_parked ? is_ambush (&look, look.own->position, AMBUSH_MARGIN / 3)
                                    : look.in_sight && look.distance < 10);
  if (fights)
    course = look.is_enemy_parked ? lie_in_ambush (&look) : fight (self, &look);
  else if (look.enemy->health > 0)
    course = travel (self, &look, &digs);

  check_progress (self, &look, fights || look.own->reload > 0);
  if (battle->tick < self->detour_until && !fights)
    course = self->detour_course;

  return sk_tank_course_to_buttons (dodge (self, &look, course))
         | (wants_to_fire (self, &look, digs) ? SK_BUTTON_FIRE : 0)
         | (wants_ultra (self, &look) ? SK_BUTTON_SPECIAL : 0);
}
