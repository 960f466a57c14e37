/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

#include <cairo.h>

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} SkRect;

/* The rectangle with its top left corner at (@x, @y). */
static inline SkRect
sk_rect (double x, double y, double width, double height)
{
  return (SkRect){ x, y, width, height };
}

/* The square that reaches @radius from @center on every side. */
static inline SkRect
sk_rect_around (SkVector center, double radius)
{
  return sk_rect (center.x - radius, center.y - radius, 2 * radius, 2 * radius);
}

/* @rect with @margin added on every side. */
static inline SkRect
sk_rect_grow (SkRect rect, double margin)
{
  return sk_rect (rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin);
}

/* Whether @rect has no area. One that is not a number has none. */
static inline gboolean
sk_rect_is_empty (SkRect rect)
{
  return !(rect.width > 0 && rect.height > 0 && isfinite (rect.x + rect.y));
}

/* Whether @a and @b are exactly the same. */
static inline gboolean
sk_rect_equal (SkRect a, SkRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* What @a and @b have in common, which may be empty. */
static inline SkRect
sk_rect_intersect (SkRect a, SkRect b)
{
  double x = MAX (b.x, a.x);
  double y = MAX (b.y, a.y);

  return sk_rect (x, y, MIN (b.x + b.width, a.x + a.width) - x,
                  MIN (b.y + b.height, a.y + a.height) - y);
}

/* @rect with each edge at the nearest whole number. */
static inline SkRect
sk_rect_round (SkRect rect)
{
  return sk_rect (round (rect.x), round (rect.y), round (rect.x + rect.width) - round (rect.x),
                  round (rect.y + rect.height) - round (rect.y));
}

/* The smallest rectangle of whole numbers around @rect, but for errors of rounding. */
static inline SkRect
sk_rect_round_out (SkRect rect)
{
  double x = floor (rect.x + 1e-6);
  double y = floor (rect.y + 1e-6);

  return sk_rect (x, y, ceil (rect.x + rect.width - 1e-6) - x,
                  ceil (rect.y + rect.height - 1e-6) - y);
}

/* The upright rectangle around what @matrix makes of @rect. */
static inline SkRect
sk_rect_transform (SkRect rect, const cairo_matrix_t *matrix)
{
  SkVector middle = { rect.x + rect.width / 2, rect.y + rect.height / 2 };
  double width = fabs (matrix->xx) * rect.width + fabs (matrix->xy) * rect.height;
  double height = fabs (matrix->yx) * rect.width + fabs (matrix->yy) * rect.height;

  cairo_matrix_transform_point (matrix, &middle.x, &middle.y);
  return sk_rect (middle.x - width / 2, middle.y - height / 2, width, height);
}
