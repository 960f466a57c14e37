/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"

/* The thickness of the wall round the arena. */
#define SK_TANK_RAMPART 0.4

/* Paints the rubble, shadows, walls and drums of @arena that touch the clip of @cr. None reaches
 * more than one cell beyond its own. */
void sk_tank_draw_walls (cairo_t *cr, const SkArena *arena);

/* Paints the wall round @arena, and dims all that lies outside it. */
void sk_tank_draw_rampart (cairo_t *cr, const SkArena *arena);
