/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What whoever hosts can do to a phone, and what a phone cannot do. */

#include "core/message.h"
#include "games/games.h"
#include "host/entrance.h"
#include "support/waiting.h"

#define HELLO "{'type':'hello','protocol':1,'name':'Eve','key':'KEY'}"

typedef struct
{
  SkConnection *connection;
  GQueue inbox;
  JsonObject *last;
} Guest;

typedef struct
{
  SkHost *host;
  SkEntrance *entrance;
  GPtrArray *guests;
  Guest *owner;
  char *owners_token;
  Guest *phone;
  int phone_id;
} Party;

static void
on_message (Guest *guest, JsonObject *message)
{
  g_queue_push_tail (&guest->inbox, json_object_ref (message));
}

static void
on_line (Guest *guest, GBytes *line)
{
  g_queue_push_tail (&guest->inbox, sk_message_parse (g_bytes_get_data (line, NULL),
                                                      g_bytes_get_size (line), NULL));
}

static void
guest_free (gpointer data)
{
  Guest *guest = data;

  g_object_unref (guest->connection);
  g_queue_clear_full (&guest->inbox, (GDestroyNotify) json_object_unref);
  g_clear_pointer (&guest->last, json_object_unref);
  g_free (guest);
}

/* Single quotes become double ones. */
G_GNUC_PRINTF (2, 3)
static void
say (Guest *guest, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonObject) message = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdelimit (g_strdup_vprintf (format, arguments), "'", '"');
  va_end (arguments);
  message = sk_message_parse (text, strlen (text), NULL);
  sk_connection_send (guest->connection, message);
}

static JsonObject *
skip_to (Guest *guest, const char *type)
{
  do
    {
      sk_wait_until (guest->inbox.length > 0);
      g_clear_pointer (&guest->last, json_object_unref);
      guest->last = g_queue_pop_head (&guest->inbox);
    }
  while (!sk_json_is_type (guest->last, type));
  return guest->last;
}

static void
expect (Guest *guest, const char *type, const char *member, const char *value)
{
  g_assert_cmpstr (sk_json_get_string (skip_to (guest, type), member), ==, value);
}

static void
catch_up (Guest *guest)
{
  say (guest, "{'type':'ping'}");
  skip_to (guest, "pong");
}

static Guest *
add_guest (Party *party, SkConnection *connection)
{
  Guest *guest = g_new0 (Guest, 1);

  guest->connection = connection;
  g_object_connect (connection, "swapped-signal::message", on_message, guest,
                    "swapped-signal::line", on_line, guest, NULL);
  g_ptr_array_add (party->guests, guest);
  return guest;
}

/* From loopback, as a browser on the hosting machine would be. */
static Guest *
connect_phone (Party *party)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

  return add_guest (party, sk_entrance_connect (party->entrance, address));
}

static void
set_up (Party *party, gconstpointer unused)
{
  const SkLimits patient = { .hello_time = 600000, .ping_time = 600000, .silence_time = 900000 };

  party->host = sk_host_new (sk_games, &(SkHostOptions){ .limits = patient });
  party->entrance = sk_host_ref_entrance (party->host);
  party->guests = g_ptr_array_new_with_free_func (guest_free);
  sk_entrance_invite (party->entrance, &(SkPhoneInvitation){ "192.0.2.1:1", "KEY", "CODE" });

  party->owner = add_guest (party, sk_host_connect (party->host));
  say (party->owner, "{'type':'hello','protocol':1,'name':'Ada','modes':[]}");
  party->owners_token = g_strdup (sk_json_get_string (skip_to (party->owner, "welcome"), "token"));
  expect (party->owner, "phones", "code", "CODE");

  party->phone = connect_phone (party);
  say (party->phone, HELLO);
  party->phone_id = sk_json_get_int (skip_to (party->phone, "welcome"), "id", 0);
}

static void
tear_down (Party *party, gconstpointer unused)
{
  g_ptr_array_unref (party->guests);
  g_object_unref (party->host);
  sk_entrance_unref (party->entrance);
  g_free (party->owners_token);
}

static void
expect_newcomer_refused (Party *party, const char *code)
{
  Guest *newcomer = connect_phone (party);

  say (newcomer, HELLO);
  expect (newcomer, "error", "code", code);
}

static void
test_silence_and_ban (Party *party, gconstpointer unused)
{
  say (party->owner, "{'type':'moderate','do':'silence','player':%d}", party->phone_id);
  catch_up (party->owner);
  say (party->phone, "{'type':'chat','to':'lobby','text':'hello'}");
  expect (party->phone, "error", "code", "chat-off");

  say (party->owner, "{'type':'moderate','do':'ban','player':%d,'address':true}", party->phone_id);
  expect (party->phone, "bye", "reason", "banned");
  expect_newcomer_refused (party, "banned");
}

static void
test_not_in_charge (Party *party, gconstpointer unused)
{
  Guest *thief = connect_phone (party);

  say (party->phone, "{'type':'moderate','do':'close'}");
  expect (party->phone, "error", "code", "not-allowed");

  say (thief, "{'type':'hello','protocol':1,'name':'Ada','token':'%s'}", party->owners_token);
  say (thief, "{'type':'moderate','do':'close'}");
  expect (thief, "error", "code", "not-allowed");
}

static void
test_sending_away (Party *party, gconstpointer unused)
{
  g_autofree char *token = g_strdup (sk_json_get_string (party->phone->last, "token"));
  Guest *back;

  sk_entrance_invite (party->entrance, &(SkPhoneInvitation){ 0 });
  expect (party->phone, "bye", "reason", "removed");
  expect (party->owner, "phones", "key", NULL);

  back = connect_phone (party);
  say (back, "{'type':'hello','protocol':1,'name':'Eve','token':'%s','key':''}", token);
  expect (back, "error", "code", "bad-password");
}

/* Otherwise phones would be seated in a mode that they cannot steer. */
static void
test_every_action_game_has_a_pad (void)
{
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    if (sk_game_is_real_time (*game) && (*game)->save_format == 0)
      g_assert_nonnull ((*game)->pad);
}

static void
test_invitation_from_a_strange_host (void)
{
  const char *text = "{\"address\":\"other.example/x\",\"key\":\"KEY\",\"code\":\"CODE\"}";
  g_autoptr (JsonObject) message = sk_message_parse (text, strlen (text), NULL);
  SkPhoneInvitation invitation = sk_event_read_phones (message);

  g_assert_cmpstr (invitation.key, ==, "");
  json_object_set_string_member (message, "address", "[fd00::1]:26481");
  invitation = sk_event_read_phones (message);
  g_assert_cmpstr (invitation.key, ==, "KEY");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/phones/silence-and-ban", Party, NULL, set_up, test_silence_and_ban, tear_down);
  g_test_add ("/phones/not-in-charge", Party, NULL, set_up, test_not_in_charge, tear_down);
  g_test_add ("/phones/sending-away", Party, NULL, set_up, test_sending_away, tear_down);
  g_test_add_func ("/phones/pads", test_every_action_game_has_a_pad);
  g_test_add_func ("/phones/strange-invitation", test_invitation_from_a_strange_host);
  return g_test_run ();
}
