/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"

/* All that is behind the planes: it lets the clouds drift, and fades from one sky to the next. A
 * plain value that starts as all zeroes. */
typedef struct
{
  SkAirSky sky;
  SkAirSky former_sky;
  /* How much of the former sky still shows. */
  double fade;
} SkAirBackdrop;

/* Turns to @sky, at once or @gradually. */
void sk_air_backdrop_set_sky (SkAirBackdrop *self, SkAirSky sky, gboolean gradually);

/* Lets @seconds pass. */
void sk_air_backdrop_advance (SkAirBackdrop *self, double seconds);

/* Draws the whole area as it is at @time, in seconds and in art units. */
void sk_air_backdrop_draw (const SkAirBackdrop *self, SkDrawing *drawing, const SkAirLayout *layout,
                           double time);

/* Has the sky that comes next baked, so that it is ready when its round begins. */
void sk_air_backdrop_prepare_next (const SkAirBackdrop *self, SkDrawing *drawing,
                                   const SkAirLayout *layout);
