/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/bitmap.h"

/* A sprite of more pixels than this is baked in another thread. */
#define SK_LARGE_SPRITE_PIXELS (512 * 512)

/* The bitmaps of sprites, one for each scale at which they are drawn. It emits "baked" when one
 * has come from the other thread. */
#define SK_TYPE_SPRITE_CACHE (sk_sprite_cache_get_type ())
G_DECLARE_FINAL_TYPE (SkSpriteCache, sk_sprite_cache, SK, SPRITE_CACHE, GObject)

typedef struct
{
  gsize n_bytes;
  guint n_bitmaps;
  /* The sprites that wait for the other thread, or are in it. */
  guint n_pending;
  /* All that have been baked so far, in either thread. */
  guint64 n_baked_pixels;
} SkSpriteCacheUsage;

/* A cache that keeps about @capacity bytes, or what one frame needs if that is more. */
SkSpriteCache *sk_sprite_cache_new (gsize capacity);

/* A new reference to the cache that all canvases share. It is emptied with the last. */
SkSpriteCache *sk_sprite_cache_ref_shared (void);

/* The bitmap of @sprite at @scale, or NULL while it is being baked in the other thread. Like all
 * that the cache returns, it lasts until the end of the frame. */
SkBitmap *sk_sprite_cache_request (SkSpriteCache *self, const SkSprite *sprite, double scale);

/* The same, baked in this thread if need be. */
SkBitmap *sk_sprite_cache_require (SkSpriteCache *self, const SkSprite *sprite, double scale);

/* The same, or NULL if it has not been baked. */
SkBitmap *sk_sprite_cache_peek (SkSpriteCache *self, const SkSprite *sprite, double scale);

/* The bitmap last used that may be shown in place of @sprite, or NULL. */
SkBitmap *sk_sprite_cache_find_substitute (SkSpriteCache *self, const SkSprite *sprite);

/* Drops the bitmaps that have gone unused the longest, until the rest fit. */
void sk_sprite_cache_end_frame (SkSpriteCache *self);

/* For tests and measurements. */
SkSpriteCacheUsage sk_sprite_cache_get_usage (SkSpriteCache *self);
