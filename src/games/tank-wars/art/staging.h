/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"
#include "games/tank-wars/art/tank-art.h"

/* For the still pictures of a fight. */

/* Covers @drawing with the part of @map around @center, at least @width cells of it, and with the
 * tracks that @tanks have left. From then on it draws in cells. */
void sk_tank_stage_ground (SkDrawing *drawing, const SkTankMap *map, SkVector center, double width,
                           const SkTankFigure *tanks, int n_tanks);

/* An explosion at its height. */
void sk_tank_stage_fireball (SkDrawing *drawing, SkVector center);
