/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"

/* Draws the round at a glance, in art units on the ground below the rail: the bullets that are
 * left, what became of each plane, and how far a raid is from its quota. */
void sk_air_draw_tally (SkDrawing *drawing, const SkAirLayout *layout, const SkAir *air);

/* Whether the tallies of @a and @b look the same. */
gboolean sk_air_tally_equal (const SkAir *a, const SkAir *b);
