/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

typedef struct
{
  gint64 due;
  gssize size;
  char bytes[16384];
} Packet;

typedef struct
{
  Relay *relay;
  GSocket *from;
  GSocket *to;
  GAsyncQueue *packets;
} Way;

struct Relay
{
  GSocket *listener;
  guint16 host_port;
  GThread *thread;
  /* Atomic. */
  int n_bytes;
};

static gpointer
deliver (gpointer data)
{
  const Way *way = data;

  for (;;)
    {
      g_autofree Packet *packet = g_async_queue_pop (way->packets);
      gint64 wait = packet->due - g_get_monotonic_time ();

      g_usleep (MAX (wait, 0));
      if (packet->size <= 0)
        break;
      g_socket_send (way->to, packet->bytes, packet->size, NULL, NULL);
    }
  g_socket_shutdown (way->to, TRUE, TRUE, NULL);
  return NULL;
}

static gpointer
carry (gpointer data)
{
  Way *way = data;
  GThread *deliverer;

  way->packets = g_async_queue_new ();
  deliverer = g_thread_new ("deliver", deliver, way);
  g_socket_set_option (way->to, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  for (gssize size = 1; size > 0;)
    {
      Packet *packet = g_new (Packet, 1);

      size = g_socket_receive (way->from, packet->bytes, sizeof packet->bytes, NULL, NULL);
      packet->size = size;
      packet->due = g_get_monotonic_time () + g_random_int_range (40000, 60000);
      g_atomic_int_add (&way->relay->n_bytes, MAX (size, 0));
      g_async_queue_push (way->packets, packet);
    }
  g_thread_join (deliverer);
  g_async_queue_unref (way->packets);
  return NULL;
}

static GSocket *
create_socket (void)
{
  return g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
}

static gpointer
run (gpointer data)
{
  Relay *self = data;
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", self->host_port);
  g_autoptr (GSocket) client = g_socket_accept (self->listener, NULL, NULL);
  g_autoptr (GSocket) host = create_socket ();
  Way up = { self, client, host, NULL };
  Way down = { self, host, client, NULL };
  GThread *other;

  g_assert_true (g_socket_connect (host, address, NULL, NULL));
  other = g_thread_new ("carry", carry, &up);
  carry (&down);
  return g_thread_join (other);
}

Relay *
relay_new (guint16 host_port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  Relay *self = g_new0 (Relay, 1);

  self->host_port = host_port;
  self->listener = create_socket ();
  g_assert_true (g_socket_bind (self->listener, address, FALSE, NULL));
  g_assert_true (g_socket_listen (self->listener, NULL));
  self->thread = g_thread_new ("relay", run, self);
  return self;
}

void
relay_free (Relay *self)
{
  g_thread_join (self->thread);
  g_object_unref (self->listener);
  g_free (self);
}

guint16
relay_get_port (Relay *self)
{
  g_autoptr (GSocketAddress) address = g_socket_get_local_address (self->listener, NULL);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

int
relay_count_bytes (Relay *self)
{
  return g_atomic_int_get (&self->n_bytes);
}
