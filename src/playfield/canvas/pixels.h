/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/rect.h"
#include "playfield/paint/paint.h"

#include <string.h>

/* Arithmetic on cairo's premultiplied pixels, several at a time, in the vector types of GCC and
 * Clang. */

#define SK_N_LANES 4

typedef guint32 SkPixels __attribute__ ((vector_size (4 * SK_N_LANES)));
typedef guint64 SkPixelPairs __attribute__ ((vector_size (4 * SK_N_LANES)));

/* Two channels of each pixel, with room to be multiplied. The even ones are red and blue, and the
 * odd ones alpha and green. */
typedef guint16 SkChannels __attribute__ ((vector_size (4 * SK_N_LANES)));

/* A premultiplied colour in every lane. */
typedef struct
{
  SkChannels even;
  SkChannels odd;
} SkTint;

/* A part of an image, which shows @area of the canvas. */
typedef struct
{
  guint8 *data;
  gsize stride;
  SkRect area;
} SkRaster;

/* The part of @self that lies within @rect, which is in whole pixels. It may be empty. */
static inline SkRaster
sk_raster_crop (const SkRaster *self, SkRect rect)
{
  SkRect area = sk_rect_intersect (rect, self->area);

  return (SkRaster){ self->data + (gsize) (area.y - self->area.y) * self->stride
                         + (gsize) (area.x - self->area.x) * sizeof (guint32),
                     self->stride, area };
}

/* Red and blue, and alpha and green. */
static inline SkChannels
sk_pixels_get_even (SkPixels pixels)
{
  return (SkChannels) pixels & 0xff;
}

static inline SkChannels
sk_pixels_get_odd (SkPixels pixels)
{
  return (SkChannels) pixels >> 8;
}

/* Each of @values, for both channels of its lane. */
static inline SkChannels
sk_channels_spread (SkPixels values)
{
  return (SkChannels) (values | values << 16);
}

/* @a times @b, where 255 is one. It is rounded as in cairo, so that what is opaque stays so. */
static inline SkChannels
sk_channels_multiply (SkChannels a, SkChannels b)
{
  SkChannels product = a * b + 128;

  return (product + (product >> 8)) >> 8;
}

/* @color with the opacity @alpha. */
static inline SkTint
sk_tint (SkColor color, double alpha)
{
  SkPixels opaque = (SkPixels){ 0 } + (color | 0xff000000);
  SkChannels share = (SkChannels){ 0 } + (guint16) (255 * alpha + 0.5);

  return (SkTint){ sk_channels_multiply (sk_pixels_get_even (opaque), share),
                   sk_channels_multiply (sk_pixels_get_odd (opaque), share) };
}

/* Whether none of @pixels shows. */
static inline gboolean
sk_pixels_are_clear (SkPixels pixels)
{
  return (((SkPixelPairs) pixels)[0] | ((SkPixelPairs) pixels)[1]) == 0;
}

/* The pixels from @at on, of which @count are left in their row. If those are too few, the other
 * lanes repeat them. */
static inline SkPixels
sk_pixels_read (const guint8 *at, int count)
{
  const guint32 *few = (const void *) at;
  SkPixels pixels;

  if (count < SK_N_LANES)
    return (SkPixels){ few[0], few[count / 2], few[count - 1] };

  memcpy (&pixels, at, sizeof pixels);
  return pixels;
}

/* Writes as many lanes as there are pixels left. */
static inline void
sk_pixels_write (SkPixels pixels, guint8 *at, int count)
{
  guint32 *few = (void *) at;

  if (count >= SK_N_LANES)
    {
      memcpy (at, &pixels, sizeof pixels);
      return;
    }

  few[count - 1] = pixels[2];
  few[count / 2] = pixels[1];
  few[0] = pixels[0];
}

/* Lays the pixels with the channels @even and @odd over those from @at on. */
static inline void
sk_channels_lay_over (SkChannels even, SkChannels odd, guint8 *at, int count)
{
  SkChannels rest = 255 - sk_channels_spread ((SkPixels) odd >> 16);
  SkPixels under = sk_pixels_read (at, count);

  even += sk_channels_multiply (sk_pixels_get_even (under), rest);
  odd += sk_channels_multiply (sk_pixels_get_odd (under), rest);
  sk_pixels_write ((SkPixels) (even | odd << 8), at, count);
}
