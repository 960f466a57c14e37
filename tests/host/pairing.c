/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables, challenges and playing again. */

#include "host/party.h"

#define AGAIN "{'type':'again'}"
#define LEAVE "{'type':'leave'}"
#define DUEL "{'type':'queue','game':'duel'}"

static void
ask (SkGuest *guest, const char *json, const char *answer)
{
  sk_guest_send (guest, "%s", json);
  sk_guest_expect (guest, "%s", answer);
}

static void
win (SkGuest *winner, SkGuest *loser)
{
  ask (winner, "{'type':'move','x':1}", "{'type':'view','phase':'over','turn':null}");
  sk_guest_expect (loser, "{'type':'view','phase':'over'}");
}

static void
test_only_equal_modes_pair (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");
  SkGuest *di = sk_party_join (party, "Di");

  ask (ada, "{'type':'queue','game':'battleship'}", "{'type':'queued','mode':'10x10'}");
  ask (bo, "{'type':'queue','game':'battleship','mode':'12x12'}", "{'type':'queued'}");
  ask (cy, "{'type':'queue','game':'battleship','mode':'10x10','opponent':null}",
       "{'type':'match','players':['Ada','Cy'],'computers':[null,null]}");

  ask (bo, "{'type':'queue','game':'duel','mode':'fancy','options':{'colour':'blue'}}",
       "{'type':'queued'}");
  ask (di, "{'type':'queue','game':'battleship','mode':'12x12'}", "{'type':'queued'}");
  ask (di, "{'type':'queue','game':'duel','mode':'fancy','options':{'colour':'red'}}",
       "{'type':'queued'}");
  ask (di, "{'type':'queue','game':'duel','mode':'fancy'}",
       "{'type':'match','players':['Bo','Di'],'options':{'colour':'blue'}}");
}

static void
test_leave_cancels (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  ask (ada, LEAVE, "{'type':'left'}");
  ask (ada, DUEL, "{'type':'queued','table':1}");
  ask (ada, DUEL, "{'type':'queued','table':1}");
  ask (ada, LEAVE, "{'type':'left'}");
  ask (bo, DUEL, "{'type':'queued','table':2}");
  sk_guest_expect_nothing (ada);
}

static void
test_table (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");

  ask (ada, "{'type':'queue','game':'drift'}", "{'type':'queued','table':1}");
  sk_guest_expect_refusal (ada, "{'type':'start'}", "not-allowed");
  ask (bo, "{'type':'queue','table':1}", "{'type':'queued','game':'drift'}");
  ask (cy, "{'type':'queue','game':'drift'}", "{'type':'queued','table':1}");
  sk_guest_expect_refusal (bo, "{'type':'start'}", "not-allowed");
  ask (ada, LEAVE, "{'type':'left'}");
  ask (bo, "{'type':'start'}", "{'type':'match','seat':0,'players':['Bo','Cy']}");
  sk_guest_expect_refusal (ada, "{'type':'queue','table':1}", "not-found");

  for (int i = 0; i < 3; i++)
    ask (sk_party_join (party, "Di"), "{'type':'queue','game':'drift'}", "{'type':'queued'}");
  ask (ada, "{'type':'queue','table':2}", "{'type':'match','players':['Di','Di 2','Di 3','Ada']}");
}

static void
challenge (SkGuest *from, SkGuest *to, const char *name)
{
  sk_guest_send (from, "{'type':'queue','game':'duel','opponent':'%s'}", name);
  sk_guest_expect (from, "{'type':'queued'}");
  sk_guest_expect (to, "{'type':'challenge','game':'duel','mode':'plain'}");
}

static void
test_challenge (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");
  SkGuest *di = sk_party_join (party, "Di");

  challenge (ada, bo, " bO ");
  ask (cy, DUEL, "{'type':'queued'}");
  sk_guest_send (bo, "{'type':'decline','opponent':'Ada'}");
  sk_guest_expect (ada, "{'type':'declined','by':'Bo'}");

  challenge (ada, bo, "Bo");
  challenge (ada, di, "Di");
  sk_guest_expect (bo, "{'type':'withdrawn','from':'Ada'}");
  sk_guest_send (di, "{'type':'quit'}");
  sk_guest_expect (ada, "{'type':'declined','by':'Di','reason':'gone'}");

  challenge (ada, bo, "Bo");
  challenge (cy, bo, "Bo");
  ask (bo, "{'type':'queue','game':'duel','opponent':'Ada'}", "{'players':['Ada','Bo']}");
  sk_guest_expect (ada, "{'type':'match','seat':0}");
  sk_guest_expect (cy, "{'type':'declined','by':'Bo','reason':'busy'}");
  sk_guest_expect_refusal (cy, "{'type':'queue','game':'duel','opponent':'Bo'}", "busy");
}

static void
test_winner_starts_again (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");
  int id = sk_guest_pair (ada, bo, "duel");

  ask (ada, "{'type':'move','x':0}", "{'turn':1}");
  sk_guest_expect (bo, "{'turn':1}");
  win (bo, ada);
  ask (cy, DUEL, "{'type':'queued'}");
  sk_guest_send (ada, AGAIN);
  sk_guest_expect (bo, "{'type':'seat','seat':0,'state':'again'}");
  sk_guest_expect_nothing (ada);
  ask (bo, AGAIN, "{'type':'match','id':2,'players':['Ada','Bo']}");
  sk_guest_expect (bo, "{'type':'view','phase':'playing','turn':1}");

  sk_guest_send (bo, "{'type':'move','x':1,'match':%d}", id);
  sk_guest_expect (bo, "{'type':'error','code':'stale-move'}");
  sk_guest_expect (ada, "{'type':'seat','state':'again'}");
  sk_guest_expect (ada, "{'type':'match','id':2}");
}

static void
test_players_swap_marks (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");

  ask (ada, "{'type':'queue','game':'tic-tac-toe','computer':'hard'}",
       "{'type':'match','seat':0,'players':['Ada','Computer'],'computers':[null,'hard']}");
  while (!sk_party_fits (sk_guest_expect (ada, "{'type':'view'}"), "{'phase':'over'}"))
    if (sk_party_fits (ada->last, "{'turn':0}"))
      {
        int cell = (int) strcspn (sk_json_get_string (ada->last, "board"), ".");

        sk_guest_send (ada, "{'type':'move','x':%d,'y':%d}", cell % 3, cell / 3);
      }
  ask (ada, AGAIN, "{'type':'match','seat':1,'computers':['hard',null]}");
  sk_guest_expect (ada, "{'type':'view','turn':0,'board':'.........'}");
  sk_guest_expect (ada, "{'type':'view','turn':1}");
}

static void
test_again_with_the_next_player (gconstpointer choice)
{
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .limits.again_time = choice == NULL ? 30 : 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");

  sk_guest_pair (ada, bo, "duel");
  win (ada, bo);
  sk_guest_send (ada, AGAIN);
  sk_guest_expect (bo, "{'type':'seat','state':'again'}");
  if (choice != NULL)
    {
      sk_guest_send (bo, "%s", (const char *) choice);
      sk_guest_expect (ada, "{'type':'seat','seat':1,'state':'left'}");
    }
  sk_guest_expect (ada, "{'type':'queued','game':'duel'}");
  ask (cy, DUEL, "{'type':'match','players':['Ada','Cy']}");
}

static void
test_match_chat_outlasts_the_match (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_pair (ada, bo, "duel");
  win (ada, bo);
  ask (ada, DUEL, "{'type':'queued'}");
  sk_guest_expect (bo, "{'type':'seat','state':'left'}");
  ask (bo, "{'type':'chat','to':'match','text':'gg'}", "{'text':'gg'}");
  sk_guest_expect (ada, "{'text':'gg'}");

  ask (ada, "{'type':'queue','game':'duel','computer':'easy'}", "{'type':'match'}");
  sk_guest_expect (ada, "{'type':'view'}");
  ask (bo, "{'type':'chat','to':'match','text':'hello?'}", "{'text':'hello?'}");
  sk_guest_expect_nothing (ada);
}

static void
test_some_play_again (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[3];

  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    {
      guests[i] = sk_party_join (party, "Di");
      ask (guests[i], "{'type':'queue','game':'drift'}", "{'type':'queued'}");
    }
  ask (guests[0], "{'type':'start'}", "{'type':'match'}");
  sk_guest_send (guests[0], "{'type':'move','x':1}");
  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    {
      sk_guest_skip_to (guests[i], "{'phase':'over'}");
      sk_guest_send (guests[i], "%s", i == 0 ? LEAVE : AGAIN);
    }
  sk_guest_skip_to (guests[2], "{'type':'match','seat':1,'players':['Di 2','Di 3']}");
}

static void
test_only_a_local_player_picks_the_seed (void)
{
  const char *request = "{'type':'queue','game':'duel','computer':'easy','seed':77}";
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  SkGuest *bo = sk_party_join (party, "Bo");

  ask (ada, request, "{'type':'match'}");
  sk_guest_expect (ada, "{'seed':77}");
  ask (bo, request, "{'type':'match'}");
  g_assert_false (sk_party_fits (sk_guest_expect (bo, "{'type':'view'}"), "{'seed':77}"));
}

void
sk_add_pairing_tests (void)
{
  g_test_add_func ("/pairing/only-equal-modes", test_only_equal_modes_pair);
  g_test_add_func ("/pairing/leave-cancels", test_leave_cancels);
  g_test_add_func ("/pairing/table", test_table);
  g_test_add_func ("/pairing/challenge", test_challenge);
  g_test_add_func ("/pairing/seed", test_only_a_local_player_picks_the_seed);
  g_test_add_func ("/again/winner-starts", test_winner_starts_again);
  g_test_add_func ("/again/swap", test_players_swap_marks);
  g_test_add_data_func ("/again/other-leaves", LEAVE, test_again_with_the_next_player);
  g_test_add_data_func ("/again/other-quits", "{'type':'quit'}", test_again_with_the_next_player);
  g_test_add_data_func ("/again/other-dithers", NULL, test_again_with_the_next_player);
  g_test_add_func ("/again/chat", test_match_chat_outlasts_the_match);
  g_test_add_func ("/again/some", test_some_play_again);
}
