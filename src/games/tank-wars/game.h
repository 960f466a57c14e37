/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"

/* The rules of Tank Wars. Their state is an SkBattle. */
extern const SkGame sk_tank_wars_game;

/* The tanks to pick from. */
extern const SkOption sk_tank_wars_pick;

/* The move that picks a tank. */
JsonObject *sk_tank_wars_new_pick (SkTankKind kind, int handicap);

/* Sets @kind to the tank that @move picks, or refuses it. */
gboolean sk_tank_wars_read_pick (JsonObject *move, SkTankKind *kind, GError **error);

/* The choices of the option "time", each of which is named by its seconds. */
#define SK_TANK_WARS_N_TIMES 4
extern const SkChoice sk_tank_wars_times[SK_TANK_WARS_N_TIMES];

/* The length of a match with this @choice of time. */
int sk_tank_wars_get_seconds (int choice);

/* The translated name of an arena. */
const char *sk_tank_wars_get_arena_title (SkArenaKind kind);
