/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/system.h"

/* The shapes that a world is painted from, around its centre. Without a GPU they are filled anew
 * in every band of every frame, and finding them takes longer than that. */

#define SK_N_STRATA 4
#define SK_N_PATCHES 46
#define SK_PATCH_POINTS 40
#define SK_N_SHADES 5
#define SK_SHADE_POINTS 258

/* A crater and its lit wall, or a land and its shore. */
typedef struct
{
  SkVector rim[SK_PATCH_POINTS];
  SkVector floor[SK_PATCH_POINTS];
  /* A circle around both. */
  SkVector middle;
  double reach;
} SkPatch;

typedef struct
{
  /* In the haze, behind the ground that can be hit. */
  SkVector far_hills[SK_TERRAIN_POINTS];
  /* From the surface inwards, each smoother than the last. */
  SkVector strata[SK_N_STRATA][SK_TERRAIN_POINTS];
  SkPatch patches[SK_N_PATCHES];
  /* Crescents side by side, from dusk to midnight. The last one follows the ground. */
  SkVector shades[SK_N_SHADES][SK_SHADE_POINTS];
} SkGlobeOutlines;

/* Those of @world. The patches of one with no @raggedness are round. They last until the next call
 * in this thread. */
const SkGlobeOutlines *sk_globe_outlines_find (const SkWorld *world, double sun_bearing,
                                               double raggedness);
