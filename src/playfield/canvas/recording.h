/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/bands.h"
#include "playfield/canvas/drawing.h"
#include "playfield/canvas/operation.h"
#include "playfield/canvas/sprite-cache.h"

/* The side of SkDrawing that games do not see: making one, and what its shapes are built on. */

typedef enum
{
  SK_BACKEND_NODES,
  SK_BACKEND_CAIRO,
} SkBackend;

/* What a frame is drawn for. */
typedef struct
{
  SkBackend backend;
  int width;
  int height;
  /* Device pixels to one of the widget's. */
  double scale;
  /* Nothing is baked in another thread, so the first frame lacks nothing. */
  gboolean is_still;
  /* For cairo: the frame before, whose unchanged parts are used again. Optional. */
  SkBands *bands;
} SkDrawingTarget;

/* Begins a frame. */
SkDrawing *sk_drawing_new (SkSpriteCache *cache, const SkDrawingTarget *target);

/* Ends the frame, and returns it in device pixels. */
GskRenderNode *sk_drawing_finish (SkDrawing *self);

/* Whether every sprite that was drawn or prepared was ready. */
gboolean sk_drawing_is_complete (const SkDrawing *self);

/* Says that something is still missing, so that another frame is drawn. */
void sk_drawing_set_incomplete (SkDrawing *self);

/* Frees @self. */
void sk_drawing_free (SkDrawing *self);

/* An operation of @kind on @rect, with the present transform, clip and opacity. */
SkOperation sk_drawing_begin_operation (const SkDrawing *self, SkOperationKind kind, SkRect rect);

/* Records @operation, unless it cannot be seen. Takes over its bitmap and sprite. */
void sk_drawing_add (SkDrawing *self, SkOperation *operation);

/* The bitmap to show for @sprite at the origin, or NULL if there is none yet. */
SkBitmap *sk_drawing_find_bitmap (SkDrawing *self, const SkSprite *sprite);

/* Draws @bitmap, which shows @sprite or a part of it, at the origin. */
void sk_drawing_add_bitmap (SkDrawing *self, const SkSprite *sprite, SkBitmap *bitmap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkDrawing, sk_drawing_free)
