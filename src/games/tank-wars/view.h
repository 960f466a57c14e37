/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"

/* The packed form of a battle, which docs/games/tank-wars.md describes. */

/* Adds @self to @view. */
void sk_battle_write (const SkBattle *self, JsonObject *view);

/* Fills @self from @view, which is not trusted. If that fails, @self is of no use. */
gboolean sk_battle_read (SkBattle *self, JsonObject *view);
