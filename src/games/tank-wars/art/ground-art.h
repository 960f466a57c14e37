/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"

/* Paints all that lies flat in @map and never changes, over the whole clip of @cr. */
void sk_tank_paint_ground (cairo_t *cr, const SkTankMap *map);
