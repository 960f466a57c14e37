/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* Runs a melee from its line-up to its end. */

/* A melee in the placing phase for the seats and teams of @setup. Last-tank uses neither @layout
 * nor @seconds. */
void sk_melee_init (SkMelee *self, const SkSetup *setup, SkMeleeMode mode, SkLayout layout,
                    int seconds);

/* The first part of that: the seats, with no ground to stand on yet. */
void sk_melee_init_seats (SkMelee *self, const SkSetup *setup, SkMeleeMode mode);

/* Gives @seat this @kind of tank: at once before the first tick, and later from its next entry on.
 * Play begins when all have picked, but three or more people do not wait for the last of them. */
void sk_melee_pick (SkMelee *self, int seat, SkTankKind kind);

/* Gives a latecomer @seat of @setup, which may be a new one. Its figures start afresh. */
void sk_melee_join (SkMelee *self, const SkSetup *setup, int seat);

/* Advances by one tick, given one input a seat. */
void sk_melee_step (SkMelee *self, const SkInput *inputs);

/* The parts of a tick that a mission shares: the seats' tanks, and then shells, mines and pickups.
 */
void sk_melee_step_seats (SkMelee *self, const SkInput *inputs);
void sk_melee_step_items (SkMelee *self);

/* Advances only the tank and the shells of @seat by one tick, as the host will if nothing hits it.
 * The other tanks stand still, their shells are dropped, and nobody is hurt. */
void sk_melee_predict (SkMelee *self, int seat, SkInput input);
