/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/effects.h"
#include "games/tank-wars/battle.h"

/* Picks the effects for all that happens in a duel. */
typedef struct
{
  SkTankEffects effects;
  SkTankLook looks[SK_BATTLE_SEATS];
  SkTankTrail trails[SK_BATTLE_SEATS];
  /* Each seat's last lance, and the seconds since. */
  SkGameEvent lances[SK_BATTLE_SEATS];
  double lance_ages[SK_BATTLE_SEATS];
  /* Each tank as it was last shown. */
  SkTank tanks[SK_BATTLE_SEATS];
} SkDuelEffects;

/* Starts afresh from @battle, as if nothing had happened before it. */
void sk_duel_effects_reset (SkDuelEffects *self, const SkBattle *battle);

/* Shows what has happened between two states of a battle. */
void sk_duel_effects_show_changes (SkDuelEffects *self, const SkBattle *previous,
                                   const SkBattle *battle);

/* Shows what the tanks and shells of @battle do in a frame of @seconds. */
void sk_duel_effects_advance (SkDuelEffects *self, const SkBattle *battle, double seconds);
