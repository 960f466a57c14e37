/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/anti-aircraft/defence/art/guns.h"
#include "games/anti-aircraft/defence/art/layout.h"
#include "playfield/canvas/effects.h"

#define SK_DEFENCE_MOST_FIREBALLS 12

/* The answer to all that happens in a defence: flashes, debris, smoke, points and sounds. A plain
 * value: set the first two members, which it does not own, and zero the rest. */
typedef struct
{
  SkEffects *effects;
  const SkSeating *seating;

  double recoils[SK_MAX_SEATS];
  /* Those on the ground, which the rules do not keep. Their places are in units of the rules. */
  struct
  {
    SkVector position;
    double ticks_left;
  } fireballs[SK_DEFENCE_MOST_FIREBALLS];
  int n_fireballs;
  /* The seconds until another chain is praised, so that the words do not pile up. */
  double praise_delay;
  /* The most health that the airship has been seen with. */
  int airship_health;
} SkDefenceEffects;

/* Starts whatever answers the changes from @before to @after. */
void sk_defence_effects_react (SkDefenceEffects *self, const SkDefenceLayout *layout,
                               const SkDefence *before, const SkDefence *after);

/* Lets @seconds pass, in which what burns in @defence smokes. */
void sk_defence_effects_advance (SkDefenceEffects *self, const SkDefenceLayout *layout,
                                 const SkDefence *defence, double seconds);

/* Draws all of them, in art units. */
void sk_defence_effects_draw (const SkDefenceEffects *self, SkDrawing *drawing,
                              const SkDefenceLayout *layout);
