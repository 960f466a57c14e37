/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/map.h"

/* Fills the empty @map with the steel maze of its seed. Every room can be reached, most of them by
 * more than one way. */
void sk_maze_generate (SkMeleeMap *map);
