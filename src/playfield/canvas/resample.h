/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"
#include "playfield/canvas/pixels.h"

/* Lays the bitmap of @operation, turned or stretched, over @target.
 * The bitmap's outermost pixels fade into nothing, so it must not be an opaque one.
 *
 * This is cairo's bilinear filter. But cairo has no quick path for what is turned, and filters all
 * of the upright box around it, however much of that is clear. */
void sk_resample (const SkOperation *operation, const SkRaster *target);
