/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/stream.h"

#include "host/quota.h"

#include <gio/gnetworking.h>
#include <glib/gi18n.h>

#define SECONDS_TO_GREET 10

/* The protocol has no ping, so TCP finds out if the other machine has gone. */
#define SECONDS_BEFORE_PROBING 20
#define SECONDS_TO_ANSWER 60

/* KDE Naval Battle sends ten messages a second at most. Each full BYTES_PER_COST cost one more. */
#define COST_PER_SECOND 50
#define COST_IN_A_BURST 1000
#define BYTES_PER_COST 256

/* It reads 4,096 bytes when told that there is something to read, and leaves any more unread. */
#define BYTES_IN_A_BURST 3000
#define BYTES_PER_SECOND 8000
#define RETRY_MILLISECONDS 50
/* In characters, each of which takes six bytes at most. */
#define LONGEST_CHAT_PIECE 300
/* In messages. Beyond it, chat is dropped so that it does not hold up the game. */
#define LONGEST_BACKLOG 32

struct _SkNavalStream
{
  GObject parent_instance;

  /* NULL once it is closed. */
  GSocketConnection *connection;
  GSource *reader;
  GString *received;
  SkRateLimiter reading_limiter;
  GQueue backlog;
  SkRateLimiter writing_limiter;
  guint retry;
  guint greeting_deadline;

  GInetAddress *address;
  gboolean leads_to_host;
  int fleet;
  char *own_nickname;
  /* NULL until it is greeted. */
  char *nickname;
};

G_DEFINE_FINAL_TYPE (SkNavalStream, sk_naval_stream, G_TYPE_OBJECT)

static GSocket *
get_socket (SkNavalStream *self)
{
  return g_socket_connection_get_socket (self->connection);
}

/* A full socket means that the other side has long stopped reading. The reader reports the end. */
static void
write_next (SkNavalStream *self)
{
  g_autofree char *xml = g_queue_pop_head (&self->backlog);

  if (g_socket_send (get_socket (self), xml, strlen (xml), NULL, NULL) != (gssize) strlen (xml))
    g_socket_shutdown (get_socket (self), TRUE, TRUE, NULL);
}

static void
flush (gpointer user_data)
{
  SkNavalStream *self = user_data;

  while (self->backlog.length > 0
         && sk_rate_limiter_take (&self->writing_limiter,
                                  (int) strlen (g_queue_peek_head (&self->backlog)),
                                  BYTES_PER_SECOND, BYTES_IN_A_BURST))
    write_next (self);
  self->retry = self->backlog.length > 0 ? g_timeout_add_once (RETRY_MILLISECONDS, flush, self) : 0;
}

static void
fail (SkNavalStream *self, const char *explanation)
{
  if (self->connection == NULL)
    return;
  sk_naval_stream_close (self);
  g_signal_emit_by_name (self, "closed", explanation);
}

static void
take_greeting (SkNavalStream *self, const SkNavalMessage *message)
{
  if (message->type == SK_NAVAL_OPTIONS && self->leads_to_host)
    self->fleet = message->fleet;
  if (message->type != SK_NAVAL_NICKNAME)
    return;

  if (self->fleet == SK_NAVAL_UNKNOWN_FLEET)
    {
      fail (self, _ ("That KDE Naval Battle plays with a fleet that Skirmish does not know."));
      return;
    }
  g_clear_handle_id (&self->greeting_deadline, g_source_remove);
  self->nickname = g_strdup (*message->nickname != '\0' ? message->nickname : _ ("Guest"));
  g_signal_emit_by_name (self, "greeted");
}

static gboolean
take_message (const SkNavalMessage *message, gsize size, gpointer user_data)
{
  SkNavalStream *self = user_data;

  if (!sk_rate_limiter_take (&self->reading_limiter, 1 + (int) (size / BYTES_PER_COST),
                             COST_PER_SECOND, COST_IN_A_BURST))
    fail (self, _ ("KDE Naval Battle sent more than Skirmish can take."));
  else if (self->nickname == NULL)
    take_greeting (self, message);
  else
    g_signal_emit_by_name (self, "message", message);
  return self->connection != NULL;
}

static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  /* A handler may drop the last reference. */
  g_autoptr (SkNavalStream) self = g_object_ref (user_data);
  g_autoptr (GError) error = NULL;
  char bytes[4096];
  gssize size = g_socket_receive (socket, bytes, sizeof bytes, NULL, &error);

  if (size > 0 && !sk_naval_xml_feed (self->received, bytes, size, take_message, self))
    fail (self, _ ("The other side sent something that is not KDE Naval Battle’s protocol."));
  else if (size <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    fail (self, self->nickname != NULL
                    ? _ ("The KDE Naval Battle player has left.")
                    : _ ("The other side hung up without answering as KDE Naval Battle does."));
  return G_SOURCE_CONTINUE;
}

static void
on_greeting_deadline (gpointer user_data)
{
  SkNavalStream *self = user_data;

  self->greeting_deadline = 0;
  fail (self, _ ("KDE Naval Battle does not answer. It may be playing with someone else."));
}

static void
sk_naval_stream_finalize (GObject *object)
{
  SkNavalStream *self = SK_NAVAL_STREAM (object);

  sk_naval_stream_close (self);
  g_string_free (self->received, TRUE);
  g_object_unref (self->address);
  g_free (self->own_nickname);
  g_free (self->nickname);
  G_OBJECT_CLASS (sk_naval_stream_parent_class)->finalize (object);
}

static void
sk_naval_stream_class_init (SkNavalStreamClass *klass)
{
  GType type = SK_TYPE_NAVAL_STREAM;

  G_OBJECT_CLASS (klass)->finalize = sk_naval_stream_finalize;
  g_signal_new ("greeted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
sk_naval_stream_init (SkNavalStream *self)
{
  self->received = g_string_new (NULL);
}

static void
start_reading (SkNavalStream *self, GSocket *socket)
{
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_keepalive (socket, TRUE);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_KEEPIDLE, SECONDS_BEFORE_PROBING, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_KEEPINTVL, SECONDS_BEFORE_PROBING, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_USER_TIMEOUT, SECONDS_TO_ANSWER * 1000, NULL);

  self->reader = g_socket_create_source (socket, G_IO_IN, NULL);
  g_source_set_callback (self->reader, G_SOURCE_FUNC (on_readable), self, NULL);
  g_source_attach (self->reader, NULL);
}

SkNavalStream *
sk_naval_stream_new (GSocketConnection *connection, GInetSocketAddress *peer, const char *nickname,
                     int fleet)
{
  SkNavalStream *self = g_object_new (SK_TYPE_NAVAL_STREAM, NULL);

  self->connection = g_object_ref (connection);
  self->address = g_object_ref (g_inet_socket_address_get_address (peer));
  self->leads_to_host = fleet == SK_NAVAL_UNKNOWN_FLEET;
  self->fleet = fleet;
  self->own_nickname = g_strdup (nickname);
  self->greeting_deadline =
      g_timeout_add_once (SECONDS_TO_GREET * 1000, on_greeting_deadline, self);
  start_reading (self, get_socket (self));

  sk_naval_stream_send (self, &(SkNavalMessage){ .type = SK_NAVAL_HEADER });
  sk_naval_stream_send (self,
                        &(SkNavalMessage){ .type = SK_NAVAL_OPTIONS, .fleet = MAX (fleet, 0) });
  sk_naval_stream_send (self, &(SkNavalMessage){ .type = SK_NAVAL_NICKNAME, .nickname = nickname });
  return self;
}

gboolean
sk_naval_stream_leads_to_host (SkNavalStream *self)
{
  return self->leads_to_host;
}

GInetAddress *
sk_naval_stream_get_address (SkNavalStream *self)
{
  return self->address;
}

const char *
sk_naval_stream_get_nickname (SkNavalStream *self)
{
  return self->nickname;
}

int
sk_naval_stream_get_fleet (SkNavalStream *self)
{
  return self->fleet;
}

void
sk_naval_stream_send (SkNavalStream *self, const SkNavalMessage *message)
{
  if (self->connection == NULL)
    return;

  g_queue_push_tail (&self->backlog, sk_naval_xml_write (message));
  if (self->retry == 0)
    flush (self);
}

/* KDE Naval Battle shows every line under the nickname that it was greeted with. */
void
sk_naval_stream_say (SkNavalStream *self, const char *from, const char *text)
{
  g_autofree char *line = g_strcmp0 (from, self->own_nickname) == 0
                              ? g_strdup (text)
                              : g_strdup_printf ("[%s] %s", from != NULL ? from : "Skirmish", text);
  glong length = g_utf8_strlen (line, -1);

  for (glong start = 0; start < length && self->backlog.length < LONGEST_BACKLOG;
       start += LONGEST_CHAT_PIECE)
    {
      g_autofree char *piece =
          g_utf8_substring (line, start, MIN (start + LONGEST_CHAT_PIECE, length));

      sk_naval_stream_send (self, &(SkNavalMessage){
                                      .type = SK_NAVAL_CHAT,
                                      .nickname = self->own_nickname,
                                      .chat = piece,
                                  });
    }
}

void
sk_naval_stream_close (SkNavalStream *self)
{
  char unread[4096];

  if (self->connection == NULL)
    return;

  while (self->backlog.length > 0)
    write_next (self);
  /* Closing a socket that has unread input resets it, and the last words may then be lost. */
  g_socket_receive (get_socket (self), unread, sizeof unread, NULL, NULL);
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_handle_id (&self->greeting_deadline, g_source_remove);
  g_source_destroy (self->reader);
  g_clear_pointer (&self->reader, g_source_unref);
  g_socket_close (get_socket (self), NULL);
  g_clear_object (&self->connection);
}
