/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* The face of every game, in the lobby's order, ending in NULL. */
extern const SkGameUi *const sk_game_uis[];

/* The face of the game called @id, or NULL. */
const SkGameUi *sk_game_ui_find (const char *id);
