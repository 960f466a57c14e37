/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/bitmap.h"

/* What a drawing records, and a back end carries out. */

typedef enum
{
  SK_OPERATION_BITMAP,
  /* A sprite that cairo paints afresh. Only its back end is given these. */
  SK_OPERATION_SPRITE,
  SK_OPERATION_BOX,
  /* The corner of @rect at its origin, cut off along the diagonal. */
  SK_OPERATION_TRIANGLE,
  /* Part of the outline of the circle that fills @rect, clockwise from the x axis. */
  SK_OPERATION_ARC,
} SkOperationKind;

typedef struct
{
  SkOperationKind kind;
  /* What is drawn lies in @rect, which @matrix takes to the canvas's device pixels. */
  SkRect rect;
  cairo_matrix_t matrix;
  /* In whole device pixels. */
  SkRect clip;
  SkColor color;
  double alpha;

  SkBitmap *bitmap;
  SkSprite *sprite;
  /* Of a box's corners. */
  double radius;
  /* If this is not 0, only so much is drawn, inwards from the edge. */
  double thickness;
  /* The angle of an arc. */
  double sweep;
} SkOperation;

/* Drops the bitmap and the sprite. */
void sk_operation_clear (SkOperation *self);

/* The whole device pixels that @self may touch. */
SkRect sk_operation_get_extents (const SkOperation *self);

/* Whether @self is neither turned nor mirrored. */
gboolean sk_operation_is_upright (const SkOperation *self);

/* Whether each unit of @self falls exactly on one device pixel. */
gboolean sk_operation_is_aligned (const SkOperation *self);

/* Whether nothing shows through @self, anywhere in its extents. */
gboolean sk_operation_is_opaque (const SkOperation *self);

/* Whether @a and @b give the same pixels. */
gboolean sk_operation_equal (const SkOperation *a, const SkOperation *b);

/* Paints a box, a triangle or an arc with the source of @cr, leaving its matrix aside. */
void sk_operation_paint_shape (const SkOperation *self, cairo_t *cr);
