/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/known-hosts.h"
#include "core/settings.h"
#include "person.h"

#define JO "Jo <3 & <b>co</b>"

static void
test_host_and_guests (void)
{
  g_autoptr (Person) jo = person_new (JO);
  g_autofree char *address = person_host (jo);
  g_autofree char *typed = g_strdup_printf (" %s ", address);
  g_autoptr (Person) lei = person_new_at ("李雷", typed);
  g_autoptr (Person) cy = NULL;
  g_auto (GStrv) recent = sk_known_hosts_list_recent ();

  g_assert_cmpstr (recent[0], ==, address);
  g_assert_cmpstr (sk_client_get_host_name (sk_session_get_client (lei->party)), ==, JO);
  g_assert_cmpint (sk_session_get_host_kind (jo->party), ==, SK_HOST_KIND_OWN);
  g_assert_cmpint (sk_session_get_host_kind (lei->party), ==, SK_HOST_KIND_REMOTE);
  person_await_line (lei, "You are here as 李雷.");
  person_await_line (jo, "李雷 has joined.");
  sk_wait_until (sk_session_manager_count_guests (jo->sessions) == 1);

  /* Whoever has logged off, the server still runs. */
  sk_session_log_off (jo->party);
  person_await_line (jo, "You have logged off.");
  person_await_line (lei, JO " has left.");
  g_assert_null (person_find_player (jo, "李雷"));
  cy = person_new_at ("Cy", address);
  g_assert_cmpstr (sk_client_get_host_name (sk_session_get_client (cy->party)), ==, JO);
  sk_wait_until (sk_session_manager_count_guests (jo->sessions) == 2);

  sk_session_manager_stop_hosting (jo->sessions);
  person_await_alert (lei, "The host has stopped.");
  g_assert_false (sk_session_manager_is_online (lei->sessions));
  g_assert_cmpint (person_count_lines (lei, JO " has left."), ==, 1);
}

static void
test_a_name_that_is_taken (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) first = person_new_at ("Ada", den->address);
  g_autoptr (Person) second = person_new_at ("Ada", den->address);

  g_assert_true (sk_session_is_own_name (first->party, "Ada"));
  g_assert_false (sk_session_is_own_name (second->party, "Ada"));
  sk_session_say (first->party, "hello", FALSE);
  g_assert_true (person_await_line (first, "hello")->is_own);
  g_assert_false (person_await_line (second, "hello")->is_own);
}

static void
test_port_in_use (void)
{
  g_autoptr (RelayedHost) squatter = relayed_host_new ((SkHostOptions){ 0 });
  guint16 port = g_inet_socket_address_get_port (squatter->bound);
  g_autofree char *number = g_strdup_printf ("%u", port);
  g_autoptr (Person) ada = person_new_with_port ("Ada", port);

  person_play (ada, "battleship", SK_PLAY_NETWORK, NULL);
  sk_wait_until (ada->error != NULL);
  g_assert_error (ada->error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
  g_assert_nonnull (strstr (ada->error->message, number));

  /* What she set out to do is not forgotten. */
  sk_embedded_server_start_on_free_port (sk_session_manager_get_server (ada->sessions));
  await_state (ada->match, SK_MATCH_WAITING);
  g_assert_cmpstr (sk_match_client_get_game (ada->match)->id, ==, "battleship");
}

static void
test_failures (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) ada = person_new_at ("Ada", den->address);

  g_assert_true (
      g_str_has_prefix (person_join (ada, "den pc", "")->message, "“den pc” is not an address"));
  relayed_host_close (den);
  person_join (ada, den->relay_address, "");
  g_assert_error (ada->error, SK_LINK_ERROR, SK_LINK_ERROR_REFUSED);

  /* She is still at the party that she was at. */
  person_catch_up (ada);
  g_assert_cmpint (person_count_lines (ada, "You have logged off."), ==, 0);
}

static void
test_cancelling (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) ada = person_new ("Ada");
  g_autoptr (Person) bo = NULL;

  sk_join_attempt_connect (ada->attempt, den->address, "");
  sk_join_attempt_cancel (ada->attempt);
  bo = person_new_at ("Bo", den->address);
  person_catch_up (bo);
  g_assert_null (person_find_player (bo, "Ada"));
  g_assert_false (sk_session_is_connected (ada->party));
  g_assert_no_error (ada->error);
}

static void
test_moving_to_another_host (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) ada = person_new_at ("Ada", den->address);
  g_autoptr (Person) bo = person_new_at ("Bo", den->address);
  g_autoptr (Person) cy = person_new ("Cy");
  g_autofree char *address = person_host (cy);

  person_play (bo, "battleship", SK_PLAY_NETWORK, "Ada");
  sk_wait_until (person_count_challenges (ada) == 1);
  g_assert_no_error (person_join (ada, address, ""));
  person_await_line (bo, "Ada has left.");
  g_assert_nonnull (person_find_player (ada, "Cy"));
  g_assert_null (person_find_player (ada, "Bo"));
  g_assert_cmpuint (person_count_challenges (ada), ==, 0);
}

static void
test_password_and_changed_certificate (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ .password = "sesame" });
  g_autoptr (Person) ada = person_new ("Ada");

  /* As if a host with this identity had shown another certificate on an earlier visit. */
  sk_settings_set_entry ("known-hosts", sk_host_get_identity (den->host), "00");
  person_join (ada, den->address, "sesame");
  g_assert_error (ada->error, SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED);

  sk_join_attempt_trust (ada->attempt);
  person_join (ada, den->address, "");
  g_assert_error (ada->error, SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);
  g_assert_no_error (person_join (ada, den->address, "sesame"));
  g_assert_true (
      g_tls_certificate_is_same (sk_client_get_certificate (sk_session_get_client (ada->party)),
                                 sk_join_attempt_get_certificate (ada->attempt)));
}

static void
test_chat (void)
{
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ 0 });
  g_autoptr (Person) ada = person_new_at ("Ada", den->address);
  g_autoptr (Person) bo = person_new_at ("Bo", den->address);
  g_autofree char *too_long = g_strnfill (1001, 'x');

  sk_session_say (bo->party, "Ready? <i>%s%n</i>", FALSE);
  g_assert_cmpstr (person_await_line (ada, "Ready? <i>%s%n</i>")->from, ==, "Bo");
  sk_session_say (ada->party, too_long, FALSE);
  person_await_line (bo, "x");
  g_assert_cmpint (person_count_lines (bo, too_long + 1), ==, 1);

  sk_session_set_muted (ada->party, "Bo", TRUE);
  person_await_line (ada, "Bo is muted.");
  sk_session_say (bo->party, "unwanted", FALSE);
  person_await_line (bo, "unwanted");
  person_catch_up (ada);
  g_assert_cmpint (person_count_lines (ada, "unwanted"), ==, 0);

  sk_session_set_muted (ada->party, "Bo", FALSE);
  sk_session_say (bo->party, "sorry", FALSE);
  person_await_line (ada, "sorry");
}

static void
test_the_hosts_controls (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  SkEmbeddedServer *server = sk_session_manager_get_server (ada->sessions);
  int id = (int) person_find_player (bo, "Bo")->id;

  g_object_set (server, "allows-chat", FALSE, NULL);
  person_await_line (bo, "The host has turned chat off.");
  g_assert_false (sk_session_can_chat (bo->party));
  g_object_set (server, "allows-chat", TRUE, NULL);
  sk_wait_until (sk_session_can_chat (bo->party));

  sk_session_set_muted (ada->party, "Bo", TRUE);
  g_assert_true (sk_host_rename_player (sk_embedded_server_get_host (server), id, "Bob", NULL));
  person_await_line (ada, "The host has renamed Bo to Bob.");
  g_assert_true (sk_chat_model_is_muted (sk_session_get_chat (ada->party), "Bob"));
  sk_wait_until (sk_session_is_own_name (bo->party, "Bob"));

  sk_embedded_server_ban (server, id);
  person_await_alert (bo, "The host has banned you.");
  g_assert_nonnull (person_join (bo, address, ""));
  sk_embedded_server_lift_bans (server);
  person_catch_up (ada);
  g_assert_no_error (person_join (bo, address, ""));
}

void
add_joining_tests (void)
{
  g_test_add_func ("/joining/host-and-guests", test_host_and_guests);
  g_test_add_func ("/joining/name-taken", test_a_name_that_is_taken);
  g_test_add_func ("/joining/port-in-use", test_port_in_use);
  g_test_add_func ("/joining/failures", test_failures);
  g_test_add_func ("/joining/cancelling", test_cancelling);
  g_test_add_func ("/joining/another-host", test_moving_to_another_host);
  g_test_add_func ("/joining/password-and-certificate", test_password_and_changed_certificate);
  g_test_add_func ("/joining/chat", test_chat);
  g_test_add_func ("/joining/hosts-controls", test_the_hosts_controls);
}
