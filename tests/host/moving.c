/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The host's side of a party that moves, and of a guest whose address changes. */

#include "host/party.h"

#define DIGEST "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
#define READY                                                                                      \
  "{'type':'hand-over','do':'ready','name':'Ada','address':'192.0.2.99','port':7,"                 \
  "'certificate':'" DIGEST "'}"

static SkGuest *
subscribe (SkGuest *guest)
{
  sk_guest_send (guest, "{'type':'copy'}");
  sk_guest_catch_up (guest);
  return guest;
}

static void
send_step (SkGuest *guest, const char *step)
{
  sk_guest_send (guest, "{'type':'hand-over','do':'%s','player':2}", step);
}

static void
test_only_the_two_have_a_say (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = subscribe (sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY));
  SkGuest *bo = subscribe (sk_party_join_from (party, "Bo", "192.0.2.2"));
  SkGuest *eve = subscribe (sk_party_join_updated (party, "Eve", NULL));
  SkGuest *released = sk_party_join (party, "Cy");

  sk_guest_skip_to (ada, "{'type':'heirs','players':[2,3]}");
  send_step (eve, "ask");
  sk_guest_skip_to (eve, "{'type':'error','code':'not-allowed'}");

  /* The host cannot finish what the guest has not agreed to. */
  send_step (ada, "ask");
  send_step (ada, "finish");
  sk_guest_skip_to (bo, "{'type':'hand-over','do':'cancel'}");

  send_step (ada, "ask");
  sk_guest_skip_to (bo, "{'type':'hand-over','do':'ask'}");
  sk_guest_send (eve, READY);
  send_step (eve, "finish");
  sk_guest_catch_up (eve);
  sk_guest_expect_nothing (ada);

  sk_guest_send (bo, READY);
  sk_guest_expect (ada, "{'do':'ready','name':'Bo','address':'192.0.2.2','port':7}");
  send_step (ada, "finish");
  sk_guest_skip_to (bo, "{'type':'hand-over','do':'finish'}");
  sk_guest_skip_to (eve, "{'type':'moved','name':'Bo','address':'192.0.2.2','port':7}");
  sk_guest_expect (released, "{'type':'bye','reason':'stopped'}");
}

static void
test_copy_holds_no_secret (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", "her-window");
  SkGuest *bo = sk_party_join_from (party, "Bo", "192.0.2.2");
  SkGuest *eve = sk_party_join_from (party, "Eve", "192.0.2.3");
  SkGuest *cy = sk_party_join (party, "Cy");
  const char *secrets[] = { ada->token, bo->token, "her-window", "192.0.2", "carrier", "psst" };
  g_autofree char *copy = NULL;

  sk_host_ban_player (party->host, eve->id);
  sk_guest_expect (eve, "{'type':'bye'}");
  sk_guest_send (ada, "{'type':'queue','game':'battleship'}");
  sk_guest_skip_to (ada, "{'type':'queued'}");
  sk_guest_send (bo, "{'type':'queue','game':'battleship'}");
  sk_guest_skip_to (ada, "{'type':'view'}");
  sk_guest_send (ada, SK_FLEET);
  sk_guest_send (ada, "{'type':'chat','to':'match','text':'psst'}");
  sk_guest_skip_to (bo, "{'text':'psst'}");

  sk_guest_send (cy, "{'type':'copy'}");
  copy = sk_json_to_string (sk_guest_expect (cy, "{'type':'copy','version':1}"));
  g_assert_nonnull (strstr (copy, "\"Ada\""));
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_null (strstr (copy, secrets[i]));
}

static void
test_silent_window_holds_the_match (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.lapse_time = 60 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join_from (party, "Bo", "192.0.2.2");

  sk_guest_send (bo, "{'type':'queue','game':'drift','mode':'melee'}");
  sk_guest_catch_up (bo);
  sk_guest_send (ada, "{'type':'queue','game':'drift','mode':'melee'}");
  sk_guest_catch_up (ada);
  sk_guest_send (bo, "{'type':'start'}");
  sk_guest_skip_to (ada, "{'type':'seat','seat':0,'state':'away'}");
  sk_guest_skip_to (ada, "{'type':'view','held':true}");

  sk_guest_resume (bo, "");
  sk_guest_skip_to (ada, "{'type':'seat','seat':0,'state':'back'}");
  sk_guest_skip_to (ada, "{'type':'view','paused':false}");
}

static void
test_new_address_brings_a_countdown (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join_from (party, "Bo", "192.0.2.2");

  sk_guest_pair (ada, bo, "drift");
  sk_guest_skip_to (ada, "{'type':'view','countdown':0}");
  sk_guest_resume (bo, "");
  sk_guest_skip_to (ada, "{'type':'view','paused':false,'countdown':180}");
}

static void
test_first_at_a_window_opens (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", "sofa");
  SkGuest *bo = sk_party_join_updated (party, "Bo", "sofa");

  sk_guest_send (ada, "{'type':'table','do':'open','game':'drift','mode':'melee'}");
  sk_guest_skip_to (ada, "{'type':'table'}");
  sk_guest_send (bo, "{'type':'queue','table':1}");
  sk_guest_skip_to (bo, "{'type':'table','opener':0}");
  sk_guest_drop (ada);
  sk_guest_skip_to (bo, "{'type':'table','opener':1}");
  sk_guest_resume (ada, "");
  sk_guest_skip_to (bo, "{'type':'table','opener':0}");
}

void
sk_add_moving_tests (void)
{
  g_test_add_func ("/moving/only-the-two-have-a-say", test_only_the_two_have_a_say);
  g_test_add_func ("/moving/copy-holds-no-secret", test_copy_holds_no_secret);
  g_test_add_func ("/moving/first-at-a-window-opens", test_first_at_a_window_opens);
  g_test_add_func ("/moving/silent-window", test_silent_window_holds_the_match);
  g_test_add_func ("/moving/new-address", test_new_address_brings_a_countdown);
}
