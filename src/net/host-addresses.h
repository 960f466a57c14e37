/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Who can reach a host's port. */
typedef enum
{
  SK_LISTEN_EVERYWHERE,
  SK_LISTEN_ONE_ADDRESS,
  /* Nobody but those at this machine. */
  SK_LISTEN_LOOPBACK,
} SkListenScope;

/* The addresses to tell others, for a host that listens on this machine. They follow the machine's
 * own as those change. It belongs to the thread that made it.
 *
 * Properties, read-only and notifying:
 *   "addresses" (GStrv)
 */
#define SK_TYPE_HOST_ADDRESSES (sk_host_addresses_get_type ())
G_DECLARE_FINAL_TYPE (SkHostAddresses, sk_host_addresses, SK, HOST_ADDRESSES, GObject)

/* For a host whose socket is @bound. */
SkHostAddresses *sk_host_addresses_new (GInetSocketAddress *bound);

/* As a guest would type them, with the port unless it is the usual one. The likeliest is first,
 * which is the default route's. Empty with no network, or once the machine has lost the one address
 * that the host listens on. */
const char *const *sk_host_addresses_get_addresses (SkHostAddresses *self);

/* This never changes. */
SkListenScope sk_host_addresses_get_scope (SkHostAddresses *self);
