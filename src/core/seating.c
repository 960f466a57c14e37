/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/seating.h"

gboolean
sk_device_equal (SkDevice a, SkDevice b)
{
  return a.kind == b.kind && a.index == b.index;
}

void
sk_seating_assign (SkSeating *self, const SkSeating *other)
{
  SkSeating copy = *other;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    copy.names[seat] = g_strdup (other->names[seat]);
  sk_seating_clear (self);
  *self = copy;
}

void
sk_seating_clear (SkSeating *self)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free (self->names[seat]);
  *self = (SkSeating){ 0 };
}

int
sk_seating_count_here (const SkSeating *self)
{
  int count = 0;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    count += self->is_here[seat] ? 1 : 0;
  return count;
}

int
sk_seating_get_own_seat (const SkSeating *self)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (self->is_here[seat])
      return seat;
  return SK_NO_SEAT;
}
