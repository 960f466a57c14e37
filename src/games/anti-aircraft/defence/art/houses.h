/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"

/* Draws @house as it looks with this much @health under @sky, with the middle of its foot at @at.
 * @time, in seconds, moves its flames. */
void sk_defence_draw_house (SkDrawing *drawing, int house, int health, SkAirSky sky, SkVector at,
                            double time);

/* Where the smoke of @house rises from, beside the middle of its foot. */
SkVector sk_defence_locate_fire (int house, int health);
