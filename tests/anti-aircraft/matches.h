/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/anti-aircraft/defence/game.h"

/* Whole matches, for tests and benchmarks. */

/* The defence with no threads, which gives the same matches many times sooner. */
const SkGame *matches_get_quick_game (void);

/* The same for the first release's modes. */
const SkGame *matches_get_quick_air_game (void);

/* A match of @game with a computer of @level at each of @n_seats. */
SkSetup matches_set_up (const SkGame *game, int n_seats, SkLevel level, guint64 seed);

/* The rules of the match of @referee. */
SkDefence *matches_get_rules (SkReferee *referee);

/* Plays @setup to its end. Each person holds @buttons all the while. */
SkReferee *matches_play (const SkSetup *setup, SkButtons buttons);
