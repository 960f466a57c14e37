/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* Anti-Aircraft's mode "defence". */
extern const SkGame sk_air_defence_game;

/* The rules within @state, which that game made. For tests and measurements. */
SkDefence *sk_air_defence_get_rules (SkGameState *state);
