/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Links that drop, and players who come back. */

#include "host/party.h"

static void
say (SkGuest *guest, const char *to, const char *text)
{
  sk_guest_send (guest, "{'type':'chat','to':'%s','text':'%s'}", to, text);
  sk_guest_skip_to (guest, "{'type':'chat','text':'%s'}", text);
}

static void
test_seat_is_kept (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.away_time = 60000 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join_by (party, "Bo", SK_TRANSPORT_TLS);
  SkGuest *impostor;

  sk_guest_pair (ada, bo, "duel");
  sk_guest_drop (bo);
  sk_guest_expect (ada, "{'type':'seat','match':1,'seat':1,'state':'away','seconds':60}");
  sk_guest_send (ada, "{'type':'move','x':0}");
  sk_guest_expect (ada, "{'turn':1}");

  impostor = sk_party_join (party, "Bo");
  g_assert_true (sk_party_fits (impostor->last, "{'name':'Bo 2'}"));
  sk_guest_expect_refusal (impostor, "{'type':'move','x':1}", "no-match");

  bo = sk_guest_resume (bo, "");
  g_assert_true (sk_party_fits (bo->last, "{'name':'Bo'}"));
  sk_guest_expect (bo, "{'type':'match','id':1,'seat':1}");
  sk_guest_expect (bo, "{'type':'view','turn':1}");
  sk_guest_expect (ada, "{'type':'seat','seat':1,'state':'back'}");
  sk_guest_send (bo, "{'type':'move','x':1}");
  sk_guest_expect (ada, "{'phase':'over','winner':1}");
}

static void
test_staying_away_loses (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.away_time = 20 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *late = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_pair (ada, bo, "duel");
  sk_guest_drop (ada);
  sk_guest_expect (bo, "{'type':'seat','state':'away'}");
  sk_guest_expect (bo, "{'type':'seat','state':'left'}");
  sk_guest_expect (bo, "{'phase':'over','winner':1,'reason':'dropped'}");
  sk_guest_send (late, "{'type':'hello','protocol':1,'name':'Ada','token':'%s'}", ada->token);
  sk_guest_expect (late, "{'type':'welcome','name':'Ada','resumed':false,'returned':true}");
  g_assert_cmpint (late->id, ==, ada->id);
}

static SkGuest *
say_hello (SkParty *party, const char *token)
{
  SkGuest *guest = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_send (guest, "{'type':'hello','protocol':1,'name':'Who','token':'%s'}", token);
  return guest;
}

static void
quit (SkGuest *guest)
{
  sk_guest_send (guest, "{'type':'quit'}");
  sk_wait_until (guest->is_closed);
  sk_guest_drop (guest);
}

static void
test_name_is_held (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.away_time = 20 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *released = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);

  sk_guest_drop (ada);
  sk_guest_drop (released);
  quit (cy);
  sk_party_await_log (party, "“Ada” did not come back");
  sk_party_await_log (party, "“Bo” did not come back");
  g_assert_true (sk_party_fits (sk_party_join (party, "Ada")->last, "{'name':'Ada 2','id':4}"));
  g_assert_true (sk_party_fits (sk_party_join (party, "Bo")->last, "{'name':'Bo','id':5}"));
  g_assert_true (sk_party_fits (sk_party_join (party, "Cy")->last, "{'name':'Cy','id':6}"));
  sk_guest_expect (say_hello (party, ada->token), "{'name':'Ada','id':1,'token':'%s'}", ada->token);
  sk_guest_expect (say_hello (party, cy->token), "{'name':'Cy 2','id':3}");
}

static SkGuest *
join_with_password (SkParty *party, const char *name)
{
  SkGuest *guest = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_send (guest, "{'type':'hello','protocol':1,'name':'%s','password':'sesame'}", name);
  sk_guest_expect (guest, "{'type':'welcome'}");
  return guest;
}

static void
test_token_is_no_way_past_the_door (void)
{
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .password = "sesame", .limits.away_time = 20 });
  SkGuest *ada = join_with_password (party, "Ada");
  SkGuest *bo = join_with_password (party, "Bo");
  SkGuest *eve = join_with_password (party, "Eve");
  SkGuest *friend = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_drop (ada);
  quit (bo);
  sk_host_remove_player (party->host, eve->id);
  sk_guest_expect (eve, "{'type':'bye'}");
  sk_party_await_log (party, "“Ada” did not come back");
  sk_guest_expect (say_hello (party, ada->token), "{'type':'welcome','id':1}");
  sk_guest_expect (say_hello (party, bo->token), "{'code':'bad-password'}");
  sk_guest_expect (say_hello (party, eve->token), "{'code':'bad-password'}");
  sk_guest_send (friend, "{'type':'hello','protocol':1,'name':'Fay','beside':'%s'}", eve->token);
  sk_guest_expect (friend, "{'code':'bad-password'}");
}

static void
test_crowd_pushes_no_player_out (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *idle = sk_party_join (party, "Idle");

  sk_guest_send (ada, "{'type':'queue','game':'duel','computer':'easy'}");
  quit (ada);
  quit (idle);
  for (int i = 0; i < 256; i++)
    quit (sk_party_join_by (party, "Passer", SK_TRANSPORT_MEMORY));
  sk_guest_expect (say_hello (party, ada->token), "{'name':'Ada','id':1}");
  sk_guest_expect (say_hello (party, idle->token), "{'name':'Who','id':259}");
}

static void
test_token_replaces_a_link (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *old = sk_party_join (party, "Ada");
  SkGuest *new = sk_guest_resume (old, "");

  sk_guest_expect (old, "{'type':'bye','reason':'replaced'}");
  sk_guest_expect_end (old);
  sk_guest_expect (new, "{'type':'left'}");
  say (new, "lobby", "still here");
}

static void
test_missed_chat (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");
  SkGuest *ada;

  sk_guest_send (cy, "{'type':'queue','game':'duel','computer':'easy'}");
  say (bo, "lobby", "before she came");
  ada = sk_party_join (party, "Ada");
  sk_guest_pair (ada, bo, "duel");
  say (bo, "lobby", "heard");
  say (bo, "match", "lost on the way");
  sk_guest_drop (ada);
  sk_guest_expect (bo, "{'state':'away'}");
  say (cy, "match", "for another match");
  say (cy, "lobby", "meanwhile");

  ada = sk_guest_resume (ada, ",'chat':2");
  sk_guest_skip_to (ada, "{'type':'view'}");
  sk_guest_expect (ada, "{'to':'match','text':'lost on the way','number':3}");
  sk_guest_expect (ada, "{'to':'lobby','text':'meanwhile','number':5}");
  sk_guest_expect_nothing (ada);

  ada = sk_guest_resume (ada, ",'chat':0");
  g_assert_true (sk_party_fits (sk_guest_skip_to (ada, "{'type':'chat'}"), "{'text':'heard'}"));

  /* A client that keeps no count gets what was said after the host saw it go. */
  sk_guest_skip_to (bo, "{'state':'back'}");
  sk_guest_drop (ada);
  sk_guest_skip_to (bo, "{'state':'away'}");
  say (bo, "match", "again?");
  ada = sk_guest_resume (ada, "");
  g_assert_true (sk_party_fits (sk_guest_skip_to (ada, "{'type':'chat'}"), "{'text':'again?'}"));
}

static void
test_nothing_is_doubled (void)
{
  const char *move = "{'type':'move','x':0,'serial':1}";
  const char *chat = "{'type':'chat','to':'match','text':'once','serial':2}";
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_pair (ada, bo, "duel");
  sk_guest_send (ada, "%s", move);
  sk_guest_expect (bo, "{'turn':1}");
  sk_guest_send (ada, "%s", chat);
  sk_guest_expect (bo, "{'text':'once'}");
  sk_guest_send (bo, "{'type':'move','x':0}");
  sk_guest_expect (bo, "{'turn':0}");

  ada = sk_guest_resume (ada, ",'chat':1");
  g_assert_true (sk_party_fits (ada->last, "{'serial':2}"));
  sk_guest_expect (bo, "{'state':'back'}");
  sk_guest_send (ada, "%s\n%s\n{'type':'move','x':1,'serial':3}", move, chat);
  sk_guest_expect (bo, "{'phase':'over','winner':0}");
  sk_guest_send (ada, "{'type':'ping'}");
  sk_guest_skip_to (ada, "{'type':'pong','serial':3}");
}

static void
test_not_paired_while_away (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_send (ada, "{'type':'queue','game':'duel'}");
  sk_guest_expect (ada, "{'type':'queued'}");
  sk_guest_drop (ada);
  sk_party_await_log (party, "“Ada” lost the connection");
  sk_guest_expect_refusal (bo, "{'type':'queue','game':'duel','opponent':'Ada'}", "busy");
  sk_guest_send (bo, "{'type':'queue','game':'duel'}");
  sk_guest_expect (bo, "{'type':'queued'}");
  sk_guest_expect (sk_guest_resume (ada, ""), "{'type':'match','players':['Bo','Ada']}");
}

static void
test_real_time_match_waits (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  sk_guest_pair (ada, bo, "drift");
  sk_guest_drop (bo);
  sk_guest_skip_to (ada, "{'type':'view','paused':true}");
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  sk_guest_expect_nothing (ada);
  bo = sk_guest_resume (bo, "");
  sk_guest_expect (ada, "{'state':'back'}");
  sk_guest_expect (ada, "{'paused':false,'countdown':180}");

  /* The others go on without a player who leaves for good. */
  sk_guest_send (bo, "{'type':'quit'}");
  sk_guest_skip_to (ada, "{'type':'seat','state':'left'}");
  for (int i = 0; i < 3; i++)
    sk_guest_expect (ada, "{'phase':'playing','paused':false}");
}

static void
test_silence (void)
{
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .limits = { .ping_time = 100, .silence_time = 1500 } });
  SkGuest *local = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  SkGuest *lively = sk_party_join (party, "Bo");
  SkGuest *silent = sk_party_join (party, "Cy");

  sk_guest_expect (silent, "{'type':'ping'}");
  /* Any input is an answer, even less than a line. */
  while (!silent->is_closed)
    {
      sk_guest_expect (lively, "{'type':'ping'}");
      sk_guest_send_raw (lively, " ", -1);
    }
  sk_guest_send (lively, "{'type':'ping'}");
  sk_guest_skip_to (lively, "{'type':'pong'}");
  sk_guest_expect_nothing (local);
  sk_party_await_log (party, "Player “Cy” was cut off. The client has stopped answering.");
  sk_guest_resume (silent, "");
}

void
sk_add_resuming_tests (void)
{
  g_test_add_func ("/resuming/seat-is-kept", test_seat_is_kept);
  g_test_add_func ("/resuming/staying-away-loses", test_staying_away_loses);
  g_test_add_func ("/resuming/name-is-held", test_name_is_held);
  g_test_add_func ("/resuming/token-is-no-way-past-the-door", test_token_is_no_way_past_the_door);
  g_test_add_func ("/resuming/crowd-pushes-no-player-out", test_crowd_pushes_no_player_out);
  g_test_add_func ("/resuming/token-replaces-a-link", test_token_replaces_a_link);
  g_test_add_func ("/resuming/missed-chat", test_missed_chat);
  g_test_add_func ("/resuming/nothing-is-doubled", test_nothing_is_doubled);
  g_test_add_func ("/resuming/not-paired-while-away", test_not_paired_while_away);
  g_test_add_func ("/resuming/real-time-match-waits", test_real_time_match_waits);
  g_test_add_func ("/resuming/silence", test_silence);
}
