/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trio.h"

static void
challenge (Person *from, Person *to, const char *game)
{
  guint n_before = person_count_challenges (to);

  person_play (from, game, SK_PLAY_NETWORK, sk_session_manager_get_player_name (to->sessions));
  await_state (from->match, SK_MATCH_WAITING);
  sk_wait_until (person_count_challenges (to) > n_before);
}

static void
accept_first (Person *self)
{
  g_autoptr (SkChallenge) first =
      g_list_model_get_item (sk_session_get_challenges (self->party), 0);

  sk_session_accept (self->party, first->event.from, first->event.game_id, first->event.mode_id);
}

static void
test_declined (Trio *trio)
{
  challenge (trio->ada, trio->bo, "battleship");
  g_assert_cmpstr (sk_match_client_get_wait (trio->ada->match)->opponent, ==, "Bo");

  sk_session_decline (trio->bo->party, "Ada");
  g_assert_cmpuint (person_count_challenges (trio->bo), ==, 0);
  person_await_alert (trio->ada, "Bo has declined your challenge.");
  g_assert_cmpint (person_count_lines (trio->ada, "Bo has declined your challenge."), ==, 1);
  g_assert_null (sk_session_manager_get_playing (trio->ada->sessions));
}

static void
test_withdrawn (Trio *trio)
{
  challenge (trio->ada, trio->bo, "battleship");
  sk_match_client_leave (trio->ada->match);
  sk_wait_until (person_count_challenges (trio->bo) == 0);

  challenge (trio->cy, trio->bo, "battleship");
  sk_session_log_off (trio->cy->party);
  sk_wait_until (person_count_challenges (trio->bo) == 0);
}

static void
test_accepted (Trio *trio)
{
  const SkSeating *seating = sk_match_client_get_seating (trio->bo->match);

  challenge (trio->ada, trio->bo, "tic-tac-toe");
  challenge (trio->cy, trio->bo, "battleship");
  accept_first (trio->bo);
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
  g_assert_cmpstr (seating->setup.game->id, ==, "tic-tac-toe");
  g_assert_cmpstr (seating->names[0], ==, "Ada");
  g_assert_cmpint (get_own_seat (trio->bo->match), ==, 1);

  g_assert_cmpuint (person_count_challenges (trio->bo), ==, 0);
  person_await_alert (trio->cy, "Bo is no longer free.");
  g_assert_cmpint (sk_match_client_get_state (trio->cy->match), ==, SK_MATCH_NONE);
}

static void
test_from_someone_muted (Trio *trio)
{
  challenge (trio->ada, trio->bo, "battleship");
  sk_session_set_muted (trio->bo->party, "Ada", TRUE);
  g_assert_cmpuint (person_count_challenges (trio->bo), ==, 0);

  person_play (trio->ada, "tic-tac-toe", SK_PLAY_NETWORK, "Bo");
  person_catch_up (trio->ada);
  person_catch_up (trio->bo);
  g_assert_cmpuint (person_count_challenges (trio->bo), ==, 0);
}

static void
test_to_nobody (Trio *trio)
{
  person_play (trio->ada, "battleship", SK_PLAY_NETWORK, "Di");
  sk_wait_until (trio->ada->alerts->len > 0);
  g_assert_cmpint (sk_match_client_get_state (trio->ada->match), ==, SK_MATCH_NONE);
}

static SkActivity
get_activity (Person *self, const char *name)
{
  return person_find_player (self, name)->player.activity;
}

static void
test_during_a_solo_game (Trio *trio)
{
  person_play (trio->bo, "tic-tac-toe", SK_PLAY_SOLO, NULL);
  await_state (trio->bo->local_match, SK_MATCH_RUNNING);
  sk_wait_until (get_activity (trio->ada, "Bo") == SK_ACTIVITY_SOLO);

  challenge (trio->ada, trio->bo, "tic-tac-toe");
  g_assert_true (sk_match_client_is_playing (trio->bo->local_match));
  accept_first (trio->bo);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_match_client_get_state (trio->bo->local_match), ==, SK_MATCH_NONE);

  sk_match_client_leave (trio->bo->match);
  sk_wait_until (get_activity (trio->ada, "Bo") == SK_ACTIVITY_IDLE);
}

static void
test_a_solo_game_withdraws_it (Trio *trio)
{
  challenge (trio->ada, trio->bo, "battleship");
  person_play (trio->ada, "tic-tac-toe", SK_PLAY_SOLO, NULL);
  sk_wait_until (person_count_challenges (trio->bo) == 0);
  await_state (trio->ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_match_client_get_state (trio->ada->match), ==, SK_MATCH_NONE);
}

void
add_challenge_tests (void)
{
  add_trio_test ("/challenges/declined", test_declined, NULL);
  add_trio_test ("/challenges/withdrawn", test_withdrawn, NULL);
  add_trio_test ("/challenges/accepted", test_accepted, NULL);
  add_trio_test ("/challenges/muted", test_from_someone_muted, NULL);
  add_trio_test ("/challenges/to-nobody", test_to_nobody, NULL);
  add_trio_test ("/challenges/during-a-solo-game", test_during_a_solo_game, NULL);
  add_trio_test ("/challenges/solo-game-withdraws", test_a_solo_game_withdraws_it, NULL);
}
