/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/sprite.h"

/* A tile of a huge sprite reaches this many pixels into each of its neighbours. */
#define SK_TILE_MARGIN 2

/* Pixels that either back end can show. They do not change once they have been shown. */
typedef struct
{
  cairo_surface_t *surface;
  /* Where the pixels lie, in pixels from the origin of what they show. */
  SkRect area;
  /* What they show, and how many pixels each of its units is long. */
  SkRect bounds;
  double scale;
  gboolean is_opaque;
  gboolean is_stencil;
  GdkTexture *texture;
} SkBitmap;

/* A transparent bitmap of @area, which is in whole pixels. */
SkBitmap *sk_bitmap_new (SkRect area, gboolean is_stencil);

/* Paints @sprite with @scale pixels to a unit. Any thread may call this. */
SkBitmap *sk_bitmap_bake (const SkSprite *sprite, double scale);

/* The area that sk_bitmap_bake() would give. */
SkRect sk_bitmap_measure (const SkSprite *sprite, double scale);

/* Takes and drops a reference. */
SkBitmap *sk_bitmap_ref (SkBitmap *self);
void sk_bitmap_unref (SkBitmap *self);

/* A context that paints on @self in the units of what it shows. */
cairo_t *sk_bitmap_begin (SkBitmap *self);

/* The same pixels as a texture, which @self keeps so that a GPU gets them only once. */
GdkTexture *sk_bitmap_get_texture (SkBitmap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkBitmap, sk_bitmap_unref)
