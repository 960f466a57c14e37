/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/poller.h"

#include <unistd.h>

#define EVENTS_AT_ONCE 64

struct SkPoller
{
  GSource source;
  int descriptor;
  gpointer tag;
  GQueue deferred;
  /* Those that are ready and have yet to be told. */
  struct epoll_event ready[EVENTS_AT_ONCE];
  int next_ready;
  int n_ready;
};

static gboolean
prepare (GSource *source, int *timeout)
{
  *timeout = -1;
  return ((SkPoller *) source)->deferred.length > 0;
}

static void
notify_ready (SkPoller *self)
{
  self->n_ready = epoll_wait (self->descriptor, self->ready, EVENTS_AT_ONCE, 0);
  for (self->next_ready = 0; self->next_ready < self->n_ready;)
    {
      struct epoll_event event = self->ready[self->next_ready++];
      const SkWatch *watch = event.data.ptr;

      if (watch != NULL)
        watch->notify (watch->user_data, event.events);
    }
}

static void
forget_readiness (SkPoller *self, const SkWatch *watch)
{
  for (int i = self->next_ready; i < self->n_ready; i++)
    if (self->ready[i].data.ptr == watch)
      self->ready[i].data.ptr = NULL;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  SkPoller *self = (SkPoller *) source;

  if (g_source_query_unix_fd (source, self->tag) != 0)
    notify_ready (self);
  while (self->deferred.length > 0)
    {
      const SkWatch *watch = g_steal_pointer (&g_queue_pop_head_link (&self->deferred)->data);

      watch->notify (watch->user_data, 0);
    }
  return G_SOURCE_CONTINUE;
}

SkPoller *
sk_poller_new (void)
{
  static GSourceFuncs functions = { .prepare = prepare, .dispatch = dispatch };
  int descriptor = epoll_create1 (EPOLL_CLOEXEC);
  SkPoller *self;

  if (descriptor < 0)
    return NULL;
  self = (SkPoller *) g_source_new (&functions, sizeof (SkPoller));
  self->descriptor = descriptor;
  self->tag = g_source_add_unix_fd (&self->source, descriptor, G_IO_IN);
  g_source_set_static_name (&self->source, "poller");
  /* It never does recurse, but GLib then spares itself two wake-ups around every dispatch. */
  g_source_set_can_recurse (&self->source, TRUE);
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
sk_poller_free (SkPoller *self)
{
  g_source_destroy (&self->source);
  close (self->descriptor);
  g_source_unref (&self->source);
}

SkWatch
sk_watch_new (SkPoller *poller, int descriptor, SkWatchFunc notify, gpointer user_data)
{
  return (SkWatch){
    .poller = poller, .descriptor = descriptor, .notify = notify, .user_data = user_data
  };
}

void
sk_watch_set (SkWatch *self, guint32 events)
{
  struct epoll_event event = { .events = events, .data.ptr = self };
  int change = self->events == 0 ? EPOLL_CTL_ADD : EPOLL_CTL_MOD;

  if (events == self->events)
    return;
  /* If the kernel has no room for the watch, the socket stays silent and times out. */
  epoll_ctl (self->poller->descriptor, events == 0 ? EPOLL_CTL_DEL : change, self->descriptor,
             &event);
  self->events = events;
}

void
sk_watch_defer (SkWatch *self)
{
  if (self->deferral.data != NULL)
    return;
  self->deferral.data = self;
  g_queue_push_tail_link (&self->poller->deferred, &self->deferral);
}

void
sk_watch_clear (SkWatch *self)
{
  if (self->events != 0)
    forget_readiness (self->poller, self);
  sk_watch_set (self, 0);
  if (g_steal_pointer (&self->deferral.data) != NULL)
    g_queue_unlink (&self->poller->deferred, &self->deferral);
}
