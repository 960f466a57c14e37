/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/invitations.h"

#include "host/lobby/listing.h"
#include "host/lobby/pairing.h"

#include <glib/gi18n.h>

static gboolean
is_free_for (const SkPlayer *player, const SkTable *table)
{
  return player->knows_tables && !player->is_screen
         && sk_player_can_play (player, &table->lineup.setup) && !sk_player_is_away (player)
         && !sk_match_is_played_by (player) && player->awaited == NULL && player->solo == NULL
         && player->table != table && (player->table == NULL || !player->table->is_held);
}

static GSList *
list_free_players (const SkTable *table)
{
  GSList *players = NULL;
  GHashTableIter iterator;
  gpointer player;

  g_hash_table_iter_init (&iterator, table->lobby->players);
  while (g_hash_table_iter_next (&iterator, NULL, &player))
    if (is_free_for (player, table))
      players = g_slist_prepend (players, player);
  return players;
}

gboolean
sk_invitations_send (SkTable *table, GError **error)
{
  g_autoptr (GSList) players = list_free_players (table);
  SkInvitationEvent event = { .table = table->id, .setup = table->lineup.setup };

  if (sk_lineup_count_people (&table->lineup) == event.setup.mode->max_seats)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("Every seat is taken."));
  if (players == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("Nobody is free to be invited."));
  if (!sk_pairing_allows_call (table->lobby->pairing, table->opener))
    return sk_refuse (error, SK_REFUSAL_TOO_FAST, N_ ("You are inviting too fast. Wait a moment."));

  g_strlcpy (event.from, table->opener->name, sizeof event.from);
  sk_listing_send_newcomer (table->lobby->listing, table->opener, NULL);
  for (const GSList *item = players; item != NULL; item = item->next)
    {
      SkPlayer *player = item->data;

      g_hash_table_add (table->invited, GINT_TO_POINTER (player->id));
      sk_player_send (player, sk_event_invitation (&event));
    }
  return TRUE;
}

static gboolean
withdraw (gpointer id, gpointer value, gpointer user_data)
{
  SkTable *table = user_data;
  SkPlayer *player = sk_lobby_find_player (table->lobby, GPOINTER_TO_INT (id));
  SkInvitationEvent event = { .table = table->id, .is_withdrawn = TRUE };

  if (player != NULL)
    sk_player_send (player, sk_event_invitation (&event));
  return TRUE;
}

void
sk_invitations_withdraw (SkTable *table)
{
  g_hash_table_foreach_remove (table->invited, withdraw, table);
}

void
sk_invitations_forget (SkTable *table, const SkPlayer *player)
{
  g_hash_table_remove (table->invited, GINT_TO_POINTER (player->id));
}

int
sk_invitations_count (const SkTable *table)
{
  GHashTableIter iterator;
  gpointer id;
  int count = 0;

  g_hash_table_iter_init (&iterator, table->invited);
  while (g_hash_table_iter_next (&iterator, &id, NULL))
    count += sk_lobby_find_player (table->lobby, GPOINTER_TO_INT (id)) != NULL;
  return count;
}
