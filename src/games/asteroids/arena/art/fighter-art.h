/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"
#include "games/space/art/craft-art.h"

/* Fighters and what they fire, each drawn round the origin in the units of space. */

/* Draws a fighter and its shield. It whitens as @flash goes to 1. */
void sk_fighter_draw (const SkFighter *self, SkDrawing *drawing, SkLivery livery, double flash,
                      double time);

/* Draws its hull, its shield's energy and its gun's shots under it. */
void sk_fighter_draw_gauges (const SkFighter *self, SkDrawing *drawing, SkColor color);

/* Draws the line along which a lance would go; or, if @is_own, a few dots to aim any gun by. */
void sk_fighter_draw_sights (const SkFighter *self, SkDrawing *drawing, SkColor color,
                             gboolean is_own);

/* Draws a crown that stands on the origin. */
void sk_crown_draw (SkDrawing *drawing);

/* Draws a shot that flies along @angle, and is @distance from the fighter that fired it. */
void sk_arena_shot_draw (SkShotKind kind, SkDrawing *drawing, SkLivery livery, double angle,
                         double distance, double time);

/* Draws a mothership that points along @angle, and its hull. It whitens as @flash goes to 1. */
void sk_mothership_draw (const SkMothership *self, SkDrawing *drawing, double angle, double flash,
                         double time);

/* Draws a comet that flies along @angle, and the lane ahead of it. */
void sk_comet_draw (SkDrawing *drawing, double angle, double time);
