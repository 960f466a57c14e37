/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"
#include "playfield/canvas/drawing.h"

/* How the sky of the rules fills an area of any shape. Places are stretched to fit, and things
 * keep their own shape: all art is drawn in units that are @scale pixels long. */
typedef struct
{
  double scale;
  /* Art units to one unit of the rules, along each axis. */
  SkVector stretch;
  /* The area, and the top of the rail, in art units. */
  double width;
  double height;
  double ground;
} SkAirLayout;

/* The layout for an area of this many pixels. */
SkAirLayout sk_air_layout_new (double width, double height);

/* Where a @position of the rules is, in art units. */
SkVector sk_air_layout_place (const SkAirLayout *self, SkVector position);

/* The colours of one time of day. */
typedef struct
{
  SkColor zenith;
  SkColor middle;
  SkColor horizon;
  SkColor sun;
  SkColor cloud;
  SkColor cloud_shade;
  SkColor mountain;
  SkColor grass;
  /* Where the sun or moon stands, as shares of the width and of the height above the ground. */
  SkVector sun_place;
  /* From 0 to 1: brings out stars, lit windows and searchlights. */
  double darkness;
} SkAirLight;

/* From dawn to night. */
extern const SkAirLight sk_air_lights[SK_AIR_N_SKIES];

/* What a thing of this @color by day looks like in @light. */
SkColor sk_air_shade (const SkAirLight *light, SkColor color);

#define SK_AIR_CLOUD_WIDTH 220
#define SK_AIR_CLOUD_HEIGHT 84

/* Each of these draws in art units. */

/* The sky, its stars, and the sun or moon, over the whole area. */
void sk_air_paint_sky (cairo_t *cr, const SkAirLayout *layout, const SkAirLight *light);

/* Mountains, lake, fields, village and rail, over the sky. */
void sk_air_paint_land (cairo_t *cr, const SkAirLayout *layout, const SkAirLight *light);

/* One of many shapes of cloud, to the right of and below the origin. */
void sk_air_paint_cloud (cairo_t *cr, int shape, const SkAirLight *light);

/* The windmill's sails at @time, in seconds. */
void sk_air_draw_sails (SkDrawing *drawing, const SkAirLayout *layout, const SkAirLight *light,
                        double time);

/* The searchlights at @time, as bright as @strength, from 0 to 1. */
void sk_air_draw_searchlights (SkDrawing *drawing, const SkAirLayout *layout, double strength,
                               double time);
