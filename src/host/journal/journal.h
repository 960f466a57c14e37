/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/summary.h"

/* Keeps a lobby in a file, and goes on from it. The entry "party" has all of the lobby's parts as
 * of one moment. Each match has "match/ID" for how it began and "inputs/ID" for what came then, and
 * keeps them until a "party" has been written that no longer needs it. So a match that ended after
 * that moment ends again after a restart, and no result is lost or counted twice. */

typedef enum
{
  SK_JOURNAL_NEWS_RESTORED,
  /* The old file could not be used whole. The new one is kept as usual. */
  SK_JOURNAL_NEWS_SET_ASIDE,
  SK_JOURNAL_NEWS_FAILING,
  SK_JOURNAL_NEWS_MENDED,
} SkJournalNews;

/* Tells whoever hosts a translated @text, on the lobby's thread. */
typedef void (*SkJournalNewsFunc) (gpointer user_data, const char *text, SkJournalNews news);

/* Restores the new @lobby from the file at @path, and keeps it there from now on. */
SkJournal *sk_journal_new (SkLobby *lobby, const char *path, SkJournalNewsFunc on_news,
                           gpointer user_data, GError **error);

/* Where the party was when it was last kept, or zeroes; and where it is now. */
SkVenue sk_journal_get_venue (SkJournal *self);
void sk_journal_set_venue (SkJournal *self, SkVenue venue);

/* A log for the new match with @id. */
SkInputLog *sk_journal_open_log (SkJournal *self, int id);

/* Saves the lobby now if it has changed, unless saving has lately taken too much of its time. That
 * happens anyway before the next turn of its loop, but answers that are queued may go out first. */
void sk_journal_catch_up (SkJournal *self);

/* Saves the lobby a last time, before it is closed. Unless the host needs its journal, one with
 * nothing to go on with is discarded. */
void sk_journal_seal (SkJournal *self);

/* Has the file deleted in the end. */
void sk_journal_discard (SkJournal *self);

/* Frees @self, which is sealed, once the lobby's matches are gone. Waits for the disk. */
void sk_journal_free (SkJournal *self);
