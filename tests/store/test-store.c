/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/score-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

/* A store in the test's own home, and what it has said. */
typedef struct
{
  SkStore *store;
  int n_changes;
  int n_problems;
  char *problem;
} Window;

static const char *program;

static char *
get_directory (void)
{
  return g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
}

static char *
get_path (const char *suffix)
{
  return g_strconcat (g_get_user_data_dir (), "/skirmish/scores.db", suffix, NULL);
}

static GBytes *
read_file (const char *path)
{
  char *contents;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}

static GBytes *
read_scores (const char *suffix)
{
  g_autofree char *path = get_path (suffix);

  return read_file (path);
}

static void
write_scores (GBytes *bytes)
{
  g_autofree char *directory = get_directory ();
  g_autofree char *path = get_path ("");

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL));
}

static void
assert_scores_are (const char *suffix, GBytes *expected)
{
  g_autoptr (GBytes) bytes = read_scores (suffix);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
install_fixture (void)
{
  g_autoptr (GBytes) bytes =
      read_file (g_test_get_filename (G_TEST_DIST, "store/version-1.db", NULL));

  write_scores (bytes);
}

static void
run_sql (const char *sql)
{
  g_autofree char *path = get_path ("");
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

static void
on_changed (Window *self)
{
  self->n_changes++;
}

static void
on_problem (Window *self, const char *message)
{
  self->n_problems++;
  g_free (self->problem);
  self->problem = g_strdup (message);
}

static Window *
window_open (const char *directory)
{
  Window *self = g_new0 (Window, 1);

  self->store = sk_store_new (directory);
  g_signal_connect_swapped (self->store, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->store, "problem", G_CALLBACK (on_problem), self);
  while (self->n_changes == 0)
    g_main_context_iteration (NULL, TRUE);
  return self;
}

static void
window_close (Window *self)
{
  g_assert_finalize_object (self->store);
  g_free (self->problem);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Window, window_close)

static SkResult
make_result (SkOutcome outcome, int score, int tiebreak)
{
  return (SkResult){
    .game = "game",
    .mode = "classic",
    .n_seats = 2,
    .names = { "Ada", "Bo" },
    .winner = SK_NO_SEAT,
    .outcome = outcome,
    .score = score,
    .tiebreak = tiebreak,
  };
}

static void
add (SkStore *store, SkOutcome outcome, int score, int tiebreak)
{
  SkResult result = make_result (outcome, score, tiebreak);

  sk_store_add (store, &result);
}

static int
count_played (Window *window)
{
  return sk_store_get_record (window->store, "game").played;
}

static void
await_played (Window *window, int played)
{
  while (count_played (window) < played)
    g_main_context_iteration (NULL, TRUE);
}

static void
add_win_and_wait (Window *window)
{
  int played = count_played (window);

  add (window->store, SK_OUTCOME_WON, 0, 0);
  await_played (window, played + 1);
}

/* How many games a new window finds, which must have nothing to complain of. */
static int
count_stored (void)
{
  g_autoptr (Window) window = window_open (NULL);

  g_assert_cmpstr (window->problem, ==, NULL);
  return count_played (window);
}

static void
test_keeps_every_field (void)
{
  const SkResult result = {
    .finished_at = G_GINT64_CONSTANT (5000000000),
    .game = "tank-wars",
    .mode = "teams",
    .variant = "slow",
    .n_seats = 4,
    .names = { "Jo <3 & <b>co</b>", "%s%n", "李雷 🙂", "O'Neil'); DROP TABLE results; --" },
    .levels = { SK_LEVEL_HUMAN, SK_LEVEL_EASY, SK_LEVEL_HUMAN, SK_LEVEL_HARD },
    .own_seat = 2,
    .winner = 3,
    .outcome = SK_OUTCOME_LOST,
    .reason = "dropped",
    .score = -5,
    .tiebreak = 6,
    .seconds = 7,
  };
  SkStore *store = sk_store_new (NULL);
  g_autoptr (Window) window = NULL;
  g_autoptr (GPtrArray) history = NULL;
  const SkResult *stored;

  /* Added while the store is still opening, and closed at once. */
  sk_store_add (store, &result);
  g_assert_finalize_object (store);

  window = window_open (NULL);
  history = sk_store_list_history (window->store);
  g_assert_cmpuint (history->len, ==, 1);
  stored = history->pdata[0];
  g_assert_cmpint (stored->finished_at, ==, result.finished_at);
  g_assert_cmpstr (stored->game, ==, result.game);
  g_assert_cmpstr (stored->mode, ==, result.mode);
  g_assert_cmpstr (stored->variant, ==, result.variant);
  g_assert_cmpint (stored->n_seats, ==, result.n_seats);
  for (int seat = 0; seat < result.n_seats; seat++)
    {
      g_assert_cmpstr (stored->names[seat], ==, result.names[seat]);
      g_assert_cmpint (stored->levels[seat], ==, result.levels[seat]);
    }
  g_assert_cmpint (stored->own_seat, ==, result.own_seat);
  g_assert_cmpint (stored->winner, ==, result.winner);
  g_assert_cmpint (stored->outcome, ==, result.outcome);
  g_assert_cmpstr (stored->reason, ==, result.reason);
  g_assert_cmpint (stored->score, ==, result.score);
  g_assert_cmpint (stored->tiebreak, ==, result.tiebreak);
  g_assert_cmpint (stored->seconds, ==, result.seconds);
}

/* More than the first release's history showed. */
#define N_DRAWS 310

static void
test_records_and_history (void)
{
  static const SkOutcome outcomes[] = { SK_OUTCOME_SHARED, SK_OUTCOME_WON, SK_OUTCOME_LOST,
                                        SK_OUTCOME_LOST };
  g_autoptr (Window) window = window_open (NULL);
  g_autoptr (GPtrArray) history = NULL;
  const SkResult *newest;
  SkRecord record;

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    add (window->store, outcomes[i], 0, 0);
  for (int i = 1; i <= N_DRAWS; i++)
    add (window->store, SK_OUTCOME_DRAWN, i, 0);
  await_played (window, N_DRAWS + 3);

  record = sk_store_get_record (window->store, "game");
  g_assert_cmpint (record.wins, ==, 1);
  g_assert_cmpint (record.losses, ==, 2);
  g_assert_cmpint (record.draws, ==, N_DRAWS);
  g_assert_cmpint (record.played, ==, N_DRAWS + 3);
  g_assert_cmpint (sk_store_get_record (window->store, "other").played, ==, 0);

  history = sk_store_list_history (window->store);
  newest = history->pdata[0];
  g_assert_cmpuint (history->len, ==, N_DRAWS + 4);
  g_assert_cmpint (newest->score, ==, N_DRAWS);
  g_assert_cmpint (newest->id, ==, sk_store_get_last_added (window->store));
  g_assert_cmpint (newest->finished_at, >, 0);
  g_assert_cmpint (window->n_problems, ==, 0);
}

static void
test_best_scores (void)
{
  static const int expected_ids[SK_BEST_SCORES] = { 13, 12, 14, 11, 10, 9, 8, 7, 6, 5 };
  g_autoptr (Window) window = window_open (NULL);
  g_autoptr (GPtrArray) best = NULL;
  g_autoptr (GPtrArray) slow = NULL;
  SkResult other = make_result (SK_OUTCOME_SCORED, 900, 0);

  for (int i = 1; i <= 12; i++)
    add (window->store, SK_OUTCOME_SCORED, 10 * i, 20);
  add (window->store, SK_OUTCOME_SCORED, 120, 19);
  add (window->store, SK_OUTCOME_SCORED, 120, 20);
  other.variant = "slow";
  sk_store_add (window->store, &other);
  other = make_result (SK_OUTCOME_SCORED, 500, 0);
  other.mode = "raid";
  sk_store_add (window->store, &other);
  await_played (window, 16);

  best = sk_store_list_best (window->store, "game", "classic", "");
  g_assert_cmpuint (best->len, ==, SK_BEST_SCORES);
  for (guint i = 0; i < best->len; i++)
    g_assert_cmpint (((const SkResult *) best->pdata[i])->id, ==, expected_ids[i]);
  slow = sk_store_list_best (window->store, "game", "classic", "slow");
  g_assert_cmpuint (slow->len, ==, 1);
  g_assert_cmpint (sk_store_get_record (window->store, "game").best_score, ==, 500);
}

static void
test_follows_other_windows (void)
{
  g_autoptr (Window) first = window_open (NULL);
  g_autoptr (Window) second = window_open (NULL);

  for (int played = 1; played <= 2; played++)
    {
      add_win_and_wait (first);
      await_played (second, played);
    }
  g_assert_cmpint (sk_store_get_last_added (first->store), ==, 2);
  g_assert_cmpint (sk_store_get_last_added (second->store), ==, 0);
}

/* Never regenerate that file: it stands for what people have on their disks. */
static void
test_opens_version_1 (void)
{
  g_autoptr (Window) window = NULL;
  g_autoptr (GPtrArray) history = NULL;
  const SkResult *oldest;

  install_fixture ();
  window = window_open (NULL);
  add_win_and_wait (window);
  history = sk_store_list_history (window->store);
  g_assert_cmpuint (history->len, ==, 4);
  oldest = history->pdata[3];
  g_assert_cmpstr (oldest->names[0], ==, "李雷");
  g_assert_cmpstr (oldest->reason, ==, "left");
  g_assert_cmpint (((const SkResult *) history->pdata[1])->levels[1], ==, SK_LEVEL_HARD);
  g_assert_cmpint (sk_store_get_record (window->store, "battleship").wins, ==, 1);
  g_assert_cmpint (sk_store_get_record (window->store, "asteroids").best_score, ==, 4250);
  g_assert_cmpint (sk_store_get_record (window->store, "tic-tac-toe").draws, ==, 1);
  g_assert_cmpint (count_stored (), ==, 1);
}

/* Skirmish 1.0 would refuse a higher version, and may still be installed beside this one. */
static void
test_replay_names_keep_version_1 (void)
{
  /* Where an SQLite file's header has its user_version. */
  static const gsize offset = 60;
  g_autoptr (GBytes) replay = g_bytes_new_static ("replay", 6);
  g_autoptr (GBytes) scores = NULL;
  SkResult result = make_result (SK_OUTCOME_WON, 0, 0);
  SkStore *store;

  install_fixture ();
  store = sk_store_new (NULL);
  sk_store_add_with_replay (store, &result, replay);
  g_object_unref (store);
  g_assert_cmpint (count_stored (), ==, 1);
  scores = read_scores ("");
  g_assert_cmpmem ((const char *) g_bytes_get_data (scores, NULL) + offset, 4, "\0\0\0\1", 4);
}

static void
test_leaves_newer_schema (void)
{
  g_autoptr (GBytes) before = NULL;
  Window *window;

  install_fixture ();
  run_sql ("PRAGMA user_version = 999");
  before = read_scores ("");
  window = window_open (NULL);
  add_win_and_wait (window);
  g_assert_cmpint (window->n_problems, ==, 1);
  g_assert_nonnull (strstr (window->problem, "newer version"));
  window_close (window);
  assert_scores_are ("", before);
}

/* Returns how many games were rescued. */
static int
recover_from (GBytes *damaged, int number, const char *cause)
{
  g_autofree char *suffix = g_strdup_printf (".damaged-%d", number);
  g_autofree char *kept_path = get_path (suffix);
  g_autoptr (Window) window = NULL;
  int rescued;

  write_scores (damaged);
  window = window_open (NULL);
  g_assert_cmpint (window->n_problems, ==, 1);
  g_assert_nonnull (strstr (window->problem, cause));
  g_assert_nonnull (strstr (window->problem, kept_path));
  assert_scores_are (suffix, damaged);

  rescued = count_played (window);
  add_win_and_wait (window);
  g_assert_cmpint (count_stored (), ==, rescued + 1);
  return rescued;
}

static void
test_empty_and_foreign (void)
{
  g_autoptr (GBytes) empty = g_bytes_new_static ("", 0);
  g_autoptr (GBytes) text = g_bytes_new_take (g_strnfill (5000, 'x'), 5000);
  g_autoptr (GBytes) foreign = NULL;

  recover_from (empty, 1, "empty");
  recover_from (text, 2, "not a Skirmish");
  write_scores (empty);
  run_sql ("CREATE TABLE recipes (name); PRAGMA user_version = 7");
  foreign = read_scores ("");
  recover_from (foreign, 3, "not a Skirmish");
}

static void
test_cut_off (void)
{
  SkStore *store = sk_store_new (NULL);
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) nearly_whole = NULL;
  g_autoptr (GBytes) half = NULL;
  g_autoptr (GBytes) start = NULL;
  gsize size;

  for (int i = 0; i < 600; i++)
    add (store, SK_OUTCOME_WON, 0, 0);
  g_object_unref (store);
  whole = read_scores ("");
  size = g_bytes_get_size (whole);

  nearly_whole = g_bytes_new_from_bytes (whole, 0, size - 1);
  half = g_bytes_new_from_bytes (whole, 0, size / 2);
  start = g_bytes_new_from_bytes (whole, 0, 200);
  g_assert_cmpint (recover_from (nearly_whole, 1, "cut off"), >, 500);
  g_assert_cmpint (recover_from (half, 2, "cut off"), >, 100);
  g_assert_cmpint (recover_from (start, 3, "cut off"), ==, 0);
}

static void
test_edited_by_hand (void)
{
  g_autoptr (Window) window = NULL;
  g_autoptr (GPtrArray) history = NULL;

  install_fixture ();
  run_sql ("UPDATE results SET own_seat = 99, winner = 50, outcome = '?';"
           "UPDATE players SET name = x'ff41'; DELETE FROM players WHERE result = 2");
  window = window_open (NULL);
  history = sk_store_list_history (window->store);
  g_assert_cmpuint (history->len, ==, 3);
  for (guint i = 0; i < history->len; i++)
    {
      const SkResult *result = history->pdata[i];

      g_assert_cmpint (result->own_seat, <, result->n_seats);
      g_assert_cmpint (result->winner, ==, SK_NO_SEAT);
      g_assert_true (g_utf8_validate (result->names[result->own_seat], -1, NULL));
    }
}

/* Opens @folder, and those above it that belong to this run of the tests, to other users. */
static void
let_others_enter (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);

  if (!g_str_has_prefix (folder, g_getenv ("G_TEST_TMPDIR")))
    return;
  g_assert_no_errno (g_chmod (folder, 0755));
  let_others_enter (parent);
}

static void
test_unwritable (void)
{
  g_autofree char *directory = get_directory ();
  g_autofree char *path = get_path ("");
  g_autoptr (GBytes) before = NULL;
  gboolean is_root = getuid () == 0;
  Window *window;

  install_fixture ();
  before = read_scores ("");
  g_assert_no_errno (g_chmod (path, 0444));
  if (is_root)
    let_others_enter (directory);
  if (is_root && setresuid (NOBODY, NOBODY, 0) != 0)
    {
      g_test_skip ("Root can write to any file, and there is no other user to become");
      return;
    }

  window = window_open (NULL);
  g_assert_nonnull (strstr (window->problem, path));
  g_assert_nonnull (strstr (window->problem, g_strerror (EACCES)));
  g_assert_cmpint (sk_store_get_record (window->store, "battleship").wins, ==, 1);
  add_win_and_wait (window);
  g_assert_cmpint (window->n_problems, ==, 1);
  assert_scores_are ("", before);

  if (is_root)
    g_assert_no_errno (setresuid (0, 0, 0));
  g_assert_no_errno (g_chmod (path, 0644));
  window_close (window);
  g_assert_cmpint (count_stored (), ==, 1);
}

static void
test_does_not_hammer (void)
{
  g_autofree char *directory = get_directory ();
  SkScoreFile *file = sk_score_file_new (directory);
  SkResult result = make_result (SK_OUTCOME_WON, 0, 0);

  /* A file stands where the folder should be. */
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (directory, "", 0, NULL));
  sk_score_file_add (file, sk_result_copy (&result));
  sk_score_report_free (sk_score_file_sync (file, FALSE));
  g_assert_no_errno (g_unlink (directory));

  sk_score_report_free (sk_score_file_sync (file, FALSE));
  g_assert_true (sk_score_file_has_unsaved (file));
  sk_score_report_free (sk_score_file_sync (file, TRUE));
  g_assert_cmpint (count_stored (), ==, 1);
  sk_score_file_free (file);
}

static GSubprocess *
start_helper (const char *task)
{
  g_autofree char *directory = get_directory ();
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, task, directory, NULL);

  g_assert_nonnull (process);
  return process;
}

/* The disk fills up under a running window, and then has room again. */
static void
fill_disk (Window *window)
{
  struct rlimit roomy;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &roomy));
  add_win_and_wait (window);
  /* First with no room for the journal, then with room for that but not for a longer file. */
  for (int round = 0; round < 2; round++)
    {
      struct rlimit full = { round == 0 ? 100 : 4 * 4096, roomy.rlim_max };
      int played = count_played (window);

      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &full));
      for (int i = 0; i < 500; i++)
        add (window->store, SK_OUTCOME_WON, 0, 0);
      await_played (window, played + 500);
      g_assert_cmpint (window->n_problems, ==, 1);
      g_assert_cmpint (sk_store_get_last_added (window->store), <, 0);
    }
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &roomy));
  add_win_and_wait (window);
  g_assert_cmpint (sk_store_get_last_added (window->store), ==, 1002);
}

static void
test_full_disk (void)
{
  g_autoptr (GSubprocess) helper = start_helper ("--fill-disk");

  g_assert_true (g_subprocess_wait_check (helper, NULL, NULL));
  g_assert_cmpint (count_stored (), ==, 1002);
}

/* Prints one byte for each result that the store has confirmed. */
static void
write_results (Window *window, int count)
{
  for (int i = 0; i < count; i++)
    {
      gint64 last_added = sk_store_get_last_added (window->store);

      add (window->store, SK_OUTCOME_WON, 0, 0);
      while (sk_store_get_last_added (window->store) == last_added)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpstr (window->problem, ==, NULL);
      g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);
    }
}

static void
test_processes_together (void)
{
  GSubprocess *helpers[3];

  for (guint i = 0; i < G_N_ELEMENTS (helpers); i++)
    helpers[i] = start_helper ("--write-ten");
  for (guint i = 0; i < G_N_ELEMENTS (helpers); i++)
    {
      g_assert_true (g_subprocess_wait_check (helpers[i], NULL, NULL));
      g_object_unref (helpers[i]);
    }
  g_assert_cmpint (count_stored (), ==, 30);
}

static void
test_killed (void)
{
  int stored = 0;

  for (int round = 0; round < (g_test_thorough () ? 1000 : 10); round++)
    {
      g_autoptr (GSubprocess) helper = start_helper ("--write-for-ever");
      GInputStream *output = g_subprocess_get_stdout_pipe (helper);
      char bytes[4096];
      gsize n_more;
      int before = stored;

      /* The pause only picks the moment; what is checked holds for any. */
      g_assert_cmpint (g_input_stream_read (output, bytes, 1, NULL, NULL), ==, 1);
      g_usleep (g_test_rand_int_range (0, 8000));
      g_subprocess_force_exit (helper);
      g_assert_true (g_input_stream_read_all (output, bytes, sizeof bytes, &n_more, NULL, NULL));
      g_assert_true (g_subprocess_wait (helper, NULL, NULL));

      stored = count_stored ();
      g_assert_cmpint (stored - before, >=, 1 + n_more);
      g_assert_cmpint (stored - before, <=, 2 + n_more);
    }
}

static int
run_helper (const char *task, const char *directory)
{
  g_autoptr (Window) window = window_open (directory);

  if (g_str_equal (task, "--fill-disk"))
    fill_disk (window);
  else
    write_results (window, g_str_equal (task, "--write-ten") ? 10 : G_MAXINT);
  return 0;
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (argc == 3 && (g_str_has_prefix (argv[1], "--write-") || g_str_equal (argv[1], "--fill-disk")))
    return run_helper (argv[1], argv[2]);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/store/keeps-every-field", test_keeps_every_field);
  g_test_add_func ("/store/records-and-history", test_records_and_history);
  g_test_add_func ("/store/best-scores", test_best_scores);
  g_test_add_func ("/store/follows-other-windows", test_follows_other_windows);
  g_test_add_func ("/store/opens-version-1", test_opens_version_1);
  g_test_add_func ("/store/replay-names-keep-version-1", test_replay_names_keep_version_1);
  g_test_add_func ("/store/leaves-newer-schema", test_leaves_newer_schema);
  g_test_add_func ("/store/empty-and-foreign", test_empty_and_foreign);
  g_test_add_func ("/store/cut-off", test_cut_off);
  g_test_add_func ("/store/edited-by-hand", test_edited_by_hand);
  g_test_add_func ("/store/unwritable", test_unwritable);
  g_test_add_func ("/store/does-not-hammer", test_does_not_hammer);
  g_test_add_func ("/store/full-disk", test_full_disk);
  g_test_add_func ("/store/processes-together", test_processes_together);
  g_test_add_func ("/store/killed", test_killed);
  return g_test_run ();
}
