/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/storm/storm.h"

/* A view of a storm, to and from the format that docs/games/storm.md describes. */

#define SK_STORM_VIEW_FORMAT 1

/* What a view says. */
typedef struct
{
  SkSpaceArena arena;
  SkStormTally tally;
} SkStormView;

/* Adds @storm to @view. Every seat sees the same. */
void sk_storm_view_write (const SkStorm *storm, JsonObject *view);

/* Fills @self from @view. Returns whether that made sense. */
gboolean sk_storm_view_read (SkStormView *self, JsonObject *view);
