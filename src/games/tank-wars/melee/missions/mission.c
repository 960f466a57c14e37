/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/missions/mission.h"

#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/spawning.h"

#include <string.h>

/* From SK_ENEMY_SENTRY on, and from SK_PICKUP_SPREAD on. */
static const char enemy_marks[] = "SRKMG";
static const char pickup_marks[] = "*>+";

static SkVector
get_place (int x, int y)
{
  return sk_vector (x + 1, y + 1);
}

void
sk_mission_map_init (SkMeleeMap *map, int index)
{
  *map = (SkMeleeMap){ .layout = SK_LAYOUT_MISSION, .seed = index };
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      {
        char mark = sk_mission_designs[index].plan[y][x];

        map->arena.cells[y][x] = sk_cell_from_letter (mark);
        if (mark == 'P')
          map->pads[0] = get_place (x, y);
        else if (strchr (pickup_marks, mark) != NULL)
          map->spots[map->n_spots++] = get_place (x, y);
      }
}

gboolean
sk_mission_has_enemy (int index, SkMeleeEnemyKind kind)
{
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    if (strchr (sk_mission_designs[index].plan[y], enemy_marks[kind - SK_ENEMY_SENTRY]) != NULL)
      return TRUE;
  return FALSE;
}

static void
add_enemy (SkMelee *melee, SkMeleeEnemyKind kind, SkVector position)
{
  SkFighter *fighter = &melee->fighters[melee->n_seats + melee->n_enemies++];

  *fighter = (SkFighter){ .enemy = kind, .team = SK_NO_TEAM };
  sk_tank_enter (&fighter->tank, position);
  /* It faces the players, or a bulwark might begin with its back to them. */
  fighter->tank.course = sk_tank_course_along (sk_vector_subtract (melee->map.pads[0], position));
  fighter->tank.heading = sk_vector_angle (sk_tank_course_to_vector (fighter->tank.course));
  fighter->tank.health = sk_melee_enemy_get_model (kind)->tank.armor;
}

static void
place_marks (SkMelee *melee, const SkMissionDesign *design)
{
  int n_extras = melee->n_seats - 1;
  int spot = 0;

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      {
        char mark = design->plan[y][x];
        const char *enemy = strchr (enemy_marks, g_ascii_toupper (mark));
        const char *pickup = strchr (pickup_marks, mark);

        if (pickup != NULL)
          melee->pickups[spot++] = SK_PICKUP_SPREAD + (pickup - pickup_marks);
        else if (enemy != NULL && (g_ascii_isupper (mark) || n_extras-- > 0))
          add_enemy (melee, SK_ENEMY_SENTRY + (enemy - enemy_marks), get_place (x, y));
      }
}

static void
enter (SkMelee *melee, int seat)
{
  sk_melee_enter (melee, seat, 0);
  melee->fighters[seat].mines = SK_MISSION_MINES;
}

void
sk_mission_begin (SkMelee *melee, int index)
{
  sk_mission_map_init (&melee->map, index);
  melee->arena = melee->map.arena;
  melee->clock = SK_MISSION_TICKS;
  melee->spares = melee->n_seats;
  place_marks (melee, &sk_mission_designs[index]);
  for (int seat = 0; seat < melee->n_seats; seat++)
    enter (melee, seat);
}

/* Returns whether @seat has a tank, or will have one. */
static gboolean
step_seat (SkMelee *melee, int seat)
{
  SkTank *tank = &melee->fighters[seat].tank;

  if (tank->health == 0 && tank->respawn == 0 && melee->spares > 0)
    {
      melee->spares--;
      tank->respawn = SK_MELEE_RESPAWN_TICKS;
    }
  else if (sk_count_down (&tank->respawn))
    {
      enter (melee, seat);
      sk_melee_report (melee, SK_MELEE_ENTERED, seat, 0, tank->position);
    }
  return tank->health > 0 || tank->respawn > 0;
}

gboolean
sk_mission_step (SkMelee *melee)
{
  gboolean has_players = FALSE;

  for (int seat = 0; seat < melee->n_seats; seat++)
    has_players |= step_seat (melee, seat);
  return sk_count_down (&melee->clock) || !has_players || sk_mission_count_enemies (melee) == 0;
}

int
sk_mission_count_enemies (const SkMelee *melee)
{
  int count = 0;

  for (int number = melee->n_seats; number < sk_melee_count_tanks (melee); number++)
    count += sk_melee_is_alive (melee, number);
  return count;
}

int
sk_mission_count_losses (const SkMelee *melee)
{
  int count = 0;

  for (int seat = 0; seat < melee->n_seats; seat++)
    count += melee->fighters[seat].deaths;
  return count;
}

int
sk_mission_get_seconds (const SkMelee *melee)
{
  return MAX (SK_MISSION_TICKS - melee->clock, 0) / SK_TICKS_PER_SECOND;
}

int
sk_mission_count_stars (const SkMelee *melee)
{
  if (sk_mission_count_enemies (melee) > 0)
    return 0;
  return 1 + (sk_mission_count_losses (melee) == 0)
         + (sk_mission_get_seconds (melee) <= sk_mission_designs[sk_mission_get_index (melee)].par);
}
