/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each message is built, sent through its bytes and read again. The text in between is checked too,
 * because a name that is changed on both sides would still come back. */

#include "core/message.h"
#include "games/games.h"
#include "protocol/events.h"

static const SkChoice times[] = { { "3", "" }, { "5", "" } };
static const SkOption options[] = { { "time", "", times, 2 }, { "lives", "", times, 2 } };
static const SkMode party_modes[] = {
  { .id = "old", .min_seats = 2, .max_seats = 2 },
  { .id = "brawl",
    .options = options,
    .n_options = G_N_ELEMENTS (options),
    .min_seats = 2,
    .max_seats = 4,
    .teams = SK_TEAMS_OPTIONAL,
    .is_new = TRUE,
    .admits_latecomers = TRUE },
};
static const SkGame party_game = { .id = "toy", .modes = party_modes, .n_modes = 2 };
static const SkGame *const party_games[] = { &party_game, NULL };

static JsonObject *last_message;

/* The message in @json, which has single quotes. It lasts until the next. */
static JsonObject *
parse (const char *json)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&last_message, json_object_unref);
  last_message = sk_message_parse (text, strlen (text), &error);
  g_assert_no_error (error);
  return last_message;
}

/* Checks that @built is exactly @json, frees it, and returns it as it arrives. */
static JsonObject *
travel (JsonObject *built, const char *json)
{
  g_autofree char *text = sk_json_to_string (built);
  g_autoptr (JsonObject) expected = json_object_ref (parse (json));

  if (!json_object_equal (expected, parse (text)))
    g_error ("Built %s, and not %s", text, json);
  json_object_unref (built);
  return last_message;
}

static SkSetup
find_setup (const char *game, const char *mode)
{
  SkSetup setup = sk_setup_new (sk_game_find (sk_games, game, mode));

  setup.mode = sk_game_find_mode (setup.game, mode);
  return setup;
}

static void
test_hello (void)
{
  const SkHelloRequest sent = {
    .name = "Ada", .password = "sesame", .token = "ab", .has_last_chat = TRUE, .last_chat = 7
  };
  JsonObject *message =
      travel (sk_request_hello (&sent), "{'type':'hello','protocol':1,'name':'Ada',"
                                        "'password':'sesame','token':'ab','chat':7}");
  SkHelloRequest got = sk_request_read_hello (message);

  g_assert_true (sk_request_check_hello (message, NULL));
  g_assert_cmpstr (got.name, ==, "Ada");
  g_assert_cmpstr (got.password, ==, "sesame");
  g_assert_cmpstr (got.token, ==, "ab");
  g_assert_true (got.has_last_chat);
  g_assert_cmpint (got.last_chat, ==, 7);
  g_assert_false (sk_request_read_hello (parse ("{'chat':'7'}")).has_last_chat);
}

static void
test_welcome (void)
{
  const SkWelcomeEvent sent = { "Ada", 3, "ab", "Den", "cd", TRUE, TRUE, "ef", 2, 9, FALSE, TRUE };
  SkWelcomeEvent got =
      sk_event_read_welcome (travel (sk_event_welcome (&sent, party_games),
                                     "{'type':'welcome','games':['toy'],'modes':['toy/brawl'],"
                                     "'name':'Ada','token':'ab','id':3,"
                                     "'host':'Den','identity':'cd','resumed':true,'returned':true,"
                                     "'party':'ef','moves':2,'serial':9,'chatting':false}"));

  g_assert_cmpstr (got.name, ==, "Ada");
  g_assert_cmpint (got.id, ==, 3);
  g_assert_cmpstr (got.token, ==, "ab");
  g_assert_cmpstr (got.host_name, ==, "Den");
  g_assert_cmpstr (got.identity, ==, "cd");
  g_assert_true (got.is_resumed);
  g_assert_true (got.has_returned);
  g_assert_cmpstr (got.party, ==, "ef");
  g_assert_cmpint (got.n_moves, ==, 2);
  g_assert_cmpint (got.serial, ==, 9);
  g_assert_false (got.allows_chat);
  g_assert_true (got.has_tables);
  g_assert_true (sk_event_offers_mode (last_message, &party_game, &party_modes[1]));
  g_assert_false (sk_event_offers_mode (parse ("{}"), &party_game, &party_modes[1]));
  g_assert_true (sk_event_offers_mode (parse ("{}"), &party_game, &party_modes[0]));
}

static void
test_keeping_up (void)
{
  const SkPongEvent pong = { { TRUE, 123 }, 4 };
  const SkErrorEvent error = { SK_REFUSAL_NOT_YOUR_TURN, "Wait.", "move", TRUE };
  SkPingRequest ping =
      sk_request_read_ping (travel (sk_request_ping (&pong.ping), "{'type':'ping','echo':123}"));
  SkPongEvent answer =
      sk_event_read_pong (travel (sk_event_pong (&pong), "{'type':'pong','echo':123,'serial':4}"));
  SkErrorEvent got = sk_event_read_error (
      travel (sk_event_error (&error),
              "{'type':'error','code':'not-your-turn','message':'Wait.','request':'move'}"));

  g_assert_cmpint (ping.echo, ==, 123);
  g_assert_cmpint (answer.ping.echo, ==, 123);
  g_assert_cmpint (answer.serial, ==, 4);
  g_assert_cmpint (got.code, ==, SK_REFUSAL_NOT_YOUR_TURN);
  g_assert_cmpstr (got.sentence, ==, "Wait.");
  g_assert_true (got.answers_move);
  g_assert_cmpint (
      sk_event_read_bye (travel (sk_event_bye (SK_BYE_BANNED), "{'type':'bye','reason':'banned'}")),
      ==, SK_BYE_BANNED);
}

static void
test_chat (void)
{
  const SkChatEvent sent = { "Ada", "hi", TRUE, 3, TRUE, 12, 1798170000 };
  const SkRenamedEvent renaming = { "Ada", "Bo" };
  SkChatEvent got = { 0 };
  SkRenamedEvent renamed = sk_event_read_renamed (
      travel (sk_event_renamed (&renaming), "{'type':'renamed','from':'Ada','to':'Bo'}"));

  g_assert_cmpstr (renamed.from, ==, "Ada");
  g_assert_cmpstr (renamed.to, ==, "Bo");
  g_assert_true (sk_request_read_chat (
      travel (sk_request_chat ("a  b", FALSE), "{'type':'chat','to':'lobby','text':'a  b'}"), &got,
      NULL));
  g_assert_cmpstr (got.text, ==, "a b");
  g_assert_false (got.is_for_match);

  got = sk_event_read_chat (
      travel (sk_event_chat (&sent),
              "{'type':'chat','to':'match','from':'Ada','text':'hi','number':12,'time':1798170000,"
              "'player':3,'host':true}"));
  g_assert_cmpstr (got.from, ==, "Ada");
  g_assert_cmpstr (got.text, ==, "hi");
  g_assert_true (got.is_for_match);
  g_assert_true (got.is_from_host);
  g_assert_cmpint (got.player, ==, 3);
  g_assert_cmpint (got.number, ==, 12);
  g_assert_cmpint (got.time, ==, 1798170000);
  g_assert_false (sk_event_read_chatting (
      travel (sk_event_chatting (FALSE), "{'type':'chatting','allowed':false}")));
}

static SkListEntry
list (SkList which, const SkListEntry *entry, const char *json)
{
  g_autoptr (GBytes) line = NULL;
  GTree *lists[SK_N_LISTS];
  JsonObject *message;

  for (SkList i = 0; i < SK_N_LISTS; i++)
    lists[i] = g_tree_new_full ((GCompareDataFunc) (GCallback) g_strcmp0, NULL, NULL, g_free);
  g_tree_insert (lists[which], NULL, sk_event_write_entry (which, entry));
  line = sk_event_listing (lists, FALSE);
  for (SkList i = 0; i < SK_N_LISTS; i++)
    g_tree_unref (lists[i]);

  message = travel (sk_message_parse (g_bytes_get_data (line, NULL), g_bytes_get_size (line), NULL),
                    json);
  g_assert_false (sk_event_is_whole_listing (message));
  g_assert_cmpuint (sk_event_count_entries (message, which), ==, 1);
  return sk_event_read_entry (message, which, 0, sk_games);
}

static void
test_listing (void)
{
  SkSetup setup = find_setup ("battleship", "10x10");
  const SkListEntry player = { .id = 3, .player = { "Ada", SK_ACTIVITY_SOLO, setup.game } };
  const SkListEntry match = { .id = 7,
                              .match = { .setup = setup,
                                         .players = { "Ada", "Bo" },
                                         .n_players = 2,
                                         .n_seats = 2,
                                         .phase = SK_PHASE_PLAYING,
                                         .n_spectators = 1,
                                         .watchers = { 4 },
                                         .n_watchers = 1 } };
  SkListEntry got = list (SK_LIST_PLAYERS, &player,
                          "{'type':'listing','players':[{'id':3,'name':'Ada','doing':'solo',"
                          "'game':'battleship'}]}");

  g_assert_cmpmem (&got.player, sizeof got.player, &player.player, sizeof got.player);
  got = list (SK_LIST_TABLES, &match,
              "{'type':'listing','tables':[{'id':7,'game':'battleship','mode':'10x10',"
              "'options':{},'seats':2,'players':['Ada','Bo']}]}");
  g_assert_cmpstr (got.match.players[1], ==, "Bo");
  g_assert_true (got.match.setup.mode == setup.mode);
  got = list (SK_LIST_MATCHES, &match,
              "{'type':'listing','matches':[{'id':7,'game':'battleship','mode':'10x10',"
              "'players':['Ada','Bo'],'phase':'playing','spectators':1,'watchers':[4]}]}");
  g_assert_cmpint (got.id, ==, 7);
  g_assert_cmpint (got.match.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (got.match.watchers[0], ==, 4);
  g_assert_true (list (SK_LIST_MATCHES, &(SkListEntry){ .id = 7, .is_gone = TRUE },
                       "{'type':'listing','matches':[{'id':7,'gone':true}]}")
                     .is_gone);
}

static void
test_queue (void)
{
  SkQueueRequest sent = { .setup = find_setup ("battleship", "10x10"),
                          .has_seed = TRUE,
                          .speed = 50,
                          .computer = SK_LEVEL_HARD };
  JsonObject *message;
  SkQueueRequest got;

  sent.setup.seed = 5;
  message = travel (sk_request_queue (&sent), "{'type':'queue','game':'battleship','mode':'10x10',"
                                              "'seed':5,'speed':50,'computer':'hard'}");
  g_assert_true (sk_request_read_queue (message, sk_games, TRUE, &got, NULL));
  g_assert_true (got.setup.mode == sent.setup.mode);
  g_assert_cmpuint (got.setup.seed, ==, 5);
  g_assert_cmpint (got.speed, ==, 50);
  g_assert_cmpint (got.computer, ==, SK_LEVEL_HARD);

  g_assert_true (sk_request_read_queue (message, sk_games, FALSE, &got, NULL));
  g_assert_false (got.has_seed);
  g_assert_cmpint (got.speed, ==, 0);

  message = travel (sk_request_table (5), "{'type':'queue','table':5}");
  g_assert_true (sk_request_read_queue (message, sk_games, FALSE, &got, NULL));
  g_assert_true (got.has_table);
  g_assert_cmpint (got.table, ==, 5);
}

static void
test_challenge (void)
{
  SkSetup setup = find_setup ("battleship", "10x10");
  SkQueuedEvent queued = sk_event_read_queued (
      travel (sk_event_queued (&(SkQueuedEvent){ setup, -1, "Bo" }),
              "{'type':'queued','game':'battleship','mode':'10x10','opponent':'Bo'}"),
      sk_games);
  SkChallengeEvent challenge = sk_event_read_challenge (
      travel (sk_event_challenge (&(SkChallengeEvent){ .from = "Ada", .setup = setup }),
              "{'type':'challenge','from':'Ada','game':'battleship','mode':'10x10'}"),
      sk_games);
  SkDeclinedEvent declined =
      sk_event_read_declined (travel (sk_event_declined (&(SkDeclinedEvent){ "Bo", TRUE, TRUE }),
                                      "{'type':'declined','by':'Bo','reason':'gone'}"));

  g_assert_cmpint (queued.table, ==, -1);
  g_assert_cmpstr (queued.opponent, ==, "Bo");
  g_assert_cmpstr (challenge.from, ==, "Ada");
  g_assert_cmpstr (challenge.mode_id, ==, "10x10");
  g_assert_cmpstr (declined.by, ==, "Bo");
  g_assert_true (declined.is_unavailable && declined.has_logged_off);
  g_assert_cmpstr (sk_request_read_decline (
                       travel (sk_request_decline ("Ada"), "{'type':'decline','opponent':'Ada'}")),
                   ==, "Ada");
  g_assert_cmpint (
      sk_request_read_match_id (travel (sk_request_watch (7), "{'type':'watch','id':7}")), ==, 7);
}

static void
test_match (void)
{
  SkMatchEvent sent = { .id = 7,
                        .setup = find_setup ("battleship", "10x10"),
                        .names = { "Ada", "Computer" },
                        .seat = SK_NO_SEAT,
                        .cup = 2,
                        .is_in_cup = TRUE,
                        .speed = 50,
                        .elapsed = 1500 };
  SkMatchEvent got;

  sent.setup.levels[1] = SK_LEVEL_EASY;
  got = sk_event_read_match (
      travel (sk_event_match (&sent),
              "{'type':'match','id':7,'game':'battleship','mode':'10x10','seat':null,'cup':2,"
              "'players':['Ada','Computer'],'computers':[null,'easy'],'speed':50,'elapsed':1500}"),
      sk_games);
  g_assert_cmpint (got.id, ==, 7);
  g_assert_cmpint (got.setup.n_seats, ==, 2);
  g_assert_cmpint (got.setup.levels[1], ==, SK_LEVEL_EASY);
  g_assert_cmpstr (got.names[0], ==, "Ada");
  g_assert_cmpint (got.seat, ==, SK_NO_SEAT);
  g_assert_true (got.is_in_cup);
  g_assert_cmpint (got.speed, ==, 50);
  g_assert_cmpint (got.elapsed, ==, 1500);

  got = sk_event_read_match (parse ("{'game':'battleship','players':['Ada'],'seat':0}"), sk_games);
  g_assert_null (got.setup.game);
  g_assert_cmpint (got.seat, ==, SK_NO_SEAT);
}

static void
test_playing (void)
{
  SkSeatEvent seat = sk_event_read_seat (
      travel (sk_event_seat (
                  &(SkSeatEvent){ .match = 7, .seat = 1, .state = SK_SEAT_AWAY, .seconds = 60 }),
              "{'type':'seat','match':7,'seat':1,'state':'away','seconds':60}"),
      2);
  SkClockEvent clock = sk_event_read_clock (
      travel (sk_event_clock (&(SkClockEvent){ 7, { FALSE, TRUE }, 30, FALSE }),
              "{'type':'clock','match':7,'seats':[1],'seconds':30}"),
      2);

  g_assert_cmpint (seat.seat, ==, 1);
  g_assert_cmpint (seat.state, ==, SK_SEAT_AWAY);
  g_assert_cmpint (seat.seconds, ==, 60);
  g_assert_true (!clock.is_due[0] && clock.is_due[1]);
  g_assert_cmpint (clock.seconds, ==, 30);
  g_assert_true (sk_request_has_buttons (travel (sk_request_buttons (SK_BUTTON_FIRE, 240),
                                                 "{'type':'move','buttons':16,'tick':240}")));
  g_assert_false (
      sk_request_read_pause (travel (sk_request_pause (FALSE), "{'type':'pause','paused':false}")));
}

static void
test_cup (void)
{
  const SkCupRequest sent = { .format = SK_CUP_KNOCK_OUT,
                              .games = { find_setup ("battleship", "12x12") },
                              .n_games = 1,
                              .n_rounds = 4,
                              .n_computers = 3,
                              .level = SK_LEVEL_EASY };
  g_autofree SkCup *cup = g_new0 (SkCup, 1);
  SkDuelEvent duel = sk_event_read_duel (
      travel (sk_event_duel (&(SkDuelEvent){ 7, { 10, 20 }, 30, "Bo", TRUE }),
              "{'type':'duel','match':7,'score':10,'seconds':30,'rival':'Bo','rival_score':20,"
              "'rival_done':true}"));
  JsonObject *message = travel (sk_request_cup_open (&sent),
                                "{'type':'cup','do':'open','rounds':4,"
                                "'games':[{'game':'battleship','mode':'12x12'}],"
                                "'format':'knock-out','computers':3,'level':'easy','plays':false}");
  SkLevel level;

  g_assert_cmpint (duel.scores[1], ==, 20);
  g_assert_cmpstr (duel.rival, ==, "Bo");
  g_assert_cmpstr (sk_request_read_cup (message), ==, "open");
  g_assert_true (sk_request_read_cup_set_up (message, sk_games, cup, NULL));
  g_assert_true (sk_request_read_cup_level (message, &level, NULL));
  g_assert_cmpint (cup->format, ==, SK_CUP_KNOCK_OUT);
  g_assert_true (cup->games[0].mode == sent.games[0].mode);
  g_assert_cmpint (cup->n_planned_rounds, ==, 4);
  g_assert_false (sk_request_read_cup_open (message));
  g_assert_cmpint (sk_request_read_cup_fill (message, 0), ==, 3);
  g_assert_cmpint (level, ==, SK_LEVEL_EASY);
}

static void
test_modes_in_hello (void)
{
  const SkHelloRequest sent = { .name = "Ada", .window = "w", .games = party_games };
  JsonObject *message =
      travel (sk_request_hello (&sent),
              "{'type':'hello','protocol':1,'name':'Ada','window':'w','modes':['toy/brawl']}");

  g_assert_true (sk_request_read_hello (message).has_modes);
  g_assert_cmpstr (sk_request_read_hello (message).window, ==, "w");
  g_assert_true (sk_request_lists_mode (message, &party_game, &party_modes[1]));
  g_assert_false (
      sk_request_lists_mode (parse ("{'modes':['brawl',1]}"), &party_game, &party_modes[1]));
}

static SkTableRequest
ask_table (JsonObject *message, const SkSetup *current, SkTableCommand command)
{
  g_autoptr (GError) error = NULL;
  SkTableRequest request;

  sk_request_read_table (message, party_games, TRUE, current, &request, &error);
  g_assert_no_error (error);
  g_assert_cmpint (request.command, ==, command);
  return request;
}

static void
test_table_requests (void)
{
  SkQueueRequest opening = { .setup = sk_setup_new (&party_game), .speed = 50 };
  SkSetup brawl = sk_setup_new_for_mode (&party_game, &party_modes[1]);
  SkTableRequest got;

  got = ask_table (travel (sk_request_table_open (&opening, TRUE),
                           "{'type':'table','do':'open','game':'toy','mode':'old','speed':50,"
                           "'unlisted':true}"),
                   NULL, SK_TABLE_OPEN);
  g_assert_true (got.is_unlisted && got.queue.speed == 50);
  got = ask_table (travel (sk_request_table_add_computer (SK_LEVEL_HARD),
                           "{'type':'table','do':'add-computer','level':'hard'}"),
                   NULL, SK_TABLE_ADD_COMPUTER);
  g_assert_true (got.level == SK_LEVEL_HARD && !got.has_team);
  got = ask_table (travel (sk_request_table_level (2, SK_LEVEL_EASY),
                           "{'type':'table','do':'level','seat':2,'level':'easy'}"),
                   NULL, SK_TABLE_SET_LEVEL);
  g_assert_true (got.level == SK_LEVEL_EASY && got.seat == 2);
  got = ask_table (
      travel (sk_request_table_team (2, 1), "{'type':'table','do':'team','seat':2,'team':1}"), NULL,
      SK_TABLE_SET_TEAM);
  g_assert_true (got.has_seat && got.has_team && got.team == 1);
  got =
      ask_table (travel (sk_request_table_balance (0), "{'type':'table','do':'balance','teams':0}"),
                 NULL, SK_TABLE_BALANCE);
  g_assert_cmpint (got.n_teams, ==, 0);
  ask_table (travel (sk_request_table_remove_computer (1),
                     "{'type':'table','do':'remove-computer','seat':1}"),
             NULL, SK_TABLE_REMOVE_COMPUTER);
  ask_table (travel (sk_request_table_invite (), "{'type':'table','do':'invite'}"), NULL,
             SK_TABLE_INVITE);
  ask_table (travel (sk_request_table_stop (), "{'type':'table','do':'stop'}"), NULL,
             SK_TABLE_STOP);

  brawl.choices[0] = 1;
  got = ask_table (travel (sk_request_table_set_up (&brawl),
                           "{'type':'table','do':'set-up','game':'toy','mode':'brawl',"
                           "'options':{'time':'5','lives':'3'}}"),
                   &opening.setup, SK_TABLE_SET_UP);
  g_assert_true (got.queue.setup.mode == brawl.mode);
  got = ask_table (parse ("{'do':'set-up','options':{'lives':'5'}}"), &brawl, SK_TABLE_SET_UP);
  g_assert_true (got.queue.setup.mode == brawl.mode);
  g_assert_true (got.queue.setup.choices[0] == 1 && got.queue.setup.choices[1] == 1);
}

static void
test_table (void)
{
  SkTableEvent sent = { .id = 5,
                        .stage = SK_TABLE_FINISHED,
                        .setup = sk_setup_new_for_mode (&party_game, &party_modes[1]),
                        .seats = { { "Computer", 0, SK_NO_SEAT, FALSE, FALSE, 0, 0 },
                                   { "Ada", 3, 1, TRUE, TRUE, 2, 4 } },
                        .seat = 1,
                        .opener = 1,
                        .is_held = TRUE,
                        .match = 7,
                        .n_matches = 2,
                        .n_invited = 6 };
  g_autoptr (JsonObject) again = NULL;
  SkTableEvent got;

  sent.setup.levels[0] = SK_LEVEL_EASY;
  sk_setup_deal_teams (&sent.setup, 2);
  got = sk_event_read_table (
      travel (sk_event_table (&sent),
              "{'type':'table','id':5,'stage':'finished','game':'toy','mode':'brawl',"
              "'options':{'time':'3','lives':'3'},'seats':["
              "{'name':'Computer','computer':'easy','team':0,'wins':0,'points':0},"
              "{'name':'Ada','player':3,'window':1,'team':1,'away':true,'again':true,'wins':2,"
              "'points':4}],'seat':1,'opener':1,'held':true,'unlisted':false,'match':7,"
              "'played':2,'invited':6}"),
      party_games);
  g_assert_cmpint (got.setup.levels[0], ==, SK_LEVEL_EASY);
  g_assert_cmpint (sk_setup_get_team (&got.setup, 1), ==, 1);
  /* Written again, it is the same in every field. */
  again = sk_event_table (&got);
  g_assert_true (json_object_equal (last_message, again));

  g_assert_true (sk_event_read_table (last_message, sk_games).is_gone);
  g_assert_true (
      sk_event_read_table (travel (sk_event_table (&(SkTableEvent){ .id = 5, .is_gone = TRUE }),
                                   "{'type':'table','id':5,'gone':true}"),
                           party_games)
          .is_gone);
}

static void
test_invitation (void)
{
  SkInvitationEvent sent = { .table = 5, .from = "Ada", .setup = sk_setup_new (&party_game) };
  SkInvitationEvent got = sk_event_read_invitation (
      travel (sk_event_invitation (&sent),
              "{'type':'invitation','table':5,'from':'Ada','game':'toy','mode':'old'}"),
      party_games);

  g_assert_true (got.table == 5 && !got.is_withdrawn);
  g_assert_cmpstr (got.from, ==, "Ada");
  sent.is_withdrawn = TRUE;
  got = sk_event_read_invitation (
      travel (sk_event_invitation (&sent), "{'type':'invitation','table':5,'withdrawn':true}"),
      party_games);
  g_assert_true (got.table == 5 && got.is_withdrawn);
}

static gboolean
apply_seat (SkSetup *setup, JsonObject *message)
{
  SkSeatEvent event = sk_event_read_seat (message, setup->n_seats);

  return sk_event_apply_seat (&event, setup);
}

static void
test_changing_seats (void)
{
  const SkSeatEvent joined = {
    .match = 7, .seat = 2, .state = SK_SEAT_JOINED, .name = "Cy", .team = 1
  };
  SkSetup setup = sk_event_read_match (
                      parse ("{'game':'toy','mode':'brawl','players':['Ada','Bo'],'teams':[3,99]}"),
                      party_games)
                      .setup;

  g_assert_true (setup.teams[0] == 3 && setup.teams[1] == 1);
  g_assert_true (apply_seat (
      &setup, travel (sk_event_seat (&joined),
                      "{'type':'seat','match':7,'seat':2,'state':'joined','name':'Cy','team':1}")));
  g_assert_true (setup.n_seats == 3 && setup.teams[2] == 1);
  g_assert_false (apply_seat (&setup, parse ("{'seat':0,'state':'away','computer':'normal'}")));
  g_assert_cmpint (setup.levels[0], ==, SK_LEVEL_HUMAN);
  g_assert_true (apply_seat (&setup, parse ("{'seat':0,'state':'left','computer':'normal'}")));
  g_assert_cmpint (setup.levels[0], ==, SK_LEVEL_NORMAL);
  g_assert_false (apply_seat (&setup, parse ("{'seat':4,'state':'joined'}")));
  g_assert_true (apply_seat (&setup, parse ("{'seat':3,'state':'joined'}")));
  g_assert_false (apply_seat (&setup, parse ("{'seat':4,'state':'joined'}")));
}

static void
test_nonsense (void)
{
  JsonObject *message = parse ("{'seat':9,'seats':[-1,9,'0'],'seconds':1e9,'state':7,'turn':2,"
                               "'winner':-3,'reason':'%s','from':'\\u202eA\\nda'}");
  SkViewSummary summary = sk_event_read_view (message, 2);
  SkClockEvent clock = sk_event_read_clock (message, 2);

  g_assert_cmpint (summary.turn, ==, SK_NO_SEAT);
  g_assert_cmpint (summary.winner, ==, SK_NO_SEAT);
  g_assert_null (summary.reason);
  g_assert_true (!clock.is_due[0] && !clock.is_due[1]);
  g_assert_cmpint (clock.seconds, ==, 3600);
  g_assert_cmpint (sk_event_read_seat (message, 2).seat, ==, SK_NO_SEAT);
  g_assert_cmpstr (sk_event_read_chat (message).from, ==, "A da");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/protocol/hello", test_hello);
  g_test_add_func ("/protocol/welcome", test_welcome);
  g_test_add_func ("/protocol/keeping-up", test_keeping_up);
  g_test_add_func ("/protocol/chat", test_chat);
  g_test_add_func ("/protocol/listing", test_listing);
  g_test_add_func ("/protocol/queue", test_queue);
  g_test_add_func ("/protocol/challenge", test_challenge);
  g_test_add_func ("/protocol/match", test_match);
  g_test_add_func ("/protocol/playing", test_playing);
  g_test_add_func ("/protocol/cup", test_cup);
  g_test_add_func ("/protocol/modes-in-hello", test_modes_in_hello);
  g_test_add_func ("/protocol/table-requests", test_table_requests);
  g_test_add_func ("/protocol/table", test_table);
  g_test_add_func ("/protocol/invitation", test_invitation);
  g_test_add_func ("/protocol/changing-seats", test_changing_seats);
  g_test_add_func ("/protocol/nonsense", test_nonsense);
  return g_test_run ();
}
