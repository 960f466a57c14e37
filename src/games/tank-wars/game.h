/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"

/* The rules of Tank Wars. Their state is an SkBattle. */
extern const SkGame sk_tank_wars_game;

/* The move that picks a tank. */
JsonObject *sk_tank_wars_new_pick (SkTankKind kind, int handicap);

/* The translated name of an arena. */
const char *sk_tank_wars_get_arena_title (SkArenaKind kind);
