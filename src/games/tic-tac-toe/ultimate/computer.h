/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/ultimate/position.h"

/* The square that a computer of @level marks in @position, or SK_NO_CELL if there is none. */
int sk_ultimate_choose_move (const SkUltimate *position, SkLevel level, SkRandom *random);

/* The think() of the game. */
JsonObject *sk_ultimate_think (SkComputer *computer, JsonObject *view);
