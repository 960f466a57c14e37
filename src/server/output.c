/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "server/output.h"

#include "host/host.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#define MOST_WAITING_BYTES (1 << 20)
#define LONGEST_FINISH (G_TIME_SPAN_SECOND / 2)

struct SkOutput
{
  int descriptor;
  GThread *thread;
  GMutex mutex;
  GCond changed;
  GString *waiting;
  guint n_lost;
  gboolean is_finishing;
  gboolean is_done;
};

/* A reader who has gone for good is no reason to stop serving, so errors are ignored. */
static void
write_all (int descriptor, const GString *text)
{
  for (gsize written = 0; written < text->len;)
    {
      gssize size = write (descriptor, text->str + written, text->len - written);

      if (size >= 0)
        written += size;
      else if (errno == EAGAIN)
        poll (&(struct pollfd){ .fd = descriptor, .events = POLLOUT }, 1, -1);
      else if (errno != EINTR)
        return;
    }
}

/* NULL once there will be no more. */
static GString *
take_waiting (SkOutput *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GString *text;

  while (self->waiting->len == 0 && !self->is_finishing)
    g_cond_wait (&self->changed, &self->mutex);
  self->is_done = self->waiting->len == 0;
  if (self->is_done)
    {
      g_cond_broadcast (&self->changed);
      return NULL;
    }

  text = self->waiting;
  self->waiting = g_string_new (NULL);
  if (self->n_lost > 0)
    {
      g_autofree char *apology = sk_host_describe_lost_lines (self->n_lost);

      g_string_append_printf (text, "%s\n", apology);
      self->n_lost = 0;
    }
  return text;
}

static gpointer
run (gpointer data)
{
  SkOutput *self = data;

  for (GString *text = take_waiting (self); text != NULL; text = take_waiting (self))
    {
      write_all (self->descriptor, text);
      g_string_free (text, TRUE);
    }
  return NULL;
}

SkOutput *
sk_output_new (int descriptor)
{
  SkOutput *self = g_new0 (SkOutput, 1);

  self->descriptor = descriptor;
  self->waiting = g_string_new (NULL);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  self->thread = g_thread_new ("output", run, self);
  return self;
}

void
sk_output_add (SkOutput *self, const char *line)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->waiting->len > MOST_WAITING_BYTES)
    self->n_lost++;
  else
    g_string_append_c (g_string_append (self->waiting, line), '\n');
  g_cond_broadcast (&self->changed);
}

static gboolean
wait_until_done (SkOutput *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gint64 deadline = g_get_monotonic_time () + LONGEST_FINISH;

  self->is_finishing = TRUE;
  g_cond_broadcast (&self->changed);
  while (!self->is_done && g_cond_wait_until (&self->changed, &self->mutex, deadline))
    continue;
  return self->is_done;
}

void
sk_output_finish (SkOutput *self)
{
  /* A thread that is stuck in a write keeps @self, and ends with the process. */
  if (!wait_until_done (self))
    {
      g_thread_unref (self->thread);
      return;
    }
  g_thread_join (self->thread);
  g_string_free (self->waiting, TRUE);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->mutex);
  g_free (self);
}
