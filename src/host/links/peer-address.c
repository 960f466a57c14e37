/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/peer-address.h"

static void
peer_address_free (gpointer data)
{
  SkPeerAddress *self = data;

  g_free (self->address);
  g_free (self);
}

GHashTable *
sk_peer_addresses_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, peer_address_free);
}

static gboolean
is_forgettable (gpointer key, gpointer value, gpointer user_data)
{
  const SkPeerAddress *self = value;

  return self->n_holders == 0 && !self->is_banned && self->next_guess <= g_get_monotonic_time ();
}

void
sk_peer_addresses_prune (GHashTable *registry)
{
  g_hash_table_foreach_remove (registry, is_forgettable, NULL);
}

static void
lift_ban (gpointer key, gpointer value, gpointer user_data)
{
  SkPeerAddress *self = value;

  self->is_banned = FALSE;
}

void
sk_peer_addresses_lift_bans (GHashTable *registry)
{
  g_hash_table_foreach (registry, lift_ban, NULL);
  sk_peer_addresses_prune (registry);
}

SkPeerAddress *
sk_peer_address_obtain (GHashTable *registry, GInetAddress *address)
{
  g_autofree char *text = g_inet_address_to_string (address);
  SkPeerAddress *self = g_hash_table_lookup (registry, text);

  if (self == NULL)
    {
      self = g_new0 (SkPeerAddress, 1);
      self->registry = registry;
      self->address = g_steal_pointer (&text);
      self->is_loopback = g_inet_address_get_is_loopback (address);
      g_hash_table_insert (registry, self->address, self);
    }
  return sk_peer_address_hold (self);
}

SkPeerAddress *
sk_peer_address_hold (SkPeerAddress *self)
{
  self->n_holders++;
  return self;
}

void
sk_peer_address_release (SkPeerAddress *self)
{
  self->n_holders--;
  if (is_forgettable (NULL, self, NULL))
    g_hash_table_remove (self->registry, self->address);
}
