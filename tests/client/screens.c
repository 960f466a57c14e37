/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a big screen chooses to show, and what spectators keep. */

#include "client/hand-over-model.h"
#include "client/screen/interest.h"
#include "client/screen/replay-sender.h"
#include "client/screen/screen-model.h"
#include "core/message.h"
#include "core/object.h"
#include "core/refusal.h"
#include "games/games.h"
#include "store/replay-store.h"
#include "trio.h"

/* As the length of a second: nothing that the screen holds is let go within a test, or all is. */
#define FOR_EVER 1000000
#define AT_ONCE 1

#define OPEN_DUEL "{\"type\":\"cup\",\"do\":\"open\",\"games\":[\"asteroids\"]}"

typedef struct
{
  Person *owner;
  SkScreenLink *link;
  SkScreenModel *model;
  SkSession *session;
  SkMatchClient *match;
} Screen;

static Screen *
screen_new_beside (Person *person, const char *address, guint second)
{
  Screen *self = g_new0 (Screen, 1);

  self->link = sk_screen_link_new (person->sessions, address, NULL);
  self->model = sk_screen_model_new (self->link);
  self->session = sk_screen_link_get_session (self->link);
  self->match = sk_screen_model_get_side (self->model, 0);
  sk_screen_model_set_second (self->model, second);
  return self;
}

static void
await_scene (Screen *self, SkScene scene)
{
  sk_wait_until (sk_screen_model_get_scene (self->model) == scene);
}

/* One that has a program to itself. */
static Screen *
screen_new (const char *address, guint second)
{
  Person *owner = person_new ("Nobody");
  Screen *self = screen_new_beside (owner, address, second);

  self->owner = owner;
  return self;
}

static void
screen_free (Screen *self)
{
  g_object_unref (self->model);
  g_object_unref (self->link);
  g_clear_pointer (&self->owner, person_free);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Screen, screen_free)

static void
await_watching (Screen *self, SkMatchClient *match)
{
  sk_wait_until (sk_screen_model_get_scene (self->model) == SK_SCENE_MATCH
                 && sk_match_client_get_id (self->match) == sk_match_client_get_id (match));
}

static void
await_matches (Screen *self, guint count)
{
  sk_wait_until (sk_roster_count (sk_session_get_roster (self->session), SK_LIST_MATCHES) == count);
}

static void
play_the_computer (Person *person)
{
  SkQueueRequest request = { .setup = make_request ("tic-tac-toe", SK_PLAY_NETWORK).setup,
                             .computer = SK_LEVEL_EASY };

  sk_people_send (sk_session_get_people (person->party), 0, sk_request_queue (&request));
  await_state (person->match, SK_MATCH_RUNNING);
}

static SkListEntry
make_match (const char *game, int n_people, gboolean is_in_cup)
{
  SkListEntry entry = { .match = { .setup = sk_setup_new (sk_game_find (sk_games, game, NULL)),
                                   .n_players = 2,
                                   .is_in_cup = is_in_cup } };

  entry.match.setup.levels[1] = n_people == 2 ? SK_LEVEL_HUMAN : SK_LEVEL_EASY;
  return entry;
}

static void
test_interest (void)
{
  const SkListEntry unknown = { .match.n_players = SK_MAX_SEATS };
  SkListEntry rising[] = {
    unknown,
    make_match ("tank-wars", 1, FALSE),
    make_match ("battleship", 2, FALSE),
    make_match ("tank-wars", 2, FALSE),
    make_match ("battleship", 1, TRUE),
    make_match ("tank-wars", 1, FALSE),
  };

  rising[2].match.has_phones = TRUE;
  rising[5].match.has_phones = TRUE;
  g_assert_false (sk_interest_exceeds (&unknown, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (rising); i++)
    for (guint j = 0; j < G_N_ELEMENTS (rising); j++)
      g_assert_cmpint (sk_interest_exceeds (&rising[i], &rising[j]), ==, i > j);
}

static void
test_cuts_to_the_best_match_and_back (Trio *trio)
{
  g_autoptr (Screen) screen = screen_new (trio->den->address, AT_ONCE);

  await_scene (screen, SK_SCENE_PARTY);
  play_the_computer (trio->cy);
  await_watching (screen, trio->cy->match);
  start_tic_tac_toe (trio->ada, trio->bo);
  await_watching (screen, trio->ada->match);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  await_watching (screen, trio->cy->match);
  sk_match_client_leave (trio->cy->match);
  await_scene (screen, SK_SCENE_PARTY);
  g_assert_cmpuint (sk_roster_count (sk_session_get_roster (screen->session), SK_LIST_PLAYERS), ==,
                    3);
}

static void
test_holds_a_result (Trio *trio)
{
  g_autoptr (Screen) screen = screen_new (trio->den->address, FOR_EVER);

  start_tic_tac_toe (trio->ada, trio->bo);
  await_watching (screen, trio->ada->match);
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  await_matches (screen, 0);
  play_the_computer (trio->cy);
  await_matches (screen, 1);
  sk_match_client_leave (trio->cy->match);
  await_matches (screen, 0);
  g_assert_cmpint (sk_screen_model_get_scene (screen->model), ==, SK_SCENE_MATCH);
  g_assert_cmpint (sk_match_client_get_id (screen->match), ==,
                   sk_match_client_get_id (trio->ada->match));
  g_assert_cmpint (sk_match_client_get_state (screen->match), ==, SK_MATCH_OVER);
}

static void
test_shows_both_sides_of_a_duel (Trio *trio)
{
  g_autoptr (Screen) screen = screen_new (trio->den->address, FOR_EVER);
  SkMatchClient *other_side = sk_screen_model_get_side (screen->model, 1);
  g_autoptr (JsonObject) open = sk_message_parse (OPEN_DUEL, strlen (OPEN_DUEL), NULL);

  sk_client_send (sk_session_get_client (trio->ada->party), open);
  await_scene (screen, SK_SCENE_CUP);
  sk_cup_model_ask (trio->bo->cup, "join");
  sk_wait_until (sk_cup_model_get_cup (trio->ada->cup)->n_entrants == 2);
  sk_cup_model_ask (trio->ada->cup, "start");
  sk_wait_until (sk_cup_model_awaits_player (trio->ada->cup)
                 && sk_cup_model_awaits_player (trio->bo->cup));
  sk_cup_model_set_ready (trio->ada->cup, TRUE);
  sk_cup_model_set_ready (trio->bo->cup, TRUE);

  await_state (screen->match, SK_MATCH_RUNNING);
  await_state (other_side, SK_MATCH_RUNNING);
  g_assert_cmpstr (sk_match_client_get_seating (screen->match)->names[0], !=,
                   sk_match_client_get_seating (other_side)->names[0]);
}

static void
test_follows_its_window (Trio *trio)
{
  g_autoptr (Person) di = person_new ("Di");
  g_autoptr (Screen) screen = screen_new_beside (di, NULL, AT_ONCE);
  g_autofree char *own_address = person_host (di);
  g_autofree char *shown = NULL;

  await_scene (screen, SK_SCENE_PARTY);
  sk_wait_until (sk_session_has_screen (di->party));
  g_assert_cmpuint (sk_session_manager_count_guests (di->sessions), ==, 0);
  shown = sk_screen_link_dup_address (screen->link);
  g_assert_cmpstr (shown, ==, own_address);

  sk_session_manager_stop_hosting (di->sessions);
  await_scene (screen, SK_SCENE_OFFLINE);
  g_assert_no_error (person_join (di, trio->den->address, ""));
  sk_wait_until (sk_session_has_screen (trio->ada->party));
}

static void
await_host (Screen *self, const char *name)
{
  sk_wait_until (
      sk_session_is_connected (self->session) && !sk_session_is_reconnecting (self->session)
      && g_str_equal (sk_client_get_host_name (sk_session_get_client (self->session)), name));
}

static void
test_follows_a_hand_over (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  g_autoptr (Screen) own = screen_new_beside (ada, NULL, FOR_EVER);
  g_autoptr (Screen) remote = screen_new (address, FOR_EVER);
  Screen *screens[] = { own, remote };
  SkHandOverModel *heir = sk_session_manager_get_hand_over (bo->sessions);

  await_host (own, "Ada");
  await_host (remote, "Ada");
  sk_moderation_model_ask (sk_session_get_moderation (ada->party),
                           &(SkModerateRequest){ .command = SK_MODERATE_CLOSE });
  sk_wait_until (person_find_player (ada, "Bo") != NULL);
  person_catch_up (bo);
  sk_hand_over_model_ask (sk_session_manager_get_hand_over (ada->sessions),
                          sk_client_get_id (sk_session_get_client (bo->party)));
  sk_wait_until (sk_hand_over_model_get_stage (heir) == SK_HAND_OVER_STAGE_ASKED);
  sk_hand_over_model_answer (heir, TRUE);
  sk_wait_until (sk_session_get_host_kind (bo->party) == SK_HOST_KIND_OWN);

  play_the_computer (bo);
  for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      g_autofree char *shown = NULL;

      await_host (screens[i], "Bo");
      await_watching (screens[i], bo->match);
      shown = sk_screen_link_dup_address (screens[i]->link);
      g_assert_cmpstr (shown, !=, address);
      g_assert_cmpuint (
          sk_roster_count (sk_session_get_roster (screens[i]->session), SK_LIST_PLAYERS), ==, 1);
    }
}

static void
test_is_drowned_out_by_its_player (Trio *trio)
{
  g_autoptr (Screen) screen = screen_new_beside (trio->cy, NULL, AT_ONCE);

  start_tic_tac_toe (trio->ada, trio->bo);
  await_watching (screen, trio->ada->match);
  g_assert_false (sk_screen_model_is_drowned_out (screen->model));
  play_the_computer (trio->cy);
  g_assert_true (sk_screen_model_is_drowned_out (screen->model));
}

static void
test_needs_a_person_for_a_password (void)
{
  g_autoptr (RelayedHost) host = relayed_host_new ((SkHostOptions){ .password = "sesame" });
  g_autoptr (Screen) screen = screen_new (host->address, AT_ONCE);
  g_autoptr (SkScreenLink) told =
      sk_screen_link_new (screen->owner->sessions, host->address, "sesame");

  sk_wait_until (sk_screen_link_needs_person (screen->link));
  g_assert_error (sk_screen_link_get_problem (screen->link), SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);
  sk_wait_until (sk_session_is_connected (sk_screen_link_get_session (told)));
}

/* Cy watches Ada beat Bo, and keeps that. */
static SkReplayPlayer *
keep_watched_match (Trio *trio)
{
  SkMatchRecorder *recorder = sk_session_get_recorder (trio->cy->party);
  SkReplayStore *replays = sk_store_get_replays (trio->cy->store);
  g_autofree char *name = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInputStream) stream = NULL;

  start_tic_tac_toe (trio->ada, trio->bo);
  sk_session_watch (trio->cy->party, sk_match_client_get_id (trio->ada->match));
  await_state (trio->cy->match, SK_MATCH_RUNNING);
  g_assert_false (sk_match_recorder_can_keep (recorder));
  win_tic_tac_toe (trio->ada->match, trio->bo->match);
  sk_wait_until (sk_match_recorder_can_keep (recorder));
  sk_match_recorder_keep (recorder);
  g_assert_false (sk_match_recorder_can_keep (recorder));

  name = sk_replay_store_name_replay (person_await_results (trio->cy, 1));
  sk_wait_until ((file = sk_replay_store_find (replays, name)) != NULL);
  stream = g_file_read (file, NULL, NULL);
  return sk_replay_player_new (sk_replay_read (G_INPUT_STREAM (stream), NULL, NULL), NULL);
}

static void
test_a_spectator_keeps_a_match (Trio *trio)
{
  g_autoptr (SkReplayPlayer) player = keep_watched_match (trio);
  const SkResult *result = person_await_results (trio->cy, 1);

  g_assert_cmpint (result->outcome, ==, SK_OUTCOME_WATCHED);
  g_assert_cmpstr (result->names[result->winner], ==, "Ada");
  g_assert_cmpint (sk_store_get_record (trio->cy->store, "tic-tac-toe").played, ==, 0);
  sk_replay_player_seek (player, G_MAXINT);
  g_assert_true (sk_replay_player_is_over (player));
}

static void
compare_view (SkReplayPlayer *player, int seat, JsonObject *shown)
{
  g_autoptr (JsonObject) view = sk_replay_player_dup_view (player);

  g_object_set_data (G_OBJECT (player), "is-shown",
                     GINT_TO_POINTER (json_object_equal (view, shown)));
}

static void
test_follows_a_replay (Trio *trio)
{
  g_autoptr (SkReplayPlayer) player = keep_watched_match (trio);
  g_autoptr (Screen) screen = screen_new (trio->den->address, AT_ONCE);
  g_autoptr (SkReplaySender) sender = sk_replay_sender_new (player, trio->cy->party);
  g_autoptr (SkReplaySender) rival = sk_replay_sender_new (player, trio->bo->party);
  SkReplayReceiver *receiver = sk_screen_model_get_replay (screen->model);
  gboolean is_showing = TRUE;

  sk_wait_until (sk_session_has_screen (trio->cy->party)
                 && sk_session_has_screen (trio->bo->party));
  sk_replay_player_seek (player, 0);
  g_object_set (sender, "showing", TRUE, NULL);
  await_scene (screen, SK_SCENE_REPLAY);
  g_assert_cmpstr (sk_replay_receiver_get_sender (receiver), ==, "Cy");
  g_assert_cmpfloat (sk_replay_receiver_get_speed (receiver), ==, 0);
  sk_signal_follow (receiver, "view", compare_view, player);
  sk_replay_player_step (player, 1);
  sk_replay_player_step (player, 1);
  sk_wait_until (g_object_get_data (G_OBJECT (player), "is-shown") != NULL);

  g_object_set (rival, "showing", TRUE, NULL);
  sk_wait_until ((g_object_get (rival, "showing", &is_showing, NULL), !is_showing));
  person_await_alert (trio->bo, "Someone else is showing a replay.");
  g_clear_object (&sender);
  await_scene (screen, SK_SCENE_PARTY);
}

void
add_screen_tests (void)
{
  g_test_add_func ("/screen/interest", test_interest);
  add_trio_test ("/screen/cuts-to-the-best-match-and-back", test_cuts_to_the_best_match_and_back,
                 NULL);
  add_trio_test ("/screen/holds-a-result", test_holds_a_result, NULL);
  add_trio_test ("/screen/shows-both-sides-of-a-duel", test_shows_both_sides_of_a_duel, NULL);
  add_trio_test ("/screen/follows-its-window", test_follows_its_window, NULL);
  g_test_add_func ("/screen/follows-a-hand-over", test_follows_a_hand_over);
  add_trio_test ("/screen/is-drowned-out-by-its-player", test_is_drowned_out_by_its_player, NULL);
  g_test_add_func ("/screen/needs-a-person-for-a-password", test_needs_a_person_for_a_password);
  add_trio_test ("/screen/follows-a-replay", test_follows_a_replay, NULL);
  add_trio_test ("/spectator/keeps-a-match", test_a_spectator_keeps_a_match, NULL);
}
