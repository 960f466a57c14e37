/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

/* Draws the tunnel of @cave, cut out of its @world, if @viewport sees that. Like a globe, it is
 * flat colour throughout. */
void sk_cave_draw (SkDrawing *drawing, const SkViewport *viewport, const SkCave *cave,
                   const SkWorld *world);
