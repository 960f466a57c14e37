/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <math.h>

/* One full turn. Angles are radians from the x axis; y points down, so they grow clockwise. */
#define SK_TURN (2 * G_PI)

typedef struct
{
  double x;
  double y;
} SkVector;

/* The vector (@x, @y). */
static inline SkVector
sk_vector (double x, double y)
{
  return (SkVector){ x, y };
}

/* The vector of @length that points along @angle. */
static inline SkVector
sk_vector_polar (double angle, double length)
{
  return sk_vector (cos (angle) * length, sin (angle) * length);
}

/* @a plus @b. */
static inline SkVector
sk_vector_add (SkVector a, SkVector b)
{
  return sk_vector (a.x + b.x, a.y + b.y);
}

/* @a minus @b. */
static inline SkVector
sk_vector_subtract (SkVector a, SkVector b)
{
  return sk_vector (a.x - b.x, a.y - b.y);
}

/* @vector times @factor. */
static inline SkVector
sk_vector_scale (SkVector vector, double factor)
{
  return sk_vector (vector.x * factor, vector.y * factor);
}

/* The dot product. */
static inline double
sk_vector_dot (SkVector a, SkVector b)
{
  return a.x * b.x + a.y * b.y;
}

/* The length of @vector. */
static inline double
sk_vector_length (SkVector vector)
{
  return sqrt (sk_vector_dot (vector, vector));
}

/* The distance between two points. */
static inline double
sk_vector_distance (SkVector a, SkVector b)
{
  return sk_vector_length (sk_vector_subtract (a, b));
}

/* The angle that @vector points along. */
static inline double
sk_vector_angle (SkVector vector)
{
  return atan2 (vector.y, vector.x);
}

/* @vector turned by @angle. */
static inline SkVector
sk_vector_rotate (SkVector vector, double angle)
{
  SkVector turn = sk_vector_polar (angle, 1);

  return sk_vector (vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x);
}

/* @from when @blend is 0, @to when it is 1. */
static inline double
sk_mix (double from, double to, double blend)
{
  return from + (to - from) * blend;
}

/* sk_mix() for both coordinates. */
static inline SkVector
sk_vector_mix (SkVector from, SkVector to, double blend)
{
  return sk_vector (sk_mix (from.x, to.x, blend), sk_mix (from.y, to.y, blend));
}

/* Eases from 0 to 1 as @value goes from @low to @high. */
static inline double
sk_smooth_step (double low, double high, double value)
{
  double share = CLAMP ((value - low) / (high - low), 0, 1);

  return share * share * (3 - 2 * share);
}

/* The shortest turn from the angle @from to the angle @to: at most half a turn either way. */
double sk_angle_between (double from, double to);

/* Sweeps a point from @start by @travel against a circle of @radius around the origin. Returns
 * whether they meet, and sets @fraction, if given, to how much of @travel passed until then. */
gboolean sk_sweep_circle (SkVector start, SkVector travel, double radius, double *fraction);
