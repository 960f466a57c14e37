/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/evasion.h"

#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/shell.h"
#include "games/tank-wars/melee/weapons.h"

/* It looks ahead in this many steps, in each of which it takes its own motion to be straight. */
#define N_STEPS 5
#define STEP_TICKS 5
#define FORESIGHT_TICKS (N_STEPS * STEP_TICKS)

#define MOST_THREATS 32
#define MARGIN 0.08

/* A mine, or one straight leg of a shell's flight. */
typedef struct
{
  /* Where it would be now, had it always been on this leg. */
  SkVector origin;
  SkVector velocity;
  double first_tick;
  double last_tick;
  /* It does harm within this distance of a tank's middle. */
  double reach;
} Threat;

typedef struct
{
  Threat items[MOST_THREATS];
  int count;
} Threats;

/* Leaves out what the tank could not get near. */
static void
add_threat (Threats *threats, const SkLook *look, Threat threat)
{
  SkVector start =
      sk_vector_add (threat.origin, sk_vector_scale (threat.velocity, threat.first_tick));

  if (threats->count < MOST_THREATS
      && sk_sweep_circle (
          sk_vector_subtract (start, look->own->position),
          sk_vector_scale (threat.velocity, threat.last_tick - threat.first_tick),
          threat.reach + threat.last_tick * sk_melee_get_speed (look->melee, look->seat), NULL))
    threats->items[threats->count++] = threat;
}

/* @shell sets off at @tick. */
static void
add_shell (Threats *threats, const SkLook *look, SkMeleeShell shell, double tick)
{
  double reach = sk_fighter_get_radius (look->fighter) + SK_MELEE_SHELL_RADIUS + MARGIN;
  gboolean goes_on = TRUE;

  for (int leg = 0; leg < 3 && goes_on; leg++)
    {
      SkTrace wall = sk_melee_shell_trace (&shell, look->melee, FORESIGHT_TICKS - tick);

      if (sk_melee_shell_can_hit (&shell, look->melee, look->seat))
        add_threat (
            threats, look,
            (Threat){ sk_vector_subtract (shell.position, sk_vector_scale (shell.velocity, tick)),
                      shell.velocity, tick, tick + wall.distance, reach });
      tick += wall.distance;
      goes_on = sk_melee_shell_follow (&shell, look->melee, &wall);
    }
}

static void
find_threats (Threats *threats, const SkLook *look)
{
  const SkMelee *melee = look->melee;

  threats->count = 0;
  for (const SkMeleeShell *shell = melee->shells; shell < melee->shells + melee->n_shells; shell++)
    if (shell->age >= look->skill->reaction_ticks
        && sk_vector_distance (shell->position, look->own->position) < 10)
      add_shell (threats, look, *shell, 0);

  /* A sentry shows where its shell will go. */
  for (int number = melee->n_seats; number < sk_melee_count_tanks (melee); number++)
    {
      const SkFighter *enemy = &melee->fighters[number];

      if (enemy->enemy == SK_ENEMY_SENTRY && enemy->tank.charge > 0
          && enemy->tank.charge < FORESIGHT_TICKS)
        add_shell (threats, look,
                   sk_melee_shell_new (melee, number, sk_tank_get_aim (&enemy->tank)),
                   enemy->tank.charge);
    }

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (sk_melee_are_enemies (melee, look->seat, mine->seat) && !sk_mine_is_bomb (mine, melee)
        && !look->skill->overlooks_mines)
      add_threat (threats, look,
                  (Threat){ .origin = mine->position,
                            .last_tick = 2 * STEP_TICKS,
                            .reach = SK_MINE_REACH + 2 * MARGIN });
}

/* Roughly where holding @course takes the tank: on at first, then straight to the next wall. */
static void
foresee_path (const SkLook *look, int course, SkVector *path)
{
  SkVector drift = sk_vector_scale (look->own->velocity, STEP_TICKS / 2.0);
  SkVector direction = sk_vector (0, 0);
  double speed = 0.85 * sk_melee_get_speed (look->melee, look->seat);
  double room = 0;

  if (course != SK_TANK_NO_COURSE)
    {
      double radius = sk_fighter_get_radius (look->fighter);

      direction = sk_tank_course_to_vector (course);
      room = sk_arena_trace (&look->melee->arena, look->own->position, direction,
                             speed * FORESIGHT_TICKS + radius, SK_CELLS_STOP_TANKS)
                 .distance
             - radius - sk_vector_dot (drift, direction);
    }

  path[0] = look->own->position;
  for (int step = 1; step <= N_STEPS; step++)
    path[step] =
        sk_vector_add (sk_vector_add (path[0], drift),
                       sk_vector_scale (direction, MIN (speed * (step - 0.5) * STEP_TICKS, room)));
}

/* 0 if @threat misses a tank on @path, and otherwise more the sooner it hits. */
static int
rate_threat (const Threat *threat, const SkVector *path)
{
  for (int step = (int) threat->first_tick / STEP_TICKS;
       step < N_STEPS && step * STEP_TICKS < threat->last_tick; step++)
    {
      double from = MAX (step * STEP_TICKS, threat->first_tick);
      double until = MIN ((step + 1) * STEP_TICKS, threat->last_tick);
      SkVector start = sk_vector_subtract (
          sk_vector_add (threat->origin, sk_vector_scale (threat->velocity, from)),
          sk_vector_mix (path[step], path[step + 1], from / STEP_TICKS - step));
      SkVector end = sk_vector_subtract (
          sk_vector_add (threat->origin, sk_vector_scale (threat->velocity, until)),
          sk_vector_mix (path[step], path[step + 1], until / STEP_TICKS - step));

      if (sk_sweep_circle (start, sk_vector_subtract (end, start), threat->reach, NULL))
        return 2 * N_STEPS - step;
    }
  return 0;
}

/* More, the deeper @point is within the blast of a bomb that is about to land. */
static int
rate_bombs (const SkLook *look, SkVector point)
{
  const SkMelee *melee = look->melee;
  double depth = 0;

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (sk_mine_is_bomb (mine, melee) && sk_melee_are_enemies (melee, look->seat, mine->seat)
        && mine->age >= 2 * look->skill->reaction_ticks)
      depth +=
          MAX (SK_MELEE_BLAST_RADIUS + 2 * MARGIN - sk_vector_distance (point, mine->position), 0);
  return (int) ceil (depth * N_STEPS);
}

static int
rate_danger (const SkLook *look, int course, const Threats *threats)
{
  int closing = look->melee->closing;
  SkVector path[N_STEPS + 1];
  int danger = 0;

  foresee_path (look, course, path);
  for (int i = 0; i < threats->count; i++)
    danger += rate_threat (&threats->items[i], path);
  for (int step = 1; closing > 0 && step <= N_STEPS; step++)
    danger += 2 * (sk_melee_get_safe_depth (closing + step * STEP_TICKS, path[step]) < 2 * MARGIN);
  return danger + rate_bombs (look, path[N_STEPS]);
}

int
sk_evasion_choose_course (const SkLook *look, int wanted, gboolean clockwise)
{
  static const int turns[] = { 0, 1, -1, 2, -2, 3, -3, 4 };
  int start = wanted == SK_TANK_NO_COURSE ? look->own->course : wanted;
  int best = wanted;
  Threats threats;
  int least;

  find_threats (&threats, look);
  least = threats.count > 0 || look->melee->closing > 0 || look->melee->n_mines > 0
              ? rate_danger (look, wanted, &threats)
              : 0;
  for (guint i = 0; least > 0 && i <= G_N_ELEMENTS (turns); i++)
    {
      int course = i == G_N_ELEMENTS (turns)
                       ? SK_TANK_NO_COURSE
                       : sk_tank_turn_course (start, clockwise ? turns[i] : -turns[i]);
      int danger = course == wanted ? least : rate_danger (look, course, &threats);

      if (danger < least)
        {
          least = danger;
          best = course;
        }
    }
  return best;
}
