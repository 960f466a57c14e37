/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/store.h"

#include "store/replay-store.h"
#include "store/score-file.h"

/* How soon to try again with results that could not be saved. */
#define RETRY (20 * G_TIME_SPAN_SECOND)
#define MONITOR_MILLISECONDS 100

struct _SkStore
{
  GObject parent_instance;

  /* The owner's. */
  GThread *thread;
  SkResultSummary *ledger;
  SkReplayStore *shelf;
  gint64 last_added;

  /* Shared. Each thread rings the other's alarm when it has put something in a queue. */
  GAsyncQueue *results;
  GAsyncQueue *reports;
  GSource *visit_alarm;
  GSource *report_alarm;
  int is_closing;

  /* The store's own thread's. */
  GMainContext *context;
  SkScoreFile *file;
  GFileMonitor *monitor;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkStore, sk_store, G_TYPE_OBJECT)

static gboolean
dispatch_alarm (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

/* A source that calls @callback once for any number of rings, from whichever thread. */
static GSource *
create_alarm (GMainContext *context, GSourceFunc callback, SkStore *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch_alarm };
  GSource *alarm = g_source_new (&functions, sizeof (GSource));

  g_source_set_callback (alarm, callback, self, NULL);
  g_source_attach (alarm, context);
  return alarm;
}

static void
ring (GSource *alarm)
{
  g_source_set_ready_time (alarm, 0);
}

static void
free_alarm (GSource *alarm)
{
  g_source_destroy (alarm);
  g_source_unref (alarm);
}

static void
on_file_changed (SkStore *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* Not the hint that changes are done, which our own reading sets off too. */
  if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED)
    ring (self->visit_alarm);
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
  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_file_changed), self);
}

static void
take_results (SkStore *self)
{
  SkResult *result;

  while ((result = g_async_queue_try_pop (self->results)) != NULL)
    sk_score_file_add (self->file, result);
}

static void
visit (SkStore *self, gboolean insists)
{
  take_results (self);
  g_async_queue_push (self->reports, sk_score_file_visit (self->file, insists));
  ring (self->report_alarm);
}

static gboolean
on_visit_due (gpointer data)
{
  visit (data, FALSE);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_retry_due (gpointer data)
{
  visit (data, TRUE);
  return G_SOURCE_CONTINUE;
}

static gpointer
keep_file (gpointer data)
{
  SkStore *self = data;
  GSource *retry_alarm = create_alarm (self->context, on_retry_due, self);

  g_main_context_push_thread_default (self->context);
  /* A folder that does not exist yet cannot be watched. The second visit closes the gap. */
  visit (self, TRUE);
  watch_file (self);
  ring (self->visit_alarm);

  while (!g_atomic_int_get (&self->is_closing))
    {
      gboolean must_retry = sk_score_file_has_unsaved (self->file);

      g_source_set_ready_time (retry_alarm, must_retry ? g_get_monotonic_time () + RETRY : -1);
      g_main_context_iteration (self->context, TRUE);
    }

  g_clear_object (&self->monitor);
  take_results (self);
  if (sk_score_file_has_unsaved (self->file))
    visit (self, TRUE);
  free_alarm (retry_alarm);
  g_main_context_pop_thread_default (self->context);
  return NULL;
}

static void
publish (SkStore *self, SkReport *report)
{
  if (report->ledger != NULL)
    {
      /* Whoever shows the old results may use them until it hears of the change. */
      SkResultSummary *old_ledger = self->ledger;

      self->ledger = g_steal_pointer (&report->ledger);
      self->last_added = report->last_added;
      g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
      sk_result_summary_free (old_ledger);
    }
  for (guint i = 0; i < report->problems->len; i++)
    g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, report->problems->pdata[i]);
}

static gboolean
on_reports_due (gpointer data)
{
  g_autoptr (SkStore) self = g_object_ref (data);
  SkReport *report;

  while ((report = g_async_queue_try_pop (self->reports)) != NULL)
    {
      publish (self, report);
      sk_report_free (report);
    }
  return G_SOURCE_CONTINUE;
}

static void
sk_store_dispose (GObject *object)
{
  SkStore *self = SK_STORE (object);

  g_atomic_int_set (&self->is_closing, TRUE);
  g_main_context_wakeup (self->context);
  g_clear_pointer (&self->thread, g_thread_join);
  g_clear_pointer (&self->visit_alarm, free_alarm);
  g_clear_pointer (&self->report_alarm, free_alarm);
  G_OBJECT_CLASS (sk_store_parent_class)->dispose (object);
}

static void
sk_store_finalize (GObject *object)
{
  SkStore *self = SK_STORE (object);

  sk_result_summary_free (self->ledger);
  g_clear_object (&self->shelf);
  g_async_queue_unref (self->results);
  g_async_queue_unref (self->reports);
  g_main_context_unref (self->context);
  g_clear_pointer (&self->file, sk_score_file_free);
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
  self->ledger = sk_result_summary_new ();
  self->results = g_async_queue_new_full ((GDestroyNotify) sk_result_unref);
  self->reports = g_async_queue_new_full ((GDestroyNotify) sk_report_free);
  self->context = g_main_context_new ();
  self->visit_alarm = create_alarm (self->context, on_visit_due, self);
  self->report_alarm = create_alarm (g_main_context_get_thread_default (), on_reports_due, self);
}

SkStore *
sk_store_new (const char *directory)
{
  SkStore *self = g_object_new (SK_TYPE_STORE, NULL);
  g_autofree char *own_directory = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  const char *chosen = directory != NULL ? directory : own_directory;
  g_autofree char *replays = g_build_filename (chosen, "replays", NULL);

  self->shelf = sk_replay_store_new (replays, SK_REPLAY_STORE_CAPACITY);
  self->file = sk_score_file_new (chosen);
  self->thread = g_thread_new ("store", keep_file, self);
  return self;
}

SkReplayStore *
sk_store_get_replays (SkStore *store)
{
  return store->shelf;
}

void
sk_store_add (SkStore *self, const SkResult *result)
{
  SkResult *copy;

  g_return_if_fail (self->thread != NULL);

  copy = sk_result_copy (result);
  if (copy->finished_at == 0)
    copy->finished_at = g_get_real_time () / G_USEC_PER_SEC;
  g_async_queue_push (self->results, copy);
  ring (self->visit_alarm);
}

gint64
sk_store_get_last_added (SkStore *self)
{
  return self->last_added;
}

SkRecord
sk_store_get_record (SkStore *self, const char *game)
{
  return sk_result_summary_get_record (self->ledger, game);
}

GPtrArray *
sk_store_list_best (SkStore *self, const char *game, const char *mode, const char *variant)
{
  return sk_result_summary_list_best (self->ledger, game, mode, variant);
}

GPtrArray *
sk_store_list_history (SkStore *self)
{
  return sk_result_summary_list_history (self->ledger);
}
