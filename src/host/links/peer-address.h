/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What a host knows about one address that clients come from. */
typedef struct
{
  GHashTable *registry;
  char *address;
  gboolean is_loopback;
  int n_holders;
  int n_links;
  int n_players;
  int n_handshakes;
  /* The monotonic time before which no password from here is looked at. */
  gint64 next_guess;
  gboolean is_banned;
} SkPeerAddress;

/* An empty registry of addresses, which must outlive all who hold one. */
GHashTable *sk_peer_addresses_new (void);

/* Forgets the addresses that nobody holds and that nothing is held against. */
void sk_peer_addresses_prune (GHashTable *registry);

/* Lifts every ban. */
void sk_peer_addresses_lift_bans (GHashTable *registry);

/* The entry for @address, held once more. */
SkPeerAddress *sk_peer_address_obtain (GHashTable *registry, GInetAddress *address);

/* Holds @self once more, and lets it go. */
SkPeerAddress *sk_peer_address_hold (SkPeerAddress *self);
void sk_peer_address_release (SkPeerAddress *self);
