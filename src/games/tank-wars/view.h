/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"

/* The packed form of a battle, which docs/games/tank-wars.md describes. */

/* A view repeats this many events at most, each for this long. */
#define SK_BATTLE_VIEW_EVENTS 32
#define SK_BATTLE_EVENT_TICKS 16

/* Adds @self to @view. */
void sk_battle_write (const SkBattle *self, JsonObject *view);

/* Fills @self from @view, which is not trusted. If that fails, @self is of no use. */
gboolean sk_battle_read (SkBattle *self, JsonObject *view);
