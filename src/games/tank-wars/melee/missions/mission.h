/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The rules that a mission adds to a melee: its ground, spare tanks, its end and its stars. */

#define SK_MISSION_MOST_SEATS 4
#define SK_MISSION_TICKS (4 * 60 * SK_TICKS_PER_SECOND)
/* A player's tank enters with this many mines. */
#define SK_MISSION_MINES 2

/* Makes @map that of the mission at @index. */
void sk_mission_map_init (SkMeleeMap *map, int index);

/* Whether the mission at @index has this @kind of enemy, however few play. */
gboolean sk_mission_has_enemy (int index, SkMeleeEnemyKind kind);

/* Sets out the mission at @index in @melee, which has its seats and nothing else. */
void sk_mission_begin (SkMelee *melee, int index);

/* One tick: brings back wrecks while there are spare tanks. Returns whether the mission is over. */
gboolean sk_mission_step (SkMelee *melee);

/* How many enemies are in play. */
int sk_mission_count_enemies (const SkMelee *melee);

/* How many tanks the players have lost. */
int sk_mission_count_losses (const SkMelee *melee);

/* The whole seconds that have been played. */
int sk_mission_get_seconds (const SkMelee *melee);

/* None until every enemy is destroyed. Then one, one more if no tank was lost, and one more within
 * the par time. */
int sk_mission_count_stars (const SkMelee *melee);

static inline int
sk_mission_get_index (const SkMelee *melee)
{
  return melee->map.seed;
}
