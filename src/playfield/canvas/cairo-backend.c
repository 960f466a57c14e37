/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/backends.h"
#include "playfield/canvas/blit.h"
#include "playfield/canvas/rasterize.h"
#include "playfield/canvas/resample.h"

/* A disc or a rounded box is several times quicker to copy from a stencil than to fill. One that
 * changes its size needs many stencils, so this is for small ones only. In pixels. */
#define WIDEST_COPIED_DISC 96
#define LARGEST_COPIED_BOX (320 * 96)

/* All that a stencil depends on, in its pixels. */
typedef struct
{
  SkRect rect;
  double radius;
  double thickness;
} Box;

static void
paint_box (cairo_t *cr, gconstpointer details)
{
  const Box *box = details;

  sk_operation_paint_shape (&(SkOperation){ .kind = SK_OPERATION_BOX,
                                            .rect = box->rect,
                                            .radius = box->radius,
                                            .thickness = box->thickness },
                            cr);
}

static gboolean
is_worth_copying (const SkOperation *operation, SkRect pixels)
{
  if (operation->kind != SK_OPERATION_BOX || operation->radius == 0
      || !sk_operation_is_upright (operation) || operation->matrix.xx != operation->matrix.yy
      || MIN (pixels.width, pixels.height) < 2)
    return FALSE;

  /* A ring mostly spreads and thins at once, so no two are alike. */
  if (operation->rect.width == operation->rect.height)
    return operation->thickness == 0 && pixels.width <= WIDEST_COPIED_DISC;
  return pixels.width * pixels.height <= LARGEST_COPIED_BOX;
}

static double
round_to_half (double value)
{
  return round (2 * value) / 2;
}

void
sk_cairo_backend_simplify (SkOperation *operation, SkSpriteCache *cache)
{
  SkRect pixels = sk_rect_transform (operation->rect, &operation->matrix);
  double scale = operation->matrix.xx;
  SkVector corner = { round_to_half (pixels.x), round_to_half (pixels.y) };
  Box box = { { corner.x - floor (corner.x), corner.y - floor (corner.y),
                round_to_half (pixels.width), round_to_half (pixels.height) },
              .thickness = ceil (8 * operation->thickness * scale) / 8 };
  SkSprite stencil = { paint_box, box.rect, SK_DETAILS (box), .flags = SK_SPRITE_STENCIL };
  SkRect area;

  if (!is_worth_copying (operation, pixels))
    return;

  box.radius =
      MIN (ceil (2 * operation->radius * scale), MIN (box.rect.width, box.rect.height)) / 2;
  operation->bitmap = sk_bitmap_ref (sk_sprite_cache_require (cache, &stencil, 1));
  area = operation->bitmap->area;
  operation->kind = SK_OPERATION_BITMAP;
  operation->rect = sk_rect (0, 0, area.width, area.height);
  cairo_matrix_init_translate (&operation->matrix, floor (corner.x) + area.x,
                               floor (corner.y) + area.y);
}

static void
add_rect (cairo_t *cr, SkRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

static void
paint_bitmap (const SkOperation *operation, cairo_t *cr)
{
  const SkBitmap *bitmap = operation->bitmap;
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (bitmap->surface);

  /* The default filter is twenty times slower. */
  cairo_pattern_set_filter (pattern, sk_operation_is_aligned (operation) ? CAIRO_FILTER_NEAREST
                                                                         : CAIRO_FILTER_BILINEAR);
  if (bitmap->is_stencil)
    {
      cairo_mask (cr, pattern);
      return;
    }

  cairo_set_source (cr, pattern);
  if (bitmap->is_opaque)
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  if (!bitmap->is_opaque || operation->alpha < 1)
    {
      cairo_paint_with_alpha (cr, operation->alpha);
      return;
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  add_rect (cr, operation->rect);
  cairo_fill (cr);
}

static void
paint_sprite (const SkOperation *operation, cairo_t *cr)
{
  gboolean is_stencil = (operation->sprite->flags & SK_SPRITE_STENCIL) != 0;
  g_autoptr (cairo_pattern_t) group = NULL;

  if (operation->alpha == 1 && !is_stencil)
    {
      sk_sprite_paint (operation->sprite, cr);
      return;
    }

  cairo_push_group (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  sk_sprite_paint (operation->sprite, cr);
  group = cairo_pop_group (cr);
  if (is_stencil)
    cairo_mask (cr, group);
  else
    {
      cairo_set_source (cr, group);
      cairo_paint_with_alpha (cr, operation->alpha);
    }
}

void
sk_cairo_backend_paint (const SkOperation *operation, cairo_t *cr)
{
  cairo_save (cr);
  add_rect (cr, sk_operation_get_extents (operation));
  cairo_clip (cr);
  cairo_transform (cr, &operation->matrix);
  sk_paint_color (cr, operation->color, operation->alpha);
  if (operation->kind == SK_OPERATION_BITMAP)
    paint_bitmap (operation, cr);
  else if (operation->kind == SK_OPERATION_SPRITE)
    paint_sprite (operation, cr);
  else
    sk_operation_paint_shape (operation, cr);
  cairo_restore (cr);
}

/* Images */

typedef void (*RasterFunc) (const SkOperation *operation, const SkRaster *target);

/* NULL for what is left to cairo. */
static RasterFunc
choose_raster_func (const SkOperation *operation)
{
  if (operation->kind != SK_OPERATION_BITMAP)
    return sk_can_rasterize (operation) ? sk_rasterize : NULL;
  if (sk_operation_is_aligned (operation))
    return sk_blit;
  return operation->bitmap->is_opaque ? NULL : sk_resample;
}

void
sk_cairo_backend_paint_image (const GPtrArray *operations, cairo_surface_t *image, SkRect area)
{
  SkRaster whole = { cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image),
                     area };
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, -area.x, -area.y);
  for (guint i = 0; i < operations->len; i++)
    {
      const SkOperation *operation = operations->pdata[i];
      RasterFunc paint = choose_raster_func (operation);
      SkRaster part = sk_raster_crop (&whole, sk_operation_get_extents (operation));

      if (sk_rect_is_empty (part.area))
        continue;
      if (paint == NULL)
        {
          sk_cairo_backend_paint (operation, cr);
          continue;
        }

      cairo_surface_flush (image);
      paint (operation, &part);
      cairo_surface_mark_dirty (image);
    }
}
