/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"

/* A view of the classic mode, to and from the format that docs/games/asteroids.md describes. */

#define SK_ASTEROIDS_VIEW_FORMAT 1
/* A view repeats the latest events, so that none is lost with a view or two. */
#define SK_ASTEROIDS_VIEW_EVENTS 14

/* What a view says. The sector's generator and the enemies' plans are left at zero, and its log
 * holds only the latest events. */
typedef struct
{
  SkSector sector;
  SkClassicTally tally;
} SkAsteroidsView;

/* Adds @classic to @view. Every seat sees the same. */
void sk_asteroids_view_write (const SkClassic *classic, JsonObject *view);

/* Fills @self from @view. Returns whether that made sense; if so, every count, kind and position
 * is in range. */
gboolean sk_asteroids_view_read (SkAsteroidsView *self, JsonObject *view);
