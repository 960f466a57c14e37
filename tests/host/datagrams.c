/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real-time play through a bad network. No test depends on how long anything takes. */

#include "games/games.h"
#include "host/lossy-relay.h"
#include "host/party.h"
#include "host/toy-games.h"
#include "net/datagrams/datagram-socket.h"
#include "store/recorder.h"
#include "store/replay.h"

#include <sys/socket.h>

#define RECEIPT_SIZE 50
#define FULL_REPORT_SIZE (55 + 9 * SK_MOST_INPUTS)
#define EVERYTHING 100

/* Views never stop coming, so a wait for what does not happen must end some other way. */
#define LONGEST_MATCH (120 * SK_TICKS_PER_SECOND)

typedef struct
{
  SkParty *party;
  LossyRelay *relay;
  SkGuest *ada;
} Fixture;

static void
set_up_with (Fixture *self, const SkGame *const *games, SkLimits limits)
{
  self->party =
      sk_party_new_with_games (games, (SkHostOptions){ .no_rate_limit = TRUE, .limits = limits });
  self->relay = lossy_relay_new (self->party->port);
  self->ada = sk_party_join_through (self->party, self->relay->address, "Ada");
}

static void
add_long_view (const SkGameState *state, int seat, JsonObject *view)
{
  g_autofree char *padding = g_strnfill (2 * (gsize) SK_PIECE_SIZE, 'a');

  sk_game_find (sk_toy_games, "drift", "light")->view (state, seat, view);
  json_object_set_string_member (view, "more", padding);
}

/* The views of "light" take three datagrams each here. */
static void
set_up (Fixture *self, gconstpointer data)
{
  static SkGame drift;
  static const SkGame *games[3] = { &drift };

  drift = *sk_game_find (sk_toy_games, "drift", "light");
  drift.view = add_long_view;
  games[1] = sk_game_find (sk_toy_games, "drift", "melee");
  set_up_with (self, games, (SkLimits){ 0 });
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_cmpuint (self->relay->to_host.longest, <=, SK_LONGEST_DATAGRAM);
  g_assert_cmpuint (self->relay->to_guest.longest, <=, SK_LONGEST_DATAGRAM);
  lossy_relay_release (self->relay);
  sk_party_free (self->party);
  lossy_relay_free (self->relay);
}

/* In the countdown and after it, this rises with every step. */
static int
get_time (JsonObject *view)
{
  return sk_json_get_int (view, "tick", 0) - sk_json_get_int (view, "countdown", 0);
}

/* Takes messages up to the next view that is later than the last, and fails on an earlier one. */
static JsonObject *
take_next_view (SkGuest *guest)
{
  int before = sk_json_is_type (guest->last, "view") ? get_time (guest->last) : G_MININT;

  while (get_time (sk_guest_skip_to (guest, "{'type':'view'}")) == before)
    continue;
  g_assert_cmpint (get_time (guest->last), >, before);
  g_assert_cmpint (get_time (guest->last), <, LONGEST_MATCH);
  return guest->last;
}

/* Waits for views that have yet to arrive. */
static void
await_views (SkGuest *guest, int count)
{
  while (guest->inbox.length > 0)
    sk_guest_expect (guest, "{}");
  for (int i = 0; i < count; i++)
    take_next_view (guest);
}

/* After the first receipt, TCP is not needed. */
static void
await_datagrams (SkGuest *guest)
{
  sk_wait_until (sk_connection_get_round_trip (guest->connection) != 0);
}

static void
await_more_datagrams (const LossyWay *way, int count)
{
  int wanted = way->n_datagrams + count;

  sk_wait_until (way->n_datagrams >= wanted);
}

static void
start_alone (Fixture *self, const char *mode)
{
  sk_guest_send (self->ada, "{'type':'queue','game':'drift','mode':'%s','alone':true}", mode);
  sk_guest_skip_to (self->ada, "{'type':'match'}");
  sk_guest_skip_to (self->ada, "{'type':'view'}");
}

static void
start_on_datagrams_alone (Fixture *self)
{
  start_alone (self, "light");
  await_datagrams (self->ada);
  lossy_relay_hold_streams (self->relay);
  await_views (self->ada, 3);
}

static void
await_play (SkGuest *guest)
{
  while (!sk_party_fits (take_next_view (guest), "{'countdown':0}"))
    continue;
}

static void
tap (SkGuest *guest, int count)
{
  for (int i = 0; i < count; i++)
    {
      sk_guest_send (guest, "{'type':'move','buttons':16}");
      sk_guest_send (guest, "{'type':'move','buttons':0}");
    }
}

static void
await_shots (SkGuest *guest, int count)
{
  while (sk_json_get_int (take_next_view (guest), "shots", 0) < count)
    continue;
  g_assert_cmpint (sk_json_get_int (guest->last, "shots", 0), ==, count);
}

/* The copies that went over TCP arrive, and must not count again. */
static void
assert_final_shots (Fixture *self, int count)
{
  lossy_relay_release (self->relay);
  sk_guest_catch_up (self->ada);
  await_views (self->ada, 3);
  g_assert_cmpint (sk_json_get_int (self->ada->last, "shots", 0), ==, count);
}

static void
record (SkConnection *connection, JsonObject *message, SkRecorder **recorder)
{
  if (sk_json_is_type (message, "match"))
    *recorder = sk_recorder_new (message);
  else if (sk_json_is_type (message, "view"))
    sk_recorder_add (*recorder, message);
}

static void
assert_whole_replay (SkRecorder *recorder, JsonObject *last_view)
{
  g_autoptr (GBytes) bytes = sk_recorder_finish (recorder);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (SkReplay) replay = sk_replay_read (stream, NULL, NULL);
  g_autoptr (JsonObject) last = sk_replay_dup_view (replay, sk_replay_get_length (replay) - 1);

  g_assert_false (sk_replay_is_cut_off (replay));
  g_assert_cmpuint (sk_replay_get_length (replay), >, 2);
  g_assert_true (json_object_equal (last, last_view));
}

static void
test_loss_and_forgery (Fixture *self, gconstpointer data)
{
  g_autoptr (SkRecorder) recorder = NULL;

  g_signal_connect (self->ada->connection, "message", G_CALLBACK (record), &recorder);
  start_on_datagrams_alone (self);
  self->relay->to_host.loss = self->relay->to_guest.loss = 25;
  await_play (self->ada);
  for (int round = 1; round <= 10; round++)
    {
      self->relay->to_host.forges = self->relay->to_guest.forges = round > 5;
      tap (self->ada, 3);
      await_shots (self->ada, 3 * round);
    }
  g_assert_cmpuint (self->relay->to_guest.longest, >, SK_PIECE_SIZE);
  assert_final_shots (self, 30);

  sk_guest_send (self->ada, "{'type':'move','x':1}");
  assert_whole_replay (recorder, sk_guest_skip_to (self->ada, "{'phase':'over'}"));
  g_signal_handlers_disconnect_by_data (self->ada->connection, &recorder);
}

/* Play starts without datagrams, takes them up, loses each direction, and takes them up again. */
static void
test_blocked_and_mended (Fixture *self, gconstpointer data)
{
  LossyWay *const ways[] = { &self->relay->to_guest, &self->relay->to_host };
  int n_shots = 2;

  self->relay->to_host.loss = EVERYTHING;
  start_alone (self, "light");
  await_play (self->ada);
  tap (self->ada, n_shots);
  await_shots (self->ada, n_shots);
  sk_wait_until (self->relay->to_host.n_datagrams > 0);
  g_assert_cmpint (self->relay->to_guest.n_datagrams, ==, 0);

  self->relay->to_host.loss = 0;
  await_datagrams (self->ada);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      lossy_relay_hold_streams (self->relay);
      tap (self->ada, 1);
      await_shots (self->ada, ++n_shots);

      lossy_relay_release (self->relay);
      ways[i]->loss = EVERYTHING;
      tap (self->ada, 1);
      await_shots (self->ada, ++n_shots);
      ways[i]->loss = 0;
      await_datagrams (self->ada);
    }
  assert_final_shots (self, n_shots);
}

/* The inputs that a report no longer holds come over TCP, and the later ones wait for them. */
static void
test_more_inputs_than_a_report_holds (Fixture *self, gconstpointer data)
{
  int n_taps = SK_MOST_INPUTS / 2 + 4;

  start_on_datagrams_alone (self);
  await_play (self->ada);
  self->relay->to_host.loss = EVERYTHING;
  tap (self->ada, n_taps);
  sk_wait_until (self->relay->to_host.longest == FULL_REPORT_SIZE);
  await_more_datagrams (&self->relay->to_host, 2);
  self->relay->to_host.loss = 0;
  await_views (self->ada, 5);
  g_assert_cmpint (sk_json_get_int (self->ada->last, "shots", -1), ==, 0);

  lossy_relay_release (self->relay);
  await_shots (self->ada, n_taps);
  assert_final_shots (self, n_taps);
}

static void
test_unproved_address (Fixture *self, gconstpointer data)
{
  self->relay->to_guest.loss = EVERYTHING;
  start_alone (self, "light");
  sk_wait_until (self->relay->to_guest.n_datagrams >= 3);
  await_views (self->ada, 3);
  g_assert_cmpuint (self->relay->to_guest.longest, ==, RECEIPT_SIZE);
  g_assert_cmpuint (self->relay->to_guest.n_bytes, <, self->relay->to_host.n_bytes);
}

static void
test_no_view_after_the_last (Fixture *self, gconstpointer data)
{
  start_on_datagrams_alone (self);
  lossy_relay_release (self->relay);
  self->relay->to_guest.delays = TRUE;
  await_more_datagrams (&self->relay->to_guest, 6);
  sk_guest_send (self->ada, "{'type':'move','x':1}");
  sk_guest_skip_to (self->ada, "{'phase':'over'}");
  sk_guest_send (self->ada, "{'type':'leave'}");
  sk_guest_skip_to (self->ada, "{'type':'left'}");

  lossy_relay_release (self->relay);
  sk_guest_expect_nothing (self->ada);

  start_on_datagrams_alone (self);
}

static void
test_no_view_before_a_latecomer (Fixture *self, gconstpointer data)
{
  SkGuest *bo = sk_party_join_updated (self->party, "Bo", NULL);
  SkGuest *cy = sk_party_join_updated (self->party, "Cy", NULL);
  int id;

  sk_guest_send (self->ada, "{'type':'queue','game':'drift','mode':'melee'}");
  sk_guest_skip_to (self->ada, "{'type':'queued'}");
  sk_guest_send (bo, "{'type':'queue','game':'drift','mode':'melee'}");
  sk_guest_skip_to (bo, "{'type':'queued'}");
  sk_guest_send (self->ada, "{'type':'start'}");
  id = sk_json_get_int (sk_guest_skip_to (self->ada, "{'type':'match'}"), "id", 0);
  await_datagrams (self->ada);
  lossy_relay_hold_streams (self->relay);
  await_views (self->ada, 3);

  sk_guest_send (cy, "{'type':'join','id':%d}", id);
  sk_guest_skip_to (cy, "{'type':'match'}");
  await_views (cy, 5);
  lossy_relay_release (self->relay);
  while (!sk_party_fits (sk_guest_expect (self->ada, "{}"), "{'state':'joined'}"))
    g_assert_cmpuint (sk_json_get_length (self->ada->last, "buttons"), <=, 2);
  g_assert_cmpuint (sk_json_get_length (take_next_view (self->ada), "buttons"), ==, 3);
}

static void
test_eight_and_a_spectator (Fixture *self, gconstpointer data)
{
  SkGuest *guests[SK_MAX_SEATS + 1] = { self->ada };
  SkGuest *spectator;

  for (int i = 1; i <= SK_MAX_SEATS; i++)
    guests[i] = sk_party_join_through (self->party, self->relay->address, "Guest");
  for (int i = 0; i < SK_MAX_SEATS; i++)
    {
      sk_guest_send (guests[i], "{'type':'queue','game':'drift','mode':'melee'}");
      sk_guest_catch_up (guests[i]);
    }
  spectator = guests[SK_MAX_SEATS];
  sk_guest_send (spectator, "{'type':'watch','mode':'melee','id':%d}",
                 sk_json_get_int (sk_guest_skip_to (self->ada, "{'type':'match'}"), "id", 0));
  for (int i = 0; i <= SK_MAX_SEATS; i++)
    await_datagrams (guests[i]);
  lossy_relay_hold_streams (self->relay);
  for (int i = 0; i <= SK_MAX_SEATS; i++)
    await_views (guests[i], 2);

  self->relay->to_host.loss = self->relay->to_guest.loss = 25;
  for (int i = 0; i < SK_MAX_SEATS; i++)
    sk_guest_send (guests[i], "{'type':'move','buttons':%d}", i + 1);
  sk_guest_skip_to (spectator, "{'buttons':[1,2,3,4,5,6,7,8]}");
  for (int i = 0; i < SK_MAX_SEATS; i++)
    sk_guest_send (guests[i], "{'type':'move','buttons':0}");
  sk_guest_skip_to (spectator, "{'buttons':[0,0,0,0,0,0,0,0]}");
}

static void
test_view_too_long (Fixture *self, gconstpointer data)
{
  start_alone (self, "heavy");
  sk_wait_until (self->relay->to_guest.n_datagrams > 0);
  await_views (self->ada, 5);
  g_assert_cmpuint (self->relay->to_guest.longest, ==, RECEIPT_SIZE);
}

static void
set_up_real_games (Fixture *self, gconstpointer data)
{
  set_up_with (self, sk_games, (SkLimits){ 0 });
}

static void
play_mode (Fixture *self, const SkGame *game, const SkMode *mode)
{
  g_test_message ("%s/%s", game->id, mode->id);
  sk_guest_send (self->ada, "{'type':'queue','game':'%s','mode':'%s',%s}", game->id, mode->id,
                 mode->min_seats == 1 ? "'alone':true" : "'computer':'easy'");
  if (sk_party_fits (sk_guest_skip_to (self->ada, "{'type':'view'}"), "{'phase':'placing'}"))
    {
      sk_guest_send (self->ada, "{'type':'move','tank':'scout'}");
      sk_guest_skip_to (self->ada, "{'phase':'playing'}");
    }
  await_datagrams (self->ada);
  lossy_relay_hold_streams (self->relay);
  await_views (self->ada, 2);
  lossy_relay_release (self->relay);
  sk_guest_send (self->ada, "{'type':'leave'}");
  sk_guest_skip_to (self->ada, "{'type':'left'}");
}

static void
test_every_mode (Fixture *self, gconstpointer data)
{
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (int i = 0; i < (*game)->n_modes; i++)
      if (sk_game_is_real_time (*game) && (*game)->save_format == 0)
        play_mode (self, *game, &(*game)->modes[i]);
  g_assert_cmpint (self->relay->to_guest.n_datagrams, >, 0);
}

static void
set_up_with_short_rematch (Fixture *self, gconstpointer data)
{
  set_up_with (self, sk_toy_games, (SkLimits){ .again_time = 200 });
}

/* The relay's are not connected. */
static int
count_datagram_sockets (void)
{
  int count = 0;

  for (int descriptor = 0; descriptor < 256; descriptor++)
    {
      struct sockaddr_storage peer = { 0 };
      socklen_t peer_size = sizeof peer;
      int type = 0;
      socklen_t type_size = sizeof type;

      count += getpeername (descriptor, (struct sockaddr *) &peer, &peer_size) == 0
               && peer.ss_family == AF_INET
               && getsockopt (descriptor, SOL_SOCKET, SO_TYPE, &type, &type_size) == 0
               && type == SOCK_DGRAM;
    }
  return count;
}

static void
test_idle_clients_have_no_socket (Fixture *self, gconstpointer data)
{
  sk_guest_catch_up (self->ada);
  g_assert_cmpint (count_datagram_sockets (), ==, 0);
  for (int match = 0; match < 2; match++)
    {
      start_alone (self, "light");
      await_datagrams (self->ada);
      sk_wait_until (count_datagram_sockets () == 2);
      sk_guest_send (self->ada, "{'type':'leave'}");
      sk_wait_until (count_datagram_sockets () == 0);
      sk_guest_catch_up (self->ada);
    }
}

/* On one machine the hello says nothing of datagrams, like that of the first release. */
static void
test_not_asked_for (Fixture *self, gconstpointer data)
{
  self->ada = sk_party_join_by (self->party, "Bo", SK_TRANSPORT_TLS);
  start_alone (self, "light");
  await_views (self->ada, 3);
  g_assert_cmpint (count_datagram_sockets (), ==, 0);
}

void
sk_add_datagram_tests (void)
{
  static const struct
  {
    const char *path;
    void (*set_up) (Fixture *self, gconstpointer data);
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/datagrams/loss-and-forgery", set_up, test_loss_and_forgery },
    { "/datagrams/blocked-and-mended", set_up, test_blocked_and_mended },
    { "/datagrams/many-inputs", set_up, test_more_inputs_than_a_report_holds },
    { "/datagrams/unproved-address", set_up, test_unproved_address },
    { "/datagrams/no-view-after-the-last", set_up, test_no_view_after_the_last },
    { "/datagrams/no-view-before-a-latecomer", set_up, test_no_view_before_a_latecomer },
    { "/datagrams/eight-and-a-spectator", set_up, test_eight_and_a_spectator },
    { "/datagrams/view-too-long", set_up, test_view_too_long },
    { "/datagrams/not-asked-for", set_up, test_not_asked_for },
    { "/datagrams/every-mode", set_up_real_games, test_every_mode },
    { "/datagrams/idle", set_up_with_short_rematch, test_idle_clients_have_no_socket },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, tests[i].set_up, tests[i].run, tear_down);
}
