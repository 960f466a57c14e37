/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seats, teams and rankings, and what the referee does with them. */

#include "core/ranking.h"
#include "core/referee.h"
#include "core/seating.h"
#include "seats/toys.h"

#define assert_numbers(actual, ...)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const int expected[] = { __VA_ARGS__ };                                                        \
                                                                                                   \
    for (guint at = 0; at < G_N_ELEMENTS (expected); at++)                                         \
      g_assert_cmpint ((actual)[at], ==, expected[at]);                                            \
  }                                                                                                \
  G_STMT_END

static JsonObject *
parse (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (JsonNode) node = json_from_string (json, NULL);

  return json_node_dup_object (node);
}

static void
play (SkReferee *referee, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    sk_referee_tick (referee);
}

static SkReferee *
start_race (const char *mode, int n_people, int n_computers)
{
  SkSetup setup = toy_set_up (&toy_race, mode, n_people, n_computers);
  SkReferee *referee = sk_referee_new (&setup);

  play (referee, SK_COUNTDOWN_TICKS);
  return referee;
}

static Toy *
get_toy (SkReferee *referee)
{
  return (Toy *) sk_referee_get_state (referee);
}

static void
move (SkReferee *referee, int seat, const char *text)
{
  g_autoptr (JsonObject) message = parse (text);

  g_assert_true (sk_referee_move (referee, seat, message, NULL));
}

static SkRanking
read_ranking (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);
  SkRanking ranking = sk_ranking_read (sk_referee_get_setup (referee), view);

  g_assert_cmpint (sk_view_get_phase (view), ==, SK_PHASE_OVER);
  g_assert_cmpint (sk_json_get_length (view, "ranking"), ==, ranking.n_seats);
  g_assert_cmpint (sk_view_get_seat (view, "winner", ranking.n_seats), ==, ranking.winner);
  return ranking;
}

static void
assert_refused (const SkSetup *setup, SkRefusal code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sk_setup_check (setup, &error));
  g_assert_error (error, SK_REFUSAL, (int) code);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_number_of_seats (void)
{
  SkSetup setup = toy_set_up (&toy_race, "alone", 1, 7);
  SkGame lonely = toy_race;

  g_assert_true (sk_setup_check (&setup, NULL));
  setup.n_seats = 9;
  assert_refused (&setup, SK_REFUSAL_FULL, "no more seats");
  setup.n_seats = 1;
  assert_refused (&setup, SK_REFUSAL_NOT_ALLOWED, "more players");

  lonely.steer = NULL;
  setup = toy_set_up (&lonely, "alone", 1, 1);
  assert_refused (&setup, SK_REFUSAL_BAD_OPTION, "No computer");
}

static void
test_teams_are_checked (void)
{
  SkSetup pairs = toy_set_up (&toy_race, "pairs", 3, 0);
  SkSetup several = toy_set_up (&toy_race, "several", 2, 0);
  SkSetup alone = toy_set_up (&toy_race, "alone", 2, 0);

  g_assert_true (sk_setup_check (&pairs, NULL));
  pairs.teams[1] = 0;
  assert_refused (&pairs, SK_REFUSAL_NOT_ALLOWED, "empty");
  pairs.teams[1] = 2;
  assert_refused (&pairs, SK_REFUSAL_BAD_OPTION, "no such team");
  pairs.teams[1] = SK_NO_TEAM;
  assert_refused (&pairs, SK_REFUSAL_BAD_OPTION, "no such team");

  several.teams[1] = SK_MAX_TEAMS - 1;
  g_assert_true (sk_setup_check (&several, NULL));
  g_assert_false (sk_setup_check_team (&several, SK_MAX_TEAMS, NULL));
  g_assert_false (sk_setup_check_team (&alone, 0, NULL));
}

static void
test_optional_teams (void)
{
  SkSetup setup = toy_set_up (&toy_race, "either", 4, 0);

  g_assert_true (sk_setup_check (&setup, NULL));
  g_assert_false (sk_setup_has_teams (&setup) || sk_setup_are_allies (&setup, 0, 2));
  g_assert_cmpint (sk_setup_choose_team (&setup), ==, SK_NO_TEAM);
  setup.teams[3] = 0;
  assert_refused (&setup, SK_REFUSAL_BAD_OPTION, "nobody is");

  sk_setup_deal_teams (&setup, 3);
  g_assert_true (sk_setup_check (&setup, NULL));
  g_assert_true (sk_setup_are_allies (&setup, 0, 3));
  g_assert_cmpint (sk_setup_choose_team (&setup), ==, 1);
}

static void
test_seat_for_a_latecomer (void)
{
  SkSetup setup = toy_set_up (&toy_race, "pairs", 1, 2);
  SkSetup closed = toy_set_up (&toy_auction, NULL, 1, 2);

  /* The team that has no person yet comes first. */
  setup.teams[1] = 0;
  setup.teams[2] = 1;
  g_assert_cmpint (sk_setup_seat_latecomer (&setup), ==, 2);
  g_assert_cmpint (sk_setup_seat_latecomer (&setup), ==, 1);
  for (int seat = 3; seat < SK_MAX_SEATS; seat++)
    g_assert_cmpint (sk_setup_seat_latecomer (&setup), ==, seat);
  g_assert_cmpint (sk_setup_seat_latecomer (&setup), ==, SK_NO_SEAT);
  g_assert_cmpint (sk_setup_count_members (&setup, 1), ==, SK_MAX_SEATS / 2);
  g_assert_cmpint (sk_setup_seat_latecomer (&closed), ==, SK_NO_SEAT);
}

static void
test_equal_scores_share_a_place (void)
{
  SkSetup setup = toy_set_up (&toy_race, "several", 4, 0);
  int places[SK_MAX_SEATS];

  sk_rank_by_scores (places, (int[]){ 3, 9, -1, 9, 3 }, 5);
  assert_numbers (places, 3, 1, 5, 1, 3);
  g_assert_cmpint (sk_rank_find_winner (places, 5), ==, SK_NO_SEAT);
  g_assert_cmpint (sk_rank_find_winner (places, 3), ==, 1);

  /* Team 2 has nobody, so its 0 beats nobody. */
  setup.teams[2] = 3;
  sk_rank_by_team_scores (places, &setup, (int[]){ -4, 5, 0, -1 });
  assert_numbers (places, 3, 1, 2, 1);
}

static void
test_last_view (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 3, 0);
  g_autoptr (JsonObject) early = sk_referee_view (referee, 0);
  SkRanking ranking;
  int order[SK_MAX_SEATS];

  g_assert_false (json_object_has_member (early, "ranking"));
  move (referee, 1, "{'buttons':16}");
  sk_referee_limit_time (referee, 10);
  play (referee, 10);

  ranking = read_ranking (referee);
  assert_numbers (ranking.places, 2, 1, 2);
  g_assert_cmpint (ranking.winner, ==, 1);
  assert_numbers (ranking.figures[1], 10, 61);
  sk_ranking_sort (&ranking, sk_referee_get_setup (referee), order);
  assert_numbers (order, 1, 0, 2);
}

static void
test_ranking_from_the_winner (void)
{
  static const char *const views[] = {
    "{'winner':1}",
    "{'winner':1,'ranking':[1]}",
    "{'winner':1,'ranking':[1,3],'figures':{'points':'many'}}",
    "{'winner':1,'ranking':[0,'first'],'figures':7}",
  };
  SkSetup setup = toy_set_up (&toy_race, "alone", 2, 0);
  g_autoptr (JsonObject) scored = parse ("{'winner':null,'score':70,'tiebreak':3,'seconds':9}");
  SkRanking ranking = sk_ranking_read (&setup, scored);

  assert_numbers (ranking.places, 1, 1);
  g_assert_true (ranking.score == 70 && ranking.tiebreak == 3 && ranking.seconds == 9);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      g_autoptr (JsonObject) view = parse (views[i]);

      ranking = sk_ranking_read (&setup, view);
      assert_numbers (ranking.places, 2, 1);
      assert_numbers (ranking.figures[0], 0, 0);
    }
}

static void
test_figures_are_formatted (void)
{
  g_autofree char *time = sk_figure_format (SK_FIGURE_SECONDS, 65);
  g_autofree char *share = sk_figure_format (SK_FIGURE_PERCENT, 75);
  g_autofree char *count = sk_figure_format (SK_FIGURE_COUNT, -2);

  g_assert_cmpstr (time, ==, "1:05");
  g_assert_cmpstr (share, ==, "75%");
  g_assert_cmpstr (count, ==, "-2");
}

static void
test_computers_share_one_view (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 0, SK_MAX_SEATS);

  toy_n_views = toy_n_decodings = 0;
  play (referee, 30);
  g_assert_cmpint (toy_n_views, ==, 10);
  g_assert_cmpint (toy_n_decodings, ==, 10);
  assert_numbers (get_toy (referee)->points, 30, 30, 30, 30, 30, 30, 30, 30);
}

static void
test_stand_in (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 3, 1);

  sk_referee_stand_in (referee, 1, TRUE);
  play (referee, 6);
  sk_referee_stand_in (referee, 1, FALSE);
  sk_referee_stand_in (referee, 3, FALSE);
  play (referee, 6);
  assert_numbers (get_toy (referee)->points, 0, 6, 0, 12);

  /* Those who are there may pause without the one who is away. */
  sk_referee_stand_in (referee, 1, TRUE);
  sk_referee_ask_pause (referee, 0, TRUE);
  g_assert_true (sk_referee_is_ticking (referee));
  sk_referee_ask_pause (referee, 2, TRUE);
  g_assert_false (sk_referee_is_ticking (referee));
}

static void
assert_cannot_join (SkReferee *referee, int seat, int team, SkRefusal code)
{
  g_autoptr (GError) error = NULL;
  int n_seats = sk_referee_get_setup (referee)->n_seats;
  int n_joins = get_toy (referee)->n_joins;

  g_assert_false (sk_referee_join (referee, seat, team, &error));
  g_assert_error (error, SK_REFUSAL, (int) code);
  g_assert_cmpint (sk_referee_get_setup (referee)->n_seats, ==, n_seats);
  g_assert_cmpint (get_toy (referee)->n_joins, ==, n_joins);
}

static void
test_latecomers (void)
{
  g_autoptr (SkReferee) referee = start_race ("pairs", 1, 1);

  play (referee, 3);
  g_assert_true (sk_referee_join (referee, 1, 0, NULL));
  assert_cannot_join (referee, 1, 0, SK_REFUSAL_FULL);
  assert_cannot_join (referee, 3, 0, SK_REFUSAL_FULL);
  assert_cannot_join (referee, 2, 2, SK_REFUSAL_BAD_OPTION);
  g_assert_true (sk_referee_join (referee, 2, 0, NULL));
  assert_numbers (get_toy (referee)->setup.teams, 0, 1, 0);

  move (referee, 2, "{'buttons':16}");
  play (referee, 5);
  assert_numbers (get_toy (referee)->points, 0, 3, 5);

  for (int seat = 3; seat < SK_MAX_SEATS; seat++)
    g_assert_true (sk_referee_join (referee, seat, 1, NULL));
  assert_cannot_join (referee, SK_MAX_SEATS, 0, SK_REFUSAL_FULL);

  sk_referee_limit_time (referee, 1);
  play (referee, 1);
  assert_numbers (read_ranking (referee).places, 1, 2, 1, 2, 2, 2, 2, 2);
  assert_cannot_join (referee, 1, 0, SK_REFUSAL_WRONG_PHASE);
}

static void
test_latecomer_ends_a_pause_with_a_countdown (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 1, 1);
  g_autoptr (JsonObject) view = NULL;

  sk_referee_ask_pause (referee, 0, TRUE);
  g_assert_true (sk_referee_join (referee, 1, SK_NO_TEAM, NULL));
  view = sk_referee_view (referee, 0);
  g_assert_true (sk_referee_is_ticking (referee));
  g_assert_cmpint (sk_json_get_int (view, "countdown", 0), ==, SK_COUNTDOWN_TICKS);
  g_assert_cmpuint (sk_json_get_length (view, "pausing"), ==, 0);
}

static void
test_leavers_come_last (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 3, 0);
  SkRanking ranking;

  sk_referee_leave (referee, 0, "left");
  play (referee, 6);
  g_assert_cmpint (get_toy (referee)->points[0], ==, 6);

  sk_referee_leave (referee, 1, "left");
  ranking = read_ranking (referee);
  assert_numbers (ranking.places, 2, 3, 1);
  g_assert_cmpint (ranking.winner, ==, 2);
}

static void
test_a_team_plays_on_until_all_of_it_has_left (void)
{
  g_autoptr (SkReferee) referee = start_race ("pairs", 4, 0);

  sk_referee_leave (referee, 0, "left");
  play (referee, 6);
  g_assert_true (sk_referee_is_ticking (referee));
  sk_referee_leave (referee, 2, "left");
  assert_numbers (read_ranking (referee).places, 2, 1, 2, 1);
}

static void
test_computers_do_not_play_on_alone (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 1, 2);

  sk_referee_leave (referee, 0, "left");
  assert_numbers (read_ranking (referee).places, 3, 1, 1);
}

static void
test_latecomer_in_a_seat_that_was_left (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 3, 0);

  sk_referee_leave (referee, 0, "left");
  play (referee, 3);
  g_assert_true (sk_referee_join (referee, 0, SK_NO_TEAM, NULL));
  sk_referee_limit_time (referee, 9);
  play (referee, 6);
  g_assert_cmpint (get_toy (referee)->points[0], ==, 3);
  g_assert_cmpint (read_ranking (referee).winner, ==, 0);
}

static void
test_nobody_wins_by_leaving_together (void)
{
  g_autoptr (SkReferee) referee = start_race ("alone", 2, 0);

  move (referee, 0, "{'buttons':16}");
  play (referee, 3);
  sk_referee_leave_together (referee, 0x3, "dropped");
  g_assert_cmpint (read_ranking (referee).winner, ==, SK_NO_SEAT);
}

static void
test_all_move_at_once (void)
{
  SkSetup setup = toy_set_up (&toy_auction, NULL, 2, 2);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  const SkGameState *state = sk_referee_get_state (referee);

  while (sk_referee_play_computer (referee))
    continue;
  g_assert_cmphex (sk_game_state_get_awaited (state), ==, 0x3);
  move (referee, 1, "{'points':5}");
  g_assert_false (sk_referee_move_for (referee, 1));
  g_assert_true (sk_referee_move_for (referee, 0));
  g_assert_cmphex (sk_game_state_get_awaited (state), ==, 0xf);

  sk_referee_stand_in (referee, 0, TRUE);
  sk_referee_stand_in (referee, 1, TRUE);
  while (sk_referee_play_computer (referee))
    continue;
  assert_numbers (get_toy (referee)->points, 3, 7, 3, 3);
  g_assert_cmphex (sk_game_state_get_awaited (state), ==, 0);
  g_assert_cmpint (read_ranking (referee).winner, ==, 1);
}

static void
assert_devices_play (const SkSeating *seating, SkDeviceKind kind, int first, int second)
{
  g_assert_cmpint (sk_seating_find_seat (seating, (SkDevice){ kind, 0 }), ==, first);
  g_assert_cmpint (sk_seating_find_seat (seating, (SkDevice){ kind, 1 }), ==, second);
}

static void
test_devices (void)
{
  SkSeating seating = { .setup = toy_set_up (&toy_race, "alone", 4, 0) };

  assert_devices_play (&seating, SK_DEVICE_KEYS, SK_NO_SEAT, SK_NO_SEAT);
  seating.is_here[3] = TRUE;
  assert_devices_play (&seating, SK_DEVICE_GAMEPAD, 3, 3);
  seating.is_here[1] = TRUE;
  assert_devices_play (&seating, SK_DEVICE_GAMEPAD, 1, 3);

  seating.devices[3] = (SkDevice){ SK_DEVICE_GAMEPAD, 0 };
  assert_devices_play (&seating, SK_DEVICE_GAMEPAD, 3, 1);
  seating.devices[1] = (SkDevice){ SK_DEVICE_KEYS, 1 };
  assert_devices_play (&seating, SK_DEVICE_GAMEPAD, 3, SK_NO_SEAT);
  assert_devices_play (&seating, SK_DEVICE_KEYS, SK_NO_SEAT, 1);

  seating.is_here[1] = FALSE;
  assert_devices_play (&seating, SK_DEVICE_KEYS, 3, 3);
}

static void
test_short_names (void)
{
  char name[] = "Ada (Hard)";
  SkSeating seating = { .setup = toy_set_up (&toy_race, "alone", 1, 1), .names = { name, name } };
  g_autofree char *person = sk_seating_dup_short_name (&seating, 0);
  g_autofree char *computer = sk_seating_dup_short_name (&seating, 1);

  g_assert_cmpstr (person, ==, "Ada (Hard)");
  g_assert_cmpstr (computer, ==, "Ada");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seats/number-of-seats", test_number_of_seats);
  g_test_add_func ("/seats/teams-are-checked", test_teams_are_checked);
  g_test_add_func ("/seats/optional-teams", test_optional_teams);
  g_test_add_func ("/seats/seat-for-a-latecomer", test_seat_for_a_latecomer);
  g_test_add_func ("/seats/equal-scores-share-a-place", test_equal_scores_share_a_place);
  g_test_add_func ("/seats/last-view", test_last_view);
  g_test_add_func ("/seats/ranking-from-the-winner", test_ranking_from_the_winner);
  g_test_add_func ("/seats/figures-are-formatted", test_figures_are_formatted);
  g_test_add_func ("/seats/computers-share-one-view", test_computers_share_one_view);
  g_test_add_func ("/seats/stand-in", test_stand_in);
  g_test_add_func ("/seats/latecomers", test_latecomers);
  g_test_add_func ("/seats/latecomer-ends-a-pause-with-a-countdown",
                   test_latecomer_ends_a_pause_with_a_countdown);
  g_test_add_func ("/seats/leavers-come-last", test_leavers_come_last);
  g_test_add_func ("/seats/a-team-plays-on-until-all-of-it-has-left",
                   test_a_team_plays_on_until_all_of_it_has_left);
  g_test_add_func ("/seats/computers-do-not-play-on-alone", test_computers_do_not_play_on_alone);
  g_test_add_func ("/seats/latecomer-in-a-seat-that-was-left",
                   test_latecomer_in_a_seat_that_was_left);
  g_test_add_func ("/seats/nobody-wins-by-leaving-together", test_nobody_wins_by_leaving_together);
  g_test_add_func ("/seats/all-move-at-once", test_all_move_at_once);
  g_test_add_func ("/seats/devices", test_devices);
  g_test_add_func ("/seats/short-names", test_short_names);
  return g_test_run ();
}
