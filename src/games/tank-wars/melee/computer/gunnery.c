/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/gunnery.h"

#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/shell.h"
#include "games/tank-wars/melee/weapons.h"

#define TICKS_PER_LOOK 3
#define FORECAST_TICKS 70
#define MOST_LEGS 4
#define BANK_TRIES 3
#define DIGGING_RANGE 3.5

/* It tells where a ghost is from its tracks within this distance. */
#define TRACKING_RANGE 6

/* Nobody keeps one course for longer than this, so it leads a target by no more. */
#define LEAD_TICKS 30

/* A shot that passes this near to a hull is worth taking. */
#define NEAR_MISS 0.35

/* Where it expects @tank after @ticks. */
static SkVector
foresee_position (const SkLook *look, const SkTank *tank, double ticks)
{
  return sk_vector_add (
      tank->position,
      sk_vector_scale (tank->velocity, look->skill->lead * MIN (ticks, LEAD_TICKS)));
}

/* Adds what @shell, which is @elapsed ticks from the gun, meets in the next @ticks. */
static void
forecast_leg (const SkLook *look, const SkMeleeShell *shell, double elapsed, double ticks,
              SkForecast *forecast)
{
  SkVector travel = sk_vector_scale (shell->velocity, ticks);
  double speed = sk_vector_length (shell->velocity);

  for (int seat = 0; seat < sk_melee_count_tanks (look->melee); seat++)
    if (sk_melee_shell_can_hit (shell, look->melee, seat))
      {
        const SkFighter *fighter = &look->melee->fighters[seat];
        double arrival =
            elapsed + sk_vector_distance (shell->position, fighter->tank.position) / speed;
        SkVector place = seat == look->seat ? fighter->tank.position
                                            : foresee_position (look, &fighter->tank, arrival);

        if (fighter->tank.shield < arrival
            && !sk_fighter_is_plated_towards (fighter, shell->position)
            && sk_sweep_circle (sk_vector_subtract (shell->position, place), travel,
                                sk_fighter_get_radius (fighter) + NEAR_MISS, NULL))
          *(seat == look->seat ? &forecast->hits_self : &forecast->hits_enemy) = TRUE;
      }
}

static void
forecast_drum (const SkLook *look, SkVector drum, SkForecast *forecast)
{
  for (int seat = 0; seat < sk_melee_count_tanks (look->melee); seat++)
    {
      double distance = sk_vector_distance (drum, look->melee->fighters[seat].tank.position);

      /* The next drums of a row go off too. */
      if (seat == look->seat)
        forecast->hits_self |= distance < SK_MELEE_BLAST_RADIUS + 2;
      else
        forecast->hits_enemy |= distance < SK_MELEE_BLAST_RADIUS && sk_look_is_enemy (look, seat);
    }
}

static gboolean
clears_mine (const SkLook *look, const SkMeleeShell *shell, double ticks)
{
  const SkMelee *melee = look->melee;

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    {
      SkVector start = sk_vector_subtract (shell->position, mine->position);
      double distance = sk_vector_length (start);

      if (sk_melee_are_enemies (melee, look->seat, mine->seat) && !sk_mine_is_bomb (mine, melee)
          && distance > SK_MELEE_BLAST_RADIUS + 1 && distance < 7
          && sk_sweep_circle (start, sk_vector_scale (shell->velocity, ticks),
                              SK_MINE_RADIUS + NEAR_MISS, NULL))
        return TRUE;
    }
  return FALSE;
}

SkForecast
sk_gunnery_forecast (const SkLook *look, double angle)
{
  SkMeleeShell shell = sk_melee_shell_new (look->melee, look->seat, angle);
  SkForecast forecast = { 0 };
  double elapsed = 0;

  for (int leg = 0; leg < MOST_LEGS && !forecast.hits_enemy && !forecast.hits_self; leg++)
    {
      SkTrace wall = sk_melee_shell_trace (&shell, look->melee, FORECAST_TICKS - elapsed);

      forecast_leg (look, &shell, elapsed, wall.distance, &forecast);
      forecast.hits_mine |= leg == 0 && clears_mine (look, &shell, wall.distance);
      elapsed += wall.distance;
      if (wall.cell == SK_CELL_DRUM && !forecast.hits_enemy)
        forecast_drum (look, sk_cell_center (wall.x, wall.y), &forecast);
      forecast.digs = leg == 0 && sk_cell_is (wall.cell, SK_CELLS_BRICK)
                      && wall.distance * sk_vector_length (shell.velocity) < DIGGING_RANGE;
      if (!sk_melee_shell_follow (&shell, look->melee, &wall))
        break;
    }
  return forecast;
}

int
sk_gunnery_choose_target (const SkLook *look, double range)
{
  const SkMelee *melee = look->melee;
  double least = INFINITY;
  int target = SK_NO_SEAT;

  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    {
      const SkTank *enemy = &melee->fighters[seat].tank;
      SkVector line = sk_vector_subtract (enemy->position, look->own->position);
      double cost = sk_vector_length (line);

      if (cost > range || !sk_look_is_enemy (look, seat) || enemy->shield > 30
          || (cost > TRACKING_RANGE && sk_melee_get_visibility (melee, seat) == 0)
          || !sk_arena_is_clear (&melee->arena, look->own->position, enemy->position,
                                 SK_CELLS_STOP_SHELLS))
        continue;

      /* Rather the one ahead, the one that is nearly finished, and above all a flag's carrier. */
      cost += 1.5 * fabs (sk_angle_between (look->own->heading, sk_vector_angle (line)))
              + enemy->health - 10 * sk_melee_is_carrier (melee, seat)
              + 3 * sk_fighter_is_plated_towards (&melee->fighters[seat], look->own->position);
      if (cost < least)
        {
          least = cost;
          target = seat;
        }
    }
  return target;
}

double
sk_gunnery_lead (const SkLook *look, int target)
{
  double ticks =
      sk_look_get_distance (look, target) / sk_melee_get_shell_speed (look->melee, look->own->kind);

  return sk_vector_angle (sk_vector_subtract (
      foresee_position (look, &look->melee->fighters[target].tank, ticks), look->own->position));
}

gboolean
sk_gunnery_find_bank_shot (const SkLook *look, SkRandom *random, double *angle)
{
  for (int i = 0; i < BANK_TRIES; i++)
    {
      double tried = look->own->heading + sk_random_between (random, -1.6, 1.6);
      SkForecast forecast = sk_gunnery_forecast (look, tried);

      if (forecast.hits_enemy && !forecast.hits_self)
        {
          *angle = tried;
          return TRUE;
        }
    }
  return FALSE;
}

double
sk_gunnery_foresee_heading (const SkLook *look, int course, int ticks)
{
  SkTank tank = *look->own;

  for (int i = 0; i < ticks; i++)
    sk_tank_steer (&tank, sk_fighter_get_model (tank.kind), course);
  return tank.heading;
}

int
sk_gunnery_turn_to (const SkLook *look, double angle)
{
  double turn = sk_angle_between (look->own->heading, angle);
  double steps = angle * SK_TANK_N_COURSES / SK_TURN;
  /* The first course beyond @angle, unless one is so near that it will do. */
  int beyond = (int) (turn > 0 ? ceil (steps - 0.05) : floor (steps + 0.05));
  int course = sk_tank_turn_course (0, beyond);
  double left = sk_angle_between (sk_gunnery_foresee_heading (look, course, TICKS_PER_LOOK), angle);

  return fabs (left) < fabs (turn) || fabs (turn) > 0.5 ? course : SK_TANK_NO_COURSE;
}
