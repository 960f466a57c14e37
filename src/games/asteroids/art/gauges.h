/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"
#include "games/space/art/camera.h"
#include "playfield/paint/layer.h"

/* Draws the classic mode's gauges in the top left corner of the pane of @seat: the score, the spare
 * ships, and how long the multiplier and the weapon of @ship will last. @icon keeps the picture of
 * a spare ship of @seat. */
void sk_classic_draw_gauges (cairo_t *cr, const SkSpaceCamera *camera, const SkClassicTally *tally,
                             const SkStarship *ship, int seat, SkLayer *icon);
