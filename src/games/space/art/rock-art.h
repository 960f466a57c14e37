/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/rock.h"

/* Each kind of rock is baked with the sun on a few of its sides. As it spins, one picture fades
 * into the next, so the sun seems to stay where it is. */

/* Has a picture of every kind of rock baked for @camera, before one is needed. */
void sk_rock_prepare_art (SkDrawing *drawing, const SkSpaceCamera *camera);

/* Draws @self round the origin in the units of space, spun as it is at @time. */
void sk_rock_draw (const SkRock *self, SkDrawing *drawing, double time);
