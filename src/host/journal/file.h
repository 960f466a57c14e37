/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/entries.h"

/* A journal on the disk. Whoever keeps one holds a lock on it, so that no other host does. These
 * functions block, and those that return FALSE or -1 with no GError leave the cause in errno. */

typedef struct
{
  /* Without symbolic links. */
  char *path;
  /* Locked, and open for appending after the last whole line; or -1 if it must be made anew. */
  int descriptor;
  gsize size;
  SkEntries *entries;
  SkJournalHealth health;
  /* Where a file that was not sound is now. */
  char *aside;
} SkJournalFile;

/* Locks and reads the journal at @path, and sets it aside unless it is sound. A disk that is full
 * is no @error, but a file that cannot be a journal or is in use is. */
gboolean sk_journal_file_open (SkJournalFile *self, const char *path, GError **error);

/* Moves the file to a name that is free, and notes that in @aside. */
gboolean sk_journal_file_set_aside (SkJournalFile *self, SkJournalHealth health, GError **error);

/* The translated sentence that says so. */
char *sk_journal_file_explain_aside (const SkJournalFile *self);

void sk_journal_file_clear (SkJournalFile *self);

/* Reads the journal at @path into @entries and changes nothing; or fails, as it does if a host is
 * keeping it. */
gboolean sk_journal_file_peek (const char *path, SkEntries *entries, SkJournalHealth *health);

/* Makes the locked, private and empty file @path, in the place of any that is there. */
int sk_journal_file_create (const char *path);

/* Appends all of @text. */
gboolean sk_journal_file_write (int descriptor, const GString *text);

/* Makes the name of @path survive a power cut. */
void sk_journal_file_sync_name (const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkJournalFile, sk_journal_file_clear)
