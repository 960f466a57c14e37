/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* How tanks come into the arena, and how its walls come back. */

#define SK_MELEE_RESPAWN_TICKS 100
/* Longer, so that beating a defender opens a way. */
#define SK_MELEE_FLAG_RESPAWN_TICKS (3 * SK_TICKS_PER_SECOND)
#define SK_MELEE_SHIELD_TICKS (2 * SK_TICKS_PER_SECOND)
#define SK_MELEE_REBUILD_SECONDS 20

/* The living seat that is nearest to @point and within @reach, or SK_NO_SEAT. Only those of @team
 * count, unless that is SK_NO_TEAM. */
int sk_melee_find_nearest (const SkMelee *melee, SkVector point, double reach, int team);

/* Stands a new tank for @seat on @pad, or as near as there is room. */
void sk_melee_enter (SkMelee *melee, int seat, int pad);

/* Stands every tank on its starting pad. */
void sk_melee_line_up (SkMelee *melee);

/* One tick: starts the wait of new wrecks, and brings back those that have waited. */
void sk_melee_step_respawns (SkMelee *melee);

/* One tick: mends brick and drums that have long been damaged, once nothing is near. */
void sk_melee_step_rebuilding (SkMelee *melee);
