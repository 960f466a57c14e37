/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/weapons.h"

#include "core/packing.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/shell.h"

#define SPREAD_ANGLE 0.2
#define KNOCKBACK 0.09
#define MINE_DAMAGE 3
#define DRUM_DAMAGE 2
#define BOMB_DAMAGE 1

/* A shell takes this many stages off all brick within this distance. */
#define SPLASH 0.8
static const int brick_stages[SK_N_TANK_KINDS] = { 2, 3 };

void
sk_melee_fire (SkMelee *melee, int seat)
{
  SkFighter *fighter = &melee->fighters[seat];
  SkTank *tank = &fighter->tank;
  int n_sides = fighter->spread > 0;

  sk_count_down (&fighter->spread);
  tank->n_shots += 2 * n_sides;
  for (int side = -n_sides; side <= n_sides && melee->n_shells < SK_MELEE_MOST_SHELLS; side++)
    melee->shells[melee->n_shells++] =
        sk_melee_shell_new (melee, seat, sk_tank_get_aim (tank) + side * SPREAD_ANGLE);
  sk_melee_report (melee, SK_MELEE_SHOT, seat, 1 + 2 * n_sides, tank->position)->angle =
      sk_tank_get_aim (tank);
}

void
sk_melee_lay_mine (SkMelee *melee, int seat)
{
  SkVector position = sk_melee_round (melee->fighters[seat].tank.position);

  if (melee->n_mines == SK_MELEE_MOST_MINES)
    return;

  melee->fighters[seat].mines--;
  melee->mines[melee->n_mines++] = (SkMine){ .seat = seat, .position = position };
  sk_melee_report (melee, SK_MELEE_MINE_LAID, seat, 0, position);
}

void
sk_melee_lob_bomb (SkMelee *melee, int seat, SkVector place)
{
  if (melee->n_mines < SK_MELEE_MOST_MINES)
    melee->mines[melee->n_mines++] = (SkMine){ .seat = seat, .position = sk_melee_round (place) };
}

static void
credit_kill (SkMelee *melee, int seat, SkCause cause)
{
  SkFighter *killer = &melee->fighters[seat];

  killer->kills++;
  killer->bank_kills += cause == SK_CAUSE_RICOCHET;
  killer->streak++;
  killer->best_streak = MAX (killer->best_streak, killer->streak);
  if (melee->mode != SK_MELEE_LAST_TANK)
    killer->tank.score++;
  if (sk_melee_has_teams (melee))
    melee->team_kills[killer->team]++;
  if (melee->mode == SK_MELEE_TEAM_BATTLE)
    melee->team_scores[killer->team]++;
}

static void
wreck (SkMelee *melee, int seat, const SkBlow *blow)
{
  SkFighter *fighter = &melee->fighters[seat];

  fighter->deaths++;
  fighter->tank.velocity = sk_vector (0, 0);
  fighter->tank.shield = fighter->tank.reload = fighter->tank.charge = 0;
  fighter->mines = fighter->spread = fighter->boost = fighter->barrier = 0;
  if (blow->attacker != SK_NO_SEAT && blow->attacker != seat)
    credit_kill (melee, blow->attacker, blow->cause);
  sk_melee_report (melee, SK_MELEE_KILL, seat, sk_melee_blame (blow->attacker, blow->cause),
                   fighter->tank.position)
      ->angle = fighter->tank.heading;
}

void
sk_melee_strike (SkMelee *melee, int seat, const SkBlow *blow)
{
  SkFighter *fighter = &melee->fighters[seat];
  SkTank *tank = &fighter->tank;
  gboolean is_shielded = tank->shield > 0 || fighter->barrier > 0;
  SkVector pushed = sk_vector_add (tank->velocity, sk_vector_polar (blow->angle, KNOCKBACK));

  sk_melee_report (melee, is_shielded ? SK_MELEE_HIT_SHIELD : SK_MELEE_HIT_TANK, seat,
                   sk_melee_blame (blow->attacker, blow->cause), blow->position)
      ->angle = blow->angle;
  if (tank->shield > 0)
    return;
  if (is_shielded)
    {
      fighter->barrier = MAX (fighter->barrier - blow->damage, 0);
      return;
    }

  if (sk_fighter_get_own_model (fighter)->speed > 0)
    tank->velocity = sk_vector (sk_round_to_float (pushed.x), sk_round_to_float (pushed.y));
  tank->health = MAX (tank->health - blow->damage, 0);
  if (tank->health == 0)
    wreck (melee, seat, blow);
}

/* Nobody harms a team-mate. A drum harms whoever burst it, and in last-tank so does a mine. */
static gboolean
can_blast (const SkMelee *melee, const SkBlow *blow, int seat)
{
  if (seat == blow->attacker)
    return blow->cause == SK_CAUSE_DRUM || melee->mode == SK_MELEE_LAST_TANK;
  return sk_melee_are_enemies (melee, blow->attacker, seat);
}

static void burst_drum (SkMelee *melee, int seat, int x, int y);

static void
blast (SkMelee *melee, int attacker, SkCause cause, int damage, SkVector center)
{
  SkBlow blow = { .attacker = attacker, .cause = cause, .damage = damage };

  sk_melee_report (melee, cause == SK_CAUSE_MINE ? SK_MELEE_MINE_BURST : SK_MELEE_DRUM_BURST,
                   attacker, 0, center);
  sk_arena_crumble (&melee->arena, center, SK_MELEE_BLAST_RADIUS - 0.6, SK_CELL_BRICK);
  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    {
      blow.position = melee->fighters[seat].tank.position;
      blow.angle = sk_vector_angle (sk_vector_subtract (blow.position, center));
      if (sk_melee_is_alive (melee, seat) && can_blast (melee, &blow, seat)
          && sk_vector_distance (center, blow.position) < SK_MELEE_BLAST_RADIUS
          && sk_arena_is_clear (&melee->arena, center, blow.position, SK_CELLS_STEEL))
        sk_melee_strike (melee, seat, &blow);
    }

  for (int i = 0; i < 9; i++)
    burst_drum (melee, attacker, (int) center.x + i % 3 - 1, (int) center.y + i / 3 - 1);
}

/* Bursts the drum in this cell, if there is one. */
static void
burst_drum (SkMelee *melee, int seat, int x, int y)
{
  if (sk_arena_get (&melee->arena, x, y) != SK_CELL_DRUM)
    return;

  melee->arena.cells[y][x] = SK_CELL_GROUND;
  blast (melee, seat, SK_CAUSE_DRUM, DRUM_DAMAGE, sk_cell_center (x, y));
}

static void
burst_mine (SkMelee *melee, int index, int attacker)
{
  SkVector position = melee->mines[index].position;
  int damage = sk_mine_is_bomb (&melee->mines[index], melee) ? BOMB_DAMAGE : MINE_DAMAGE;

  melee->mines[index] = melee->mines[--melee->n_mines];
  blast (melee, attacker, SK_CAUSE_MINE, damage, position);
}

static gboolean
is_set_off (const SkMelee *melee, const SkMine *mine)
{
  if (sk_mine_is_bomb (mine, melee))
    return mine->age >= SK_BOMB_TICKS;

  for (int seat = 0; mine->age >= SK_MINE_ARMING_TICKS && seat < sk_melee_count_tanks (melee);
       seat++)
    {
      SkVector position = melee->fighters[seat].tank.position;

      if (sk_melee_is_alive (melee, seat) && sk_melee_are_enemies (melee, mine->seat, seat)
          && sk_vector_distance (position, mine->position) < SK_MINE_REACH)
        return TRUE;
    }
  return mine->age >= SK_MINE_TICKS;
}

void
sk_melee_watch_mines (SkMelee *melee)
{
  for (int i = melee->n_mines - 1; i >= 0; i--)
    {
      melee->mines[i].age++;
      if (is_set_off (melee, &melee->mines[i]))
        burst_mine (melee, i, melee->mines[i].seat);
    }
}

static void
strike_with_shell (SkMelee *melee, int victim, const SkMeleeShell *shell, SkVector position)
{
  SkBlow blow = { .attacker = shell->seat,
                  .cause = shell->bounces > 0 ? SK_CAUSE_RICOCHET : SK_CAUSE_SHELL,
                  .damage = 1,
                  .position = position,
                  .angle = sk_vector_angle (shell->velocity) };

  if (sk_fighter_is_plated_towards (&melee->fighters[victim], position))
    {
      sk_melee_report (melee, SK_MELEE_HIT_STEEL, shell->seat, 0, position)->angle = blow.angle;
      return;
    }
  melee->fighters[shell->seat].tank.n_hits += victim != shell->seat;
  sk_melee_strike (melee, victim, &blow);
}

/* Returns whether @shell has struck a tank on its way of @travel. The nearest takes the hit. */
static gboolean
hit_tank (SkMelee *melee, const SkMeleeShell *shell, SkVector travel)
{
  int victim = SK_NO_SEAT;
  double least = 2;
  double share;

  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    {
      const SkFighter *fighter = &melee->fighters[seat];
      SkVector start = sk_vector_subtract (shell->position, fighter->tank.position);

      if (seat == shell->seat && shell->age < SK_MELEE_OWN_SHELL_TICKS)
        continue;
      if (sk_vector_dot (start, start) < 2 && sk_melee_shell_can_hit (shell, melee, seat)
          && sk_sweep_circle (start, travel,
                              sk_fighter_get_radius (fighter) + SK_MELEE_SHELL_RADIUS, &share)
          && share < least)
        {
          victim = seat;
          least = share;
        }
    }
  if (victim == SK_NO_SEAT)
    return FALSE;

  strike_with_shell (melee, victim, shell,
                     sk_vector_add (shell->position, sk_vector_scale (travel, least)));
  return TRUE;
}

/* Returns whether @shell has burst an armed mine, whose blast is then the work of its seat. An
 * enemy's flies over, or a bulwark would clear the mines that are meant for it. */
static gboolean
hit_mine (SkMelee *melee, const SkMeleeShell *shell, SkVector travel)
{
  for (int i = 0; shell->seat < melee->n_seats && i < melee->n_mines; i++)
    if (melee->mines[i].age >= SK_MINE_ARMING_TICKS && !sk_mine_is_bomb (&melee->mines[i], melee)
        && sk_sweep_circle (sk_vector_subtract (shell->position, melee->mines[i].position), travel,
                            SK_MINE_RADIUS + SK_MELEE_SHELL_RADIUS, NULL))
      {
        burst_mine (melee, i, shell->seat);
        return TRUE;
      }
  return FALSE;
}

static void
report_shell (SkMelee *melee, const SkMeleeShell *shell, SkMeleeEventKind kind)
{
  sk_melee_report (melee, kind, shell->seat, 0, shell->position)->angle =
      sk_vector_angle (shell->velocity);
}

static void
hit_wall (SkMelee *melee, const SkMeleeShell *shell, const SkTrace *wall)
{
  if (wall->cell == SK_CELL_DRUM)
    burst_drum (melee, shell->seat, wall->x, wall->y);
  else if (wall->cell == SK_CELL_STEEL)
    report_shell (melee, shell, SK_MELEE_HIT_STEEL);
  else
    {
      sk_arena_crumble (&melee->arena, shell->position, SPLASH, brick_stages[shell->kind]);
      report_shell (melee, shell, SK_MELEE_HIT_BRICK);
    }
}

/* Returns whether @shell is still in the air. */
static gboolean
fly (SkMelee *melee, SkMeleeShell *shell)
{
  SkTrace wall = sk_melee_shell_trace (shell, melee, 1);
  SkVector travel = sk_vector_scale (shell->velocity, wall.distance);

  if (hit_tank (melee, shell, travel) || hit_mine (melee, shell, travel))
    return FALSE;

  if (sk_melee_shell_follow (shell, melee, &wall))
    report_shell (melee, shell, SK_MELEE_BOUNCE);
  else if (wall.cell != SK_CELL_GROUND)
    {
      hit_wall (melee, shell, &wall);
      return FALSE;
    }

  if (++shell->age < SK_MELEE_SHELL_TICKS)
    return TRUE;
  report_shell (melee, shell, SK_MELEE_SHELL_SPENT);
  return FALSE;
}

void
sk_melee_move_shells (SkMelee *melee)
{
  int kept = 0;

  for (int i = 0; i < melee->n_shells; i++)
    if (fly (melee, &melee->shells[i]))
      melee->shells[kept++] = melee->shells[i];
  melee->n_shells = kept;
}
