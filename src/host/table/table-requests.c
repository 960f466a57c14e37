/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/table-requests.h"

#include "host/lobby/pairing.h"
#include "host/table/invitations.h"
#include "host/table/rematch.h"

#include <glib/gi18n.h>

static gboolean
open_table (SkLobby *lobby, SkPlayer *player, const SkTableRequest *request, GError **error)
{
  SkMatchPlan plan = sk_pairing_plan_match (lobby->pairing, &request->queue);
  SkTable *table;

  if (sk_match_is_played_by (player))
    return sk_refuse (error, SK_REFUSAL_IN_MATCH, N_ ("Leave your match first."));
  sk_player_add_mode (player, &plan.setup);
  table = sk_table_new (lobby, &plan);
  table->is_held = TRUE;
  table->is_unlisted = request->is_unlisted;
  return sk_table_seat (table, player, TRUE, error);
}

static gboolean
stop_match (SkTable *table, GError **error)
{
  SkMatch *match = table->match;
  guint people = 0;

  if (table->stage != SK_TABLE_PLAYING)
    return sk_refuse (error, SK_REFUSAL_NO_MATCH, N_ ("You are not in a match."));
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      if (match->seats[seat].player == NULL)
        continue;
      if (match->cup != 0 || !sk_player_is_beside (table->opener, match->seats[seat].player))
        return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                          N_ ("This match is not yours alone to end."));
      people |= 1U << seat;
    }
  table->is_stopped = TRUE;
  sk_match_runner_leave (match->runner, people, "left");
  return TRUE;
}

static gboolean
check_seat (const SkLineup *lineup, int seat, GError **error)
{
  return (seat >= 0 && seat < lineup->n_members)
         || sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("The table has no such seat."));
}

static gboolean
check_computer (const SkLineup *lineup, int seat, GError **error)
{
  return (check_seat (lineup, seat, NULL) && lineup->members[seat].player == NULL)
         || sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("No computer has that seat."));
}

static gboolean
add_computer (SkLineup *lineup, const SkTableRequest *request, GError **error)
{
  return sk_lineup_add_computer (lineup, request->level, error) != NULL
         && (!request->has_team
             || sk_lineup_set_team (lineup, lineup->n_members - 1, request->team, error));
}

static gboolean
remove_computer (SkLineup *lineup, const SkTableRequest *request, GError **error)
{
  int seat = request->has_seat ? request->seat : sk_lineup_find_computer (lineup);

  if (!check_computer (lineup, seat, error))
    return FALSE;
  sk_lineup_remove (lineup, seat);
  return TRUE;
}

static gboolean
set_level (SkLineup *lineup, const SkTableRequest *request, GError **error)
{
  if (!check_computer (lineup, request->seat, error))
    return FALSE;
  lineup->members[request->seat].level = request->level;
  return TRUE;
}

static gboolean
invite (SkTable *table, GError **error)
{
  if (!sk_invitations_send (table, error))
    return FALSE;
  table->is_held |= table->stage == SK_TABLE_FINISHED;
  return TRUE;
}

/* Changes to the seats go into @lineup. The others cannot fail afterwards. */
static gboolean
apply (SkTable *table, SkLineup *lineup, const SkTableRequest *request, GError **error)
{
  switch (request->command)
    {
    case SK_TABLE_SET_UP:
      sk_player_add_mode (table->opener, &request->queue.setup);
      return sk_lineup_set_up (lineup, &request->queue.setup, error);
    case SK_TABLE_ADD_COMPUTER:
      return add_computer (lineup, request, error);
    case SK_TABLE_REMOVE_COMPUTER:
      return remove_computer (lineup, request, error);
    case SK_TABLE_SET_LEVEL:
      return set_level (lineup, request, error);
    case SK_TABLE_SET_TEAM:
      return check_seat (lineup, request->seat, error)
             && sk_lineup_set_team (lineup, request->seat, request->team, error);
    case SK_TABLE_BALANCE:
      return sk_lineup_balance (lineup, request->n_teams, error);
    case SK_TABLE_INVITE:
      return invite (table, error);
    case SK_TABLE_HOLD:
      table->is_held = TRUE;
      table->is_unlisted = request->is_unlisted;
      return TRUE;
    default:
      g_return_val_if_reached (FALSE);
    }
}

/* Someone who is changing the table does not want it to start under their hands. */
static gboolean
change_table (SkTable *table, SkPlayer *player, const SkTableRequest *request, GError **error)
{
  SkLineup lineup = table->lineup;

  if (!apply (table, &lineup, request, error))
    return FALSE;
  sk_lineup_get_member (&lineup, player)->is_ready = FALSE;
  if (player->seat != SK_NO_SEAT && player->match == table->match)
    sk_match_set_seat_state (player->match, player->seat, SK_SEAT_PRESENT);
  return sk_table_change (table, &lineup, error);
}

gboolean
sk_table_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkTable *table = player->table;
  SkTableRequest request;
  int seat;

  player->knows_tables = TRUE;
  if (!sk_request_read_table (message, lobby->games, sk_player_is_local (player),
                              table != NULL ? &table->lineup.setup : NULL, &request, error))
    return FALSE;
  if (request.command == SK_TABLE_OPEN)
    return open_table (lobby, player, &request, error);
  if (table == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("You are not at a table."));

  seat = sk_lineup_find_player (&table->lineup, player);
  if (request.command == SK_TABLE_SET_TEAM && !request.has_seat)
    request.seat = seat;
  if (player != table->opener && (request.command != SK_TABLE_SET_TEAM || request.seat != seat))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only a table’s opener can change that."));
  if (request.command == SK_TABLE_STOP)
    return stop_match (table, error);
  if (table->stage == SK_TABLE_PLAYING)
    return sk_refuse (error, SK_REFUSAL_IN_MATCH, N_ ("The table’s match has begun."));
  return change_table (table, player, &request, error);
}

/* The first release shows a result until its player asks for more. */
static gboolean
can_be_started (const SkTable *table, const SkMember *member)
{
  return member->player == NULL
         || (!sk_player_is_away (member->player)
             && (member->player->knows_tables || member->is_ready
                 || table->stage == SK_TABLE_GATHERING));
}

static int
get_fewest_seats (const SkTable *table)
{
  const SkMode *mode = table->lineup.setup.mode;
  gboolean is_plain_queue = table->stage == SK_TABLE_GATHERING && !table->is_held && !mode->is_new;

  return is_plain_queue ? MAX (mode->min_seats, 2) : mode->min_seats;
}

gboolean
sk_table_handle_start (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkTable *table = player->table;
  SkLineup lineup;

  if (table == NULL || table->opener != player
      || (table->stage != SK_TABLE_GATHERING && !player->knows_tables))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only a table’s opener can start it."));
  if (table->stage == SK_TABLE_PLAYING)
    return sk_refuse (error, SK_REFUSAL_IN_MATCH, N_ ("The table’s match has begun."));

  lineup = table->lineup;
  for (int i = lineup.n_members - 1; i >= 0; i--)
    if (!can_be_started (table, &lineup.members[i]))
      sk_lineup_remove (&lineup, i);
  if (lineup.n_members < get_fewest_seats (table))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("The table needs more players."));
  return sk_rematch_start (table, &lineup, error);
}
