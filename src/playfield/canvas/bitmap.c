/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/bitmap.h"

#define LARGEST_IN_ATLAS 128

/* Current pixman frees its tables at exit, so that waits for whatever thread is baking. */
static GRWLock exit_lock;

static void
await_bakers (void)
{
  g_rw_lock_writer_lock (&exit_lock);
}

__attribute__ ((constructor)) static void
await_bakers_at_exit (void)
{
  atexit (await_bakers);
}

SkBitmap *
sk_bitmap_new (SkRect area, gboolean is_stencil)
{
  SkBitmap *self = g_atomic_rc_box_new0 (SkBitmap);

  self->surface = cairo_image_surface_create (is_stencil ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32,
                                              (int) area.width, (int) area.height);
  self->area = self->bounds = area;
  self->scale = 1;
  self->is_stencil = is_stencil;
  return self;
}

SkRect
sk_bitmap_measure (const SkSprite *sprite, double scale)
{
  SkRect area = sk_rect_round_out (
      sk_rect_transform (sprite->bounds, &(cairo_matrix_t){ .xx = scale, .yy = scale }));

  if (sprite->flags & SK_SPRITE_OPAQUE && !sk_rect_is_empty (area))
    return area;

  /* A GPU does not smooth the edge of a turned texture, so that edge must be clear. */
  area = sk_rect_grow (area, 1);
  /* In its atlas, GTK 4.8 lines a texture's left edge with as many of its first pixels as it is
   * high. They are clear only if the top row has that many. */
  if (area.height <= LARGEST_IN_ATLAS)
    area.width = MAX (area.width, area.height);
  return area;
}

cairo_t *
sk_bitmap_begin (SkBitmap *self)
{
  cairo_t *cr = cairo_create (self->surface);

  cairo_translate (cr, -self->area.x, -self->area.y);
  cairo_scale (cr, self->scale, self->scale);
  return cr;
}

/* The share of the pixel at @index that is this tile's, and not its neighbour's. The outermost is
 * clear, as in any bitmap. */
static double
get_share (int index, int length)
{
  return CLAMP ((MIN (index, length - 1 - index) - 0.5) / (2 * SK_TILE_MARGIN), 0, 1);
}

/* Pixels whose shares add up to one let as much through, laid over each other, as the whole did. */
static void
keep_share (guint8 *pixel, int n_channels, double share)
{
  double alpha = pixel[G_BYTE_ORDER == G_LITTLE_ENDIAN ? n_channels - 1 : 0] / 255.0;
  double factor = alpha > 0 ? (1 - pow (1 - alpha, share)) / alpha : 0;

  for (int i = 0; i < n_channels; i++)
    pixel[i] = (guint8) lround (factor * pixel[i]);
}

/* Tiles that merely touched would show a seam when turned. But where they overlap, what is
 * translucent must not show twice. */
static void
fade_margin (SkBitmap *self)
{
  guint8 *data = cairo_image_surface_get_data (self->surface);
  gsize stride = cairo_image_surface_get_stride (self->surface);
  int width = (int) self->area.width;
  int height = (int) self->area.height;
  int n_channels = self->is_stencil ? 1 : 4;

  cairo_surface_flush (self->surface);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        double share = get_share (x, width) * get_share (y, height);

        if (share < 1)
          keep_share (data + y * stride + x * n_channels, n_channels, share);
      }
  cairo_surface_mark_dirty (self->surface);
}

SkBitmap *
sk_bitmap_bake (const SkSprite *sprite, double scale)
{
  G_GNUC_UNUSED g_autoptr (GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new (&exit_lock);
  SkBitmap *self =
      sk_bitmap_new (sk_bitmap_measure (sprite, scale), (sprite->flags & SK_SPRITE_STENCIL) != 0);
  g_autoptr (cairo_t) cr = NULL;

  self->bounds = sprite->bounds;
  self->scale = scale;
  self->is_opaque = (sprite->flags & SK_SPRITE_OPAQUE) != 0;
  cr = sk_bitmap_begin (self);
  if (self->is_opaque)
    {
      sk_paint_color (cr, sprite->color, 1);
      cairo_paint (cr);
    }
  sk_sprite_paint (sprite, cr);
  if (sprite->flags & SK_SPRITE_TILE && !self->is_opaque)
    fade_margin (self);
  return self;
}

SkBitmap *
sk_bitmap_ref (SkBitmap *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SkBitmap *self = data;

  g_clear_object (&self->texture);
  cairo_surface_destroy (self->surface);
}

void
sk_bitmap_unref (SkBitmap *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* GTK 4.8 has no texture of cover alone. */
static cairo_surface_t *
add_color_channels (const SkBitmap *self)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) self->area.width, (int) self->area.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_mask_surface (cr, self->surface, 0, 0);
  return surface;
}

GdkTexture *
sk_bitmap_get_texture (SkBitmap *self)
{
  g_autoptr (GBytes) bytes = NULL;
  cairo_surface_t *surface;
  int height = (int) self->area.height;
  gsize stride;

  if (self->texture != NULL)
    return self->texture;

  surface = self->is_stencil ? add_color_channels (self) : cairo_surface_reference (self->surface);
  cairo_surface_flush (surface);
  stride = cairo_image_surface_get_stride (surface);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                      (GDestroyNotify) cairo_surface_destroy, surface);
  self->texture =
      gdk_memory_texture_new ((int) self->area.width, height, GDK_MEMORY_DEFAULT, bytes, stride);
  return self->texture;
}
