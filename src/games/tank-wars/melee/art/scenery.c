/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/scenery.h"

#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/mission.h"

G_STATIC_ASSERT (SK_MAX_SEATS + SK_MELEE_MOST_SPOTS + SK_MELEE_TEAMS <= SK_TANK_MAP_PADS);

SkLandscape
sk_maze_get_landscape (int round)
{
  static const SkLandscape turns[] = { SK_LANDSCAPE_MEADOW, SK_LANDSCAPE_ARCADE,
                                       SK_LANDSCAPE_DESERT, SK_LANDSCAPE_TOWN,
                                       SK_LANDSCAPE_GLACIER };

  return turns[round % G_N_ELEMENTS (turns)];
}

SkLandscape
sk_melee_get_landscape (const SkMelee *melee)
{
  static const SkLandscape designed[SK_LAYOUT_MAZE] = {
    [SK_LAYOUT_COURTYARD] = SK_LANDSCAPE_PALACE, [SK_LAYOUT_BRIDGES] = SK_LANDSCAPE_MEADOW,
    [SK_LAYOUT_PINBALL] = SK_LANDSCAPE_ARCADE,   [SK_LAYOUT_DEPOT] = SK_LANDSCAPE_FOUNDRY,
    [SK_LAYOUT_OLD_TOWN] = SK_LANDSCAPE_TOWN,    [SK_LAYOUT_LAGOON] = SK_LANDSCAPE_BEACH,
    [SK_LAYOUT_FORTS] = SK_LANDSCAPE_GLACIER,
  };
  static const SkLandscape missions[SK_N_MISSIONS] = {
    SK_LANDSCAPE_DESERT,  SK_LANDSCAPE_PALACE, SK_LANDSCAPE_MEADOW,  SK_LANDSCAPE_FOUNDRY,
    SK_LANDSCAPE_TOWN,    SK_LANDSCAPE_DESERT, SK_LANDSCAPE_ARCADE,  SK_LANDSCAPE_MEADOW,
    SK_LANDSCAPE_BEACH,   SK_LANDSCAPE_TOWN,   SK_LANDSCAPE_GLACIER, SK_LANDSCAPE_BEACH,
    SK_LANDSCAPE_GLACIER, SK_LANDSCAPE_PALACE, SK_LANDSCAPE_DESERT,  SK_LANDSCAPE_FOUNDRY,
    SK_LANDSCAPE_ARCADE,  SK_LANDSCAPE_MEADOW, SK_LANDSCAPE_FOUNDRY, SK_LANDSCAPE_PALACE,
  };

  if (melee->mode == SK_MELEE_MISSION)
    return missions[sk_mission_get_index (melee)];
  if (melee->map.layout == SK_LAYOUT_MAZE)
    return sk_maze_get_landscape (melee->round);
  return designed[melee->map.layout];
}

static void
add_pad (SkTankMap *map, SkVector center, double radius, SkColor color)
{
  map->pads[map->n_pads++] = (SkTankPad){ center, radius, SK_NO_SEAT, color };
}

void
sk_tank_map_init_for_melee (SkTankMap *map, const SkMelee *melee)
{
  gboolean is_maze = melee->map.layout == SK_LAYOUT_MAZE;
  gboolean has_flags = melee->mode == SK_MELEE_FLAG;
  int n_pads = melee->mode == SK_MELEE_MISSION ? 1 : SK_MAX_SEATS;

  sk_tank_map_init (map, &melee->arena, sk_melee_get_landscape (melee));
  map->has_rails = is_maze || map->landscape == SK_LANDSCAPE_ARCADE;
  map->has_centerpiece = TRUE;
  for (int pad = 0; !is_maze && pad < n_pads; pad++)
    add_pad (map, melee->map.pads[pad], 0.85, has_flags ? sk_team_get_color (pad % 2) : 0);
  for (int spot = 0; spot < melee->map.n_spots; spot++)
    add_pad (map, melee->map.spots[spot], 0.45, 0);
  for (int team = 0; has_flags && team < SK_MELEE_TEAMS; team++)
    add_pad (map, melee->map.bases[team], 1.5, sk_team_get_color (team));
}
