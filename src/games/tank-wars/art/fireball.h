/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* How long a fireball lasts, in seconds. */
#define SK_FIREBALL_SECONDS 0.62

/* Draws the fire and smoke of an explosion that reaches @radius from @center, @age seconds after
 * it began. Each radius is baked once. */
void sk_tank_draw_fireball (SkDrawing *drawing, SkVector center, double radius, double age);
