/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One address of an interface that is up, and so one network that this machine is on. */
typedef struct
{
  GInetAddress *address;
  guint prefix_length;
  guint interface;
  /* Whether one packet can reach the whole network, which is not so in most tunnels. */
  gboolean broadcasts;
  /* Lower for an address that others are likelier to reach. */
  int rank;
} SkNetwork;

/* Every SkNetwork of this machine, loopback too, the likeliest first: the adapter with the default
 * route, then real adapters before tunnels and the bridges of containers, and IPv4 before IPv6. */
GPtrArray *sk_interfaces_list_networks (void);

/* A source that calls its GSourceFunc whenever that list may have changed. NULL if the kernel may
 * not be asked, in which case the list is empty too. */
GSource *sk_interfaces_create_source (void);

/* Whether two results of sk_interfaces_list_networks() say the same. */
gboolean sk_interfaces_networks_equal (GPtrArray *networks, GPtrArray *others);

/* The GInetAddress of up to @most IPv4 machines that the kernel has lately dealt with. */
GPtrArray *sk_interfaces_list_neighbours (guint most);

/* Whether @peer is on the network of @self, with no router in between. */
gboolean sk_network_reaches (const SkNetwork *self, GInetSocketAddress *peer);

/* The address of everyone on the network of @self, at @port. */
GInetSocketAddress *sk_network_dup_everyone (const SkNetwork *self, guint16 port);

/* Whether @self is the one to speak for its network when any address will do. An interface has
 * several IPv6 addresses; the link-local one works whatever the router does. */
gboolean sk_network_is_preferred (const SkNetwork *self);
