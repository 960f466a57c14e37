/* SPDX-License-Identifier: GPL-3.0-or-later */

/* KDE Naval Battle's guests, and what the person who hosts can do about them. */

#include "host/party.h"
#include "naval-battle/connection.h"
#include "naval-battle/listener.h"

static SkNavalListener *
open_listener (SkParty *party)
{
  g_autoptr (GSocketAddress) bound = g_inet_socket_address_new_from_string ("127.0.0.1", 0);

  return sk_naval_listener_new (party->host,
                                &(SkHostOptions){ .name = "Den", .no_discovery = TRUE },
                                G_INET_SOCKET_ADDRESS (bound), 0, NULL);
}

/* Gives a nickname at @listener. */
static GSocket *
join_as_konqi (SkNavalListener *listener)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", sk_naval_listener_get_port (listener));
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  sk_party_write (socket, "<kmessage><msgtype>2</msgtype><nickname>Konqi</nickname></kmessage>");
  return socket;
}

static gboolean
has_hung_up (GSocket *socket, GString *heard)
{
  char bytes[4096];
  gssize size = g_socket_receive_with_blocking (socket, bytes, sizeof bytes, FALSE, NULL, NULL);

  g_string_append_len (heard, bytes, MAX (size, 0));
  return size == 0;
}

static void
expect_ban (GSocket *socket)
{
  g_autoptr (GString) heard = g_string_new (NULL);

  sk_wait_until (has_hung_up (socket, heard));
  g_assert_nonnull (strstr (heard->str, "The host has banned you."));
}

static void
test_ban_covers_both_ports (void)
{
  g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ 0 });
  g_autoptr (SkNavalListener) listener = open_listener (party);
  SkGuest *eve = sk_party_join (party, "Eve");
  SkGuest *late = sk_party_connect (party, SK_TRANSPORT_PLAIN);
  g_autoptr (GSocket) refused = NULL;
  g_autoptr (GSocket) admitted = NULL;

  sk_host_ban_player (party->host, eve->id);
  sk_guest_expect (eve, "{'type':'bye','reason':'banned'}");
  refused = join_as_konqi (listener);
  expect_ban (refused);

  sk_host_lift_bans (party->host);
  admitted = join_as_konqi (listener);
  sk_party_await_log (party, "Player “Konqi” joined from 127.0.0.1");
  sk_host_ban_player (party->host, eve->id + 1);
  expect_ban (admitted);
  sk_guest_expect_refusal (late, "{'type':'hello','protocol':1,'name':'Konqi'}", "banned");
}

/* Their protocol has no ping, so the adapter must answer the host's for them. */
static void
test_quiet_guest_stays (void)
{
  g_autoptr (SkParty) party =
      sk_party_new ((SkHostOptions){ .limits = { .ping_time = 100, .silence_time = 1500 } });
  g_autoptr (SkNavalListener) listener = open_listener (party);
  g_autoptr (GSocket) quiet = join_as_konqi (listener);

  sk_party_await_log (party, "Player “Konqi” joined");
  sk_party_join (party, "Cy");
  sk_party_await_log (party, "Player “Cy” was cut off.");
  g_assert_null (strstr (party->log->str, "“Konqi” was cut off"));
}

static void
test_pasted_address (void)
{
  const char *pasted = "\u200e KBattleship：//Den\u200b";
  g_autoptr (GNetworkAddress) address = sk_naval_address_parse (pasted, NULL);

  g_assert_true (sk_naval_is_address (pasted));
  g_assert_cmpstr (g_network_address_get_hostname (address), ==, "den");
  g_assert_cmpint (g_network_address_get_port (address), ==, SK_NAVAL_PORT);
}

void
sk_add_guest_tests (void)
{
  g_test_add_func ("/guests/pasted-address", test_pasted_address);
  g_test_add_func ("/guests/quiet-guest-stays", test_quiet_guest_stays);
  g_test_add_func ("/guests/ban-covers-both-ports", test_ban_covers_both_ports);
}
