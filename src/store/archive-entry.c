/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/archive-entry.h"

#include "core/text.h"
#include "store/files.h"

#include <glib/gi18n.h>

#define GROUP "Skirmish Party"
#define FORMAT 1
#define LONGEST_TEXT 300

static void
entry_clear (gpointer data)
{
  SkArchiveEntry *self = data;

  g_free ((char *) self->name);
  g_free ((char *) self->title);
  g_free ((char *) self->winners);
  g_free ((char *) self->message);
}

SkArchiveEntry *
sk_archive_entry_copy (const SkArchiveEntry *entry)
{
  SkArchiveEntry *self = g_atomic_rc_box_new (SkArchiveEntry);

  *self = *entry;
  self->name = g_strdup (entry->name);
  self->title = sk_text_clean (entry->title, LONGEST_TEXT);
  self->winners = sk_text_clean (entry->winners, LONGEST_TEXT);
  self->message = g_strdup (entry->message);
  return self;
}

void
sk_archive_entry_unref (SkArchiveEntry *self)
{
  g_atomic_rc_box_release_full (self, entry_clear);
}

static char *
make_path (const char *directory, const char *name)
{
  g_autofree char *file_name = g_strconcat (name, SK_ARCHIVE_SUFFIX, NULL);

  return g_build_filename (directory, file_name, NULL);
}

static char *
compute_checksum (const char *message)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, message, -1);
}

/* NULL if @file is damaged. */
static SkArchiveEntry *
parse (GKeyFile *file, const char *name)
{
  g_autofree char *title = g_key_file_get_string (file, GROUP, "Title", NULL);
  g_autofree char *winners = g_key_file_get_string (file, GROUP, "Winners", NULL);
  g_autofree char *message = g_key_file_get_string (file, GROUP, "Message", NULL);
  g_autofree char *stated = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  g_autofree char *actual = message != NULL ? compute_checksum (message) : NULL;

  if (message == NULL || g_strcmp0 (stated, actual) != 0)
    return NULL;
  return sk_archive_entry_copy (&(SkArchiveEntry){
      .name = name,
      .is_cup = g_key_file_get_boolean (file, GROUP, "Cup", NULL),
      .time = g_key_file_get_int64 (file, GROUP, "Time", NULL),
      .title = title,
      .winners = winners,
      .n_players = g_key_file_get_integer (file, GROUP, "Players", NULL),
      .place = g_key_file_get_integer (file, GROUP, "Place", NULL),
      .player = g_key_file_get_integer (file, GROUP, "Player", NULL),
      .message = message,
  });
}

SkArchiveEntry *
sk_archive_entry_load (const char *directory, const char *name, GError **error)
{
  g_autofree char *path = make_path (directory, name);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) cause = NULL;
  SkArchiveEntry *self = NULL;

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, &cause);
  if (cause != NULL && cause->domain == G_FILE_ERROR)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The party in %s cannot be read: %s."),
                 shown, cause->message);
  else if (g_key_file_get_integer (file, GROUP, "Format", NULL) > FORMAT)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The party in %s is from a newer Skirmish. Update to see it."), shown);
  else if ((self = parse (file, name)) == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The party in %s is damaged."),
                 shown);
  return self;
}

static GBytes *
format (const SkArchiveEntry *self)
{
  g_autofree char *checksum = compute_checksum (self->message);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size;
  char *text;

  g_key_file_set_integer (file, GROUP, "Format", FORMAT);
  g_key_file_set_boolean (file, GROUP, "Cup", self->is_cup);
  g_key_file_set_int64 (file, GROUP, "Time", self->time);
  g_key_file_set_string (file, GROUP, "Title", self->title);
  g_key_file_set_string (file, GROUP, "Winners", self->winners);
  g_key_file_set_integer (file, GROUP, "Players", self->n_players);
  g_key_file_set_integer (file, GROUP, "Place", self->place);
  g_key_file_set_integer (file, GROUP, "Player", self->player);
  g_key_file_set_string (file, GROUP, "Message", self->message);
  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  text = g_key_file_to_data (file, &size, NULL);
  return g_bytes_new_take (text, size);
}

gboolean
sk_archive_entry_save (const SkArchiveEntry *self, const char *directory, GError **error)
{
  g_autofree char *path = make_path (directory, self->name);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GBytes) contents = format (self);

  if (sk_files_replace (path, contents, error))
    return TRUE;

  /* Translators: the cause follows. */
  g_prefix_error (error, _ ("The party could not be saved in %s: "), shown);
  return FALSE;
}
