/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/handshakes.h"

/* GIO's pool has ten threads, and the rest of the process needs some. */
#define MOST_RUNNING 8

/* In milliseconds: well within the second that a newcomer may be kept waiting. */
#define LONGEST_STANDSTILL 600

typedef struct
{
  /* NULL once the handshakes have been freed. */
  SkHandshakes *handshakes;
  GSocketConnection *connection;
  SkPeerAddress *peer;
  /* NULL once abandoned. */
  SkHandshakeFunc done;
  gpointer user_data;
} Handshake;

struct SkHandshakes
{
  GTlsCertificate *certificate;
  /* The newest first. */
  GQueue waiting;
  /* The oldest first. */
  GQueue running;
  gint64 last_start;
  SkAlarm alarm;
};

static void
handshake_free (Handshake *handshake)
{
  g_clear_pointer (&handshake->peer, sk_peer_address_release);
  g_object_unref (handshake->connection);
  g_free (handshake);
}

/* The thread that waits on the socket then wakes and fails. */
static void
interrupt (const Handshake *handshake)
{
  g_socket_shutdown (g_socket_connection_get_socket (handshake->connection), TRUE, TRUE, NULL);
}

static void
finish (Handshake *handshake, GIOStream *stream)
{
  SkHandshakes *self = handshake->handshakes;

  if (self != NULL)
    {
      g_queue_remove (&self->running, handshake);
      handshake->peer->n_handshakes--;
      sk_alarm_set (&self->alarm, 0);
    }
  if (stream == NULL)
    interrupt (handshake);
  if (handshake->done != NULL)
    handshake->done (handshake->user_data, stream);
  handshake_free (handshake);
}

static void
on_shaken (GObject *source, GAsyncResult *result, gpointer user_data)
{
  gboolean succeeded = g_tls_connection_handshake_finish (G_TLS_CONNECTION (source), result, NULL);

  finish (user_data, succeeded ? G_IO_STREAM (source) : NULL);
}

static void
start (SkHandshakes *self, Handshake *handshake)
{
  /* With the default database, every connection would load all of the system's certificates.
   * "require-close-notify" stays on, or the OpenSSL backend takes a hang-up for success and
   * crashes. */
  g_autoptr (GTlsConnection) stream =
      g_initable_new (g_tls_backend_get_server_connection_type (g_tls_backend_get_default ()), NULL,
                      NULL, "base-io-stream", handshake->connection, "certificate",
                      self->certificate, "database", NULL, NULL);

  g_queue_push_tail (&self->running, handshake);
  handshake->peer->n_handshakes++;
  self->last_start = g_get_monotonic_time ();
  if (stream != NULL)
    g_tls_connection_handshake_async (stream, G_PRIORITY_DEFAULT, NULL, on_shaken, handshake);
  else
    finish (handshake, NULL);
}

static int
count_rivals (const GList *item)
{
  return ((const Handshake *) item->data)->peer->n_handshakes;
}

static Handshake *
take_most_deserving (SkHandshakes *self)
{
  GList *best = g_queue_peek_head_link (&self->waiting);
  Handshake *handshake;

  for (GList *item = best->next; item != NULL && count_rivals (best) > 0; item = item->next)
    if (count_rivals (item) < count_rivals (best))
      best = item;
  handshake = best->data;
  g_queue_delete_link (&self->waiting, best);
  return handshake;
}

static void
advance (gpointer user_data)
{
  SkHandshakes *self = user_data;
  gint64 deadline;

  while (self->waiting.length > 0 && self->running.length < MOST_RUNNING)
    start (self, take_most_deserving (self));
  if (self->waiting.length == 0)
    return;

  deadline = self->last_start + LONGEST_STANDSTILL * G_TIME_SPAN_MILLISECOND;
  if (g_get_monotonic_time () >= deadline)
    interrupt (g_queue_peek_head (&self->running));
  else
    sk_alarm_set_at (&self->alarm, deadline);
}

SkHandshakes *
sk_handshakes_new (SkAlarms *alarms, GTlsCertificate *certificate)
{
  SkHandshakes *self = g_new0 (SkHandshakes, 1);

  self->certificate = g_object_ref (certificate);
  self->alarm = sk_alarm_new (alarms, advance, self);
  return self;
}

void
sk_handshakes_free (SkHandshakes *self)
{
  /* Only a process that can start no more threads leaves any behind. */
  while (self->running.length > 0)
    {
      Handshake *handshake = g_queue_pop_head (&self->running);

      handshake->handshakes = NULL;
      g_clear_pointer (&handshake->peer, sk_peer_address_release);
    }
  sk_alarm_cancel (&self->alarm);
  g_object_unref (self->certificate);
  g_free (self);
}

void
sk_handshakes_add (SkHandshakes *self, GSocketConnection *connection, SkPeerAddress *peer,
                   SkHandshakeFunc done, gpointer user_data)
{
  Handshake *handshake = g_new (Handshake, 1);

  *handshake =
      (Handshake){ self, g_object_ref (connection), sk_peer_address_hold (peer), done, user_data };
  g_queue_push_head (&self->waiting, handshake);
  sk_alarm_set (&self->alarm, 0);
}

static int
compare_user_data (gconstpointer item, gconstpointer user_data)
{
  return ((const Handshake *) item)->user_data != user_data;
}

void
sk_handshakes_abandon (SkHandshakes *self, gpointer user_data)
{
  GList *running = g_queue_find_custom (&self->running, user_data, compare_user_data);
  GList *waiting = g_queue_find_custom (&self->waiting, user_data, compare_user_data);

  if (running != NULL)
    {
      Handshake *handshake = running->data;

      handshake->done = NULL;
      handshake->user_data = NULL;
      interrupt (handshake);
    }
  if (waiting != NULL)
    {
      handshake_free (waiting->data);
      g_queue_delete_link (&self->waiting, waiting);
    }
}

gboolean
sk_handshakes_are_running (SkHandshakes *self)
{
  return self->running.length > 0;
}
