/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The packed form of a melee, which docs/games/tank-wars.md describes. */

/* A view repeats this many events at most, each for this long. */
#define SK_MELEE_VIEW_EVENTS 48
#define SK_MELEE_EVENT_TICKS 16

/* Adds @self to @view. */
void sk_melee_write (const SkMelee *self, JsonObject *view);

/* Fills @self, which is all zeroes or was read into before, from @view, which is not trusted. If
 * that fails, @self is of no use. Otherwise every seat, team and kind in it is in range, and every
 * place is within the arena. */
gboolean sk_melee_read (SkMelee *self, JsonObject *view);
