/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a window goes on with after it has been closed. */

#include "games/games.h"
#include "person.h"

#include <glib/gstdio.h>

static SkSavedSessions *
get_saved (Person *person)
{
  return sk_session_manager_get_saved (person->sessions);
}

static guint
count_files (void)
{
  g_autofree char *folder = person_dup_journals ();
  g_autoptr (GDir) directory = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (directory != NULL && g_dir_read_name (directory) != NULL)
    count++;
  return count;
}

/* A window that has just closed may still hold its journal. */
static SkSavedSession *
take_saved (Person *person)
{
  SkSavedSessions *saved = get_saved (person);
  g_autoptr (SkSavedSession) first = NULL;

  for (gint64 end = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; first == NULL;)
    {
      g_assert_cmpint (g_get_monotonic_time (), <, end);
      sk_saved_sessions_refresh (saved);
      sk_wait_until (!sk_saved_sessions_is_reading (saved));
      first = g_list_model_get_item (sk_saved_sessions_get_list (saved), 0);
    }
  return sk_saved_sessions_take (saved, first->name);
}

static void
test_board_game (void)
{
  Person *before = person_new_with_journals ("Ada");
  g_autoptr (Person) ada = person_new_with_journals ("Ada");
  g_autoptr (SkSavedSession) saved = NULL;
  const SkResult *result;
  int first;

  person_play (before, "tic-tac-toe", SK_PLAY_TOGETHER, "Bo");
  await_state (before->local_match, SK_MATCH_RUNNING);
  first = sk_match_client_get_summary (before->local_match)->turn;
  for (int x = 0; x < 2; x++)
    {
      mark_square (before->local_match, first, x, 0);
      mark_square (before->local_match, 1 - first, x, 1);
    }
  g_assert_true (sk_session_manager_keeps_local (before->sessions));
  sk_saved_sessions_refresh (get_saved (ada));
  sk_wait_until (!sk_saved_sessions_is_reading (get_saved (ada)));
  g_assert_cmpuint (g_list_model_get_n_items (sk_saved_sessions_get_list (get_saved (ada))), ==, 0);
  person_free (before);

  saved = take_saved (ada);
  g_assert_false (saved->is_party);
  sk_session_manager_continue (ada->sessions, saved, FALSE);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (ada->local_match)), ==, 2);
  g_assert_cmpstr (sk_match_client_get_request (ada->local_match)->other_name, ==, "Bo");
  send_mark (ada->local_match, first, 2, 0);
  result = person_await_results (ada, 1);
  g_assert_cmpint (result->winner, ==, first);
  g_assert_null (result->reason);

  sk_session_manager_shut_down (ada->sessions);
  sk_wait_until (count_files () == 0);
}

static void
test_cup (void)
{
  const SkCupRequest request = { .format = SK_CUP_LEAGUE,
                                 .games = { sk_setup_new (
                                     sk_game_find (sk_games, "tic-tac-toe", NULL)) },
                                 .n_games = 1,
                                 .n_computers = 3,
                                 .level = SK_LEVEL_EASY,
                                 .plays = TRUE };
  Person *before = person_new_with_journals ("Ada");
  g_autoptr (Person) ada = person_new_with_journals ("Ada");
  g_autoptr (SkSavedSession) saved = NULL;
  gint64 match;

  sk_session_manager_open_cup (before->sessions, &request, SK_PLAY_SOLO);
  sk_wait_until (sk_cup_model_awaits_player (before->local_cup));
  sk_cup_model_set_ready (before->local_cup, TRUE);
  await_state (before->local_match, SK_MATCH_RUNNING);
  match = sk_match_client_get_id (before->local_match);
  person_free (before);

  saved = take_saved (ada);
  g_assert_true (saved->summary->has_cup);
  sk_session_manager_continue (ada->sessions, saved, FALSE);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_match_client_get_id (ada->local_match), ==, match);
  sk_match_client_leave (ada->local_match);
  sk_wait_until (sk_cup_model_get_cup (ada->local_cup)->round == 1);
  g_assert_cmpint (
      sk_cup_model_get_cup (ada->local_cup)->entrants[sk_cup_model_get_own (ada->local_cup)].n_lost,
      ==, 1);

  sk_session_manager_shut_down (ada->sessions);
  g_object_unref (take_saved (ada));
}

static void
test_real_time_game_is_not_kept (void)
{
  g_autoptr (Person) ada = person_new_with_journals ("Ada");

  person_play (ada, "asteroids", SK_PLAY_SOLO, NULL);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_false (sk_session_manager_keeps_local (ada->sessions));
  sk_session_manager_shut_down (ada->sessions);
  sk_wait_until (count_files () == 0);
}

static void
test_cup_of_friends (void)
{
  const SkGame *game = sk_game_find (sk_games, "battleship", "armada");
  const SkCupRequest request = { .format = SK_CUP_ALL_PLAY,
                                 .games = { sk_setup_new (game) },
                                 .n_games = 1,
                                 .n_rounds = 2,
                                 .plays = TRUE };
  Person *before = person_new_with_journals ("Ada");
  g_autoptr (Person) ada = person_new_with_journals ("Ada");
  SkSession *session = sk_session_manager_get_local (before->sessions);
  SkPeople *people = sk_session_get_people (sk_session_manager_get_local (ada->sessions));
  g_autoptr (SkSavedSession) saved = NULL;

  sk_session_manager_open_cup (before->sessions, &request, SK_PLAY_TOGETHER);
  sk_wait_until (sk_cup_model_is_running (before->local_cup));
  sk_session_manager_add_person (before->sessions, session, "Bo", (SkDevice){ SK_DEVICE_KEYS, 1 });
  sk_cup_model_enter (before->local_cup, 1);
  sk_wait_until (sk_cup_model_get_cup (before->local_cup)->n_entrants == 2);
  sk_cup_model_ask (before->local_cup, "start");
  sk_wait_until (sk_cup_model_awaits_player (before->local_cup));
  person_free (before);

  saved = take_saved (ada);
  sk_session_manager_continue (ada->sessions, saved, FALSE);
  sk_wait_until (sk_cup_model_find_people (ada->local_cup, sk_cup_model_get_cup (ada->local_cup))
                 == 3);
  sk_cup_model_set_ready (ada->local_cup, TRUE);
  sk_wait_until (sk_match_client_is_playing (ada->local_match));
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (ada->local_match)), ==, 2);
  sk_match_client_leave (ada->local_match);
  g_assert_cmpint (sk_people_count (people), ==, 2);

  sk_cup_model_ask (ada->local_cup, "cancel");
  sk_wait_until (!sk_cup_model_is_running (ada->local_cup));
  sk_session_manager_shut_down (ada->sessions);
  sk_wait_until (count_files () == 0);
}

static void
test_party (void)
{
  Person *before = person_new_with_journals ("Ada");
  g_autofree char *address = person_host (before);
  g_autoptr (Person) ada = person_new_with_journals ("Someone Else");
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  SkEmbeddedServer *server = sk_session_manager_get_server (before->sessions);
  g_autofree char *identity =
      g_strdup (sk_host_get_identity (sk_embedded_server_get_host (server)));
  g_autoptr (SkSavedSession) saved = NULL;
  gboolean allows_cups;
  int turn;

  g_object_set (server, "allows-cups", FALSE, NULL);
  start_tic_tac_toe (before, bo);
  turn = sk_match_client_get_summary (bo->match)->turn;
  mark_square (turn == get_own_seat (bo->match) ? bo->match : before->match, turn, 1, 1);
  person_free (before);

  saved = take_saved (ada);
  g_assert_true (saved->is_party);
  g_assert_cmpstrv (saved->summary->guests, ((const char *[]){ "Bo", NULL }));
  g_assert_cmpint (saved->summary->port, ==, g_ascii_strtoll (strchr (address, ':') + 1, NULL, 10));
  /* Another test may have taken the port meanwhile. */
  saved->summary->port = 0;
  sk_session_manager_resume_party (ada->sessions, saved);
  await_state (ada->match, SK_MATCH_RUNNING);
  server = sk_session_manager_get_server (ada->sessions);
  g_object_get (server, "allows-cups", &allows_cups, NULL);
  g_assert_false (allows_cups);
  g_assert_cmpstr (sk_host_get_identity (sk_embedded_server_get_host (server)), ==, identity);
  g_assert_cmpstr (sk_client_get_name (sk_session_get_client (ada->party)), ==, "Ada");
  g_assert_cmpint (sk_match_client_get_summary (ada->match)->turn, ==, 1 - turn);

  sk_session_manager_stop_hosting (ada->sessions);
  sk_wait_until (count_files () == 0);
}

static void
keep_text (char **kept, const char *text)
{
  *kept = g_strdup (text);
}

static void
test_newer_journal (void)
{
  g_autoptr (Person) ada = person_new_with_journals ("Ada");
  g_autofree char *folder = person_dup_journals ();
  g_autofree char *path = g_build_filename (folder, "party-1.journal", NULL);
  g_autofree char *aside = g_strconcat (path, ".newer-1", NULL);
  g_autofree char *problem = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, "Skirmish journal 7\n", -1, NULL));
  g_signal_connect_swapped (get_saved (ada), "problem", G_CALLBACK (keep_text), &problem);
  sk_saved_sessions_refresh (get_saved (ada));
  sk_wait_until (problem != NULL);
  g_assert_nonnull (strstr (problem, "party-1.journal is from a newer version"));
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_damaged_journal (void)
{
  Person *before = person_new_with_journals ("Ada");
  g_autoptr (Person) ada = person_new_with_journals ("Ada");
  g_autoptr (SkSavedSession) saved = NULL;
  g_autofree char *contents = NULL;
  g_autofree char *damaged = NULL;
  g_autofree char *problem = NULL;

  person_play (before, "tic-tac-toe", SK_PLAY_TOGETHER, "Bo");
  await_state (before->local_match, SK_MATCH_RUNNING);
  mark_square (before->local_match, sk_match_client_get_summary (before->local_match)->turn, 0, 0);
  person_free (before);

  saved = take_saved (ada);
  g_assert_true (g_file_get_contents (saved->path, &contents, NULL, NULL));
  damaged = g_strconcat (contents, "A shopping list\nwith two lines\n", NULL);
  g_assert_true (g_file_set_contents (saved->path, damaged, -1, NULL));
  g_signal_connect_swapped (sk_session_manager_get_local_server (ada->sessions), "warning",
                            G_CALLBACK (keep_text), &problem);
  sk_session_manager_continue (ada->sessions, saved, FALSE);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  sk_wait_until (problem != NULL);
  g_assert_nonnull (strstr (problem, "is damaged"));
  g_assert_true (sk_session_manager_keeps_local (ada->sessions));

  sk_session_manager_shut_down (ada->sessions);
  g_object_unref (take_saved (ada));
}

void
add_continuing_tests (void)
{
  g_test_add_func ("/continuing/board-game", test_board_game);
  g_test_add_func ("/continuing/cup", test_cup);
  g_test_add_func ("/continuing/real-time-game-is-not-kept", test_real_time_game_is_not_kept);
  g_test_add_func ("/continuing/party", test_party);
  g_test_add_func ("/continuing/newer-journal", test_newer_journal);
  g_test_add_func ("/continuing/damaged-journal", test_damaged_journal);
  g_test_add_func ("/continuing/cup-of-friends", test_cup_of_friends);
}
