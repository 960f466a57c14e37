/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/games.h"

#include "games/game-list.h"

#define DECLARE(name) extern const SkGame sk_##name##_game;
#define ADDRESS(name) &sk_##name##_game,

SK_EACH_GAME (DECLARE)

const SkGame *const sk_games[] = { SK_EACH_GAME (ADDRESS) NULL };
