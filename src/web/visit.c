/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web/visit.h"

#include "core/message.h"
#include "web/metered-input.h"

#include <gio/gnetworking.h>

/* In bytes. A browser sends along the cookies of every other server at the same address. */
#define LONGEST_REQUEST 16384
/* A message somewhat beyond the host's limit still gets there, and is refused in words. */
#define LONGEST_MESSAGE (2 * SK_LONGEST_LINE)
#define FRAMING_BYTES 2048
#define MOST_UNSENT_BYTES (1 << 20)
/* What waits in the kernel can no longer be left out for a newer view. */
#define MOST_UNSENT_IN_KERNEL 16384

/* In milliseconds. */
#define REQUEST_TIME 5000
#define CLOSING_TIME 1000
#define LONGEST_STALL 15000

struct SkVisit
{
  GSocket *socket;
  GInetSocketAddress *address;
  SkMeteredInput *input;
  SkAlarm deadline;
  SkVisitEndFunc on_end;
  gpointer user_data;

  /* Once it is a phone. The second is NULL again when either side has closed. */
  SoupWebsocketConnection *websocket;
  SkConnection *host;
  /* What has been given to libsoup since the socket last had room. */
  gsize n_unsent_bytes;
};

static void
hang_up (SkVisit *self)
{
  shutdown (g_socket_get_fd (self->socket), SHUT_RDWR);
}

/* libsoup then finds the socket closed, and a WebSocket says so in its own time. */
static void
on_deadline (gpointer user_data)
{
  SkVisit *self = user_data;

  hang_up (self);
  if (self->websocket == NULL)
    self->on_end (self->user_data, self);
}

SkVisit *
sk_visit_new (GSocket *socket, GInetSocketAddress *address, SkAlarms *alarms, SkVisitEndFunc on_end,
              gpointer user_data)
{
  SkVisit *self = g_new0 (SkVisit, 1);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_USER_TIMEOUT, LONGEST_STALL, NULL);
  self->socket = g_object_ref (socket);
  self->address = g_object_ref (address);
  self->input = sk_metered_input_new (socket, LONGEST_REQUEST);
  self->deadline = sk_alarm_new (alarms, on_deadline, self);
  self->on_end = on_end;
  self->user_data = user_data;
  sk_alarm_set (&self->deadline, REQUEST_TIME);
  return self;
}

void
sk_visit_begin (SkVisit *self, SoupServer *server)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (self->socket, NULL);
  GSocketConnection *connection = g_socket_connection_factory_create_connection (self->socket);
  g_autoptr (GIOStream) stream = g_simple_io_stream_new (
      G_INPUT_STREAM (self->input), g_io_stream_get_output_stream (G_IO_STREAM (connection)));

  /* Dropping it closes the descriptor, which libsoup may use for longer than the visit lasts. */
  g_object_set_data_full (G_OBJECT (self->input), "connection", connection, g_object_unref);
  if (local != NULL)
    soup_server_accept_iostream (server, stream, local, G_SOCKET_ADDRESS (self->address), NULL);
}

static void
leave_host (SkVisit *self)
{
  if (self->host == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_clear_object (&self->host);
}

void
sk_visit_free (SkVisit *self)
{
  sk_alarm_cancel (&self->deadline);
  leave_host (self);
  if (self->websocket != NULL)
    g_signal_handlers_disconnect_by_data (self->websocket, self);
  g_clear_object (&self->websocket);
  g_object_unref (self->input);
  g_object_unref (self->address);
  g_object_unref (self->socket);
  g_free (self);
}

GInetSocketAddress *
sk_visit_get_address (SkVisit *self)
{
  return self->address;
}

gboolean
sk_visit_is_done (SkVisit *self)
{
  return self->websocket == NULL && g_input_stream_is_closed (G_INPUT_STREAM (self->input));
}

static gboolean
is_open (SkVisit *self)
{
  return soup_websocket_connection_get_state (self->websocket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
close_websocket (SkVisit *self, SoupWebsocketCloseCode code)
{
  leave_host (self);
  if (is_open (self))
    soup_websocket_connection_close (self->websocket, code, NULL);
  if (!sk_alarm_is_set (&self->deadline))
    sk_alarm_set (&self->deadline, CLOSING_TIME);
}

static void
send_line (SkVisit *self, GBytes *line, SkDelivery delivery)
{
  g_autoptr (GBytes) text = g_bytes_new_from_bytes (line, 0, g_bytes_get_size (line) - 1);

  if (!is_open (self))
    return;
  if (g_socket_condition_check (self->socket, G_IO_OUT) != 0)
    self->n_unsent_bytes = 0;
  else if (delivery == SK_DELIVERY_LATEST)
    return;
  else
    self->n_unsent_bytes += g_bytes_get_size (text);

  if (self->n_unsent_bytes > MOST_UNSENT_BYTES)
    hang_up (self);
  else
    soup_websocket_connection_send_message (self->websocket, SOUP_WEBSOCKET_DATA_TEXT, text);
}

static void
on_host_closed (SkVisit *self)
{
  close_websocket (self, SOUP_WEBSOCKET_CLOSE_NORMAL);
}

static void
on_message (SkVisit *self, SoupWebsocketDataType type, GBytes *message)
{
  sk_metered_input_allow (self->input, LONGEST_MESSAGE + FRAMING_BYTES);
  if (type != SOUP_WEBSOCKET_DATA_TEXT)
    close_websocket (self, SOUP_WEBSOCKET_CLOSE_UNSUPPORTED_DATA);
  else if (self->host != NULL)
    sk_pipe_send_text (self->host, message);
}

static void
on_websocket_failed (SkVisit *self)
{
  leave_host (self);
  sk_alarm_set (&self->deadline, 0);
}

static void
on_websocket_closed (SkVisit *self)
{
  self->on_end (self->user_data, self);
}

void
sk_visit_upgrade (SkVisit *self, SoupWebsocketConnection *websocket, SkEntrance *entrance)
{
  /* From here on the host's own limits apply, such as the time to say hello. */
  sk_alarm_cancel (&self->deadline);
  g_socket_set_option (self->socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MOST_UNSENT_IN_KERNEL, NULL);
  sk_metered_input_allow (self->input, LONGEST_MESSAGE + FRAMING_BYTES);
  soup_websocket_connection_set_max_incoming_payload_size (websocket, LONGEST_MESSAGE);

  self->websocket = g_object_ref (websocket);
  self->host = sk_entrance_connect (entrance, g_inet_socket_address_get_address (self->address));
  g_object_connect (websocket, "swapped-signal::message", on_message, self, "swapped-signal::error",
                    on_websocket_failed, self, "swapped-signal::closed", on_websocket_closed, self,
                    NULL);
  g_object_connect (self->host, "swapped-signal::line", send_line, self, "swapped-signal::closed",
                    on_host_closed, self, NULL);
}

void
sk_visit_stop (SkVisit *self, SkByeReason reason)
{
  if (self->host != NULL)
    {
      g_autoptr (JsonObject) bye = sk_event_bye (reason);
      g_autoptr (GBytes) line = sk_message_to_bytes (bye);

      send_line (self, line, SK_DELIVERY_CERTAIN);
      close_websocket (self, SOUP_WEBSOCKET_CLOSE_GOING_AWAY);
    }
  sk_alarm_set (&self->deadline, 0);
}
