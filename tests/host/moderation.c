/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the person who hosts can ask for, that nobody else can, and the chat's history and pin. */

#include "host/party.h"
#include "protocol/chat.h"

#define HELLO "{'type':'hello','protocol':1,'name':'Eve'}"
#define SAY_HI "{'type':'chat','to':'lobby','text':'hi'}"

typedef struct
{
  SkParty *party;
  SkGuest *host;
  SkGuest *ada;
  SkGuest *bo;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->party = sk_party_new ((SkHostOptions){ .limits.guess_time = 1 });
  self->host = sk_party_join_by (self->party, "Hal", SK_TRANSPORT_MEMORY);
  self->ada = sk_party_join (self->party, "Ada");
  self->bo = sk_party_join (self->party, "Bo");
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  sk_party_free (self->party);
}

/* @rest follows the command. It returns once the lobby has dealt with it. */
static void
ask (Fixture *self, const char *command, const SkGuest *about, const char *rest)
{
  sk_guest_send (self->host, "{'type':'moderate','do':'%s','player':%d%s}", command,
                 about != NULL ? about->id : 0, rest);
  sk_guest_catch_up (self->host);
}

static void
say (SkGuest *guest, const char *text)
{
  sk_guest_send (guest, "{'type':'chat','to':'lobby','text':'%s'}", text);
  sk_guest_skip_to (guest, "{'type':'chat','text':'%s'}", text);
}

/* A new connection that has said hello with the token of @guest. */
static SkGuest *
knock (SkGuest *guest)
{
  SkGuest *back = sk_party_connect (guest->party, SK_TRANSPORT_PLAIN);

  sk_guest_send (back, "{'type':'hello','protocol':1,'name':'Eve','token':'%s'}", guest->token);
  return back;
}

static void
quit (SkGuest *guest)
{
  sk_guest_send (guest, "{'type':'quit'}");
  sk_wait_until (guest->is_closed);
}

static void
expect_newcomer_refused (Fixture *self, const char *code)
{
  sk_guest_expect_refusal (sk_party_connect (self->party, SK_TRANSPORT_PLAIN), HELLO, code);
}

static void
test_refused_from_guests (Fixture *self, gconstpointer data)
{
  static const char *const commands[] = { "silence", "unsilence",    "rename",   "remove",
                                          "ban",     "delete-lines", "pin",      "unpin",
                                          "close",   "open",         "password", "lift-bans" };
  SkGuest *guests[] = {
    self->ada,
    sk_party_join_by (self->party, "Tim", SK_TRANSPORT_TLS),
    /* A phone comes this way. */
    sk_party_join_from (self->party, "Pia", "127.0.0.1"),
    /* The token of the person who hosts gives their seat, but not their rights. */
    sk_guest_resume (self->host, ""),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (guests); i++)
    for (gsize command = 0; command < G_N_ELEMENTS (commands); command++)
      {
        g_autofree char *request = g_strdup_printf (
            "{'type':'moderate','do':'%s','player':%d,'name':'X','text':'X','password':'X'}",
            commands[command], self->bo->id);

        sk_guest_catch_up (guests[i]);
        sk_guest_expect_refusal (guests[i], request, "not-allowed");
      }
  sk_guest_expect_nothing (self->bo);
  say (self->bo, "still here");
  sk_party_join (self->party, "Eve");
}

static void
test_bad_requests (Fixture *self, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "{'type':'moderate'}", "bad-message" },
    { "{'type':'moderate','do':'shout','player':2}", "bad-message" },
    { "{'type':'moderate','do':'ban','player':99}", "not-found" },
    { "{'type':'moderate','do':'ban','player':1}", "not-allowed" },
    { "{'type':'moderate','do':'rename','player':2,'name':' '}", "bad-name" },
    { "{'type':'moderate','do':'pin'}", "bad-message" },
    { "{'type':'moderate','do':'pin','number':7}", "not-found" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    sk_guest_expect_refusal (self->host, cases[i][0], cases[i][1]);
  sk_guest_expect_nothing (self->ada);
}

static void
test_host_is_marked (Fixture *self, gconstpointer data)
{
  JsonObject *listing;

  say (self->host, "welcome");
  sk_guest_expect (self->ada, "{'type':'chat','from':'Hal','host':true}");
  say (self->ada, "thanks");
  g_assert_false (sk_json_has (self->ada->last, "host"));

  sk_guest_send (self->ada, "{'type':'list'}");
  listing = sk_guest_expect (self->ada, "{'type':'listing'}");
  g_assert_true (sk_json_has (sk_json_get_object_at (listing, "players", 0), "host"));
  g_assert_false (sk_json_has (sk_json_get_object_at (listing, "players", 1), "host"));
}

static void
test_silence (Fixture *self, gconstpointer data)
{
  SkGuest *back;

  sk_guest_pair (self->ada, self->bo, "duel");
  ask (self, "silence", self->ada, "");
  sk_guest_expect_refusal (self->ada, SAY_HI, "chat-off");
  sk_guest_expect_refusal (self->ada, "{'type':'chat','to':'match','text':'hi'}", "chat-off");
  sk_guest_send (self->ada, "{'type':'move','x':1}");
  sk_guest_expect (self->bo, "{'type':'view','winner':0}");

  quit (self->ada);
  back = knock (self->ada);
  sk_guest_expect (back, "{'type':'welcome'}");
  sk_guest_expect_refusal (back, SAY_HI, "chat-off");
  ask (self, "unsilence", self->ada, "");
  say (back, "sorry");
}

static void
test_remove_in_match (Fixture *self, gconstpointer data)
{
  sk_guest_pair (self->ada, self->bo, "duel");
  ask (self, "remove", self->ada, "");
  sk_guest_skip_to (self->ada, "{'type':'bye','reason':'removed'}");
  sk_guest_skip_to (self->bo, "{'type':'view','winner':1}");
  sk_guest_expect (knock (self->ada), "{'type':'welcome'}");
}

static void
test_ban (Fixture *self, gconstpointer data)
{
  SkGuest *eve = sk_party_join_from (self->party, "Eve", "192.0.2.1");
  SkGuest *neighbour = sk_party_join_from (self->party, "Ned", "192.0.2.1");

  ask (self, "ban", eve, "");
  sk_guest_expect (eve, "{'type':'bye','reason':'banned'}");
  sk_guest_expect_nothing (neighbour);
  sk_guest_expect (knock (eve), "{'type':'error','code':'banned'}");

  ask (self, "ban", self->ada, ",'address':true");
  sk_guest_expect (self->ada, "{'type':'bye','reason':'banned'}");
  sk_guest_expect (self->bo, "{'type':'bye','reason':'banned'}");
  sk_guest_expect_nothing (neighbour);
  expect_newcomer_refused (self, "banned");

  sk_guest_send (self->host, "{'type':'access'}");
  sk_guest_expect (self->host, "{'type':'access','bans':3}");
  ask (self, "lift-bans", NULL, "");
  sk_guest_expect (knock (eve), "{'type':'welcome'}");
}

static void
test_closed (Fixture *self, gconstpointer data)
{
  sk_guest_send (self->bo, "{'type':'access'}");
  sk_guest_expect (self->bo, "{'type':'access','closed':false}");
  ask (self, "close", NULL, "");
  sk_guest_expect (self->bo, "{'type':'access','closed':true}");
  expect_newcomer_refused (self, "not-allowed");

  quit (self->ada);
  sk_guest_expect (knock (self->ada), "{'type':'welcome','name':'Ada'}");
  ask (self, "remove", self->bo, "");
  sk_guest_expect (knock (self->bo), "{'type':'error','code':'not-allowed'}");

  ask (self, "open", NULL, "");
  sk_party_join (self->party, "Eve");
}

static void
test_password (Fixture *self, gconstpointer data)
{
  SkGuest *eve = sk_party_connect (self->party, SK_TRANSPORT_PLAIN);

  ask (self, "password", NULL, ",'password':' sesame '");
  expect_newcomer_refused (self, "bad-password");
  sk_guest_send (eve, "{'type':'hello','protocol':1,'name':'Eve','password':'sesame'}");
  sk_guest_expect (eve, "{'type':'welcome'}");
  say (self->ada, "still here");

  ask (self, "password", NULL, "");
  sk_party_join (self->party, "Fay");
  sk_party_await_log (self->party, "The password is removed");
  g_assert_null (strstr (self->party->log->str, "sesame"));
}

static JsonObject *
ask_for_history (Fixture *self, guint n_lines)
{
  SkGuest *newcomer = sk_party_join (self->party, "Eve");

  sk_guest_send (newcomer, "{'type':'history'}");
  sk_guest_expect (newcomer, "{'type':'history'}");
  g_assert_cmpuint (sk_json_get_length (newcomer->last, "lines"), ==, n_lines);
  return sk_json_get_object_at (newcomer->last, "lines", 0);
}

static void
test_history (Fixture *self, gconstpointer data)
{
  sk_guest_pair (self->ada, self->bo, "duel");
  for (int i = 1; i <= SK_HISTORY_LINES + 2; i++)
    sk_guest_send (self->host, "{'type':'chat','to':'lobby','text':'line %d'}", i);
  sk_guest_catch_up (self->host);
  sk_guest_send (self->ada, "{'type':'chat','to':'match','text':'private'}");
  sk_guest_catch_up (self->ada);
  ask (self, "rename", self->host, ",'name':'Hanna'");
  g_assert_true (
      sk_party_fits (ask_for_history (self, 50), "{'from':'Hanna','text':'line 3','host':true}"));
}

static void
test_pin (Fixture *self, gconstpointer data)
{
  ask (self, "pin", NULL, ",'text':'Pizza  at 9'");
  sk_guest_expect (self->ada, "{'type':'pinned','from':'Hal','text':'Pizza at 9'}");
  sk_guest_expect (sk_party_join (self->party, "Eve"), "{'type':'pinned','text':'Pizza at 9'}");

  say (self->ada, "Door code 12");
  ask (self, "pin", NULL, ",'number':1");
  sk_guest_skip_to (sk_guest_resume (self->bo, ""),
                    "{'from':'Ada','text':'Door code 12','type':'pinned'}");
  ask (self, "unpin", NULL, "");
  sk_guest_expect_nothing (sk_party_join (self->party, "Fay"));
}

static void
test_delete_lines (Fixture *self, gconstpointer data)
{
  SkGuest *back;

  say (self->ada, "rude");
  say (self->bo, "kind");
  ask (self, "pin", NULL, ",'number':1");
  sk_guest_drop (self->bo);
  say (self->ada, "ruder");
  ask (self, "delete-lines", self->ada, "");
  sk_guest_expect (self->ada, "{'type':'deleted','player':%d,'before':4}", self->ada->id);
  g_assert_false (sk_json_has (sk_guest_expect (self->ada, "{'type':'pinned'}"), "text"));
  g_assert_true (sk_party_fits (ask_for_history (self, 1), "{'text':'kind'}"));

  /* Someone who was away is told to delete what they heard, and never hears the rest. */
  back = sk_guest_resume (self->bo, ",'chat':2");
  sk_guest_expect (back, "{'type':'left'}");
  sk_guest_expect (back, "{'type':'deleted','from':'Ada'}");
  sk_guest_expect_nothing (back);
}

static void
add (const char *path, void (*test) (Fixture *self, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

void
sk_add_moderation_tests (void)
{
  add ("/moderation/refused-from-guests", test_refused_from_guests);
  add ("/moderation/bad-requests", test_bad_requests);
  add ("/moderation/host-is-marked", test_host_is_marked);
  add ("/moderation/silence", test_silence);
  add ("/moderation/remove-in-match", test_remove_in_match);
  add ("/moderation/ban", test_ban);
  add ("/moderation/closed", test_closed);
  add ("/moderation/password", test_password);
  add ("/moderation/history", test_history);
  add ("/moderation/pin", test_pin);
  add ("/moderation/delete-lines", test_delete_lines);
}
