/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/rect.h"
#include "playfield/paint/paint.h"

/* Paints a sprite, in the units of its bounds. It may run in another thread, so it reads nothing
 * but @details and constants. */
typedef void (*SkPaintFunc) (cairo_t *cr, gconstpointer details);

typedef enum
{
  /* It covers all of its bounds, which makes it much cheaper without a GPU. */
  SK_SPRITE_OPAQUE = 1 << 0,
  /* Only its cover counts, and it is drawn in the sprite's colour: one bitmap serves them all. */
  SK_SPRITE_STENCIL = 1 << 1,
  /* It is a few plain fills and strokes. Without a GPU, painting those afresh is quicker than
   * turning or stretching a large bitmap. */
  SK_SPRITE_SIMPLE = 1 << 2,
  /* It takes milliseconds to paint, so it is baked in another thread however small it is. */
  SK_SPRITE_SLOW = 1 << 3,
  /* It must not be late, so it is baked within the frame however large it is. */
  SK_SPRITE_URGENT = 1 << 4,
  /* It is never moved to the nearest pixel: for what creeps, or is one with parts that turn. */
  SK_SPRITE_SMOOTH = 1 << 5,
  /* For the canvas's own use: it is one of the tiles of a huge sprite. */
  SK_SPRITE_TILE = 1 << 6,
} SkSpriteFlags;

/* A description of a picture. It is a plain value, made on the stack whenever it is drawn; the
 * sprite cache finds the bitmap that was baked for an equal one. */
typedef struct
{
  SkPaintFunc paint;
  /* All that @paint touches. */
  SkRect bounds;
  /* All that the picture depends on, set with SK_DETAILS(). It is copied and compared byte by byte,
   * so it has no padding, and points only to constants. */
  gconstpointer details;
  gsize details_size;
  SkSpriteFlags flags;
  /* A stencil's colour, or what is shown for an opaque sprite until it has been baked. */
  SkColor color;
  /* While a sprite is being baked, it is shown at the scale that it last had. If this is not 0, so
   * is any other with the same @paint and @series, stretched to these bounds. */
  guint series;
} SkSprite;

#define SK_DETAILS(value) .details = &(value), .details_size = sizeof (value)

/* A copy of @self that owns its details. Free it with g_free(). */
SkSprite *sk_sprite_copy (const SkSprite *self);

/* Whether @a and @b give the same bitmap at the same scale. */
gboolean sk_sprite_equal (const SkSprite *a, const SkSprite *b);

/* A hash to go with sk_sprite_equal(). */
guint sk_sprite_hash (const SkSprite *self);

/* Paints @self within its bounds, and leaves @cr as it was. */
void sk_sprite_paint (const SkSprite *self, cairo_t *cr);
