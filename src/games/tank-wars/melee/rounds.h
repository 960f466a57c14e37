/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The rounds of last-tank, and its closing arena. */

#define SK_ROUNDS_TO_WIN 5
/* So many rounds in a row without a survivor end the match, or idle players never would. */
#define SK_MOST_DRAWN_ROUNDS 3

/* Tanks stand still for this long in a new maze, so that each player can find their own. */
#define SK_ROUND_WARMUP_TICKS 90
/* The arena begins to close after this long, or as soon as a tank is destroyed. */
#define SK_ROUND_OPEN_TICKS (10 * SK_TICKS_PER_SECOND)
/* It takes this long to close to nothing. For the first part of that the edge only warns, or a tank
 * that stands by the wall would have no time to leave. */
#define SK_ROUND_CLOSING_TICKS (17 * SK_TICKS_PER_SECOND)
#define SK_ROUND_WARNING_TICKS 90
#define SK_ROUND_INTERVAL_TICKS 90

/* Half the width and height of the safe ground, a rectangle about the middle of the arena, when
 * that has been @closing for so long. A tank whose middle is outside it is destroyed. */
SkVector sk_melee_get_safe_size (double closing);

/* How far inside that rectangle @point is; below 0 outside. */
double sk_melee_get_safe_depth (double closing, SkVector point);

/* Turns the walls near the closing edge to rubble, so that none traps a tank. */
void sk_melee_collapse_walls (SkMelee *melee);

/* Begins the next round in a new maze. */
void sk_melee_begin_round (SkMelee *melee);

/* One tick: closes the arena, and decides the round. Returns whether the match is over. */
gboolean sk_melee_step_round (SkMelee *melee);
