/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seats that change hands in a running match, and in its replay. */

#include "client/replay-player.h"
#include "games/games.h"
#include "store/recorder.h"
#include "trio.h"

static SkSetup
set_up_dogfight (void)
{
  const SkGame *game = sk_game_find (sk_games, "asteroids", "dogfight");

  return sk_setup_new_for_mode (game, sk_game_find_mode (game, "dogfight"));
}

/* Takes over @request. */
static void
ask (Person *person, JsonObject *request)
{
  sk_client_send (sk_match_client_get_client (person->match), request);
  json_object_unref (request);
}

static void
start_dogfight (Trio *trio)
{
  const SkQueueRequest request = { .setup = set_up_dogfight () };

  ask (trio->ada, sk_request_queue (&request));
  await_state (trio->ada->match, SK_MATCH_WAITING);
  ask (trio->bo, sk_request_queue (&request));
  await_state (trio->bo->match, SK_MATCH_WAITING);
  ask (trio->ada, sk_request_start ());
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
}

static void
join_late (Person *person)
{
  ask (person, sk_request_join (person_await_entry (person, SK_LIST_MATCHES)->id));
  await_state (person->match, SK_MATCH_RUNNING);
}

static void
test_joining_and_leaving (Trio *trio)
{
  const SkSeating *seating = sk_match_client_get_seating (trio->ada->match);

  start_dogfight (trio);
  join_late (trio->cy);
  sk_wait_until (seating->setup.n_seats == 3);
  g_assert_cmpstr (seating->names[2], ==, "Cy");
  g_assert_cmpint (get_own_seat (trio->cy->match), ==, 2);

  sk_match_client_leave (trio->cy->match);
  sk_wait_until (seating->setup.levels[2] == SK_LEVEL_NORMAL);
  g_assert_cmpstr (seating->names[2], ==, "Cy (Normal)");
  g_assert_false (seating->is_away[2]);
}

static void
test_joining_while_a_link_is_down (Trio *trio)
{
  const SkSeating *at_ada = sk_match_client_get_seating (trio->ada->match);
  const SkSeating *at_bo = sk_match_client_get_seating (trio->bo->match);

  start_dogfight (trio);
  relayed_host_cut (trio->den);
  sk_wait_until (at_ada->is_away[1]);
  join_late (trio->cy);

  relayed_host_mend (trio->den);
  sk_wait_until (!at_ada->is_away[1] && at_bo->setup.n_seats == 3);
  g_assert_cmpstr (at_bo->names[2], ==, "Cy");
  g_assert_true (at_bo->is_here[1] && !at_bo->is_away[1]);
}

static void
record_view (SkRecorder *recorder, int seconds)
{
  g_autoptr (JsonObject) view = sk_json_new_message ("view");

  json_object_set_int_member (view, "tick", (gint64) seconds * SK_TICKS_PER_SECOND);
  sk_recorder_add (recorder, view);
}

/* Cy joins after a second, and leaves after two. Three further lines make no sense. */
static SkReplay *
record_a_visit (void)
{
  SkMatchEvent match = { .setup = set_up_dogfight (), .names = { "Ada", "Bo" } };
  g_autoptr (JsonObject) message = sk_event_match (&match);
  g_autoptr (SkRecorder) recorder = sk_recorder_new (message);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GInputStream) stream = NULL;
  SkSeatEvent event = { .seat = 2, .state = SK_SEAT_JOINED, .name = "Cy", .team = SK_NO_TEAM };

  record_view (recorder, 0);
  sk_recorder_add_seat (recorder, &event);
  record_view (recorder, 1);
  event.state = SK_SEAT_LEFT;
  event.computer = SK_LEVEL_NORMAL;
  sk_recorder_add_seat (recorder, &event);

  sk_recorder_add_seat (recorder, &event);
  sk_recorder_add_seat (recorder, &(SkSeatEvent){ .seat = 5, .state = SK_SEAT_JOINED });
  sk_recorder_add_seat (recorder, &(SkSeatEvent){ .seat = 99, .state = SK_SEAT_JOINED });
  record_view (recorder, 2);

  bytes = sk_recorder_finish (recorder);
  stream = g_memory_input_stream_new_from_bytes (bytes);
  return sk_replay_read (stream, NULL, NULL);
}

static void
count_signal (int *count)
{
  (*count)++;
}

static void
test_in_a_replay (void)
{
  g_autoptr (SkReplayPlayer) player = sk_replay_player_new (record_a_visit (), NULL);
  const SkSeating *seating = sk_replay_player_get_seating (player);
  int n_reseatings = 0;

  g_signal_connect_swapped (player, "reseated", G_CALLBACK (count_signal), &n_reseatings);
  sk_replay_player_seek (player, 2000);
  g_assert_cmpint (seating->setup.n_seats, ==, 3);
  g_assert_cmpstr (seating->names[2], ==, "Cy (Normal)");

  sk_replay_player_seek (player, 0);
  g_assert_cmpint (seating->setup.n_seats, ==, 2);
  sk_replay_player_step (player, 1);
  g_assert_cmpstr (seating->names[2], ==, "Cy");
  g_assert_cmpint (n_reseatings, ==, 1);
}

void
add_handover_tests (void)
{
  add_trio_test ("/handovers/joining-and-leaving", test_joining_and_leaving, NULL);
  add_trio_test ("/handovers/while-a-link-is-down", test_joining_while_a_link_is_down, NULL);
  g_test_add_func ("/handovers/in-a-replay", test_in_a_replay);
}
