/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/recording.h"

/* An upright box with sides of at least this many pixels has its edges moved to whole ones. */
#define SMALLEST_SHARP_BOX 3

/* Nobody can tell the size of a glow to a tenth, and one that is merely copied is cheap. */
#define GLOW_STEPS_PER_DOUBLING 6
#define LARGEST_GLOW 256

static SkOperation
begin_shape (SkDrawing *drawing, SkOperationKind kind, SkRect rect, SkColor color, double alpha)
{
  SkOperation operation = sk_drawing_begin_operation (drawing, kind, rect);

  operation.color = color;
  operation.alpha *= CLAMP (alpha, 0, 1);
  return operation;
}

static void
add_box (SkDrawing *drawing, SkOperation *box, double radius, double thickness)
{
  SkRect pixels = sk_rect_transform (box->rect, &box->matrix);
  double half = MIN (box->rect.width, box->rect.height) / 2;

  box->radius = CLAMP (radius, 0, half);
  box->thickness = thickness < half ? thickness : 0;
  if (box->radius == 0 && sk_operation_is_upright (box)
      && MIN (pixels.width, pixels.height) >= SMALLEST_SHARP_BOX)
    {
      box->rect = sk_rect_round (pixels);
      if (box->thickness > 0)
        box->thickness = MAX (round (box->thickness * box->matrix.xx), 1);
      cairo_matrix_init_identity (&box->matrix);
    }
  sk_drawing_add (drawing, box);
}

void
sk_draw_fill (SkDrawing *self, SkColor color, double alpha)
{
  SkOperation box = begin_shape (self, SK_OPERATION_BOX, sk_rect (0, 0, 0, 0), color, alpha);

  box.rect = box.clip;
  cairo_matrix_init_identity (&box.matrix);
  sk_drawing_add (self, &box);
}

void
sk_draw_box (SkDrawing *self, SkRect rect, double radius, SkColor color, double alpha)
{
  SkOperation box = begin_shape (self, SK_OPERATION_BOX, rect, color, alpha);

  add_box (self, &box, radius, 0);
}

void
sk_draw_outline (SkDrawing *self, SkRect rect, double radius, double thickness, SkColor color,
                 double alpha)
{
  SkOperation box =
      begin_shape (self, SK_OPERATION_BOX, sk_rect_grow (rect, thickness / 2), color, alpha);

  if (thickness > 0)
    add_box (self, &box, radius > 0 ? radius + thickness / 2 : 0, thickness);
}

static void
add_circle (SkDrawing *drawing, SkVector center, double radius, double thickness, SkColor color,
            double alpha)
{
  SkOperation box = begin_shape (drawing, SK_OPERATION_BOX,
                                 sk_rect_around (sk_vector (0, 0), radius), color, alpha);
  cairo_matrix_t *matrix = &box.matrix;
  double scale = hypot (matrix->xx, matrix->yx);

  cairo_matrix_translate (matrix, center.x, center.y);
  /* A turned circle is an upright one, which a GPU draws without a stencil. */
  if (fabs (matrix->xx - matrix->yy) + fabs (matrix->xy + matrix->yx) < 1e-9 * scale)
    cairo_matrix_init (matrix, scale, 0, 0, scale, matrix->x0, matrix->y0);
  add_box (drawing, &box, radius, thickness);
}

void
sk_draw_disc (SkDrawing *self, SkVector center, double radius, SkColor color, double alpha)
{
  add_circle (self, center, radius, 0, color, alpha);
}

void
sk_draw_ring (SkDrawing *self, SkVector center, double radius, double thickness, SkColor color,
              double alpha)
{
  if (thickness > 0)
    add_circle (self, center, radius + thickness / 2, thickness, color, alpha);
}

void
sk_draw_arc (SkDrawing *self, SkVector center, double radius, double thickness, double start,
             double sweep, SkColor color, double alpha)
{
  SkOperation arc =
      begin_shape (self, SK_OPERATION_ARC,
                   sk_rect_around (sk_vector (0, 0), radius + thickness / 2), color, alpha);

  cairo_matrix_translate (&arc.matrix, center.x, center.y);
  cairo_matrix_rotate (&arc.matrix, start);
  arc.thickness = thickness;
  arc.sweep = sweep;
  if (sweep >= SK_TURN)
    sk_draw_ring (self, center, radius, thickness, color, alpha);
  else if (sweep > 0 && thickness > 0)
    sk_drawing_add (self, &arc);
}

static void
add_line (SkDrawing *drawing, SkVector from, SkVector to, double thickness, double cap,
          SkColor color, double alpha)
{
  SkVector way = sk_vector_subtract (to, from);
  SkRect rect = { -cap, -thickness / 2, sk_vector_length (way) + 2 * cap, thickness };
  SkOperation box = begin_shape (drawing, SK_OPERATION_BOX, rect, color, alpha);

  cairo_matrix_translate (&box.matrix, from.x, from.y);
  cairo_matrix_rotate (&box.matrix, sk_vector_angle (way));
  box.radius = cap;
  sk_drawing_add (drawing, &box);
}

void
sk_draw_line (SkDrawing *self, SkVector from, SkVector to, double thickness, SkColor color,
              double alpha)
{
  add_line (self, from, to, thickness, 0, color, alpha);
}

void
sk_draw_round_line (SkDrawing *self, SkVector from, SkVector to, double thickness, SkColor color,
                    double alpha)
{
  add_line (self, from, to, thickness, thickness / 2, color, alpha);
}

void
sk_draw_triangle (SkDrawing *self, SkVector a, SkVector b, SkVector c, SkColor color, double alpha)
{
  SkOperation triangle =
      begin_shape (self, SK_OPERATION_TRIANGLE, sk_rect (0, 0, 1, 1), color, alpha);
  const SkVector corners[] = { a, b, c, a, b };
  const SkVector *corner = corners;
  cairo_matrix_t sides;

  /* From the corner across the longest side, a right triangle is bent the least. */
  for (const SkVector *other = corners + 1; other < corners + 3; other++)
    if (sk_vector_distance (other[1], other[2]) > sk_vector_distance (corner[1], corner[2]))
      corner = other;
  cairo_matrix_init (&sides, corner[1].x - corner->x, corner[1].y - corner->y,
                     corner[2].x - corner->x, corner[2].y - corner->y, corner->x, corner->y);
  cairo_matrix_multiply (&triangle.matrix, &sides, &triangle.matrix);
  sk_drawing_add (self, &triangle);
}

static void
paint_glow (cairo_t *cr, gconstpointer details)
{
  sk_paint_glow (cr, sk_vector (0, 0), 1, 0x000000, 1);
}

void
sk_draw_glow (SkDrawing *self, SkVector center, double radius, SkColor color, double alpha)
{
  SkSprite glow = { paint_glow, sk_rect_around (sk_vector (0, 0), 1),
                    .flags = SK_SPRITE_STENCIL | SK_SPRITE_URGENT, .color = color };
  cairo_matrix_t matrix =
      sk_drawing_begin_operation (self, SK_OPERATION_BITMAP, glow.bounds).matrix;
  double pixels = radius * hypot (matrix.xx, matrix.yx);
  double rounded = exp2 (round (log2 (pixels) * GLOW_STEPS_PER_DOUBLING) / GLOW_STEPS_PER_DOUBLING);
  double baked = MIN (rounded, LARGEST_GLOW);
  double factor = baked / sk_drawing_get_scale (self);
  double stretch = radius * rounded / pixels / factor;

  if (!(pixels > 0.5))
    return;

  sk_draw_save (self);
  sk_draw_fade (self, alpha);
  sk_draw_translate (self, center);
  sk_draw_scale (self, factor);
  sk_draw_stretch (self, stretch, stretch);
  sk_draw_sprite (self, &glow, sk_vector (0, 0), -atan2 (matrix.yx, matrix.xx));
  sk_draw_restore (self);
}
