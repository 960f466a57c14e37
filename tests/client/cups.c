/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/newcomers.h"
#include "client/party-archive.h"
#include "games/games.h"
#include "trio.h"

static SkCupRequest
make_knock_out (int n_computers)
{
  return (SkCupRequest){
    .format = SK_CUP_KNOCK_OUT,
    .games = { sk_setup_new (sk_game_find (sk_games, "tic-tac-toe", NULL)) },
    .n_games = 1,
    .n_computers = n_computers,
    .level = SK_LEVEL_EASY,
    .plays = TRUE,
  };
}

static void
await_stage (SkCupModel *model, SkCupStage stage)
{
  sk_wait_until (sk_cup_model_get_cup (model)->stage == stage);
}

/* Ada opens a knock-out, and Bo joins it. */
static void
gather (Trio *trio)
{
  const SkCupRequest request = make_knock_out (0);

  sk_session_manager_open_cup (trio->ada->sessions, &request, SK_PLAY_NETWORK);
  await_stage (trio->bo->cup, SK_CUP_GATHERING);
  g_assert_cmpint (sk_cup_model_get_own (trio->bo->cup), ==, SK_NOBODY);
  sk_cup_model_ask (trio->bo->cup, "join");
  sk_wait_until (sk_cup_model_get_cup (trio->ada->cup)->n_entrants == 2);
}

static void
start (Trio *trio)
{
  gather (trio);
  sk_cup_model_ask (trio->ada->cup, "start");
  sk_wait_until (sk_cup_model_awaits_player (trio->ada->cup)
                 && sk_cup_model_awaits_player (trio->bo->cup));
}

static void
start_final (Trio *trio)
{
  start (trio);
  sk_cup_model_set_ready (trio->ada->cup, TRUE);
  sk_wait_until (!sk_cup_model_awaits_player (trio->ada->cup));
  g_assert_cmpint (sk_match_client_get_state (trio->ada->match), ==, SK_MATCH_NONE);
  sk_cup_model_set_ready (trio->bo->cup, TRUE);
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
  g_assert_true (sk_match_client_get_seating (trio->bo->match)->is_in_cup);
}

static void
assert_place (Person *self, int place, int n_entrants)
{
  g_autoptr (GPtrArray) history = NULL;
  int n_found = 0;

  sk_wait_until (sk_store_get_record (self->store, SK_CUP_RESULT).played > 0);
  history = sk_store_list_history (self->store);
  for (guint i = 0; i < history->len; i++)
    {
      const SkResult *result = history->pdata[i];

      if (!g_str_equal (result->game, SK_CUP_RESULT))
        continue;
      n_found++;
      g_assert_cmpint (result->score, ==, place);
      g_assert_cmpint (result->tiebreak, ==, n_entrants);
      g_assert_cmpint (result->outcome, ==, place == 1 ? SK_OUTCOME_WON : SK_OUTCOME_LOST);
    }
  g_assert_cmpint (n_found, ==, 1);
}

/* It is kept whole, also by someone whose @place is 0 because they only looked on. */
static void
assert_cup_is_kept (Person *person, int place)
{
  g_autoptr (GList) entries = sk_archive_list (sk_store_get_archive (person->store));
  int n_cups = 0;

  for (const GList *item = entries; item != NULL; item = item->next)
    {
      const SkArchiveEntry *entry = item->data;
      g_autofree SkCup *cup = sk_party_archive_open_cup (entry);

      if (!entry->is_cup)
        continue;
      n_cups++;
      g_assert_cmpint (entry->place, ==, place);
      g_assert_cmpstr (entry->winners, ==, "Bo");
      g_assert_cmpint (cup->stage, ==, SK_CUP_OVER);
      g_assert_cmpstr (cup->entrants[sk_fixture_get_winner (&cup->rounds[0].fixtures[0])].name, ==,
                       "Bo");
    }
  g_assert_cmpint (n_cups, ==, 1);
}

static void
test_to_the_podium (Trio *trio)
{
  start_final (trio);
  g_assert_true (sk_cup_model_is_competing (trio->bo->cup));
  g_assert_false (sk_cup_model_is_competing (trio->cy->cup));
  win_tic_tac_toe (trio->bo->match, trio->ada->match);
  await_stage (trio->cy->cup, SK_CUP_OVER);
  assert_place (trio->bo, 1, 2);
  assert_place (trio->ada, 2, 2);
  person_await_results (trio->bo, 2);
  g_assert_false (sk_cup_model_is_competing (trio->bo->cup));
  assert_cup_is_kept (trio->ada, 2);
  assert_cup_is_kept (trio->cy, 0);
}

static void
test_withdrawing (Trio *trio)
{
  start_final (trio);
  sk_cup_model_ask (trio->bo->cup, "withdraw");
  await_state (trio->ada->match, SK_MATCH_OVER);
  assert_place (trio->ada, 1, 2);
}

static void
test_who_is_in_charge (Trio *trio)
{
  const SkCup *cup = sk_cup_model_get_cup (trio->cy->cup);

  gather (trio);
  g_assert_true (sk_cup_model_is_in_charge (trio->ada->cup));
  g_assert_false (sk_cup_model_is_in_charge (trio->bo->cup));
  sk_cup_model_add_computers (trio->ada->cup, 3);
  sk_wait_until (sk_cup_count_computers (sk_cup_model_get_cup (trio->ada->cup)) == 3);
  sk_cup_model_add_computers (trio->ada->cup, -1);
  sk_wait_until (sk_cup_count_computers (cup) == 2 && cup->n_entrants == 4);

  sk_session_log_off (trio->ada->party);
  g_assert_false (sk_cup_model_is_running (trio->ada->cup));
  sk_wait_until (sk_cup_model_is_organiser (trio->bo->cup));
  sk_cup_model_ask (trio->bo->cup, "cancel");
  await_stage (trio->cy->cup, SK_CUP_NONE);
}

static void
test_never_ready (Trio *trio)
{
  start (trio);
  sk_cup_model_set_ready (trio->ada->cup, TRUE);
  assert_place (trio->ada, 1, 2);
  assert_place (trio->bo, 2, 2);
}

static void
test_ends_while_the_link_is_down (Trio *trio)
{
  start_final (trio);
  relayed_host_cut (trio->den);
  sk_match_client_leave (trio->ada->match);
  await_stage (trio->ada->cup, SK_CUP_OVER);
  relayed_host_mend (trio->den);
  assert_place (trio->bo, 1, 2);
}

static void
test_opening_one_hosts (void)
{
  const SkCupRequest request = make_knock_out (0);
  g_autoptr (Person) ada = person_new ("Ada");

  sk_session_manager_open_cup (ada->sessions, &request, SK_PLAY_NETWORK);
  g_assert_true (sk_session_manager_is_online (ada->sessions));
  await_stage (ada->cup, SK_CUP_GATHERING);
  g_assert_true (sk_cup_model_is_organiser (ada->cup));
  g_assert_true (sk_embedded_server_is_running (sk_session_manager_get_server (ada->sessions)));
}

static void
test_against_a_computer (void)
{
  const SkCupRequest request = make_knock_out (1);
  g_autoptr (Person) ada = person_new ("Ada");

  sk_session_manager_open_cup (ada->sessions, &request, SK_PLAY_SOLO);
  sk_wait_until (sk_cup_model_awaits_player (ada->local_cup));
  g_assert_cmpint (sk_cup_model_get_seconds_left (ada->local_cup), ==, -1);
  g_assert_false (sk_session_manager_is_online (ada->sessions));

  /* Another game in between leaves the cup as it is. */
  person_play (ada, "tic-tac-toe", SK_PLAY_TOGETHER, "Bo");
  win_tic_tac_toe (ada->local_match, ada->local_match);
  sk_match_client_leave (ada->local_match);
  g_assert_true (sk_cup_model_awaits_player (ada->local_cup));

  sk_cup_model_set_ready (ada->local_cup, TRUE);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (ada->local_match)), ==, 1);
  sk_match_client_leave (ada->local_match);
  assert_place (ada, 2, 2);
}

/* A local cup of Ada and a friend on each of @n_friends gamepads. */
static SkPeople *
start_together (Person *ada, const SkCupRequest *request, int n_friends)
{
  SkSession *session = sk_session_manager_get_local (ada->sessions);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new_for_cup (ada->sessions, session);

  sk_session_manager_open_cup (ada->sessions, request, SK_PLAY_TOGETHER);
  await_stage (ada->local_cup, SK_CUP_GATHERING);
  for (int i = 0; i < 2 * n_friends; i++)
    g_assert_true (
        sk_newcomers_press (newcomers, &(SkDevice){ SK_DEVICE_GAMEPAD, i / 2 }, SK_BUTTON_FIRE));
  sk_wait_until (sk_cup_model_get_cup (ada->local_cup)->n_entrants
                 == 1 + n_friends + request->n_computers);
  for (int i = 0; i <= n_friends; i++)
    sk_wait_until (sk_client_get_id (sk_people_get (sk_session_get_people (session), i)->client)
                   != 0);
  sk_cup_model_ask (ada->local_cup, "start");
  return sk_session_get_people (session);
}

static void
note_seat (guint *seats, int seat)
{
  *seats |= 1U << seat;
}

/* Returns once everyone here who is in it has a view. */
static void
begin_next_match (Person *ada)
{
  const SkSeating *seating = sk_match_client_get_seating (ada->local_match);
  guint seats = 0;

  g_signal_connect_swapped (ada->local_match, "view", G_CALLBACK (note_seat), &seats);
  sk_wait_until (sk_cup_model_awaits_player (ada->local_cup));
  sk_cup_model_set_ready (ada->local_cup, TRUE);
  sk_wait_until (seats != 0 && seats == sk_seating_get_seats_here (seating));
  g_signal_handlers_disconnect_by_data (ada->local_match, &seats);
}

static void
test_all_play_at_one_window (void)
{
  const SkGame *game = sk_game_find (sk_games, "asteroids", "dogfight");
  const SkCupRequest request = { .format = SK_CUP_ALL_PLAY,
                                 .games = { sk_setup_new (game) },
                                 .n_games = 1,
                                 .n_rounds = 2,
                                 .n_computers = 1,
                                 .plays = TRUE };
  g_autoptr (Person) ada = person_new ("Ada");
  SkPeople *people = start_together (ada, &request, 2);
  const SkSeating *seating = sk_match_client_get_seating (ada->local_match);

  for (int round = 0; round < 2; round++)
    {
      sk_wait_until (sk_cup_model_get_cup (ada->local_cup)->round == round);
      begin_next_match (ada);
      g_assert_cmpint (sk_seating_count_here (seating), ==, 3);
      g_assert_cmpstr (
          seating->names[sk_seating_find_seat (seating, sk_people_get (people, 2)->device)], ==,
          sk_client_get_name (sk_people_get (people, 2)->client));
      sk_match_client_leave (ada->local_match);
      g_assert_cmpint (sk_people_count (people), ==, 3);
    }
  await_stage (ada->local_cup, SK_CUP_OVER);
  g_assert_cmpint (sk_people_count (people), ==, 1);
}

/* The window plays a round's two matches in turn, one of them without its first person. */
static void
test_league_at_one_window (void)
{
  SkCupRequest request = make_knock_out (0);
  g_autoptr (Person) ada = person_new ("Ada");
  const SkCup *cup = sk_cup_model_get_cup (ada->local_cup);

  request.format = SK_CUP_LEAGUE;
  start_together (ada, &request, 3);
  for (int i = 0; i < 2; i++)
    {
      const SkFixture *fixture;

      sk_wait_until (sk_cup_model_awaits_player (ada->local_cup));
      fixture = sk_cup_model_get_own_fixture (ada->local_cup);
      begin_next_match (ada);
      win_tic_tac_toe (ada->local_match, ada->local_match);
      sk_wait_until (fixture->state == SK_FIXTURE_WON);
      sk_match_client_leave (ada->local_match);
    }
  sk_wait_until (cup->round == 1);

  /* A game of the first person's own in between is theirs alone. */
  person_play (ada, "tic-tac-toe", SK_PLAY_SOLO, NULL);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (ada->local_match)), ==, 1);
}

static void
test_duel_at_one_window (Trio *trio)
{
  const SkCupRequest request = { .games = { sk_setup_new (
                                     sk_game_find (sk_games, "asteroids", NULL)) },
                                 .n_games = 1,
                                 .plays = TRUE };
  const SkCup *cup = sk_cup_model_get_cup (trio->ada->cup);
  const SkDuelEvent *duel = sk_match_client_get_duel (trio->ada->match);
  const char *second;

  sk_session_manager_open_cup (trio->ada->sessions, &request, SK_PLAY_NETWORK);
  await_stage (trio->ada->cup, SK_CUP_GATHERING);
  sk_session_manager_add_person (trio->ada->sessions, trio->ada->party, "Di",
                                 (SkDevice){ SK_DEVICE_GAMEPAD, 0 });
  sk_cup_model_enter (trio->ada->cup, 1);
  sk_wait_until (sk_cup_model_find_people (trio->ada->cup, cup) == 3);
  sk_cup_model_ask (trio->ada->cup, "start");
  sk_wait_until (sk_cup_model_awaits_player (trio->ada->cup));
  sk_cup_model_set_ready (trio->ada->cup, TRUE);
  await_stage (trio->ada->cup, SK_CUP_OVER);

  /* The window has gone on to the second part, and has heard how the duel stands in that. */
  second = cup->entrants[cup->rounds[0].fixtures[0].sides[1]].name;
  sk_wait_until (g_strcmp0 (sk_match_client_get_seating (trio->ada->match)->names[0], second) == 0
                 && duel->is_rival_done);
  g_assert_cmpint (cup->rounds[0].fixtures[0].state, ==, SK_FIXTURE_DRAWN);
}

static void
note_champion (char **champion, const SkCup *cup)
{
  g_free (*champion);
  *champion = g_strdup (cup->entrants[sk_cup_find_leader (cup)].name);
}

static void
test_the_podium_outlasts_a_new_cup (Trio *trio)
{
  const SkCupRequest request = make_knock_out (0);
  g_autofree char *champion = NULL;

  start (trio);
  sk_cup_model_ask (trio->ada->cup, "withdraw");
  await_stage (trio->cy->cup, SK_CUP_OVER);
  g_signal_connect_swapped (trio->bo->cup, "recalled", G_CALLBACK (note_champion), &champion);
  sk_session_manager_open_cup (trio->cy->sessions, &request, SK_PLAY_NETWORK);
  await_stage (trio->bo->cup, SK_CUP_GATHERING);
  g_assert_cmpstr (champion, ==, "Bo");

  g_clear_pointer (&champion, g_free);
  sk_cup_model_recall (trio->bo->cup, sk_cup_model_get_news (trio->bo->cup)->past[0].id);
  sk_wait_until (g_strcmp0 (champion, "Bo") == 0);
  g_signal_handlers_disconnect_by_data (trio->bo->cup, &champion);
}

void
add_cup_tests (void)
{
  static const SkLimits hasty = { .ready_time = 1000 };
  static const SkLimits short_duels = { .duel_time = 100 };

  add_trio_test ("/cups/to-the-podium", test_to_the_podium, NULL);
  add_trio_test ("/cups/withdrawing", test_withdrawing, NULL);
  add_trio_test ("/cups/in-charge", test_who_is_in_charge, NULL);
  add_trio_test ("/cups/never-ready", test_never_ready, &hasty);
  add_trio_test ("/cups/link-down", test_ends_while_the_link_is_down, NULL);
  add_trio_test ("/cups/duel-at-one-window", test_duel_at_one_window, &short_duels);
  add_trio_test ("/cups/podium-outlasts-a-new-cup", test_the_podium_outlasts_a_new_cup, NULL);
  g_test_add_func ("/cups/all-play-at-one-window", test_all_play_at_one_window);
  g_test_add_func ("/cups/league-at-one-window", test_league_at_one_window);
  g_test_add_func ("/cups/opening-hosts", test_opening_one_hosts);
  g_test_add_func ("/cups/against-a-computer", test_against_a_computer);
}
