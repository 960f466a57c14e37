/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/archive.h"

#include "core/object.h"
#include "store/disk-worker.h"
#include "store/files.h"

struct _SkArchive
{
  GObject parent_instance;

  char *directory;
  /* By name. */
  GHashTable *entries;
  /* The problems that have been told, so that each is told once. */
  GHashTable *told;
  gboolean is_retry_planned;
  /* Tasks hold no reference to the archive. Disposing cancels them, and waits for the worker. */
  GCancellable *cancellable;

  /* Shared with the worker, so that of several versions of an entry only the last is written. */
  GAsyncQueue *new_entries;
  /* The worker's alone, by name. */
  GHashTable *unsaved;
};

/* What the worker has found. */
typedef struct
{
  GPtrArray *entries;
  GPtrArray *problems;
  gboolean has_unsaved;
  gboolean is_of_retry;
} Report;

static guint changed_signal;
static guint problem_signal;

G_DEFINE_FINAL_TYPE (SkArchive, sk_archive, G_TYPE_OBJECT)

static GHashTable *
create_entry_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                (GDestroyNotify) sk_archive_entry_unref);
}

static void
take_entry (GHashTable *table, SkArchiveEntry *entry)
{
  g_hash_table_replace (table, (gpointer) entry->name, entry);
}

static void
report_free (gpointer data)
{
  Report *report = data;

  g_ptr_array_unref (report->entries);
  g_ptr_array_unref (report->problems);
  g_free (report);
}

/* The worker's */

static Report *
save_new_entries (SkArchive *self)
{
  Report *report = g_new0 (Report, 1);
  GHashTableIter iter;
  gpointer entry;

  report->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_archive_entry_unref);
  report->problems = g_ptr_array_new_with_free_func (g_free);
  while ((entry = g_async_queue_try_pop (self->new_entries)) != NULL)
    take_entry (self->unsaved, entry);

  g_hash_table_iter_init (&iter, self->unsaved);
  while (g_hash_table_iter_next (&iter, NULL, &entry))
    {
      g_autoptr (GError) error = NULL;

      if (sk_archive_entry_save (entry, self->directory, &error))
        g_hash_table_iter_remove (&iter);
      else
        g_ptr_array_add (report->problems, g_strdup (error->message));
    }
  report->has_unsaved = g_hash_table_size (self->unsaved) > 0;
  return report;
}

static void
save_in_worker (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  g_task_return_pointer (task, save_new_entries (self), report_free);
}

static void
retry_in_worker (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  Report *report = save_new_entries (self);

  report->is_of_retry = TRUE;
  g_task_return_pointer (task, report, report_free);
}

static int
compare_names_backwards (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

static GPtrArray *
list_names (const char *directory)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open (directory, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, SK_ARCHIVE_SUFFIX) && g_utf8_validate (name, -1, NULL))
      g_ptr_array_add (names, g_strndup (name, strlen (name) - strlen (SK_ARCHIVE_SUFFIX)));
  g_ptr_array_sort (names, compare_names_backwards);
  return names;
}

static void
load_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SkArchive *self = data;
  Report *report = save_new_entries (self);
  g_autoptr (GPtrArray) names = list_names (self->directory);

  if (names->len > 0)
    sk_files_clear_temporary (self->directory);
  for (guint i = 0; i < MIN (names->len, SK_ARCHIVE_LENGTH); i++)
    {
      g_autoptr (GError) error = NULL;
      SkArchiveEntry *entry = sk_archive_entry_load (self->directory, names->pdata[i], &error);

      if (entry != NULL)
        g_ptr_array_add (report->entries, entry);
      else
        g_ptr_array_add (report->problems, g_strdup (error->message));
    }
  g_task_return_pointer (task, report, report_free);
}

/* The main thread's */

static GTask *create_task (SkArchive *self);

/* What this window has put since the files were read is newer than they are. */
static void
merge (SkArchive *self, const GPtrArray *entries)
{
  gboolean has_changed = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      SkArchiveEntry *entry = entries->pdata[i];
      const SkArchiveEntry *known = sk_archive_find (self, entry->name);

      if (known != NULL && known->time >= entry->time)
        continue;
      take_entry (self->entries, g_atomic_rc_box_acquire (entry));
      has_changed = TRUE;
    }
  if (has_changed)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_reported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Report *report = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (SkArchive) self = NULL;

  if (report == NULL)
    return;

  self = g_object_ref (user_data);
  self->is_retry_planned &= !report->is_of_retry;
  if (report->has_unsaved && !self->is_retry_planned)
    {
      g_autoptr (GTask) task = create_task (self);

      self->is_retry_planned = TRUE;
      sk_disk_worker_run_later (task, retry_in_worker);
    }
  merge (self, report->entries);
  for (guint i = 0; i < report->problems->len; i++)
    if (g_hash_table_add (self->told, g_strdup (report->problems->pdata[i])))
      g_signal_emit (self, problem_signal, 0, report->problems->pdata[i]);
  report_free (report);
}

static GTask *
create_task (SkArchive *self)
{
  GTask *task = g_task_new (NULL, self->cancellable, on_reported, self);

  g_task_set_task_data (task, self, NULL);
  return task;
}

static void
sk_archive_dispose (GObject *object)
{
  SkArchive *self = SK_ARCHIVE (object);

  g_cancellable_cancel (self->cancellable);
  sk_disk_worker_run_and_wait (save_in_worker, self);
  G_OBJECT_CLASS (sk_archive_parent_class)->dispose (object);
}

static void
sk_archive_finalize (GObject *object)
{
  SkArchive *self = SK_ARCHIVE (object);

  g_free (self->directory);
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->told);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->new_entries);
  g_hash_table_unref (self->unsaved);
  G_OBJECT_CLASS (sk_archive_parent_class)->finalize (object);
}

static void
sk_archive_class_init (SkArchiveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_archive_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_archive_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_ARCHIVE, 0);
  problem_signal = sk_signal_new ("problem", SK_TYPE_ARCHIVE, 1, G_TYPE_STRING);
}

static void
sk_archive_init (SkArchive *self)
{
  self->entries = create_entry_table ();
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->cancellable = g_cancellable_new ();
  self->new_entries = g_async_queue_new_full ((GDestroyNotify) sk_archive_entry_unref);
  self->unsaved = create_entry_table ();
}

SkArchive *
sk_archive_new (const char *directory)
{
  SkArchive *self = g_object_new (SK_TYPE_ARCHIVE, NULL);

  self->directory = g_strdup (directory);
  return self;
}

void
sk_archive_refresh (SkArchive *self)
{
  g_autoptr (GTask) task = create_task (self);

  sk_disk_worker_run (task, load_in_worker);
}

void
sk_archive_put (SkArchive *self, const SkArchiveEntry *entry)
{
  g_autoptr (GTask) task = create_task (self);
  SkArchiveEntry *copy = sk_archive_entry_copy (entry);

  g_async_queue_push (self->new_entries, g_atomic_rc_box_acquire (copy));
  sk_disk_worker_run (task, save_in_worker);
  take_entry (self->entries, copy);
  g_signal_emit (self, changed_signal, 0);
}

static int
compare_times_backwards (gconstpointer first, gconstpointer second)
{
  const SkArchiveEntry *a = first;
  const SkArchiveEntry *b = second;

  return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : strcmp (b->name, a->name);
}

GList *
sk_archive_list (SkArchive *self)
{
  return g_list_sort (g_hash_table_get_values (self->entries), compare_times_backwards);
}

const SkArchiveEntry *
sk_archive_find (SkArchive *self, const char *name)
{
  return g_hash_table_lookup (self->entries, name);
}
