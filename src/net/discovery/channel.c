/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/channel.h"

#include "net/discovery/discovery.h"
#include "net/source.h"

#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#define MOMENT (100 * G_TIME_SPAN_MILLISECOND)

/* The milliseconds from one beat to the next; the last repeats. Wi-Fi loses broadcasts, and a new
 * IPv6 address cannot be used for up to two seconds, so the first few come quickly. */
static const int beat_gaps[] = { 150, 350, 500, 600, 900, 3000 };

typedef struct
{
  GSocket *socket;
  GSource *source;
} Port;

/* The sockets of one IP version. Either is missing if it could not be opened. */
typedef struct
{
  Port shared;
  Port own;
} Ports;

struct _SkChannel
{
  const SkChannelRole *role;
  GObject *owner;
  Ports ipv4;
  Ports ipv6;
  GPtrArray *networks;
  GSource *change_source;
  GSource *beat_source;
  guint n_beats;
};

const SkNetwork *
sk_channel_find_network (SkChannel *self, GInetSocketAddress *peer)
{
  for (guint i = 0; i < self->networks->len; i++)
    if (sk_network_reaches (g_ptr_array_index (self->networks, i), peer))
      return g_ptr_array_index (self->networks, i);
  return NULL;
}

/* One packet at a time, so that a flood cannot starve the rest of the main loop. */
static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  SkChannel *self = user_data;
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  g_autoptr (GSocketAddress) sender = NULL;
  g_auto (SkPacket) packet = { 0 };
  guint8 data[SK_LONGEST_PACKET];
  gssize size = g_socket_receive_from (socket, &sender, (char *) data, sizeof data, NULL, NULL);

  if (size > 0 && G_IS_INET_SOCKET_ADDRESS (sender)
      && sk_channel_find_network (self, G_INET_SOCKET_ADDRESS (sender)) != NULL
      && sk_packet_decode (&packet, data, size))
    self->role->receive (owner, &packet, G_INET_SOCKET_ADDRESS (sender));
  return G_SOURCE_CONTINUE;
}

static void
open_port (SkChannel *self, Port *port, GSocketFamily family, guint16 number)
{
  g_autoptr (GSocket) socket = g_socket_new (family, G_SOCKET_TYPE_DATAGRAM, 0, NULL);
  g_autoptr (GInetAddress) any = g_inet_address_new_any (family);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (any, number);

  if (socket == NULL)
    return;

  g_socket_set_blocking (socket, FALSE);
  if (family == G_SOCKET_FAMILY_IPV6)
    g_socket_set_option (socket, IPPROTO_IPV6, IPV6_V6ONLY, TRUE, NULL);
  else
    g_socket_set_broadcast (socket, TRUE);
  if (!g_socket_bind (socket, address, number != 0, NULL))
    return;

  port->source = sk_source_attach (g_socket_create_source (socket, G_IO_IN, NULL), "discovery",
                                   G_SOURCE_FUNC (on_readable), self);
  port->socket = g_steal_pointer (&socket);
}

static void
open_ports (SkChannel *self, Ports *ports, GSocketFamily family)
{
  open_port (self, &ports->shared, family, SK_DISCOVERY_PORT);
  if (!self->role->sends_from_shared_port || ports->shared.socket == NULL)
    open_port (self, &ports->own, family, 0);
}

static void
close_port (Port *port)
{
  g_clear_pointer (&port->source, sk_source_detach);
  g_clear_object (&port->socket);
}

static gboolean
on_networks_changed (gpointer user_data)
{
  SkChannel *self = user_data;
  g_autoptr (GPtrArray) old_networks = self->networks;

  self->networks = sk_interfaces_list_networks ();
  if (!sk_interfaces_networks_equal (self->networks, old_networks))
    {
      self->n_beats = 0;
      sk_channel_hurry (self);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
on_beat (gpointer user_data)
{
  SkChannel *self = user_data;
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  guint beat = self->n_beats;

  self->n_beats = MIN (beat + 1, G_N_ELEMENTS (beat_gaps) - 1);
  g_source_set_ready_time (self->beat_source,
                           g_get_monotonic_time () + beat_gaps[beat] * G_TIME_SPAN_MILLISECOND);
  self->role->beat (owner, beat == 0);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_beat (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

SkChannel *
sk_channel_new (const SkChannelRole *role, GObject *owner)
{
  static GSourceFuncs beat_functions = { .dispatch = dispatch_beat };
  SkChannel *self = g_new0 (SkChannel, 1);

  self->role = role;
  self->owner = owner;
  self->change_source = sk_interfaces_create_source ();
  if (self->change_source != NULL)
    sk_source_attach (self->change_source, "discovery", on_networks_changed, self);
  self->networks = sk_interfaces_list_networks ();
  open_ports (self, &self->ipv4, G_SOCKET_FAMILY_IPV4);
  open_ports (self, &self->ipv6, G_SOCKET_FAMILY_IPV6);
  self->beat_source = sk_source_attach (g_source_new (&beat_functions, sizeof (GSource)),
                                        "discovery", on_beat, self);
  g_source_set_ready_time (self->beat_source, 0);
  return self;
}

void
sk_channel_free (SkChannel *self)
{
  close_port (&self->ipv4.shared);
  close_port (&self->ipv4.own);
  close_port (&self->ipv6.shared);
  close_port (&self->ipv6.own);
  g_clear_pointer (&self->change_source, sk_source_detach);
  sk_source_detach (self->beat_source);
  g_ptr_array_unref (self->networks);
  g_free (self);
}

GPtrArray *
sk_channel_get_networks (SkChannel *self)
{
  return self->networks;
}

void
sk_channel_hurry (SkChannel *self)
{
  gint64 due = g_source_get_ready_time (self->beat_source);
  gint64 soon = g_get_monotonic_time () + MOMENT;

  g_source_set_ready_time (self->beat_source, MIN (due, soon));
}

static void
set_control (struct msghdr *message, int level, int type, const void *data, gsize size)
{
  struct cmsghdr *header = message->msg_control;

  header->cmsg_level = level;
  header->cmsg_type = type;
  header->cmsg_len = CMSG_LEN (size);
  memcpy (CMSG_DATA (header), data, size);
  message->msg_controllen = CMSG_SPACE (size);
}

/* The receiver takes a packet's source for the address to connect to, so routing must not choose
 * it. GIO has no control message for this. */
static void
set_source (struct msghdr *message, const SkNetwork *network)
{
  const guint8 *address = g_inet_address_to_bytes (network->address);

  if (g_inet_address_get_family (network->address) == G_SOCKET_FAMILY_IPV4)
    {
      struct in_pktinfo source = { .ipi_ifindex = (int) network->interface };

      memcpy (&source.ipi_spec_dst, address, sizeof source.ipi_spec_dst);
      set_control (message, IPPROTO_IP, IP_PKTINFO, &source, sizeof source);
    }
  else
    {
      struct in6_pktinfo source = { .ipi6_ifindex = network->interface };

      memcpy (&source.ipi6_addr, address, sizeof source.ipi6_addr);
      set_control (message, IPPROTO_IPV6, IPV6_PKTINFO, &source, sizeof source);
    }
}

void
sk_channel_send (SkChannel *self, GBytes *packet, const SkNetwork *network,
                 GInetSocketAddress *peer)
{
  GSocketAddress *target = G_SOCKET_ADDRESS (peer);
  gboolean ipv4 = g_socket_address_get_family (target) == G_SOCKET_FAMILY_IPV4;
  const Ports *ports = ipv4 ? &self->ipv4 : &self->ipv6;
  GSocket *socket = ports->own.socket != NULL ? ports->own.socket : ports->shared.socket;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE (sizeof (struct in6_pktinfo))] = "";
  struct sockaddr_storage native;
  struct iovec vector = { (void *) g_bytes_get_data (packet, NULL), g_bytes_get_size (packet) };
  struct msghdr message = {
    .msg_name = &native,
    .msg_namelen = g_socket_address_get_native_size (target),
    .msg_iov = &vector,
    .msg_iovlen = 1,
    .msg_control = control,
  };

  if (socket == NULL || !g_socket_address_to_native (target, &native, sizeof native, NULL))
    return;

  set_source (&message, network);
  sendmsg (g_socket_get_fd (socket), &message, MSG_DONTWAIT);
}

void
sk_channel_broadcast (SkChannel *self, GBytes *packet, const SkNetwork *network)
{
  g_autoptr (GInetSocketAddress) everyone = sk_network_dup_everyone (network, SK_DISCOVERY_PORT);

  if (network->broadcasts)
    sk_channel_send (self, packet, network, everyone);
}
