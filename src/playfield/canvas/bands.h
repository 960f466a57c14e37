/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/operation.h"

/* The frames of a canvas without a GPU, as a cairo node for each band across it. A band that shows
 * what it did in the frame before keeps its node, so GTK leaves that part of the window alone. The
 * others are painted into images, each small enough for the processor's cache. */
typedef struct SkBands SkBands;

/* No frame yet. Large ones are painted by up to @n_threads, the caller's among them. */
SkBands *sk_bands_new (int n_threads);

/* Frees @self. */
void sk_bands_free (SkBands *self);

/* A node that shows @operations within @area, in the device pixels of a monitor with @scale. @self
 * keeps a reference to them. */
GskRenderNode *sk_bands_render (SkBands *self, GArray *operations, SkRect area, double scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkBands, sk_bands_free)
