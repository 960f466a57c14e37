/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/file.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define PRIVATE 0600

/* A host that has just been killed, or a window that only looks, lets go within a moment. */
#define LOCK_ATTEMPTS 20
#define LOCK_INTERVAL (25 * G_TIME_SPAN_MILLISECOND)

static gboolean
fail (const char *path, const char *cause, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The journal %s cannot be used: %s"), shown,
               cause);
  return FALSE;
}

/* A host that shortens its journal puts a new file in its place, and lets go of the old one. */
static gboolean
try_lock (int descriptor, const char *path, int kind)
{
  struct stat opened;
  struct stat named;

  /* Some file systems have no locks. */
  if (flock (descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return FALSE;
  return fstat (descriptor, &opened) == 0 && stat (path, &named) == 0
         && opened.st_ino == named.st_ino;
}

static int
open_locked (const char *path)
{
  for (int i = 0; i < LOCK_ATTEMPTS; i++)
    {
      int descriptor = open (path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, PRIVATE);

      if (descriptor < 0 || try_lock (descriptor, path, LOCK_EX))
        return descriptor;
      close (descriptor);
      g_usleep (LOCK_INTERVAL);
    }
  errno = EWOULDBLOCK;
  return -1;
}

static gboolean
read_entries (int descriptor, SkEntries *entries, SkJournalHealth *health, gsize *used)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new_from_fd (descriptor, FALSE, NULL);

  if (file != NULL)
    *health = sk_entries_read_file (entries, g_mapped_file_get_contents (file),
                                    g_mapped_file_get_length (file), used);
  return file != NULL;
}

static char *
resolve (const char *path)
{
  char *real = realpath (path, NULL);
  char *copy = real != NULL ? g_strdup (real) : g_canonicalize_filename (path, NULL);

  free (real);
  return copy;
}

gboolean
sk_journal_file_open (SkJournalFile *self, const char *path, GError **error)
{
  struct stat status;

  *self = (SkJournalFile){ .descriptor = -1, .entries = sk_entries_new () };
  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return fail (path, _ ("That is not an ordinary file."), error);

  self->descriptor = open_locked (path);
  if (self->descriptor < 0 && errno != ENOSPC && errno != EDQUOT)
    return fail (path, errno == EWOULDBLOCK ? _ ("Another host is using it.") : g_strerror (errno),
                 error);
  self->path = resolve (path);
  if (self->descriptor < 0)
    return TRUE;

  if (!read_entries (self->descriptor, self->entries, &self->health, &self->size))
    return fail (path, g_strerror (errno), error);
  if (self->health != SK_JOURNAL_SOUND)
    return sk_journal_file_set_aside (self, self->health, error);
  /* Some file systems have no modes. */
  fchmod (self->descriptor, PRIVATE);
  return ftruncate (self->descriptor, (off_t) self->size) == 0
         || fail (path, g_strerror (errno), error);
}

gboolean
sk_journal_file_set_aside (SkJournalFile *self, SkJournalHealth health, GError **error)
{
  self->health = health;
  for (int i = 1; self->aside == NULL || g_file_test (self->aside, G_FILE_TEST_EXISTS); i++)
    {
      g_free (self->aside);
      self->aside = g_strdup_printf ("%s.%s-%d", self->path,
                                     health == SK_JOURNAL_NEWER ? "newer" : "damaged", i);
    }
  if (g_rename (self->path, self->aside) != 0)
    return fail (self->path, g_strerror (errno), error);

  close (self->descriptor);
  self->descriptor = -1;
  self->size = 0;
  return TRUE;
}

char *
sk_journal_file_explain_aside (const SkJournalFile *self)
{
  g_autofree char *path = g_filename_display_name (self->path);
  g_autofree char *aside = g_filename_display_basename (self->aside);

  if (self->health == SK_JOURNAL_NEWER)
    return g_strdup_printf (
        _ ("The journal %s is from a newer version of Skirmish, and has been set aside as %s."),
        path, aside);
  return g_strdup_printf (_ ("The journal %s is damaged, and has been set aside as %s."), path,
                          aside);
}

void
sk_journal_file_clear (SkJournalFile *self)
{
  if (self->entries != NULL && self->descriptor >= 0)
    close (self->descriptor);
  g_clear_pointer (&self->entries, sk_entries_free);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->aside, g_free);
}

gboolean
sk_journal_file_peek (const char *path, SkEntries *entries, SkJournalHealth *health)
{
  int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  gboolean is_read;
  gsize used;

  if (descriptor < 0)
    return FALSE;
  is_read =
      try_lock (descriptor, path, LOCK_SH) && read_entries (descriptor, entries, health, &used);
  close (descriptor);
  return is_read;
}

int
sk_journal_file_create (const char *path)
{
  int descriptor;

  g_unlink (path);
  descriptor = open (path, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, PRIVATE);
  if (descriptor >= 0)
    flock (descriptor, LOCK_EX | LOCK_NB);
  return descriptor;
}

gboolean
sk_journal_file_write (int descriptor, const GString *text)
{
  for (gsize done = 0; done < text->len;)
    {
      gssize written = write (descriptor, text->str + done, text->len - done);

      if (written < 0 && errno != EINTR)
        return FALSE;
      done += MAX (written, 0);
    }
  return TRUE;
}

void
sk_journal_file_sync_name (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor < 0)
    return;
  fsync (descriptor);
  close (descriptor);
}
