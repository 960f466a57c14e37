/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/tank-wars/art/effects.h"
#include "games/tank-wars/melee/state.h"

/* Picks the effects for all that happens in a melee. What concerns nobody at this window is
 * quieter. Set @shared and @seating, and zero the rest. */
typedef struct
{
  SkTankEffects shared;
  const SkSeating *seating;
  SkTankLook looks[SK_MELEE_MOST_TANKS];
  SkTankTrail trails[SK_MELEE_MOST_TANKS];
  /* For each seat, the ages of an SkMeleePicture. */
  double ages[SK_MELEE_MOST_TANKS];
  /* The seconds since it fired, and its gun as last shown. */
  double shot_ages[SK_MELEE_MOST_TANKS];
  int reloads[SK_MELEE_MOST_TANKS];
} SkMeleeEffects;

/* Shows what has happened since the @previous state of @melee. With NULL, starts afresh. */
void sk_melee_effects_show_changes (SkMeleeEffects *self, const SkMelee *previous,
                                    const SkMelee *melee);

/* Shows what the tanks of @melee do in a frame of @seconds. With @is_waiting, none may move yet. */
void sk_melee_effects_advance (SkMeleeEffects *self, const SkMelee *melee, double seconds,
                               gboolean is_waiting);
