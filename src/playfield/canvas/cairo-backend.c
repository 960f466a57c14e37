/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/backends.h"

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
  if (bitmap->is_opaque && operation->alpha == 1)
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);

  if (operation->alpha == 1)
    {
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      add_rect (cr, operation->rect);
      cairo_fill (cr);
    }
  else
    cairo_paint_with_alpha (cr, operation->alpha);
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
