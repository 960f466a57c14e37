/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/bands.h"

#include "playfield/canvas/backends.h"
#include "playfield/canvas/parallel.h"

/* Measured: a grid of tiles is slower, since GTK then paints through a ragged clip. */
#define BAND_HEIGHT 128

/* Where GTK scales a frame after all, as in an animation, bands that merely touch show a seam. */
#define OVERLAP 2

/* A canvas of up to so many pixels is painted in good time, and more threads only add work. */
#define LARGEST_FOR_ONE_THREAD (1600 * 900)

typedef struct
{
  SkRect area;
  /* The operations that show in it, which belong to the frame. */
  GPtrArray *operations;
  /* Only while the band is being painted. */
  cairo_surface_t *image;
  GskRenderNode *node;
} Band;

struct SkBands
{
  /* Of the last frame. */
  GArray *operations;
  GArray *bands;
  int n_threads;
};

static void
clear_band (gpointer data)
{
  Band *band = data;

  g_ptr_array_unref (band->operations);
  gsk_render_node_unref (band->node);
}

static GArray *
create_band_array (void)
{
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (Band));

  g_array_set_clear_func (bands, clear_band);
  return bands;
}

SkBands *
sk_bands_new (int n_threads)
{
  SkBands *self = g_new0 (SkBands, 1);

  self->n_threads = n_threads;
  self->bands = create_band_array ();
  return self;
}

void
sk_bands_free (SkBands *self)
{
  g_array_unref (self->bands);
  g_clear_pointer (&self->operations, g_array_unref);
  g_free (self);
}

static gboolean
hides (const SkOperation *operation, SkRect extents, SkRect area)
{
  return sk_rect_equal (sk_rect_intersect (extents, area), area)
         && sk_operation_is_opaque (operation);
}

static Band
create_band (const GArray *operations, const SkRect *extents, SkRect canvas, int top)
{
  SkRect area = sk_rect_intersect (sk_rect (0, top, canvas.width, BAND_HEIGHT + OVERLAP), canvas);
  Band band = { .area = area, .operations = g_ptr_array_new () };

  for (guint i = 0; i < operations->len; i++)
    {
      SkOperation *operation = &g_array_index (operations, SkOperation, i);

      if (hides (operation, extents[i], area))
        g_ptr_array_set_size (band.operations, 0);
      if (!sk_rect_is_empty (sk_rect_intersect (extents[i], area)))
        g_ptr_array_add (band.operations, operation);
    }
  return band;
}

static gboolean
look_alike (const Band *a, const Band *b)
{
  if (!sk_rect_equal (a->area, b->area) || a->operations->len != b->operations->len)
    return FALSE;

  for (guint i = 0; i < a->operations->len; i++)
    if (!sk_operation_equal (a->operations->pdata[i], b->operations->pdata[i]))
      return FALSE;
  return TRUE;
}

/* The node that the band at @index had in the last frame, unless it has changed. */
static GskRenderNode *
find_old_node (const SkBands *self, const Band *band, guint index)
{
  const Band *old = index < self->bands->len ? &g_array_index (self->bands, Band, index) : NULL;

  return old != NULL && look_alike (old, band) ? gsk_render_node_ref (old->node) : NULL;
}

static void
paint_band (gpointer data)
{
  Band *band = data;

  band->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) band->area.width,
                                            (int) band->area.height);
  sk_cairo_backend_paint_image (band->operations, band->image, band->area);
}

/* A band may reach under the next only if it is opaque there. Anything else would show twice. */
static int
get_shown_height (cairo_surface_t *image)
{
  const guint8 *data = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);

  cairo_surface_flush (image);
  for (int y = BAND_HEIGHT; y < height; y++)
    for (int x = 0; x < width; x++)
      if (((const guint32 *) (const void *) (data + y * stride))[x] >> 24 != 0xff)
        return BAND_HEIGHT;
  return height;
}

/* The node records the band's image, and inherits its pixels without a copy when that is destroyed.
 */
static GskRenderNode *
create_node (Band *band, double scale)
{
  SkRect area = band->area;
  int height = get_shown_height (band->image);
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area.x, area.y, area.width, height));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  /* GTK scales a frame down by a float and up again by a double. What that leaves over is undone
   * here, or at a fractional scale cairo would resample the image in place of copying it. */
  double correction = 1 / ((float) (1 / scale) * scale);

  cairo_scale (cr, correction, correction);
  cairo_set_source_surface (cr, band->image, area.x, area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  g_clear_pointer (&band->image, cairo_surface_destroy);
  return node;
}

static GArray *
cut_into_bands (const GArray *operations, SkRect area)
{
  g_autofree SkRect *extents = g_new (SkRect, operations->len);
  GArray *bands = create_band_array ();

  for (guint i = 0; i < operations->len; i++)
    extents[i] = sk_operation_get_extents (&g_array_index (operations, SkOperation, i));

  for (int y = 0; y < area.height; y += BAND_HEIGHT)
    {
      Band band = create_band (operations, extents, area, y);

      g_array_append_val (bands, band);
    }
  return bands;
}

GskRenderNode *
sk_bands_render (SkBands *self, GArray *operations, SkRect area, double scale)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  GArray *bands = cut_into_bands (operations, area);

  for (guint i = 0; i < bands->len; i++)
    {
      Band *band = &g_array_index (bands, Band, i);

      band->node = find_old_node (self, band, i);
      if (band->node == NULL)
        g_ptr_array_add (changed, band);
    }

  sk_parallel_for_each (changed, paint_band,
                        area.width * area.height > LARGEST_FOR_ONE_THREAD ? self->n_threads : 1);

  for (guint i = 0; i < bands->len; i++)
    {
      Band *band = &g_array_index (bands, Band, i);

      if (band->node == NULL)
        band->node = create_node (band, scale);
      g_ptr_array_add (nodes, band->node);
    }

  g_array_unref (self->bands);
  g_clear_pointer (&self->operations, g_array_unref);
  *self = (SkBands){ g_array_ref (operations), bands, self->n_threads };
  return gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);
}
