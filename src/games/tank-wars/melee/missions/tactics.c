/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/missions/tactics.h"

#include "core/packing.h"
#include "games/tank-wars/melee/computer/evasion.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/shell.h"
#include "games/tank-wars/melee/weapons.h"

/* Nobody fires in the first second, and then they begin one after the other. Those that drive set
 * off likewise, or as soon as a player is near, so that a mission is not one rush. */
#define GRACE_TICKS SK_TICKS_PER_SECOND
#define STAGGER_TICKS 20
#define WAKING_TICKS (3 * SK_TICKS_PER_SECOND)
#define WAKING_DISTANCE 8

#define THOUGHT_TICKS 3
#define PLAN_TICKS 45
#define DETOUR_TICKS 30
#define DODGING_TICKS 9

/* The angles that a sentry tries for a bank shot in one tick, and how far it follows a shell. */
#define BANK_TRIES 3
#define FORECAST_TICKS 120

/* A mortar aims at where its target will be in this long. */
#define BOMB_LEAD_TICKS 25

/* A raider is too reckless to look for mines. */
static const SkSkill raider_skill = { .reaction_ticks = 9, .overlooks_mines = TRUE };

/* One enemy in one tick, and the player that is nearest to it. */
typedef struct
{
  SkMelee *melee;
  int number;
  SkMeleeEnemyKind kind;
  const SkMeleeEnemyModel *model;
  SkTank *own;
  SkMeleeEnemyMind *mind;
  const SkTank *target;
  double bearing;
  double distance;
  gboolean in_sight;
} Turn;

static void
find_target (Turn *turn)
{
  turn->distance = INFINITY;
  for (int seat = 0; seat < turn->melee->n_seats; seat++)
    {
      const SkTank *tank = &turn->melee->fighters[seat].tank;
      SkVector line = sk_vector_subtract (tank->position, turn->own->position);

      if (tank->health > 0 && sk_vector_length (line) < turn->distance)
        {
          turn->target = tank;
          turn->distance = sk_vector_length (line);
          turn->bearing = sk_vector_angle (line);
        }
    }
  turn->in_sight = turn->target != NULL
                   && sk_arena_is_clear (&turn->melee->arena, turn->own->position,
                                         turn->target->position, SK_CELLS_STOP_SHELLS);
}

static int
get_waking_tick (const Turn *turn)
{
  int tick = GRACE_TICKS;

  for (int other = turn->melee->n_seats; other < turn->number; other++)
    if (sk_fighter_get_own_model (&turn->melee->fighters[other])->speed > 0)
      tick += WAKING_TICKS;
  return tick;
}

/* Driving */

static void
take_detour (const Turn *turn, int course, int ticks)
{
  turn->mind->course = course;
  turn->mind->detour_until = turn->melee->tick + ticks;
}

static void
approach (const Turn *turn)
{
  SkMelee *melee = turn->melee;
  SkMeleeEnemyMind *mind = turn->mind;
  gboolean is_stuck = FALSE;

  if (melee->tick >= mind->plan_at)
    {
      is_stuck = mind->course != SK_TANK_NO_COURSE && !mind->digs
                 && sk_vector_distance (mind->planned_from, turn->own->position) < 0.3;
      sk_route_plan (&mind->route, &melee->arena, turn->target->position);
      mind->plan_at = melee->tick + PLAN_TICKS;
      mind->planned_from = turn->own->position;
    }

  mind->digs = FALSE;
  mind->course = sk_route_get_course (&mind->route, &melee->arena, turn->own->position,
                                      turn->number % 4, &mind->digs);
  if (is_stuck)
    take_detour (turn, sk_random_below (&melee->random, SK_TANK_N_COURSES), DETOUR_TICKS);
}

/* A ghost is never where it last fired from. */
static void
slip_sideways (const Turn *turn)
{
  int side = sk_random_chance (&turn->melee->random, 0.5) ? 2 : -2;

  take_detour (
      turn, sk_tank_turn_course (sk_tank_course_along (sk_vector_polar (turn->bearing, 1)), side),
      2 * DETOUR_TICKS);
}

static void
dodge (const Turn *turn)
{
  SkLook look = { turn->melee, &raider_skill, turn->number, &turn->melee->fighters[turn->number],
                  turn->own };
  int safe = sk_evasion_choose_course (&look, turn->mind->course, turn->number % 2);

  if (safe != turn->mind->course)
    take_detour (turn, safe, DODGING_TICKS);
}

static void
choose_course (const Turn *turn)
{
  SkMeleeEnemyMind *mind = turn->mind;

  mind->is_awake |= turn->distance < WAKING_DISTANCE || turn->melee->tick >= get_waking_tick (turn);
  if (!mind->is_awake || turn->target == NULL || turn->own->charge > 0)
    mind->course = SK_TANK_NO_COURSE;
  else if (turn->melee->tick >= mind->detour_until)
    {
      if (!turn->in_sight || turn->distance > turn->model->distance)
        approach (turn);
      else if (turn->kind == SK_ENEMY_GHOST)
        slip_sideways (turn);
      else
        mind->course = SK_TANK_NO_COURSE;
    }

  if (turn->kind == SK_ENEMY_RAIDER && turn->own->charge == 0)
    dodge (turn);
}

/* The turret keeps its aim while the hull turns under it. */
static void
drive (const Turn *turn)
{
  double aim = sk_tank_get_aim (turn->own);

  if (turn->melee->tick % THOUGHT_TICKS == 1)
    choose_course (turn);
  sk_fighter_drive (turn->melee, turn->number, sk_tank_course_to_buttons (turn->mind->course));
  turn->own->turret = sk_round_to_float (sk_angle_between (turn->own->heading, aim));
}

/* Aiming */

static gboolean
would_hit (const Turn *turn, double angle)
{
  const SkMelee *melee = turn->melee;
  SkMeleeShell shell = sk_melee_shell_new (melee, turn->number, angle);
  SkTrace wall;

  do
    {
      wall = sk_melee_shell_trace (&shell, melee, FORECAST_TICKS);
      for (const SkFighter *player = melee->fighters; player < melee->fighters + melee->n_seats;
           player++)
        if (player->tank.health > 0
            && sk_sweep_circle (sk_vector_subtract (shell.position, player->tank.position),
                                sk_vector_scale (shell.velocity, wall.distance),
                                sk_fighter_get_radius (player), NULL))
          return TRUE;
    }
  while (sk_melee_shell_follow (&shell, melee, &wall));
  return FALSE;
}

/* Returns whether its mind has the angle of a shot, straight or off a wall. */
static gboolean
find_bank_shot (const Turn *turn)
{
  if (turn->in_sight)
    turn->mind->angle = turn->bearing;
  for (int i = 0; i < BANK_TRIES; i++)
    {
      if (would_hit (turn, turn->mind->angle))
        return TRUE;
      turn->mind->angle = sk_random_between (&turn->melee->random, -G_PI, G_PI);
    }
  return FALSE;
}

/* Sets @angle to where the gun should point, and returns whether to fire from there. */
static gboolean
choose_aim (const Turn *turn, double *angle)
{
  *angle = turn->bearing;
  if (turn->kind == SK_ENEMY_MORTAR)
    return turn->distance > SK_MORTAR_LEAST_RANGE;
  if (turn->kind == SK_ENEMY_SENTRY)
    {
      gboolean has_shot = find_bank_shot (turn);

      *angle = has_shot ? turn->mind->angle : sk_tank_get_aim (turn->own);
      return has_shot;
    }

  if (turn->in_sight && turn->distance < turn->model->range)
    return TRUE;
  if (!turn->mind->digs || turn->mind->course == SK_TANK_NO_COURSE)
    return FALSE;
  *angle = sk_vector_angle (sk_tank_course_to_vector (turn->mind->course));
  return TRUE;
}

static void
aim (const Turn *turn)
{
  SkTank *own = turn->own;
  double rate = turn->model->turret_rate;
  double angle;
  gboolean has_shot = choose_aim (turn, &angle);
  double left = sk_angle_between (sk_tank_get_aim (own), angle);

  own->turret = sk_round_to_float (sk_angle_between (0, own->turret + CLAMP (left, -rate, rate)));
  if (has_shot && fabs (left) <= rate && own->reload == 0
      && turn->melee->tick >= GRACE_TICKS + (turn->number - turn->melee->n_seats) * STAGGER_TICKS)
    own->charge = turn->model->charge_ticks;
}

static void
fire (const Turn *turn)
{
  turn->own->reload = turn->model->tank.reload_ticks;
  if (turn->kind != SK_ENEMY_MORTAR)
    sk_melee_fire (turn->melee, turn->number);
  else if (turn->target != NULL)
    {
      SkVector place = sk_vector_add (turn->target->position,
                                      sk_vector_scale (turn->target->velocity, BOMB_LEAD_TICKS));

      sk_melee_lob_bomb (turn->melee, turn->number,
                         sk_vector (CLAMP (place.x, 0.5, SK_ARENA_WIDTH - 0.5),
                                    CLAMP (place.y, 0.5, SK_ARENA_HEIGHT - 0.5)));
    }
}

void
sk_melee_enemy_step (SkMelee *melee, int number, SkMeleeEnemyMind *mind)
{
  SkFighter *fighter = &melee->fighters[number];
  Turn turn = { melee,          number,
                fighter->enemy, sk_melee_enemy_get_model (fighter->enemy),
                &fighter->tank, .mind = mind };

  if (fighter->tank.health == 0)
    return;

  find_target (&turn);
  sk_count_down (&fighter->tank.reload);
  if (turn.model->tank.speed > 0)
    drive (&turn);
  if (sk_count_down (&fighter->tank.charge))
    fire (&turn);
  else if (fighter->tank.charge == 0 && turn.target != NULL)
    aim (&turn);
}
