/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/client.h"
#include "client/chat-model.h"
#include "client/roster.h"
#include "client/standings-csv.h"
#include "core/message.h"
#include "games/games.h"
#include "host/fuzz/targets.h"
#include "host/links/framing.h"
#include "protocol/events.h"

#define SK_TYPE_FUZZ_CONNECTION (sk_fuzz_connection_get_type ())
G_DECLARE_FINAL_TYPE (SkFuzzConnection, sk_fuzz_connection, SK, FUZZ_CONNECTION, SkConnection)

struct _SkFuzzConnection
{
  SkConnection parent_instance;
};

G_DEFINE_FINAL_TYPE (SkFuzzConnection, sk_fuzz_connection, SK_TYPE_CONNECTION)

static void
sk_fuzz_connection_send (SkConnection *connection, JsonObject *message)
{
  g_assert_nonnull (sk_json_get_string (message, "type"));
}

static void
sk_fuzz_connection_close (SkConnection *connection)
{
}

static void
sk_fuzz_connection_class_init (SkFuzzConnectionClass *klass)
{
  SK_CONNECTION_CLASS (klass)->send = sk_fuzz_connection_send;
  SK_CONNECTION_CLASS (klass)->close = sk_fuzz_connection_close;
}

static void
sk_fuzz_connection_init (SkFuzzConnection *self)
{
}

static void
check_fixture (const SkCup *cup, const SkFixture *fixture)
{
  g_assert_true (fixture->game >= 0 && fixture->game < cup->n_games);
  for (int side = 0; side < fixture->n_sides; side++)
    g_assert_true (fixture->sides[side] >= SK_NOBODY && fixture->sides[side] < cup->n_entrants);
  g_assert_cmpint (sk_fixture_get_winner (fixture), <, cup->n_entrants);
}

static void
on_cup (SkClient *client, JsonObject *message, gpointer user_data)
{
  g_autofree SkCup *cup = g_new (SkCup, 1);
  int order[SK_CUP_MOST_ENTRANTS];

  sk_cup_read (cup, sk_games, message);
  sk_cup_sort (cup, order);
  for (int i = 0; i < cup->n_entrants; i++)
    sk_fuzz_check_is_safe (cup->entrants[order[i]].name);
  for (const SkRound *round = cup->rounds; round <= cup->rounds + cup->round; round++)
    for (int i = 0; i < round->n_fixtures; i++)
      check_fixture (cup, &round->fixtures[i]);
}

static void
check_setup (const SkSetup *setup)
{
  g_assert_cmpint (setup->n_seats, <=, SK_MAX_SEATS);
  for (int seat = 0; sk_setup_has_teams (setup) && seat < setup->n_seats; seat++)
    g_assert_true (sk_setup_check_team (setup, setup->teams[seat], NULL));
}

static void
on_table (SkClient *client, JsonObject *message, gpointer user_data)
{
  SkTableEvent table = sk_event_read_table (message, sk_games);

  check_setup (&table.setup);
  g_assert_true (table.is_gone || MAX (table.seat, table.opener) < table.setup.n_seats);
  for (int seat = 0; seat < table.setup.n_seats; seat++)
    {
      sk_fuzz_check_is_safe (table.seats[seat].name);
      g_assert_cmpint (table.seats[seat].window, <, table.setup.n_seats);
    }
}

static void
on_invitation (SkClient *client, JsonObject *message, gpointer user_data)
{
  SkInvitationEvent invitation = sk_event_read_invitation (message, sk_games);

  sk_fuzz_check_is_safe (invitation.from);
  g_assert_true (invitation.is_withdrawn || invitation.setup.mode != NULL);
}

static void
on_match (SkClient *client, JsonObject *message, SkSetup *setup)
{
  *setup = sk_event_read_match (message, sk_games).setup;
  check_setup (setup);
}

static void
on_seat (SkClient *client, JsonObject *message, SkSetup *setup)
{
  SkSeatEvent event = sk_event_read_seat (message, setup->n_seats);

  sk_fuzz_check_is_safe (event.name);
  if (setup->game != NULL && sk_event_apply_seat (&event, setup))
    g_assert_cmpint (setup->n_seats, <=, setup->mode->max_seats);
  check_setup (setup);
}

static void
on_standings (SkClient *client, JsonObject *message, SkStandings *standings)
{
  sk_event_read_standings (message, standings);
  g_assert_null (strpbrk (standings->party, "/."));
  for (guint i = 0; i < standings->players->len; i++)
    sk_fuzz_check_is_safe (g_array_index (standings->players, SkStanding, i).name);
  g_bytes_unref (sk_standings_to_csv (standings));
}

static void
on_history (SkClient *client, JsonObject *message, SkChatModel *chat)
{
  g_autoptr (GArray) lines = sk_event_read_history (message);

  for (guint i = 0; i < lines->len; i++)
    sk_fuzz_check_is_safe (g_array_index (lines, SkChatEvent, i).text);
  sk_chat_model_merge_history (chat, lines, 0);
}

static void
on_deleted (SkClient *client, JsonObject *message, SkChatModel *chat)
{
  SkDeletedEvent event = sk_event_read_deleted (message);

  sk_fuzz_check_is_safe (event.from);
  sk_chat_model_delete (chat, &event);
}

static void
on_error (SkClient *client, JsonObject *message, gpointer user_data)
{
  g_autofree char *explanation = sk_client_explain_refusal (message);

  sk_fuzz_check_is_safe (explanation);
}

static void
take_line (gpointer connection, const char *line, gsize length)
{
  g_autoptr (JsonObject) message = sk_message_parse (line, length, NULL);

  if (message != NULL)
    g_signal_emit_by_name (connection, "message", message);
}

void
sk_fuzz_client (const guint8 *data, gsize size)
{
  g_autoptr (SkConnection) connection = g_object_new (SK_TYPE_FUZZ_CONNECTION, NULL);
  g_autoptr (SkRoster) roster = sk_roster_new ();
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (SkChatModel) chat = g_object_new (SK_TYPE_CHAT_MODEL, NULL);
  g_autoptr (JsonObject) list = sk_request_list ();
  g_autoptr (SkClient) client = sk_client_new (connection, "Ada", sk_games);
  SkFraming framing = { 0 };
  SkSetup setup = { 0 };

  g_signal_connect (client, "message::table", G_CALLBACK (on_table), NULL);
  g_signal_connect (client, "message::invitation", G_CALLBACK (on_invitation), NULL);
  g_signal_connect (client, "message::match", G_CALLBACK (on_match), &setup);
  g_signal_connect (client, "message::seat", G_CALLBACK (on_seat), &setup);
  g_signal_connect_swapped (client, "message::listing", G_CALLBACK (sk_roster_update), roster);
  g_signal_connect (client, "message::cup", G_CALLBACK (on_cup), NULL);
  g_signal_connect (client, "message::standings", G_CALLBACK (on_standings), standings);
  g_signal_connect (client, "message::history", G_CALLBACK (on_history), chat);
  g_signal_connect (client, "message::deleted", G_CALLBACK (on_deleted), chat);
  g_signal_connect (client, "message::error", G_CALLBACK (on_error), NULL);
  sk_client_send (client, list);
  sk_framing_feed (&framing, (const char *) data, size, take_line, connection);
  sk_framing_clear (&framing);

  sk_fuzz_check_is_safe (sk_client_get_name (client));
  sk_fuzz_check_is_safe (sk_client_get_host_name (client));
  if (sk_client_get_error (client) != NULL)
    sk_fuzz_check_is_safe (sk_client_get_error (client)->message);
}
