/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/traffic.h"
#include "playfield/canvas/drawing.h"

/* The planes, what they drop, and their end. All are drawn in art units, and @time is in seconds.
 */

/* The main colour of a plane of @kind. */
SkColor sk_defence_get_plane_color (int kind);

/* @plane around @center, with its nose @tilt below the level. */
void sk_defence_draw_plane (SkDrawing *drawing, const SkDefencePlane *plane, SkVector center,
                            double tilt, double time);

/* @drop around @center. */
void sk_defence_draw_drop (SkDrawing *drawing, const SkDefenceDrop *drop, SkVector center,
                           double time);

/* A parachute of @color whose lines meet at @at, @size times as large as a paratrooper's. */
void sk_defence_draw_canopy (SkDrawing *drawing, SkVector at, SkColor color, double size);

/* A ball of fire that spreads to @radius, at the @age given in ticks. */
void sk_defence_draw_fireball (SkDrawing *drawing, SkVector center, int radius, double age);
