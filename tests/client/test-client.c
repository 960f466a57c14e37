/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/roster.h"
#include "games/games.h"
#include "net/client/address.h"
#include "net/client/client.h"
#include "relayed-host.h"
#include "support/waiting.h"

typedef struct
{
  RelayedHost *den;
  SkClient *client;
  GString *heard;
} Fixture;

static void
test_address_forms (void)
{
  static const char *const cases[][2] = {
    { " 192.168.1.5 ", "192.168.1.5" },
    { "Den-PC.local:26480", "den-pc.local" },
    { "[::1]:26480", "::1" },
    { "::1", "::1" },
    { "[::1]", "::1" },
    { "skirmish://den-pc/", "den-pc" },
    { "SKIRMISH://[fe80::1%Eth0]:9/", "[fe80::1%Eth0]:9" },
    { "den-pc : 80\n", "den-pc:80" },
    { "１９２。168．1.5：81", "192.168.1.5:81" },
    { "Büro", "büro" },
    { "\u200e192.168.1.5", "192.168.1.5" },
    { "192.168.1.5:81\u200b", "192.168.1.5:81" },
    { "\ufeff \u200fden\u00ad-pc\u2060.local\ufe0f \u3164", "den-pc.local" },
    { "\u200e skirmish://[::1]\u200b:9/\u200e", "[::1]:9" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GNetworkAddress) address = sk_address_parse (cases[i][0], &error);
      g_autofree char *shown = NULL;

      g_assert_no_error (error);
      shown = sk_address_format (g_network_address_get_hostname (address),
                                 g_network_address_get_port (address));
      g_assert_cmpstr (shown, ==, cases[i][1]);
    }
}

static void
test_address_faults (void)
{
  static const char *const cases[][2] = {
    { "  ", "Type the address" },      { "\u200b", "Type the address" },
    { "192.168.1", "not an address" }, { "192.168.1.256", "not an address" },
    { "den pc", "not an address" },    { "http://den-pc/", "not an address" },
    { "[::1", "not an address" },      { ":80", "not an address" },
    { "den-pc:0", "not a port" },      { "den-pc:65536", "not a port" },
    { "den-pc:", "not a port" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (sk_address_parse (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
update (SkRoster *roster, const char *text)
{
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  sk_roster_update (roster, json_node_get_object (node));
}

static void
test_roster (void)
{
  g_autoptr (SkRoster) roster = sk_roster_new ();
  GListModel *players = sk_roster_get_list (roster, SK_LIST_PLAYERS);

  update (roster, "{\"players\":[{\"id\":5,\"name\":\"Bo\"},{\"id\":2},7,null,{\"id\":\"x\"}]}");
  update (roster, "{\"players\":[{\"id\":5,\"name\":\"Cy\"},{\"id\":2,\"gone\":true}]}");
  g_assert_cmpuint (g_list_model_get_n_items (players), ==, 1);
  g_assert_cmpstr (sk_roster_find (roster, SK_LIST_PLAYERS, 5)->player.name, ==, "Cy");

  for (int id = 0; id < 5000; id++)
    {
      g_autofree char *text = g_strdup_printf ("{\"players\":[{\"id\":%d}]}", id);

      update (roster, text);
    }
  g_assert_cmpuint (g_list_model_get_n_items (players), ==, 4096);

  update (roster, "{\"whole\":true,\"players\":3}");
  g_assert_cmpuint (g_list_model_get_n_items (players), ==, 0);
}

static void
set_up (Fixture *fixture, gconstpointer password)
{
  fixture->heard = g_string_new (NULL);
  fixture->den = relayed_host_new ((SkHostOptions){ .password = password });
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->client);
  relayed_host_free (fixture->den);
  g_string_free (fixture->heard, TRUE);
}

static void
on_chat (GString *heard, JsonObject *chat)
{
  g_string_append (heard, sk_json_get_string (chat, "text"));
}

static void
dial (Fixture *fixture, const char *password)
{
  const char *addresses[] = { fixture->den->relay_address, NULL };

  g_clear_object (&fixture->client);
  fixture->client = sk_client_new_dialing (addresses, "Ada", password, NULL);
  g_signal_connect_swapped (fixture->client, "message::chat", G_CALLBACK (on_chat), fixture->heard);
}

static const GError *
await_answer (Fixture *fixture)
{
  sk_wait_until (sk_client_get_state (fixture->client) != SK_CLIENT_CONNECTING);
  return sk_client_get_error (fixture->client);
}

static void
say (SkClient *client, const char *text)
{
  g_autoptr (JsonObject) chat = sk_json_new_message ("chat");

  json_object_set_string_member (chat, "to", "lobby");
  json_object_set_string_member (chat, "text", text);
  sk_client_send (client, chat);
}

static void
test_resume_loses_and_doubles_nothing (Fixture *fixture, gconstpointer data)
{
  dial (fixture, NULL);
  say (fixture->client, "a");
  sk_wait_until (fixture->heard->len == 1);

  /* "a" has arrived unconfirmed, "b" goes into a dead link, and "c" is said with none. */
  relayed_host_cut (fixture->den);
  relayed_host_mend (fixture->den);
  say (fixture->client, "b");
  sk_wait_until (sk_client_get_state (fixture->client) == SK_CLIENT_RECONNECTING);
  say (fixture->client, "c");
  sk_wait_until (strchr (fixture->heard->str, 'c') != NULL);

  g_assert_cmpstr (fixture->heard->str, ==, "abc");
  g_assert_cmpstr (sk_client_get_name (fixture->client), ==, "Ada");
  g_assert_cmpstr (sk_client_get_host_name (fixture->client), ==, "Den");
}

static gboolean
count_beat (gpointer n_beats)
{
  ++*(int *) n_beats;
  return G_SOURCE_CONTINUE;
}

/* Lets more of its seconds pass than a host keeps a seat for. */
static void
pass_minutes (SkClient *client)
{
  int n_beats = 0;
  guint timer = g_timeout_add (2, count_beat, &n_beats);

  sk_client_set_second (client, 1);
  sk_wait_until (n_beats > 2 * SK_SECONDS_TO_RESUME);
  sk_client_set_second (client, 1000);
  g_source_remove (timer);
}

static void
test_waits_at_a_closed_port (Fixture *fixture, gconstpointer data)
{
  dial (fixture, NULL);
  g_assert_no_error (await_answer (fixture));

  relayed_host_close (fixture->den);
  sk_wait_until (sk_client_get_outage (fixture->client) == SK_OUTAGE_STOPPED);
  pass_minutes (fixture->client);
  g_assert_cmpint (sk_client_get_state (fixture->client), ==, SK_CLIENT_RECONNECTING);
  sk_client_suggest_addresses (fixture->client, (const char *[]){ fixture->den->address, NULL });
  sk_wait_until (sk_client_get_state (fixture->client) == SK_CLIENT_ONLINE);

  dial (fixture, NULL);
  g_assert_error (await_answer (fixture), SK_LINK_ERROR, SK_LINK_ERROR_REFUSED);
}

static void
test_password (Fixture *fixture, gconstpointer password)
{
  dial (fixture, NULL);
  g_assert_error (await_answer (fixture), SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);
  dial (fixture, password);
  g_assert_no_error (await_answer (fixture));
}

static gboolean
distrust (SkClient *client, GTlsCertificate *certificate)
{
  return FALSE;
}

static void
test_untrusted_host (Fixture *fixture, gconstpointer password)
{
  dial (fixture, password);
  g_signal_connect (fixture->client, "trust", G_CALLBACK (distrust), NULL);
  g_assert_error (await_answer (fixture), SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED);
}

static gboolean
answer_like_a_web_server (GSocketService *service, GSocketConnection *guest)
{
  static const char answer[] = "HTTP/1.1 400 Bad Request\r\n\r\n";

  g_socket_send (g_socket_connection_get_socket (guest), answer, strlen (answer), NULL, NULL);
  return TRUE;
}

static void
test_another_service (Fixture *fixture, gconstpointer data)
{
  g_signal_handlers_disconnect_by_data (fixture->den->relay, fixture->den);
  g_signal_connect (fixture->den->relay, "incoming", G_CALLBACK (answer_like_a_web_server), NULL);
  dial (fixture, NULL);
  g_assert_error (await_answer (fixture), SK_LINK_ERROR, SK_LINK_ERROR_NOT_SKIRMISH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/client/address/forms", test_address_forms);
  g_test_add_func ("/client/address/faults", test_address_faults);
  g_test_add_func ("/client/roster", test_roster);
  g_test_add ("/client/resume", Fixture, NULL, set_up, test_resume_loses_and_doubles_nothing,
              tear_down);
  g_test_add ("/client/closed-port", Fixture, NULL, set_up, test_waits_at_a_closed_port, tear_down);
  g_test_add ("/client/password", Fixture, "sesame", set_up, test_password, tear_down);
  g_test_add ("/client/untrusted", Fixture, "sesame", set_up, test_untrusted_host, tear_down);
  g_test_add ("/client/another-service", Fixture, NULL, set_up, test_another_service, tear_down);
  return g_test_run ();
}
