/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/voyage/state.h"
#include "playfield/paint/paint.h"

/* A camera that also zooms and rolls, so that near a world the ground is always below. */
typedef struct
{
  SkSpaceCamera camera;
  /* How far clockwise the picture is turned. */
  double roll;
} SkLens;

/* How the lens follows the ship from frame to frame. */
typedef struct
{
  /* From the ship to the middle of the picture. */
  SkVector offset;
  double zoom;
  double roll;
  /* How far the stars have passed, as seen on the screen. */
  SkVector travel;
} SkLensMotion;

/* Moves @self on by @seconds towards the best picture of @voyage in an area of this size. */
void sk_lens_motion_follow (SkLensMotion *self, const SkVoyage *voyage, int width, int height,
                            double seconds);

/* The lens for one frame. */
SkLens sk_lens_new (const SkLensMotion *motion, const SkVoyage *voyage, int width, int height,
                    int scale_factor);

/* The pixel at which @position appears. */
SkVector sk_lens_project (const SkLens *self, SkVector position);

/* Whether anything within @radius of @position may be in the picture. */
gboolean sk_lens_sees (const SkLens *self, SkVector position, double radius);

/* Has @cr draw in the units of space, with its origin at @position. */
void sk_lens_enter (const SkLens *self, cairo_t *cr, SkVector position);

/* Rolls all that is in @sector, so that the plain camera shows it in the right place. */
void sk_lens_roll_sector (const SkLens *self, SkSector *sector);
