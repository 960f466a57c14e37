/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* A voyage to and from the saves and views that docs/games/voyage.md describes. */

#define SK_VOYAGE_FORMAT 2
/* A view repeats the latest events, so that none is lost with a view or two. */
#define SK_VOYAGE_VIEW_EVENTS 12

/* Adds @self to @view, with its save. */
void sk_voyage_write_view (const SkVoyage *self, JsonObject *view);

/* Fills the logbook, the ship and the flight of @self, which is all zeroes, from @save, of this
 * format or an earlier one. Returns whether that made sense. */
gboolean sk_voyage_read_save (SkVoyage *self, const char *save);

/* Fills @self from @view, and makes @system, which starts as all zeroes and must outlive it, the
 * one that it is set in. Returns whether that made sense; if so, everything is in range. */
gboolean sk_voyage_read_view (SkVoyage *self, SkStarSystem *system, JsonObject *view);
