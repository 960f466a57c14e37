/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/goal.h"

#include "games/tank-wars/melee/rounds.h"

#define FIGHTING_RANGE 11

/* A defender goes out to meet an enemy this near to its flag. */
#define GUARD_RADIUS 8

/* It wants to be this far inside where the closing edge will be in a second. */
#define EDGE_MARGIN 1.2

static SkVector
get_position (const SkLook *look, int seat)
{
  return look->melee->fighters[seat].tank.position;
}

/* The enemy that is nearest to @point and within @reach, or SK_NO_SEAT. */
static int
find_enemy (const SkLook *look, SkVector point, double reach)
{
  int nearest = SK_NO_SEAT;

  for (int seat = 0; seat < look->melee->n_seats; seat++)
    if (sk_look_is_enemy (look, seat)
        && sk_vector_distance (point, get_position (look, seat)) < reach)
      {
        reach = sk_vector_distance (point, get_position (look, seat));
        nearest = seat;
      }
  return nearest;
}

/* The nearest pickup within @reach that no enemy will get to first; or else @otherwise. */
static SkGoal
fetch_pickup (const SkLook *look, double reach, SkGoal otherwise)
{
  const SkMelee *melee = look->melee;

  for (int spot = 0; spot < melee->map.n_spots; spot++)
    {
      SkVector position = melee->map.spots[spot];
      double distance = sk_vector_distance (position, look->own->position);

      if (melee->pickups[spot] != SK_PICKUP_NONE && distance < reach
          && find_enemy (look, position, distance) == SK_NO_SEAT
          && sk_melee_get_safe_depth (melee->closing * 1.5, position) > EDGE_MARGIN)
        {
          reach = distance;
          otherwise = (SkGoal){ SK_GOAL_FETCH_PICKUP, position, 0, distance < 3 ? 0 : 7 };
        }
    }
  return otherwise;
}

static SkGoal
hunt (const SkLook *look)
{
  int enemy = find_enemy (look, look->own->position, INFINITY);

  if (enemy == SK_NO_SEAT)
    return (SkGoal){ SK_GOAL_NONE, sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0), 4, 0 };
  return (SkGoal){ SK_GOAL_HUNT, get_position (look, enemy), 0, FIGHTING_RANGE };
}

/* In a team of three or more, the last seat defends. Computers sit after people. */
static gboolean
is_defender (const SkLook *look)
{
  int n_mates = 0;

  for (int seat = 0; seat < look->melee->n_seats; seat++)
    if (!sk_melee_are_enemies (look->melee, look->seat, seat))
      {
        if (seat > look->seat)
          return FALSE;
        n_mates++;
      }
  return n_mates >= 3;
}

static SkGoal
defend (const SkLook *look)
{
  SkVector base = look->melee->map.bases[look->fighter->team];
  int intruder = find_enemy (look, base, GUARD_RADIUS);

  if (intruder != SK_NO_SEAT)
    return (SkGoal){ SK_GOAL_DEFEND, get_position (look, intruder), 0, FIGHTING_RANGE };
  return fetch_pickup (look, 7, (SkGoal){ SK_GOAL_DEFEND, base, 3.5, FIGHTING_RANGE });
}

static SkGoal
play_for_flags (const SkLook *look)
{
  const SkMelee *melee = look->melee;
  int team = look->fighter->team;
  const SkFlag *ours = &melee->flags[team];
  const SkFlag *theirs = &melee->flags[1 - team];
  double to_ours = sk_vector_distance (look->own->position, ours->position);
  double to_theirs = sk_vector_distance (look->own->position, theirs->position);
  SkGoal recover = { SK_GOAL_RECOVER_FLAG, ours->position, 0,
                     ours->carrier != SK_NO_SEAT ? FIGHTING_RANGE : to_ours / 2 };

  if (theirs->carrier == look->seat)
    {
      double to_base = sk_vector_distance (look->own->position, melee->map.bases[team]);

      if (sk_flag_is_home (ours) || to_base > 5)
        return (SkGoal){ SK_GOAL_BRING_FLAG, melee->map.bases[team], 0, 0 };
      /* With no other to do it, it must get its own flag back itself. */
      return melee->n_seats <= 3 ? recover
                                 : (SkGoal){ SK_GOAL_DEFEND, melee->map.bases[team], 2, 14 };
    }
  if (!sk_flag_is_home (ours)
      && (is_defender (look) || theirs->carrier != SK_NO_SEAT || to_ours < to_theirs))
    return recover;
  if (is_defender (look))
    return defend (look);
  if (theirs->carrier != SK_NO_SEAT)
    return (SkGoal){ SK_GOAL_ESCORT, theirs->position, 3.5, FIGHTING_RANGE };
  return fetch_pickup (look, MIN (to_theirs, 4),
                       (SkGoal){ SK_GOAL_TAKE_FLAG, theirs->position, 0, MIN (to_theirs / 2, 8) });
}

SkGoal
sk_goal_choose (const SkLook *look, gboolean is_greedy)
{
  const SkMelee *melee = look->melee;

  if (melee->mode == SK_MELEE_FLAG)
    return play_for_flags (look);
  if (melee->closing > 0
      && sk_melee_get_safe_depth (melee->closing + SK_TICKS_PER_SECOND, look->own->position)
             < EDGE_MARGIN)
    return (SkGoal){ SK_GOAL_FLEE_EDGE, sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0), 0,
                     3.5 };
  return fetch_pickup (look, is_greedy ? 12 : 4, hunt (look));
}
