/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"
#include "playfield/canvas/drawing.h"

/* What one player sees of space, on a pane of its own whose top left corner is (0, 0). */
typedef struct
{
  /* It never wraps, so that the stars and the sparks do not jump at an edge of space. */
  SkVector center;
  double space_size;
  /* Pixels a unit. */
  double scale;
  int width;
  int height;
  /* Its scale changes from frame to frame. */
  gboolean zooms;
} SkSpaceCamera;

/* A camera that shows about as much of space on a pane of any size and shape, and nothing twice. */
static inline SkSpaceCamera
sk_space_camera_new (SkVector center, double space_size, int width, int height)
{
  double by_area = sqrt ((double) width * height) / 860;
  double by_length = MAX (width, height) / (space_size - 200);

  return (SkSpaceCamera){
    center, space_size, fmax (fmax (by_area, by_length), 0.01), width, height, FALSE,
  };
}

/* @self, with everything @zoom times as large. */
static inline SkSpaceCamera
sk_space_camera_zoom (const SkSpaceCamera *self, double zoom)
{
  SkSpaceCamera zoomed = *self;

  zoomed.scale *= zoom;
  zoomed.zooms |= zoom != 1;
  return zoomed;
}

/* The shortest way from the middle of the picture to @position. */
static inline SkVector
sk_space_camera_offset (const SkSpaceCamera *self, SkVector position)
{
  return sk_space_offset (self->space_size, sk_space_wrap (self->space_size, self->center),
                          position);
}

/* The pixel at which @position appears. */
static inline SkVector
sk_space_camera_project (const SkSpaceCamera *self, SkVector position)
{
  return sk_vector_add (sk_vector (self->width / 2.0, self->height / 2.0),
                        sk_vector_scale (sk_space_camera_offset (self, position), self->scale));
}

/* Whether anything within @radius units of @position is in the picture. */
static inline gboolean
sk_space_camera_sees (const SkSpaceCamera *self, SkVector position, double radius)
{
  SkVector offset = sk_space_camera_offset (self, position);

  return (fabs (offset.x) - radius) * self->scale < self->width / 2.0
         && (fabs (offset.y) - radius) * self->scale < self->height / 2.0;
}

/* Has @drawing draw in the units of space, with its origin at the pixel @at. */
static inline void
sk_space_camera_enter (const SkSpaceCamera *self, SkDrawing *drawing, SkVector at)
{
  sk_draw_translate (drawing, at);
  if (self->zooms)
    sk_draw_zoom (drawing, self->scale);
  else
    sk_draw_scale (drawing, self->scale);
}
