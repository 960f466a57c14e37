/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* One tank of a melee, and all that its own buttons do. */

#define SK_FIGHTER_WINDUP_TICKS 12

/* The figures of this @kind of tank in a melee. Its armour is the hits that kill it. */
const SkTankModel *sk_fighter_get_model (SkTankKind kind);

/* The same for the tank of @self, which may be an enemy. */
const SkTankModel *sk_fighter_get_own_model (const SkFighter *self);

/* The health that a tank of this @kind enters with. */
int sk_melee_get_full_health (const SkMelee *melee, SkTankKind kind);

/* The top speed of @seat, given what it carries. */
double sk_melee_get_speed (const SkMelee *melee, int seat);

/* Whether @seat may have another shell in the air. Only last-tank sets a limit. */
gboolean sk_melee_has_ammunition (const SkMelee *melee, int seat);

/* One tick of driving alone. */
void sk_fighter_drive (SkMelee *melee, int seat, SkButtons held);

/* One tick of @seat: timers, driving, its gun and its mines. */
void sk_fighter_step (SkMelee *melee, int seat, SkInput input);

static inline double
sk_fighter_get_radius (const SkFighter *self)
{
  return sk_fighter_get_own_model (self)->radius;
}
