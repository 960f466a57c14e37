/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/dogfight.h"

/* A view of a dogfight, to and from the format that docs/games/dogfight.md describes. */

#define SK_DOGFIGHT_VIEW_FORMAT 1

/* What a view says. Whatever is marked as not in a view is left at zero, as is the arena's
 * generator, and its log holds only the latest events. */
typedef struct
{
  SkSpaceArena arena;
  SkDogfightTally tally;
} SkDogfightView;

/* Adds @dogfight to @view. Every seat sees the same. */
void sk_dogfight_view_write (const SkDogfight *dogfight, JsonObject *view);

/* Fills @self from @view. Returns whether that made sense; if so, every count, kind and seat is in
 * range. */
gboolean sk_dogfight_view_read (SkDogfightView *self, JsonObject *view);
