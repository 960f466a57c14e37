/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/spawning.h"

#include "games/tank-wars/melee/fighter.h"

/* Enough for the widest tank beside another. */
#define ROOM 1.4

/* Being out of an enemy's sight is worth this much distance from it. */
#define COVER_WORTH 4

/* No wall comes back this near to a tank, a flag or a mine. */
#define REBUILD_DISTANCE 3

int
sk_melee_find_nearest (const SkMelee *melee, SkVector point, double reach, int team)
{
  double least = reach * reach;
  int nearest = SK_NO_SEAT;

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      const SkFighter *fighter = &melee->fighters[seat];
      SkVector line = sk_vector_subtract (fighter->tank.position, point);

      if (sk_vector_dot (line, line) < least && fighter->tank.health > 0
          && (team == SK_NO_TEAM || fighter->team == team))
        {
          least = sk_vector_dot (line, line);
          nearest = seat;
        }
    }
  return nearest;
}

static gboolean
has_room (const SkMelee *melee, SkVector point)
{
  for (int number = 0; number < sk_melee_count_tanks (melee); number++)
    if (sk_melee_is_alive (melee, number)
        && sk_vector_distance (point, melee->fighters[number].tank.position) < ROOM)
      return FALSE;
  return sk_arena_fits (&melee->arena, point, ROOM / 2);
}

static SkVector
find_room (const SkMelee *melee, SkVector pad)
{
  for (int distance = 0; distance < SK_ARENA_WIDTH; distance += 2)
    for (int course = 0; course < SK_TANK_N_COURSES; course++)
      {
        SkVector step = sk_tank_course_to_vector (course);
        SkVector point =
            sk_vector (pad.x + round (step.x * distance), pad.y + round (step.y * distance));

        if (has_room (melee, point))
          return point;
      }
  return pad;
}

void
sk_melee_enter (SkMelee *melee, int seat, int pad)
{
  SkFighter *fighter = &melee->fighters[seat];
  SkTank *tank = &fighter->tank;

  /* It is not in its own way. */
  tank->health = 0;
  tank->kind = fighter->next_kind;
  sk_tank_enter (tank, find_room (melee, melee->map.pads[pad]));
  tank->health = sk_melee_get_full_health (melee, tank->kind);
  tank->shield = melee->mode == SK_MELEE_LAST_TANK ? 0 : SK_MELEE_SHIELD_TICKS;
  fighter->mines = fighter->spread = fighter->boost = fighter->barrier = 0;
}

void
sk_melee_line_up (SkMelee *melee)
{
  int team_sizes[SK_MELEE_TEAMS] = { 0 };

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      int team = melee->fighters[seat].team;

      sk_melee_enter (melee, seat,
                      team == SK_NO_TEAM ? seat : (2 * team_sizes[team]++ + team) % SK_MAX_SEATS);
    }
}

/* About the distance from @point to the nearest danger. */
static double
rate_safety (const SkMelee *melee, int seat, SkVector point)
{
  double safety = has_room (melee, point) ? SK_ARENA_WIDTH : 0;

  for (int other = 0; other < melee->n_seats; other++)
    if (sk_melee_is_alive (melee, other) && sk_melee_are_enemies (melee, seat, other))
      {
        SkVector enemy = melee->fighters[other].tank.position;
        gboolean is_hidden = !sk_arena_is_clear (&melee->arena, point, enemy, SK_CELLS_STOP_SHELLS);

        safety = MIN (safety, sk_vector_distance (point, enemy) + is_hidden * COVER_WORTH);
      }
  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (sk_melee_are_enemies (melee, seat, mine->seat))
      safety = MIN (safety, 3 * sk_vector_distance (point, mine->position));
  return safety;
}

static int
find_safe_pad (SkMelee *melee, int seat)
{
  double best_safety = -1;
  int best = 0;

  for (int pad = 0; pad < SK_MAX_SEATS; pad++)
    {
      double safety;

      if (melee->mode == SK_MELEE_FLAG && pad % 2 != melee->fighters[seat].team)
        continue;

      /* A little chance, so that ties favour no pad and nobody can wait at the right one. */
      safety = rate_safety (melee, seat, melee->map.pads[pad])
               + sk_random_between (&melee->random, 0, 2);
      if (safety > best_safety)
        {
          best = pad;
          best_safety = safety;
        }
    }
  return best;
}

void
sk_melee_step_respawns (SkMelee *melee)
{
  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      SkFighter *fighter = &melee->fighters[seat];

      if (fighter->tank.health > 0)
        continue;

      if (fighter->tank.respawn == 0)
        fighter->tank.respawn =
            melee->mode == SK_MELEE_FLAG ? SK_MELEE_FLAG_RESPAWN_TICKS : SK_MELEE_RESPAWN_TICKS;
      else if (sk_count_down (&fighter->tank.respawn))
        {
          fighter->streak = 0;
          sk_melee_enter (melee, seat, find_safe_pad (melee, seat));
          sk_melee_report (melee, SK_MELEE_ENTERED, seat, 0, fighter->tank.position);
        }
    }
}

static gboolean
is_deserted (const SkMelee *melee, SkVector point)
{
  for (int i = 0; i < melee->n_mines; i++)
    if (sk_vector_distance (point, melee->mines[i].position) < REBUILD_DISTANCE)
      return FALSE;
  for (const SkFlag *flag = melee->flags; flag < melee->flags + SK_MELEE_TEAMS; flag++)
    if (flag->timer > 0 && sk_vector_distance (point, flag->position) < REBUILD_DISTANCE)
      return FALSE;
  return sk_melee_find_nearest (melee, point, REBUILD_DISTANCE, SK_NO_TEAM) == SK_NO_SEAT;
}

void
sk_melee_step_rebuilding (SkMelee *melee)
{
  if (melee->tick % SK_TICKS_PER_SECOND != 0)
    return;

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      {
        guint8 *age = &melee->damage_ages[y][x];

        if (melee->arena.cells[y][x] == melee->map.arena.cells[y][x])
          *age = 0;
        else if (*age < SK_MELEE_REBUILD_SECONDS)
          (*age)++;
        else if (is_deserted (melee, sk_cell_center (x, y)))
          {
            melee->arena.cells[y][x] = melee->map.arena.cells[y][x];
            *age = 0;
          }
      }
}
