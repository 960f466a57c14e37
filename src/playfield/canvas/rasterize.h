/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"
#include "playfield/canvas/pixels.h"

/* Whether @operation is a shape with straight sides, or an upright one with circular curves. */
gboolean sk_can_rasterize (const SkOperation *operation);

/* Lays such a shape over @target. Like a GPU, this finds a pixel's cover from its distance to the
 * edge, where cairo would first cut the curves into lines and sort those. */
void sk_rasterize (const SkOperation *operation, const SkRaster *target);
