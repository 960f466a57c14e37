/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/resample.h"

/* Places in a bitmap have this many binary digits after the point. */
#define FRACTION_BITS 32
#define ONE ((gint64) 1 << FRACTION_BITS)

typedef struct
{
  gint64 x;
  gint64 y;
} Place;

typedef struct
{
  const guint8 *data;
  gsize stride;
  gboolean is_stencil;
  /* The furthest place that has a pixel to its right and one below. */
  SkVector limit;
  SkTint tint;
} Source;

/* For each lane, the four pixels around a place, and how far it lies between them, in 256ths. */
typedef struct
{
  SkPixels top_left, top_right, bottom_left, bottom_right;
  SkChannels across, down;
} Samples;

/* Filtering */

static inline SkChannels
mix (SkChannels from, SkChannels to, SkChannels share)
{
  return ((from << 8) + (to - from) * share + 128) >> 8;
}

static inline SkChannels
filter (const Samples *s, SkChannels (*get) (SkPixels), SkChannels gain)
{
  SkChannels top = mix (get (s->top_left), get (s->top_right), s->across);
  SkChannels bottom = mix (get (s->bottom_left), get (s->bottom_right), s->across);

  return sk_channels_multiply (mix (top, bottom, s->down), gain);
}

/* Fetching */

/* The pixel at @first and its right neighbour, and then the same at @second. */
static inline SkPixels
read_pairs (const guint8 *first, const guint8 *second, gboolean is_stencil)
{
  guint64 a;
  guint64 b;

  if (is_stencil)
    return (SkPixels){ first[0], first[1], second[0], second[1] } * 0x01010101;

  memcpy (&a, first, sizeof a);
  memcpy (&b, second, sizeof b);
  return (SkPixels) (SkPixelPairs){ a, b };
}

static inline void
read_row (const guint8 *const at[SK_N_LANES], gsize offset, gboolean is_stencil, SkPixels *left,
          SkPixels *right)
{
  SkPixels a = read_pairs (at[0] + offset, at[1] + offset, is_stencil);
  SkPixels b = read_pairs (at[2] + offset, at[3] + offset, is_stencil);

  *left = (SkPixels){ a[0], a[2], b[0], b[2] };
  *right = (SkPixels){ a[1], a[3], b[1], b[3] };
}

static inline const guint8 *
locate (const Source *source, Place place, Place step, int n_steps)
{
  return source->data + ((place.y + n_steps * step.y) >> FRACTION_BITS) * source->stride
         + ((place.x + n_steps * step.x) >> FRACTION_BITS) * (source->is_stencil ? 1 : 4);
}

/* The fractions of @start and of each @step after it. */
static inline SkPixels
list_fractions (gint64 start, gint64 step)
{
  return (SkPixels){ start, start + step, start + 2 * step, start + 3 * step };
}

/* Rows */

static void
paint_run (const Source *source, Place place, Place step, guint8 *target, int length)
{
  SkPixels across = list_fractions (place.x, step.x);
  SkPixels down = list_fractions (place.y, step.y);

  for (int done = 0; done < length; done += SK_N_LANES)
    {
      int last = length - 1;
      const guint8 *at[] = { locate (source, place, step, done),
                             locate (source, place, step, MIN (done + 1, last)),
                             locate (source, place, step, MIN (done + 2, last)),
                             locate (source, place, step, MIN (done + 3, last)) };
      Samples samples = { .across = sk_channels_spread (across >> 24),
                          .down = sk_channels_spread (down >> 24) };

      across += (guint32) (SK_N_LANES * step.x);
      down += (guint32) (SK_N_LANES * step.y);
      read_row (at, 0, source->is_stencil, &samples.top_left, &samples.top_right);
      read_row (at, source->stride, source->is_stencil, &samples.bottom_left,
                &samples.bottom_right);
      if (!sk_pixels_are_clear (samples.top_left | samples.top_right | samples.bottom_left
                                | samples.bottom_right))
        sk_channels_lay_over (filter (&samples, sk_pixels_get_even, source->tint.even),
                              filter (&samples, sk_pixels_get_odd, source->tint.odd),
                              target + 4 * done, length - done);
    }
}

/* Narrows the run from *@first to *@last to where @start + x * @step lies from 0 to @limit. */
static void
narrow (double start, double step, double limit, double *first, double *last)
{
  double a = -start / step;
  double b = (limit - start) / step;

  if (step != 0)
    {
      *first = MAX (*first, ceil (MIN (a, b)));
      *last = MIN (*last, floor (MAX (a, b)));
    }
  else if (start < 0 || start > limit)
    *last = -1;
}

static Place
find_place (const Source *source, SkVector start, SkVector step, double n_steps)
{
  return (Place){ CLAMP (start.x + n_steps * step.x, 0, source->limit.x) * ONE,
                  CLAMP (start.y + n_steps * step.y, 0, source->limit.y) * ONE };
}

/* Both ends of a run are held within the bitmap, so no rounding can lead out of it. */
static void
paint_row (const Source *source, SkVector start, SkVector step, guint8 *row, double width)
{
  double first = 0;
  double last = width - 1;
  Place from;
  Place to;
  int n_steps;

  narrow (start.x, step.x, source->limit.x, &first, &last);
  narrow (start.y, step.y, source->limit.y, &first, &last);
  if (first > last)
    return;

  from = find_place (source, start, step, first);
  to = find_place (source, start, step, last);
  n_steps = (int) (last - first);
  paint_run (source, from,
             (Place){ (to.x - from.x) / MAX (n_steps, 1), (to.y - from.y) / MAX (n_steps, 1) },
             row + 4 * (int) first, n_steps + 1);
}

static Source
describe (const SkOperation *operation)
{
  const SkBitmap *bitmap = operation->bitmap;

  return (Source){
    .data = cairo_image_surface_get_data (bitmap->surface),
    .stride = cairo_image_surface_get_stride (bitmap->surface),
    .is_stencil = bitmap->is_stencil,
    .limit = { bitmap->area.width - 1.001, bitmap->area.height - 1.001 },
    .tint = sk_tint (bitmap->is_stencil ? operation->color : 0xffffff, operation->alpha),
  };
}

void
sk_resample (const SkOperation *operation, const SkRaster *target)
{
  Source source = describe (operation);
  cairo_matrix_t inverse = operation->matrix;

  if (MIN (source.limit.x, source.limit.y) < 0
      || cairo_matrix_invert (&inverse) != CAIRO_STATUS_SUCCESS)
    return;

  for (int y = 0; y < target->area.height; y++)
    {
      SkVector middle = { target->area.x + 0.5, target->area.y + y + 0.5 };

      cairo_matrix_transform_point (&inverse, &middle.x, &middle.y);
      paint_row (&source, sk_vector (middle.x - 0.5, middle.y - 0.5),
                 sk_vector (inverse.xx, inverse.yx), target->data + y * target->stride,
                 target->area.width);
    }
}
