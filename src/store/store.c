/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/store.h"

#include "store/archive.h"
#include "store/disk-worker.h"
#include "store/files.h"
#include "store/replay-store.h"
#include "store/score-file.h"

#define MONITOR_MILLISECONDS 100

struct _SkStore
{
  GObject parent_instance;

  char *directory;
  SkResultSummary *summary;
  SkReplayStore *replays;
  SkArchive *archive;
  gint64 last_added;
  GFileMonitor *monitor;
  gboolean is_retry_planned;
  /* Tasks hold no reference to the store. Disposing cancels them, and waits for the worker. */
  GCancellable *cancellable;

  /* Shared with the worker, so that one sync serves however many results have come meanwhile. */
  GAsyncQueue *new_results;
  int is_sync_queued;

  /* The worker's alone. */
  SkScoreFile *file;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkStore, sk_store, G_TYPE_OBJECT)

static void
take_new_results (SkStore *self)
{
  SkResult *result;

  while ((result = g_async_queue_try_pop (self->new_results)) != NULL)
    sk_score_file_add (self->file, result);
}

static void
return_report (SkStore *self, GTask *task, gboolean is_retry)
{
  take_new_results (self);
  g_task_return_pointer (task, sk_score_file_sync (self->file, is_retry),
                         (GDestroyNotify) sk_score_report_free);
}

static void
open_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SkStore *self = data;

  sk_files_clear_temporary (self->directory);
  return_report (self, task, FALSE);
}

static void
sync_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SkStore *self = data;

  g_atomic_int_set (&self->is_sync_queued, FALSE);
  return_report (self, task, FALSE);
}

static void
retry_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  return_report (data, task, TRUE);
}

static void
close_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SkStore *self = data;

  if (sk_score_file_has_unsaved (self->file))
    return_report (self, task, TRUE);
  else
    g_task_return_pointer (task, NULL, NULL);
}

static GTask *
create_task (SkStore *self, GAsyncReadyCallback callback)
{
  GTask *task = g_task_new (NULL, self->cancellable, callback, self);

  g_task_set_task_data (task, self, NULL);
  return task;
}

static void on_synced (GObject *source, GAsyncResult *result, gpointer user_data);

static void
on_retried (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (!g_task_had_error (G_TASK (result)))
    SK_STORE (user_data)->is_retry_planned = FALSE;
  on_synced (source, result, user_data);
}

static void
plan_retry (SkStore *self)
{
  g_autoptr (GTask) task = create_task (self, on_retried);

  self->is_retry_planned = TRUE;
  sk_disk_worker_run_later (task, retry_in_worker);
}

static void
publish (SkStore *self, SkScoreReport *report)
{
  if (report->summary != NULL)
    {
      /* Whoever shows the old results may use them until it hears of the change. */
      g_autoptr (SkResultSummary) old_summary = g_steal_pointer (&self->summary);

      self->summary = g_steal_pointer (&report->summary);
      self->last_added = report->last_added;
      g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
    }
  for (guint i = 0; i < report->problems->len; i++)
    g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, report->problems->pdata[i]);
}

static void
on_synced (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkScoreReport) report = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (SkStore) self = NULL;

  if (report == NULL)
    return;

  self = g_object_ref (user_data);
  if (report->has_unsaved && !self->is_retry_planned)
    plan_retry (self);
  publish (self, report);
}

static void
queue_sync (SkStore *self)
{
  if (g_atomic_int_compare_and_exchange (&self->is_sync_queued, FALSE, TRUE))
    {
      g_autoptr (GTask) task = create_task (self, on_synced);

      sk_disk_worker_run (task, sync_in_worker);
    }
}

static void
on_file_changed (SkStore *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* Not the hint that changes are done, which our own reading sets off too. */
  if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED)
    queue_sync (self);
}

static void
watch_file (SkStore *self)
{
  g_autoptr (GFile) file =
      g_vfs_get_file_for_path (g_vfs_get_local (), sk_score_file_get_path (self->file));

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor == NULL)
    return;

  g_file_monitor_set_rate_limit (self->monitor, MONITOR_MILLISECONDS);
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* The folder could not be watched before it existed. A second sync sees what we have missed. */
  if (!g_task_had_error (G_TASK (result)))
    {
      watch_file (user_data);
      queue_sync (user_data);
    }
  on_synced (source, result, user_data);
}

static void
sk_store_dispose (GObject *object)
{
  SkStore *self = SK_STORE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->monitor);
  sk_disk_worker_run_and_wait (close_in_worker, self);
  /* A page may outlive us with a reference to the replays, and their last writes must not wait. */
  g_object_run_dispose (G_OBJECT (self->replays));
  g_object_run_dispose (G_OBJECT (self->archive));
  G_OBJECT_CLASS (sk_store_parent_class)->dispose (object);
}

static void
sk_store_finalize (GObject *object)
{
  SkStore *self = SK_STORE (object);

  g_free (self->directory);
  sk_result_summary_free (self->summary);
  g_object_unref (self->replays);
  g_object_unref (self->archive);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->new_results);
  sk_score_file_free (self->file);
  G_OBJECT_CLASS (sk_store_parent_class)->finalize (object);
}

static void
sk_store_class_init (SkStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_store_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", SK_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_store_init (SkStore *self)
{
  self->summary = sk_result_summary_new ();
  self->cancellable = g_cancellable_new ();
  self->new_results = g_async_queue_new_full ((GDestroyNotify) sk_result_unref);
}

SkStore *
sk_store_new (const char *directory)
{
  SkStore *self = g_object_new (SK_TYPE_STORE, NULL);
  g_autoptr (GTask) task = create_task (self, on_opened);
  g_autofree char *replays = NULL;
  g_autofree char *parties = NULL;

  self->directory = directory != NULL ? g_strdup (directory)
                                      : g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  self->file = sk_score_file_new (self->directory);
  sk_disk_worker_run (task, open_in_worker);

  replays = g_build_filename (self->directory, "replays", NULL);
  self->replays = sk_replay_store_new (replays, SK_REPLAY_STORE_CAPACITY);
  parties = g_build_filename (self->directory, "parties", NULL);
  self->archive = sk_archive_new (parties);
  return self;
}

SkReplayStore *
sk_store_get_replays (SkStore *store)
{
  return store->replays;
}

const char *
sk_store_get_directory (SkStore *self)
{
  return self->directory;
}

SkArchive *
sk_store_get_archive (SkStore *store)
{
  return store->archive;
}

void
sk_store_add (SkStore *self, const SkResult *result)
{
  sk_store_add_with_replay (self, result, NULL);
}

void
sk_store_add_with_replay (SkStore *self, const SkResult *result, GBytes *replay)
{
  SkResult stored = *result;
  g_autofree char *name = NULL;

  g_return_if_fail (!g_cancellable_is_cancelled (self->cancellable));

  if (stored.finished_at == 0)
    stored.finished_at = g_get_real_time () / G_USEC_PER_SEC;
  if (replay != NULL)
    name = sk_replay_store_make_name (&stored);
  stored.replay = name;

  g_async_queue_push (self->new_results, sk_result_copy (&stored));
  queue_sync (self);
  if (replay != NULL)
    sk_replay_store_add (self->replays, name, replay);
}

gint64
sk_store_get_last_added (SkStore *self)
{
  return self->last_added;
}

SkRecord
sk_store_get_record (SkStore *self, const char *game)
{
  return sk_result_summary_get_record (self->summary, game);
}

GPtrArray *
sk_store_list_best (SkStore *self, const char *game, const char *mode, const char *variant)
{
  return sk_result_summary_list_best (self->summary, game, mode, variant);
}

GPtrArray *
sk_store_list_history (SkStore *self)
{
  return sk_result_summary_list_history (self->summary);
}
