/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/replay-store.h"

#include "store/disk-worker.h"
#include "store/files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define KEPT_FOLDER "kept"
/* In bytes. With the game and the date, a name stays well within the usual limit of 255. */
#define LONGEST_PLAYER_LIST 120

struct _SkReplayStore
{
  GObject parent_instance;

  char *directory;
  goffset capacity;
  /* From a name to its Item. */
  GHashTable *items;
  gboolean is_retry_planned;
  /* Tasks hold no reference to the store. Disposing cancels them, and waits for the worker. */
  GCancellable *cancellable;

  /* The worker's alone: from a name to the GBytes that have yet to be written. */
  GHashTable *unsaved;
};

typedef struct
{
  char *path;
  gboolean is_kept;
  goffset size;
  gint64 time;
} Item;

/* What a task needs, as far as it does. */
typedef struct
{
  SkReplayStore *store;
  char *name;
  GBytes *replay;
  gboolean is_kept;

  /* The answer, besides the items that the task returns. */
  gboolean has_unsaved;
  GError *error;
} Request;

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
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->replay, g_bytes_unref);
  g_clear_error (&request->error);
  g_free (request->name);
  g_free (request);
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

static gboolean
write_unsaved (SkReplayStore *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;
  gpointer replay;

  g_hash_table_iter_init (&iter, self->unsaved);
  while (g_hash_table_iter_next (&iter, &name, &replay))
    {
      g_autofree char *path = build_path (self, FALSE, name);

      if (!sk_files_replace (path, replay, error))
        return FALSE;
      g_hash_table_iter_remove (&iter);
      prune (self);
    }
  return TRUE;
}

static gboolean
move (SkReplayStore *self, const char *name, gboolean is_kept, GError **error)
{
  g_autofree char *folder = build_path (self, is_kept, NULL);
  g_autofree char *old_path = build_path (self, !is_kept, name);
  g_autofree char *new_path = build_path (self, is_kept, name);

  return (g_mkdir_with_parents (folder, 0700) == 0 && g_rename (old_path, new_path) == 0)
         || sk_files_fail_with_errno (error);
}

static void
list_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->has_unsaved = g_hash_table_size (request->store->unsaved) > 0;
  g_task_return_pointer (task, list (request->store), (GDestroyNotify) g_hash_table_unref);
}

static void
add_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  g_hash_table_insert (request->store->unsaved, g_steal_pointer (&request->name),
                       g_steal_pointer (&request->replay));
  write_unsaved (request->store, &request->error);
  list_in_worker (task, source, request, cancellable);
}

static void
move_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  move (request->store, request->name, request->is_kept, &request->error);
  list_in_worker (task, source, request, cancellable);
}

/* The player has been told of the first failure. */
static void
retry_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  write_unsaved (request->store, NULL);
  list_in_worker (task, source, request, cancellable);
}

static void
open_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  sk_files_clear_temporary (request->store->directory);
  g_task_return_boolean (task, TRUE);
}

static void
close_in_worker (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  g_task_return_boolean (task, write_unsaved (self, NULL));
}

static GTask *
create_task (SkReplayStore *self, Request request, GAsyncReadyCallback callback)
{
  GTask *task = g_task_new (NULL, self->cancellable, callback, self);

  request.store = self;
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  return task;
}

static void on_listed (GObject *source, GAsyncResult *result, gpointer user_data);

static void
on_retried (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (!g_task_had_error (G_TASK (result)))
    SK_REPLAY_STORE (user_data)->is_retry_planned = FALSE;
  on_listed (source, result, user_data);
}

static void
plan_retry (SkReplayStore *self)
{
  g_autoptr (GTask) task = create_task (self, (Request){ 0 }, on_retried);

  self->is_retry_planned = TRUE;
  sk_disk_worker_run_later (task, retry_in_worker);
}

static void
report_problem (SkReplayStore *self, const GError *error)
{
  g_autofree char *folder = g_filename_display_name (self->directory);
  g_autofree char *cause = g_strdup_printf ("%s: %s", folder, error->message);
  g_autofree char *message = g_strdup_printf (_ ("The replay could not be saved: %s"), cause);

  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Request *request = g_task_get_task_data (G_TASK (result));
  GHashTable *items = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (SkReplayStore) self = NULL;

  if (items == NULL)
    return;

  self = g_object_ref (user_data);
  if (request->has_unsaved && !self->is_retry_planned)
    plan_retry (self);
  g_hash_table_unref (self->items);
  self->items = items;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (request->error != NULL)
    report_problem (self, request->error);
}

static void
submit (SkReplayStore *self, GTaskThreadFunc func, Request request)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (!g_cancellable_is_cancelled (self->cancellable));

  task = create_task (self, request, on_listed);
  sk_disk_worker_run (task, func);
}

static void
sk_replay_store_dispose (GObject *object)
{
  SkReplayStore *self = SK_REPLAY_STORE (object);

  if (!g_cancellable_is_cancelled (self->cancellable))
    {
      g_cancellable_cancel (self->cancellable);
      sk_disk_worker_run_and_wait (close_in_worker, self);
    }
  G_OBJECT_CLASS (sk_replay_store_parent_class)->dispose (object);
}

static void
sk_replay_store_finalize (GObject *object)
{
  SkReplayStore *self = SK_REPLAY_STORE (object);

  g_hash_table_unref (self->items);
  g_hash_table_unref (self->unsaved);
  g_object_unref (self->cancellable);
  g_free (self->directory);
  G_OBJECT_CLASS (sk_replay_store_parent_class)->finalize (object);
}

static void
sk_replay_store_class_init (SkReplayStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_replay_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_replay_store_finalize;
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_REPLAY_STORE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", SK_TYPE_REPLAY_STORE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_replay_store_init (SkReplayStore *self)
{
  self->cancellable = g_cancellable_new ();
  self->unsaved =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  self->items = g_hash_table_new (g_str_hash, g_str_equal);
}

SkReplayStore *
sk_replay_store_new (const char *directory, goffset capacity)
{
  SkReplayStore *self = g_object_new (SK_TYPE_REPLAY_STORE, NULL);
  g_autoptr (GTask) task = create_task (self, (Request){ 0 }, NULL);

  self->directory = g_strdup (directory);
  self->capacity = capacity;
  sk_disk_worker_run (task, open_in_worker);
  return self;
}

char *
sk_replay_store_make_name (const SkResult *result)
{
  return g_strdup_printf ("%s-%" G_GINT64_FORMAT "-%08x" SK_REPLAY_SUFFIX, result->game,
                          result->finished_at, g_random_int ());
}

char *
sk_replay_store_name_replay (const SkResult *result)
{
  if (result->replay != NULL)
    return g_strdup (result->replay);

  /* As version 1.0 named them. */
  return g_strdup_printf ("%s-%" G_GINT64_FORMAT "-%d-%d" SK_REPLAY_SUFFIX, result->game,
                          result->finished_at, result->own_seat, result->score);
}

char *
sk_replay_store_name_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

/* Both kinds of name hold the time, which outlasts a copying of the folder as the file's does not.
 */
static char *
format_date (const char *name)
{
  g_autoptr (GRegex) regex = g_regex_new ("-([0-9]{9,11})-", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *seconds = NULL;
  g_autoptr (GDateTime) time = NULL;

  if (!g_regex_match (regex, name, 0, &match))
    return NULL;

  seconds = g_match_info_fetch (match, 1);
  time = g_date_time_new_from_unix_local (g_ascii_strtoll (seconds, NULL, 10));
  return g_date_time_format (time, "%F");
}

static char *
list_players (const SkMatchEvent *match)
{
  GString *players = g_string_new (NULL);

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    g_string_append_printf (players, "%s%s", seat > 0 ? ", " : "", match->names[seat]);
  if (players->len > LONGEST_PLAYER_LIST)
    {
      const char *end = g_utf8_prev_char (players->str + LONGEST_PLAYER_LIST);

      g_string_append (g_string_truncate (players, end - players->str), "…");
    }
  return g_string_free (players, FALSE);
}

char *
sk_replay_store_name_export (const char *name, const SkMatchEvent *match)
{
  g_autofree char *players = list_players (match);
  g_autofree char *date = format_date (name);
  g_autofree char *stem = g_strjoin (" - ", _ (match->setup.game->title), players, date, NULL);

  /* A memory stick takes none of these. */
  return g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '_'), SK_REPLAY_SUFFIX, NULL);
}

void
sk_replay_store_refresh (SkReplayStore *self)
{
  submit (self, list_in_worker, (Request){ 0 });
}

void
sk_replay_store_add (SkReplayStore *self, const char *name, GBytes *replay)
{
  submit (self, add_in_worker,
          (Request){ .name = g_strdup (name), .replay = g_bytes_ref (replay) });
}

void
sk_replay_store_set_kept (SkReplayStore *self, const char *name, gboolean is_kept)
{
  submit (self, move_in_worker, (Request){ .name = g_strdup (name), .is_kept = is_kept });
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
