/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/seating.h"

#include <glib/gi18n.h>

#include <string.h>

const char *
sk_emblem_get_name (int seat)
{
  static const char *const names[SK_MAX_SEATS] = {
    N_ ("Star"), N_ ("Triangle"), N_ ("Square"), N_ ("Heart"),
    N_ ("Bolt"), N_ ("Moon"),     N_ ("Cross"),  N_ ("Ring"),
  };

  g_return_val_if_fail (seat >= 0 && seat < SK_MAX_SEATS, "");

  return _ (names[seat]);
}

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

guint
sk_seating_get_seats_here (const SkSeating *self)
{
  guint seats = 0;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (self->is_here[seat])
      seats |= 1U << seat;
  return seats;
}

int
sk_seating_get_own_seat (const SkSeating *self)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (self->is_here[seat])
      return seat;
  return SK_NO_SEAT;
}

char *
sk_seating_dup_short_name (const SkSeating *self, int seat)
{
  const char *name = self->names[seat] != NULL ? self->names[seat] : "";
  const char *level = self->setup.levels[seat] != SK_LEVEL_HUMAN ? g_strrstr (name, " (") : NULL;

  return g_strndup (name, level != NULL ? (gsize) (level - name) : strlen (name));
}

int
sk_seating_find_seat (const SkSeating *self, SkDevice device)
{
  int open_seats[SK_MAX_SEATS];
  int n_open = 0;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    {
      if (!self->is_here[seat])
        continue;
      if (self->devices[seat].kind == SK_DEVICE_ANY)
        open_seats[n_open++] = seat;
      else if (sk_device_equal (self->devices[seat], device))
        return seat;
    }

  if (n_open == 1)
    return open_seats[0];
  if (device.index >= 0 && device.index < n_open)
    return open_seats[device.index];
  if (device.kind == SK_DEVICE_KEYS && sk_seating_count_here (self) == 1)
    return sk_seating_get_own_seat (self);
  return SK_NO_SEAT;
}
