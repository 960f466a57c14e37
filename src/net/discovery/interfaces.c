/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/interfaces.h"

#include "net/discovery/routes.h"

#include <ifaddrs.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <unistd.h>

/* In the ARP table, the flags of an entry whose machine has not answered. */
#define UNANSWERED "0x0"

static void
network_free (gpointer data)
{
  SkNetwork *network = data;

  g_object_unref (network->address);
  g_free (network);
}

static gboolean
is_ipv6 (GInetAddress *address)
{
  return g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6;
}

static gboolean
serves_containers (const char *interface)
{
  static const char *const prefixes[] = { "docker", "br-",    "virbr", "veth",  "lxc",    "lxd",
                                          "incus",  "podman", "cni",   "vmnet", "vboxnet" };

  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (interface, prefixes[i]))
      return TRUE;
  return FALSE;
}

static int
rank_network (const struct ifaddrs *entry, GInetAddress *address, const char *default_interface)
{
  int rank = 0;

  rank = 2 * rank + ((entry->ifa_flags & IFF_LOOPBACK) != 0);
  rank = 2 * rank + (g_strcmp0 (entry->ifa_name, default_interface) != 0);
  rank = 2 * rank + serves_containers (entry->ifa_name);
  rank = 2 * rank + ((entry->ifa_flags & IFF_POINTOPOINT) != 0);
  rank = 2 * rank + is_ipv6 (address);
  return 2 * rank + g_inet_address_get_is_link_local (address);
}

static GInetAddress *
read_address (const void *native, int family)
{
  const struct sockaddr_in *ipv4 = native;
  const struct sockaddr_in6 *ipv6 = native;

  if (family == AF_INET)
    return g_inet_address_new_from_bytes ((const guint8 *) &ipv4->sin_addr, G_SOCKET_FAMILY_IPV4);
  return g_inet_address_new_from_bytes (ipv6->sin6_addr.s6_addr, G_SOCKET_FAMILY_IPV6);
}

static guint
count_bits (GInetAddress *mask)
{
  guint count = 0;

  for (gsize i = 0; i < g_inet_address_get_native_size (mask); i++)
    count += (guint) __builtin_popcount (g_inet_address_to_bytes (mask)[i]);
  return count;
}

static gboolean
is_usable (const struct ifaddrs *entry)
{
  return entry->ifa_addr != NULL && entry->ifa_netmask != NULL
         && (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6)
         && (entry->ifa_flags & IFF_UP) && (entry->ifa_flags & IFF_RUNNING);
}

static SkNetwork *
network_new (const struct ifaddrs *entry, const char *default_interface)
{
  int family = entry->ifa_addr->sa_family;
  g_autoptr (GInetAddress) mask = read_address (entry->ifa_netmask, family);
  SkNetwork *network = g_new0 (SkNetwork, 1);

  network->address = read_address (entry->ifa_addr, family);
  network->prefix_length = count_bits (mask);
  network->interface = if_nametoindex (entry->ifa_name);
  network->rank = rank_network (entry, network->address, default_interface);
  if (family == AF_INET)
    network->broadcasts =
        (entry->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) && network->prefix_length < 31;
  else
    network->broadcasts = (entry->ifa_flags & IFF_MULTICAST) != 0;
  return network;
}

static int
compare_networks (gconstpointer first, gconstpointer second)
{
  return (*(SkNetwork *const *) first)->rank - (*(SkNetwork *const *) second)->rank;
}

/* A tunnel often has the default route, but the people in the room are not at its other end. */
static char *
find_default_interface (const struct ifaddrs *entries)
{
  g_autoptr (GArray) routes = sk_routes_list_defaults ();

  for (guint i = 0; i < routes->len; i++)
    for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
      if (g_str_equal (entry->ifa_name, g_array_index (routes, SkRoute, i).interface)
          && is_usable (entry) && !(entry->ifa_flags & (IFF_POINTOPOINT | IFF_LOOPBACK)))
        return g_strdup (entry->ifa_name);
  return NULL;
}

GPtrArray *
sk_interfaces_list_networks (void)
{
  GPtrArray *networks = g_ptr_array_new_with_free_func (network_free);
  struct ifaddrs *entries = NULL;
  g_autofree char *default_interface = NULL;

  if (getifaddrs (&entries) != 0)
    return networks;

  default_interface = find_default_interface (entries);
  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    if (is_usable (entry))
      g_ptr_array_add (networks, network_new (entry, default_interface));
  freeifaddrs (entries);
  g_ptr_array_sort (networks, compare_networks);
  return networks;
}

gboolean
sk_interfaces_networks_equal (GPtrArray *networks, GPtrArray *others)
{
  if (networks->len != others->len)
    return FALSE;

  for (guint i = 0; i < networks->len; i++)
    {
      const SkNetwork *network = g_ptr_array_index (networks, i);
      const SkNetwork *other = g_ptr_array_index (others, i);

      if (network->interface != other->interface || network->prefix_length != other->prefix_length
          || !g_inet_address_equal (network->address, other->address))
        return FALSE;
    }
  return TRUE;
}

typedef struct
{
  GSource source;
  int netlink;
} ChangeSource;

static gboolean
change_source_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  char ignored;

  while (recv (((ChangeSource *) source)->netlink, &ignored, 1, 0) > 0)
    continue;
  return callback (user_data);
}

static void
change_source_finalize (GSource *source)
{
  close (((ChangeSource *) source)->netlink);
}

/* GNetworkMonitor tells only of routes, and may ask a daemon for them. */
GSource *
sk_interfaces_create_source (void)
{
  static GSourceFuncs functions = { .dispatch = change_source_dispatch,
                                    .finalize = change_source_finalize };
  struct sockaddr_nl address = {
    .nl_family = AF_NETLINK,
    .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE
                 | RTMGRP_IPV6_ROUTE,
  };
  int netlink = socket (AF_NETLINK, SOCK_RAW | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_ROUTE);
  g_autoptr (GSource) source = NULL;

  if (netlink < 0)
    return NULL;
  source = g_source_new (&functions, sizeof (ChangeSource));
  ((ChangeSource *) source)->netlink = netlink;
  if (bind (netlink, (struct sockaddr *) &address, sizeof address) != 0)
    return NULL;
  g_source_add_unix_fd (source, netlink, G_IO_IN);
  return g_steal_pointer (&source);
}

GPtrArray *
sk_interfaces_list_neighbours (guint most)
{
  GPtrArray *neighbours = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents ("/proc/thread-self/net/arp", &table, NULL, NULL))
    return neighbours;

  lines = g_strsplit (table, "\n", -1);
  for (gsize i = 0; lines[i] != NULL && neighbours->len < most; i++)
    {
      char text[INET_ADDRSTRLEN];
      char flags[8];
      GInetAddress *address = NULL;

      if (sscanf (lines[i], "%15s %*s %7s", text, flags) == 2 && !g_str_equal (flags, UNANSWERED))
        address = g_inet_address_new_from_string (text);
      if (address != NULL)
        g_ptr_array_add (neighbours, address);
    }
  return neighbours;
}

static guint8
get_mask_byte (const SkNetwork *self, gsize index)
{
  int n_bits = CLAMP ((int) self->prefix_length - 8 * (int) index, 0, 8);

  return (guint8) (0xff00 >> n_bits);
}

gboolean
sk_network_reaches (const SkNetwork *self, GInetSocketAddress *peer)
{
  GInetAddress *address = g_inet_socket_address_get_address (peer);
  const guint8 *ours = g_inet_address_to_bytes (self->address);
  const guint8 *theirs = g_inet_address_to_bytes (address);

  if (is_ipv6 (address) != is_ipv6 (self->address))
    return FALSE;
  if (is_ipv6 (address) && g_inet_address_get_is_link_local (address))
    return g_inet_socket_address_get_scope_id (peer) == self->interface;

  for (gsize i = 0; i < g_inet_address_get_native_size (address); i++)
    if ((ours[i] ^ theirs[i]) & get_mask_byte (self, i))
      return FALSE;
  return TRUE;
}

GInetSocketAddress *
sk_network_dup_everyone (const SkNetwork *self, guint16 port)
{
  g_autoptr (GInetAddress) address = NULL;
  guint8 bytes[4];

  /* Every interface is in the all-nodes group already, so there is none to join or leave. */
  if (is_ipv6 (self->address))
    {
      address = g_inet_address_new_from_string ("ff02::1");
      return g_object_new (G_TYPE_INET_SOCKET_ADDRESS, "address", address, "port", port, "scope-id",
                           self->interface, NULL);
    }

  for (gsize i = 0; i < sizeof bytes; i++)
    bytes[i] = g_inet_address_to_bytes (self->address)[i] | (guint8) ~get_mask_byte (self, i);
  address = g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV4);
  return G_INET_SOCKET_ADDRESS (g_inet_socket_address_new (address, port));
}

gboolean
sk_network_is_preferred (const SkNetwork *self)
{
  return !is_ipv6 (self->address) || g_inet_address_get_is_link_local (self->address);
}
