/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cups on a real host, played by guests who speak the protocol. */

#include "cup/schedule.h"
#include "games/game-list.h"
#include "games/games.h"
#include "host/folder.h"
#include "host/party.h"
#include "host/toy-games.h"
#include "protocol/cup.h"

#define DECLARE(name) extern const SkGame sk_##name##_game;
#define ADDRESS(name) &sk_##name##_game,

SK_EACH_GAME (DECLARE)

/* The party's host gets the real games here. */
const SkGame *const sk_toy_games[] = { SK_EACH_GAME (ADDRESS) NULL };

#define NOUGHTS "'games':['tic-tac-toe']"

/* A guest who says ready and plays Tic-Tac-Toe, or logs off at their first turn. */
typedef struct
{
  SkGuest *guest;
  SkCup *cup;
  int seat;
  int n_matches;
  int ready_for;
  gboolean logs_off;
} Contender;

static void
take_cup (Contender *self, JsonObject *message)
{
  const SkFixture *fixture;
  int occasion;

  sk_cup_read (self->cup, sk_games, message);
  fixture = sk_cup_find_fixture (self->cup, self->cup->round,
                                 sk_cup_find_player (self->cup, self->guest->id));
  if (fixture == NULL || fixture->state != SK_FIXTURE_WAITING)
    return;
  occasion = 1 + 10 * self->cup->round + fixture->n_replays;
  if (occasion != self->ready_for)
    sk_guest_send (self->guest, "{'type':'cup','do':'ready'}");
  self->ready_for = occasion;
}

static void
take_view (Contender *self, JsonObject *view)
{
  const char *board = sk_json_get_string (view, "board");
  int cell = g_test_rand_int_range (0, 9);

  if (sk_view_get_seat (view, "turn", 2) != self->seat)
    return;
  if (self->logs_off)
    {
      sk_guest_send (self->guest, "{'type':'quit'}");
      self->guest = NULL;
      return;
    }
  while (board[cell] != '.')
    cell = (cell + 1) % 9;
  sk_guest_send (self->guest, "{'type':'move','x':%d,'y':%d}", cell % 3, cell / 3);
}

static void
take_messages (Contender *self)
{
  while (self->guest != NULL && !g_queue_is_empty (&self->guest->inbox))
    {
      g_autoptr (JsonObject) message = g_queue_pop_head (&self->guest->inbox);

      if (sk_json_is_type (message, "cup"))
        take_cup (self, message);
      else if (sk_json_is_type (message, "view"))
        take_view (self, message);
      else if (sk_json_is_type (message, "match"))
        {
          g_assert_cmpint (sk_json_get_int (message, "cup", 0), ==, 1);
          self->seat = sk_view_get_seat (message, "seat", 2);
          self->n_matches++;
        }
    }
}

static gboolean
is_over_for_all (Contender *contenders, int count)
{
  gboolean is_over = TRUE;

  for (int i = 0; i < count; i++)
    {
      take_messages (&contenders[i]);
      is_over &= contenders[i].guest == NULL || contenders[i].cup->stage == SK_CUP_OVER;
    }
  return is_over;
}

static SkGuest *
enter (SkParty *party, const char *name)
{
  SkGuest *guest = sk_party_join (party, name);

  sk_guest_send (guest, "{'type':'cup','do':'join'}");
  sk_guest_expect (guest, "{'type':'cup','stage':'gathering'}");
  return guest;
}

/* The organiser does not play, and the second person logs off in their first match. */
static void
run_cup (const char *format, int n_people, int n_computers)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  g_autofree Contender *contenders = g_new0 (Contender, n_people + 1);
  Contender *organiser = &contenders[n_people];
  const SkEntrant *leaver;
  int order[SK_CUP_MOST_ENTRANTS];
  int leaver_id;

  organiser->guest = sk_party_join (party, "Host");
  sk_guest_send (organiser->guest,
                 "{'type':'cup','do':'open','format':'%s','plays':false,'computers':%d," NOUGHTS
                 "}",
                 format, n_computers);
  sk_guest_expect (organiser->guest, "{'type':'cup','stage':'gathering'}");
  for (int i = 0; i < n_people; i++)
    contenders[i].guest = enter (party, "Guest");
  for (int i = 0; i <= n_people; i++)
    contenders[i].cup = g_new0 (SkCup, 1);
  contenders[1].logs_off = TRUE;
  leaver_id = contenders[1].guest->id;
  sk_guest_send (organiser->guest, "{'type':'cup','do':'start'}");
  sk_wait_until (is_over_for_all (contenders, n_people + 1));

  sk_cup_sort (organiser->cup, order);
  leaver = &organiser->cup->entrants[sk_cup_find_player (organiser->cup, leaver_id)];
  g_assert_cmpint (organiser->cup->n_entrants, ==, n_people + n_computers);
  g_assert_cmpint (organiser->n_matches, ==, 0);
  g_assert_cmpint (contenders[1].n_matches, ==, 1);
  g_assert_cmpint (leaver->n_lost, >=, 1);
  g_assert_cmpint (leaver->place, >, 1);
  if (organiser->cup->format == SK_CUP_LEAGUE && organiser->cup->n_rounds > 1)
    g_assert_cmpint (leaver->place, ==, n_people + n_computers);
  g_assert_cmpint (organiser->cup->entrants[order[0]].place, ==, 1);
  sk_party_await_log (party, "has won the cup");
  for (int i = 0; i <= n_people; i++)
    g_free (contenders[i].cup);
}

static void
test_to_the_podium (gconstpointer format)
{
  run_cup (format, 2, 0);
  run_cup (format, 3, 2);
  run_cup (format, 12, 21);
}

static void
read_cup_at (SkGuest *guest, const char *stage, SkCup *cup)
{
  sk_cup_read (cup, sk_games, sk_guest_skip_to (guest, "{'type':'cup','stage':'%s'}", stage));
}

static void
test_computers_play_every_game (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.duel_time = 6000 });
  SkGuest *ada = sk_party_join (party, "Ada");
  g_autofree SkCup *cup = g_new (SkCup, 1);

  sk_guest_send (ada, "{'type':'cup','do':'open','plays':false,'computers':2,'level':'hard',"
                      "'games':['battleship','anti-aircraft','asteroids','tic-tac-toe',"
                      "{'game':'tank-wars','mode':'deathmatch','options':{'time':'20'}}]}");
  sk_guest_send (ada, "{'type':'cup','do':'start'}");
  read_cup_at (ada, "over", cup);
  g_assert_cmpint (cup->n_rounds, ==, 5);
  g_assert_cmpint (cup->rounds[0].fixtures[0].state, ==, SK_FIXTURE_WON);
  g_assert_cmpint (cup->rounds[1].fixtures[0].scores[0], >=, 0);
  g_assert_cmpint (cup->rounds[2].fixtures[0].scores[1], >=, 0);
  g_assert_cmpint (cup->rounds[3].fixtures[0].state, ==, SK_FIXTURE_DRAWN);
}

static void
test_equal_computers_differ (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.duel_time = 15000 });
  SkGuest *ada = sk_party_join (party, "Ada");
  g_autofree SkCup *cup = g_new (SkCup, 1);
  int n_won = 0;

  sk_guest_send (ada, "{'type':'cup','do':'open','plays':false,'computers':4,'level':'easy',"
                      "'games':['asteroids']}");
  sk_guest_send (ada, "{'type':'cup','do':'start'}");
  read_cup_at (ada, "over", cup);
  for (int i = 0; i < cup->n_entrants; i++)
    n_won += cup->entrants[i].n_won;
  g_assert_cmpint (n_won, >, 0);
}

static void
start_pair (SkParty *party, const char *rules, SkGuest *guests[2])
{
  guests[0] = sk_party_join (party, "Ada");
  sk_guest_send (guests[0], "{'type':'cup','do':'open',%s}", rules);
  sk_guest_expect (guests[0], "{'type':'cup','stage':'gathering'}");
  guests[1] = enter (party, "Bo");
  sk_guest_send (guests[0], "{'type':'cup','do':'start'}");
  sk_guest_skip_to (guests[1], "{'type':'cup','stage':'playing'}");
}

static void
test_duel (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.duel_time = 500 });
  g_autofree SkCup *cup = g_new (SkCup, 1);
  char *endings[2];
  SkGuest *guests[2];

  start_pair (party, "'games':['asteroids']", guests);
  for (int i = 0; i < 2; i++)
    sk_guest_send (guests[i], "{'type':'cup','do':'ready'}");
  sk_guest_skip_to (guests[0], "{'type':'match','players':['Ada'],'cup':1}");
  for (int i = 0; i < 2; i++)
    {
      JsonObject *view = sk_guest_skip_to (guests[i], "{'type':'view','phase':'over','tick':30}");

      json_object_remove_member (view, "match");
      endings[i] = sk_json_to_string (view);
      sk_guest_skip_to (guests[i], "{'type':'duel','rival':'%s','rival_done':true,'seconds':0}",
                        i == 0 ? "Bo" : "Ada");
    }
  /* Both have faced the same rocks, and done the same about them. */
  g_assert_cmpstr (endings[0], ==, endings[1]);
  read_cup_at (guests[0], "over", cup);
  g_assert_cmpint (cup->rounds[0].fixtures[0].state, ==, SK_FIXTURE_DRAWN);
  sk_guest_send (guests[0], "{'type':'pause'}");
  sk_guest_skip_to (guests[0], "{'type':'error','code':'not-allowed'}");
  sk_guest_send (guests[0], "{'type':'standings'}");
  sk_guest_skip_to (guests[0], "{'type':'standings','played':1}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (guests[0]->last, "players", 1),
                                "{'played':1,'won':0,'points':2}"));
  g_free (endings[0]);
  g_free (endings[1]);
}

static void
test_never_ready (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.ready_time = 5 });
  g_autofree SkCup *cup = g_new (SkCup, 1);
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *host = sk_party_join_by (party, "Host", SK_TRANSPORT_MEMORY);
  const SkEntrant *sleeper;

  sk_guest_send (host, "{'type':'cup','do':'open','plays':false,'computers':1}");
  sk_guest_expect (host, "{'type':'cup'}");
  sk_guest_send (ada, "{'type':'cup','do':'join'}");
  sk_guest_expect (ada, "{'type':'cup'}");
  sk_guest_send (host, "{'type':'cup','do':'start'}");
  read_cup_at (ada, "over", cup);
  sleeper = &cup->entrants[sk_cup_find_player (cup, ada->id)];
  g_assert_true (sleeper->has_left);
  g_assert_cmpint (sleeper->n_lost, ==, 5);
  g_assert_cmpint (sleeper->place, ==, 2);
}

static void
test_turn_clock (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *back;

  sk_guest_send (ada, "{'type':'cup','do':'open','computers':1,'games':['battleship']}");
  sk_guest_send (ada, "{'type':'cup','do':'start'}");
  sk_guest_send (ada, "{'type':'cup','do':'ready'}");
  sk_guest_skip_to (ada, "{'type':'clock','seconds':90}");
  sk_guest_drop (ada);
  back = sk_guest_resume (ada, "");
  sk_guest_skip_to (back, "{'type':'match','cup':1}");
  sk_guest_skip_to (back, "{'type':'cup','stage':'playing'}");
  sk_guest_send (back, "{'type':'cup','do':'withdraw'}");
  sk_guest_skip_to (back, "{'type':'left'}");
  sk_guest_skip_to (back, "{'type':'cup','stage':'over'}");
}

static void
test_staller_loses (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .turn_time = 20 });
  g_autofree SkCup *cup = g_new (SkCup, 1);
  SkGuest *guests[2];

  start_pair (party, NOUGHTS, guests);
  for (int i = 0; i < 2; i++)
    sk_guest_send (guests[i], "{'type':'cup','do':'ready'}");
  read_cup_at (guests[0], "over", cup);
  g_assert_cmpint (cup->rounds[0].fixtures[0].state, ==, SK_FIXTURE_FORFEIT);
  g_assert_cmpint (cup->rounds[0].fixtures[0].winner, ==, 1);
}

static void
test_refusals (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .reserves_cups = TRUE });
  SkGuest *host = sk_party_join_by (party, "Host", SK_TRANSPORT_MEMORY);
  SkGuest *ada = sk_party_join (party, "Ada");

  sk_guest_expect_refusal (ada, "{'type':'cup'}", "bad-message");
  sk_guest_expect_refusal (ada, "{'type':'cup','do':'join'}", "not-found");
  sk_guest_expect_refusal (ada, "{'type':'cup','do':'open'}", "not-allowed");
  sk_guest_expect_refusal (host, "{'type':'cup','do':'open','format':'ladder'}", "bad-option");
  sk_guest_expect_refusal (host, "{'type':'cup','do':'open','games':[]}", "bad-option");
  sk_guest_expect_refusal (host, "{'type':'cup','do':'open','games':['go']}", "unknown-game");
  sk_guest_expect_refusal (host, "{'type':'cup','do':'open','computers':64}", "bad-option");
  sk_guest_send (host, "{'type':'cup','do':'open'}");
  sk_guest_expect (host, "{'type':'cup','stage':'gathering'}");
  sk_guest_expect_refusal (ada, "{'type':'cup','do':'start'}", "not-allowed");
  sk_guest_expect_refusal (ada, "{'type':'cup','do':'cancel'}", "not-allowed");
  sk_guest_expect_refusal (ada, "{'type':'cup','do':'ready'}", "wrong-phase");
  sk_guest_send (host, "{'type':'cup','do':'start'}");
  sk_guest_skip_to (host, "{'type':'error','code':'not-allowed'}");
  sk_guest_send (host, "{'type':'cup','do':'fill','computers':63}");
  sk_guest_send (host, "{'type':'cup','do':'open'}");
  sk_guest_skip_to (host, "{'type':'error','code':'busy'}");

  /* A person takes a computer's place, and is in charge once the organiser has gone. */
  sk_guest_send (ada, "{'type':'cup','do':'join'}");
  g_assert_cmpuint (sk_json_get_length (sk_guest_expect (ada, "{'type':'cup'}"), "entrants"), ==,
                    SK_CUP_MOST_ENTRANTS);
  sk_guest_send (host, "{'type':'quit'}");
  sk_guest_skip_to (ada, "{'type':'cup','organiser':%d}", ada->id);
  sk_guest_send (ada, "{'type':'cup','do':'start'}");
  sk_guest_skip_to (ada, "{'type':'cup','stage':'playing'}");
  sk_guest_send (ada, "{'type':'cup','do':'cancel'}");
  sk_guest_skip_to (ada, "{'type':'cup','stage':'none'}");
}

static void
test_watchers (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *cy = sk_party_join (party, "Cy");
  int id = sk_guest_pair (ada, sk_party_join (party, "Bo"), "tic-tac-toe");
  JsonObject *match;

  sk_guest_send (cy, "{'type':'watch','id':%d}", id);
  sk_guest_expect (cy, "{'type':'match','seat':null}");
  sk_guest_send (ada, "{'type':'list'}");
  match = sk_json_get_object_at (sk_guest_expect (ada, "{'type':'listing'}"), "matches", 0);
  g_assert_cmpuint (sk_json_get_length (match, "watchers"), ==, 1);
  g_assert_cmpint (sk_json_get_int_at (match, "watchers", 0, 0), ==, cy->id);
}

int
main (int argc, char **argv)
{
  /* For the host's certificate. G_TEST_OPTION_ISOLATE_DIRS would leak. */
  g_autofree char *home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  sk_add_schedule_tests ();
  sk_add_change_tests ();
  g_test_add_data_func ("/cup/host/league", "league", test_to_the_podium);
  g_test_add_data_func ("/cup/host/knock-out", "knock-out", test_to_the_podium);
  g_test_add_func ("/cup/host/computers-play-every-game", test_computers_play_every_game);
  g_test_add_func ("/cup/host/equal-computers-differ", test_equal_computers_differ);
  g_test_add_func ("/cup/host/duel", test_duel);
  g_test_add_func ("/cup/host/never-ready", test_never_ready);
  g_test_add_func ("/cup/host/turn-clock", test_turn_clock);
  g_test_add_func ("/cup/host/staller-loses", test_staller_loses);
  g_test_add_func ("/cup/host/refusals", test_refusals);
  g_test_add_func ("/cup/host/watchers", test_watchers);
  status = g_test_run ();
  sk_remove_folder (home);
  return status;
}
