/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/party.h"

static SkGuest *
add_screen (SkParty *party)
{
  SkGuest *screen = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_send (screen, "{'type':'hello','protocol':1,'name':'TV','screen':true,'modes':[]}");
  sk_guest_skip_to (screen, "{'type':'screens'}");
  return screen;
}

static void
test_a_screen_is_no_player (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *screen = add_screen (party);

  sk_guest_send (ada, "{'type':'list'}");
  g_assert_cmpuint (sk_json_get_length (sk_guest_expect (ada, "{'type':'listing'}"), "players"), ==,
                    1);
  sk_guest_catch_up (screen);
  sk_guest_expect_refusal (screen, "{'type':'queue','game':'battleship'}", "not-allowed");
  sk_guest_expect_refusal (screen, "{'type':'chat','to':'lobby','text':'hi'}", "not-allowed");
  sk_guest_expect_refusal (screen, "{'type':'cup','do':'open'}", "not-allowed");
  sk_guest_expect_refusal (screen, "{'type':'join','id':1}", "not-allowed");
  sk_guest_expect_refusal (sk_party_join (party, "Bo"),
                           "{'type':'queue','game':'battleship','opponent':'TV'}", "not-found");
}

static void
test_a_screen_is_not_among_the_spectators (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *screen = add_screen (party);
  int id = sk_guest_pair (sk_party_join (party, "Ada"), sk_party_join (party, "Bo"), "battleship");
  JsonObject *listing;

  sk_guest_send (screen, "{'type':'watch','id':%d}", id);
  sk_guest_skip_to (screen, "{'type':'view','match':%d}", id);
  sk_guest_send (screen, "{'type':'list'}");
  listing = sk_guest_skip_to (screen, "{'type':'listing'}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (listing, "matches", 0), "{'spectators':0}"));
}

static void
test_everyone_knows_how_many_there_are (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *screen = add_screen (party);

  sk_guest_skip_to (ada, "{'type':'screens','count':1}");
  sk_guest_skip_to (sk_party_join_updated (party, "Bo", NULL), "{'type':'screens','count':1}");
  sk_guest_drop (screen);
  sk_guest_skip_to (ada, "{'type':'screens','count':0}");
}

static void
test_one_player_at_a_time_shows_a_replay (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  const char *step = "{'type':'show','from':'Cy','speed':50,'message':{'type':'view'}}";
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *screen;

  sk_guest_expect_refusal (ada, step, "not-found");
  screen = add_screen (party);
  sk_guest_send (ada, "%s", step);
  sk_guest_skip_to (screen, "{'type':'show','from':'Ada','speed':50,'message':{'type':'view'}}");
  sk_guest_expect_refusal (bo, step, "busy");
  sk_guest_send (bo, "{'type':'show','over':true}");
  sk_guest_expect_nothing (bo);
  sk_guest_expect_nothing (screen);

  sk_guest_drop (ada);
  sk_guest_expect (screen, "{'type':'show','over':true}");
  sk_guest_send (bo, "%s", step);
  sk_guest_expect (screen, "{'type':'show','from':'Bo'}");
  sk_guest_send (sk_party_join_by (party, "Host", SK_TRANSPORT_MEMORY), "%s", step);
  sk_guest_expect (screen, "{'type':'show','from':'Host'}");
}

static void
test_a_silenced_player_shows_nothing (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *eve = sk_party_join (party, "Eve");
  SkGuest *host = sk_party_join_by (party, "Host", SK_TRANSPORT_MEMORY);
  SkGuest *screen = add_screen (party);

  sk_guest_send (host, "{'type':'moderate','do':'silence','player':1}");
  sk_guest_catch_up (host);
  sk_guest_catch_up (eve);
  sk_guest_catch_up (screen);
  sk_guest_expect_refusal (eve, "{'type':'show','speed':100,'message':{'type':'view'}}",
                           "chat-off");
  sk_guest_expect_nothing (screen);
}

void
sk_add_screen_tests (void)
{
  g_test_add_func ("/screens/are-no-players", test_a_screen_is_no_player);
  g_test_add_func ("/screens/are-no-spectators", test_a_screen_is_not_among_the_spectators);
  g_test_add_func ("/screens/are-counted", test_everyone_knows_how_many_there_are);
  g_test_add_func ("/screens/refuse-the-silenced", test_a_silenced_player_shows_nothing);
  g_test_add_func ("/screens/show-one-replay", test_one_player_at_a_time_shows_a_replay);
}
