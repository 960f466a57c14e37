/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"

/* Paints the water or molten metal of @map, and its bridges. */
void sk_tank_paint_water (cairo_t *cr, const SkTankMap *map);
