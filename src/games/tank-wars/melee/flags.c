/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/flags.h"

#include "games/tank-wars/melee/shell.h"
#include "games/tank-wars/melee/spawning.h"

#define REACH 1.2

/* More, so that a team-mate who is parked on the base does not keep the carrier off it. */
#define BASE_REACH 1.6

void
sk_melee_reset_flag (SkMelee *melee, int team)
{
  melee->flags[team] = (SkFlag){ .carrier = SK_NO_SEAT, .position = melee->map.bases[team] };
}

static void
report (SkMelee *melee, SkMeleeEventKind kind, int seat, int team)
{
  sk_melee_report (melee, kind, seat, team, melee->flags[team].position);
}

static void
carry (SkMelee *melee, int team)
{
  SkFlag *flag = &melee->flags[team];
  SkFighter *carrier = &melee->fighters[flag->carrier];

  flag->position = sk_melee_round (carrier->tank.position);
  if (carrier->tank.health == 0)
    {
      report (melee, SK_MELEE_FLAG_DROPPED, flag->carrier, team);
      flag->carrier = SK_NO_SEAT;
      flag->timer = SK_FLAG_RETURN_TICKS;
    }
  else if (sk_flag_is_home (&melee->flags[1 - team])
           && sk_vector_distance (flag->position, melee->map.bases[1 - team]) < BASE_REACH)
    {
      report (melee, SK_MELEE_FLAG_CAPTURED, flag->carrier, team);
      carrier->captures++;
      melee->team_scores[1 - team]++;
      sk_melee_reset_flag (melee, team);
    }
}

static void
lie (SkMelee *melee, int team)
{
  SkFlag *flag = &melee->flags[team];
  int seat =
      sk_melee_find_nearest (melee, flag->position, REACH, flag->timer > 0 ? SK_NO_TEAM : 1 - team);

  if (seat != SK_NO_SEAT && melee->fighters[seat].team != team)
    {
      report (melee, SK_MELEE_FLAG_TAKEN, seat, team);
      flag->carrier = seat;
      flag->timer = 0;
      melee->fighters[seat].tank.shield = 0;
    }
  else if (seat != SK_NO_SEAT || sk_count_down (&flag->timer))
    {
      report (melee, SK_MELEE_FLAG_RETURNED, seat, team);
      sk_melee_reset_flag (melee, team);
    }
}

void
sk_melee_step_flags (SkMelee *melee)
{
  for (int i = 0; i < SK_MELEE_TEAMS; i++)
    {
      int team = (melee->tick + i) % SK_MELEE_TEAMS;

      if (melee->flags[team].carrier != SK_NO_SEAT)
        carry (melee, team);
      else
        lie (melee, team);
    }
}
