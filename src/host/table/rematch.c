/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/rematch.h"

#include "host/lobby/pairing.h"
#include "host/table/announcements.h"

typedef struct
{
  /* The table with its computers, and those who have asked and are not away. */
  SkLineup willing;
  int n_asking;
  int n_undecided;
} Votes;

void
sk_rematch_ask (SkPlayer *player)
{
  if (player->table == NULL || player->table->stage != SK_TABLE_FINISHED)
    {
      sk_pairing_cancel (player->lobby->pairing, player);
      sk_table_restore (player);
    }
  sk_lineup_get_member (&player->table->lineup, player)->is_ready = TRUE;
  if (player->seat != SK_NO_SEAT && player->match == player->table->match)
    sk_match_set_seat_state (player->match, player->seat, SK_SEAT_AGAIN);
  sk_table_update (player->table);
}

static Votes
count_votes (const SkLineup *lineup)
{
  Votes votes = { .willing = *lineup };

  for (int i = lineup->n_members - 1; i >= 0; i--)
    {
      const SkMember *member = &lineup->members[i];

      votes.n_asking += member->is_ready;
      if (member->player == NULL || (member->is_ready && !sk_player_is_away (member->player)))
        continue;
      votes.n_undecided++;
      sk_lineup_remove (&votes.willing, i);
    }
  return votes;
}

/* One seat is enough only for someone who chose to play alone. */
static gboolean
are_enough (const SkTable *table, const SkLineup *lineup)
{
  int fewest = table->is_held || table->match->setup.n_seats == 1 ? 1 : 2;

  return sk_lineup_count_people (lineup) > 0
         && lineup->n_members >= MAX (lineup->setup.mode->min_seats, fewest);
}

static void
take_back_vote (SkPlayer *player, const GError *cause)
{
  if (player->seat != SK_NO_SEAT)
    sk_match_set_seat_state (player->match, player->seat, SK_SEAT_PRESENT);
  sk_player_refuse (player, "again", cause);
  if (player->table == NULL)
    return;
  sk_lineup_get_member (&player->table->lineup, player)->is_ready = FALSE;
  sk_table_update (player->table);
}

/* Deals with those of @lineup who have asked and are in no match: they are refused with @failure,
 * or if that is NULL, queued for @plan. Their table may go with the last of them. */
static void
queue_or_refuse (SkLineup lineup, SkMatchPlan plan, const GError *failure)
{
  for (int i = 0; i < lineup.n_members; i++)
    {
      SkPlayer *player = lineup.members[i].player;
      g_autoptr (GError) error = NULL;

      if (!lineup.members[i].is_ready || sk_match_is_played_by (player))
        continue;
      if (failure != NULL
          || !sk_pairing_queue (player->lobby->pairing, player, &plan, FALSE, &error))
        take_back_vote (player, failure != NULL ? failure : error);
    }
}

gboolean
sk_rematch_start (SkTable *table, const SkLineup *lineup, GError **error)
{
  SkLineup before = table->lineup;

  if (!sk_table_start (table, lineup, error))
    return FALSE;
  queue_or_refuse (before, sk_table_get_plan (table), NULL);
  return TRUE;
}

/* The first release waits only so long for the others, and then expects to be queued. */
static void
queue_in_place (SkTable *table)
{
  for (int i = 0; i < table->lineup.n_members; i++)
    {
      SkPlayer *player = table->lineup.members[i].player;

      if (!table->lineup.members[i].is_ready || player->knows_tables || player->awaited != NULL)
        continue;
      player->awaited = table->lineup.setup.game;
      sk_player_changed (player);
      sk_table_send_queued (table, player);
    }
}

static void
start_with (SkTable *table, SkLineup *lineup)
{
  SkSetup setup = sk_lineup_get_setup (lineup);
  g_autoptr (GError) error = NULL;

  /* Those who are gone may have been a whole team. */
  if (!sk_setup_check (&setup, NULL))
    sk_lineup_balance (lineup, -1, NULL);
  if (!sk_rematch_start (table, lineup, &error))
    queue_or_refuse (table->lineup, sk_table_get_plan (table), error);
}

static gboolean
waits_for_others (SkTable *table, const Votes *votes)
{
  gint64 now = sk_alarms_get_time_awake (table->lobby->alarms);

  if (table->deadline == 0)
    table->deadline = now + table->lobby->options.limits.again_time * G_TIME_SPAN_MILLISECOND;
  if (votes->n_asking > 0 && votes->n_undecided > 0 && now < table->deadline)
    {
      sk_alarm_set_at (&table->review, g_get_monotonic_time () + (table->deadline - now));
      return TRUE;
    }
  table->deadline = 0;
  return FALSE;
}

/* Whoever played alone has nobody to give up on, and gets the next match on coming back. */
static gboolean
waits_for_return (const SkTable *table, const Votes *votes)
{
  return sk_lineup_count_people (&table->lineup) == 1 && votes->n_undecided == 1
         && are_enough (table, &table->lineup);
}

void
sk_rematch_review (gpointer user_data)
{
  SkTable *table = user_data;
  Votes votes = count_votes (&table->lineup);

  if (waits_for_others (table, &votes) || votes.n_asking == 0 || waits_for_return (table, &votes))
    return;
  if (are_enough (table, &votes.willing) && (!table->is_held || votes.n_undecided == 0))
    start_with (table, &votes.willing);
  else if (table->is_held)
    queue_in_place (table);
  else
    queue_or_refuse (table->lineup, sk_table_get_plan (table), NULL);
}
