/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A seeded generator that is a plain value, so that rules which hold one can be copied and
 * compared. The sequence is SplitMix64. */
typedef struct
{
  guint64 state;
} SkRandom;

/* A generator that always gives the same sequence for @seed. */
SkRandom sk_random_new (guint64 seed);

/* A seed that differs from run to run. */
guint64 sk_random_fresh_seed (void);

/* The next 64 bits. */
guint64 sk_random_next (SkRandom *self);

/* A whole number from 0 up to, but not including, @limit. */
int sk_random_below (SkRandom *self, int limit);

/* A number from @low up to, but not including, @high. */
double sk_random_between (SkRandom *self, double low, double high);

/* TRUE with the given @probability. */
gboolean sk_random_chance (SkRandom *self, double probability);
