/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/tank.h"

/* The cheapest way to one goal from everywhere. A tank is about two cells wide, so its way runs
 * from one corner of the cells to the next. Brick is no bar, but costs the time to shoot it. */
typedef struct
{
  guint16 costs[SK_ARENA_HEIGHT + 1][SK_ARENA_WIDTH + 1];
} SkRoute;

/* Finds every way to @goal. */
void sk_route_plan (SkRoute *self, const SkArena *arena, SkVector goal);

/* The corner to make for from @position. @leaning, from 0 to 3, decides between equal ways. */
SkVector sk_route_get_next (const SkRoute *self, const SkArena *arena, SkVector position,
                            int leaning);

/* The course to that corner. If brick is in the way, sets @digs and points the gun at it. */
int sk_route_get_course (const SkRoute *self, const SkArena *arena, SkVector position, int leaning,
                         gboolean *digs);
