/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/shell.h"

#include "games/tank-wars/melee/missions/enemy.h"

/* Within the hull, so that a barrel which pokes over a wall does not shoot past it. */
#define MUZZLE 0.45

/* How far from a wall a shell turns: enough that rounding cannot put it inside. */
#define CLEARANCE 0.004

/* A view has four bits for the bounces. */
#define MOST_COUNTED_BOUNCES 15

double
sk_melee_get_shell_speed (const SkMelee *melee, SkTankKind kind)
{
  static const double speeds[SK_N_TANK_KINDS] = { 0.2, 0.25 };
  /* Slower, to leave time to see a shell come back. */
  static const double maze_speeds[SK_N_TANK_KINDS] = { 0.135, 0.17 };

  return melee->mode == SK_MELEE_LAST_TANK ? maze_speeds[kind] : speeds[kind];
}

SkMeleeShell
sk_melee_shell_new (const SkMelee *melee, int seat, double angle)
{
  const SkTank *tank = &melee->fighters[seat].tank;
  SkVector direction = sk_vector_polar (angle, 1);
  SkMeleeEnemyKind enemy = melee->fighters[seat].enemy;
  double speed = enemy != SK_ENEMY_NONE ? sk_melee_enemy_get_model (enemy)->shell_speed
                                        : sk_melee_get_shell_speed (melee, tank->kind);

  return (SkMeleeShell){
    .seat = seat,
    .kind = tank->kind,
    .position =
        sk_melee_round (sk_vector_add (tank->position, sk_vector_scale (direction, MUZZLE))),
    .velocity = sk_melee_round (sk_vector_scale (direction, speed)),
  };
}

SkTrace
sk_melee_shell_trace (const SkMeleeShell *self, const SkMelee *melee, double ticks)
{
  return sk_arena_trace (&melee->arena, self->position, self->velocity, ticks,
                         SK_CELLS_STOP_SHELLS);
}

/* @coordinate, kept off the borders of the row or column @cell. */
static double
keep_within (double coordinate, int cell)
{
  return CLAMP (coordinate, cell + CLEARANCE, cell + 1 - CLEARANCE);
}

gboolean
sk_melee_shell_follow (SkMeleeShell *self, const SkMelee *melee, const SkTrace *trace)
{
  int x = trace->x;
  int y = trace->y;

  self->position =
      sk_vector_add (self->position, sk_vector_scale (self->velocity, trace->distance));
  if (trace->cell != SK_CELL_STEEL || (self->bounces > 0 && melee->mode != SK_MELEE_LAST_TANK))
    return FALSE;

  /* Back into the cell that it came from. */
  if (trace->is_side)
    {
      x += self->velocity.x > 0 ? -1 : 1;
      self->velocity.x = -self->velocity.x;
    }
  else
    {
      y += self->velocity.y > 0 ? -1 : 1;
      self->velocity.y = -self->velocity.y;
    }
  self->position = sk_melee_round (
      sk_vector (keep_within (self->position.x, x), keep_within (self->position.y, y)));
  self->bounces = MIN (self->bounces + 1, MOST_COUNTED_BOUNCES);
  return TRUE;
}
