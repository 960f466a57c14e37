/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/games.h"
#include "replay/recording.h"
#include "store/replay-store.h"

static GBytes *
load_sample (const char *game)
{
  g_autofree char *name = g_strconcat (game, SK_REPLAY_SUFFIX, NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "replay", "version-1", name, NULL);
  char *contents;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}

static void
add (SkRecorder *recorder, const char *view)
{
  g_autoptr (JsonNode) node = json_from_string (view, NULL);

  sk_recorder_add (recorder, json_node_get_object (node));
}

static SkRecorder *
start_recording (void)
{
  g_autoptr (JsonObject) match = sk_json_new_message ("match");

  return sk_recorder_new (match);
}

static SkReplay *
play_back (SkRecorder *recorder)
{
  g_autoptr (GBytes) bytes = sk_recorder_finish (recorder);

  return read_replay (bytes, NULL);
}

static void
test_only_play_is_recorded (void)
{
  g_autoptr (SkRecorder) recorder = start_recording ();
  g_autoptr (SkReplay) replay = NULL;

  add (recorder, "{\"phase\":\"placing\",\"tick\":0}");
  add (recorder, "{\"phase\":\"playing\",\"tick\":0,\"countdown\":9}");
  add (recorder, "{\"phase\":\"playing\",\"tick\":0}");
  add (recorder, "{\"phase\":\"playing\",\"tick\":2}");
  add (recorder, "{\"phase\":\"playing\",\"tick\":3,\"paused\":true}");
  add (recorder, "{\"phase\":\"playing\",\"tick\":6}");
  add (recorder, "{\"phase\":\"over\",\"tick\":7}");
  replay = play_back (recorder);

  g_assert_cmpuint (sk_replay_get_length (replay), ==, 3);
  g_assert_cmpint (sk_replay_get_time (replay, 1), ==, 100);
  g_assert_cmpuint (sk_replay_find (replay, 99), ==, 0);
  g_assert_cmpuint (sk_replay_find (replay, 100), ==, 1);
  g_assert_cmpuint (sk_replay_find (replay, G_MAXINT), ==, 2);
}

static void
test_a_latecomers_replay_starts_at_once (void)
{
  g_autoptr (SkRecorder) recorder = start_recording ();
  g_autoptr (SkReplay) replay = NULL;

  add (recorder, "{\"phase\":\"playing\",\"tick\":3606}");
  add (recorder, "{\"phase\":\"over\",\"tick\":3720}");
  replay = play_back (recorder);
  g_assert_cmpint (sk_replay_get_time (replay, 0), ==, 100);
  g_assert_cmpint (sk_replay_get_time (replay, 1), ==, 2000);
}

static void
test_a_round_is_one_step (void)
{
  g_autoptr (SkRecorder) recorder = start_recording ();
  g_autoptr (SkReplay) replay = NULL;

  add (recorder, "{\"phase\":\"playing\",\"round\":1,\"waiting\":[0,1,2]}");
  add (recorder, "{\"phase\":\"playing\",\"round\":1,\"waiting\":[2]}");
  add (recorder, "{\"phase\":\"playing\",\"round\":2,\"waiting\":[0,1,2]}");
  add (recorder, "{\"phase\":\"over\",\"round\":2}");
  replay = play_back (recorder);
  g_assert_cmpuint (sk_replay_get_length (replay), ==, 3);
  g_assert_cmpint (sk_replay_get_time (replay, 2), ==, 4800);
}

static void
test_seats_change_hands (void)
{
  const SkSeatEvent joined = { .seat = 7, .state = SK_SEAT_JOINED, .name = "Hal", .team = 1 };
  g_autoptr (SkRecorder) recorder = start_recording ();
  g_autoptr (SkReplay) replay = NULL;
  const SkSeatEvent *handover;

  add (recorder, "{\"phase\":\"playing\",\"tick\":0}");
  sk_recorder_add_seat (recorder, &joined);
  add (recorder, "{\"phase\":\"playing\",\"tick\":3}");
  replay = play_back (recorder);

  g_assert_cmpuint (sk_replay_get_length (replay), ==, 2);
  g_assert_cmpuint (sk_replay_count_handovers (replay, 0), ==, 0);
  g_assert_cmpuint (sk_replay_count_handovers (replay, 1), ==, 1);
  handover = sk_replay_get_handover (replay, 0);
  g_assert_true (handover->seat == 7 && handover->team == 1 && handover->state == SK_SEAT_JOINED);
  g_assert_cmpstr (handover->name, ==, "Hal");
}

static void
test_every_move_is_recorded (void)
{
  g_autoptr (GBytes) bytes = record_computers (sk_game_find (sk_games, "tic-tac-toe", NULL), 2, 0);
  g_autoptr (SkReplay) replay = read_replay (bytes, NULL);

  g_assert_false (sk_replay_is_cut_off (replay));
  g_assert_cmpuint (sk_replay_get_length (replay), >, 5);
  for (guint i = 0; i < sk_replay_get_length (replay); i++)
    {
      g_autoptr (JsonObject) view = sk_replay_dup_view (replay, i);
      guint n_marks = 0;

      for (const char *square = sk_json_get_string (view, "board"); *square != '\0'; square++)
        n_marks += *square != '.';
      g_assert_cmpuint (n_marks, ==, i);
    }
}

static void
test_cut_off_anywhere (void)
{
  g_autoptr (GBytes) bytes = load_sample ("battleship");
  g_autoptr (SkReplay) whole = read_replay (bytes, NULL);
  guint longest = 0;

  for (gsize size = 0; size < g_bytes_get_size (bytes); size += 17)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (bytes, 0, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (SkReplay) replay = read_replay (part, &error);

      if (replay == NULL)
        {
          g_assert_cmpuint (error->domain, ==, SK_REPLAY_ERROR);
          g_assert_cmpuint (longest, ==, 0);
          continue;
        }
      g_assert_true (sk_replay_is_cut_off (replay));
      g_assert_cmpuint (sk_replay_get_length (replay), >=, longest);
      longest = sk_replay_get_length (replay);
    }
  g_assert_cmpuint (longest + 2, >=, sk_replay_get_length (whole));
}

static void
expect_refusal (GBytes *bytes, SkReplayError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_replay (bytes, &error));
  g_assert_error (error, SK_REPLAY_ERROR, (int) code);
  g_bytes_unref (bytes);
}

static GBytes *
wrap (const char *text)
{
  return g_bytes_new_static (text, strlen (text));
}

static GBytes *
compress_spaces (gsize size)
{
  g_autoptr (GOutputStream) file = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
  g_autoptr (GOutputStream) lines = g_converter_output_stream_new (file, G_CONVERTER (gzip));
  g_autofree char *chunk = g_strnfill (65536, ' ');

  g_output_stream_printf (file, NULL, NULL, NULL, "skirmish-replay 1\n");
  for (gsize written = 0; written < size; written += 65536)
    g_output_stream_write_all (lines, chunk, 65536, NULL, NULL, NULL);
  g_output_stream_close (lines, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (file));
}

static void
test_refusals (void)
{
  expect_refusal (wrap (""), SK_REPLAY_ERROR_FOREIGN);
  expect_refusal (wrap ("\x89PNG\r\n"), SK_REPLAY_ERROR_FOREIGN);
  expect_refusal (wrap ("skirmish-replay x\n"), SK_REPLAY_ERROR_FOREIGN);
  expect_refusal (wrap ("skirmish-replay 2\n"), SK_REPLAY_ERROR_NEWER);
  expect_refusal (wrap ("skirmish-replay 1\nnot gzip"), SK_REPLAY_ERROR_DAMAGED);
  expect_refusal (compress_spaces (SK_LARGEST_REPLAY + 1), SK_REPLAY_ERROR_OVERSIZED);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
await_changes (SkReplayStore *store, int n_changes)
{
  int seen = 0;
  gulong handler = g_signal_connect_swapped (store, "changed", G_CALLBACK (count), &seen);

  while (seen < n_changes)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (store, handler);
}

static gboolean
holds (SkReplayStore *store, const char *name)
{
  g_autoptr (GFile) file = sk_replay_store_find (store, name);

  return file != NULL && g_file_query_exists (file, NULL);
}

/* Files made in the same moment are equally old. */
static void
add_dated (SkReplayStore *store, const char *name, guint64 time)
{
  g_autoptr (GBytes) replay = wrap ("0123456789");
  g_autoptr (GFile) file = NULL;

  sk_replay_store_add (store, name, replay);
  await_changes (store, 1);
  file = sk_replay_store_find (store, name);
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, time, 0, NULL, NULL));
}

static void
test_store_drops_the_oldest_unless_kept (void)
{
  g_autoptr (SkReplayStore) store = sk_replay_store_new (g_get_user_data_dir (), 25);

  add_dated (store, "a.skirmish", 1000);
  sk_replay_store_set_kept (store, "a.skirmish", TRUE);
  await_changes (store, 1);
  add_dated (store, "b.skirmish", 2000);
  add_dated (store, "c.skirmish", 3000);
  g_assert_true (holds (store, "b.skirmish"));

  add_dated (store, "d.skirmish", 4000);
  g_assert_true (holds (store, "a.skirmish") && sk_replay_store_is_kept (store, "a.skirmish"));
  g_assert_false (holds (store, "b.skirmish"));
  g_assert_true (holds (store, "c.skirmish") && holds (store, "d.skirmish"));
}

static void
test_store_reports_a_failure (void)
{
  g_autoptr (SkReplayStore) store = sk_replay_store_new ("/dev/null/replays", 25);
  g_autoptr (GBytes) replay = wrap ("0123456789");
  int n_problems = 0;

  g_signal_connect_swapped (store, "problem", G_CALLBACK (count), &n_problems);
  sk_replay_store_add (store, "a.skirmish", replay);
  await_changes (store, 1);
  g_assert_cmpint (n_problems, ==, 1);
}

static SkReplay *
record_match (const char *match_text)
{
  g_autoptr (JsonNode) match = json_from_string (match_text, NULL);
  g_autoptr (SkRecorder) recorder = sk_recorder_new (json_node_get_object (match));
  g_autoptr (GBytes) bytes = NULL;

  add (recorder, "{\"phase\":\"playing\"}");
  bytes = sk_recorder_finish (recorder);
  return read_replay (bytes, NULL);
}

static SkReplay *
record_players (const char *game, const char *players)
{
  g_autofree char *match = g_strdup_printf ("{\"type\":\"match\",\"game\":\"%s\",\"seat\":1,"
                                            "\"players\":[%s],\"computers\":[\"hard\",null]}",
                                            game, players);

  return record_match (match);
}

static void
test_match (void)
{
  g_autoptr (SkReplay) replay = record_players ("battleship", "\"Computer\",\" Bo\\n\"");
  g_autoptr (SkReplay) unknown = record_players ("chess", "\"Ada\",\"Bo\"");
  g_autoptr (SkReplay) crowded = record_players ("battleship", "\"A\",\"B\",\"C\",\"D\",\"E\"");
  g_autoptr (GError) error = NULL;
  SkMatchEvent match;

  g_assert_true (sk_replay_read_match (replay, sk_games, &match, NULL));
  g_assert_cmpstr (match.setup.game->id, ==, "battleship");
  g_assert_cmpint (match.setup.n_seats, ==, 2);
  g_assert_cmpint (match.setup.levels[0], ==, SK_LEVEL_HARD);
  g_assert_cmpint (match.setup.levels[1], ==, SK_LEVEL_HUMAN);
  g_assert_cmpint (match.seat, ==, 1);
  g_assert_cmpstr (match.names[1], ==, "Bo");

  g_assert_false (sk_replay_read_match (crowded, sk_games, &match, NULL));
  g_assert_false (sk_replay_read_match (unknown, sk_games, &match, &error));
  g_assert_error (error, SK_REPLAY_ERROR, SK_REPLAY_ERROR_NEWER);
}

static char *
name_export (const char *name, const char *game, const char *players)
{
  g_autoptr (SkReplay) replay = record_players (game, players);
  SkMatchEvent match;

  g_assert_true (sk_replay_read_match (replay, sk_games, &match, NULL));
  return sk_replay_store_name_export (name, &match);
}

static void
test_export_names (void)
{
  static const char *const cases[][3] = {
    { "tic-tac-toe-1700049600-0a1b2c3d.skirmish", "\"Ada\",\"李雷\"",
      "Tic-Tac-Toe - Ada, 李雷 - 2023-11-15.skirmish" },
    { "tic-tac-toe-1700049600-1-0.skirmish", "\"../a\\\\b\",\"<%s>:\\\"*?|\\u202e\\n\"",
      "Tic-Tac-Toe - .._a_b, _%s______ - 2023-11-15.skirmish" },
    { "renamed.skirmish", "\"Ada\",\"Bo\"", "Tic-Tac-Toe - Ada, Bo.skirmish" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = name_export (cases[i][0], "tic-tac-toe", cases[i][1]);

      g_assert_cmpstr (name, ==, cases[i][2]);
    }
}

static void
test_long_export_name (void)
{
  g_autoptr (GString) player = g_string_new ("\"\"");
  g_autofree char *players = NULL;
  g_autofree char *name = NULL;

  for (int i = 0; i < 40; i++)
    g_string_insert (player, 1, "🙂");
  players = g_strjoin (",", player->str, player->str, player->str, player->str, NULL);
  name = name_export ("asteroids-1700049600-0-0.skirmish", "asteroids", players);
  g_assert_true (g_utf8_validate (name, -1, NULL));
  g_assert_cmpuint (strlen (name), <=, NAME_MAX);
  g_assert_true (g_str_has_suffix (name, "🙂… - 2023-11-15.skirmish"));
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/replay/only-play-is-recorded", test_only_play_is_recorded);
  g_test_add_func ("/replay/every-move-is-recorded", test_every_move_is_recorded);
  g_test_add_func ("/replay/latecomer", test_a_latecomers_replay_starts_at_once);
  g_test_add_func ("/replay/rounds", test_a_round_is_one_step);
  g_test_add_func ("/replay/seats-change-hands", test_seats_change_hands);
  g_test_add_func ("/replay/cut-off-anywhere", test_cut_off_anywhere);
  g_test_add_func ("/replay/refusals", test_refusals);
  g_test_add_func ("/replay/match", test_match);
  g_test_add_func ("/replay/export-names", test_export_names);
  g_test_add_func ("/replay/long-export-name", test_long_export_name);
  g_test_add_func ("/replay/store/capacity", test_store_drops_the_oldest_unless_kept);
  g_test_add_func ("/replay/store/failure", test_store_reports_a_failure);
  return g_test_run ();
}
