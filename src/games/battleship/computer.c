/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/computer.h"

#include "games/battleship/chart.h"

void
sk_battleship_deploy (SkFleet *fleet, SkLevel level, SkRandom *random)
{
  sk_fleet_shuffle (fleet, random);
}

int
sk_battleship_choose_shot (const SkWaters *target, SkLevel level, SkRandom *random)
{
  int cell;

  do
    cell = sk_random_below (random, sk_waters_count_cells (target));
  while (sk_waters_is_shot (target, cell));
  return cell;
}

JsonObject *
sk_battleship_think (SkComputer *computer, JsonObject *view)
{
  SkChart chart;
  SkWaters *own = &chart.waters[computer->seat];
  const SkWaters *target = &chart.waters[1 - computer->seat];

  if (!sk_chart_read (&chart, computer->seat, view))
    return NULL;

  if (chart.phase == SK_PHASE_PLACING && !own->is_ready)
    {
      sk_battleship_deploy (&own->fleet, computer->level, &computer->random);
      return sk_fleet_to_move (&own->fleet);
    }
  if (chart.phase != SK_PHASE_PLAYING || chart.turn != computer->seat)
    return NULL;
  return sk_waters_aim (target,
                        sk_battleship_choose_shot (target, computer->level, &computer->random));
}
