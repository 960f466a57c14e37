/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/connection.h"

#include "games/battleship/game.h"
#include "naval-battle/listener.h"
#include "naval-battle/proxy.h"
#include "net/client/address.h"
#include "net/client/dial.h"
#include "protocol/pairing.h"
#include "protocol/sign-on.h"

#include <glib/gi18n.h>

#define PREFIX SK_NAVAL_SCHEME ":"
#define SECONDS_TO_DIAL 6

/* The client and a proxy for the other player meet at a host of their own, which opens no port. */
struct _SkNavalConnection
{
  SkConnection parent_instance;

  GNetworkAddress *address;
  GCancellable *cancellable;
  JsonObject *hello;
  SkNavalStream *stream;

  SkHost *host;
  SkConnection *pipe;
  SkNavalProxy *proxy;
  GQueue queue;
  gboolean is_in_match;
  /* Why the other player has gone. The client is told once it has the result of its match. */
  char *end_reason;
};

G_DEFINE_FINAL_TYPE (SkNavalConnection, sk_naval_connection, SK_TYPE_CONNECTION)

static void
on_host_stopped (GObject *host, GAsyncResult *result, gpointer user_data)
{
  sk_host_stop_finish (SK_HOST (host), result);
}

static void
sk_naval_connection_close (SkConnection *connection)
{
  SkNavalConnection *self = SK_NAVAL_CONNECTION (connection);

  g_cancellable_cancel (self->cancellable);
  if (self->stream != NULL)
    g_signal_handlers_disconnect_by_data (self->stream, self);
  g_clear_object (&self->stream);
  if (self->host == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->proxy, self);
  g_signal_handlers_disconnect_by_data (self->pipe, self);
  g_clear_object (&self->proxy);
  g_clear_object (&self->pipe);
  sk_host_stop_async (self->host, on_host_stopped, NULL);
  g_clear_object (&self->host);
}

static void
fail (SkNavalConnection *self, SkLinkError code, const char *explanation)
{
  g_autoptr (GError) error = g_error_new_literal (SK_LINK_ERROR, code, explanation);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  sk_naval_connection_close (SK_CONNECTION (self));
  g_signal_emit_by_name (self, "closed", error);
}

static void
leave_if_done (SkNavalConnection *self)
{
  if (self->end_reason != NULL && !self->is_in_match)
    fail (self, SK_LINK_ERROR_DISMISSED, self->end_reason);
}

static void
on_proxy_ended (SkNavalConnection *self, const char *explanation)
{
  self->end_reason = g_strdup (explanation);
  leave_if_done (self);
}

static void
on_host_message (SkNavalConnection *self, JsonObject *message)
{
  /* A handler may drop the last reference. */
  g_autoptr (SkNavalConnection) held = g_object_ref (self);

  if (sk_json_is_type (message, "view"))
    self->is_in_match = sk_view_get_phase (message) != SK_PHASE_OVER;
  else if (sk_json_is_type (message, "left"))
    self->is_in_match = FALSE;
  g_signal_emit_by_name (self, "message", message);
  leave_if_done (held);
}

static void
sit_down (SkNavalConnection *self)
{
  g_autoptr (JsonObject) request = sk_naval_proxy_new_request (self->proxy);

  sk_connection_send (self->pipe, request);
  sk_naval_proxy_invite (self->proxy);
}

/* The client says hello first, and so keeps its name if both players have the same. */
static void
on_greeted (SkNavalConnection *self)
{
  static const SkGame *const games[] = { &sk_battleship_game, NULL };

  g_signal_handlers_disconnect_by_data (self->stream, self);
  self->host =
      sk_host_new (games, &(SkHostOptions){ .name = sk_naval_stream_get_nickname (self->stream) });
  self->pipe = sk_host_connect (self->host);
  g_signal_connect_swapped (self->pipe, "message", G_CALLBACK (on_host_message), self);
  sk_connection_send (self->pipe, self->hello);

  self->proxy = sk_naval_proxy_new (self->stream, self->host, &self->queue);
  g_signal_connect_swapped (self->proxy, "ended", G_CALLBACK (on_proxy_ended), self);
  sit_down (self);
}

static void
on_stream_closed (SkNavalConnection *self, const char *explanation)
{
  fail (self, SK_LINK_ERROR_NOT_SKIRMISH, explanation);
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkNavalConnection) self = user_data;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &cause);
  g_autoptr (GSocketAddress) peer =
      connection != NULL ? g_socket_connection_get_remote_address (connection, &cause) : NULL;

  if (peer == NULL)
    {
      error = sk_dial_explain (g_network_address_get_hostname (self->address), cause);
      fail (self, error->code, error->message);
      return;
    }

  self->stream =
      sk_naval_stream_new (connection, G_INET_SOCKET_ADDRESS (peer),
                           sk_request_read_hello (self->hello).name, SK_NAVAL_UNKNOWN_FLEET);
  g_signal_connect_swapped (self->stream, "greeted", G_CALLBACK (on_greeted), self);
  g_signal_connect_swapped (self->stream, "closed", G_CALLBACK (on_stream_closed), self);
  g_socket_set_timeout (g_socket_connection_get_socket (connection), 0);
}

static void
dial (SkNavalConnection *self, JsonObject *hello)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, "timeout", SECONDS_TO_DIAL, NULL);

  self->hello = json_object_ref (hello);
  g_socket_client_connect_async (client, G_SOCKET_CONNECTABLE (self->address), self->cancellable,
                                 on_connected, g_object_ref (self));
}

/* Whatever Battleship the client asks for, there is only one to be had here. */
static void
sk_naval_connection_send (SkConnection *connection, JsonObject *message)
{
  SkNavalConnection *self = SK_NAVAL_CONNECTION (connection);

  if (self->hello == NULL && sk_json_is_type (message, "hello"))
    dial (self, message);
  else if (self->pipe != NULL && sk_request_is_queue_for (message, &sk_battleship_game))
    sit_down (self);
  else if (self->pipe != NULL)
    sk_connection_send (self->pipe, message);
}

static void
sk_naval_connection_finalize (GObject *object)
{
  SkNavalConnection *self = SK_NAVAL_CONNECTION (object);

  sk_naval_connection_close (SK_CONNECTION (self));
  g_object_unref (self->address);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->hello, json_object_unref);
  g_free (self->end_reason);
  G_OBJECT_CLASS (sk_naval_connection_parent_class)->finalize (object);
}

static void
sk_naval_connection_class_init (SkNavalConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_connection_finalize;
  SK_CONNECTION_CLASS (klass)->send = sk_naval_connection_send;
  SK_CONNECTION_CLASS (klass)->close = sk_naval_connection_close;
}

static void
sk_naval_connection_init (SkNavalConnection *self)
{
  self->cancellable = g_cancellable_new ();
}

SkConnection *
sk_naval_connection_new (GNetworkAddress *address)
{
  SkNavalConnection *self = g_object_new (SK_TYPE_NAVAL_CONNECTION, NULL);

  self->address = g_object_ref (address);
  return SK_CONNECTION (self);
}

gboolean
sk_naval_is_address (const char *text)
{
  g_autofree char *clean = sk_address_clean (text);

  return g_ascii_strncasecmp (clean, PREFIX, strlen (PREFIX)) == 0;
}

GNetworkAddress *
sk_naval_address_parse (const char *text, GError **error)
{
  g_autofree char *clean = sk_address_clean (text);
  const char *rest = clean + (sk_naval_is_address (clean) ? strlen (PREFIX) : 0);

  return sk_address_parse_with_port (rest + strspn (rest, "/ "), SK_NAVAL_PORT, error);
}

char *
sk_naval_address_format (const char *host, guint16 port)
{
  gboolean has_colon = strchr (host, ':') != NULL;
  GString *text = g_string_new (PREFIX "//");

  g_string_append_printf (text, has_colon ? "[%s]" : "%s", host);
  if (port != SK_NAVAL_PORT)
    g_string_append_printf (text, ":%u", port);
  return g_string_free (text, FALSE);
}
