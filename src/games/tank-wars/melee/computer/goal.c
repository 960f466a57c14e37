/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/goal.h"

#include "games/tank-wars/melee/rounds.h"

#define FIGHTING_RANGE 11
#define ROAMING_CHANCE 0.5

/* A defender goes out to meet an enemy this near to its flag. */
#define GUARD_RADIUS 8

/* It wants to be this far inside where the closing edge will be in a second. */
#define EDGE_MARGIN 1.2

static SkVector
get_position (const SkLook *look, int seat)
{
  return look->melee->fighters[seat].tank.position;
}

/* The enemy that can be harmed, is nearest to @point and within @reach; or SK_NO_SEAT. */
static int
find_enemy (const SkLook *look, SkVector point, double reach)
{
  int nearest = SK_NO_SEAT;

  for (int seat = 0; seat < sk_melee_count_tanks (look->melee); seat++)
    if (sk_look_is_enemy (look, seat) && look->melee->fighters[seat].tank.shield == 0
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
          && (melee->mode == SK_MELEE_MISSION
              || find_enemy (look, position, distance) == SK_NO_SEAT)
          && sk_melee_get_safe_depth (melee->closing * 1.5, position) > EDGE_MARGIN)
        {
          reach = distance;
          otherwise = (SkGoal){ SK_GOAL_FETCH_PICKUP, position, 0, distance < 3 ? 0 : 7 };
        }
    }
  return otherwise;
}

/* Hunting the nearest all the time would keep every fight next to the pads. */
static SkGoal
hunt (const SkLook *look, SkWhims *whims)
{
  const SkVector *spots = look->melee->map.spots;
  int enemy = find_enemy (look, look->own->position, INFINITY);

  if (whims->spot >= 0 && sk_vector_distance (spots[whims->spot], look->own->position) < 2)
    whims->spot = -1;
  if (whims->spot >= 0)
    return (SkGoal){ SK_GOAL_ROAM, spots[whims->spot], 0, 4 };

  if (enemy == SK_NO_SEAT && look->melee->map.n_spots == 0)
    return (SkGoal){ SK_GOAL_ROAM, look->own->position, 1, 0 };
  if (enemy == SK_NO_SEAT)
    return (SkGoal){ SK_GOAL_ROAM,
                     spots[(look->melee->tick / 200 + look->seat) % look->melee->map.n_spots], 0,
                     0 };
  return (SkGoal){ SK_GOAL_HUNT, get_position (look, enemy), 0, FIGHTING_RANGE };
}

/* The others of its team, from the seat @first on. */
static int
count_mates (const SkLook *look, int first)
{
  int count = 0;

  for (int seat = first; seat < look->melee->n_seats; seat++)
    count += seat != look->seat && !sk_melee_are_enemies (look->melee, look->seat, seat);
  return count;
}

/* In a team of three or more, the last seat defends: computers tend to sit after people. */
static gboolean
is_defender (const SkLook *look)
{
  return count_mates (look, 0) >= 2 && count_mates (look, look->seat) == 0;
}

/* At home, it holds out until its own flag is back. */
static SkGoal
bring_flag (const SkLook *look)
{
  SkVector base = look->melee->map.bases[look->fighter->team];

  if (sk_flag_is_home (&look->melee->flags[look->fighter->team])
      || sk_vector_distance (look->own->position, base) > 5)
    return (SkGoal){ SK_GOAL_BRING_FLAG, base, 0, 0 };
  return (SkGoal){ SK_GOAL_DEFEND, base, 2, FIGHTING_RANGE };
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
attack (const SkLook *look, SkWhims *whims)
{
  const SkFlag *flag = &look->melee->flags[1 - look->fighter->team];
  double distance = sk_vector_distance (look->own->position, flag->position);
  /* In the other team's half, and clear of what stands in the middle. */
  SkVector flank = sk_vector (sk_mix (SK_ARENA_WIDTH / 2.0, flag->position.x, 0.3),
                              SK_ARENA_HEIGHT / 2.0 + whims->lane * 6);

  if (!sk_flag_is_home (flag) || distance < 8
      || sk_vector_distance (look->own->position, flank) < 3)
    whims->lane = 0;
  return fetch_pickup (look, MIN (distance, whims->is_greedy ? 6 : 3),
                       (SkGoal){ SK_GOAL_TAKE_FLAG, whims->lane != 0 ? flank : flag->position, 0,
                                 MIN (distance / 2, 6) });
}

static SkGoal
play_for_flags (const SkLook *look, SkWhims *whims)
{
  const SkMelee *melee = look->melee;
  int team = look->fighter->team;
  const SkFlag *ours = &melee->flags[team];
  const SkFlag *theirs = &melee->flags[1 - team];
  double to_ours = sk_vector_distance (look->own->position, ours->position);
  double to_theirs = sk_vector_distance (look->own->position, theirs->position);
  SkGoal recover = { SK_GOAL_RECOVER_FLAG, ours->position, 0,
                     ours->carrier != SK_NO_SEAT ? FIGHTING_RANGE : to_ours / 2 };

  /* With no team-mate to do it, a carrier must get its own flag back itself. */
  if (theirs->carrier == look->seat && (sk_flag_is_home (ours) || count_mates (look, 0) > 0))
    return bring_flag (look);
  if (!sk_flag_is_home (ours)
      && (is_defender (look) || theirs->carrier != SK_NO_SEAT || to_ours < to_theirs))
    return recover;
  if (is_defender (look))
    return defend (look);
  if (theirs->carrier != SK_NO_SEAT)
    return (SkGoal){ SK_GOAL_ESCORT, theirs->position, 3.5, FIGHTING_RANGE };
  return attack (look, whims);
}

SkWhims
sk_whims_new (const SkLook *look, SkRandom *random)
{
  SkWhims whims = { .is_greedy = sk_random_chance (random, look->skill->greed), .spot = -1 };

  if (look->melee->closing == 0 && look->melee->mode != SK_MELEE_MISSION
      && sk_random_chance (random, ROAMING_CHANCE))
    whims.spot = sk_random_below (random, look->melee->map.n_spots);
  whims.lane = sk_random_below (random, 3) - 1;
  return whims;
}

SkGoal
sk_goal_choose (const SkLook *look, SkWhims *whims)
{
  const SkMelee *melee = look->melee;

  if (melee->mode == SK_MELEE_FLAG)
    return play_for_flags (look, whims);
  if (melee->closing > 0
      && sk_melee_get_safe_depth (melee->closing + SK_TICKS_PER_SECOND, look->own->position)
             < EDGE_MARGIN)
    return (SkGoal){ SK_GOAL_FLEE_EDGE, sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0), 0,
                     3.5 };
  return fetch_pickup (look, whims->is_greedy ? 12 : 4, hunt (look, whims));
}
