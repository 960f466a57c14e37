/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/parallel.h"

/* Counted, because a thread may get its turn only after the others have done everything. */
typedef struct
{
  SkParallelFunc func;
  GAsyncQueue *waiting;
  GAsyncQueue *done;
} Job;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_async_queue_unref (job->waiting);
  g_async_queue_unref (job->done);
}

static void
work (const Job *job)
{
  gpointer item;

  while ((item = g_async_queue_try_pop (job->waiting)) != NULL)
    {
      job->func (item);
      g_async_queue_push (job->done, item);
    }
}

static void
help (gpointer job, gpointer user_data)
{
  work (job);
  g_atomic_rc_box_release_full (job, clear_job);
}

/* It has threads only while there is work: GLib shares idle ones, and ends them after a while. */
static GThreadPool *
get_pool (void)
{
  static GThreadPool *pool;

  if (g_once_init_enter (&pool))
    g_once_init_leave (&pool,
                       g_thread_pool_new (help, NULL, (int) g_get_num_processors (), FALSE, NULL));
  return pool;
}

void
sk_parallel_for_each (const GPtrArray *items, SkParallelFunc func, int n_threads)
{
  Job *job = g_atomic_rc_box_new (Job);

  *job = (Job){ func, g_async_queue_new (), g_async_queue_new () };
  for (guint i = 0; i < items->len; i++)
    g_async_queue_push (job->waiting, items->pdata[i]);
  for (int i = 1; i < MIN (n_threads, (int) items->len); i++)
    g_thread_pool_push (get_pool (), g_atomic_rc_box_acquire (job), NULL);

  work (job);
  for (guint i = 0; i < items->len; i++)
    g_async_queue_pop (job->done);
  g_atomic_rc_box_release_full (job, clear_job);
}
