/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"
#include "games/games.h"
#include "host/fuzz/targets.h"
#include "host/links/framing.h"
#include "host/lobby/parts.h"
#include "net/client/address.h"
#include "protocol/moving.h"

static void
check_new_host (const SkNewHost *host)
{
  g_auto (GStrv) addresses = NULL;

  sk_fuzz_check_is_safe (host->name);
  sk_fuzz_check_is_safe (host->address);
  if (*host->address == '\0')
    return;
  addresses = sk_address_list_for (host->address, host->port);
  g_assert_nonnull (addresses[0]);
}

static void
take_line (gpointer copy, const char *line, gsize length)
{
  g_autoptr (JsonObject) message = sk_message_parse (line, length, NULL);
  SkHandOver hand_over = sk_hand_over_read (message);

  check_new_host (&hand_over.host);
  g_assert_cmpint (sk_event_read_heirs (message).count, <=, SK_MOST_HEIRS);
  if (sk_json_is_type (message, "copy"))
    sk_event_read_copy (message, copy);
}

static void
check_name (gpointer id, gpointer player, gpointer user_data)
{
  sk_fuzz_check_is_safe (SK_PLAYER (player)->name);
}

/* The new host must be able to pass the party on in its turn. */
static void
check_copy (SkLobby *lobby)
{
  SkPartyCopy copy = { .parts = sk_lobby_save (lobby, SK_SAVE_PUBLIC) };
  g_autoptr (JsonObject) message = sk_event_copy (&copy, NULL);
  g_autofree char *line = sk_json_to_string (message);
  g_autoptr (JsonObject) again = sk_message_parse (line, strlen (line), NULL);

  g_assert_nonnull (again);
  sk_party_copy_clear (&copy);
}

/* Each player then goes, as if they had not followed. */
static void
carry_on (JsonObject *parts)
{
  SkMailbox *mailbox = sk_mailbox_new (NULL, NULL);
  SkLobby *lobby = sk_lobby_new (sk_games, &(SkHostOptions){ .name = "Fuzz" }, mailbox);
  g_autoptr (GList) players = NULL;

  sk_lobby_restore (lobby, parts, SK_SAVE_PUBLIC);
  g_assert_cmpuint (g_hash_table_size (lobby->matches), ==, 0);
  g_assert_null (lobby->options.password);
  g_hash_table_foreach (lobby->players, check_name, NULL);
  g_main_context_iteration (NULL, FALSE);
  check_copy (lobby);

  players = g_hash_table_get_values (lobby->players);
  for (const GList *item = players; item != NULL; item = item->next)
    {
      g_assert_false (sk_player_is_local (item->data));
      sk_lobby_remove_player (lobby, item->data, SK_DEPARTURE_STAYED_AWAY);
      g_main_context_iteration (NULL, FALSE);
    }

  sk_lobby_close (lobby);
  while (g_hash_table_size (lobby->matches) > 0)
    g_main_context_iteration (NULL, TRUE);
  sk_mailbox_close (mailbox);
  g_assert_finalize_object (lobby);
  sk_mailbox_unref (mailbox);
}

void
sk_fuzz_hand_over (const guint8 *data, gsize size)
{
  SkPartyCopy copy = { 0 };
  SkFraming framing = { 0 };

  sk_framing_feed (&framing, (const char *) data, size, take_line, &copy);
  sk_framing_clear (&framing);
  if (copy.parts != NULL)
    carry_on (copy.parts);
  sk_party_copy_clear (&copy);
}
