/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/journal.h"
#include "games/games.h"
#include "host/folder.h"
#include "host/fuzz/targets.h"

/* No fuzzer would find a checksum. */
static GString *
add_checksums (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (SkEntries) none = sk_entries_new ();
  GString *file = sk_entries_write_file (none);

  for (char **line = lines; *line != NULL; line++)
    {
      char *space = **line != '\0' ? strchr (*line + 1, ' ') : NULL;

      if (space == NULL)
        continue;
      *space = '\0';
      sk_entries_write_change (file, **line, *line + 1, space + 1);
    }
  return file;
}

static void
on_news (gpointer user_data, const char *text, SkJournalNews news)
{
  sk_fuzz_check_is_safe (text);
}

static void
check_name (gpointer id, gpointer player, gpointer user_data)
{
  sk_fuzz_check_is_safe (SK_PLAYER (player)->name);
}

/* Each player then goes, as if they had not come back. */
static void
go_on_from (const char *path)
{
  SkMailbox *mailbox = sk_mailbox_new (NULL, NULL);
  SkLobby *lobby =
      sk_lobby_new (sk_games, &(SkHostOptions){ .name = "Fuzz", .needs_journal = TRUE }, mailbox);
  g_autoptr (GList) players = NULL;

  lobby->journal = sk_journal_new (lobby, path, on_news, NULL, NULL);
  g_assert_nonnull (lobby->journal);
  g_hash_table_foreach (lobby->players, check_name, NULL);
  g_main_context_iteration (NULL, FALSE);
  sk_journal_seal (lobby->journal);
  players = g_hash_table_get_values (lobby->players);
  for (const GList *item = players; item != NULL && item->next != NULL; item = item->next)
    {
      sk_lobby_remove_player (lobby, item->data, SK_DEPARTURE_STAYED_AWAY);
      g_main_context_iteration (NULL, FALSE);
    }

  sk_lobby_close (lobby);
  while (g_hash_table_size (lobby->matches) > 0)
    g_main_context_iteration (NULL, TRUE);
  sk_mailbox_close (mailbox);
  g_clear_pointer (&lobby->journal, sk_journal_free);
  g_assert_finalize_object (lobby);
  sk_mailbox_unref (mailbox);
}

void
sk_fuzz_journal (const guint8 *data, gsize size)
{
  g_autoptr (SkEntries) entries = sk_entries_new ();
  g_autoptr (GString) file = add_checksums (data, size);
  g_autofree char *folder = g_dir_make_tmp ("skirmish-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "journal", NULL);
  g_autoptr (SkJournalSummary) summary = NULL;
  gsize used;

  sk_entries_read_file (entries, (const char *) data, size, &used);
  g_assert_cmpuint (used, <=, size);

  g_assert_true (g_file_set_contents_full (path, file->str, (gssize) file->len, 0, 0600, NULL));
  summary = sk_journal_summary_read (path, sk_games);
  g_assert_cmpint (summary->health, ==, SK_JOURNAL_SOUND);
  go_on_from (path);
  sk_remove_folder (folder);
}
