/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/entries.h"

#include "core/message.h"

#define TITLE "Skirmish journal "
#define VERSION 1
#define HEADER TITLE G_STRINGIFY (VERSION) "\n"

/* A line is "CHECKSUM =KEY TEXT". */
#define CHECKSUM_LENGTH 8
#define CHANGE_OFFSET (CHECKSUM_LENGTH + 1)
#define KEY_OFFSET (CHANGE_OFFSET + 1)

struct SkEntries
{
  /* From a key to a GString of its lines as they are in a file. */
  GTree *lines;
  gsize size;
};

static void
string_free (gpointer string)
{
  g_string_free (string, TRUE);
}

/* Backwards, so that "party" comes first in a file, where it is the last to be cut off. */
static int
compare_keys (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp (b, a);
}

SkEntries *
sk_entries_new (void)
{
  SkEntries *self = g_new0 (SkEntries, 1);

  self->lines = g_tree_new_full (compare_keys, NULL, g_free, string_free);
  return self;
}

void
sk_entries_free (SkEntries *self)
{
  g_tree_unref (self->lines);
  g_free (self);
}

static char *
compute_checksum (const char *line, gsize length)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) line + CHANGE_OFFSET,
                                      length - CHANGE_OFFSET);
}

void
sk_entries_write_change (GString *lines, SkChange change, const char *key, const char *text)
{
  gsize start = lines->len;
  g_autofree char *checksum = NULL;

  g_string_append_printf (lines, "%*s %c%s ", CHECKSUM_LENGTH, "", change, key);
  g_string_append (lines, text);
  checksum = compute_checksum (lines->str + start, lines->len - start);
  memcpy (lines->str + start, checksum, CHECKSUM_LENGTH);
  g_string_append_c (lines, '\n');
}

static gboolean
is_intact (const char *line, gsize length)
{
  g_autofree char *checksum = NULL;

  if (length <= KEY_OFFSET || memchr (line, '\0', length) != NULL
      || memchr (line + KEY_OFFSET, ' ', length - KEY_OFFSET) == NULL)
    return FALSE;
  checksum = compute_checksum (line, length);
  return memcmp (line, checksum, CHECKSUM_LENGTH) == 0;
}

/* @size includes the line break. */
static void
apply_line (SkEntries *self, const char *line, gsize size)
{
  g_autofree char *key = g_strndup (line + KEY_OFFSET, strcspn (line + KEY_OFFSET, " "));
  GString *lines = g_tree_lookup (self->lines, key);

  if (lines != NULL && line[CHANGE_OFFSET] != SK_CHANGE_APPEND)
    {
      self->size -= lines->len;
      g_tree_remove (self->lines, key);
      lines = NULL;
    }
  if (line[CHANGE_OFFSET] == SK_CHANGE_REMOVE)
    return;

  self->size += size;
  if (lines != NULL)
    g_string_append_len (lines, line, (gssize) size);
  else
    g_tree_insert (self->lines, g_steal_pointer (&key), g_string_new_len (line, (gssize) size));
}

gsize
sk_entries_apply (SkEntries *self, const char *lines, gsize size, gboolean trusted)
{
  gsize used = 0;

  while (used < size)
    {
      const char *line = lines + used;
      const char *end = memchr (line, '\n', size - used);

      if (end == NULL || !(trusted || is_intact (line, end - line)))
        break;
      apply_line (self, line, end + 1 - line);
      used += end + 1 - line;
    }
  return used;
}

static gboolean
is_newer (const char *file, gsize size)
{
  g_autofree char *start = g_strndup (file, MIN (size, 2 * strlen (HEADER)));

  return g_str_has_prefix (start, TITLE)
         && g_ascii_strtoll (start + strlen (TITLE), NULL, 10) > VERSION;
}

SkJournalHealth
sk_entries_read_file (SkEntries *self, const char *file, gsize size, gsize *used)
{
  const gsize start = strlen (HEADER);

  *used = 0;
  if (size > 0 && memcmp (file, HEADER, MIN (size, start)) != 0)
    return is_newer (file, size) ? SK_JOURNAL_NEWER : SK_JOURNAL_DAMAGED;
  if (size < start)
    return SK_JOURNAL_SOUND;

  *used = start + sk_entries_apply (self, file + start, size - start, FALSE);
  return memchr (file + *used, '\n', size - *used) == NULL ? SK_JOURNAL_SOUND : SK_JOURNAL_DAMAGED;
}

static gboolean
append_entry (gpointer key, gpointer value, gpointer file)
{
  const GString *lines = value;

  g_string_append_len (file, lines->str, (gssize) lines->len);
  return FALSE;
}

GString *
sk_entries_write_file (const SkEntries *self)
{
  GString *file = g_string_new (HEADER);

  g_tree_foreach (self->lines, append_entry, file);
  return file;
}

gsize
sk_entries_get_size (const SkEntries *self)
{
  return self->size;
}

static gboolean
add_key (gpointer key, gpointer value, gpointer keys)
{
  g_strv_builder_add (keys, key);
  return FALSE;
}

GStrv
sk_entries_dup_keys (const SkEntries *self)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  g_tree_foreach (self->lines, add_key, keys);
  return g_strv_builder_end (keys);
}

GStrv
sk_entries_dup_lines (const SkEntries *self, const char *key)
{
  const GString *lines = g_tree_lookup (self->lines, key);
  GPtrArray *texts = g_ptr_array_new ();

  for (const char *line = lines != NULL ? lines->str : ""; *line != '\0';)
    {
      const char *text = line + KEY_OFFSET + strlen (key) + 1;

      line = strchr (text, '\n') + 1;
      g_ptr_array_add (texts, g_strndup (text, line - 1 - text));
    }
  g_ptr_array_add (texts, NULL);
  return (GStrv) g_ptr_array_free (texts, FALSE);
}

JsonObject *
sk_entries_parse (const SkEntries *self, const char *key)
{
  g_auto (GStrv) lines = sk_entries_dup_lines (self, key);

  return g_strv_length (lines) == 1 ? sk_message_parse (lines[0], strlen (lines[0]), NULL) : NULL;
}
