/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/art/effects.h"

/* One picture of an arena. */
typedef struct
{
  SkArenaCamera camera;
  const SkSpaceArena *arena;
  const SkSeating *seating;
  const SkArenaEffects *effects;
  int crowned;
  /* Seconds of idle motion. */
  double time;
} SkArenaPicture;

/* Draws the sky over the whole canvas, and all that is in the arena. Any thread may call this if
 * there are no floating texts among the particles. */
void sk_arena_picture_draw (const SkArenaPicture *self, SkDrawing *drawing);

/* Draws the names, gauges and marks by which players find their fighters. */
void sk_arena_picture_draw_marks (const SkArenaPicture *self, SkDrawing *drawing);
