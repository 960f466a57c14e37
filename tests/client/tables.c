/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trio.h"

#include "client/known-names.h"
#include "client/newcomers.h"
#include "games/games.h"
#include "support/quoting.h"

static const SkTableEvent *
get_table (SkSession *session)
{
  return sk_table_model_get_table (sk_session_get_table (session));
}

static const SkTableEvent *
await_seats (SkSession *session, int count)
{
  sk_wait_until (get_table (session) != NULL && get_table (session)->setup.n_seats == count);
  return get_table (session);
}

static SkSetup
make_setup (const char *id, const char *mode, int n_computers)
{
  const SkGame *game = sk_game_find (sk_games, id, mode);
  SkSetup setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, mode));

  setup.n_seats = 1 + n_computers;
  for (int seat = 1; seat < setup.n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_EASY;
  return setup;
}

static SkSession *
open_table (Person *self, const char *id, const char *mode, int n_computers)
{
  SkSetup setup = make_setup (id, mode, n_computers);
  SkSession *session;

  sk_session_manager_open_table (self->sessions, &setup);
  session = sk_session_manager_get_playing (self->sessions);
  await_seats (session, 1 + n_computers);
  return session;
}

static gboolean
press (SkNewcomers *newcomers, int gamepad, SkButtons button)
{
  return sk_newcomers_press (newcomers, &(SkDevice){ SK_DEVICE_GAMEPAD, gamepad }, button);
}

static void
join_with (SkNewcomers *newcomers, int gamepad)
{
  g_assert_true (press (newcomers, gamepad, SK_BUTTON_FIRE));
  g_assert_true (press (newcomers, gamepad, SK_BUTTON_FIRE));
}

static int
count_people_at (SkSession *session)
{
  const SkTableEvent *table = get_table (session);
  int count = 0;

  for (int seat = 0; table != NULL && seat < table->setup.n_seats; seat++)
    count += sk_table_model_find_person (sk_session_get_table (session), seat) >= 0;
  return count;
}

static void
test_eight_on_a_sofa (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  SkSession *session = open_table (ada, "asteroids", "dogfight", 3);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new (ada->sessions, session);
  const SkSeating *seating = sk_match_client_get_seating (ada->local_match);

  for (int gamepad = 0; gamepad < 7; gamepad++)
    {
      join_with (newcomers, gamepad);
      sk_wait_until (count_people_at (session) == gamepad + 2);
    }
  /* With no seat left, the last gamepad becomes the first person's, and works the page. */
  g_assert_true (press (newcomers, 7, SK_BUTTON_FIRE));
  g_assert_null (sk_newcomers_get (newcomers, 0));
  g_assert_false (press (newcomers, 7, SK_BUTTON_FIRE));

  sk_table_model_start (sk_session_get_table (session));
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_seating_count_here (seating), ==, 8);
  for (int person = 0; person < 8; person++)
    {
      const SkPerson *each = sk_people_get (sk_session_get_people (session), person);

      g_assert_cmpstr (seating->names[sk_seating_find_seat (seating, each->device)], ==,
                       sk_client_get_name (each->client));
    }

  g_assert_true (sk_table_model_return (sk_session_get_table (session)));
  sk_wait_until (get_table (session)->stage != SK_TABLE_PLAYING);
  g_assert_cmpint (sk_match_client_get_state (ada->local_match), ==, SK_MATCH_WAITING);
  g_assert_cmpint (count_people_at (session), ==, 8);

  sk_match_client_leave (ada->local_match);
  g_assert_null (get_table (session));
  g_assert_cmpint (sk_people_count (sk_session_get_people (session)), ==, 1);
}

static void
test_picking_a_name_and_a_team (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  SkSession *session = open_table (ada, "tank-wars", "flag", 0);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new (ada->sessions, session);
  g_auto (GStrv) names = NULL;

  sk_known_names_add ("Zoë");
  g_assert_false (sk_newcomers_press (newcomers, &(SkDevice){ SK_DEVICE_KEYS, 0 }, SK_BUTTON_FIRE));
  press (newcomers, 0, SK_BUTTON_FIRE);
  press (newcomers, 1, SK_BUTTON_FIRE);
  g_assert_cmpstr (sk_newcomers_get (newcomers, 0)->name, ==, "Zoë");
  g_assert_cmpstr (sk_newcomers_get (newcomers, 1)->name, !=, "Zoë");

  press (newcomers, 0, SK_BUTTON_LEFT);
  g_assert_cmpstr (sk_newcomers_get (newcomers, 0)->name, ==, "Ada");
  press (newcomers, 0, SK_BUTTON_FIRE);
  g_assert_cmpint (
      sk_people_find_device (sk_session_get_people (session), (SkDevice){ SK_DEVICE_GAMEPAD, 0 }),
      ==, 0);

  sk_newcomers_seat (newcomers, 0, "  محمد ");
  g_assert_cmpstr (await_seats (session, 2)->seats[1].name, ==, "محمد");
  names = sk_known_names_list ();
  g_assert_cmpstr (names[0], ==, "محمد");

  sk_wait_until (count_people_at (session) == 2);
  g_assert_cmpint (get_table (session)->setup.teams[1], ==, 1);
  press (newcomers, 1, SK_BUTTON_RIGHT);
  sk_wait_until (get_table (session)->setup.teams[1] == 0);
  press (newcomers, 1, SK_BUTTON_SPECIAL);
  await_seats (session, 1);
}

static void
test_a_gamepad_joins_a_running_match (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  SkSession *session = open_table (ada, "asteroids", "dogfight", 1);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new (ada->sessions, session);
  const SkSeating *seating = sk_match_client_get_seating (ada->local_match);

  sk_people_set_device (sk_session_get_people (session), 0, (SkDevice){ SK_DEVICE_GAMEPAD, 0 });
  sk_table_model_start (sk_session_get_table (session));
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_false (
      sk_newcomers_press_in_match (newcomers, &(SkDevice){ SK_DEVICE_GAMEPAD, 0 }, SK_BUTTON_FIRE));

  /* The first takes the computer's seat, and the second a new one. */
  for (int seat = 1; seat <= 2; seat++)
    {
      const SkDevice device = { SK_DEVICE_GAMEPAD, seat + 3 };

      g_assert_true (sk_newcomers_press_in_match (newcomers, &device, SK_BUTTON_FIRE));
      g_assert_false (sk_newcomers_press_in_match (newcomers, &device, SK_BUTTON_FIRE));
      sk_wait_until (sk_seating_find_seat (seating, device) == seat
                     && seating->setup.levels[seat] == SK_LEVEL_HUMAN);
    }
  sk_wait_until (count_people_at (session) == 3);
}

static void
test_a_round_of_the_armada_is_a_turn (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  SkSession *session = open_table (ada, "battleship", "armada", 2);
  g_autoptr (JsonObject) fleet =
      parse_object ("{'type':'move','fleet':[{'ship':'carrier','x':0,'y':0,'vertical':false},"
                    "{'ship':'battleship','x':0,'y':2,'vertical':false},"
                    "{'ship':'cruiser','x':0,'y':4,'vertical':false},"
                    "{'ship':'submarine','x':0,'y':6,'vertical':false},"
                    "{'ship':'destroyer','x':0,'y':8,'vertical':false}]}");

  sk_table_model_start (sk_session_get_table (session));
  sk_wait_until (sk_match_client_is_playing (ada->local_match));
  g_assert_false (sk_match_client_is_own_turn (ada->local_match));
  sk_match_client_send (ada->local_match, 0, fleet);
  await_state (ada->local_match, SK_MATCH_RUNNING);
  g_assert_true (sk_match_client_is_own_turn (ada->local_match));
}

static void
test_the_table_moves_to_the_network (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  SkSession *local = open_table (ada, "tank-wars", "last-tank", 2);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new (ada->sessions, local);

  join_with (newcomers, 3);
  await_seats (local, 4);
  sk_session_manager_host_table (ada->sessions);
  g_assert_cmpstr (await_seats (ada->party, 4)->setup.mode->id, ==, "last-tank");
  sk_wait_until (count_people_at (ada->party) == 2);
  g_assert_cmpint (sk_people_get (sk_session_get_people (ada->party), 1)->device.index, ==, 3);
  g_assert_null (get_table (local));
  g_assert_cmpuint (sk_session_manager_count_guests (ada->sessions), ==, 0);
}

static void
accept_invitation (Person *self)
{
  g_autoptr (SkChallenge) invitation = NULL;

  sk_wait_until (person_count_challenges (self) == 1);
  invitation = g_list_model_get_item (sk_session_get_challenges (self->party), 0);
  g_assert_cmpstr (invitation->event.from, ==, "Ada");
  sk_session_join_table (self->party, invitation->table);
  g_assert_cmpuint (person_count_challenges (self), ==, 0);
}

static void
test_a_sofa_the_network_and_a_latecomer (Trio *trio)
{
  SkSession *ada = open_table (trio->ada, "asteroids", "dogfight", 1);
  g_autoptr (SkNewcomers) newcomers = sk_newcomers_new (trio->bo->sessions, trio->bo->party);
  const SkSeating *seating = sk_match_client_get_seating (trio->ada->match);

  sk_table_model_invite (sk_session_get_table (ada));
  accept_invitation (trio->bo);
  await_seats (trio->bo->party, 3);
  join_with (newcomers, 0);
  await_seats (ada, 4);
  g_assert_false (sk_table_model_is_opener (sk_session_get_table (trio->bo->party)));

  sk_table_model_start (sk_session_get_table (ada));
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (trio->bo->match)), ==, 2);
  g_assert_cmpstr (seating->names[1], ==, "Triangle (Easy)");
  g_assert_false (sk_table_model_return (sk_session_get_table (ada)));

  sk_session_join_match (trio->cy->party, person_await_entry (trio->cy, SK_LIST_MATCHES)->id);
  await_state (trio->cy->match, SK_MATCH_RUNNING);
  g_assert_cmpint (get_own_seat (trio->cy->match), ==, 1);
  sk_wait_until (g_str_equal (seating->names[1], "Cy"));

  sk_match_client_leave (trio->bo->match);
  sk_wait_until (seating->setup.levels[2] != SK_LEVEL_HUMAN
                 && seating->setup.levels[3] != SK_LEVEL_HUMAN);
  g_assert_true (sk_match_client_is_playing (trio->ada->match));
}

static void
test_two_at_tic_tac_toe_keep_a_tally (Trio *trio)
{
  const SkTableEvent *table;

  start_tic_tac_toe (trio->ada, trio->bo);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  sk_match_client_play_again (trio->ada->match);
  sk_match_client_play_again (trio->bo->match);
  await_state (trio->ada->match, SK_MATCH_RUNNING);
  await_state (trio->bo->match, SK_MATCH_RUNNING);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);

  sk_wait_until ((table = get_table (trio->bo->party))->n_matches == 2);
  g_assert_false (sk_table_model_is_for_party (sk_session_get_table (trio->bo->party)));
  g_assert_cmpint (table->seats[get_own_seat (trio->ada->match)].n_wins, ==, 2);
  g_assert_cmpint (table->seats[get_own_seat (trio->bo->match)].n_wins, ==, 0);
}

void
add_table_tests (void)
{
  g_test_add_func ("/tables/eight-on-a-sofa", test_eight_on_a_sofa);
  g_test_add_func ("/tables/picking-a-name-and-a-team", test_picking_a_name_and_a_team);
  g_test_add_func ("/tables/gamepad-joins-late", test_a_gamepad_joins_a_running_match);
  g_test_add_func ("/tables/armada-round", test_a_round_of_the_armada_is_a_turn);
  g_test_add_func ("/tables/moves-to-the-network", test_the_table_moves_to_the_network);
  add_trio_test ("/tables/sofa-network-and-latecomer", test_a_sofa_the_network_and_a_latecomer,
                 NULL);
  add_trio_test ("/tables/tally-of-two", test_two_at_tic_tac_toe_keep_a_tally, NULL);
}
