/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* Capture the flag. A team scores by bringing the other's flag to its own, which must be home. */

/* A dropped flag goes home after this long. */
#define SK_FLAG_RETURN_TICKS (10 * SK_TICKS_PER_SECOND)

/* Stands the flag of @team on its base. */
void sk_melee_reset_flag (SkMelee *melee, int team);

/* One tick: flags are taken, carried, dropped, returned and captured. */
void sk_melee_step_flags (SkMelee *melee);
