/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trio.h"

static void
assert_record (Person *self, const char *game, int wins, int losses)
{
  SkRecord record = sk_store_get_record (self->store, game);

  g_assert_cmpint (record.wins, ==, wins);
  g_assert_cmpint (record.losses, ==, losses);
}

static void
await_seat_state (SkMatchClient *match, int seat, SkSeatState state)
{
  sk_wait_until (sk_match_client_get_seat_state (match, seat) == state);
}

/* At a party */

static void
test_table_match_and_rematch (Trio *trio)
{
  SkMatchClient *ada = trio->ada->match;
  SkMatchClient *bo = trio->bo->match;
  const SkListEntry *table;
  gint64 first_match;

  person_play (trio->ada, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  table = person_await_entry (trio->bo, SK_LIST_TABLES);
  g_assert_cmpstr (table->match.players[0], ==, "Ada");
  g_assert_cmpint (table->match.n_players, ==, 1);
  g_assert_cmpint (table->match.n_seats, ==, 2);
  sk_session_join_table (trio->bo->party, table->id);
  win_tic_tac_toe (ada, bo);
  g_assert_cmpint (person_await_results (trio->ada, 1)->outcome, ==, SK_OUTCOME_WON);
  g_assert_cmpint (person_await_results (trio->bo, 1)->outcome, ==, SK_OUTCOME_LOST);
  g_assert_nonnull (person_await_results (trio->bo, 1)->replay);

  first_match = sk_match_client_get_id (ada);
  sk_match_client_play_again (bo);
  await_seat_state (ada, 1, SK_SEAT_AGAIN);
  sk_match_client_play_again (ada);
  await_state (ada, SK_MATCH_RUNNING);
  await_state (bo, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_match_client_get_id (ada), !=, first_match);
  g_assert_cmpint (get_own_seat (bo), ==, 0);

  mark_square (bo, 0, 1, 1);
  sk_match_client_leave (bo);
  await_state (ada, SK_MATCH_OVER);
  g_assert_cmpstr (person_await_results (trio->ada, 2)->reason, ==, "left");
  g_assert_cmpstr (person_await_results (trio->bo, 2)->reason, ==, "left");
  assert_record (trio->ada, "tic-tac-toe", 2, 0);
  assert_record (trio->bo, "tic-tac-toe", 0, 2);
}

static void
test_leaving_before_play_counts_as_nothing (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  sk_match_client_leave (trio->bo->match);
  await_state (trio->ada->match, SK_MATCH_OVER);
  sk_match_client_leave (trio->ada->match);
  person_catch_up (trio->ada);

  /* The store keeps its order, so once this one is there, the first would be too. */
  start_tic_tac_toe (trio->ada, trio->bo);
  win_tic_tac_toe (trio->bo->match, trio->ada->match);
  g_assert_cmpint (person_await_results (trio->ada, 1)->outcome, ==, SK_OUTCOME_LOST);
  g_assert_cmpint (person_await_results (trio->bo, 1)->outcome, ==, SK_OUTCOME_WON);
}

static void
meet_the_next_free_player (Trio *trio)
{
  await_state (trio->ada->match, SK_MATCH_WAITING);
  person_play (trio->cy, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  g_assert_cmpstr (sk_match_client_get_seating (trio->ada->match)->names[1], ==, "Cy");
}

static void
test_the_other_leaves (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  sk_match_client_leave (trio->bo->match);
  await_seat_state (trio->ada->match, 1, SK_SEAT_LEFT);
  sk_match_client_play_again (trio->ada->match);
  meet_the_next_free_player (trio);
  g_assert_null (person_await_results (trio->bo, 1)->reason);
}

static void
test_the_other_never_decides (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  sk_match_client_play_again (trio->ada->match);
  meet_the_next_free_player (trio);
}

static void
test_chat_of_a_match (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  sk_session_say (trio->ada->party, "good luck", TRUE);
  g_assert_true (person_await_line (trio->bo, "good luck")->is_for_match);
  person_catch_up (trio->cy);
  g_assert_cmpint (person_count_lines (trio->cy, "good luck"), ==, 0);
}

static void
test_a_refused_move (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  send_mark (trio->bo->match, 1, 0, 0);
  person_await_alert (trio->bo, "turn");
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
}

static void
test_starting_a_table_and_watching (Trio *trio)
{
  Person *const people[] = { trio->ada, trio->bo, trio->cy };
  const SkSeating *seating = sk_match_client_get_seating (trio->ada->match);

  for (guint i = 0; i < G_N_ELEMENTS (people); i++)
    {
      person_play (people[i], "asteroids", SK_PLAY_NETWORK, NULL);
      await_state (people[i]->match, SK_MATCH_WAITING);
    }
  sk_session_start_table (trio->ada->party);
  for (int seat = 0; seat < 3; seat++)
    {
      await_state (people[seat]->match, SK_MATCH_RUNNING);
      g_assert_cmpint (get_own_seat (people[seat]->match), ==, seat);
    }

  sk_match_client_leave (trio->ada->match);
  await_seat_state (trio->bo->match, 0, SK_SEAT_LEFT);
  sk_session_watch (trio->ada->party, person_await_entry (trio->ada, SK_LIST_MATCHES)->id);
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  g_assert_cmpint (seating->setup.n_seats, ==, 3);
  g_assert_cmpint (sk_seating_count_here (seating), ==, 0);
  g_assert_false (sk_match_client_is_playing (trio->ada->match));
}

static void
test_watching_stores_nothing (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  sk_session_watch (trio->cy->party, person_await_entry (trio->cy, SK_LIST_MATCHES)->id);
  await_state (trio->cy->match, SK_MATCH_RUNNING);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  await_state (trio->cy->match, SK_MATCH_OVER);
  g_assert_cmpint (sk_match_client_get_summary (trio->cy->match)->winner, ==, 0);

  person_play (trio->cy, "tic-tac-toe", SK_PLAY_TOGETHER, "Di");
  win_tic_tac_toe (trio->cy->local_match, trio->cy->local_match);
  g_assert_cmpstr (person_await_results (trio->cy, 1)->names[1], ==, "Di");
}

static void
test_a_host_that_stops_gives_no_win (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);

  start_tic_tac_toe (ada, bo);
  mark_square (ada->match, 0, 1, 1);
  sk_session_manager_stop_hosting (ada->sessions);
  person_await_alert (bo, "The host has stopped.");
  g_assert_cmpint (sk_match_client_get_state (bo->match), ==, SK_MATCH_NONE);

  person_play (bo, "tic-tac-toe", SK_PLAY_TOGETHER, "Di");
  win_tic_tac_toe (bo->local_match, bo->local_match);
  g_assert_cmpint (person_await_results (bo, 1)->outcome, ==, SK_OUTCOME_SHARED);
}

/* At one window */

static void
test_two_at_one_window (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  const SkSeating *seating = sk_match_client_get_seating (ada->local_match);

  /* The host alters the second name, and they must still find each other. */
  person_play (ada, "tic-tac-toe", SK_PLAY_TOGETHER, "Ada");
  win_tic_tac_toe (ada->local_match, ada->local_match);
  g_assert_cmpint (sk_seating_count_here (seating), ==, 2);
  g_assert_cmpstr (seating->names[0], ==, "Ada");
  g_assert_cmpstr (seating->names[1], !=, "Ada");
  g_assert_cmpint (person_await_results (ada, 1)->outcome, ==, SK_OUTCOME_SHARED);
  assert_record (ada, "tic-tac-toe", 0, 0);

  sk_match_client_play_again (ada->local_match);
  win_tic_tac_toe (ada->local_match, ada->local_match);
  g_assert_cmpstr (person_await_results (ada, 2)->names[1], ==, "Ada");
  g_assert_false (sk_embedded_server_is_running (sk_session_manager_get_server (ada->sessions)));
}

static void
test_giving_up_against_a_computer (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  const SkResult *result;

  person_play (ada, "tic-tac-toe", SK_PLAY_SOLO, NULL);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  send_mark (ada->local_match, 0, 1, 1);
  sk_wait_until (sk_match_client_has_played (ada->local_match, 0));
  sk_match_client_leave (ada->local_match);

  result = person_await_results (ada, 1);
  g_assert_cmpint (result->outcome, ==, SK_OUTCOME_LOST);
  g_assert_cmpint (result->levels[1], ==, SK_LEVEL_EASY);
}

/* Turns and fires until something is hit, and returns the score. */
static int
score_and_leave (SkMatchClient *match)
{
  const SkViewSummary *summary = sk_match_client_get_summary (match);
  g_autoptr (JsonObject) buttons = sk_request_buttons (SK_BUTTON_RIGHT | SK_BUTTON_FIRE, 0);
  int score;

  await_state (match, SK_MATCH_RUNNING);
  sk_match_client_send (match, 0, buttons);
  sk_wait_until (summary->score > 0);
  score = summary->score;
  sk_match_client_leave (match);
  return score;
}

static void
test_the_score_of_two_who_leave (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  int score;

  person_play (ada, "asteroids", SK_PLAY_TOGETHER, "Bo");
  score = score_and_leave (ada->local_match);
  g_assert_cmpint (person_await_results (ada, 1)->score, ==, score);
  g_assert_cmpstr (person_await_results (ada, 1)->variant, ==, "2-seats");
}

void
add_match_tests (void)
{
  static const SkLimits hasty = { .again_time = 50 };

  add_trio_test ("/matches/table-and-rematch", test_table_match_and_rematch, NULL);
  add_trio_test ("/matches/left-before-play", test_leaving_before_play_counts_as_nothing, NULL);
  add_trio_test ("/matches/again/other-leaves", test_the_other_leaves, NULL);
  add_trio_test ("/matches/again/other-never-decides", test_the_other_never_decides, &hasty);
  add_trio_test ("/matches/chat", test_chat_of_a_match, NULL);
  add_trio_test ("/matches/refused-move", test_a_refused_move, NULL);
  add_trio_test ("/matches/starting-and-watching", test_starting_a_table_and_watching, NULL);
  add_trio_test ("/matches/watching-stores-nothing", test_watching_stores_nothing, NULL);
  g_test_add_func ("/matches/host-stops", test_a_host_that_stops_gives_no_win);
  g_test_add_func ("/matches/local/two-people", test_two_at_one_window);
  g_test_add_func ("/matches/local/giving-up", test_giving_up_against_a_computer);
  g_test_add_func ("/matches/local/score-of-two-who-leave", test_the_score_of_two_who_leave);
}
