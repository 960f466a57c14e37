/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"
#include "playfield/canvas/pixels.h"

/* Lays the bitmap of @operation, which is aligned, over @target. A frame has hundreds of small
 * ones, and cairo takes longer to get ready for one than to copy it. */
void sk_blit (const SkOperation *operation, const SkRaster *target);
