/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"

/* The format of a journal, which docs/journal.md describes, and what one holds: entries, each with
 * a key and some lines of text. A file is the list of changes that led to them. */
typedef struct SkEntries SkEntries;

typedef enum
{
  SK_CHANGE_SET = '=',
  SK_CHANGE_APPEND = '+',
  SK_CHANGE_REMOVE = '-',
} SkChange;

typedef enum
{
  /* This includes a file that is empty, or whose last line is cut off. */
  SK_JOURNAL_SOUND,
  SK_JOURNAL_DAMAGED,
  SK_JOURNAL_NEWER,
} SkJournalHealth;

SkEntries *sk_entries_new (void);
void sk_entries_free (SkEntries *self);

/* Adds the line of a change to @lines. @key has no space, and @text no line break. */
void sk_entries_write_change (GString *lines, SkChange change, const char *key, const char *text);

/* Applies the changes in @lines up to the first that is not whole, and returns how many bytes that
 * was. If they are not @trusted, their checksums are looked at. */
gsize sk_entries_apply (SkEntries *self, const char *lines, gsize size, gboolean trusted);

/* Applies a whole file as far as it can be read, and sets @used to that many bytes. */
SkJournalHealth sk_entries_read_file (SkEntries *self, const char *file, gsize size, gsize *used);

/* The shortest file that holds @self, and about how long that is. */
GString *sk_entries_write_file (const SkEntries *self);
gsize sk_entries_get_size (const SkEntries *self);

/* The keys, in no particular order. */
GStrv sk_entries_dup_keys (const SkEntries *self);

/* The lines of the entry @key; none if there is no such entry. */
GStrv sk_entries_dup_lines (const SkEntries *self, const char *key);

/* The entry @key if it is one line with a JSON object, else NULL. */
JsonObject *sk_entries_parse (const SkEntries *self, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkEntries, sk_entries_free)
