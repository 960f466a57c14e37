/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/habits.h"
#include "games/battleship/salvo.h"

typedef struct
{
  SkComputer computer;
  /* From the rival's past fleets, if its view has any. */
  gboolean has_bias;
  SkBias bias;
} SkBattleshipComputer;

/* Places every ship of @fleet as a computer of this @level would. */
void sk_battleship_place_fleet (SkFleet *fleet, SkLevel level, SkRandom *random);

/* The cell that a computer of this @level fires at, knowing only @target; SK_NO_CELL if none is
 * left. */
int sk_battleship_choose_shot (const SkBoard *target, SkLevel level, SkRandom *random);

/* The same for @n_shots at once, or for as many as there are cells left. Only the hard one heeds
 * the @bias, which may be NULL. */
SkSalvo sk_battleship_choose_salvo (const SkBoard *target, int n_shots, SkLevel level,
                                    const SkBias *bias, SkRandom *random);

/* The think() of the game, for an SkBattleshipComputer. */
JsonObject *sk_battleship_think (SkComputer *computer, JsonObject *json);
