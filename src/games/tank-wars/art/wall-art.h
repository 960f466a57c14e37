/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"
#include "playfield/canvas/drawing.h"

/* The thickness of the wall round the arena. */
#define SK_TANK_RAMPART 0.4

/* Draws the rubble, shadows, walls and drums of @map. */
void sk_tank_draw_walls (SkDrawing *drawing, const SkTankMap *map);

/* Paints the wall round @map, and dims all that lies outside it. */
void sk_tank_paint_rampart (cairo_t *cr, const SkTankMap *map);
