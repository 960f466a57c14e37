/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/rasterize.h"

#define MOST_SIDES 4

/* The side of a line that @inwards points to. */
typedef struct
{
  SkVector inwards;
  double offset;
} Side;

/* A rounded box, perhaps hollow, and cut off by straight sides. All is in the target's pixels. */
typedef struct
{
  gboolean has_box;
  SkVector middle;
  /* From the middle to the centre of a corner's curve. */
  SkVector corner;
  double radius;
  /* If it is filled, its least width. */
  double thickness;

  Side sides[MOST_SIDES];
  int n_sides;
  /* It lies within either of two sides, as an arc of over half a turn does. */
  gboolean is_reflex;

  SkColor color;
  double alpha;
} Shape;

/* The columns from @first up to @end. */
typedef struct
{
  int first;
  int end;
} Span;

/* Cover */

/* Of a pixel whose middle lies @depth inside an edge. */
static inline double
get_edge_cover (double depth)
{
  double limited = MIN (depth, 0.5);

  return MAX (limited, -0.5) + 0.5;
}

static inline double
get_box_cover (const Shape *shape, SkVector at)
{
  double x = fabs (at.x - shape->middle.x) - shape->corner.x;
  double y = fabs (at.y - shape->middle.y) - shape->corner.y;
  double depth = shape->radius - (x > 0 && y > 0 ? sqrt (x * x + y * y) : MAX (x, y));

  return get_edge_cover (depth) - get_edge_cover (depth - shape->thickness);
}

/* What each side leaves out is added up, which is right for two that run close together. */
static inline double
get_cover (const Shape *shape, SkVector at)
{
  double cover = shape->is_reflex ? 2 : 1;

  for (const Side *side = shape->sides; side < shape->sides + shape->n_sides; side++)
    cover -= 1 - get_edge_cover (sk_vector_dot (side->inwards, at) + side->offset);
  cover = CLAMP (cover, 0, 1);
  return shape->has_box && cover > 0 ? cover * get_box_cover (shape, at) : cover;
}

/* Spans */

/* The pixels of @span whose middles lie from @left to @right. They are within @span whatever those
 * are, even if they are not numbers. */
static inline Span
narrow (Span span, double left, double right)
{
  int first = left >= span.end ? span.end : left > span.first ? (int) (left + 0.5) : span.first;
  int end = right <= first ? first : right < span.end ? (int) (right + 0.5) : span.end;

  return (Span){ first, end };
}

/* The pixels of @span, at the height @y, that are at least @depth inside the box. */
static inline Span
narrow_to_box (const Shape *shape, Span span, double y, double depth)
{
  double radius = shape->radius - depth;
  double rise = fabs (y - shape->middle.y) - shape->corner.y;
  double reach = shape->corner.x + radius;

  if (rise >= radius)
    reach = 0;
  else if (rise > 0)
    reach = shape->corner.x + sqrt (radius * radius - rise * rise);
  return narrow (span, shape->middle.x - reach, shape->middle.x + reach);
}

/* The same, for all of the sides. */
static inline Span
narrow_to_sides (const Shape *shape, Span span, double y, double depth)
{
  for (const Side *side = shape->sides; side < shape->sides + shape->n_sides; side++)
    {
      double lack = depth - side->inwards.y * y - side->offset;

      if (side->inwards.x > 0)
        span = narrow (span, lack / side->inwards.x, INFINITY);
      else if (side->inwards.x < 0)
        span = narrow (span, -INFINITY, lack / side->inwards.x);
      else if (lack > 0)
        span.end = span.first;
    }
  return span;
}

/* Painting */

static inline void
paint_run (const Shape *shape, double cover, guint8 *target, int length)
{
  SkTint tint = sk_tint (shape->color, shape->alpha * cover);

  for (int done = 0; done < length; done += SK_N_LANES)
    sk_channels_lay_over (tint.even, tint.odd, target + 4 * done, length - done);
}

static inline void
paint_edge (const Shape *shape, int first, int end, double y, guint8 *row)
{
  for (int x = first; x < end; x++)
    paint_run (shape, get_cover (shape, sk_vector (x + 0.5, y)), row + 4 * x, 1);
}

static inline void
paint_inside (const Shape *shape, int first, int end, double y, guint8 *row)
{
  /* The spans of an arc do not know all about its ends. */
  if (shape->has_box && shape->n_sides > 0)
    paint_edge (shape, first, end, y, row);
  else if (first < end)
    paint_run (shape, 1, row + 4 * first, end - first);
}

/* Along a row, a shape is four spans, each within the one before. Only the pixels at their ends
 * are covered in part. */
static void
paint_row (const Shape *shape, int width, double y, guint8 *row)
{
  Span touched = { 0, width };
  Span covered;
  Span rim;
  Span hole;

  if (!shape->is_reflex)
    touched = narrow_to_sides (shape, touched, y, -0.5);
  if (shape->has_box)
    touched = narrow_to_box (shape, touched, y, -0.5);
  if (touched.first == touched.end)
    return;

  if (shape->has_box)
    {
      covered = narrow_to_box (shape, touched, y, MIN (0.5, shape->thickness - 0.5));
      rim = narrow_to_box (shape, covered, y, shape->thickness - 0.5);
      hole = narrow_to_box (shape, rim, y, shape->thickness + 0.5);
    }
  else
    {
      covered = narrow_to_sides (shape, touched, y, 0.5);
      rim = hole = (Span){ covered.end, covered.end };
    }

  paint_edge (shape, touched.first, covered.first, y, row);
  paint_inside (shape, covered.first, rim.first, y, row);
  paint_edge (shape, rim.first, hole.first, y, row);
  paint_edge (shape, hole.end, rim.end, y, row);
  paint_inside (shape, rim.end, covered.end, y, row);
  paint_edge (shape, covered.end, touched.end, y, row);
}

/* Shapes */

static SkVector
place (const cairo_matrix_t *matrix, double x, double y)
{
  cairo_matrix_transform_point (matrix, &x, &y);
  return sk_vector (x, y);
}

/* Adds the side of the line through @a and @b on which @inside lies. */
static void
add_side (Shape *shape, SkVector a, SkVector b, SkVector inside)
{
  SkVector normal = { a.y - b.y, b.x - a.x };
  double length = sk_vector_length (normal);

  if (sk_vector_dot (normal, sk_vector_subtract (inside, a)) < 0)
    length = -length;
  normal = sk_vector_scale (normal, 1 / length);
  shape->sides[shape->n_sides++] = (Side){ normal, -sk_vector_dot (normal, a) };
}

static void
add_polygon (Shape *shape, SkRect rect, const cairo_matrix_t *matrix, int n_corners)
{
  SkVector corners[] = {
    place (matrix, rect.x, rect.y + rect.height),
    place (matrix, rect.x, rect.y),
    place (matrix, rect.x + rect.width, rect.y),
    place (matrix, rect.x + rect.width, rect.y + rect.height),
  };

  for (int i = 0; i < n_corners; i++)
    add_side (shape, corners[i], corners[(i + 1) % n_corners], corners[(i + 2) % n_corners]);
}

static void
add_box (Shape *shape, const SkOperation *operation, const cairo_matrix_t *matrix)
{
  SkRect rect = operation->rect;
  double scale = hypot (matrix->xx, matrix->yx);
  double half = MIN (rect.width, rect.height) / 2;
  double radius = operation->kind == SK_OPERATION_ARC ? half : MIN (operation->radius, half);
  gboolean is_filled = operation->thickness == 0 || operation->thickness >= half;

  shape->has_box = TRUE;
  shape->middle = place (matrix, rect.x + rect.width / 2, rect.y + rect.height / 2);
  shape->corner = sk_vector ((rect.width / 2 - radius) * scale, (rect.height / 2 - radius) * scale);
  shape->radius = radius * scale;
  shape->thickness = (is_filled ? 2 * half : operation->thickness) * scale;
}

/* An arc's circle is around the origin. */
static void
add_ends (Shape *shape, double sweep, const cairo_matrix_t *matrix)
{
  SkVector end = sk_vector_polar (sweep, 1);

  add_side (shape, shape->middle, place (matrix, 1, 0), place (matrix, 0, 1));
  add_side (shape, shape->middle, place (matrix, end.x, end.y), place (matrix, end.y, -end.x));
  shape->is_reflex = sweep > G_PI;
}

static gboolean
is_polygon (const SkOperation *operation)
{
  return operation->kind == SK_OPERATION_TRIANGLE
         || (operation->kind == SK_OPERATION_BOX && operation->radius == 0
             && operation->thickness == 0);
}

gboolean
sk_can_rasterize (const SkOperation *operation)
{
  const cairo_matrix_t *m = &operation->matrix;
  gboolean keeps_circles =
      fabs (m->xx - m->yy) + fabs (m->xy + m->yx) < 1e-9 * hypot (m->xx, m->yx);

  return is_polygon (operation) || (operation->kind == SK_OPERATION_ARC && keeps_circles)
         || (operation->kind == SK_OPERATION_BOX && keeps_circles
             && sk_operation_is_upright (operation));
}

void
sk_rasterize (const SkOperation *operation, const SkRaster *target)
{
  Shape shape = { .color = operation->color, .alpha = operation->alpha };
  cairo_matrix_t matrix = operation->matrix;

  matrix.x0 -= target->area.x;
  matrix.y0 -= target->area.y;
  if (is_polygon (operation))
    add_polygon (&shape, operation->rect, &matrix, operation->kind == SK_OPERATION_BOX ? 4 : 3);
  else
    add_box (&shape, operation, &matrix);
  if (operation->kind == SK_OPERATION_ARC)
    add_ends (&shape, operation->sweep, &matrix);

  for (int y = 0; y < target->area.height; y++)
    paint_row (&shape, (int) target->area.width, y + 0.5, target->data + y * target->stride);
}
