/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"
#include "playfield/canvas/sprite-cache.h"

/* Each turns an array of SkOperation into a render node, in device pixels. */

/* For a GPU: only nodes that every GPU renderer of GTK draws by itself. */
GskRenderNode *sk_node_backend_render (const GArray *operations, SkSpriteCache *cache);

/* Without one: cairo nodes that cover @area. */
GskRenderNode *sk_cairo_backend_render (const GArray *operations, SkRect area);

/* Paints what those nodes would show on @cr. */
void sk_cairo_backend_paint (const GArray *operations, cairo_t *cr);
