/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/announcements.h"

#include "host/lobby/listing.h"
#include "host/table/invitations.h"

static const char *
get_name (const SkMember *member)
{
  return member->player != NULL ? member->player->name : SK_COMPUTER_NAME;
}

static int
find_window (const SkLineup *lineup, const SkPlayer *player)
{
  for (int i = 0; player != NULL && i < lineup->n_members; i++)
    if (lineup->members[i].player != NULL
        && sk_player_is_beside (player, lineup->members[i].player))
      return i;
  return SK_NO_SEAT;
}

static SkTableSeat
describe_member (const SkLineup *lineup, const SkMember *member)
{
  const SkPlayer *player = member->player;
  SkTableSeat seat = {
    .player = player != NULL ? player->id : 0,
    .window = find_window (lineup, player),
    .is_away = player != NULL && sk_player_is_away (player),
    .is_ready = member->is_ready,
    .n_wins = member->n_wins,
    .points = member->points,
  };

  g_strlcpy (seat.name, get_name (member), sizeof seat.name);
  return seat;
}

static void
tell_members (SkTable *table)
{
  const SkLineup *lineup = &table->lineup;
  SkTableEvent event = {
    .id = table->id,
    .stage = table->stage,
    .setup = sk_lineup_get_setup (lineup),
    .opener = sk_lineup_find_player (lineup, table->opener),
    .is_held = table->is_held,
    .is_unlisted = table->is_unlisted,
    .match = table->match != NULL ? table->match->id : 0,
    .n_matches = table->n_matches,
    .n_invited = sk_invitations_count (table),
  };

  for (int i = 0; i < lineup->n_members; i++)
    event.seats[i] = describe_member (lineup, &lineup->members[i]);
  for (event.seat = 0; event.seat < lineup->n_members; event.seat++)
    {
      SkPlayer *player = lineup->members[event.seat].player;

      if (player == NULL || !player->knows_tables)
        continue;
      player->last_table_id = table->id;
      sk_player_send (player, sk_event_table (&event));
    }
}

static void
list_member (SkMatchEntry *entry, const SkMember *member)
{
  entry->setup.levels[entry->n_players] = member->level;
  g_strlcpy (entry->players[entry->n_players++], get_name (member), SK_NAME_SIZE);
}

static void
list_table (SkTable *table)
{
  SkLineup *lineup = &table->lineup;
  SkListEntry entry = {
    .id = table->id,
    .is_gone = !sk_table_is_listed (table),
    .match = { .setup = lineup->setup, .n_seats = lineup->setup.mode->max_seats },
  };

  if (!entry.is_gone)
    list_member (&entry.match, sk_lineup_get_member (lineup, table->opener));
  for (int i = 0; !entry.is_gone && i < lineup->n_members; i++)
    if (lineup->members[i].player != table->opener)
      list_member (&entry.match, &lineup->members[i]);
  sk_listing_set (table->lobby->listing, SK_LIST_TABLES, &entry);
}

void
sk_table_announce (SkTable *table)
{
  list_table (table);
  /* The table of a cup's match is there only in case its players want another game afterwards. */
  if (table->match == NULL || table->match->cup == 0 || table->is_held)
    tell_members (table);
}

void
sk_table_send_queued (SkTable *table, SkPlayer *player)
{
  SkQueuedEvent event = { .setup = table->lineup.setup, .table = table->id };

  sk_player_send (player, sk_event_queued (&event));
}

void
sk_table_send_gone (SkPlayer *player)
{
  SkTableEvent event = { .id = player->last_table_id, .is_gone = TRUE };

  if (event.id != 0)
    sk_player_send (player, sk_event_table (&event));
}
