/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "relayed-host.h"

#include "games/games.h"
#include "support/waiting.h"

static void
on_spliced (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RelayedHost *self = user_data;

  g_io_stream_splice_finish (result, NULL);
  self->n_relayed--;
}

static gboolean
on_incoming (RelayedHost *self, GSocketConnection *guest)
{
  g_autoptr (GSocketClient) dialler =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketConnection) host =
      g_socket_client_connect (dialler, G_SOCKET_CONNECTABLE (self->bound), NULL, NULL);

  if (host == NULL)
    return TRUE;

  self->n_relayed++;
  g_io_stream_splice_async (G_IO_STREAM (guest), G_IO_STREAM (host), G_IO_STREAM_SPLICE_NONE,
                            G_PRIORITY_DEFAULT, self->cut, on_spliced, self);
  return TRUE;
}

static void
start_relay (RelayedHost *self)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  self->relay = g_socket_service_new ();
  self->cut = g_cancellable_new ();
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->relay), wanted,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));
  self->relay_address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  g_signal_connect_swapped (self->relay, "incoming", G_CALLBACK (on_incoming), self);
}

static void
on_listening (GObject *host, GAsyncResult *result, gpointer user_data)
{
  RelayedHost *self = user_data;
  g_autoptr (GError) error = NULL;

  self->bound = sk_host_listen_finish (SK_HOST (host), result, &error);
  g_assert_no_error (error);
}

static void
start_host (RelayedHost *self, SkHostOptions options)
{
  options.name = "Den";
  options.no_discovery = TRUE;
  options.no_rate_limit = TRUE;
  self->host = sk_host_new (sk_games, &options);
  sk_host_listen_async (self->host, "127.0.0.1", 0, NULL, on_listening, self);
  sk_wait_until (self->bound != NULL);
  self->address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (self->bound));
}

RelayedHost *
relayed_host_new (SkHostOptions options)
{
  RelayedHost *self = g_new0 (RelayedHost, 1);

  start_host (self, options);
  start_relay (self);
  return self;
}

static void
on_stopped (GObject *host, GAsyncResult *result, gpointer user_data)
{
  RelayedHost *self = user_data;

  sk_host_stop_finish (SK_HOST (host), result);
  self->has_stopped = TRUE;
}

void
relayed_host_stop (RelayedHost *self)
{
  if (!self->has_stopped)
    sk_host_stop_async (self->host, on_stopped, self);
  sk_wait_until (self->has_stopped);
}

void
relayed_host_restart (RelayedHost *self)
{
  relayed_host_stop (self);
  sk_await_finalized (self->host);
  g_clear_object (&self->bound);
  g_free (self->address);
  self->has_stopped = FALSE;
  start_host (self, (SkHostOptions){ 0 });
}

void
relayed_host_cut (RelayedHost *self)
{
  g_socket_service_stop (self->relay);
  g_cancellable_cancel (self->cut);
  g_object_unref (self->cut);
  self->cut = g_cancellable_new ();
}

void
relayed_host_mend (RelayedHost *self)
{
  g_socket_service_start (self->relay);
}

void
relayed_host_close (RelayedHost *self)
{
  relayed_host_cut (self);
  g_socket_listener_close (G_SOCKET_LISTENER (self->relay));
}

void
relayed_host_free (RelayedHost *self)
{
  relayed_host_close (self);
  relayed_host_stop (self);
  sk_wait_until (self->n_relayed == 0);
  sk_await_finalized (self->host);
  sk_await_finalized (self->relay);
  g_object_unref (self->bound);
  g_object_unref (self->cut);
  g_free (self->address);
  g_free (self->relay_address);
  g_free (self);
}
