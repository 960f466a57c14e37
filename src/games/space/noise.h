/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

/* Smooth, seeded noise, for clouds and stone. */

/* A number from 0 to 1 that depends on the arguments alone. */
static inline double
sk_noise_hash (guint32 seed, guint32 x, guint32 y)
{
  guint32 bits = seed * 0x9e3779b9U ^ x * 0x85ebca6bU ^ y * 0xc2b2ae35U;

  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 13) * 0x297a2d39U;
  return (bits >> 8) / 16777216.0;
}

/* One layer with @cells, a power of two, across. It repeats when a coordinate grows by 1. */
static inline double
sk_noise_layer (guint32 seed, SkVector at, guint32 cells)
{
  /* Truncation is much quicker than floor(), and the same for positive numbers. */
  SkVector place = sk_vector ((at.x + 16) * cells, (at.y + 16) * cells);
  guint32 column = (guint32) place.x;
  guint32 row = (guint32) place.y;
  guint32 mask = cells - 1;
  double x = place.x - column;
  double y = place.y - row;

  x = x * x * (3 - 2 * x);
  y = y * y * (3 - 2 * y);
  return sk_mix (sk_mix (sk_noise_hash (seed, column & mask, row & mask),
                         sk_noise_hash (seed, (column + 1) & mask, row & mask), x),
                 sk_mix (sk_noise_hash (seed, column & mask, (row + 1) & mask),
                         sk_noise_hash (seed, (column + 1) & mask, (row + 1) & mask), x),
                 y);
}

/* @n_layers ever finer and fainter layers: about 0.5, and seldom more than 0.3 off. */
static inline double
sk_noise (guint32 seed, SkVector at, guint32 cells, int n_layers)
{
  double sum = 0.5;
  double weight = 0.55;

  for (int i = 0; i < n_layers; i++)
    {
      sum += weight * (sk_noise_layer (seed + i, at, cells << i) - 0.5);
      weight *= 0.55;
    }
  return sum;
}
