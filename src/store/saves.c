/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/saves.h"

#include "store/disk-worker.h"
#include "store/files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Skirmish Save"

typedef struct
{
  const SkGame *game;
  char *path;
  /* NULL for a read. */
  char *save;
} Request;

/* The worker's alone: the latest Request for each file that could not be written. */
static GList *unsaved;
static gboolean is_retry_planned;

static void
request_clear (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request->save);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

static char *
compute_checksum (const char *save)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, save, -1);
}

static gboolean
is_valid (const SkGame *game, GKeyFile *file, const char *save)
{
  g_autofree char *stated = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  g_autofree char *actual = save != NULL ? compute_checksum (save) : NULL;

  return save != NULL && g_strcmp0 (stated, actual) == 0 && strlen (save) < SK_SAVE_SIZE
         && game->check_save (save);
}

static char *
load (const Request *request, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = g_filename_display_name (request->path);
  g_autofree char *save = NULL;

  g_key_file_load_from_file (file, request->path, G_KEY_FILE_NONE, &cause);
  if (g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return NULL;

  save = g_key_file_get_string (file, GROUP, "State", NULL);
  if (cause != NULL && cause->domain == G_FILE_ERROR)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The saved game in %s cannot be read: %s."), name, cause->message);
  else if (g_key_file_get_integer (file, GROUP, "Format", NULL) > request->game->save_format)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The saved game in %s is from a newer Skirmish. Update to continue it."), name);
  else if (!is_valid (request->game, file, save))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The saved game in %s is damaged."),
                 name);
  else
    return g_steal_pointer (&save);
  return NULL;
}

static gboolean
set_aside_if_unusable (const Request *request, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *old = load (request, &fault);
  g_autofree char *kept_path = NULL;

  if (fault == NULL)
    return TRUE;

  kept_path = sk_files_find_free_name (request->path, "kept");
  return g_rename (request->path, kept_path) == 0 || sk_files_fail_with_errno (error);
}

static GBytes *
format (const Request *request)
{
  g_autofree char *checksum = compute_checksum (request->save);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size;
  char *text;

  g_key_file_set_integer (file, GROUP, "Format", request->game->save_format);
  g_key_file_set_string (file, GROUP, "State", request->save);
  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  text = g_key_file_to_data (file, &size, NULL);
  return g_bytes_new_take (text, size);
}

static gboolean
store (const Request *request, GError **error)
{
  g_autoptr (GBytes) contents = format (request);
  g_autofree char *name = g_filename_display_name (request->path);

  if (set_aside_if_unusable (request, error) && sk_files_replace (request->path, contents, error))
    return TRUE;

  /* Translators: the cause follows. */
  g_prefix_error (error, _ ("The game could not be saved in %s: "), name);
  return FALSE;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  const Request *first = a;
  const Request *second = b;

  return strcmp (first->path, second->path);
}

static void
forget_unsaved (GList *link)
{
  request_unref (link->data);
  unsaved = g_list_delete_link (unsaved, link);
}

static void
store_unsaved (void)
{
  for (GList *link = unsaved, *next; link != NULL; link = next)
    {
      next = link->next;
      if (store (link->data, NULL))
        forget_unsaved (link);
    }
}

static void plan_retry (void);

static void
retry_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  is_retry_planned = FALSE;
  store_unsaved ();
  plan_retry ();
  g_task_return_boolean (task, TRUE);
}

static void
plan_retry (void)
{
  if (unsaved != NULL && !is_retry_planned)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

      is_retry_planned = TRUE;
      sk_disk_worker_run_later (task, retry_in_worker);
    }
}

static void
load_in_worker (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  const GList *link = g_list_find_custom (unsaved, request, compare_paths);
  const Request *pending = link != NULL ? link->data : NULL;
  GError *error = NULL;
  char *save = pending != NULL ? g_strdup (pending->save) : load (request, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, save, g_free);
}

static void
store_in_worker (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  GList *outdated = g_list_find_custom (unsaved, request, compare_paths);
  GError *error = NULL;

  if (outdated != NULL)
    forget_unsaved (outdated);
  if (store (request, &error))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  unsaved = g_list_prepend (unsaved, g_atomic_rc_box_acquire (request));
  plan_retry ();
  g_task_return_error (task, error);
}

static void
flush_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  store_unsaved ();
  g_clear_list (&unsaved, request_unref);
  g_task_return_boolean (task, TRUE);
}

static void
submit (const SkSetup *setup, const char *save, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  g_autofree char *name = g_strdup_printf ("%s-%s.save", setup->game->id, setup->mode->id);
  Request *request = g_atomic_rc_box_new0 (Request);

  request->game = setup->game;
  request->path = g_build_filename (g_get_user_data_dir (), "skirmish", name, NULL);
  request->save = g_strdup (save);
  g_task_set_task_data (task, request, request_unref);
  sk_disk_worker_run (task, save != NULL ? store_in_worker : load_in_worker);
}

void
sk_saves_load_async (const SkSetup *setup, GAsyncReadyCallback callback, gpointer user_data)
{
  submit (setup, NULL, callback, user_data);
}

char *
sk_saves_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sk_saves_store_async (const SkSetup *setup, const char *save, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  submit (setup, save, callback, user_data);
}

gboolean
sk_saves_store_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
sk_saves_flush (void)
{
  sk_disk_worker_run_and_wait (flush_in_worker, NULL);
}
