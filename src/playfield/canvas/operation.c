/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/operation.h"

#define TOLERANCE 1e-9

void
sk_operation_clear (SkOperation *self)
{
  g_clear_pointer (&self->bitmap, sk_bitmap_unref);
  g_clear_pointer (&self->sprite, g_free);
}

SkRect
sk_operation_get_extents (const SkOperation *self)
{
  return sk_rect_intersect (sk_rect_round_out (sk_rect_transform (self->rect, &self->matrix)),
                            self->clip);
}

gboolean
sk_operation_is_upright (const SkOperation *self)
{
  const cairo_matrix_t *matrix = &self->matrix;

  return fabs (matrix->xy) < TOLERANCE * matrix->yy && fabs (matrix->yx) < TOLERANCE * matrix->xx;
}

gboolean
sk_operation_is_aligned (const SkOperation *self)
{
  const cairo_matrix_t *matrix = &self->matrix;

  return sk_operation_is_upright (self) && matrix->xx == 1 && matrix->yy == 1
         && matrix->x0 == round (matrix->x0) && matrix->y0 == round (matrix->y0);
}

gboolean
sk_operation_is_opaque (const SkOperation *self)
{
  gboolean is_solid =
      self->kind == SK_OPERATION_BITMAP
          ? self->bitmap->is_opaque
          : self->kind == SK_OPERATION_BOX && self->radius == 0 && self->thickness == 0;

  return is_solid && self->alpha == 1 && sk_operation_is_aligned (self)
         && sk_rect_equal (self->rect, sk_rect_round (self->rect));
}

static gboolean
are_matrices_equal (const cairo_matrix_t *a, const cairo_matrix_t *b)
{
  return a->xx == b->xx && a->yx == b->yx && a->xy == b->xy && a->yy == b->yy && a->x0 == b->x0
         && a->y0 == b->y0;
}

gboolean
sk_operation_equal (const SkOperation *a, const SkOperation *b)
{
  return a->kind == b->kind && a->bitmap == b->bitmap && sk_rect_equal (a->rect, b->rect)
         && are_matrices_equal (&a->matrix, &b->matrix) && sk_rect_equal (a->clip, b->clip)
         && a->color == b->color && a->alpha == b->alpha && a->radius == b->radius
         && a->thickness == b->thickness && a->sweep == b->sweep
         && (a->kind != SK_OPERATION_SPRITE || sk_sprite_equal (a->sprite, b->sprite));
}

static void
add_box (cairo_t *cr, SkRect rect, double radius)
{
  if (radius <= 0)
    cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  else if (rect.width == rect.height && 2 * radius >= rect.width)
    sk_path_circle (cr, sk_vector (rect.x + rect.width / 2, rect.y + rect.width / 2),
                    rect.width / 2);
  else
    sk_path_rounded (cr, rect.x, rect.y, rect.width, rect.height, radius);
}

void
sk_operation_paint_shape (const SkOperation *self, cairo_t *cr)
{
  SkRect rect = self->rect;
  SkRect hole = sk_rect_grow (rect, -self->thickness);
  SkVector middle = { rect.x + rect.width / 2, rect.y + rect.height / 2 };

  if (self->kind == SK_OPERATION_TRIANGLE)
    {
      cairo_move_to (cr, rect.x, rect.y);
      cairo_rel_line_to (cr, rect.width, 0);
      cairo_rel_line_to (cr, -rect.width, rect.height);
    }
  else if (self->kind == SK_OPERATION_ARC)
    {
      cairo_arc (cr, middle.x, middle.y, rect.width / 2, 0, self->sweep);
      cairo_arc_negative (cr, middle.x, middle.y, MAX (hole.width / 2, 0), self->sweep, 0);
    }
  else
    {
      add_box (cr, rect, self->radius);
      if (self->thickness > 0 && !sk_rect_is_empty (hole))
        add_box (cr, hole, self->radius - self->thickness);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}
