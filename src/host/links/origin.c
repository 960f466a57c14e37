/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/origin.h"

static void
origin_free (gpointer data)
{
  SkOrigin *self = data;

  g_free (self->address);
  g_free (self);
}

GHashTable *
sk_origins_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, origin_free);
}

static gboolean
is_forgettable (gpointer key, gpointer value, gpointer user_data)
{
  const SkOrigin *self = value;

  return self->n_holders == 0 && !self->is_banned && self->next_guess <= g_get_monotonic_time ();
}

void
sk_origins_prune (GHashTable *registry)
{
  g_hash_table_foreach_remove (registry, is_forgettable, NULL);
}

static void
pardon (gpointer key, gpointer value, gpointer user_data)
{
  SkOrigin *self = value;

  self->is_banned = FALSE;
}

void
sk_origins_pardon (GHashTable *registry)
{
  g_hash_table_foreach (registry, pardon, NULL);
  sk_origins_prune (registry);
}

SkOrigin *
sk_origin_obtain (GHashTable *registry, GInetAddress *address)
{
  g_autofree char *text = g_inet_address_to_string (address);
  SkOrigin *self = g_hash_table_lookup (registry, text);

  if (self == NULL)
    {
      self = g_new0 (SkOrigin, 1);
      self->registry = registry;
      self->address = g_steal_pointer (&text);
      self->is_loopback = g_inet_address_get_is_loopback (address);
      g_hash_table_insert (registry, self->address, self);
    }
  return sk_origin_hold (self);
}

SkOrigin *
sk_origin_hold (SkOrigin *self)
{
  self->n_holders++;
  return self;
}

void
sk_origin_release (SkOrigin *self)
{
  self->n_holders--;
  if (is_forgettable (NULL, self, NULL))
    g_hash_table_remove (self->registry, self->address);
}
