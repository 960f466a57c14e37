/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"

/* The backdrop: nebulae and a far planet, behind layers of stars that pass at different speeds. */

typedef struct
{
  /* Each has its own colours. */
  int region;
  /* Leave the planet out where a player might try to fly there. */
  gboolean has_planet;
} SkSpaceSky;

/* Draws the clouds over the whole pane. */
void sk_space_sky_draw_clouds (SkSpaceSky self, SkDrawing *drawing, const SkSpaceCamera *camera);

/* Has them baked for later. */
void sk_space_sky_prepare (SkSpaceSky self, SkDrawing *drawing, const SkSpaceCamera *camera);

/* Draws the stars, which twinkle with @time. */
void sk_space_sky_draw_stars (SkDrawing *drawing, const SkSpaceCamera *camera, double time);
