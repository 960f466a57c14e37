/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/blit.h"

static inline SkPixels
read_cover (const guint8 *at, int count)
{
  SkPixels cover = count >= SK_N_LANES ? (SkPixels){ at[0], at[1], at[2], at[3] }
                                       : (SkPixels){ at[0], at[count / 2], at[count - 1] };

  return (SkPixels) (sk_channels_spread (cover) * 0x101);
}

static void
blend_row (const guint8 *source, gboolean is_stencil, SkTint tint, guint8 *target, int length)
{
  for (int x = 0; x < length; x += SK_N_LANES)
    {
      SkPixels pixels = is_stencil ? read_cover (source + x, length - x)
                                   : sk_pixels_read (source + 4 * x, length - x);

      if (!sk_pixels_are_clear (pixels))
        sk_channels_lay_over (sk_channels_multiply (sk_pixels_get_even (pixels), tint.even),
                              sk_channels_multiply (sk_pixels_get_odd (pixels), tint.odd),
                              target + 4 * x, length - x);
    }
}

void
sk_blit (const SkOperation *operation, const SkRaster *target)
{
  const SkBitmap *bitmap = operation->bitmap;
  SkTint tint = sk_tint (bitmap->is_stencil ? operation->color : 0xffffff, operation->alpha);
  gsize stride = cairo_image_surface_get_stride (bitmap->surface);
  SkRect whole = { operation->matrix.x0, operation->matrix.y0, bitmap->area.width,
                   bitmap->area.height };
  SkRaster part = sk_raster_crop (target, whole);
  gsize left = (gsize) (part.area.x - whole.x);
  gsize top = (gsize) (part.area.y - whole.y);
  const guint8 *source = cairo_image_surface_get_data (bitmap->surface) + top * stride
                         + left * (bitmap->is_stencil ? 1 : 4);
  int width = (int) part.area.width;

  for (int y = 0; y < part.area.height; y++)
    if (bitmap->is_opaque && operation->alpha == 1)
      memcpy (part.data + y * part.stride, source + y * stride, 4 * (gsize) width);
    else
      blend_row (source + y * stride, bitmap->is_stencil, tint, part.data + y * part.stride, width);
}
