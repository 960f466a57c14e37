/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/backlog.h"

static void
append (SkBacklog *self, GBytes *line)
{
  if (line == NULL)
    return;
  self->size += g_bytes_get_size (line);
  g_queue_push_tail (&self->lines, line);
}

void
sk_backlog_add (SkBacklog *self, GBytes *line, SkDelivery delivery)
{
  if (delivery == SK_DELIVERY_LATEST)
    {
      g_clear_pointer (&self->latest, g_bytes_unref);
      self->latest = g_bytes_ref (line);
      return;
    }
  append (self, g_steal_pointer (&self->latest));
  append (self, g_bytes_ref (line));
}

gboolean
sk_backlog_is_empty (const SkBacklog *self)
{
  return self->size == 0 && self->latest == NULL;
}

static gsize
gather (const SkBacklog *self, char *buffer)
{
  gsize skipped = self->offset;
  gsize length = 0;

  for (const GList *item = self->lines.head; item != NULL && length < SK_WRITE_SIZE;
       item = item->next)
    {
      gsize size;
      const char *line = g_bytes_get_data (item->data, &size);

      size = MIN (size - skipped, SK_WRITE_SIZE - length);
      memcpy (buffer + length, line + skipped, size);
      length += size;
      skipped = 0;
    }
  return length;
}

static void
consume (SkBacklog *self, gsize length)
{
  self->size -= length;
  self->offset += length;
  while (self->lines.length > 0 && self->offset >= g_bytes_get_size (self->lines.head->data))
    {
      g_autoptr (GBytes) line = g_queue_pop_head (&self->lines);

      self->offset -= g_bytes_get_size (line);
    }
}

/* GnuTLS would hold 17 KB for a record that the socket refuses, so then the socket is asked first.
 * A plain write says so itself. */
static gboolean
may_write (GSocket *socket, GIOStream *stream)
{
  return !G_IS_TLS_CONNECTION (stream) || g_socket_condition_check (socket, G_IO_OUT) != 0;
}

gboolean
sk_backlog_write (SkBacklog *self, GSocket *socket, GIOStream *stream, char *buffer)
{
  GPollableOutputStream *output = G_POLLABLE_OUTPUT_STREAM (g_io_stream_get_output_stream (stream));

  while (!sk_backlog_is_empty (self) && may_write (socket, stream))
    {
      g_autoptr (GError) error = NULL;
      gssize length;

      /* TLS must be offered the same bytes until it takes them, so once tried, a view stays. */
      if (self->size == 0)
        append (self, g_steal_pointer (&self->latest));
      length = g_pollable_output_stream_write_nonblocking (output, buffer, gather (self, buffer),
                                                           NULL, &error);
      if (length < 0)
        return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
      consume (self, length);
    }
  return TRUE;
}

void
sk_backlog_clear (SkBacklog *self)
{
  g_queue_clear_full (&self->lines, (GDestroyNotify) g_bytes_unref);
  g_clear_pointer (&self->latest, g_bytes_unref);
  *self = (SkBacklog){ 0 };
}
