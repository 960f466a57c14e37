/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/pipe.h"

#include "core/message.h"

/* In lines, which in a real-time game are ticks. */
#define BEHIND 8
#define TOO_FAR_BEHIND 60

#define SK_TYPE_PIPE_LINK (sk_pipe_link_get_type ())
G_DECLARE_FINAL_TYPE (SkPipeLink, sk_pipe_link, SK, PIPE_LINK, SkLink)

#define SK_TYPE_PIPE_CONNECTION (sk_pipe_connection_get_type ())
G_DECLARE_FINAL_TYPE (SkPipeConnection, sk_pipe_connection, SK, PIPE_CONNECTION, SkConnection)

typedef struct
{
  SkMailbox *to_host;
  SkMailbox *to_client;
  SkPipeAcceptFunc on_open;
  GInetAddress *address;
  /* For the host's thread alone; NULL once it has ended. */
  SkLink *link;
  /* Atomic. */
  int n_unread;
} Pipe;

/* A line on its way, or with none, the news that the pipe has opened or closed. */
typedef struct
{
  Pipe *pipe;
  GBytes *line;
  SkDelivery delivery;
} PipeMessage;

struct _SkPipeLink
{
  SkLink parent_instance;
  Pipe *pipe;
};

struct _SkPipeConnection
{
  SkConnection parent_instance;
  Pipe *pipe;
  gboolean is_closed;
  gboolean passes_lines;
};

G_DEFINE_FINAL_TYPE (SkPipeLink, sk_pipe_link, SK_TYPE_LINK)
G_DEFINE_FINAL_TYPE (SkPipeConnection, sk_pipe_connection, SK_TYPE_CONNECTION)

static guint line_signal;

static void
pipe_clear (gpointer data)
{
  Pipe *pipe = data;

  g_clear_pointer (&pipe->to_host, sk_mailbox_unref);
  sk_mailbox_unref (pipe->to_client);
  g_clear_object (&pipe->address);
}

static void
pipe_message_free (gpointer data)
{
  PipeMessage *posted = data;

  g_atomic_rc_box_release_full (posted->pipe, pipe_clear);
  g_clear_pointer (&posted->line, g_bytes_unref);
  g_free (posted);
}

static gboolean
post_with_delivery (Pipe *pipe, SkMailbox *mailbox, SkMailboxFunc handle, GBytes *line,
                    SkDelivery delivery)
{
  PipeMessage *posted;

  if (mailbox == NULL)
    return FALSE;
  posted = g_new (PipeMessage, 1);
  *posted = (PipeMessage){ g_atomic_rc_box_acquire (pipe), line != NULL ? g_bytes_ref (line) : NULL,
                           delivery };
  return sk_mailbox_post (mailbox, handle, posted, pipe_message_free);
}

static gboolean
post (Pipe *pipe, SkMailbox *mailbox, SkMailboxFunc handle, GBytes *line)
{
  return post_with_delivery (pipe, mailbox, handle, line, SK_DELIVERY_CERTAIN);
}

static void
host_reads_opening (gpointer owner, gpointer data)
{
  Pipe *pipe = ((PipeMessage *) data)->pipe;
  g_autoptr (SkPipeLink) link = g_object_new (SK_TYPE_PIPE_LINK, NULL);

  link->pipe = g_atomic_rc_box_acquire (pipe);
  pipe->link = SK_LINK (link);
  pipe->on_open (owner, pipe->link, pipe->address);
}

static void
host_reads_line (gpointer owner, gpointer data)
{
  const PipeMessage *posted = data;
  gsize size;
  const char *line = g_bytes_get_data (posted->line, &size);

  if (posted->pipe->link == NULL)
    return;
  sk_link_mark_heard (posted->pipe->link);
  sk_link_emit_line (posted->pipe->link, line, size - 1);
}

static void
host_reads_closing (gpointer owner, gpointer data)
{
  SkLink *link = g_steal_pointer (&((PipeMessage *) data)->pipe->link);

  if (link != NULL)
    sk_link_emit_ended (link, NULL);
}

static void
client_reads_closing (gpointer owner, gpointer data)
{
  g_autoptr (SkConnection) self = g_object_ref (owner);

  sk_connection_close (self);
  g_signal_emit_by_name (self, "closed", NULL);
}

static void
client_reads_line (gpointer owner, gpointer data)
{
  const PipeMessage *posted = data;
  gsize size;
  const char *line = g_bytes_get_data (posted->line, &size);
  g_autoptr (JsonObject) message = NULL;

  g_atomic_int_add (&posted->pipe->n_unread, -1);
  if (SK_PIPE_CONNECTION (owner)->passes_lines)
    {
      g_signal_emit (owner, line_signal, 0, posted->line, posted->delivery);
      return;
    }
  message = sk_message_parse (line, size, NULL);
  g_return_if_fail (message != NULL);
  g_signal_emit_by_name (owner, "message", message);
}

static void
sk_pipe_link_send (SkLink *link, GBytes *line, SkDelivery delivery)
{
  Pipe *pipe = SK_PIPE_LINK (link)->pipe;

  if (delivery == SK_DELIVERY_LATEST && g_atomic_int_get (&pipe->n_unread) >= TOO_FAR_BEHIND)
    return;
  if (post_with_delivery (pipe, pipe->to_client, client_reads_line, line, delivery))
    g_atomic_int_inc (&pipe->n_unread);
}

static void
sk_pipe_link_close (SkLink *link)
{
  Pipe *pipe = SK_PIPE_LINK (link)->pipe;

  post (pipe, pipe->to_client, client_reads_closing, NULL);
  post (pipe, pipe->to_host, host_reads_closing, NULL);
}

static gboolean
sk_pipe_link_is_behind (SkLink *link)
{
  return g_atomic_int_get (&SK_PIPE_LINK (link)->pipe->n_unread) >= BEHIND;
}

static void
sk_pipe_link_finalize (GObject *object)
{
  Pipe *pipe = SK_PIPE_LINK (object)->pipe;

  pipe->link = NULL;
  g_atomic_rc_box_release_full (pipe, pipe_clear);
  G_OBJECT_CLASS (sk_pipe_link_parent_class)->finalize (object);
}

static void
sk_pipe_link_class_init (SkPipeLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_pipe_link_finalize;
  SK_LINK_CLASS (klass)->send = sk_pipe_link_send;
  SK_LINK_CLASS (klass)->close = sk_pipe_link_close;
  SK_LINK_CLASS (klass)->is_behind = sk_pipe_link_is_behind;
}

static void
sk_pipe_link_init (SkPipeLink *self)
{
}

static void
sk_pipe_connection_send (SkConnection *connection, JsonObject *message)
{
  SkPipeConnection *self = SK_PIPE_CONNECTION (connection);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  if (!self->is_closed)
    post (self->pipe, self->pipe->to_host, host_reads_line, line);
}

static void
sk_pipe_connection_close (SkConnection *connection)
{
  SkPipeConnection *self = SK_PIPE_CONNECTION (connection);

  if (self->is_closed)
    return;
  self->is_closed = TRUE;
  sk_mailbox_close (self->pipe->to_client);
  post (self->pipe, self->pipe->to_host, host_reads_closing, NULL);
}

static void
sk_pipe_connection_finalize (GObject *object)
{
  sk_pipe_connection_close (SK_CONNECTION (object));
  g_atomic_rc_box_release_full (SK_PIPE_CONNECTION (object)->pipe, pipe_clear);
  G_OBJECT_CLASS (sk_pipe_connection_parent_class)->finalize (object);
}

static void
sk_pipe_connection_class_init (SkPipeConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_pipe_connection_finalize;
  SK_CONNECTION_CLASS (klass)->send = sk_pipe_connection_send;
  SK_CONNECTION_CLASS (klass)->close = sk_pipe_connection_close;
  line_signal = g_signal_new ("line", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_BYTES, G_TYPE_INT);
}

static void
sk_pipe_connection_init (SkPipeConnection *self)
{
}

SkConnection *
sk_pipe_open (SkMailbox *host, SkPipeAcceptFunc on_open, GInetAddress *address)
{
  SkPipeConnection *self = g_object_new (SK_TYPE_PIPE_CONNECTION, NULL);
  Pipe *pipe = g_atomic_rc_box_new0 (Pipe);

  pipe->to_host = host != NULL ? sk_mailbox_ref (host) : NULL;
  pipe->to_client = sk_mailbox_new (g_main_context_get_thread_default (), self);
  pipe->on_open = on_open;
  g_set_object (&pipe->address, address);
  self->pipe = pipe;
  if (!post (pipe, host, host_reads_opening, NULL))
    post (pipe, pipe->to_client, client_reads_closing, NULL);
  return SK_CONNECTION (self);
}

SkConnection *
sk_pipe_open_for_lines (SkMailbox *host, SkPipeAcceptFunc on_open, GInetAddress *address)
{
  SkConnection *connection = sk_pipe_open (host, on_open, address);

  SK_PIPE_CONNECTION (connection)->passes_lines = TRUE;
  return connection;
}

void
sk_pipe_send_text (SkConnection *connection, GBytes *text)
{
  SkPipeConnection *self = SK_PIPE_CONNECTION (connection);
  GString *copy =
      g_string_new_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
  g_autoptr (GBytes) line = g_string_free_to_bytes (g_string_append_c (copy, '\n'));

  if (!self->is_closed)
    post (self->pipe, self->pipe->to_host, host_reads_line, line);
}
