/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sys/epoll.h>

/* A main context polls all of its sockets each time it wakes. This source watches any number
 * through one descriptor, at a cost that depends only on how many are ready. */
typedef struct SkPoller SkPoller;

/* Called with the epoll events that are ready, or with none for sk_watch_defer(). It may clear any
 * watch. */
typedef void (*SkWatchFunc) (gpointer user_data, guint32 events);

/* Lives inside whatever owns the descriptor, and must be cleared before that is closed. */
typedef struct
{
  SkPoller *poller;
  int descriptor;
  SkWatchFunc notify;
  gpointer user_data;
  guint32 events;
  GList deferral;
} SkWatch;

/* A poller in the thread's default main context, or NULL with errno set. */
SkPoller *sk_poller_new (void);

/* Frees @self, whose watches must all have been cleared. */
void sk_poller_free (SkPoller *self);

/* A watch on @descriptor that waits for nothing yet. */
SkWatch sk_watch_new (SkPoller *poller, int descriptor, SkWatchFunc notify, gpointer user_data);

/* Waits for the epoll @events from now on; 0 for none, not even errors. */
void sk_watch_set (SkWatch *self, guint32 events);

/* Has the watch called once before the thread next sleeps, so that what several steps send can go
 * out in one write. */
void sk_watch_defer (SkWatch *self);

/* Ends all waiting, deferred calls included. */
void sk_watch_clear (SkWatch *self);
