/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/score-file.h"

#include "store/database.h"
#include "store/files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct SkScoreFile
{
  char *directory;
  char *path;
  /* What the file held when it was last read, and what has been written to it since. */
  GPtrArray *saved;
  GPtrArray *unsaved;
  gint64 last_added;
  gboolean has_changed;
  /* The last sync failed, and the player has been told. */
  gboolean has_failed;
};

SkScoreFile *
sk_score_file_new (const char *directory)
{
  SkScoreFile *self = g_new0 (SkScoreFile, 1);

  self->directory = g_canonicalize_filename (directory, NULL);
  self->path = g_build_filename (self->directory, "scores.db", NULL);
  self->saved = sk_result_list_new ();
  self->unsaved = sk_result_list_new ();
  self->has_changed = TRUE;
  return self;
}

void
sk_score_file_free (SkScoreFile *self)
{
  g_free (self->directory);
  g_free (self->path);
  g_ptr_array_unref (self->saved);
  g_ptr_array_unref (self->unsaved);
  g_free (self);
}

const char *
sk_score_file_get_path (const SkScoreFile *self)
{
  return self->path;
}

void
sk_score_file_add (SkScoreFile *self, SkResult *result)
{
  g_ptr_array_add (self->unsaved, result);
  /* Below zero until it is saved, where no id of the file's can be. */
  self->last_added = result->id = -(gint64) self->unsaved->len;
  self->has_changed = TRUE;
}

gboolean
sk_score_file_has_unsaved (const SkScoreFile *self)
{
  return self->unsaved->len > 0;
}

/* The file appears whole or not at all, so one that is empty has truly been damaged. */
static gboolean
create (SkScoreFile *self, GPtrArray *results, GError **error)
{
  g_autofree char *journal = g_strconcat (self->path, "-journal", NULL);
  g_autoptr (GBytes) image = sk_database_build (results, error);

  if (image == NULL)
    return FALSE;

  /* SQLite would play the journal of a file that is gone back into the new one. */
  g_unlink (journal);
  return sk_files_replace_locked (self->path, image, error);
}

static char *
describe_damage (const char *kept_path, const GError *damage, guint n_rescued)
{
  g_autofree char *name = g_filename_display_name (kept_path);

  if (n_rescued == 0)
    return g_strdup_printf (_ ("The score file could not be used (%s), so a new one was started. "
                               "The old one is kept as %s."),
                            damage->message, name);
  return g_strdup_printf (ngettext ("The score file was damaged (%s), but %u result was rescued. "
                                    "The old file is kept as %s.",
                                    "The score file was damaged (%s), but %u results were rescued. "
                                    "The old file is kept as %s.",
                                    n_rescued),
                          damage->message, n_rescued, name);
}

static gboolean
replace_damaged (SkScoreFile *self, const GError *damage, SkScoreReport *report, GError **error)
{
  g_autoptr (GPtrArray) rescued = sk_database_salvage (self->path);
  g_autofree char *kept_path = sk_files_find_free_name (self->path, "damaged");
  /* A window that was open when it happened may remember more than the file does. */
  GPtrArray *results = rescued->len > self->saved->len ? rescued : self->saved;

  if (g_rename (self->path, kept_path) != 0)
    return sk_files_fail_with_errno (error);
  if (!create (self, results, error))
    {
      /* Put it back, so that the rescue is tried again when there is room. */
      g_rename (kept_path, self->path);
      return FALSE;
    }
  g_ptr_array_add (report->problems, describe_damage (kept_path, damage, results->len));
  return TRUE;
}

static gint64
get_last_id (const GPtrArray *results)
{
  return results->len > 0 ? ((const SkResult *) results->pdata[results->len - 1])->id : 0;
}

static gboolean
load (SkScoreFile *self, GError **error)
{
  GPtrArray *results = sk_database_read (self->path, error);

  if (results == NULL)
    return FALSE;

  if (results->len != self->saved->len || get_last_id (results) != get_last_id (self->saved))
    self->has_changed = TRUE;
  g_ptr_array_unref (self->saved);
  self->saved = results;
  return TRUE;
}

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, SK_DATABASE_ERROR, SK_DATABASE_ERROR_DAMAGED);
}

static gboolean
repair_while_locked (SkScoreFile *self, SkScoreReport *report, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      g_autoptr (GPtrArray) nothing = sk_result_list_new ();

      return create (self, nothing, error);
    }

  /* Another window may have been first. */
  return load (self, &failure) || !is_damage (failure)
         || replace_damaged (self, failure, report, error);
}

/* SQLite's locks are on the file, so they cannot keep two windows from both replacing it. */
static gboolean
repair (SkScoreFile *self, SkScoreReport *report, GError **error)
{
  int lock = sk_files_lock_folder (self->directory, error);
  gboolean succeeded;

  if (lock < 0)
    return FALSE;

  succeeded = repair_while_locked (self, report, error);
  g_close (lock, NULL);
  return succeeded;
}

static gboolean
load_or_repair (SkScoreFile *self, SkScoreReport *report, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (g_file_test (self->path, G_FILE_TEST_EXISTS) && load (self, &failure))
    return TRUE;
  if (failure == NULL || is_damage (failure) || !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return repair (self, report, error) && load (self, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
save (SkScoreFile *self, GError **error)
{
  gint64 id;

  if (g_access (self->path, W_OK) != 0 || g_access (self->directory, W_OK) != 0)
    return sk_files_fail_with_errno (error);
  if (self->unsaved->len == 0)
    return TRUE;
  if (!sk_database_append (self->path, self->unsaved, &self->last_added, error))
    return FALSE;

  /* The window may be reading the unsaved ones, so the ids go into copies. */
  id = self->last_added - self->unsaved->len;
  for (guint i = 0; i < self->unsaved->len; i++)
    {
      SkResult *copy = sk_result_copy (self->unsaved->pdata[i]);

      copy->id = ++id;
      g_ptr_array_add (self->saved, copy);
    }
  g_ptr_array_set_size (self->unsaved, 0);
  self->has_changed = TRUE;
  return TRUE;
}

static char *
describe_failure (SkScoreFile *self, const GError *error)
{
  g_autofree char *name = g_filename_display_name (self->path);
  gboolean is_full = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);

  if (g_error_matches (error, SK_DATABASE_ERROR, SK_DATABASE_ERROR_TOO_NEW))
    return g_strdup_printf (_ ("A newer version of Skirmish wrote %s. Update Skirmish to see "
                               "those scores and to save new ones."),
                            name);
  return g_strdup_printf (_ ("Scores cannot be saved in %s (%s). New ones are kept for as long as "
                             "this window is open."),
                          name, is_full ? _ ("the disk is full") : error->message);
}

static void
load_and_save (SkScoreFile *self, SkScoreReport *report)
{
  g_autoptr (GError) error = NULL;

  if (load_or_repair (self, report, &error))
    save (self, &error);
  if (error != NULL && !self->has_failed)
    g_ptr_array_add (report->problems, describe_failure (self, error));
  self->has_failed = error != NULL;
}

SkScoreReport *
sk_score_file_sync (SkScoreFile *self, gboolean is_retry)
{
  SkScoreReport *report = g_new0 (SkScoreReport, 1);

  report->problems = g_ptr_array_new_with_free_func (g_free);
  /* A write that fails can itself change the file, and so must not lead straight to another. */
  if (self->has_failed && !self->has_changed && !is_retry)
    load (self, NULL);
  else
    load_and_save (self, report);

  report->last_added = self->last_added;
  report->has_unsaved = sk_score_file_has_unsaved (self);
  if (self->has_changed)
    {
      report->summary = sk_result_summary_new ();
      sk_result_summary_add (report->summary, self->saved);
      sk_result_summary_add (report->summary, self->unsaved);
    }
  self->has_changed = FALSE;
  return report;
}

void
sk_score_report_free (SkScoreReport *self)
{
  g_clear_pointer (&self->summary, sk_result_summary_free);
  g_ptr_array_unref (self->problems);
  g_free (self);
}
