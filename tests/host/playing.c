/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matches: moves, spectators, the turn clock and real time. */

#include "core/referee.h"
#include "games/tic-tac-toe/game.h"
#include "host/party.h"

#define N_MATCHES 50

static void
test_refused_moves_change_nothing (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[] = { sk_party_join (party, "Ada"), sk_party_join (party, "Bo") };
  int turn;

  sk_guest_pair (guests[0], guests[1], "battleship");
  sk_guest_expect_refusal (guests[0], "{'type':'move','fleet':[]}", "bad-placement");
  sk_guest_expect_refusal (guests[0], "{'type':'queue','game':'duel'}", "in-match");
  sk_guest_expect_refusal (guests[0], "{'type':'watch','id':1}", "in-match");
  sk_guest_expect_refusal (guests[0], "{'type':'again'}", "in-match");
  sk_guest_expect_refusal (guests[0], "{'type':'pause'}", "not-allowed");
  for (int seat = 0; seat < 2; seat++)
    sk_guest_send (guests[seat], SK_FLEET);
  for (int seat = 0; seat < 2; seat++)
    {
      sk_guest_expect (guests[seat], "{'phase':'placing','turn':null}");
      sk_guest_expect (guests[seat], "{'phase':'playing'}");
    }

  turn = sk_json_get_int (guests[0]->last, "turn", -1);
  sk_guest_expect_refusal (guests[1 - turn], "{'type':'move','x':0,'y':0}", "not-your-turn");
  sk_guest_expect_refusal (guests[turn], "{'type':'move','x':10,'y':0}", "off-board");
  for (int shot = 0; shot < 2; shot++, turn = 1 - turn)
    {
      sk_guest_send (guests[turn], "{'type':'move','x':0,'y':0}");
      for (int seat = 0; seat < 2; seat++)
        sk_guest_expect (guests[seat], "{'type':'view','turn':%d}", 1 - turn);
    }
  sk_guest_expect_refusal (guests[turn], "{'type':'move','x':0,'y':0}", "repeated");

  sk_guest_send (guests[0], "{'type':'leave'}");
  sk_guest_expect (guests[0], "{'type':'left'}");
  sk_guest_expect (guests[1], "{'type':'seat','seat':0,'state':'left'}");
  sk_guest_expect (guests[1], "{'phase':'over','winner':1,'reason':'left'}");
  sk_guest_expect_refusal (guests[1], "{'type':'move','x':5,'y':5}", "wrong-phase");
  sk_guest_expect_nothing (guests[0]);
}

static void
test_spectator_learns_the_time (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *cy = sk_party_join (party, "Cy");
  gint64 asked_at = g_get_monotonic_time ();
  gint64 elapsed;

  sk_guest_pair (ada, sk_party_join (party, "Bo"), "tic-tac-toe");
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  sk_guest_send (cy, "{'type':'watch','id':1}");
  elapsed = sk_json_get_int (sk_guest_expect (cy, "{'type':'match'}"), "elapsed", -1);
  g_assert_cmpint (elapsed, >=, 20);
  g_assert_cmpint (elapsed * G_TIME_SPAN_MILLISECOND, <=, g_get_monotonic_time () - asked_at);
}

static void
test_spectator (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");

  sk_guest_pair (ada, bo, "battleship");
  sk_guest_send (ada, SK_FLEET);
  sk_guest_expect (bo, "{'type':'view'}");
  sk_guest_send (cy, "{'type':'watch','id':1}");
  sk_guest_expect (cy, "{'type':'match','seat':null,'players':['Ada','Bo']}");
  sk_guest_send (bo, SK_FLEET);
  for (int i = 0; i < 2; i++)
    {
      sk_guest_expect (cy, "{'type':'view'}");
      g_assert_null (strchr (sk_json_get_string (cy->last, "own"), 'S'));
      g_assert_null (strchr (sk_json_get_string (cy->last, "target"), 'S'));
    }
  sk_guest_expect_refusal (cy, "{'type':'move','x':0,'y':0}", "not-allowed");
  sk_guest_send (cy, "{'type':'chat','to':'match','text':'go'}");
  sk_guest_expect (cy, "{'text':'go'}");
  sk_guest_skip_to (ada, "{'from':'Cy','text':'go'}");

  sk_guest_send (cy, "{'type':'queue','game':'duel'}");
  sk_guest_expect (cy, "{'type':'queued'}");
  sk_guest_send (bo, "{'type':'quit'}");
  sk_guest_skip_to (ada, "{'phase':'over','winner':0}");
  sk_guest_expect_refusal (cy, "{'type':'watch','id':1}", "not-found");
}

static void
test_turn_clock (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .turn_time = 600000 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_pair (ada, bo, "battleship");
  sk_guest_expect (bo, "{'type':'clock','match':1,'seats':[0,1],'seconds':1800}");
  sk_guest_send (ada, SK_FLEET);
  sk_guest_skip_to (bo, "{'type':'clock','seats':[1]}");
  for (int n_drops = 1; n_drops <= 3; n_drops++)
    {
      sk_guest_drop (bo);
      sk_guest_skip_to (ada, "{'state':'away'}");
      if (n_drops < 3)
        sk_guest_expect (ada, "{'type':'clock','seats':[],'seconds':null}");
      bo = sk_guest_resume (bo, "");
      sk_guest_expect (ada, "{'state':'back'}");
      sk_guest_skip_to (bo, "{'type':'clock','seats':[1]}");
    }
  sk_guest_send (bo, SK_FLEET);
  sk_guest_expect (ada, "{'type':'view','phase':'playing'}");
  sk_guest_expect (ada, "{'type':'clock','seats':[%d],'seconds':600}",
                   sk_json_get_int (ada->last, "turn", -1));
}

static void
test_turn_clock_runs_out (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join_by (party, "Cy", SK_TRANSPORT_MEMORY);

  sk_host_set_turn_time (party->host, 10);
  sk_guest_send (cy, "{'type':'queue','game':'duel','computer':'easy'}");
  sk_guest_skip_to (cy, "{'type':'view'}");

  sk_guest_pair (ada, bo, "duel");
  sk_guest_expect (bo, "{'type':'clock','seats':[0]}");
  sk_guest_expect (bo, "{'phase':'over','winner':1,'reason':'timeout'}");
  sk_guest_skip_to (ada, "{'phase':'over'}");
  sk_guest_send (ada, "{'type':'queue','game':'battleship'}");
  sk_guest_send (bo, "{'type':'queue','game':'battleship'}");
  sk_guest_skip_to (bo, "{'phase':'over','winner':null,'reason':'timeout'}");
  sk_guest_expect_nothing (cy);
}

static int
take_ticks (SkGuest *guest)
{
  JsonObject *view = sk_guest_expect (guest, "{'type':'view'}");

  return sk_json_get_int (view, "tick", 0) + SK_COUNTDOWN_TICKS
         - sk_json_get_int (view, "countdown", 0);
}

static void
test_view_rates (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  SkGuest *bo = sk_party_join (party, "Bo");
  gint64 start = g_get_monotonic_time ();
  int n_views = 0;

  sk_guest_pair (ada, bo, "drift");
  for (int tick = 1; tick <= 20; tick++)
    g_assert_cmpint (take_ticks (ada), ==, tick);
  /* A busy machine can make it slower, but nothing may make it faster. */
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 20 * G_USEC_PER_SEC / SK_TICKS_PER_SECOND);
  while (take_ticks (bo) < 20)
    n_views++;
  g_assert_cmpint (n_views, <=, 14);
}

static GAsyncQueue *leave_to_answer;

static JsonObject *
think_until_told (SkComputer *computer, JsonObject *view)
{
  g_async_queue_pop (leave_to_answer);
  return sk_tic_tac_toe_game.think (computer, view);
}

static void
test_thinking_holds_up_no_other (void)
{
  static SkGame game;
  static const SkGame *const games[] = { &game, NULL };
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  g_autoptr (SkParty) party = NULL;
  SkGuest *ada;
  SkGuest *bo;
  SkGuest *cy;

  leave_to_answer = queue;
  game = sk_tic_tac_toe_game;
  game.think = think_until_told;
  party = sk_party_new_with_games (games, (SkHostOptions){ 0 });
  ada = sk_party_join (party, "Ada");
  sk_guest_send (ada, "{'type':'queue','game':'tic-tac-toe','computer':'hard'}");
  sk_guest_skip_to (ada, "{'type':'view','turn':0}");
  sk_guest_send (ada, "{'type':'move','x':0,'y':0}");
  sk_guest_skip_to (ada, "{'type':'view','turn':1}");

  bo = sk_party_join (party, "Bo");
  cy = sk_party_join (party, "Cy");
  sk_guest_pair (bo, cy, "tic-tac-toe");
  sk_guest_send (bo, "{'type':'move','x':1,'y':1}");
  sk_guest_skip_to (cy, "{'type':'view','board':'....X....'}");

  g_async_queue_push (queue, ada);
  sk_guest_skip_to (ada, "{'type':'view','board':'X...O....'}");
}

static void
test_slower_speed (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  gint64 start = g_get_monotonic_time ();

  sk_guest_expect_refusal (ada, "{'type':'queue','game':'drift','alone':true,'speed':0}",
                           "bad-option");
  sk_guest_send (ada, "{'type':'queue','game':'drift','alone':true,'speed':25}");
  sk_guest_expect (ada, "{'type':'match','speed':25}");
  for (int tick = 0; tick <= 3; tick++)
    g_assert_cmpint (take_ticks (ada), ==, tick);
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 12 * G_USEC_PER_SEC / SK_TICKS_PER_SECOND);
  sk_guest_send (ada, "{'type':'move','x':1}");
  sk_guest_skip_to (ada, "{'phase':'over'}");
  sk_guest_send (ada, "{'type':'again'}");
  sk_guest_expect (ada, "{'type':'match','speed':25}");
}

static void
test_pause (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_pair (ada, bo, "drift");
  sk_guest_send (ada, "{'type':'pause','paused':true}");
  sk_guest_skip_to (bo, "{'paused':false,'pausing':[0]}");
  sk_guest_send (bo, "{'type':'pause','paused':true}");
  sk_guest_skip_to (bo, "{'paused':true}");
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  sk_guest_send (bo, "{'type':'move','buttons':16}");
  sk_guest_send (bo, "{'type':'pause','paused':false}");
  sk_guest_expect (bo, "{'paused':false,'pausing':[],'countdown':180}");

  /* Buttons that are still on their way at the end are nobody's mistake. */
  sk_guest_send (ada, "{'type':'move','x':1}");
  sk_guest_skip_to (bo, "{'phase':'over','winner':0}");
  sk_guest_send (bo, "{'type':'move','buttons':0}");
  sk_guest_expect_nothing (bo);
}

static void
test_local_game_waits_for_its_window (void)
{
  const int stall = 45;
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  int before;

  sk_guest_send (ada, "{'type':'queue','game':'drift','alone':true}");
  sk_guest_expect (ada, "{'type':'match','players':['Ada']}");
  sk_guest_expect (ada, "{'type':'view'}");
  before = (int) ada->inbox.length;
  g_usleep (stall * G_USEC_PER_SEC / SK_TICKS_PER_SECOND);
  sk_guest_send (ada, "{'type':'ping'}");
  for (int n_views = 0; sk_json_is_type (sk_guest_expect (ada, "{}"), "view"); n_views++)
    g_assert_cmpint (n_views, <, before + stall - 5);
  sk_guest_expect (ada, "{'type':'view'}");
}

static void
test_slow_reader_gets_the_newest (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  g_autoptr (GSocket) socket = sk_party_dial (party);
  SkGuest *slow;
  int n_views = 0;

  sk_guest_send (ada, "{'type':'queue','game':'drift','mode':'heavy','alone':true}");
  sk_guest_expect (ada, "{'type':'match'}");
  sk_party_write (socket, "{'type':'hello','protocol':1,'name':'Slow'}\n{'type':'watch','id':1}");
  for (int i = 0; i < 30; i++)
    take_ticks (ada);
  sk_guest_send (ada, "{'type':'move','x':1}");
  sk_guest_skip_to (ada, "{'phase':'over'}");

  slow = sk_party_adopt (party, socket);
  while (!sk_party_fits (sk_guest_skip_to (slow, "{'type':'view'}"), "{'phase':'over'}"))
    n_views++;
  g_assert_cmpint (n_views, <, 10);
}

/* Both shoot at the same fleet in the same order, so whoever starts wins. */
static gboolean
play_battleship (SkGuest *guest, int seat)
{
  JsonObject *view = sk_guest_expect (guest, "{'type':'view'}");
  int cell = (int) strcspn (sk_json_get_string (view, "target"), ".");

  if (sk_view_get_phase (view) == SK_PHASE_OVER)
    return FALSE;
  g_assert_null (strchr (sk_json_get_string (view, "target"), 'S'));
  if (sk_json_get_int (view, "turn", -1) == seat)
    sk_guest_send (guest, "{'type':'move','x':%d,'y':%d}", cell % 10, cell / 10);
  return TRUE;
}

static void
test_many_matches (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[2 * N_MATCHES];
  int n_playing = 2 * N_MATCHES;

  for (int i = 0; i < 2 * N_MATCHES; i++)
    guests[i] =
        sk_party_join_by (party, "Guest", i % 10 == 0 ? SK_TRANSPORT_TLS : SK_TRANSPORT_PLAIN);
  for (int i = 0; i < 2 * N_MATCHES; i += 2)
    g_assert_cmpint (sk_guest_pair (guests[i], guests[i + 1], "battleship"), ==, i / 2 + 1);
  for (int i = 0; i < 2 * N_MATCHES; i++)
    sk_guest_send (guests[i], SK_FLEET);

  while (n_playing > 0)
    for (int i = 0; i < 2 * N_MATCHES; i++)
      n_playing -= !play_battleship (guests[i], i % 2);

  for (int i = 0; i < 2 * N_MATCHES; i++)
    {
      gboolean has_won = sk_json_get_int (guests[i]->last, "winner", -1) == i % 2;

      g_assert_cmpint (sk_json_get_int (guests[i]->last, "match", 0), ==, i / 2 + 1);
      g_assert_cmpint (strchr (sk_json_get_string (guests[i]->last, "own"), 'S') != NULL, ==,
                       has_won);
    }
}

void
sk_add_playing_tests (void)
{
  g_test_add_func ("/playing/refused-moves", test_refused_moves_change_nothing);
  g_test_add_func ("/playing/spectator", test_spectator);
  g_test_add_func ("/playing/spectator-learns-the-time", test_spectator_learns_the_time);
  g_test_add_func ("/playing/many-matches", test_many_matches);
  g_test_add_func ("/playing/thinking-holds-up-no-other", test_thinking_holds_up_no_other);
  g_test_add_func ("/playing/clock", test_turn_clock);
  g_test_add_func ("/playing/clock-runs-out", test_turn_clock_runs_out);
  g_test_add_func ("/real-time/view-rates", test_view_rates);
  g_test_add_func ("/real-time/slower-speed", test_slower_speed);
  g_test_add_func ("/real-time/pause", test_pause);
  g_test_add_func ("/real-time/stuck-window", test_local_game_waits_for_its_window);
  g_test_add_func ("/real-time/slow-reader", test_slow_reader_gets_the_newest);
}
