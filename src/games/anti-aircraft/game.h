/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* The rules of Anti-Aircraft. */
extern const SkGame sk_anti_aircraft_game;

/* The rules within the @state of a match of that game. */
SkAir *sk_anti_aircraft_get_rules (SkGameState *state);
