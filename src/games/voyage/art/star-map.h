/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

/* The map of the whole system, which fills an area with the sun in its middle. */

/* Draws the map in the area of @camera. */
void sk_star_map_draw (const SkVoyage *voyage, SkDrawing *drawing, const SkSpaceCamera *camera,
                       double time);

/* The waypoint that a click at @point asks for: a port of the world there, the next one if it is
 * clicked again, or else SK_NOWHERE. */
int sk_star_map_pick (const SkVoyage *voyage, const SkSpaceCamera *camera, SkVector point);
