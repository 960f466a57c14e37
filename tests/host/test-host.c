/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Signing on, names, chat, the listing and the log; and main(). */

#include "host/folder.h"
#include "host/party.h"
#include "host/toy-games.h"

static void
test_welcome (gconstpointer way)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .name = " The\nDen " });
  SkGuest *ada = sk_party_connect (party, GPOINTER_TO_INT (way));

  sk_guest_send (ada, "{'type':'hello','protocol':1,'name':'Ada','token':'unknown','x':[1]}");
  sk_guest_expect (
      ada,
      "{'type':'welcome','name':'Ada','host':'The Den','resumed':false,'identity':'%s',"
      "'games':['battleship','tic-tac-toe','duel','drift']}",
      sk_host_get_identity (party->host));
  g_assert_cmpuint (strlen (ada->token), ==, 32);
  sk_guest_expect_refusal (ada, "{'type':'hello','protocol':1,'name':'Bo'}", "not-allowed");
  sk_guest_send (ada, "{'type':'quit'}");
  sk_guest_expect_end (ada);
  g_assert_true (sk_party_fits (sk_party_join (party, "Ada")->last, "{'name':'Ada'}"));
}

static void
test_failed_hello (void)
{
  static const char *const cases[][2] = {
    { "{'type':'list'}", "hello-first" },
    { "GET / HTTP/1.1", "bad-message" },
    { "{'type':'hello','name':'Ada'}", "bad-message" },
    { "{'type':'hello','protocol':0,'name':'Ada'}", "client-too-old" },
    { "{'type':'hello','protocol':2,'name':'Ada'}", "host-too-old" },
    { "{'type':'hello','protocol':1}", "bad-name" },
    { "{'type':'hello','protocol':1,'name':7}", "bad-name" },
    { "{'type':'hello','protocol':1,'name':' \\n\\u200b\\u3164\\u200d'}", "bad-name" },
    { "{'type':'hello','protocol':1,'name':'123456789012345678901234567890123'}", "bad-name" },
  };
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SkGuest *guest = sk_party_connect (party, SK_TRANSPORT_PLAIN);

      sk_guest_expect_refusal (guest, cases[i][0], cases[i][1]);
      sk_guest_expect_end (guest);
    }
}

static void
test_names (void)
{
  /* What is asked for, and what is given, in one lobby. */
  static const char *const cases[][2] = {
    { "Ada", "Ada" },
    { "Ada", "Ada 2" },
    { "  ADA ", "ADA 3" },
    { "A\\u200bd\\u202ea", "Ada 4" },
    { "A\\u200dda", "A\u200dda 5" },
    { "\\u0410d\\u0430", "Аdа 3" },
    { "Ａｄａ", "Ａｄａ 6" },
    { "Bill", "Bill" },
    { "BiI1", "BiI1 2" },
    { "i", "i" },
    { "l", "l" },
    { "computer", "computer 2" },
    { "Server", "Server 2" },
    { "Jo <3 & <b>co</b>", "Jo <3 & <b>co</b>" },
    { "%s%n", "%s%n" },
    { "李雷", "李雷" },
    { "علی\\u200cرضا", "علی\u200cرضا" },
    { "\\ud83d\\udc69\\u200d\\ud83d\\ude80", "👩\u200d🚀" },
    { "Zoe\\u0308", "Zoë" },
    { "Zoë", "Zoë 2" },
    { "Eve\\r\\nHost\\u001b[2J", "Eve Host [2J" },
    { "éééééééééééééééééééééééééééééééé", "éééééééééééééééééééééééééééééééé" },
    { "éééééééééééééééééééééééééééééééé", "éééééééééééééééééééééééééééééé 2" },
  };
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpstr (sk_json_get_string (sk_party_join (party, cases[i][0])->last, "name"), ==,
                       cases[i][1]);
      sk_party_await_log (party, cases[i][1]);
    }
}

static void
test_bad_input (void)
{
  static const char *const cases[][2] = {
    { "{'type':'move'", "bad-message" },
    { "[1,2]", "bad-message" },
    { "\xff\xfe", "bad-message" },
    { "{}", "bad-message" },
    { "{'type':5}", "bad-message" },
    { "{'type':'dance'}", "unknown-type" },
    { "{'type':'move','x':0}", "no-match" },
    { "{'type':'again'}", "no-match" },
    { "{'type':'pause'}", "no-match" },
    { "{'type':'start'}", "not-allowed" },
    { "{'type':'watch','id':1}", "not-found" },
    { "{'type':'decline'}", "not-found" },
    { "{'type':'solo','game':'chess'}", "unknown-game" },
    { "{'type':'queue'}", "unknown-game" },
    { "{'type':'queue','game':'duel','mode':'odd'}", "bad-option" },
    { "{'type':'queue','game':'duel','mode':'fancy','options':{'colour':1}}", "bad-option" },
    { "{'type':'queue','game':'duel','computer':'godlike'}", "bad-option" },
    { "{'type':'queue','game':'drift','computer':'easy'}", "bad-option" },
    { "{'type':'queue','game':'duel','alone':true}", "bad-option" },
    { "{'type':'queue','game':'duel','computer':'easy','opponent':'Bo'}", "bad-option" },
    { "{'type':'queue','game':'duel','opponent':'Computer'}", "not-found" },
    { "{'type':'queue','game':'duel','opponent':'Ada'}", "not-allowed" },
    { "{'type':'queue','table':99}", "not-found" },
    { "{'type':'chat','to':'match','text':'hi'}", "no-match" },
    { "{'type':'chat','to':'Bo','text':'hi'}", "bad-message" },
    { "{'type':'chat','to':'lobby','text':' '}", "bad-message" },
    { "{'type':'chat','to':'lobby','text':{}}", "bad-message" },
  };
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");

  sk_guest_send (ada, "{'type':'queue','game':'tic-tac-toe'}");
  sk_guest_expect (ada, "{'type':'queued'}");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    sk_guest_expect_refusal (ada, cases[i][0], cases[i][1]);
  sk_guest_send_raw (ada, "\n\r\n{\"type\":\"pi", -1);
  sk_guest_send_raw (ada, "ng\"}\r\n", -1);
  sk_guest_expect (ada, "{'type':'pong'}");

  /* None of it has cost her the place in the queue. */
  sk_guest_send (sk_party_join (party, "Bo"), "{'type':'queue','game':'tic-tac-toe'}");
  sk_guest_expect (ada, "{'type':'match','players':['Ada','Bo']}");
}

static void
test_chat (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_TLS);
  SkGuest *bo = sk_party_join_by (party, "Bo", SK_TRANSPORT_MEMORY);
  SkGuest *cy = sk_party_join (party, "Cy");
  SkGuest *stranger = sk_party_connect (party, SK_TRANSPORT_PLAIN);
  g_autoptr (GString) longest = g_string_new (NULL);

  sk_guest_pair (ada, bo, "duel");
  sk_guest_send (ada, "{'type':'chat','to':'match','text':'<b>%%n 李雷','from':'Cy'}");
  sk_guest_expect (bo, "{'type':'chat','to':'match','from':'Ada','text':'<b>%%n 李雷','number':1}");
  sk_guest_expect (ada, "{'type':'chat','number':1}");

  for (int i = 0; i < SK_LONGEST_CHAT; i++)
    g_string_append (longest, "李");
  sk_guest_send (cy, "{'type':'chat','to':'lobby','text':'%s!'}", longest->str);
  sk_guest_expect (cy, "{'type':'error','code':'too-long','request':'chat'}");
  sk_guest_send (cy, "{'type':'chat','to':'lobby','text':'%s'}", longest->str);
  for (guint i = 0; i < 3; i++)
    sk_guest_expect (party->guests->pdata[i], "{'to':'lobby','text':'%s','number':2}",
                     longest->str);
  sk_guest_expect_refusal (stranger, "{'type':'chat','to':'lobby','text':'hi'}", "hello-first");
  sk_guest_expect_nothing (cy);
}

static void
test_listing (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo;

  sk_guest_send (ada, "{'type':'list'}");
  sk_guest_expect (ada, "{'type':'listing','whole':true,'tables':[],'matches':[],"
                        "'players':[{'id':1,'name':'Ada','doing':'idle'}]}");
  sk_guest_send (ada, "{'type':'solo','game':'drift'}");
  sk_guest_skip_to (ada, "{'players':[{'id':1,'name':'Ada','doing':'solo','game':'drift'}]}");

  bo = sk_party_join (party, "Bo");
  sk_guest_expect (ada, "{'players':[{'id':2,'name':'Bo','doing':'idle'}]}");
  g_assert_cmpuint (json_object_get_size (ada->last), ==, 2);
  sk_guest_send (bo, "{'type':'queue','game':'duel','mode':'fancy'}");
  sk_guest_expect (ada, "{'players':[{'id':2,'name':'Bo','doing':'waiting','game':'duel'}],"
                        "'tables':[{'id':1,'game':'duel','mode':'fancy','options':{'colour':'red'},"
                        "'seats':2,'players':['Bo']}]}");
  sk_guest_send (bo, "{'type':'queue','game':'duel','computer':'easy'}");
  sk_guest_skip_to (ada, "{'matches':[{'id':1,'game':'duel','mode':'plain','phase':'playing',"
                         "'players':['Bo','Computer'],'computers':[null,'easy'],'spectators':0}]}");
  sk_guest_send (bo, "{'type':'move','x':1}");
  sk_guest_expect (ada, "{'matches':[{'id':1,'gone':true}],"
                        "'players':[{'id':2,'name':'Bo','doing':'finished','game':'duel'}]}");
  sk_guest_send (bo, "{'type':'quit'}");
  sk_guest_expect (ada, "{'players':[{'id':2,'gone':true}]}");
}

static void
test_listed_before_heard (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  const char *hello = "{'type':'hello','protocol':1,'name':'Bo'}";

  sk_guest_send (ada, "{'type':'list'}\n{'type':'chat','to':'lobby','text':'hi'}");
  sk_guest_skip_to (ada, "{'type':'chat'}");
  sk_guest_send (sk_party_connect (party, SK_TRANSPORT_PLAIN),
                 "%s\n{'type':'chat','to':'lobby','text':'hi'}", hello);
  sk_guest_expect (ada, "{'players':[{'id':2,'name':'Bo','doing':'idle'}]}");
  sk_guest_expect (ada, "{'type':'chat'}");
  sk_guest_send (sk_party_connect (party, SK_TRANSPORT_PLAIN),
                 "%s\n{'type':'queue','game':'duel','opponent':'Ada'}", hello);
  sk_guest_expect (ada, "{'type':'listing'}");
  sk_guest_skip_to (ada, "{'type':'challenge','from':'Bo 2'}");
}

static void
test_log_keeps_secrets (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .password = "swordfish" });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_MEMORY);
  SkGuest *bo = sk_party_connect (party, SK_TRANSPORT_PLAIN);
  g_autofree char *expected = NULL;
  int turn;

  sk_guest_send (bo, "{'type':'hello','protocol':1,'name':'B\\no','password':'swordfish'}");
  sk_guest_expect (bo, "{'type':'welcome'}");
  sk_guest_pair (ada, bo, "battleship");
  sk_guest_expect_refusal (ada, "{'type':'move','fleet':[{'ship':'carrier','x':3,'y':7}]}",
                           "bad-placement");
  sk_guest_send (ada, "{'x':3,'y':7,%s", &SK_FLEET[1]);
  sk_guest_expect (bo, "{'type':'view'}");
  sk_guest_send (bo, SK_FLEET);
  turn = sk_json_get_int (sk_guest_expect (bo, "{'phase':'playing'}"), "turn", -1);
  sk_guest_send (turn == 0 ? ada : bo, "{'type':'move','x':8,'y':9}");
  sk_guest_expect (bo, "{'type':'view'}");
  sk_guest_send (bo, "{'type':'chat','to':'lobby','text':'swordfish %s\\nPlayer\\u001b[1A\\u009b'}",
                 bo->token);
  sk_party_await_log (party, "says");

  expected = g_strdup_printf ("Player “Ada” joined from this window\n"
                              "Player “B o” joined from 127.0.0.1\n"
                              "Match 1 started: Battleship (%s) with “Ada”, “B o”\n"
                              "Player “Ada” was refused: bad-placement\n"
                              "Match 1: “Ada” makes a move\n"
                              "Match 1: “B o” makes a move\n"
                              "Match 1: “%s” plays column 9, row 10\n"
                              "Lobby: “B o” says: ••• ••• Player [1A\n",
                              sk_toy_games[0]->modes[0].title, turn == 0 ? "Ada" : "B o");
  g_assert_cmpstr (party->log->str, ==, expected);
}

static void
test_stop (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join_by (party, "Ada", SK_TRANSPORT_TLS);
  SkGuest *bo = sk_party_join_by (party, "Bo", SK_TRANSPORT_MEMORY);

  sk_guest_pair (ada, bo, "duel");
  sk_party_stop (party);
  /* Nobody is told that they have won. */
  sk_guest_expect (ada, "{'type':'bye','reason':'stopped'}");
  sk_guest_expect (bo, "{'type':'bye','reason':'stopped'}");
  sk_guest_expect_end (ada);
  sk_guest_expect_end (bo);
  sk_guest_expect_end (sk_party_connect (party, SK_TRANSPORT_MEMORY));
  g_assert_nonnull (strstr (party->log->str, "Match 1 ended: the host stopped\n"));
}

static guint16
listen_on (SkHost *host, const char *text, guint16 port, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GInetSocketAddress) address = NULL;

  sk_host_listen_async (host, text, port, NULL, sk_party_keep_result, &result);
  sk_wait_until (result != NULL);
  address = sk_host_listen_finish (host, result, error);
  return address != NULL ? g_inet_socket_address_get_port (address) : 0;
}

static void
test_port_in_use (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  g_autoptr (SkHost) second = sk_host_new (sk_toy_games, NULL);
  g_autoptr (SkHost) third = sk_host_new (sk_toy_games, NULL);
  g_autofree char *sentence = g_strdup_printf ("Port %u is already in use.", party->port);
  g_autoptr (GError) error = NULL;

  listen_on (second, "127.0.0.1", party->port, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
  g_assert_cmpstr (error->message, ==, sentence);
  g_assert_cmpuint (listen_on (second, " LocalHost ", 0, NULL), !=, 0);
  g_assert_cmpstr (sk_host_get_identity (second), !=, sk_host_get_identity (party->host));

  sk_party_join (party, "Ada");
  sk_party_stop (party);
  g_assert_cmpuint (listen_on (third, "127.0.0.1", party->port, NULL), ==, party->port);
  g_assert_cmpstr (sk_host_get_identity (third), ==, sk_host_get_identity (party->host));
  g_assert_cmpstr (sk_host_get_fingerprint (third), ==, sk_host_get_fingerprint (party->host));
}

static void
count_call (int *count)
{
  (*count)++;
}

static void
test_local_host (void)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  g_autoptr (JsonObject) hello = sk_json_new_message ("hello");
  g_autoptr (JsonObject) queue = sk_json_new_message ("queue");

  json_object_set_int_member (hello, "protocol", SK_PROTOCOL_VERSION);
  json_object_set_string_member (hello, "name", "Ada");
  json_object_set_string_member (queue, "game", "drift");
  json_object_set_boolean_member (queue, "alone", TRUE);

  /* It may be dropped at any point, and leaves nothing behind. */
  for (int n_awaited = 0; n_awaited < 5; n_awaited++)
    {
      SkHost *host = sk_host_new (sk_toy_games, NULL);
      SkConnection *connection = sk_host_connect (host);
      int n_messages = 0;
      int n_closes = 0;

      g_signal_connect_swapped (connection, "message", G_CALLBACK (count_call), &n_messages);
      g_signal_connect_swapped (connection, "closed", G_CALLBACK (count_call), &n_closes);
      sk_connection_send (connection, hello);
      sk_connection_send (connection, queue);
      sk_wait_until (n_messages >= n_awaited);
      g_assert_finalize_object (host);
      sk_wait_until (n_closes == 1);
      g_assert_finalize_object (connection);
    }
  g_assert_false (g_file_test (directory, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
  g_autofree char *home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  /* First, while no other test has made a certificate. */
  g_test_add_func ("/local/host", test_local_host);
  g_test_add_data_func ("/host/welcome/plain", GINT_TO_POINTER (SK_TRANSPORT_PLAIN), test_welcome);
  g_test_add_data_func ("/host/welcome/tls", GINT_TO_POINTER (SK_TRANSPORT_TLS), test_welcome);
  g_test_add_data_func ("/host/welcome/memory", GINT_TO_POINTER (SK_TRANSPORT_MEMORY),
                        test_welcome);
  g_test_add_func ("/host/failed-hello", test_failed_hello);
  g_test_add_func ("/host/names", test_names);
  g_test_add_func ("/host/bad-input", test_bad_input);
  g_test_add_func ("/host/chat", test_chat);
  g_test_add_func ("/host/listing", test_listing);
  g_test_add_func ("/host/listed-before-heard", test_listed_before_heard);
  g_test_add_func ("/host/log-keeps-secrets", test_log_keeps_secrets);
  g_test_add_func ("/host/stop", test_stop);
  g_test_add_func ("/host/port-in-use", test_port_in_use);
  sk_add_guest_tests ();
  sk_add_pairing_tests ();
  sk_add_screen_tests ();
  sk_add_table_tests ();
  sk_add_crowd_tests ();
  sk_add_cup_tests ();
  sk_add_mode_tests ();
  sk_add_moving_tests ();
  sk_add_playing_tests ();
  sk_add_resuming_tests ();
  sk_add_restarting_tests ();
  sk_add_access_tests ();
  sk_add_moderation_tests ();
  sk_add_standings_tests ();
  sk_add_chaos_tests ();
  sk_add_datagram_tests ();
  sk_add_fuzz_tests ();
  status = g_test_run ();
  sk_remove_folder (home);
  return status;
}
