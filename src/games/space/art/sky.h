/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "playfield/paint/paint.h"

/* The backdrop: nebulae and a far planet, behind layers of stars that pass at different speeds.
 * A plain value that starts as all zeroes. */
typedef struct
{
  /* Opaque and seamless, so that the only pass over the whole window is a plain copy. */
  cairo_surface_t *tile;
  int side;
  int region;
  /* Set it to leave the planet out, where a player might try to fly there. */
  gboolean is_empty;
} SkSpaceSky;

/* Paints the clouds of @region, each of which has its own colours, over the whole pane. */
void sk_space_sky_draw_clouds (SkSpaceSky *self, cairo_t *cr, const SkSpaceCamera *camera,
                               int region, double alpha);

/* Draws the stars, which twinkle with @time. */
void sk_space_sky_draw_stars (cairo_t *cr, const SkSpaceCamera *camera, double time);

/* Frees what @self holds. */
void sk_space_sky_clear (SkSpaceSky *self);
