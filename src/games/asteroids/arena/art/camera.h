/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/layout.h"
#include "playfield/canvas/drawing.h"

/* Shows a whole arena at once. In a tall window it stands the arena on its end. */
typedef struct
{
  /* The place in space that appears at the pixel @middle. */
  SkVector center;
  SkVector middle;
  /* Pixels a unit. */
  double scale;
  /* How far clockwise the picture is turned. */
  double roll;
} SkArenaCamera;

/* The camera that fits @layout into @area, which is in pixels. */
static inline SkArenaCamera
sk_arena_camera_new (const SkSpaceLayout *layout, SkRect area)
{
  double longer = MAX (area.width, area.height) / (2 * layout->half.x + 16);
  double shorter = MIN (area.width, area.height) / (2 * layout->half.y + 16);

  return (SkArenaCamera){
    layout->middle,
    sk_vector (area.x + area.width / 2, area.y + area.height / 2),
    fmax (fmin (longer, shorter), 0.01),
    area.height > area.width ? G_PI_2 : 0,
  };
}

/* The pixel at which @position appears. */
static inline SkVector
sk_arena_camera_project (const SkArenaCamera *self, SkVector position)
{
  SkVector offset = sk_vector_rotate (sk_vector_subtract (position, self->center), self->roll);

  return sk_vector_add (self->middle, sk_vector_scale (offset, self->scale));
}

/* Saves @drawing and has it draw in the units of space, upright, with its origin at @position. Add
 * the roll to an angle in space. */
static inline void
sk_arena_camera_begin (const SkArenaCamera *self, SkDrawing *drawing, SkVector position)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_arena_camera_project (self, position));
  sk_draw_scale (drawing, self->scale);
}
