/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/backdrop.h"
#include "games/anti-aircraft/defence/art/effects.h"

/* One moment of a defence. */
typedef struct
{
  SkDefenceLayout layout;
  const SkAirBackdrop *backdrop;
  const SkDefenceEffects *effects;
  const SkDefence *defence;
  /* How many ticks after @defence to draw what flies, and the blasts. Either may be negative. */
  double lead;
  double blast_lead;
  /* Where each gun is, and the angle of its barrel, in the terms of the rules. */
  double places[SK_MAX_SEATS];
  double angles[SK_MAX_SEATS];
  /* Seconds of animation, and of play, which are negative in a countdown. */
  double time;
  double play_time;
} SkDefencePicture;

/* Draws the whole area. */
void sk_defence_picture_draw (const SkDefencePicture *self, SkDrawing *drawing);
