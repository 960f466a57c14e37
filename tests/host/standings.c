/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The party's standings, as the protocol shows them. test-tally has the rule. */

#include "games/games.h"
#include "host/party.h"

static void
win_duel (SkGuest *winner, SkGuest *loser)
{
  sk_guest_catch_up (winner);
  sk_guest_catch_up (loser);
  sk_guest_pair (winner, loser, "duel");
  sk_guest_send (winner, "{'type':'move','x':1}");
  sk_guest_skip_to (loser, "{'type':'view','phase':'over'}");
  sk_guest_send (loser, "{'type':'leave'}");
  sk_guest_send (winner, "{'type':'leave'}");
  sk_guest_skip_to (loser, "{'type':'left'}");
  sk_guest_skip_to (winner, "{'type':'left'}");
}

static void
assert_line (JsonObject *standings, guint index, const char *pattern)
{
  g_assert_true (sk_party_fits (sk_json_get_object_at (standings, "players", index), pattern));
}

static void
test_sent_after_each_change (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");
  JsonObject *standings;

  sk_guest_send (cy, "{'type':'standings'}");
  sk_guest_expect (cy, "{'type':'standings','players':[],'results':[]}");
  win_duel (bo, ada);
  standings = sk_guest_expect (cy, "{'type':'standings','played':1}");
  assert_line (standings, 0, "{'name':'Bo','played':1,'won':1,'points':3}");
  assert_line (standings, 1, "{'name':'Ada','played':1,'won':0,'points':1}");

  win_duel (ada, bo);
  standings = sk_guest_expect (cy, "{'type':'standings','played':2,'whole':false}");
  assert_line (standings, 1, "{'name':'Bo','place':1,'points':2}");
  g_assert_cmpuint (sk_json_get_length (standings, "results"), ==, 1);

  sk_host_rename_player (party->host, ada->id, "Ida", NULL);
  standings = sk_guest_skip_to (cy, "{'type':'standings','whole':true}");
  assert_line (standings, 0, "{'name':'Ida'}");
  assert_line (sk_json_get_object_at (standings, "results", 0), 1, "{'name':'Ida','place':2}");
}

static void
test_leaving_loses (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  JsonObject *standings;

  sk_guest_pair (ada, bo, "duel");
  sk_guest_send (ada, "{'type':'quit'}");
  sk_guest_skip_to (bo, "{'type':'view','phase':'over'}");
  sk_guest_send (bo, "{'type':'standings'}");
  standings = sk_guest_skip_to (bo, "{'type':'standings','played':1}");
  assert_line (standings, 0, "{'name':'Bo','won':1}");
  assert_line (standings, 1, "{'name':'Ada','played':1,'won':0}");
}

static void
test_held_by_token (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *back = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  win_duel (ada, bo);
  sk_guest_send (ada, "{'type':'quit'}");
  sk_wait_until (ada->is_closed);
  win_duel (bo, sk_party_join (party, "Ada"));
  sk_guest_send (back, "{'type':'hello','protocol':1,'name':'Ada','token':'%s'}", ada->token);
  sk_guest_expect (back, "{'type':'welcome','id':%d}", ada->id);
  win_duel (back, bo);

  sk_guest_send (bo, "{'type':'standings'}");
  assert_line (sk_guest_skip_to (bo, "{'type':'standings'}"), 1, "{'id':1,'played':2,'won':2}");
  g_assert_cmpuint (sk_json_get_length (bo->last, "players"), ==, 3);
}

static void
test_award_from_a_real_game (void)
{
  g_autoptr (SkParty) party = sk_party_new_with_games (sk_games, (SkHostOptions){ 0 });
  SkGuest *guests[] = { sk_party_join (party, "Ada"), sk_party_join (party, "Bo"),
                        sk_party_join (party, "Cy") };
  JsonObject *standings;

  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    {
      sk_guest_send (guests[i], "{'type':'queue','game':'battleship','mode':'armada'}");
      sk_guest_skip_to (guests[i], "{'type':'queued'}");
    }
  sk_guest_send (guests[0], "{'type':'start'}");
  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    {
      sk_guest_skip_to (guests[i], "{'type':'view'}");
      sk_guest_send (guests[i], SK_FLEET);
    }
  /* A hit, and then a miss. */
  for (int round = 1; round <= 2; round++)
    for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
      {
        sk_guest_skip_to (guests[i], "{'type':'view','phase':'playing','round':%d}", round);
        sk_guest_send (guests[i], "{'type':'move','x':0,'y':%d}", round == 1 ? 0 : 9);
      }
  sk_guest_skip_to (guests[0], "{'type':'view','round':3}");
  sk_guest_send (guests[1], "{'type':'quit'}");
  sk_guest_send (guests[2], "{'type':'quit'}");

  sk_guest_send (guests[0], "{'type':'standings'}");
  standings = sk_guest_skip_to (guests[0], "{'type':'standings','played':1}");
  assert_line (standings, 0, "{'name':'Ada','won':1,'points':6}");
  g_assert_true (
      sk_party_fits (standings, "{'awards':[{'award':'aim','value':50,'names':['Ada']}]}"));
}

void
sk_add_standings_tests (void)
{
  g_test_add_func ("/standings/sent-after-each-change", test_sent_after_each_change);
  g_test_add_func ("/standings/leaving-loses", test_leaving_loses);
  g_test_add_func ("/standings/award-from-a-real-game", test_award_from_a_real_game);
  g_test_add_func ("/standings/held-by-token", test_held_by_token);
}
