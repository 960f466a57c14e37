/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/listener.h"

#include "naval-battle/avahi.h"
#include "naval-battle/proxy.h"

#include <glib/gi18n.h>

#define MOST_GUESTS 32
#define MOST_PER_ADDRESS 4

struct _SkNavalListener
{
  GObject parent_instance;

  SkHost *host;
  char *name;
  int fleet;
  GSocketService *service;
  guint16 port;
  SkAnnouncement *announcement;

  GPtrArray *guests;
  GQueue queue;
};

typedef struct
{
  SkNavalListener *listener;
  SkNavalStream *stream;
  /* NULL until the guest has given a nickname. */
  SkNavalProxy *proxy;
} Guest;

G_DEFINE_FINAL_TYPE (SkNavalListener, sk_naval_listener, G_TYPE_OBJECT)

static void
guest_free (gpointer data)
{
  Guest *guest = data;

  g_signal_handlers_disconnect_by_data (guest->stream, guest);
  g_clear_object (&guest->proxy);
  g_object_unref (guest->stream);
  g_free (guest);
}

static void
remove_guest (Guest *guest)
{
  g_ptr_array_remove_fast (guest->listener->guests, guest);
}

static void
on_greeted (Guest *guest)
{
  g_signal_handlers_disconnect_by_data (guest->stream, guest);
  guest->proxy = sk_naval_proxy_new (guest->stream, guest->listener->host, &guest->listener->queue);
  g_signal_connect_swapped (guest->proxy, "ended", G_CALLBACK (remove_guest), guest);
  sk_naval_stream_say (guest->stream, NULL,
                       _ ("Place your ships. The game begins when someone here sits down at your "
                          "table."));
}

static gboolean
has_room (SkNavalListener *self, GInetSocketAddress *peer)
{
  int count = 0;

  for (guint i = 0; i < self->guests->len; i++)
    {
      const Guest *guest = g_ptr_array_index (self->guests, i);

      count += g_inet_address_equal (sk_naval_stream_get_address (guest->stream),
                                     g_inet_socket_address_get_address (peer));
    }
  return self->guests->len < MOST_GUESTS && count < MOST_PER_ADDRESS;
}

static gboolean
on_incoming (SkNavalListener *self, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) peer = g_socket_connection_get_remote_address (connection, NULL);
  Guest *guest;

  if (peer == NULL || !has_room (self, G_INET_SOCKET_ADDRESS (peer)))
    return TRUE;

  guest = g_new0 (Guest, 1);
  guest->listener = self;
  guest->stream =
      sk_naval_stream_new (connection, G_INET_SOCKET_ADDRESS (peer), self->name, self->fleet);
  g_signal_connect_swapped (guest->stream, "greeted", G_CALLBACK (on_greeted), guest);
  g_signal_connect_swapped (guest->stream, "closed", G_CALLBACK (remove_guest), guest);
  g_ptr_array_add (self->guests, guest);
  return TRUE;
}

static void
sk_naval_listener_finalize (GObject *object)
{
  SkNavalListener *self = SK_NAVAL_LISTENER (object);

  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_clear_object (&self->announcement);

  /* First, so that nobody moves up the queue and is paired on the way out. */
  g_queue_clear (&self->queue);
  g_ptr_array_unref (self->guests);
  g_clear_object (&self->host);
  g_free (self->name);
  G_OBJECT_CLASS (sk_naval_listener_parent_class)->finalize (object);
}

static void
sk_naval_listener_class_init (SkNavalListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_listener_finalize;
}

static void
sk_naval_listener_init (SkNavalListener *self)
{
  self->service = g_socket_service_new ();
  self->guests = g_ptr_array_new_with_free_func (guest_free);
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
}

static GInetSocketAddress *
open_port (SkNavalListener *self, GInetSocketAddress *bound, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) wanted =
      g_object_new (G_TYPE_INET_SOCKET_ADDRESS, "address",
                    g_inet_socket_address_get_address (bound), "port", (guint) port, NULL);
  g_autoptr (GError) cause = NULL;
  GSocketAddress *opened = NULL;

  if (g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), wanted,
                                     G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, NULL, &opened,
                                     &cause))
    return G_INET_SOCKET_ADDRESS (opened);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    g_set_error (error, cause->domain, cause->code,
                 _ ("Port %u, for KDE Naval Battle, is already in use."), port);
  else
    g_set_error (error, cause->domain, cause->code,
                 _ ("Port %u, for KDE Naval Battle, cannot be opened: %s"), port, cause->message);
  return NULL;
}

SkNavalListener *
sk_naval_listener_new (SkHost *host, const SkHostOptions *options, GInetSocketAddress *bound,
                       guint16 port, GError **error)
{
  g_autoptr (SkNavalListener) self = g_object_new (SK_TYPE_NAVAL_LISTENER, NULL);
  g_autoptr (GInetSocketAddress) opened = NULL;
  g_autofree char *password = sk_password_clean (options->password);

  if (password != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("KDE Naval Battle cannot give a password, so a host that has one does "
                            "not let it in."));
  else
    opened = open_port (self, bound, port, error);
  if (opened == NULL)
    return NULL;

  self->host = g_object_ref (host);
  self->name = sk_announcement_dup_name (options);
  self->port = g_inet_socket_address_get_port (opened);
  self->announcement = sk_announcement_new (SK_NAVAL_SERVICE, options, opened);
  return g_steal_pointer (&self);
}

guint16
sk_naval_listener_get_port (SkNavalListener *self)
{
  return self->port;
}

void
sk_naval_listener_set_fleet (SkNavalListener *self, int fleet)
{
  self->fleet = fleet;
}
