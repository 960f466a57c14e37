/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"

#define SK_AIR_N_CLOUDS 5

/* The scenery under one sky, drawn once. */
typedef struct
{
  SkAirSky sky;
  SkLayer land;
  SkLayer clouds[SK_AIR_N_CLOUDS];
} SkAirScenery;

/* All that is behind the planes: it keeps the scenery, lets the clouds drift, and fades from one
 * sky to the next. A plain value that starts as all zeroes. */
typedef struct
{
  SkAirScenery current;
  SkAirScenery former;
  /* How much of the former sky still shows. */
  double fade;
} SkAirBackdrop;

/* Turns to @sky, at once or @gradually. */
void sk_air_backdrop_set_sky (SkAirBackdrop *self, SkAirSky sky, gboolean gradually);

/* Lets @seconds pass. */
void sk_air_backdrop_advance (SkAirBackdrop *self, double seconds);

/* Paints an area of this many pixels as it is at @time, in seconds. */
void sk_air_backdrop_draw (SkAirBackdrop *self, cairo_t *cr, int width, int height,
                           int scale_factor, double time);

/* Frees the pictures. */
void sk_air_backdrop_clear (SkAirBackdrop *self);
