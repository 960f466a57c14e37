/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* What each pickup gives. A second one of a kind fills it up again. */
#define SK_PICKUP_N_MINES 3
#define SK_PICKUP_N_SPREAD_SHOTS 5
#define SK_PICKUP_BOOST_TICKS (8 * SK_TICKS_PER_SECOND)
#define SK_PICKUP_BARRIER_HITS 2

/* One appears this often, on a spot that has none: every 4 seconds for eight, and 7 for two. */
#define SK_PICKUP_INTERVAL_TICKS(n_seats) ((16 - (n_seats)) * SK_TICKS_PER_SECOND / 2)

/* One tick: hands pickups to the tanks that touch them, and brings new ones. */
void sk_melee_step_pickups (SkMelee *melee);
