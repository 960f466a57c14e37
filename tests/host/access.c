/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The password, what the person who hosts can do, and the limits. */

#include "host/party.h"

#define HELLO "{'type':'hello','protocol':1,'name':'Eve'}"

static void
expect_cut_off (SkGuest *guest, const char *code)
{
  sk_guest_skip_to (guest, "{'type':'error','code':'%s'}", code);
  sk_guest_expect_end (guest);
}

static SkGuest *
guess (SkParty *party, const char *password)
{
  SkGuest *guest = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_send (guest, "{'type':'hello','protocol':1,'name':'Ada','password':'%s'}", password);
  return guest;
}

static void
test_password (void)
{
  const int guess_time = 100;
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .password = "café", .limits.guess_time = guess_time });
  gint64 start = g_get_monotonic_time ();
  SkGuest *guessers[] = { guess (party, "caf"), guess (party, "café s"), guess (party, "") };
  SkGuest *ada;

  /* Guesses made side by side are slowed as much as one after the other. */
  for (gsize i = 0; i < G_N_ELEMENTS (guessers); i++)
    expect_cut_off (guessers[i], "bad-password");
  ada = guess (party, "cafe\\u0301 ");
  sk_guest_send (ada, "{'type':'ping'}");
  sk_guest_expect (ada, "{'type':'welcome','name':'Ada'}");
  sk_guest_expect (ada, "{'type':'pong'}");
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 3 * guess_time * G_TIME_SPAN_MILLISECOND);

  sk_guest_expect_refusal (sk_party_connect (party, SK_TRANSPORT_TLS), HELLO, "bad-password");
  sk_guest_resume (ada, "");
  sk_party_await_log (party, "came back");
  g_assert_null (strstr (party->log->str, "caf"));
}

static void
test_guessing_on_and_on (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){
      .password = "right", .limits = { .guess_time = 90000, .hello_time = 60000 } });

  expect_cut_off (guess (party, "wrong"), "bad-password");
  expect_cut_off (guess (party, "right"), "too-fast");
}

static void
test_rename (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *rude = sk_party_join (party, "Rude");
  g_autoptr (GError) error = NULL;

  sk_guest_pair (ada, rude, "duel");
  g_assert_false (sk_host_rename_player (party->host, rude->id, " ", &error));
  g_assert_error (error, SK_REFUSAL, SK_REFUSAL_BAD_NAME);
  g_assert_true (sk_host_rename_player (party->host, 99, "Nobody", NULL));
  g_assert_true (sk_host_rename_player (party->host, rude->id, "Ada", NULL));
  sk_guest_expect (ada, "{'type':'renamed','from':'Rude','to':'Ada 2'}");
  sk_guest_expect (rude, "{'type':'renamed','to':'Ada 2'}");
  sk_guest_expect (sk_guest_resume (rude, ""), "{'type':'match','players':['Ada','Ada 2']}");
  g_assert_true (sk_party_fits (sk_party_join (party, "Rude")->last, "{'name':'Rude'}"));
}

static void
test_remove_and_ban (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *eve = sk_party_join (party, "Eve");
  SkGuest *back = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_pair (ada, eve, "duel");
  sk_host_remove_player (party->host, eve->id);
  sk_guest_expect (eve, "{'type':'bye','reason':'removed'}");
  sk_guest_expect_end (eve);
  sk_guest_skip_to (ada, "{'phase':'over','winner':0}");

  eve = sk_party_join (party, "Eve");
  sk_host_ban_player (party->host, eve->id);
  sk_guest_expect (eve, "{'type':'bye','reason':'banned'}");
  sk_guest_send (back, "{'type':'hello','protocol':1,'name':'Nice','token':'%s'}", eve->token);
  expect_cut_off (back, "banned");

  /* Someone else behind the same address keeps their place. */
  sk_guest_resume (ada, "");
  sk_host_lift_bans (party->host);
  sk_party_await_log (party, "All bans are lifted");
  sk_party_join (party, "Eve");
}

static void
test_chat_off (void)
{
  const char *line = "{'type':'chat','to':'lobby','text':'hi'}";
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *ada = sk_party_join (party, "Ada");

  sk_host_set_chat_allowed (party->host, FALSE);
  sk_guest_expect (ada, "{'type':'chatting','allowed':false}");
  sk_guest_expect_refusal (ada, line, "chat-off");
  g_assert_true (sk_party_fits (sk_party_join (party, "Bo")->last, "{'chatting':false}"));
  sk_host_set_chat_allowed (party->host, TRUE);
  sk_guest_expect (ada, "{'type':'chatting','allowed':true}");
  sk_guest_send (ada, "%s", line);
  sk_guest_expect (ada, "{'text':'hi'}");
}

static void
send_padded_ping (SkGuest *guest, int length)
{
  sk_guest_send (guest, "%-*s", length, "{'type':'ping'}");
}

static void
test_line_size_and_nesting (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  SkGuest *wordy = sk_party_join (party, "Ada");
  SkGuest *endless = sk_party_join (party, "Bo");
  SkGuest *deep = sk_party_join (party, "Cy");
  g_autofree char *brackets = g_strnfill (200000, '[');

  send_padded_ping (wordy, SK_LONGEST_LINE);
  sk_guest_expect (wordy, "{'type':'pong'}");
  send_padded_ping (wordy, SK_LONGEST_LINE + 1);
  expect_cut_off (wordy, "too-long");
  sk_guest_send_raw (endless, brackets, -1);
  expect_cut_off (endless, "too-long");

  sk_guest_send (deep, "{'type':'ping','x':[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]}");
  sk_guest_expect (deep, "{'type':'pong'}");
  sk_guest_send (deep, "{'type':'ping','x':[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]}");
  expect_cut_off (deep, "too-long");
}

static void
flood (SkGuest *guest, const char *json, int count)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (lines, "%s\n", json);
  sk_party_write (guest->socket, lines->str);
}

static void
test_message_rate (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  g_autoptr (SkParty) lenient = sk_party_new ((SkHostOptions){ .no_rate_limit = TRUE });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *eve = sk_party_join (party, "Eve");
  SkGuest *pest = sk_party_join (party, "Pest");
  SkGuest *lister = sk_party_join (party, "Lister");
  SkGuest *bot = sk_party_join (lenient, "Bot");

  flood (ada, "{'type':'pong'}", 600);
  flood (eve, "{'type':'pong'}", 5000);
  expect_cut_off (eve, "too-fast");
  flood (lister, "{'type':'list'}", 100);
  expect_cut_off (lister, "too-fast");
  sk_guest_expect_nothing (ada);
  flood (bot, "{'type':'pong'}", 5000);
  sk_guest_expect_nothing (bot);

  flood (pest, "{'type':'queue','game':'duel','opponent':'Ada'}", 100);
  sk_guest_skip_to (pest, "{'type':'error','code':'too-fast'}");

  /* Chatting too fast does not cost the connection. */
  flood (ada, "{'type':'chat','to':'lobby','text':'spam'}", 150);
  sk_guest_skip_to (ada, "{'type':'error','code':'too-fast'}");
  sk_guest_send (ada, "{'type':'ping'}");
  while (!sk_json_is_type (sk_guest_expect (ada, "{}"), "pong"))
    continue;
}

static void
test_hello_in_time (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.hello_time = 30 });
  SkGuest *silent = sk_party_connect (party, SK_TRANSPORT_PLAIN);
  SkGuest *halting = sk_party_connect (party, SK_TRANSPORT_PLAIN);

  sk_guest_send_raw (halting, "{\"type\":", -1);
  expect_cut_off (halting, "hello-first");
  expect_cut_off (silent, "hello-first");
}

static void
test_connections (gconstpointer options)
{
  g_autoptr (SkParty) party = sk_party_new (*(const SkHostOptions *) options);
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *back;

  sk_guest_expect_refusal (sk_party_connect (party, SK_TRANSPORT_PLAIN), HELLO, "full");

  /* A player who is away still has a place, and nobody else gets it. */
  sk_guest_drop (bo);
  sk_party_await_log (party, "“Bo” lost the connection");
  sk_guest_expect_refusal (sk_party_connect (party, SK_TRANSPORT_PLAIN), HELLO, "full");
  sk_guest_resume (bo, "");
  /* Even on a full host, a token replaces a link that still looks alive. */
  back = sk_guest_resume (ada, "");
  sk_guest_skip_to (ada, "{'type':'bye'}");
  for (guint i = 0; i < party->guests->len - 2; i++)
    sk_wait_until (((SkGuest *) party->guests->pdata[i])->is_closed);
  sk_guest_send (back, "{'type':'ping'}");
  sk_guest_skip_to (back, "{'type':'pong'}");

  /* Past the spare links, the refusal does not wait for a hello. */
  for (int i = 0; i < 32; i++)
    sk_party_connect (party, SK_TRANSPORT_PLAIN);
  expect_cut_off (sk_party_connect (party, SK_TRANSPORT_TLS), "full");
}

static void
test_matches (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .limits.most_matches = 1 });
  SkGuest *ada = sk_party_join (party, "Ada");
  SkGuest *bo = sk_party_join (party, "Bo");
  SkGuest *cy = sk_party_join (party, "Cy");

  sk_guest_send (ada, "{'type':'queue','game':'duel','computer':'easy'}");
  sk_guest_skip_to (ada, "{'type':'view'}");
  sk_guest_send (bo, "{'type':'queue','game':'duel'}");
  sk_guest_expect (bo, "{'type':'queued'}");
  sk_guest_expect_refusal (cy, "{'type':'queue','game':'duel'}", "full");

  sk_guest_send (ada, "{'type':'move','x':1}");
  sk_guest_expect (ada, "{'phase':'over'}");
  sk_guest_send (cy, "{'type':'queue','game':'duel'}");
  sk_guest_expect (bo, "{'type':'match','players':['Bo','Cy']}");
}

static void
test_client_that_does_not_read (void)
{
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .no_rate_limit = TRUE, .limits.most_queued_bytes = 20000 });
  SkGuest *ada = sk_party_join (party, "Ada");
  g_autoptr (GSocket) deaf = sk_party_dial (party);
  g_autofree char *text = g_strnfill (SK_LONGEST_CHAT, 'a');

  sk_party_write (deaf, HELLO);
  sk_party_await_log (party, "“Eve” joined");
  for (int number = 1; number <= 200; number++)
    {
      sk_guest_send (ada, "{'type':'chat','to':'lobby','text':'%s'}", text);
      sk_guest_expect (ada, "{'number':%d}", number);
    }
  sk_party_await_log (party, "“Eve” was cut off. The client does not read what it is sent.");
}

void
sk_add_access_tests (void)
{
  static const SkHostOptions two_in_all = { .no_rate_limit = TRUE, .limits.most_connections = 2 };
  static const SkHostOptions two_an_address = { .limits.most_per_address = 2 };

  g_test_add_func ("/access/password", test_password);
  g_test_add_func ("/access/guessing-on-and-on", test_guessing_on_and_on);
  g_test_add_func ("/access/rename", test_rename);
  g_test_add_func ("/access/remove-and-ban", test_remove_and_ban);
  g_test_add_func ("/access/chat-off", test_chat_off);
  g_test_add_func ("/limits/line-size-and-nesting", test_line_size_and_nesting);
  g_test_add_func ("/limits/message-rate", test_message_rate);
  g_test_add_func ("/limits/hello-in-time", test_hello_in_time);
  g_test_add_data_func ("/limits/connections", &two_in_all, test_connections);
  g_test_add_data_func ("/limits/connections-per-address", &two_an_address, test_connections);
  g_test_add_func ("/limits/matches", test_matches);
  g_test_add_func ("/limits/client-that-does-not-read", test_client_that_does_not_read);
}
