/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Windows that are killed and started again, and parties that move. */

#include "client/hand-over-model.h"
#include "client/place-keeper.h"
#include "games/games.h"
#include "person.h"
#include "protocol/token.h"

#include <glib/gstdio.h>

static SkClient *
get_client (Person *person)
{
  return sk_session_get_client (person->party);
}

static int
get_id (Person *person)
{
  return sk_client_get_id (get_client (person));
}

static SkHandOverModel *
get_hand_over (Person *person)
{
  return sk_session_manager_get_hand_over (person->sessions);
}

static const SkPlace *
get_last_place (Person *person)
{
  return sk_place_keeper_get_last (sk_session_manager_get_place_keeper (person->sessions));
}

static SkPeople *
get_people (Person *person)
{
  return sk_session_get_people (person->party);
}

/* The host hears no goodbye, because the link goes first. */
static void
kill_window (Person *person, RelayedHost *den)
{
  relayed_host_cut (den);
  sk_wait_until (sk_session_is_reconnecting (person->party));
  person_free (person);
  relayed_host_mend (den);
}

static Person *
start_at (const char *name, const char *home, const char *address)
{
  Person *person = person_new_in (name, home);

  g_assert_no_error (person_join (person, address, ""));
  return person;
}

static int
count_wins (Person *person, const char *name)
{
  const GArray *players =
      sk_standings_model_get (sk_session_get_standings (person->party))->players;

  for (guint i = 0; i < players->len; i++)
    if (g_str_equal (g_array_index (players, SkStanding, i).name, name))
      return g_array_index (players, SkStanding, i).won;
  return -1;
}

static void
win_and_leave (Person *winner, Person *loser)
{
  win_tic_tac_toe (winner->match, loser->match);
  sk_match_client_leave (winner->match);
  sk_match_client_leave (loser->match);
  person_catch_up (winner);
  person_catch_up (loser);
}

static void
play_and_win (Person *winner, Person *loser)
{
  start_tic_tac_toe (winner, loser);
  win_and_leave (winner, loser);
}

/* Coming back */

static void
test_killed_window_has_its_seat (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) ada = person_new_at ("Ada", den->address);
  Person *killed = start_at ("Bo", "bo", den->relay_address);
  g_autoptr (Person) bo = NULL;
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "bo", "places.ini", NULL);
  GStatBuf status;

  start_tic_tac_toe (ada, killed);
  mark_square (ada->match, 0, 0, 0);
  mark_square (killed->match, 1, 0, 1);
  kill_window (killed, den);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  /* With no name given, and by another route. */
  bo = person_new_in (NULL, "bo");
  g_assert_cmpstr (get_last_place (bo)->host_name, ==, "Den");
  g_assert_no_error (person_join (bo, den->address, ""));
  g_assert_cmpstr (sk_client_get_name (get_client (bo)), ==, "Bo");
  await_state (bo->match, SK_MATCH_RUNNING);
  mark_square (ada->match, 0, 1, 0);
  mark_square (bo->match, 1, 1, 1);
  mark_square (ada->match, 0, 2, 0);
  await_state (bo->match, SK_MATCH_OVER);
  g_assert_cmpstr (bo->alerts->str, ==, "");
}

static void
test_second_window_is_second_player (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) first = NULL;
  g_autoptr (Person) other = NULL;
  Person *second;

  person_free (start_at ("Bo", "bo", den->address));
  first = start_at ("Bo", "bo", den->address);
  g_assert_cmpint (get_id (first), ==, 1);
  second = start_at ("Bo", "bo", den->address);
  g_assert_cmpint (get_id (second), ==, 2);
  person_free (second);

  other = start_at ("Cy", "bo", den->address);
  g_assert_cmpint (get_id (other), ==, 3);
  second = start_at ("Bo", "bo", den->address);
  g_assert_cmpint (get_id (second), ==, 2);
  g_assert_cmpstr (sk_client_get_name (get_client (second)), ==, "Bo 2");
  person_free (second);
  g_assert_cmpstr (first->alerts->str, ==, "");
}

static void
test_logging_off_ends_the_offer (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  Person *before = start_at ("Bo", "bo", den->address);
  g_autoptr (Person) bo = NULL;

  sk_session_log_off (before->party);
  person_free (before);
  bo = person_new_in ("Bo", "bo");
  g_assert_null (get_last_place (bo));
  g_assert_no_error (person_join (bo, den->address, ""));
  g_assert_cmpint (get_id (bo), ==, 1);
}

static void
test_unusable_file (gconstpointer contents)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "bo", NULL);
  g_autofree char *path = g_build_filename (folder, "places.ini", NULL);
  gboolean is_newer = strstr (contents, "Format=2") != NULL;
  g_autofree char *after = NULL;
  g_autoptr (Person) bo = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  person_free (start_at ("Bo", "bo", den->address));
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpint (g_str_equal (after, contents), ==, is_newer);
  bo = start_at ("Bo", "bo", den->address);
  g_assert_cmpint (get_id (bo), ==, is_newer ? 2 : 1);
}

static void
open_armada (Person *person)
{
  const SkGame *game = sk_game_find (sk_games, "battleship", "armada");
  SkSetup setup = sk_setup_new (game);

  setup.mode = sk_game_find_mode (game, "armada");
  setup.n_seats = 1;
  sk_session_manager_open_table (person->sessions, &setup);
  sk_wait_until (sk_table_model_is_for_party (sk_session_get_table (person->party)));
}

static void
seat_beside (Person *person, const char *name, int gamepad)
{
  int index = sk_people_count (get_people (person));

  sk_session_manager_add_person (person->sessions, person->party, name,
                                 (SkDevice){ SK_DEVICE_GAMEPAD, gamepad });
  sk_wait_until (sk_table_model_find_seat (sk_session_get_table (person->party), index)
                 != SK_NO_SEAT);
}

static void
test_everyone_at_the_window_is_back (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ .password = "sesame" });
  Person *killed = person_new_in ("Bo", "bo");
  g_autoptr (Person) bo = NULL;
  const SkSeating *seating;

  g_assert_no_error (person_join (killed, den->relay_address, "sesame"));
  open_armada (killed);
  seat_beside (killed, "Cy", 1);
  seat_beside (killed, "Di", 2);
  sk_session_start_table (killed->party);
  sk_wait_until (sk_match_client_is_playing (killed->match));
  kill_window (killed, den);

  bo = start_at ("Bo", "bo", den->address);
  seating = sk_match_client_get_seating (bo->match);
  sk_wait_until (sk_table_model_is_all_here (sk_session_get_table (bo->party)));
  g_assert_cmpint (sk_seating_count_here (seating), ==, 3);
  g_assert_cmpint (seating->devices[2].index, ==, 2);

  /* The window no longer has the password, and a fourth gets in all the same. */
  sk_match_client_leave (bo->match);
  person_catch_up (bo);
  open_armada (bo);
  seat_beside (bo, "Ed", 1);
  seat_beside (bo, "Di", 2);
  g_assert_cmpint (sk_client_get_id (sk_people_get (get_people (bo), 2)->client), ==, 3);
  g_assert_cmpstr (bo->alerts->str, ==, "");
}

static void
test_new_party_is_explained (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) bo = person_new_at ("Bo", den->relay_address);

  relayed_host_cut (den);
  relayed_host_restart (den);
  relayed_host_mend (den);
  person_await_alert (bo, "The host has started a new party");
  g_assert_null (strstr (bo->alerts->str, "too long"));
}

/* Moving */

static guint
count_heirs (Person *host)
{
  g_autoptr (GPtrArray) heirs = sk_hand_over_model_list_heirs (get_hand_over (host));

  return heirs->len;
}

static void
await_stage (Person *person, SkHandOverStage stage)
{
  sk_wait_until (sk_hand_over_model_get_stage (get_hand_over (person)) == stage);
}

static void
ask (Person *host, Person *heir)
{
  sk_wait_until (person_find_player (host, sk_client_get_name (get_client (heir))) != NULL);
  person_catch_up (heir);
  sk_hand_over_model_ask (get_hand_over (host), get_id (heir));
  await_stage (heir, SK_HAND_OVER_STAGE_ASKED);
}

static void
hand_over (Person *host, Person *heir)
{
  ask (host, heir);
  sk_hand_over_model_answer (get_hand_over (heir), TRUE);
  sk_wait_until (sk_session_get_host_kind (heir->party) == SK_HOST_KIND_OWN
                 && !sk_session_is_connected (host->party));
  person_catch_up (heir);
}

static void
await_host (Person *person, const char *name)
{
  sk_wait_until (g_str_equal (sk_client_get_host_name (get_client (person)), name)
                 && !sk_session_is_reconnecting (person->party));
  person_catch_up (person);
}

static void
test_hand_over (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  g_autoptr (Person) cy = person_new_at ("Cy", address);
  g_autofree char *old_token = g_strdup (sk_client_get_token (get_client (cy)));
  g_autofree char *new_address = NULL;
  g_autoptr (Person) newcomer = NULL;

  play_and_win (cy, ada);
  sk_session_say (cy->party, "said at Ada’s", FALSE);
  start_tic_tac_toe (bo, cy);
  mark_square (bo->match, 0, 0, 0);
  mark_square (cy->match, 1, 1, 1);
  hand_over (ada, bo);
  await_host (cy, "Bo");
  g_assert_false (sk_embedded_server_is_running (sk_session_manager_get_server (ada->sessions)));
  g_assert_cmpint (get_id (bo), ==, 2);
  g_assert_cmpint (get_id (cy), ==, 3);
  g_assert_cmpstr (sk_client_get_token (get_client (cy)), !=, old_token);
  g_assert_cmpstr (cy->alerts->str, ==, "Bo hosts the party now.\n");
  g_assert_cmpstr (bo->alerts->str, ==, "");
  person_await_line (bo, "You host the party now.");

  /* The match that was running is nobody's loss, and its table starts it afresh. */
  g_assert_cmpint (sk_match_client_get_state (cy->match), ==, SK_MATCH_WAITING);
  g_assert_cmpint (count_wins (cy, "Cy"), ==, 1);
  g_assert_cmpint (count_wins (cy, "Bo"), ==, -1);
  person_catch_up (bo);
  sk_session_start_table (sk_table_model_is_opener (sk_session_get_table (bo->party)) ? bo->party
                                                                                      : cy->party);
  await_state (bo->match, SK_MATCH_RUNNING);
  await_state (cy->match, SK_MATCH_RUNNING);
  win_and_leave (cy, bo);
  sk_wait_until (count_wins (bo, "Cy") == 2);
  person_await_results (bo, 1);

  newcomer = person_new_at ("Di", get_last_place (ada)->address);
  person_await_line (newcomer, "said at Ada’s");

  /* The old host comes back as a guest, and can be handed the party again. */
  new_address = g_strdup (get_last_place (ada)->address);
  g_assert_no_error (person_join (ada, new_address, ""));
  g_assert_cmpint (get_id (ada), ==, 1);
  hand_over (bo, ada);
  await_host (cy, "Ada");
  g_assert_cmpint (get_id (ada), ==, 1);
  g_assert_cmpint (get_id (cy), ==, 3);
  g_assert_cmpint (count_wins (cy, "Cy"), ==, 2);
}

static void
test_guest_must_agree (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);

  g_signal_connect_swapped (get_hand_over (ada), "failed", G_CALLBACK (g_string_append),
                            ada->alerts);
  ask (ada, bo);
  sk_hand_over_model_answer (get_hand_over (bo), FALSE);
  person_await_alert (ada, "Bo would rather not");

  ask (ada, bo);
  sk_hand_over_model_cancel (get_hand_over (ada));
  await_stage (bo, SK_HAND_OVER_STAGE_NONE);

  /* Taken back when the guest's server is already starting. */
  ask (ada, bo);
  sk_hand_over_model_answer (get_hand_over (bo), TRUE);
  sk_wait_until (sk_embedded_server_is_starting (sk_session_manager_get_server (bo->sessions))
                 || sk_embedded_server_is_running (sk_session_manager_get_server (bo->sessions)));
  sk_hand_over_model_cancel (get_hand_over (ada));
  await_stage (bo, SK_HAND_OVER_STAGE_NONE);
  g_assert_false (sk_embedded_server_is_running (sk_session_manager_get_server (bo->sessions)));

  ask (ada, bo);
  sk_session_log_off (bo->party);
  person_await_alert (ada, "Bo cannot host");
  g_assert_cmpuint (count_heirs (ada), ==, 0);
  g_assert_cmpint (sk_session_get_host_kind (ada->party), ==, SK_HOST_KIND_OWN);
}

static void
note_copy (GString *copies, JsonObject *message)
{
  g_autofree char *text = sk_json_to_string (message);

  g_string_append (copies, text);
}

static char *
carry_on (Person *person)
{
  SkEmbeddedServer *server = sk_session_manager_get_server (person->sessions);

  sk_wait_until (sk_hand_over_model_can_carry_on (get_hand_over (person)));
  sk_hand_over_model_carry_on (get_hand_over (person));
  sk_wait_until (sk_session_get_host_kind (person->party) == SK_HOST_KIND_OWN);
  person_catch_up (person);
  return g_strdup (sk_host_addresses_get_addresses (sk_embedded_server_get_addresses (server))[0]);
}

/* The id that a host gives someone who shows it @token and @pass. */
static int
try_secrets (const char *address, const char *token, const char *pass)
{
  g_autoptr (SkClient) client =
      sk_client_new_dialing ((const char *[]){ address, NULL }, "Eve", NULL, sk_games);

  sk_client_set_token (client, token, pass);
  sk_wait_until (sk_client_get_state (client) != SK_CLIENT_CONNECTING);
  return sk_client_get_id (client);
}

static void
test_carrying_on (void)
{
  g_autoptr (GString) copies = g_string_new (NULL);
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ .password = "sesame" });
  g_autoptr (Person) bo = person_new ("Bo");
  g_autoptr (Person) cy = person_new ("Cy");
  g_autoptr (Person) stranger = person_new ("Cy");
  g_autofree char *old_token = NULL;
  g_autofree char *pass = NULL;
  g_autofree char *made_up = sk_token_new ();
  g_autofree char *address = NULL;

  g_assert_no_error (person_join (bo, den->relay_address, "sesame"));
  g_signal_connect_swapped (get_client (bo), "message::copy", G_CALLBACK (note_copy), copies);
  g_assert_no_error (person_join (cy, den->relay_address, "sesame"));
  old_token = g_strdup (sk_client_get_token (get_client (cy)));
  pass = sk_token_dup_pass (old_token);
  play_and_win (cy, bo);
  sk_wait_until (strstr (copies->str, "tic-tac-toe") != NULL);
  g_assert_false (sk_hand_over_model_can_carry_on (get_hand_over (bo)));
  g_assert_null (strstr (copies->str, old_token));
  g_assert_null (strstr (copies->str, pass));
  g_assert_null (strstr (copies->str, "sesame"));
  g_assert_null (strstr (copies->str, "127.0.0.1"));

  relayed_host_close (den);
  address = carry_on (bo);
  g_assert_cmpint (get_id (bo), ==, 1);
  g_assert_error (person_join (stranger, address, ""), SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);

  sk_session_manager_abandon_party (cy->sessions);
  g_assert_no_error (person_join (cy, address, ""));
  g_assert_cmpint (get_id (cy), ==, 2);
  sk_wait_until (count_wins (cy, "Cy") == 1);
  person_await_line (cy, "Bo hosts the party now.");

  /* Nothing that the new host was shown opens the old one, and the pass is spent. */
  g_assert_cmpint (try_secrets (den->address, sk_client_get_token (get_client (cy)), pass), ==, 0);
  g_assert_cmpint (try_secrets (den->address, pass, NULL), ==, 0);
  g_assert_cmpint (try_secrets (address, made_up, pass), ==, 0);
  g_assert_cmpint (try_secrets (den->address, old_token, NULL), ==, 2);
}

static void
assert_seated_beside (Person *person, int id, int gamepad)
{
  SkTableModel *table = sk_session_get_table (person->party);
  const SkPerson *other;

  g_assert_cmpint (sk_people_count (get_people (person)), ==, 2);
  other = sk_people_get (get_people (person), 1);
  sk_wait_until (sk_client_get_state (other->client) == SK_CLIENT_ONLINE
                 && g_str_equal (sk_client_get_host_name (other->client), "Bo"));
  person_catch_up (person);
  g_assert_cmpint (sk_table_model_find_seat (table, 1), !=, SK_NO_SEAT);
  g_assert_true (sk_table_model_is_opener (table));
  g_assert_cmpint (sk_client_get_id (other->client), ==, id);
  g_assert_cmpint (other->device.index, ==, gamepad);
}

static void
test_others_at_the_window_move_too (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  g_autoptr (Person) cy = person_new_at ("Cy", address);

  open_armada (cy);
  seat_beside (cy, "Di", 1);
  open_armada (bo);
  seat_beside (bo, "Ed", 2);
  sk_table_model_add_computer (sk_session_get_table (cy->party));
  sk_session_start_table (cy->party);
  sk_wait_until (sk_match_client_is_playing (cy->match));
  hand_over (ada, bo);
  await_host (cy, "Bo");
  assert_seated_beside (cy, 4, 1);
  assert_seated_beside (bo, 5, 2);
  sk_session_start_table (cy->party);
  sk_wait_until (sk_match_client_is_playing (cy->match));
  g_assert_cmpint (sk_seating_count_here (sk_match_client_get_seating (cy->match)), ==, 2);
}

static void
start_fixture (Person *players[2])
{
  for (int i = 0; i < 2; i++)
    {
      sk_wait_until (sk_cup_model_awaits_player (players[i]->cup));
      sk_cup_model_set_ready (players[i]->cup, TRUE);
    }
  for (int i = 0; i < 2; i++)
    await_state (players[i]->match, SK_MATCH_RUNNING);
}

static void
test_cup_moves (void)
{
  const SkCupRequest request = { .format = SK_CUP_LEAGUE,
                                 .games = { make_request ("tic-tac-toe", SK_PLAY_NETWORK).setup },
                                 .n_games = 1 };
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  Person *players[] = { person_new_at ("Bo", address), person_new_at ("Cy", address) };

  sk_cup_model_open (ada->cup, &request);
  for (int i = 0; i < 2; i++)
    {
      sk_wait_until (sk_cup_model_get_cup (players[i]->cup)->stage == SK_CUP_GATHERING);
      sk_cup_model_ask (players[i]->cup, "join");
    }
  sk_wait_until (sk_cup_model_get_cup (ada->cup)->n_entrants == 2);
  sk_cup_model_ask (ada->cup, "start");
  start_fixture (players);
  hand_over (ada, players[0]);
  await_host (players[1], "Bo");

  start_fixture (players);
  win_tic_tac_toe (players[1]->match, players[0]->match);
  sk_wait_until (sk_cup_model_get_cup (players[1]->cup)->stage == SK_CUP_OVER);
  g_assert_cmpint (sk_cup_model_get_cup (players[1]->cup)
                       ->entrants[sk_cup_model_get_own (players[1]->cup)]
                       .n_won,
                   ==, 1);
  person_free (players[1]);
  person_free (players[0]);
}

static void
test_no_table_without_a_rival (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);

  start_tic_tac_toe (ada, bo);
  hand_over (ada, bo);
  g_assert_cmpint (sk_match_client_get_state (bo->match), ==, SK_MATCH_NONE);
}

void
add_recovery_tests (void)
{
  g_test_add_func ("/recovery/killed-window", test_killed_window_has_its_seat);
  g_test_add_func ("/recovery/second-window", test_second_window_is_second_player);
  g_test_add_func ("/recovery/logging-off", test_logging_off_ends_the_offer);
  g_test_add_data_func ("/recovery/damaged-file", "[\xff\nPerson1", test_unusable_file);
  g_test_add_data_func ("/recovery/newer-file", "[Skirmish Places]\nFormat=2\n",
                        test_unusable_file);
  g_test_add_func ("/recovery/everyone-at-the-window", test_everyone_at_the_window_is_back);
  g_test_add_func ("/recovery/new-party", test_new_party_is_explained);
  g_test_add_func ("/recovery/hand-over", test_hand_over);
  g_test_add_func ("/recovery/guest-must-agree", test_guest_must_agree);
  g_test_add_func ("/recovery/carrying-on", test_carrying_on);
  g_test_add_func ("/recovery/cup-moves", test_cup_moves);
  g_test_add_func ("/recovery/no-table-without-a-rival", test_no_table_without_a_rival);
  g_test_add_func ("/recovery/others-move-too", test_others_at_the_window_move_too);
}
