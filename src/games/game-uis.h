/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How each of sk_games is shown, in the same order, ending in NULL. */
extern const SkGameUi *const sk_game_uis[];

/* How @game is shown. NULL if @game is NULL, or not one of sk_games. */
const SkGameUi *sk_game_ui_for_game (const SkGame *game);

/* The same for the game that sk_game_find() gives for @id and @mode. */
const SkGameUi *sk_game_ui_find (const char *id, const char *mode);
