/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matches of three or more people: stand-ins, latecomers, and rounds in which all move at once. */

#include "host/party.h"

#define LEAVE "{'type':'leave'}"
#define JOIN "{'type':'join','id':1}"
#define PASS "{'type':'move','x':0,'y':0}"
#define MELEE "'game':'drift','mode':'melee'"
#define SIDES "'game':'drift','mode':'sides'"
#define VOLLEY "'game':'duel','mode':'volley'"

/* Starts match 1 with @n_people new @guests, and then @n_computers. */
static void
start (SkParty *party, const char *setup, SkGuest **guests, int n_people, int n_computers)
{
  for (int i = 0; i < n_people; i++)
    {
      g_autofree char *name = g_strdup_printf ("P%d", i);

      guests[i] = sk_party_join_updated (party, name, NULL);
      sk_guest_send (guests[i], "{'type':'queue',%s}", setup);
      sk_guest_catch_up (guests[i]);
    }
  for (int i = 0; i < n_computers; i++)
    sk_guest_send (guests[0], "{'type':'table','do':'add-computer'}");
  sk_guest_send (guests[0], "{'type':'start'}");
  for (int i = 0; i < n_people; i++)
    sk_guest_skip_to (guests[i], "{'type':'match','id':1,'seat':%d}", i);
}

/* In a volley, where nothing else comes meanwhile. */
static void
move (SkGuest *guest, const char *json)
{
  sk_guest_send (guest, "%s", json);
  sk_guest_catch_up (guest);
}

static void
test_stand_in_for_silence (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.stand_in_time = 300 });
  SkGuest *guests[3];

  start (party, MELEE, guests, 3, 0);
  sk_guest_send (guests[2], "{'type':'move','buttons':1}");
  guests[2]->answers_pings = FALSE;
  sk_guest_skip_to (guests[0], "{'type':'seat','seat':2,'state':'away','computer':'normal'}");
  sk_guest_skip_to (guests[0], "{'type':'view','paused':false,'buttons':[0,0,32]}");

  guests[2]->answers_pings = TRUE;
  sk_guest_send (guests[2], "{'type':'pong'}");
  sk_guest_skip_to (guests[0], "{'type':'seat','seat':2,'state':'back'}");
  sk_guest_skip_to (guests[0], "{'type':'view','countdown':0,'buttons':[0,0,1]}");
}

static void
test_stand_in_for_a_lost_link (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[3];

  start (party, VOLLEY, guests, 3, 0);
  sk_guest_drop (guests[2]);
  sk_guest_skip_to (guests[0], "{'type':'seat','seat':2,'state':'away','computer':'normal'}");
  sk_guest_skip_to (guests[0], "{'round':1,'waiting':[0,1]}");
  move (guests[1], PASS);
  sk_guest_send (guests[0], PASS);
  sk_guest_skip_to (guests[0], "{'round':2,'waiting':[0,1]}");

  guests[2] = sk_guest_resume (guests[2], "");
  sk_guest_expect (guests[2], "{'type':'match','seat':2,'computers':[null,null,null]}");
  move (guests[0], PASS);
  move (guests[1], PASS);
  sk_guest_skip_to (guests[2], "{'round':3,'waiting':[0,1,2]}");
  sk_guest_send (guests[2], PASS);
  sk_guest_skip_to (guests[2], "{'round':3,'waiting':[0,1]}");
}

static void
test_crowd_waits_only_for_all (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *watcher = sk_party_join_updated (party, "Watcher", NULL);
  SkGuest *guests[3];

  start (party, MELEE, guests, 3, 0);
  sk_guest_send (watcher, "{'type':'watch','id':1}");
  sk_guest_expect (watcher, "{'type':'match'}");
  sk_guest_send (guests[0], LEAVE);
  sk_guest_skip_to (watcher, "{'type':'seat','seat':0,'state':'left','computer':'normal'}");
  sk_guest_drop (guests[1]);
  sk_guest_skip_to (watcher, "{'type':'seat','seat':1,'state':'away','computer':'normal'}");
  sk_guest_drop (guests[2]);
  sk_guest_skip_to (watcher, "{'type':'view','held':true}");
  sk_guest_resume (guests[1], "");
  sk_guest_skip_to (watcher, "{'type':'seat','seat':2,'state':'away','computer':'normal'}");
  sk_guest_skip_to (watcher, "{'type':'view','paused':false}");
}

static void
test_two_people_wait (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[2];

  start (party, MELEE, guests, 2, 3);
  sk_guest_drop (guests[1]);
  g_assert_false (sk_json_has (sk_guest_skip_to (guests[0], "{'state':'away'}"), "computer"));
  sk_guest_skip_to (guests[0], "{'type':'view','held':true}");
}

static int
count_seats (JsonObject *view)
{
  return (int) sk_json_get_length (view, "buttons");
}

static void
test_latecomers (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *watcher = sk_party_join_updated (party, "Watcher", NULL);
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);
  SkGuest *script = sk_party_join (party, "Script");
  SkGuest *ada;

  start (party, SIDES, &ada, 1, 1);
  sk_guest_send (watcher, "{'type':'list'}");
  sk_guest_expect (watcher, "{'whole':true}");
  g_assert_true (
      sk_party_fits (sk_json_get_object_at (watcher->last, "matches", 0), "{'joinable':true}"));
  sk_guest_send (watcher, "{'type':'watch','id':1}");
  sk_guest_skip_to (watcher, "{'type':'match'}");

  sk_guest_send (cy, JOIN);
  sk_guest_skip_to (cy, "{'type':'match','seat':1,'players':['P0','Cy'],'computers':[null,null]}");
  sk_guest_expect (cy, "{'type':'view'}");
  sk_guest_skip_to (watcher, "{'type':'seat','seat':1,'state':'joined','name':'Cy','team':1}");

  sk_guest_send (script, "{'type':'join','id':1,'mode':'sides'}");
  sk_guest_expect (script, "{'type':'match','seat':2,'teams':[0,1,0]}");
  g_assert_cmpint (count_seats (sk_guest_expect (script, "{'type':'view'}")), ==, 3);
  while (!sk_party_fits (sk_guest_expect (ada, "{}"), "{'state':'joined','seat':2,'team':0}"))
    g_assert_cmpint (count_seats (ada->last), <=, 2);
  g_assert_cmpint (count_seats (sk_guest_skip_to (ada, "{'type':'view'}")), ==, 3);

  for (int seat = 3; seat < SK_MAX_SEATS; seat++)
    {
      SkGuest *guest = sk_party_join_updated (party, "Di", NULL);

      sk_guest_send (guest, JOIN);
      sk_guest_skip_to (guest, "{'type':'match','seat':%d}", seat);
    }
  sk_guest_send (watcher, JOIN);
  sk_guest_skip_to (watcher, "{'type':'error','code':'full'}");
  sk_guest_send (cy, JOIN);
  sk_guest_skip_to (cy, "{'type':'error','code':'in-match'}");
  sk_guest_send (cy, LEAVE);
  sk_guest_skip_to (watcher, "{'type':'seat','seat':1,'state':'left'}");
  sk_guest_send (watcher, JOIN);
  sk_guest_skip_to (watcher, "{'type':'match','seat':1}");

  sk_guest_send (watcher, "{'type':'move','x':1}");
  sk_guest_skip_to (watcher, "{'stage':'finished','seat':1}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (watcher->last, "seats", 1),
                                "{'name':'Watcher','wins':1}"));
  sk_guest_send (cy, JOIN);
  sk_guest_skip_to (cy, "{'type':'error','code':'not-found'}");
}

static void
test_latecomer_gives_the_seat_back (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);

  sk_guest_send (ada, "{'type':'queue'," MELEE ",'computer':'hard'}");
  sk_guest_skip_to (ada, "{'type':'match'}");
  sk_guest_send (bo, JOIN);
  sk_guest_expect (bo, "{'type':'match','seat':1}");
  sk_guest_send (bo, LEAVE);
  sk_guest_skip_to (ada, "{'type':'seat','state':'left','computer':'hard'}");
  sk_guest_send (ada, "{'type':'move','x':1}");
  g_assert_false (sk_json_has (sk_guest_skip_to (ada, "{'phase':'over'}"), "reason"));
  sk_guest_send (ada, "{'type':'again'}");
  sk_guest_skip_to (ada, "{'type':'match','computers':[null,'hard']}");
}

static void
test_queue_against_several_computers (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);

  sk_guest_send (ada, "{'type':'queue'," MELEE ",'computer':'hard','seats':9}");
  sk_guest_skip_to (ada, "{'type':'error','code':'bad-option'}");
  sk_guest_send (ada, "{'type':'queue'," MELEE ",'computer':'hard','seats':1}");
  sk_guest_skip_to (ada, "{'type':'error','code':'bad-option'}");
  sk_guest_send (ada, "{'type':'queue'," MELEE ",'computer':'hard','seats':3}");
  sk_guest_skip_to (ada, "{'type':'match','computers':[null,'hard','hard']}");
}

static void
test_no_latecomers (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada;

  start (party, VOLLEY, &ada, 1, 2);
  sk_guest_expect_refusal (sk_party_join_updated (party, "Bo", NULL), JOIN, "not-allowed");
}

static void
test_one_view_for_all (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[3];
  int copy;

  start (party, MELEE, guests, 3, 0);
  copy = sk_json_get_int (sk_guest_expect (guests[0], "{'type':'view'}"), "copy", -1);
  sk_guest_expect (guests[1], "{'copy':%d}", copy);
  sk_guest_expect (guests[2], "{'copy':%d}", copy);
}

static void
test_round_clock (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.crowd_turn_time = 40000 });
  SkGuest *guests[3];

  start (party, VOLLEY, guests, 3, 1);
  sk_guest_skip_to (guests[0], "{'type':'clock','seats':[0,1,2],'seconds':40,'then':'computer'}");
  move (guests[1], "{'type':'move','x':0,'y':7}");
  sk_guest_skip_to (guests[0], "{'type':'clock','seats':[0,2]}");
  move (guests[2], PASS);
  sk_guest_skip_to (guests[0], "{'type':'clock','seats':[0]}");
  sk_guest_send (guests[0], PASS);
  sk_guest_skip_to (guests[0], "{'type':'clock','seats':[0,1,2],'seconds':40}");

  /* Whoever hosts can read the log, and may be playing. */
  sk_party_await_log (party, "“P1” makes a move");
  g_assert_null (strstr (party->log->str, "row 8"));
}

static void
test_one_window_has_no_clock (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[3];

  for (int i = 0; i < 3; i++)
    {
      guests[i] = sk_party_join_updated (party, (char[]){ 'A' + i, '\0' }, "sofa");
      move (guests[i], "{'type':'queue'," VOLLEY "}");
    }
  sk_guest_send (guests[0], "{'type':'start'}");
  sk_guest_skip_to (guests[0], "{'type':'view','waiting':[0,1,2]}");
  sk_guest_send (guests[1], PASS);
  sk_guest_expect (guests[0], "{'type':'view','waiting':[0,2]}");
  sk_guest_send (guests[2], PASS);
  sk_guest_expect (guests[0], "{'type':'view','waiting':[0]}");
}

static void
test_computer_moves_for_the_slow (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.crowd_turn_time = 1200 });
  SkGuest *guests[3];

  start (party, VOLLEY, guests, 3, 0);
  sk_guest_skip_to (guests[0], "{'type':'clock','seats':[0,1,2],'seconds':2}");
  sk_guest_skip_to (guests[0], "{'round':2,'waiting':[0,1,2]}");
  sk_guest_expect (guests[0], "{'type':'clock','seats':[0,1,2],'seconds':1}");
  sk_guest_skip_to (guests[0], "{'phase':'over','ranking':[1,1,1]}");
  g_assert_false (sk_json_has (guests[0]->last, "reason"));
}

static void
test_two_people_lose_by_the_clock (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .turn_time = 30 });
  SkGuest *guests[2];

  start (party, VOLLEY, guests, 2, 1);
  sk_guest_skip_to (guests[0], "{'phase':'over','reason':'timeout','winner':2}");
}

static void
test_computers_take_their_time (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.round_time = 50 });
  SkGuest *ada;
  gint64 before;

  start (party, VOLLEY, &ada, 1, 2);
  sk_guest_expect (ada, "{'round':1,'waiting':[0,1,2]}");
  sk_guest_expect (ada, "{'round':1,'waiting':[0]}");
  before = g_get_monotonic_time ();
  sk_guest_send (ada, "{'type':'move','x':2}");
  sk_guest_skip_to (ada, "{'phase':'over','round':6}");
  g_assert_cmpint (g_get_monotonic_time () - before, >=, 4 * 50 * G_TIME_SPAN_MILLISECOND);
}

void
sk_add_crowd_tests (void)
{
  g_test_add_func ("/crowd/stand-in-for-silence", test_stand_in_for_silence);
  g_test_add_func ("/crowd/stand-in-for-a-lost-link", test_stand_in_for_a_lost_link);
  g_test_add_func ("/crowd/crowd-waits-only-for-all", test_crowd_waits_only_for_all);
  g_test_add_func ("/crowd/two-people-wait", test_two_people_wait);
  g_test_add_func ("/crowd/latecomers", test_latecomers);
  g_test_add_func ("/crowd/latecomer-gives-the-seat-back", test_latecomer_gives_the_seat_back);
  g_test_add_func ("/crowd/no-latecomers", test_no_latecomers);
  g_test_add_func ("/crowd/several-computers", test_queue_against_several_computers);
  g_test_add_func ("/crowd/one-view-for-all", test_one_view_for_all);
  g_test_add_func ("/crowd/round-clock", test_round_clock);
  g_test_add_func ("/crowd/one-window-has-no-clock", test_one_window_has_no_clock);
  g_test_add_func ("/crowd/computer-moves-for-the-slow", test_computer_moves_for_the_slow);
  g_test_add_func ("/crowd/two-people-lose-by-the-clock", test_two_people_lose_by_the_clock);
  g_test_add_func ("/crowd/computers-take-their-time", test_computers_take_their_time);
}
