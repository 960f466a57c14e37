/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"
#include "playfield/canvas/sprite-cache.h"

/* For a GPU: turns an array of SkOperation into a render node, in device pixels. It holds only
 * nodes that every GPU renderer of GTK draws by itself. */
GskRenderNode *sk_node_backend_render (const GArray *operations, SkSpriteCache *cache);

/* Without one: turns @operation into the copy of a stencil from @cache, where that is quicker. */
void sk_cairo_backend_simplify (SkOperation *operation, SkSpriteCache *cache);

/* Paints @operation on @cr, whose units are device pixels. */
void sk_cairo_backend_paint (const SkOperation *operation, cairo_t *cr);

/* Paints an array of pointers to operations on @image, which shows @area of the canvas. That is
 * quicker than sk_cairo_backend_paint(). Any thread may call this. */
void sk_cairo_backend_paint_image (const GPtrArray *operations, cairo_surface_t *image,
                                   SkRect area);
