/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bo's link goes, and may come back. */

#include "trio.h"

static void
cut_link (Trio *trio)
{
  relayed_host_cut (trio->den);
  sk_wait_until (sk_session_is_reconnecting (trio->bo->party));
}

static void
mend_link (Trio *trio)
{
  relayed_host_mend (trio->den);
  sk_wait_until (!sk_session_is_reconnecting (trio->bo->party));
  person_catch_up (trio->bo);
}

static void
test_the_match_goes_on (Trio *trio)
{
  SkMatchClient *ada = trio->ada->match;
  SkMatchClient *bo = trio->bo->match;

  start_tic_tac_toe (trio->ada, trio->bo);
  mark_square (ada, 0, 0, 0);
  cut_link (trio);
  sk_wait_until (sk_match_client_get_seconds_away (ada, 1) > 0);
  g_assert_true (sk_match_client_is_playing (bo));

  sk_session_say (trio->bo->party, "are you there?", TRUE);
  send_mark (bo, 1, 0, 1);
  sk_session_say (trio->ada->party, "come back!", TRUE);
  person_await_line (trio->ada, "come back!");
  mend_link (trio);
  sk_wait_until (sk_match_client_get_seconds_away (ada, 1) == -1);

  mark_square (ada, 0, 1, 0);
  mark_square (bo, 1, 1, 1);
  mark_square (ada, 0, 2, 0);
  g_assert_cmpint (person_await_results (trio->bo, 1)->outcome, ==, SK_OUTCOME_LOST);
  g_assert_cmpint (person_count_lines (trio->bo, "come back!"), ==, 1);
  g_assert_cmpint (person_count_lines (trio->ada, "are you there?"), ==, 1);
  g_assert_cmpint (person_count_lines (trio->bo, "You are here as Bo."), ==, 1);
  g_assert_cmpstr (trio->bo->alerts->str, ==, "");
}

static void
test_the_match_ends_meanwhile (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  mark_square (trio->ada->match, 0, 0, 0);
  mark_square (trio->bo->match, 1, 1, 1);
  cut_link (trio);
  sk_match_client_leave (trio->ada->match);
  person_catch_up (trio->ada);

  mend_link (trio);
  await_state (trio->bo->match, SK_MATCH_OVER);
  g_assert_cmpint (person_await_results (trio->bo, 1)->outcome, ==, SK_OUTCOME_WON);
}

static void
test_leaving_meanwhile (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  mark_square (trio->ada->match, 0, 0, 0);
  mark_square (trio->bo->match, 1, 1, 1);
  cut_link (trio);
  sk_match_client_leave (trio->bo->match);

  mend_link (trio);
  await_state (trio->ada->match, SK_MATCH_OVER);
  g_assert_cmpint (sk_match_client_get_state (trio->bo->match), ==, SK_MATCH_NONE);
  g_assert_cmpstr (trio->bo->alerts->str, ==, "");

  person_play (trio->bo, "tic-tac-toe", SK_PLAY_TOGETHER, "Di");
  win_tic_tac_toe (trio->bo->local_match, trio->bo->local_match);
  sk_wait_until (sk_store_get_record (trio->bo->store, "tic-tac-toe").losses > 0);
  g_assert_cmpint (person_await_results (trio->bo, 2)->outcome, ==, SK_OUTCOME_SHARED);
}

static void
test_a_solo_game_meanwhile (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  cut_link (trio);
  sk_match_client_leave (trio->bo->match);
  person_play (trio->bo, "tic-tac-toe", SK_PLAY_SOLO, NULL);
  await_state (trio->bo->local_match, SK_MATCH_RUNNING);

  mend_link (trio);
  g_assert_true (sk_match_client_is_playing (trio->bo->local_match));
}

static void
test_challenges_and_the_roster (Trio *trio)
{
  g_autoptr (SkChallenge) standing = NULL;

  person_play (trio->ada, "battleship", SK_PLAY_NETWORK, "Bo");
  person_play (trio->cy, "battleship", SK_PLAY_NETWORK, "Bo");
  sk_wait_until (person_count_challenges (trio->bo) == 2);
  cut_link (trio);
  sk_session_log_off (trio->cy->party);
  person_await_line (trio->ada, "Cy has left.");

  mend_link (trio);
  sk_wait_until (person_find_player (trio->bo, "Cy") == NULL);
  g_assert_cmpuint (person_count_challenges (trio->bo), ==, 1);
  standing = g_list_model_get_item (sk_session_get_challenges (trio->bo->party), 0);
  g_assert_cmpstr (standing->event.from, ==, "Ada");
}

static void
test_the_table_stays (Trio *trio)
{
  person_play (trio->bo, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  await_state (trio->bo->match, SK_MATCH_WAITING);
  cut_link (trio);
  mend_link (trio);
  g_assert_cmpint (sk_match_client_get_state (trio->bo->match), ==, SK_MATCH_WAITING);

  person_play (trio->ada, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  win_tic_tac_toe (trio->bo->match, trio->ada->match);
  g_assert_cmpstr (trio->bo->alerts->str, ==, "");
}

static void
test_away_too_long (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  cut_link (trio);
  await_state (trio->ada->match, SK_MATCH_OVER);
  g_assert_cmpstr (person_await_results (trio->ada, 1)->reason, ==, "dropped");

  mend_link (trio);
  person_await_alert (trio->bo, "You were away too long");
  g_assert_cmpint (sk_match_client_get_state (trio->bo->match), ==, SK_MATCH_NONE);
  g_assert_true (sk_session_is_own_name (trio->bo->party, "Bo"));
}

static void
test_the_host_is_gone (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  relayed_host_close (trio->den);
  sk_wait_until (sk_client_get_outage (sk_session_get_client (trio->bo->party))
                 == SK_OUTAGE_STOPPED);
  g_assert_true (sk_session_is_reconnecting (trio->bo->party));
  g_assert_true (sk_match_client_is_playing (trio->bo->match));
  g_assert_cmpstr (trio->bo->alerts->str, ==, "");

  sk_session_log_off (trio->bo->party);
  g_assert_null (sk_session_manager_get_playing (trio->bo->sessions));
  g_assert_null (person_find_player (trio->bo, "Ada"));
}

static void
test_a_spectator_hears_of_it (Trio *trio)
{
  start_tic_tac_toe (trio->ada, trio->bo);
  sk_session_watch (trio->cy->party, person_await_entry (trio->cy, SK_LIST_MATCHES)->id);
  await_state (trio->cy->match, SK_MATCH_RUNNING);
  cut_link (trio);
  sk_wait_until (sk_match_client_get_seconds_away (trio->cy->match, 1) > 0);
  mend_link (trio);
  sk_wait_until (sk_match_client_get_seconds_away (trio->cy->match, 1) == -1);
}

void
add_resuming_tests (void)
{
  static const SkLimits impatient = { .away_time = 50 };

  add_trio_test ("/resuming/match-goes-on", test_the_match_goes_on, NULL);
  add_trio_test ("/resuming/match-ends-meanwhile", test_the_match_ends_meanwhile, NULL);
  add_trio_test ("/resuming/leaving-meanwhile", test_leaving_meanwhile, NULL);
  add_trio_test ("/resuming/solo-game-meanwhile", test_a_solo_game_meanwhile, NULL);
  add_trio_test ("/resuming/challenges-and-roster", test_challenges_and_the_roster, NULL);
  add_trio_test ("/resuming/table-stays", test_the_table_stays, NULL);
  add_trio_test ("/resuming/away-too-long", test_away_too_long, &impatient);
  add_trio_test ("/resuming/host-is-gone", test_the_host_is_gone, NULL);
  add_trio_test ("/resuming/spectator", test_a_spectator_hears_of_it, NULL);
}
