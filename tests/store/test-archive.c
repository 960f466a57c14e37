/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past parties and cups on disk. */

#include "host/folder.h"
#include "store/archive.h"
#include "store/disk-worker.h"
#include "support/waiting.h"

#include <glib/gstdio.h>

static const SkArchiveEntry party = {
  .name = "001798170000-ab-3",
  .time = 1798170100,
  .title = "Zoë",
  .winners = "Ada, Bo",
  .n_players = 8,
  .place = 2,
  .player = 3,
  .message = "{\"name\":\"back\\\\slash\"}",
};

typedef struct
{
  char *home;
  char *directory;
  SkArchive *archive;
  GString *problems;
} Fixture;

static void
on_problem (GString *problems, const char *message)
{
  g_string_append_printf (problems, "%s\n", message);
}

/* As when the window is closed and started again. */
static void
reopen (Fixture *self)
{
  if (self->archive != NULL)
    g_assert_finalize_object (self->archive);
  self->archive = sk_archive_new (self->directory);
  g_signal_connect_swapped (self->archive, "problem", G_CALLBACK (on_problem), self->problems);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);
  self->directory = g_build_filename (self->home, "parties", NULL);
  self->problems = g_string_new (NULL);
  reopen (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->archive);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  sk_remove_folder (self->home);
  g_string_free (self->problems, TRUE);
  g_free (self->directory);
  g_free (self->home);
}

static const SkArchiveEntry *
load_party (Fixture *self)
{
  reopen (self);
  sk_archive_refresh (self->archive);
  sk_wait_until (sk_archive_find (self->archive, party.name) != NULL);
  return sk_archive_find (self->archive, party.name);
}

static void
test_last_version_is_kept (Fixture *self, gconstpointer data)
{
  SkArchiveEntry earlier = party;
  const SkArchiveEntry *loaded;

  earlier.place = 5;
  sk_archive_put (self->archive, &earlier);
  sk_archive_put (self->archive, &party);
  loaded = load_party (self);
  g_assert_false (loaded->is_cup);
  g_assert_cmpint (loaded->time, ==, party.time);
  g_assert_cmpstr (loaded->title, ==, party.title);
  g_assert_cmpstr (loaded->winners, ==, party.winners);
  g_assert_cmpint (loaded->n_players, ==, 8);
  g_assert_cmpint (loaded->place, ==, 2);
  g_assert_cmpint (loaded->player, ==, 3);
  g_assert_cmpstr (loaded->message, ==, party.message);
  g_assert_cmpstr (self->problems->str, ==, "");
}

static void
test_unusable_files_are_named (Fixture *self, gconstpointer data)
{
  g_autofree char *cut = g_build_filename (self->directory, "cut.party", NULL);
  g_autofree char *newer = g_build_filename (self->directory, "newer.party", NULL);
  g_autoptr (GList) entries = NULL;

  g_assert_cmpint (g_mkdir (self->directory, 0700), ==, 0);
  g_assert_true (g_file_set_contents (cut, "[Skirmish Party]\nFormat=1\nMessage={", -1, NULL));
  g_assert_true (g_file_set_contents (newer, "[Skirmish Party]\nFormat=2\n", -1, NULL));
  sk_archive_put (self->archive, &party);
  load_party (self);

  g_assert_nonnull (strstr (self->problems->str, "cut.party is damaged"));
  g_assert_nonnull (strstr (self->problems->str, "newer.party is from a newer Skirmish"));
  entries = sk_archive_list (self->archive);
  g_assert_cmpuint (g_list_length (entries), ==, 1);
  g_assert_true (g_file_test (cut, G_FILE_TEST_EXISTS));
}

static void
test_failed_write_is_tried_again (Fixture *self, gconstpointer data)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.party", self->directory, party.name);

  g_assert_true (g_file_set_contents (self->directory, "in the way", -1, NULL));
  sk_archive_put (self->archive, &party);
  sk_wait_until (strstr (self->problems->str, "could not be saved") != NULL);
  g_assert_nonnull (sk_archive_find (self->archive, party.name));

  g_assert_cmpint (g_unlink (self->directory), ==, 0);
  sk_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sk_disk_worker_set_retry_time (10);
  g_test_add ("/archive/last-version-is-kept", Fixture, NULL, set_up, test_last_version_is_kept,
              tear_down);
  g_test_add ("/archive/unusable-files-are-named", Fixture, NULL, set_up,
              test_unusable_files_are_named, tear_down);
  g_test_add ("/archive/failed-write-is-tried-again", Fixture, NULL, set_up,
              test_failed_write_is_tried_again, tear_down);
  return g_test_run ();
}
