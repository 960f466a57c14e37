/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"
#include "games/tank-wars/melee/state.h"

/* What the maze of this @round looks like. Its ground differs from the last in nothing else. */
SkLandscape sk_maze_get_landscape (int round);

/* What the arena of @melee looks like now. Each layout has its own look. */
SkLandscape sk_melee_get_landscape (const SkMelee *melee);

/* Makes @map that arena, with the markings that the mode needs. */
void sk_tank_map_init_for_melee (SkTankMap *map, const SkMelee *melee);
