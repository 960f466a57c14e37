/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/fleet.h"
#include "playfield/paint/paint.h"

/* Ships seen from above. The unit is one cell, the ship's middle is at the origin, and its bow
 * points along x. However @cr is rotated, the light comes from the top left of the screen. */

/* Draws the foam around @ship, and a wake that trails @trail cells behind it. */
void sk_warship_draw_wake (cairo_t *cr, const SkShip *ship, double trail);

/* Draws the shadow of @ship, as if it were @height above the water. */
void sk_warship_draw_shadow (cairo_t *cr, const SkShip *ship, double height);

/* Draws @ship. */
void sk_warship_draw (cairo_t *cr, const SkShip *ship);

/* Draws @ship with a share @strength of its colours replaced by @tint. */
void sk_warship_draw_tinted (cairo_t *cr, const SkShip *ship, SkColor tint, double strength);

/* Draws @ship going down: afloat at a @depth of 0, a broken wreck under water at 1. */
void sk_warship_draw_wreck (cairo_t *cr, const SkShip *ship, double depth);
