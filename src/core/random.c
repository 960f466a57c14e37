/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/random.h"

SkRandom
sk_random_new (guint64 seed)
{
  return (SkRandom){ .state = seed };
}

guint64
sk_random_fresh_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

guint64
sk_random_next (SkRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

int
sk_random_below (SkRandom *self, int limit)
{
  g_assert (limit > 0);

  /* With 64 bits against at most 31, the remainder's bias is too small to measure. */
  return (int) (sk_random_next (self) % (guint64) limit);
}

double
sk_random_between (SkRandom *self, double low, double high)
{
  double fraction = (double) (sk_random_next (self) >> 11) * 0x1p-53;

  return low + (high - low) * fraction;
}

gboolean
sk_random_chance (SkRandom *self, double probability)
{
  return sk_random_between (self, 0, 1) < probability;
}
