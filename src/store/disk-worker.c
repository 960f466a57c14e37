/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/disk-worker.h"

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

static guint retry_milliseconds = 10 * 1000;

static Job *
job_new (GTask *task, GTaskThreadFunc func)
{
  Job *job = g_new0 (Job, 1);

  job->task = g_object_ref (task);
  job->func = func;
  return job;
}

static void
job_free (Job *job)
{
  g_object_unref (job->task);
  g_free (job);
}

static void
run_job (gpointer data, gpointer user_data)
{
  Job *job = data;

  job->func (job->task, g_task_get_source_object (job->task), g_task_get_task_data (job->task),
             g_task_get_cancellable (job->task));
  job_free (job);
}

void
sk_disk_worker_run (GTask *task, GTaskThreadFunc func)
{
  static GThreadPool *pool;

  if (g_once_init_enter (&pool))
    g_once_init_leave (&pool, g_thread_pool_new (run_job, NULL, 1, FALSE, NULL));
  g_thread_pool_push (pool, job_new (task, func), NULL);
}

static void
on_retry_due (gpointer data)
{
  Job *job = data;

  if (!g_task_return_error_if_cancelled (job->task))
    sk_disk_worker_run (job->task, job->func);
  job_free (job);
}

void
sk_disk_worker_run_later (GTask *task, GTaskThreadFunc func)
{
  g_timeout_add_once (g_atomic_int_get (&retry_milliseconds), on_retry_due, job_new (task, func));
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
}

void
sk_disk_worker_run_and_wait (GTaskThreadFunc func, gpointer task_data)
{
  /* A context of its own, so that nothing else of the caller's runs meanwhile. */
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GTask) task = NULL;
  gboolean is_done = FALSE;

  g_main_context_push_thread_default (context);
  task = g_task_new (NULL, NULL, on_done, &is_done);
  g_main_context_pop_thread_default (context);

  g_task_set_task_data (task, task_data, NULL);
  sk_disk_worker_run (task, func);
  while (!is_done)
    g_main_context_iteration (context, TRUE);
}

void
sk_disk_worker_set_retry_time (guint milliseconds)
{
  g_atomic_int_set (&retry_milliseconds, milliseconds);
}
