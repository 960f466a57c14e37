/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/fleet.h"
#include "playfield/canvas/drawing.h"

/* Ships seen from above. The unit is one cell. A ship has its middle at @at, and its bow points
 * along @angle. The light comes from the top left of the screen. */

typedef enum
{
  /* With a shadow, and a short or a long wake. */
  SK_WARSHIP_AFLOAT,
  SK_WARSHIP_CRUISING,
  /* In a list of ships: plain, or dark because it is sunk. */
  SK_WARSHIP_LISTED,
  SK_WARSHIP_LOST,
  /* High above the water: plain, or red because it cannot be put down. */
  SK_WARSHIP_HELD,
  SK_WARSHIP_BLOCKED,
  /* Broken, under water. */
  SK_WARSHIP_WRECKED,
} SkWarshipLook;

/* Draws @ship. Each @angle is a sprite of its own. */
void sk_warship_draw (SkDrawing *drawing, const SkShip *ship, SkWarshipLook look, SkVector at,
                      double angle);

/* Draws @ship going down: afloat at a @depth of 0, and wrecked at 1. */
void sk_warship_draw_sinking (SkDrawing *drawing, const SkShip *ship, double depth, SkVector at,
                              double angle);
