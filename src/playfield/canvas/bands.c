/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/bands.h"

#include "playfield/canvas/backends.h"

/* Measured: a grid of tiles is slower, since GTK then paints through a ragged clip. */
#define BAND_HEIGHT 128

/* Where GTK scales a frame after all, as in an animation, bands that merely touch show a seam. */
#define OVERLAP 2

typedef struct
{
  SkRect area;
  /* The operations that show in it, which belong to the frame. */
  GPtrArray *operations;
  GskRenderNode *node;
} Band;

struct SkBands
{
  /* Of the last frame. */
  GArray *operations;
  GArray *bands;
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
sk_bands_new (void)
{
  SkBands *self = g_new0 (SkBands, 1);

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

/* Only an opaque band reaches under the next, since anything else would show twice there. */
static Band
create_band (const GArray *operations, const SkRect *extents, SkRect canvas, int top)
{
  SkRect larger = sk_rect_intersect (sk_rect (0, top, canvas.width, BAND_HEIGHT + OVERLAP), canvas);
  Band band = { .area = sk_rect_intersect (sk_rect (0, top, canvas.width, BAND_HEIGHT), canvas),
                .operations = g_ptr_array_new () };

  for (guint i = 0; i < operations->len; i++)
    {
      SkOperation *operation = &g_array_index (operations, SkOperation, i);

      if (hides (operation, extents[i], larger))
        {
          band.area = larger;
          g_ptr_array_set_size (band.operations, 0);
        }
      if (!sk_rect_is_empty (sk_rect_intersect (extents[i], band.area)))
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

static GskRenderNode *
create_node (const Band *band, double scale)
{
  SkRect area = band->area;
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  /* GTK scales a frame down by a float and up again by a double. What that leaves over is undone
   * here, or at a fractional scale cairo would resample every bitmap in place of copying it. */
  double correction = 1 / ((float) (1 / scale) * scale);

  cairo_scale (cr, correction, correction);
  for (guint i = 0; i < band->operations->len; i++)
    sk_cairo_backend_paint (band->operations->pdata[i], cr);
  return node;
}

/* The node that the band at @index had in the last frame, or a new one if it has changed. */
static GskRenderNode *
find_node (const SkBands *self, const Band *band, guint index, double scale)
{
  const Band *old = index < self->bands->len ? &g_array_index (self->bands, Band, index) : NULL;

  return old != NULL && look_alike (old, band) ? gsk_render_node_ref (old->node)
                                               : create_node (band, scale);
}

GskRenderNode *
sk_bands_render (SkBands *self, GArray *operations, SkRect area, double scale)
{
  g_autofree SkRect *extents = g_new (SkRect, operations->len);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  GArray *bands = create_band_array ();

  for (guint i = 0; i < operations->len; i++)
    extents[i] = sk_operation_get_extents (&g_array_index (operations, SkOperation, i));

  for (int y = 0; y < area.height; y += BAND_HEIGHT)
    {
      Band band = create_band (operations, extents, area, y);

      band.node = find_node (self, &band, bands->len, scale);
      g_array_append_val (bands, band);
      g_ptr_array_add (nodes, band.node);
    }

  g_array_unref (self->bands);
  g_clear_pointer (&self->operations, g_array_unref);
  *self = (SkBands){ g_array_ref (operations), bands };
  return gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);
}
