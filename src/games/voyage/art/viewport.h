/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/voyage/state.h"

/* A camera that also zooms and rolls, so that near a world the ground is always below. */
typedef struct
{
  SkSpaceCamera camera;
  /* How far clockwise the picture is turned. */
  double roll;
} SkViewport;

/* How the viewport follows the ship from frame to frame. */
typedef struct
{
  /* From the ship to the middle of the picture. */
  SkVector offset;
  double zoom;
  double roll;
  /* How far the stars have passed, as seen on the screen. */
  SkVector travel;
} SkViewportMotion;

/* Moves @self on by @seconds towards the best picture of @voyage in an area of this size. */
void sk_viewport_motion_follow (SkViewportMotion *self, const SkVoyage *voyage, int width,
                                int height, double seconds);

/* The viewport for one frame. */
SkViewport sk_viewport_new (const SkViewportMotion *motion, const SkVoyage *voyage, int width,
                            int height);

/* How many pixels at the bottom the panel with the goal may cover. */
int sk_viewport_get_foot (const SkViewport *self);

/* The pixel at which @position appears. */
SkVector sk_viewport_project (const SkViewport *self, SkVector position);

/* Whether anything within @radius of @position may be in the picture. */
gboolean sk_viewport_sees (const SkViewport *self, SkVector position, double radius);

/* Has @drawing draw in the units of space, with its origin at @position. */
void sk_viewport_enter (const SkViewport *self, SkDrawing *drawing, SkVector position);

/* If anything within @radius of @position may be in the picture, saves @drawing and enters there.
 */
gboolean sk_viewport_begin_at (const SkViewport *self, SkDrawing *drawing, SkVector position,
                               double radius);

/* Rolls all that is in @sector, so that the plain camera shows it in the right place. */
void sk_viewport_roll_sector (const SkViewport *self, SkSector *sector);
