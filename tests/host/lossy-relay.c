/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lossy-relay.h"

#include "net/datagrams/datagram-socket.h"

#include <gio/gnetworking.h>

/* What is read from one socket, and where it goes. */
typedef struct
{
  LossyRelay *relay;
  GSource *source;
  GSocket *to;
  /* For datagrams: their way, the guest's port, and their address. */
  LossyWay *way;
  guint16 port;
  GSocketAddress *target;
  GQueue waiting;
  GBytes *first;
} Route;

static void
route_free (gpointer data)
{
  Route *route = data;

  if (route->source != NULL)
    g_source_destroy (route->source);
  g_clear_pointer (&route->source, g_source_unref);
  g_clear_object (&route->to);
  g_clear_object (&route->target);
  g_queue_clear_full (&route->waiting, (GDestroyNotify) g_bytes_unref);
  g_clear_pointer (&route->first, g_bytes_unref);
  g_free (route);
}

static Route *
add_route (LossyRelay *self, GSocket *from, GSocket *to, GSocketSourceFunc on_readable)
{
  Route *route = g_new0 (Route, 1);

  route->relay = self;
  g_set_object (&route->to, to);
  g_ptr_array_add (self->routes, route);
  if (from == NULL)
    return route;
  route->source = g_socket_create_source (from, G_IO_IN, NULL);
  g_source_set_callback (route->source, G_SOURCE_FUNC (on_readable), route, NULL);
  g_source_attach (route->source, NULL);
  return route;
}

static GSocket *
open_socket (GSocketType type, GInetAddress *address, guint16 port)
{
  g_autoptr (GSocketAddress) own = g_inet_socket_address_new (address, port);
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, type, 0, NULL);

  g_assert_true (g_socket_bind (socket, own, port != 0, NULL));
  return socket;
}

static void
send_bytes (const Route *route, const char *data, gsize size)
{
  gssize sent;

  do
    {
      sent = g_socket_send_to (route->to, route->target, data, size, NULL, NULL);
      data += MAX (sent, 0);
      size -= MAX (sent, 0);
    }
  while (sent > 0 && size > 0);
}

static void
flush (Route *route)
{
  while (route->waiting.length > 0)
    {
      g_autoptr (GBytes) bytes = g_queue_pop_head (&route->waiting);

      send_bytes (route, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
}

/* TCP */

static gboolean
on_stream_readable (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  Route *route = user_data;
  char data[16384];
  gssize size = g_socket_receive (socket, data, sizeof data, NULL, NULL);

  if (size <= 0)
    {
      g_socket_shutdown (route->to, FALSE, TRUE, NULL);
      return G_SOURCE_REMOVE;
    }
  g_queue_push_tail (&route->waiting, g_bytes_new (data, size));
  if (!route->relay->holds_streams)
    flush (route);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_incoming (GSocket *listener, GIOCondition condition, gpointer user_data)
{
  LossyRelay *self = ((Route *) user_data)->relay;
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", self->host_port);
  g_autoptr (GSocket) guest = g_socket_accept (listener, NULL, NULL);
  g_autoptr (GSocket) host = open_socket (G_SOCKET_TYPE_STREAM, self->back, 0);

  g_assert_true (g_socket_connect (host, address, NULL, NULL));
  g_socket_set_option (guest, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (host, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  add_route (self, guest, host, on_stream_readable);
  add_route (self, host, guest, on_stream_readable);
  return G_SOURCE_CONTINUE;
}

/* Datagrams */

static void
send_forgeries (const Route *route, const char *data, int size)
{
  GRand *random = route->way->random;
  char forgery[2 * SK_LONGEST_DATAGRAM] = "";

  memcpy (forgery, data, size);
  send_bytes (route, forgery, g_rand_int_range (random, 0, size));
  send_bytes (route, forgery, sizeof forgery);
  ((guint8 *) forgery)[g_rand_int_range (random, 0, size)] ^= 1 << g_rand_int_range (random, 0, 8);
  send_bytes (route, forgery, size);
}

static gboolean
happens (const LossyWay *way)
{
  return g_rand_int_range (way->random, 0, 100) < way->loss;
}

static void
pass_on (Route *route, const char *data, gsize size)
{
  LossyWay *way = route->way;

  way->n_datagrams++;
  way->n_bytes += size;
  way->longest = MAX (way->longest, size);
  if (route->first == NULL)
    route->first = g_bytes_new (data, size);
  if (way->forges)
    send_forgeries (route, data, (int) size);
  if (happens (way))
    return;

  if (way->delays || happens (way))
    {
      g_queue_push_tail (&route->waiting, g_bytes_new (data, size));
      return;
    }
  send_bytes (route, data, size);
  if (happens (way))
    send_bytes (route, data, size);
  if (way->forges)
    g_queue_push_tail (&route->waiting, g_bytes_ref (route->first));
  flush (route);
}

static gboolean
on_datagram_from_host (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  char data[2 * SK_LONGEST_DATAGRAM];
  gssize size = g_socket_receive_with_blocking (socket, data, sizeof data, FALSE, NULL, NULL);

  if (size > 0)
    pass_on (user_data, data, size);
  return G_SOURCE_CONTINUE;
}

static Route *
obtain_route_to_host (LossyRelay *self, GSocketAddress *guest)
{
  guint16 port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (guest));
  g_autoptr (GSocket) socket = NULL;
  Route *route;

  for (guint i = 0; i < self->routes->len; i++)
    if (((Route *) self->routes->pdata[i])->port == port)
      return self->routes->pdata[i];

  socket = open_socket (G_SOCKET_TYPE_DATAGRAM, self->back, port);
  route = add_route (self, socket, self->datagrams, on_datagram_from_host);
  route->way = &self->to_guest;
  route->target = g_object_ref (guest);

  route = add_route (self, NULL, socket, NULL);
  route->way = &self->to_host;
  route->port = port;
  route->target = g_inet_socket_address_new_from_string ("127.0.0.1", SK_DATAGRAM_PORT);
  return route;
}

static gboolean
on_datagram_from_guest (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  g_autoptr (GSocketAddress) guest = NULL;
  char data[2 * SK_LONGEST_DATAGRAM];
  gssize size = g_socket_receive_from (socket, &guest, data, sizeof data, NULL, NULL);

  if (size > 0)
    pass_on (obtain_route_to_host (((Route *) user_data)->relay, guest), data, size);
  return G_SOURCE_CONTINUE;
}

/* The port for datagrams is fixed, so each process takes loopback addresses of its own. */
static GInetAddress *
make_address (guint32 index)
{
  guint32 address = g_htonl (INADDR_LOOPBACK + 2 * (guint32) getpid () + index);

  return g_inet_address_new_from_bytes ((const guint8 *) &address, G_SOCKET_FAMILY_IPV4);
}

LossyRelay *
lossy_relay_new (guint16 host_port)
{
  LossyRelay *self = g_new0 (LossyRelay, 1);
  g_autoptr (GSocket) listener = NULL;
  g_autoptr (GSocketAddress) address = NULL;

  self->host_port = host_port;
  self->front = make_address (0);
  self->back = make_address (1);
  self->to_host.random = g_rand_new_with_seed (1);
  self->to_guest.random = g_rand_new_with_seed (2);
  self->routes = g_ptr_array_new_with_free_func (route_free);

  listener = open_socket (G_SOCKET_TYPE_STREAM, self->front, 0);
  g_assert_true (g_socket_listen (listener, NULL));
  address = g_socket_get_local_address (listener, NULL);
  self->address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (address));
  add_route (self, listener, NULL, on_incoming);

  self->datagrams = open_socket (G_SOCKET_TYPE_DATAGRAM, self->front, SK_DATAGRAM_PORT);
  add_route (self, self->datagrams, NULL, on_datagram_from_guest);
  return self;
}

void
lossy_relay_free (LossyRelay *self)
{
  g_ptr_array_unref (self->routes);
  g_object_unref (self->datagrams);
  g_object_unref (self->front);
  g_object_unref (self->back);
  g_rand_free (self->to_host.random);
  g_rand_free (self->to_guest.random);
  g_free (self->address);
  g_free (self);
}

void
lossy_relay_hold_streams (LossyRelay *self)
{
  self->holds_streams = TRUE;
}

void
lossy_relay_release (LossyRelay *self)
{
  self->holds_streams = self->to_host.delays = self->to_guest.delays = FALSE;
  for (guint i = 0; i < self->routes->len; i++)
    flush (self->routes->pdata[i]);
}
