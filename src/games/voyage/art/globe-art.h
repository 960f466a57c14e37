/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

/* The sun, planets and moons. They are flat colour throughout: a gradient or a texture that fills
 * the window would take cairo longer than a frame lasts. */

/* The colour that stands for @world on the map and the radar. */
SkColor sk_world_get_color (const SkWorld *world);

/* Draws @world, with its air and its scenery, if @viewport sees it. Its day side faces
 * @sun_bearing. */
void sk_globe_draw (SkDrawing *drawing, const SkViewport *viewport, const SkWorld *world,
                    double sun_bearing);

/* Paints the same as seen from afar, round the origin of @cr in the units of space. */
void sk_globe_paint (cairo_t *cr, const SkWorld *world, double sun_bearing);
