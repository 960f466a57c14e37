/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/saves.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Skirmish Save"

typedef struct
{
  const SkGame *rules;
  char *path;
  /* NULL for a read. */
  char *save;
} Errand;

static GThreadPool *clerk;

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_free (errand->path);
  g_free (errand->save);
  g_free (errand);
}

static char *
compute_checksum (const char *save)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, save, -1);
}

static gboolean
is_sound (const SkGame *rules, GKeyFile *file, const char *save)
{
  g_autofree char *stated = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  g_autofree char *actual = save != NULL ? compute_checksum (save) : NULL;

  return save != NULL && g_strcmp0 (stated, actual) == 0 && strlen (save) < SK_SAVE_SIZE
         && rules->check_save (save);
}

static char *
load (const Errand *errand, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = g_filename_display_name (errand->path);
  g_autofree char *save = NULL;

  g_key_file_load_from_file (file, errand->path, G_KEY_FILE_NONE, &cause);
  if (g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return NULL;

  save = g_key_file_get_string (file, GROUP, "State", NULL);
  if (cause != NULL && cause->domain == G_FILE_ERROR)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The saved game in %s cannot be read: %s."), name, cause->message);
  else if (g_key_file_get_integer (file, GROUP, "Format", NULL) > errand->rules->save_format)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The saved game in %s is from a newer Skirmish. Update to continue it."), name);
  else if (!is_sound (errand->rules, file, save))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The saved game in %s is damaged."),
                 name);
  else
    return g_steal_pointer (&save);
  return NULL;
}

static gboolean
check_errno (int status, GError **error)
{
  if (status != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  return status == 0;
}

static gboolean
set_aside_if_unusable (const Errand *errand, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *old = load (errand, &fault);

  for (int number = 1; fault != NULL; number++)
    {
      g_autofree char *path = g_strdup_printf ("%s.kept-%d", errand->path, number);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return check_errno (g_rename (errand->path, path), error);
    }
  return TRUE;
}

static gboolean
store (const Errand *errand, GError **error)
{
  g_autofree char *directory = g_path_get_dirname (errand->path);
  g_autofree char *name = g_filename_display_name (errand->path);
  g_autofree char *checksum = compute_checksum (errand->save);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  g_key_file_set_integer (file, GROUP, "Format", errand->rules->save_format);
  g_key_file_set_string (file, GROUP, "State", errand->save);
  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  text = g_key_file_to_data (file, NULL, NULL);
  if (check_errno (g_mkdir_with_parents (directory, 0700), error)
      && set_aside_if_unusable (errand, error)
      && g_file_set_contents_full (errand->path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error))
    return TRUE;

  /* Translators: the cause follows. */
  g_prefix_error (error, _ ("The game could not be saved in %s: "), name);
  return FALSE;
}

static void
run_errand (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  const Errand *errand = g_task_get_task_data (task);
  GError *error = NULL;
  char *save = errand->save == NULL ? load (errand, &error) : NULL;

  if (error != NULL || (errand->save != NULL && !store (errand, &error)))
    g_task_return_error (task, error);
  else if (errand->save != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_pointer (task, save, g_free);
}

static void
send_errand (const SkSetup *setup, const char *save, GAsyncReadyCallback callback,
             gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);
  Errand *errand = g_new0 (Errand, 1);
  g_autofree char *name = g_strdup_printf ("%s-%s.save", setup->game->id, setup->mode->id);

  errand->rules = sk_setup_get_rules (setup);
  errand->path = g_build_filename (g_get_user_data_dir (), "skirmish", name, NULL);
  errand->save = g_strdup (save);
  g_task_set_task_data (task, errand, free_errand);
  if (clerk == NULL)
    clerk = g_thread_pool_new (run_errand, NULL, 1, FALSE, NULL);
  g_thread_pool_push (clerk, task, NULL);
}

void
sk_saves_load_async (const SkSetup *setup, GAsyncReadyCallback callback, gpointer user_data)
{
  send_errand (setup, NULL, callback, user_data);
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
  send_errand (setup, save, callback, user_data);
}

gboolean
sk_saves_store_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
sk_saves_flush (void)
{
  if (clerk != NULL)
    g_thread_pool_free (g_steal_pointer (&clerk), FALSE, TRUE);
}
