/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/replay-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define KEPT_FOLDER "kept"

struct _SkReplayStore
{
  GObject parent_instance;

  char *directory;
  goffset capacity;
  GThreadPool *worker;
  /* From a name to its Item. */
  GHashTable *items;
};

typedef struct
{
  char *path;
  gboolean is_kept;
  goffset size;
  gint64 time;
} Item;

/* With no name it only looks; with no replay it moves the one of that name. */
typedef struct
{
  char *name;
  GBytes *replay;
  gboolean is_kept;
  GError *error;
} Job;

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkReplayStore, sk_replay_store, G_TYPE_OBJECT)

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->path);
  g_free (item);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->replay, g_bytes_unref);
  g_clear_error (&job->error);
  g_free (job->name);
  g_free (job);
}

static char *
build_path (SkReplayStore *self, gboolean is_kept, const char *name)
{
  return g_build_filename (self->directory, is_kept ? KEPT_FOLDER : "", name, NULL);
}

static void
list_folder (SkReplayStore *self, gboolean is_kept, GHashTable *items)
{
  g_autofree char *folder = build_path (self, is_kept, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = build_path (self, is_kept, name);
      GStatBuf status;
      Item item = { .is_kept = is_kept };

      if (!g_str_has_suffix (name, SK_REPLAY_SUFFIX) || g_stat (path, &status) != 0)
        continue;

      item.path = g_steal_pointer (&path);
      item.size = status.st_size;
      item.time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
      g_hash_table_insert (items, g_strdup (name), g_memdup2 (&item, sizeof item));
    }
}

static GHashTable *
list (SkReplayStore *self)
{
  GHashTable *items = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, item_free);

  list_folder (self, FALSE, items);
  list_folder (self, TRUE, items);
  return items;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const Item *first = a;
  const Item *second = b;

  return (first->time < second->time) - (first->time > second->time);
}

static void
prune (SkReplayStore *self)
{
  g_autoptr (GHashTable) items = list (self);
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_values (items), compare_newest_first);
  goffset total = 0;

  for (const GList *link = sorted; link != NULL; link = link->next)
    {
      const Item *item = link->data;

      total += item->is_kept ? 0 : item->size;
      if (total > self->capacity && !item->is_kept)
        g_unlink (item->path);
    }
}

static void
change (SkReplayStore *self, Job *job)
{
  g_autofree char *folder = build_path (self, job->is_kept, NULL);
  g_autofree char *path = build_path (self, job->is_kept, job->name);
  g_autofree char *other_path = build_path (self, !job->is_kept, job->name);

  if (g_mkdir_with_parents (folder, 0700) != 0
      || (job->replay == NULL && g_rename (other_path, path) != 0))
    g_set_error (&job->error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s: %s", folder,
                 g_strerror (errno));
  else if (job->replay != NULL
           && g_file_set_contents (path, g_bytes_get_data (job->replay, NULL),
                                   (gssize) g_bytes_get_size (job->replay), &job->error))
    prune (self);
}

static void
work (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (job->name != NULL)
    change (user_data, job);
  g_task_return_pointer (task, list (user_data), (GDestroyNotify) g_hash_table_unref);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkReplayStore) self = user_data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  g_hash_table_unref (self->items);
  self->items = g_task_propagate_pointer (G_TASK (result), NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  if (job->error != NULL)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("The replay could not be saved: %s"), job->error->message);

      g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
    }
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

static void
order (SkReplayStore *self, Job job)
{
  /* The callback holds the shelf, so that the worker is never the one to free it. */
  GTask *task = g_task_new (NULL, NULL, on_done, g_object_ref (self));

  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_thread_pool_push (self->worker, task, NULL);
}

static void
sk_replay_store_finalize (GObject *object)
{
  SkReplayStore *self = SK_REPLAY_STORE (object);

  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_hash_table_unref (self->items);
  g_free (self->directory);
  G_OBJECT_CLASS (sk_replay_store_parent_class)->finalize (object);
}

static void
sk_replay_store_class_init (SkReplayStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_replay_store_finalize;
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_REPLAY_STORE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", SK_TYPE_REPLAY_STORE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_replay_store_init (SkReplayStore *self)
{
  self->worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  self->items = g_hash_table_new (g_str_hash, g_str_equal);
}

SkReplayStore *
sk_replay_store_new (const char *directory, goffset capacity)
{
  SkReplayStore *self = g_object_new (SK_TYPE_REPLAY_STORE, NULL);

  self->directory = g_strdup (directory);
  self->capacity = capacity;
  return self;
}

char *
sk_replay_store_name_replay (const SkResult *result)
{
  char *name = g_strdup_printf ("%s-%" G_GINT64_FORMAT "-%d-%d" SK_REPLAY_SUFFIX, result->game,
                                result->finished_at, result->own_seat, result->score);

  return g_strdelimit (name, G_DIR_SEPARATOR_S, '-');
}

void
sk_replay_store_refresh (SkReplayStore *self)
{
  order (self, (Job){ 0 });
}

void
sk_replay_store_add (SkReplayStore *self, const char *name, GBytes *replay)
{
  order (self, (Job){ .name = g_strdup (name), .replay = g_bytes_ref (replay) });
}

void
sk_replay_store_set_kept (SkReplayStore *self, const char *name, gboolean is_kept)
{
  order (self, (Job){ .name = g_strdup (name), .is_kept = is_kept });
}

gboolean
sk_replay_store_is_kept (SkReplayStore *self, const char *name)
{
  const Item *item = g_hash_table_lookup (self->items, name);

  return item != NULL && item->is_kept;
}

GFile *
sk_replay_store_find (SkReplayStore *self, const char *name)
{
  const Item *item = g_hash_table_lookup (self->items, name);

  return item != NULL ? g_file_new_for_path (item->path) : NULL;
}
