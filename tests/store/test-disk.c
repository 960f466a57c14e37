/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scores, replays and saved games alike outlast a disk that is full or read-only, and a kill. */

#include "store/disk-worker.h"
#include "store/files.h"
#include "store/replay-store.h"
#include "store/saves.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>

#define SHORT_RETRY 10
#define ENDLESS_RETRY G_MAXINT

static gboolean
accept_save (const char *save)
{
  return TRUE;
}

static const SkMode mode = { .id = "classic" };
static const SkGame game = {
  .id = "game",
  .modes = &mode,
  .n_modes = 1,
  .save_format = 1,
  .check_save = accept_save,
};
static const SkSetup setup = { .game = &game, .mode = &mode };

static const char *program;

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "skirmish", name, NULL);
}

static gboolean
exists (const char *name)
{
  g_autofree char *path = get_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
plant (const char *name)
{
  g_autofree char *path = get_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, "x", -1, NULL));
}

static int
count_files (const char *folder)
{
  g_autofree char *path = get_path (folder);
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  int count = 0;

  while (listing != NULL && g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
await_count (const int *counter, int least)
{
  while (*counter < least)
    g_main_context_iteration (NULL, TRUE);
}

static SkStore *
open_store (void)
{
  SkStore *store = sk_store_new (NULL);
  int n_changes = 0;
  gulong handler = g_signal_connect_swapped (store, "changed", G_CALLBACK (count), &n_changes);

  await_count (&n_changes, 1);
  g_signal_handler_disconnect (store, handler);
  return store;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static gboolean
save (const char *state, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  sk_saves_store_async (&setup, state, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return sk_saves_store_finish (result, error);
}

static void
assert_save_is (const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *state = NULL;

  sk_saves_load_async (&setup, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  state = sk_saves_load_finish (result, NULL);
  g_assert_cmpstr (state, ==, expected);
}

static void
finish_match (SkStore *store, const char *replay)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (replay, strlen (replay));
  const SkResult result = {
    .finished_at = 1700000000, .game = "game", .mode = "classic", .n_seats = 1, .score = 5
  };

  sk_store_add_with_replay (store, &result, bytes);
}

/* The contents of the replay of each result, from the oldest, with commas between them. */
static void
assert_replays_are (const char *expected)
{
  g_autoptr (SkStore) store = open_store ();
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = history->len; i > 0; i--)
    {
      g_autofree char *name = sk_replay_store_name_replay (history->pdata[i - 1]);
      g_autofree char *folder = get_path ("replays");
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *contents = NULL;

      g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
      g_string_append_printf (found, "%s%s", found->len > 0 ? "," : "", contents);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

/* Root may write to a read-only folder, but nobody past this limit. */
static void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 1 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
set_folder_blocked (gboolean is_blocked)
{
  g_autofree char *folder = get_path (NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (is_blocked)
    g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  else
    g_assert_no_errno (g_unlink (folder));
}

static void
on_problem (int *n_problems, const char *message)
{
  g_assert_nonnull (strstr (message, g_get_user_data_dir ()));
  g_assert_null (strstr (message, "unfinished"));
  (*n_problems)++;
}

/* Fails to write a result, its replay and a saved game. Returns the store of the first two. */
static SkStore *
fail_to_write (void (*set_trouble) (gboolean), int *n_problems)
{
  SkStore *store;
  g_autoptr (GError) error = NULL;

  if (set_trouble == set_disk_full)
    g_object_unref (open_store ());
  set_trouble (TRUE);
  store = sk_store_new (NULL);
  g_signal_connect_swapped (store, "problem", G_CALLBACK (on_problem), n_problems);
  g_signal_connect_swapped (sk_store_get_replays (store), "problem", G_CALLBACK (on_problem),
                            n_problems);

  finish_match (store, "first");
  g_assert_false (save ("older", NULL));
  g_assert_false (save ("newer", &error));
  on_problem (n_problems, error->message);
  await_count (n_problems, 3);
  g_assert_cmpint (sk_store_get_last_added (store), <, 0);
  assert_save_is ("newer");
  return store;
}

static void
set_flag (gpointer flag)
{
  *(int *) flag = TRUE;
}

static void
run_for (guint milliseconds)
{
  int is_over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &is_over);
  await_count (&is_over, TRUE);
}

static void
check_retries (void (*set_trouble) (gboolean))
{
  int n_problems = 0;
  g_autoptr (SkStore) store = NULL;

  sk_disk_worker_set_retry_time (SHORT_RETRY);
  store = fail_to_write (set_trouble, &n_problems);
  /* So that some retries fail too. */
  run_for (5 * SHORT_RETRY);

  set_trouble (FALSE);
  while (sk_store_get_last_added (store) < 0 || !exists ("game-classic.save")
         || count_files ("replays") == 0)
    run_for (SHORT_RETRY);
  assert_replays_are ("first");
  assert_save_is ("newer");
  g_assert_cmpint (n_problems, ==, 3);
  g_assert_cmpint (count_files ("."), ==, 3);
  g_assert_cmpint (count_files ("replays"), ==, 1);
}

/* The limit on a file's size and a planned retry are the whole process's, and would outlast a test.
 */
static gboolean
is_subprocess (void)
{
  if (g_test_subprocess ())
    return TRUE;

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  return FALSE;
}

static void
test_retries_when_full (void)
{
  if (is_subprocess ())
    check_retries (set_disk_full);
}

static void
test_retries_when_blocked (void)
{
  if (is_subprocess ())
    check_retries (set_folder_blocked);
}

static void
test_idles_and_tries_at_the_end (void)
{
  int n_problems = 0;
  SkStore *store;
  clock_t start;

  if (!is_subprocess ())
    return;

  sk_disk_worker_set_retry_time (ENDLESS_RETRY);
  store = fail_to_write (set_disk_full, &n_problems);
  /* Processor time, of which a busy machine can only give less. A spinning thread takes it all. */
  start = clock ();
  run_for (600);
  g_assert_cmpint (clock () - start, <, CLOCKS_PER_SEC / 5);

  set_disk_full (FALSE);
  g_assert_finalize_object (store);
  sk_saves_flush ();
  assert_replays_are ("first");
  assert_save_is ("newer");
}

static void
test_alike_results_have_a_replay_each (void)
{
  SkStore *first = sk_store_new (NULL);
  SkStore *second = sk_store_new (NULL);

  finish_match (first, "first");
  g_object_unref (first);
  finish_match (second, "second");
  g_object_unref (second);
  assert_replays_are ("first,second");
}

/* A result that version 1.0 wrote has no name for its replay. */
static void
test_finds_old_replays (void)
{
  SkStore *store = sk_store_new (NULL);
  const SkResult old = {
    .finished_at = 1700000000, .game = "game", .n_seats = 2, .own_seat = 1, .score = 5
  };

  plant ("replays/game-1700000000-1-5.skirmish");
  sk_store_add (store, &old);
  finish_match (store, "new");
  g_object_unref (store);
  assert_replays_are ("x,new");
}

/* With its default handler, the signal for passing the limit kills in the middle of a write. */
static void
die_writing (const char *kind)
{
  const struct rlimit no_core = { 0, 0 };
  g_autoptr (SkStore) store = g_str_equal (kind, "scores") ? NULL : open_store ();
  g_autoptr (GBytes) replay = g_bytes_new_static ("replay", 6);

  signal (SIGXFSZ, SIG_DFL);
  g_assert_no_errno (setrlimit (RLIMIT_CORE, &no_core));
  set_disk_full (TRUE);
  if (g_str_equal (kind, "save"))
    save ("state", NULL);
  else if (g_str_equal (kind, "replay"))
    sk_replay_store_add (sk_store_get_replays (store), "a.skirmish", replay);
  else
    g_object_unref (open_store ());
}

static void
check_kill (const char *kind, const char *folder, int n_files_left, int n_files_after)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) process = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, program, "--die-writing", kind, NULL);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGXFSZ);
  g_assert_cmpint (count_files (folder), ==, n_files_left);

  g_object_unref (open_store ());
  g_assert_cmpint (count_files (folder), ==, n_files_after);
}

static void
test_clears_up_after_a_kill (void)
{
  /* From the second start on, there is scores.db. */
  check_kill ("scores", ".", 1, 1);
  check_kill ("save", ".", 2, 1);
  check_kill ("replay", "replays", 1, 0);
}

static void
test_clears_only_what_is_stray (void)
{
  static const char *const spared[] = {
    "game-classic.save.kept-1", "game-classic.save.BACKUP", "game-classic.save.251226",
    "game-classic.save.backup", "scores.db.damaged-1",      "replays/caf\xe9.skirmish",
  };
  static const char *const strays[] = {
    "game-classic.save.unfinished-K3X9QZ",
    "game-classic.save.K3X9QZ",
  };
  g_autofree char *folder = get_path (NULL);
  int lock;

  g_object_unref (open_store ());
  for (guint i = 0; i < G_N_ELEMENTS (spared); i++)
    plant (spared[i]);
  for (guint i = 0; i < G_N_ELEMENTS (strays); i++)
    plant (strays[i]);

  /* As another window holds it while it writes. */
  lock = sk_files_lock_folder (folder, NULL);
  g_object_unref (open_store ());
  g_assert_true (exists (strays[0]));
  g_close (lock, NULL);

  g_object_unref (open_store ());
  for (guint i = 0; i < G_N_ELEMENTS (spared); i++)
    g_assert_true (exists (spared[i]));
  for (guint i = 0; i < G_N_ELEMENTS (strays); i++)
    g_assert_false (exists (strays[i]));
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (argc == 3 && g_str_equal (argv[1], "--die-writing"))
    {
      die_writing (argv[2]);
      return EXIT_FAILURE;
    }

  signal (SIGXFSZ, SIG_IGN);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/disk/retries-when-full", test_retries_when_full);
  g_test_add_func ("/disk/retries-when-blocked", test_retries_when_blocked);
  g_test_add_func ("/disk/idles-and-tries-at-the-end", test_idles_and_tries_at_the_end);
  g_test_add_func ("/disk/a-replay-each", test_alike_results_have_a_replay_each);
  g_test_add_func ("/disk/finds-old-replays", test_finds_old_replays);
  g_test_add_func ("/disk/clears-up-after-a-kill", test_clears_up_after_a_kill);
  g_test_add_func ("/disk/clears-only-what-is-stray", test_clears_only_what_is_stray);
  return g_test_run ();
}
