/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/stream-connection.h"

#include "core/message.h"
#include "core/refusal.h"
#include "net/client/address-watch.h"
#include "net/client/datagram-client.h"

#include <glib/gi18n.h>
#include <linux/tcp.h>
#include <netinet/in.h>

/* The longest line that a host sends is the listing of a full server. */
#define LONGEST_LINE (1024 * 1024)
#define LONGEST_BACKLOG (1024 * 1024)
#define READ_SIZE 16384
#define SECONDS_TO_CLOSE 2

struct _SkStreamConnection
{
  SkConnection parent_instance;

  GIOStream *stream;
  GSocket *socket;
  SkDatagramClient *datagrams;
  GCancellable *cancellable;
  /* May be NULL. */
  GSource *address_watch;
  GString *received;
  GString *writing;
  GString *waiting;
  gboolean is_closed;
  guint close_timeout;
};

G_DEFINE_FINAL_TYPE (SkStreamConnection, sk_stream_connection, SK_TYPE_CONNECTION)

static void read_more (SkStreamConnection *self);
static void write_more (SkStreamConnection *self);

static void
fail (SkStreamConnection *self, const GError *error)
{
  g_cancellable_cancel (self->cancellable);
  if (self->is_closed)
    return;

  self->is_closed = TRUE;
  sk_datagram_client_stop (self->datagrams);
  g_signal_emit_by_name (self, "closed", error);
}

static void
on_address_gone (gpointer user_data)
{
  g_autoptr (SkStreamConnection) self = g_object_ref (user_data);

  fail (self, NULL);
}

static gboolean
deliver_lines (SkStreamConnection *self, GError **error)
{
  GString *received = self->received;
  gsize start = 0;
  const char *end;

  while (!self->is_closed && (end = memchr (received->str + start, '\n', received->len - start)))
    {
      gsize length = end - (received->str + start);
      g_autoptr (JsonObject) message = sk_message_parse (received->str + start, length, error);

      if (message == NULL)
        return FALSE;
      if (!sk_datagram_client_filter (self->datagrams, received->str + start, length, message))
        g_signal_emit_by_name (self, "message", message);
      start += length + 1;
    }

  g_string_erase (received, 0, self->is_closed ? -1 : (gssize) start);
  return received->len <= LONGEST_LINE
         || sk_refuse (error, SK_REFUSAL_TOO_LONG, _ ("The host sent a line that is too long."));
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkStreamConnection) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;

  if (size > 0)
    g_string_append_len (self->received, g_bytes_get_data (bytes, NULL), (gssize) size);

  if (size > 0 && deliver_lines (self, &error))
    read_more (self);
  else
    fail (self, error);
}

static void
read_more (SkStreamConnection *self)
{
  g_input_stream_read_bytes_async (g_io_stream_get_input_stream (self->stream), READ_SIZE,
                                   G_PRIORITY_DEFAULT, self->cancellable, on_read,
                                   g_object_ref (self));
}

static void
on_written (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkStreamConnection) self = user_data;

  /* After a failure the reader fails too, but first it delivers what the host said last. */
  if (!g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, NULL))
    return;

  g_string_truncate (self->writing, 0);
  write_more (self);
}

static void
write_more (SkStreamConnection *self)
{
  GString *next = self->waiting;

  if (self->writing->len > 0)
    return;

  if (next->len > 0)
    {
      self->waiting = self->writing;
      self->writing = next;
      g_output_stream_write_all_async (g_io_stream_get_output_stream (self->stream), next->str,
                                       next->len, G_PRIORITY_DEFAULT, self->cancellable, on_written,
                                       g_object_ref (self));
    }
  else if (self->is_closed)
    g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
}

static void
sk_stream_connection_send (SkConnection *connection, JsonObject *message)
{
  SkStreamConnection *self = SK_STREAM_CONNECTION (connection);
  g_autoptr (JsonObject) sent = sk_datagram_client_send (self->datagrams, message);
  g_autoptr (GBytes) line = sk_message_to_bytes (sent);

  if (self->is_closed || self->waiting->len > LONGEST_BACKLOG)
    return;

  g_string_append_len (self->waiting, g_bytes_get_data (line, NULL),
                       (gssize) g_bytes_get_size (line));
  write_more (self);
}

static void
on_close_timeout (gpointer user_data)
{
  SkStreamConnection *self = user_data;

  self->close_timeout = 0;
  g_cancellable_cancel (self->cancellable);
}

/* The reader goes on until the host hangs up: closing a socket that has unread input resets it,
 * and the last lines may then be lost. */
static void
sk_stream_connection_close (SkConnection *connection)
{
  SkStreamConnection *self = SK_STREAM_CONNECTION (connection);

  if (self->is_closed)
    return;

  self->is_closed = TRUE;
  sk_datagram_client_stop (self->datagrams);
  self->close_timeout = g_timeout_add_once (SECONDS_TO_CLOSE * 1000, on_close_timeout, self);
  write_more (self);
}

static SkPacketCounts
sk_stream_connection_count_packets (SkConnection *connection)
{
  const SkStreamConnection *self = SK_STREAM_CONNECTION (connection);
  SkPacketCounts counts = sk_datagram_client_count_packets (self->datagrams);
  struct tcp_info info = { 0 };
  socklen_t size = sizeof info;

  getsockopt (g_socket_get_fd (self->socket), IPPROTO_TCP, TCP_INFO, &info, &size);
  counts.n_packets += info.tcpi_data_segs_in + info.tcpi_data_segs_out;
  counts.n_delayed += info.tcpi_total_retrans + info.tcpi_rcv_ooopack;
  return counts;
}

static gint64
sk_stream_connection_get_round_trip (SkConnection *connection)
{
  return sk_datagram_client_get_round_trip (SK_STREAM_CONNECTION (connection)->datagrams);
}

static void
sk_stream_connection_finalize (GObject *object)
{
  SkStreamConnection *self = SK_STREAM_CONNECTION (object);

  /* First, so that TLS cannot block while it says goodbye to a host that does not read. */
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
  g_clear_handle_id (&self->close_timeout, g_source_remove);
  sk_datagram_client_free (self->datagrams);
  if (self->address_watch != NULL)
    g_source_destroy (self->address_watch);
  g_clear_pointer (&self->address_watch, g_source_unref);
  g_object_unref (self->stream);
  g_object_unref (self->socket);
  g_object_unref (self->cancellable);
  g_string_free (self->received, TRUE);
  g_string_free (self->writing, TRUE);
  g_string_free (self->waiting, TRUE);
  G_OBJECT_CLASS (sk_stream_connection_parent_class)->finalize (object);
}

static void
sk_stream_connection_class_init (SkStreamConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_stream_connection_finalize;
  SK_CONNECTION_CLASS (klass)->send = sk_stream_connection_send;
  SK_CONNECTION_CLASS (klass)->close = sk_stream_connection_close;
  SK_CONNECTION_CLASS (klass)->count_packets = sk_stream_connection_count_packets;
  SK_CONNECTION_CLASS (klass)->get_round_trip = sk_stream_connection_get_round_trip;
}

static void
sk_stream_connection_init (SkStreamConnection *self)
{
  self->cancellable = g_cancellable_new ();
  self->received = g_string_new (NULL);
  self->writing = g_string_new (NULL);
  self->waiting = g_string_new (NULL);
}

SkConnection *
sk_stream_connection_new (GIOStream *stream, GSocket *socket)
{
  SkStreamConnection *self = g_object_new (SK_TYPE_STREAM_CONNECTION, NULL);

  self->stream = g_object_ref (stream);
  self->socket = g_object_ref (socket);
  self->datagrams = sk_datagram_client_new (SK_CONNECTION (self), socket);
  self->address_watch = sk_address_watch_start (socket, on_address_gone, self);
  read_more (self);
  return SK_CONNECTION (self);
}
