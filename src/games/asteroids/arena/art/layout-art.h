/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/art/camera.h"

/* The sky, the fence and the fixtures of an arena. */

/* Draws the sky over the whole canvas. */
void sk_space_layout_draw_sky (const SkSpaceLayout *self, SkDrawing *drawing, double time);

/* Has the sky of an arena of @kind baked for later. */
void sk_space_layout_prepare_sky (SkLayoutKind kind, SkDrawing *drawing);

/* The pixels inside the fence. */
SkRect sk_space_layout_project (const SkSpaceLayout *self, const SkArenaCamera *camera);

/* Draws the fence, and darkens the sky outside it. */
void sk_space_layout_draw_fence (const SkSpaceLayout *self, SkDrawing *drawing,
                                 const SkArenaCamera *camera);

/* Draws @self round the origin, in the units of space. A bumper lights up as @flash goes to 1. */
void sk_fixture_draw (const SkFixture *self, SkDrawing *drawing, double flash, double time);
