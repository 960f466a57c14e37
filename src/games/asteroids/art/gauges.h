/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"
#include "games/space/art/camera.h"

/* Draws the classic mode's gauges in the top left corner of the pane of @seat: the score, the spare
 * ships, and how long the multiplier and the weapon of @ship will last. */
void sk_classic_draw_gauges (SkDrawing *drawing, const SkSpaceCamera *camera,
                             const SkClassicTally *tally, const SkStarship *ship, int seat);
