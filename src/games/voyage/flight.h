/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* How the ship flies: under its engine, with the cruise drive, and on to the ground. */

/* The share of its speed that the brake takes from an empty ship in a second. */
#define SK_BRAKE_RATE 1.5

/* One tick of flight under the engine with @buttons down, which may end in a landing or a loss. */
void sk_flight_step (SkVoyage *self, SkButtons buttons);

/* One tick under the cruise drive, which stops by itself at the goal and short of any ground. */
void sk_flight_cruise (SkVoyage *self, SkButtons buttons);

/* Whether the cruise drive would start. If not, sets @reason, if given. */
gboolean sk_flight_can_cruise (const SkVoyage *self, SkNews *reason);

/* Starts or stops the cruise drive, or tells the player why it will not start. */
void sk_flight_toggle_cruise (SkVoyage *self);
