/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define TEMPORARY_SUFFIX ".unfinished-XXXXXX"
#define TEMPORARY_PATTERN "*.unfinished-??????"

/* Version 1.0 added six random capitals and digits. So might a person who makes a backup, and so
 * we spare whatever could be a word or a date. */
#define OLD_TEMPORARY_REGEX "\\.(save|skirmish)\\.(?=.*[A-Z])(?=.*[0-9])[A-Z0-9]{6}$"

gboolean
sk_files_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static int
open_folder (const char *folder)
{
  return g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
}

int
sk_files_lock_folder (const char *folder, GError **error)
{
  int lock = g_mkdir_with_parents (folder, 0700) == 0 ? open_folder (folder) : -1;

  /* Where a file system has no such lock, going without is better than saving nothing. */
  if (lock >= 0)
    flock (lock, LOCK_EX);
  else
    sk_files_fail_with_errno (error);
  return lock;
}

static gboolean
write_all (int file, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = TEMP_FAILURE_RETRY (write (file, data + done, size - done));

      if (count < 0)
        return FALSE;
      done += count;
    }
  return TRUE;
}

/* Not g_file_set_contents(), whose temporary file cannot be told from somebody's backup, and is
 * named in its errors. */
gboolean
sk_files_replace_locked (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, TEMPORARY_SUFFIX, NULL);
  int file = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0600);
  gboolean is_replaced;

  if (file < 0)
    return sk_files_fail_with_errno (error);

  is_replaced =
      write_all (file, contents) && g_fsync (file) == 0 && g_rename (temporary, path) == 0;
  if (!is_replaced)
    {
      sk_files_fail_with_errno (error);
      g_unlink (temporary);
    }
  g_close (file, NULL);
  return is_replaced;
}

gboolean
sk_files_replace (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int lock = sk_files_lock_folder (folder, error);
  gboolean is_replaced;

  if (lock < 0)
    return FALSE;

  is_replaced = sk_files_replace_locked (path, contents, error);
  /* The new name lasts through a power cut only once the folder is on the disk too. */
  g_fsync (lock);
  g_close (lock, NULL);
  return is_replaced;
}

static gboolean
is_temporary (const char *name, const GRegex *old_regex)
{
  g_autofree char *text = g_filename_display_name (name);

  return g_pattern_match_simple (TEMPORARY_PATTERN, text)
         || g_regex_match (old_regex, text, 0, NULL);
}

void
sk_files_clear_temporary (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) old_regex = g_regex_new (OLD_TEMPORARY_REGEX, 0, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      int lock = is_temporary (name, old_regex) ? open_folder (folder) : -1;

      if (lock < 0)
        continue;
      /* A window holds the lock for as long as it has a temporary file, or until it dies. */
      if (flock (lock, LOCK_EX | LOCK_NB) == 0)
        unlinkat (lock, name, 0);
      g_close (lock, NULL);
    }
}

char *
sk_files_find_free_name (const char *path, const char *word)
{
  for (int number = 1;; number++)
    {
      g_autofree char *candidate = g_strdup_printf ("%s.%s-%d", path, word, number);

      if (!g_file_test (candidate, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&candidate);
    }
}
