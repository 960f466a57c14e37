/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"
#include "playfield/canvas/effects.h"

#define SK_AIR_MOST_PARACHUTES 6

/* A pilot who has bailed out. Nobody is hurt in this game. */
typedef struct
{
  SkAirKind kind;
  SkVector start;
  double age;
} SkAirParachute;

/* The answer to each shot, hit and miss: flashes, debris, sounds, recoil and parachutes. A plain
 * value: set @effects, which it does not own, and zero the rest. */
typedef struct
{
  SkEffects *effects;
  double recoils[SK_AIR_MOST_GUNS];
  SkAirParachute parachutes[SK_AIR_MOST_PARACHUTES];
  int n_parachutes;
} SkAirEffects;

/* Starts whatever answers the changes from @before to @after. */
void sk_air_effects_react (SkAirEffects *self, const SkAirLayout *layout, const SkAir *before,
                           const SkAir *after);

/* Lets @seconds pass, in which the planes of @air trail smoke. */
void sk_air_effects_advance (SkAirEffects *self, const SkAirLayout *layout, const SkAir *air,
                             double seconds);

/* Draws the parachutes, in art units. */
void sk_air_effects_draw (const SkAirEffects *self, SkDrawing *drawing);
