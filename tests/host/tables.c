/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables of up to eight: setting one up, staying together, and who may sit where. */

#include "games/games.h"
#include "host/party.h"
#include "host/toy-games.h"
#include "net/client/client.h"
#include "protocol/table.h"

#define AGAIN "{'type':'again'}"
#define LEAVE "{'type':'leave'}"
#define START "{'type':'start'}"
#define WIN "{'type':'move','x':1}"
#define TABLE(rest) "{'type':'table'," rest "}"
#define ADD_COMPUTER TABLE ("'do':'add-computer'")
#define QUEUE(mode) "{'type':'queue','game':'drift','mode':'" mode "'}"
#define OPEN(mode) TABLE ("'do':'open','game':'drift','mode':'" mode "'")
#define OPEN_DUEL TABLE ("'do':'open','game':'duel'")
#define SIT "{'type':'queue','table':1}"

/* Sends @json, and takes messages up to the @answer to it. */
static JsonObject *
ask (SkGuest *guest, const char *json, const char *answer)
{
  sk_guest_catch_up (guest);
  sk_guest_send (guest, "%s", json);
  return sk_guest_skip_to (guest, "%s", answer);
}

static JsonObject *
change (SkGuest *guest, const char *json)
{
  return ask (guest, json, "{'type':'table'}");
}

/* Checks the member @name of each seat of @table. One that is missing is shown as "-". */
static void
assert_seats (JsonObject *table, const char *name, const char *expected)
{
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint i = 0; i < sk_json_get_length (table, "seats"); i++)
    {
      JsonNode *value = json_object_get_member (sk_json_get_object_at (table, "seats", i), name);
      g_autofree char *text = value != NULL ? json_to_string (value, FALSE) : g_strdup ("-");

      g_string_append_printf (values, "%s%s", i > 0 ? " " : "", text);
    }
  g_string_replace (values, "\"", "", 0);
  g_assert_cmpstr (values->str, ==, expected);
}

/* Checks too that table 1 is as it was, and that nobody at it hears anything. */
static void
refuse (SkGuest *guest, SkGuest *member, const char *json, const char *code)
{
  g_autoptr (JsonObject) before = json_object_ref (change (member, SIT));

  sk_guest_catch_up (guest);
  sk_guest_expect_refusal (guest, json, code);
  sk_guest_expect_nothing (member);
  g_assert_true (json_object_equal (before, change (member, SIT)));
}

static void
test_seven_queue_together (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[7];

  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    {
      guests[i] = sk_party_join (party, "P");
      ask (guests[i], QUEUE ("sides"), "{'type':'queued','table':1}");
    }
  assert_seats (sk_guest_expect (guests[6], "{'seat':6,'opener':0}"), "team", "0 1 0 1 0 1 0");

  ask (guests[0], TABLE ("'do':'add-computer','level':'hard'"),
       "{'type':'match','teams':[0,1,0,1,0,1,0,1],"
       "'computers':[null,null,null,null,null,null,null,'hard']}");
  ask (guests[1], WIN, "{'phase':'over','winner':null,'ranking':[2,1,2,1,2,1,2,1]}");
  assert_seats (sk_guest_expect (guests[1], "{'stage':'finished'}"), "points", "0 4 0 4 0 4 0 4");
  sk_party_await_log (party, "Match 1 ended: team 2 wins");
}

static void
test_setting_up (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", "sofa");
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);
  SkGuest *cy = sk_party_join_updated (party, "Cy", "sofa");

  change (ada, OPEN ("melee"));
  change (bo, SIT);
  assert_seats (change (cy, SIT), "window", "0 1 0");
  change (ada, ADD_COMPUTER);
  change (ada, TABLE ("'do':'add-computer','level':'easy'"));
  change (ada, TABLE ("'do':'add-computer','level':'easy'"));
  change (ada, TABLE ("'do':'level','seat':5,'level':'hard'"));
  assert_seats (change (ada, TABLE ("'do':'remove-computer','seat':3")), "computer",
                "- - - easy hard");
  assert_seats (ada->last, "team", "- - - - -");

  assert_seats (change (ada, TABLE ("'do':'balance','teams':3")), "team", "0 1 2 1 2");
  assert_seats (change (bo, TABLE ("'do':'team','team':3")), "team", "0 3 2 1 2");
  assert_seats (change (ada, TABLE ("'do':'balance','teams':0")), "team", "- - - - -");
  assert_seats (change (bo, TABLE ("'do':'team','team':0")), "team", "0 0 1 0 0");
  assert_seats (change (ada, TABLE ("'do':'team','seat':4,'team':2")), "team", "0 0 1 0 2");
  ask (ada, TABLE ("'do':'set-up','options':{'colour':'blue'}"),
       "{'mode':'melee','options':{'colour':'blue'}}");
  assert_seats (change (ada, TABLE ("'do':'set-up','mode':'sides'")), "team", "0 1 1 0 0");

  assert_seats (sk_guest_skip_to (cy, "{'type':'table','mode':'sides','seat':2}"), "name",
                "Ada Bo Cy Computer Computer");
  ask (ada, START, "{'type':'match','mode':'sides','teams':[0,1,1,0,0]}");
}

static void
test_bad_requests (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .no_rate_limit = TRUE });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);
  static const char *const openers[][2] = {
    { ADD_COMPUTER, "full" },
    { TABLE ("'do':'team','team':2"), "bad-option" },
    { TABLE ("'do':'team','team':-1"), "bad-option" },
    { TABLE ("'do':'team','team':'1'"), "bad-option" },
    { TABLE ("'do':'team'"), "bad-option" },
    { TABLE ("'do':'team','seat':8,'team':1"), "not-found" },
    { TABLE ("'do':'add-computer','level':'expert'"), "bad-option" },
    { TABLE ("'do':'remove-computer','seat':1"), "not-found" },
    { TABLE ("'do':'level','seat':2"), "bad-option" },
    { TABLE ("'do':'level','seat':0,'level':'easy'"), "not-found" },
    { TABLE ("'do':'balance','teams':0"), "bad-option" },
    { TABLE ("'do':'balance','teams':3"), "bad-option" },
    { TABLE ("'do':'set-up','mode':'chess'"), "bad-option" },
    { TABLE ("'do':'set-up','game':'chess'"), "unknown-game" },
    { TABLE ("'do':'set-up','mode':'melee','options':{'colour':'green'}"), "bad-option" },
    { TABLE ("'do':'set-up','mode':'melee','options':{'color':'red'}"), "bad-option" },
    { TABLE ("'do':'set-up','options':'red'"), "bad-option" },
    { TABLE ("'do':'open','game':'duel','computer':'easy'"), "bad-option" },
    { TABLE ("'do':'stop'"), "no-match" },
    { TABLE ("'do':'dance'"), "bad-message" },
    { "{'type':'table'}", "bad-message" },
  };
  static const char *const guests[] = {
    TABLE ("'do':'set-up','mode':'melee'"),
    TABLE ("'do':'team','seat':0,'team':1"),
    TABLE ("'do':'remove-computer'"),
    TABLE ("'do':'balance'"),
    TABLE ("'do':'invite'"),
    TABLE ("'do':'hold'"),
    ADD_COMPUTER,
    START,
  };

  change (ada, OPEN ("sides"));
  refuse (ada, ada, START, "not-allowed");
  refuse (ada, ada, TABLE ("'do':'add-computer','team':2"), "bad-option");
  change (bo, SIT);
  change (bo, TABLE ("'do':'team','team':0"));
  refuse (ada, bo, START, "not-allowed");
  sk_guest_send (ada, START);
  g_assert_nonnull (strstr (
      sk_json_get_string (sk_guest_skip_to (ada, "{'type':'error'}"), "message"), "team is empty"));

  for (int i = 0; i < 6; i++)
    change (ada, ADD_COMPUTER);
  for (gsize i = 0; i < G_N_ELEMENTS (openers); i++)
    refuse (ada, bo, openers[i][0], openers[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    refuse (bo, ada, guests[i], "not-allowed");
  refuse (cy, ada, ADD_COMPUTER, "not-found");

  assert_seats (change (cy, SIT), "player", "1 2 - - - - - 3");
  refuse (ada, bo, TABLE ("'do':'set-up','game':'duel'"), "full");
  for (int i = 0; i < 5; i++)
    change (sk_party_join_updated (party, "Di", NULL), SIT);
  refuse (sk_party_join_updated (party, "Ninth", NULL), ada, SIT, "full");
}

static void
test_holding (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);
  SkGuest *old = sk_party_join (party, "Old");

  ask (ada, TABLE ("'do':'open','game':'duel','unlisted':true"), "{'type':'queued','table':1}");
  ask (bo, OPEN_DUEL, "{'type':'table','id':2,'held':true}");
  change (bo, ADD_COMPUTER);
  ask (old, "{'type':'list'}",
       "{'tables':[{'id':2,'game':'duel','mode':'plain','options':{},'seats':2,"
       "'players':['Bo','Computer'],'computers':[null,'normal']}]}");
  ask (old, "{'type':'queue','game':'duel'}", "{'type':'queued','table':2}");
  sk_guest_skip_to (old, "{'tables':[{'id':2,'gone':true}]}");

  change (bo, TABLE ("'do':'set-up','mode':'fancy'"));
  sk_guest_skip_to (old, "{'type':'queued','mode':'fancy'}");
  ask (bo, LEAVE, "{'type':'table','id':2,'gone':true}");
  /* A table that the first release is left with starts by itself again. */
  ask (bo, "{'type':'queue','table':2}", "{'type':'match','players':['Old','Bo']}");
}

static void
test_opener_passes_on (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);

  change (ada, OPEN ("melee"));
  change (ada, ADD_COMPUTER);
  change (bo, SIT);
  change (cy, SIT);
  sk_guest_drop (ada);
  assert_seats (sk_guest_skip_to (cy, "{'opener':2}"), "away", "true - - -");
  ada = sk_guest_resume (ada, "");
  sk_guest_expect (ada, "{'type':'queued','table':1}");
  assert_seats (sk_guest_expect (ada, "{'seat':0,'opener':2}"), "away", "- - - -");

  sk_guest_send (bo, "{'type':'quit'}");
  assert_seats (sk_guest_skip_to (cy, "{'seat':2,'opener':0}"), "name", "Ada Computer Cy");
  sk_guest_drop (ada);
  sk_guest_skip_to (cy, "{'opener':2}");
  ask (cy, START, "{'type':'match','players':['Computer','Cy']}");
  ada = sk_guest_resume (ada, "");
  sk_guest_expect (ada, "{'type':'left'}");
  sk_guest_expect (ada, "{'type':'table','id':1,'gone':true}");
}

static void
test_first_release (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *old = sk_party_join (party, "Old");
  SkGuest *script = sk_party_join (party, "Script");

  change (ada, OPEN ("melee"));
  refuse (old, ada, SIT, "client-too-old");
  refuse (old, ada, "{'type':'queue','table':1,'mode':'sides'}", "client-too-old");
  refuse (ada, ada, "{'type':'queue','game':'drift','mode':'melee','opponent':'Old'}",
          "client-too-old");
  refuse (ada, ada, "{'type':'queue','game':'duel','mode':'volley','opponent':'Old'}",
          "bad-option");
  refuse (ada, ada, TABLE ("'do':'invite'"), "not-found");
  refuse (ada, ada, "{'type':'cup','do':'open','games':[{'game':'drift','mode':'melee'}]}",
          "bad-option");
  ask (old, "{'type':'queue','game':'drift'}", "{'type':'queued','mode':'light','table':2}");
  ask (script, "{'type':'queue','table':1,'mode':'melee'}", "{'type':'table','seat':1}");

  ask (ada, START, "{'type':'match','id':1}");
  sk_guest_expect_refusal (old, "{'type':'watch','id':1}", "client-too-old");
  sk_guest_expect_refusal (old, "{'type':'join','id':1}", "client-too-old");

  ask (ada, LEAVE, "{'type':'left'}");
  change (ada, "{'type':'queue','table':2}");
  ask (old, LEAVE, "{'type':'left'}");
  ask (old, "{'type':'queue','table':2}", "{'type':'queued'}");
  sk_guest_catch_up (ada);
  sk_guest_expect_refusal (ada, TABLE ("'do':'set-up','mode':'melee'"), "client-too-old");
  sk_guest_expect_nothing (old);
}

#define FIRE_AGAIN "'options':{'hit':'again'}"

static void
test_house_rules (void)
{
  g_autoptr (SkParty) party = sk_party_new_with_games (sk_games, (SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *old = sk_party_join (party, "Old");
  SkGuest *script = sk_party_join (party, "Script");

  sk_guest_expect_refusal (ada,
                           "{'type':'queue','game':'battleship','opponent':'Old'," FIRE_AGAIN "}",
                           "client-too-old");
  ask (ada, "{'type':'queue','game':'battleship'," FIRE_AGAIN "}", "{'type':'queued','table':1}");
  sk_guest_expect_refusal (old, SIT, "client-too-old");
  sk_guest_expect_refusal (old, "{'type':'queue','table':1,'mode':'10x10'}", "client-too-old");
  ask (old, "{'type':'queue','game':'battleship'}", "{'type':'queued','table':2}");
  g_assert_false (sk_json_has (old->last, "options"));

  sk_guest_send (script, "{'type':'queue','table':1," FIRE_AGAIN "}");
  sk_guest_skip_to (script, "{'type':'match','id':1}");
  sk_guest_skip_to (script, "{'type':'view','again':true}");
  ask (old, LEAVE, "{'type':'left'}");
  sk_guest_expect_refusal (old, "{'type':'watch','id':1}", "client-too-old");
}

static void
test_invitations (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (party, "Bo", NULL);
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);
  SkGuest *busy = sk_party_join_updated (party, "Busy", NULL);
  SkGuest *old = sk_party_join (party, "Old");

  change (ada, OPEN ("melee"));
  change (busy, "{'type':'queue','game':'duel'}");
  ask (ada, TABLE ("'do':'invite'"), "{'type':'table','invited':2}");
  sk_guest_expect (bo, "{'type':'invitation','table':1,'from':'Ada','mode':'melee'}");
  sk_guest_expect (cy, "{'type':'invitation','table':1}");
  sk_guest_expect_nothing (busy);
  sk_guest_expect_nothing (old);

  ask (bo, SIT, "{'type':'table','invited':1}");
  ask (ada, START, "{'type':'match'}");
  sk_guest_expect (cy, "{'type':'invitation','table':1,'withdrawn':true}");
}

static void
test_tally_after_a_challenge (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *guests[] = { sk_party_join_updated (party, "Ada", NULL), sk_party_join (party, "Old") };
  SkGuest *ada = guests[0];
  SkGuest *old = guests[1];

  ask (ada, "{'type':'queue','game':'tic-tac-toe','opponent':'Old'}", "{'type':'queued'}");
  ask (old, "{'type':'queue','game':'tic-tac-toe','opponent':'Ada'}", "{'type':'view'}");
  for (int match = 0; match < 3; match++)
    {
      /* Whoever has X fills the top row. */
      for (int move = 0; move < 5; move++)
        {
          sk_guest_send (guests[(match + move) % 2], "{'type':'move','x':%d,'y':%d}", move / 2,
                         move % 2);
          sk_guest_expect (old, "{'type':'view'}");
        }
      sk_guest_skip_to (ada, "{'stage':'finished','played':%d}", match + 1);
      if (match == 2)
        break;
      sk_guest_expect_refusal (ada, START, "not-allowed");
      sk_guest_send (old, AGAIN);
      sk_guest_skip_to (ada, "{'type':'seat','state':'again'}");
      sk_guest_send (ada, match == 0 ? START : AGAIN);
      if (match == 1)
        sk_guest_expect (old, "{'type':'seat','state':'again'}");
      sk_guest_expect (old, "{'type':'match','seat':%d}", match);
      sk_guest_expect (old, "{'type':'view'}");
    }
  assert_seats (ada->last, "name", "Ada Old");
  assert_seats (ada->last, "wins", "2 1");
}

static void
test_tally_with_a_computer (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);

  ask (ada, "{'type':'queue','game':'duel','computer':'easy'}", "{'type':'view'}");
  assert_seats (change (ada, WIN), "wins", "1 0");
  ask (ada, AGAIN, "{'type':'view'}");
  assert_seats (change (ada, WIN), "wins", "2 0");

  ask (ada, START, "{'type':'view'}");
  assert_seats (ask (ada, TABLE ("'do':'stop'"), "{'stage':'finished','played':2}"), "wins", "2 0");
  change (ada, TABLE ("'do':'set-up','game':'drift','mode':'sides'"));
  ask (ada, START, "{'type':'view'}");
  assert_seats (change (ada, WIN), "wins", "3 0");

  /* Asking for something else gives the table up, but not the chance to play again. */
  ask (ada, "{'type':'queue','game':'duel'}", "{'type':'table','id':2}");
  ask (ada, AGAIN, "{'type':'match','mode':'sides','computers':[null,'easy']}");
}

static void
test_between_matches (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.again_time = 10 });
  SkGuest *ada = sk_party_join_updated (party, "Ada", NULL);
  SkGuest *old = sk_party_join (party, "Old");
  SkGuest *cy = sk_party_join_updated (party, "Cy", NULL);

  change (ada, TABLE ("'do':'open','game':'drift'"));
  ask (old, SIT, "{'type':'queued'}");
  ask (ada, START, "{'type':'view'}");
  sk_guest_expect_refusal (cy, SIT, "not-found");
  ask (ada, TABLE ("'do':'stop'"), "{'type':'error','code':'not-allowed'}");
  ask (ada, ADD_COMPUTER, "{'type':'error','code':'in-match'}");
  change (ada, WIN);

  ask (old, AGAIN, "{'type':'queued','table':1}");
  assert_seats (change (cy, "{'type':'queue','game':'drift'}"), "again", "- true -");
  assert_seats (change (cy, AGAIN), "again", "- true true");
  ask (ada, AGAIN, "{'type':'match','players':['Ada','Old','Cy']}");
  assert_seats (change (cy, WIN), "points", "1 0 2");

  /* The first release stays with its result, as it has not asked for more. */
  ask (ada, START, "{'type':'match','players':['Ada','Cy']}");
}

/* Otherwise those who have finished, and gone to eat, would be the openers of everyone's table. */
static void
test_finished_table_is_passed_by (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");

  change (ada, QUEUE ("melee"));
  change (ada, ADD_COMPUTER);
  ask (ada, START, "{'type':'view'}");
  change (ada, WIN);
  ask (bo, QUEUE ("melee"), "{'type':'queued','table':2}");
  assert_seats (ask (ada, QUEUE ("melee"), "{'type':'table','id':2}"), "name", "Bo Ada");
}

static void
keep_table (SkClient *client, JsonObject *message, SkTableEvent *table)
{
  *table = sk_event_read_table (message, sk_toy_games);
}

static void
test_eight_at_one_window (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .password = "sesame" });
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", party->port);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (SkClient) ada =
      sk_client_new_dialing ((const char *[]){ address, NULL }, "Ada", "sesame", sk_toy_games);
  const SkGame *game = sk_game_find (sk_toy_games, "drift", "melee");
  g_autoptr (JsonObject) open =
      sk_request_table_open (&(SkQueueRequest){ .setup = sk_setup_new (game) }, TRUE);
  g_autoptr (JsonObject) sit = sk_request_table (1);
  SkTableEvent table = { 0 };

  g_signal_connect (ada, "message::table", G_CALLBACK (keep_table), &table);
  sk_client_send (ada, open);
  sk_wait_until (table.id == 1);
  g_assert_true (sk_client_has_tables (ada) && sk_client_has_mode (ada, game, game->modes));
  g_assert_cmpint (table.seats[0].player, ==, sk_client_get_id (ada));

  for (guint i = 0; i < SK_MAX_SEATS - 1; i++)
    {
      g_ptr_array_add (others, sk_client_new_beside (ada, NULL, "Bo", NULL, NULL));
      sk_client_send (g_ptr_array_index (others, i), sit);
    }
  sk_wait_until (table.setup.n_seats == SK_MAX_SEATS);
  g_assert_cmpint (table.stage, ==, SK_TABLE_GATHERING);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_assert_cmpint (table.seats[seat].window, ==, 0);
}

void
sk_add_table_tests (void)
{
  g_test_add_func ("/table/eight-at-one-window", test_eight_at_one_window);
  g_test_add_func ("/table/seven-queue-together", test_seven_queue_together);
  g_test_add_func ("/table/setting-up", test_setting_up);
  g_test_add_func ("/table/bad-requests", test_bad_requests);
  g_test_add_func ("/table/holding", test_holding);
  g_test_add_func ("/table/opener-passes-on", test_opener_passes_on);
  g_test_add_func ("/table/first-release", test_first_release);
  g_test_add_func ("/table/house-rules", test_house_rules);
  g_test_add_func ("/table/invitations", test_invitations);
  g_test_add_func ("/table/tally-after-a-challenge", test_tally_after_a_challenge);
  g_test_add_func ("/table/tally-with-a-computer", test_tally_with_a_computer);
  g_test_add_func ("/table/between-matches", test_between_matches);
  g_test_add_func ("/table/finished-table-is-passed-by", test_finished_table_is_passed_by);
}
