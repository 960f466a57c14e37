/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/art/terrain.h"
#include "playfield/canvas/effects.h"

/* The window's answer to all that happens in a battle: particles, marks, shakes and sounds. */
typedef struct
{
  /* Neither is owned. */
  SkEffects *effects;
  SkTankTerrain *terrain;
  const SkTankTheme *theme;
  SkTankLook looks[SK_BATTLE_SEATS];
  /* Each seat's last lance, and the seconds since. */
  SkGameEvent lances[SK_BATTLE_SEATS];
  double lance_ages[SK_BATTLE_SEATS];
  /* Each tank as it was last shown, and where it last left a print. */
  SkTank tanks[SK_BATTLE_SEATS];
  SkVector prints[SK_BATTLE_SEATS];
} SkTankEffects;

/* Starts afresh from @battle, as if nothing had happened before it. */
void sk_tank_effects_reset (SkTankEffects *self, const SkBattle *battle);

/* Shows what has happened between two states of a battle. */
void sk_tank_effects_show_changes (SkTankEffects *self, const SkBattle *previous,
                                   const SkBattle *battle);

/* Shows what the tanks and shells of @battle do in a frame of @seconds. */
void sk_tank_effects_advance (SkTankEffects *self, const SkBattle *battle, double seconds);
