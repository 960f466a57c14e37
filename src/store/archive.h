/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/archive-entry.h"
#include "store/store.h"

#define SK_ARCHIVE_LENGTH 300

/* Past parties and cups, one file each. The disk worker does the work. What cannot be written is
 * tried again until it can, and for the last time when the archive is disposed, which waits for
 * that.
 *
 * For the main thread. Signals:
 *   "changed" ()
 *   "problem" (const char *message)   translated, and naming the file and the cause
 */
#define SK_TYPE_ARCHIVE (sk_archive_get_type ())
G_DECLARE_FINAL_TYPE (SkArchive, sk_archive, SK, ARCHIVE, GObject)

/* An archive in @directory. It shows what is there once it has been refreshed. */
SkArchive *sk_archive_new (const char *directory);

/* The archive beside the scores of @store, which owns it. */
SkArchive *sk_store_get_archive (SkStore *store);

/* Looks again, since other windows use the same folder. It reads the newest SK_ARCHIVE_LENGTH. */
void sk_archive_refresh (SkArchive *self);

/* Stores a copy of @entry, in the place of any that has its name. */
void sk_archive_put (SkArchive *self, const SkArchiveEntry *entry);

/* A list of const SkArchiveEntry *, the newest first. The caller owns only the list, and its
 * entries hold until the next "changed". */
GList *sk_archive_list (SkArchive *self);

/* The entry called @name, which holds as long; or NULL. */
const SkArchiveEntry *sk_archive_find (SkArchive *self, const char *name);
