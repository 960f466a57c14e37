/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

/* Places every ship of @fleet as a computer of this @level would. */
void sk_battleship_place_fleet (SkFleet *fleet, SkLevel level, SkRandom *random);

/* The cell that a computer of this @level fires at, knowing only @target; SK_NO_CELL if none is
 * left. */
int sk_battleship_choose_shot (const SkBoard *target, SkLevel level, SkRandom *random);

/* The think() of the game. */
JsonObject *sk_battleship_think (SkComputer *computer, JsonObject *json);
