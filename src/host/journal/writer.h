/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/file.h"

/* Keeps a journal's file up to date, on two threads of its own: one hands each change to the kernel
 * at once, which is all that it takes to survive a kill, and the other waits for the disk and
 * shortens the file. It holds all entries in memory too, so a disk that fails loses nothing if it
 * recovers. Its functions are for any thread. */
typedef struct SkJournalWriter SkJournalWriter;

/* On one of the writer's threads: writing has failed with the errno @cause, or with 0 works again.
 */
typedef void (*SkJournalTroubleFunc) (gpointer user_data, int cause);

/* A writer that does nothing until it is started, so that the changes given to it wait. */
SkJournalWriter *sk_journal_writer_new (SkJournalTroubleFunc on_trouble, gpointer user_data);

/* Takes over what @file holds. */
void sk_journal_writer_start (SkJournalWriter *self, SkJournalFile *file);

/* Queues a change, unless @self is sealed. */
void sk_journal_writer_put (SkJournalWriter *self, SkChange change, const char *key,
                            const char *text);

/* Waits until the kernel has what was queued, but for no longer than @most, and not at all while
 * the disk is known to be slower than that. */
void sk_journal_writer_await (SkJournalWriter *self, GTimeSpan most);

/* Whether so much waits for a disk that hangs that only what cannot be left out should be added. */
gboolean sk_journal_writer_is_behind (SkJournalWriter *self);

/* Takes no more changes. */
void sk_journal_writer_seal (SkJournalWriter *self);

/* Writes what is left, or if it @discards the journal deletes the file; and frees @self. */
void sk_journal_writer_finish (SkJournalWriter *self, gboolean discards);
