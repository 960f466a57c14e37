/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/socket-link.h"

#include "core/refusal.h"
#include "host/links/datagram-link.h"
#include "host/links/framing.h"
#include "protocol/datagrams.h"

#include <gio/gnetworking.h>
#include <glib/gi18n.h>

/* More than any TLS record, so that a read leaves nothing in GnuTLS that epoll cannot see. */
#define READ_SIZE (17 * 1024)

/* What waits in the kernel can no longer be replaced by a newer view. */
#define MOST_UNSENT_IN_KERNEL 4096

/* In milliseconds. Closing on unread input resets the connection, and may lose the last lines. */
#define LONGEST_CLOSE 1000

typedef enum
{
  STATE_OPENING,
  STATE_HANDSHAKE,
  STATE_OPEN,
  /* All is said, and input is thrown away until the client hangs up. */
  STATE_LINGERING,
  STATE_ENDED,
} State;

struct _SkSocketLink
{
  SkLink parent_instance;

  SkSockets *sockets;
  GSocket *socket;
  GIOStream *stream;
  State state;
  SkWatch watch;
  SkAlarm close_deadline;
  SkFraming framing;
  SkBacklog backlog;
  gboolean has_overflowed;
  /* NULL unless the client takes datagrams. */
  SkDatagramLink *datagrams;
};

G_DEFINE_FINAL_TYPE (SkSocketLink, sk_socket_link, SK_TYPE_LINK)

static void
end (SkSocketLink *self, const char *cause)
{
  if (self->state == STATE_HANDSHAKE)
    sk_handshakes_abandon (self->sockets->handshakes, self);
  self->state = STATE_ENDED;
  sk_watch_clear (&self->watch);
  g_clear_pointer (&self->datagrams, sk_datagram_link_free);
  sk_alarm_cancel (&self->close_deadline);
  /* First, so that closing a TLS stream finds nothing to wait for. */
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
  g_clear_object (&self->stream);
  self->sockets->n_links--;
  sk_link_get_peer (SK_LINK (self))->n_links--;
  sk_link_emit_ended (SK_LINK (self), cause);
  g_object_unref (self);
}

static void
refuse (SkSocketLink *self, SkRefusal code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (SK_REFUSAL, code, message);

  sk_link_refuse (SK_LINK (self), NULL, error);
}

static gboolean
write_output (SkSocketLink *self)
{
  return sk_backlog_write (&self->backlog, self->socket, self->stream, self->sockets->write_buffer);
}

static void
linger (SkSocketLink *self)
{
  /* This sends TLS's own goodbye, and would wait for room to do so. */
  if (g_socket_condition_check (self->socket, G_IO_OUT) == G_IO_OUT)
    g_output_stream_close (g_io_stream_get_output_stream (self->stream), NULL, NULL);
  g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
  self->state = STATE_LINGERING;
  sk_watch_set (&self->watch, EPOLLIN);
}

static void
flush (SkSocketLink *self)
{
  gboolean is_closed = sk_link_is_closed (SK_LINK (self));

  if (!write_output (self))
    end (self, NULL);
  else if (self->has_overflowed)
    end (self, _ ("The client does not read what it is sent."));
  else if (!sk_backlog_is_empty (&self->backlog))
    sk_watch_set (&self->watch, is_closed ? EPOLLOUT : EPOLLOUT | EPOLLIN);
  else if (is_closed)
    linger (self);
  else
    sk_watch_set (&self->watch, EPOLLIN);
}

static void
take_line (gpointer user_data, const char *line, gsize length)
{
  sk_link_emit_line (user_data, line, length);
}

/* One read at a time, so that a client with much to say takes turns with the others. */
static void
read_input (SkSocketLink *self)
{
  char bytes[READ_SIZE];
  g_autoptr (GError) error = NULL;
  gssize size = g_pollable_input_stream_read_nonblocking (
      G_POLLABLE_INPUT_STREAM (g_io_stream_get_input_stream (self->stream)), bytes, sizeof bytes,
      NULL, &error);

  if (size > 0)
    {
      sk_link_mark_heard (SK_LINK (self));
      if (!sk_framing_feed (&self->framing, bytes, size, take_line, self))
        refuse (self, SK_REFUSAL_TOO_LONG, N_ ("The line is longer than 16 KiB."));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    end (self, NULL);
}

static void
discard_input (SkSocketLink *self)
{
  char bytes[READ_SIZE];

  if (recv (self->watch.descriptor, bytes, sizeof bytes, MSG_DONTWAIT) <= 0)
    end (self, NULL);
}

static void
open_for_lines (SkSocketLink *self)
{
  self->state = STATE_OPEN;
  sk_watch_defer (&self->watch);
}

static void
on_handshake_done (gpointer user_data, GIOStream *stream)
{
  SkSocketLink *self = user_data;

  open_for_lines (self);
  if (stream == NULL)
    {
      end (self, _ ("The TLS handshake failed."));
      return;
    }
  g_set_object (&self->stream, stream);
  /* An older version lets the client start further handshakes, which nothing would ration. */
  if (g_tls_connection_get_protocol_version (G_TLS_CONNECTION (stream))
      < G_TLS_PROTOCOL_VERSION_TLS_1_3)
    refuse (self, SK_REFUSAL_TLS_REQUIRED, N_ ("This host needs TLS 1.3 or later."));
}

static void
examine_opening (SkSocketLink *self, guint32 events)
{
  SkPeerAddress *peer = sk_link_get_peer (SK_LINK (self));
  guint8 bytes[READ_SIZE];
  gssize size = recv (self->watch.descriptor, bytes, sizeof bytes, MSG_PEEK | MSG_DONTWAIT);

  switch (sk_framing_classify (bytes, MAX (size, 0)))
    {
    case SK_OPENING_PLAIN:
      open_for_lines (self);
      if (!peer->is_loopback)
        refuse (self, SK_REFUSAL_TLS_REQUIRED,
                N_ ("This host takes plain text only from its own computer. Connect with TLS."));
      break;
    case SK_OPENING_TLS:
      self->state = STATE_HANDSHAKE;
      sk_watch_set (&self->watch, 0);
      sk_handshakes_add (self->sockets->handshakes, G_SOCKET_CONNECTION (self->stream), peer,
                         on_handshake_done, self);
      break;
    case SK_OPENING_INCOMPLETE:
      if (events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR))
        end (self, NULL);
      break;
    }
}

static void
on_ready (gpointer user_data, guint32 events)
{
  SkSocketLink *self = user_data;
  gboolean is_readable = (events & (EPOLLIN | EPOLLHUP | EPOLLERR)) != 0;
  g_autoptr (SkLink) link = g_object_ref (SK_LINK (self));

  if (self->state == STATE_OPENING && is_readable)
    examine_opening (self, events);
  else if (self->state == STATE_LINGERING && is_readable)
    discard_input (self);
  else if (self->state == STATE_OPEN && is_readable && !sk_link_is_closed (link))
    read_input (self);

  if (self->state == STATE_OPEN && events != EPOLLIN)
    flush (self);
}

static void
on_close_deadline (gpointer user_data)
{
  SkSocketLink *self = user_data;

  /* A client that never spoke may be a person at a terminal. */
  if (self->state == STATE_OPENING)
    write_output (self);
  end (self, NULL);
}

static void
queue_line (SkSocketLink *self, GBytes *line, SkDelivery delivery)
{
  /* Before adding, so that one line may be of any size. */
  if (self->backlog.size > (gsize) self->sockets->limits->most_queued_bytes)
    self->has_overflowed = TRUE;
  if (!self->has_overflowed)
    sk_backlog_add (&self->backlog, line, delivery);
  /* If this fails, so will the deferred write, which can end the link outside this call. */
  if (delivery == SK_DELIVERY_URGENT && self->state == STATE_OPEN)
    write_output (self);
  if (!(self->watch.events & EPOLLOUT) || self->has_overflowed)
    sk_watch_defer (&self->watch);
}

static void
sk_socket_link_send (SkLink *link, GBytes *line, SkDelivery delivery)
{
  SkSocketLink *self = SK_SOCKET_LINK (link);
  g_autoptr (GBytes) rest = self->datagrams != NULL
                                ? sk_datagram_link_send (self->datagrams, line, delivery)
                                : g_bytes_ref (line);

  if (rest != NULL)
    queue_line (self, rest, delivery);
}

static void
sk_socket_link_close (SkLink *link)
{
  SkSocketLink *self = SK_SOCKET_LINK (link);

  sk_alarm_set (&self->close_deadline, LONGEST_CLOSE);
  sk_watch_defer (&self->watch);
}

static gboolean
sk_socket_link_is_behind (SkLink *link)
{
  return (SK_SOCKET_LINK (link)->watch.events & EPOLLOUT) != 0;
}

static gboolean
sk_socket_link_has_unread_input (SkLink *link)
{
  return g_socket_get_available_bytes (SK_SOCKET_LINK (link)->socket) > 0;
}

static gboolean
sk_socket_link_filter (SkLink *link, JsonObject *message)
{
  SkSocketLink *self = SK_SOCKET_LINK (link);

  if (self->datagrams != NULL)
    return sk_datagram_link_filter (self->datagrams, message);
  /* Their secret travels over this link. */
  if (sk_request_takes_datagrams (message) && G_IS_TLS_CONNECTION (self->stream))
    self->datagrams = sk_datagram_link_new (link, self->sockets, self->socket);
  return FALSE;
}

static void
sk_socket_link_finalize (GObject *object)
{
  SkSocketLink *self = SK_SOCKET_LINK (object);

  sk_framing_clear (&self->framing);
  sk_backlog_clear (&self->backlog);
  g_object_unref (self->socket);
  G_OBJECT_CLASS (sk_socket_link_parent_class)->finalize (object);
}

static void
sk_socket_link_class_init (SkSocketLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_socket_link_finalize;
  SK_LINK_CLASS (klass)->send = sk_socket_link_send;
  SK_LINK_CLASS (klass)->close = sk_socket_link_close;
  SK_LINK_CLASS (klass)->is_behind = sk_socket_link_is_behind;
  SK_LINK_CLASS (klass)->has_unread_input = sk_socket_link_has_unread_input;
  SK_LINK_CLASS (klass)->filter = sk_socket_link_filter;
}

static void
sk_socket_link_init (SkSocketLink *self)
{
}

SkLink *
sk_socket_link_new (SkSockets *sockets, GSocket *socket, SkPeerAddress *peer)
{
  SkSocketLink *self = g_object_new (SK_TYPE_SOCKET_LINK, NULL);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MOST_UNSENT_IN_KERNEL, NULL);
  sk_link_set_peer (SK_LINK (self), peer);
  sockets->n_links++;
  peer->n_links++;
  self->sockets = sockets;
  self->socket = g_object_ref (socket);
  self->stream = G_IO_STREAM (g_socket_connection_factory_create_connection (socket));
  self->close_deadline = sk_alarm_new (sockets->alarms, on_close_deadline, self);
  self->watch = sk_watch_new (sockets->poller, g_socket_get_fd (socket), on_ready, self);
  /* By edge, because the opening bytes are only looked at, and stay readable. */
  sk_watch_set (&self->watch, EPOLLIN | EPOLLRDHUP | EPOLLET);
  return g_object_ref (SK_LINK (self));
}
