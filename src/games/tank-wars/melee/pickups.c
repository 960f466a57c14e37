/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/pickups.h"

#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/spawning.h"

#define REACH 1.1

static void
give (SkFighter *fighter, SkPickup pickup)
{
  if (pickup == SK_PICKUP_MINES)
    fighter->mines = SK_PICKUP_N_MINES;
  else if (pickup == SK_PICKUP_SPREAD)
    fighter->spread = SK_PICKUP_N_SPREAD_SHOTS;
  else if (pickup == SK_PICKUP_SPEED)
    fighter->boost = SK_PICKUP_BOOST_TICKS;
  else
    fighter->barrier = SK_PICKUP_BARRIER_HITS;
}

/* A pickup at the closing edge would be a trap. */
static gboolean
stays_safe (const SkMelee *melee, SkVector spot)
{
  return melee->closing == 0
         || sk_melee_get_safe_depth (melee->closing + 3 * SK_TICKS_PER_SECOND, spot) > 0;
}

static void
add_pickup (SkMelee *melee)
{
  /* Where one hit kills, there is no shield. */
  int n_kinds = melee->mode == SK_MELEE_LAST_TANK ? SK_PICKUP_SHIELD - 1 : SK_N_PICKUPS - 1;
  int free_spots[SK_MELEE_MOST_SPOTS];
  int count = 0;
  int spot;

  for (spot = 0; spot < melee->map.n_spots; spot++)
    if (melee->pickups[spot] == SK_PICKUP_NONE && stays_safe (melee, melee->map.spots[spot]))
      free_spots[count++] = spot;
  if (count == 0)
    return;

  spot = free_spots[sk_random_below (&melee->random, count)];
  melee->pickups[spot] = 1 + sk_random_below (&melee->random, n_kinds);
  sk_melee_report (melee, SK_MELEE_PICKUP_APPEARED, SK_NO_SEAT, melee->pickups[spot],
                   melee->map.spots[spot]);
}

void
sk_melee_step_pickups (SkMelee *melee)
{
  for (int spot = 0; spot < melee->map.n_spots; spot++)
    {
      SkVector position = melee->map.spots[spot];
      int seat = melee->pickups[spot] == SK_PICKUP_NONE
                     ? SK_NO_SEAT
                     : sk_melee_find_nearest (melee, position, REACH, SK_NO_TEAM);

      if (seat == SK_NO_SEAT)
        continue;
      give (&melee->fighters[seat], melee->pickups[spot]);
      sk_melee_report (melee, SK_MELEE_PICKUP_TAKEN, seat, melee->pickups[spot], position);
      melee->pickups[spot] = SK_PICKUP_NONE;
    }

  if (melee->mode != SK_MELEE_MISSION
      && melee->tick % SK_PICKUP_INTERVAL_TICKS (melee->n_seats) == 0)
    add_pickup (melee);
}
