/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/table.h"

#include "host/lobby/pairing.h"
#include "host/table/announcements.h"
#include "host/table/invitations.h"
#include "host/table/rematch.h"

SkTable *
sk_table_find (SkLobby *lobby, int id)
{
  for (const GList *item = lobby->tables.head; item != NULL; item = item->next)
    if (((const SkTable *) item->data)->id == id)
      return item->data;
  return NULL;
}

SkTable *
sk_table_new (SkLobby *lobby, const SkMatchPlan *plan)
{
  SkTable *self = g_new (SkTable, 1);

  *self = (SkTable){
    .lobby = lobby,
    .link.data = self,
    .id = ++lobby->last_table_id,
    .lineup.setup = plan->setup,
    .plan = *plan,
    .invited = g_hash_table_new (NULL, NULL),
    .review = sk_alarm_new (lobby->alarms, sk_rematch_review, self),
  };
  g_queue_push_tail_link (&lobby->tables, &self->link);
  return self;
}

static void
forget_match (SkTable *self)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
  sk_alarm_cancel (&self->review);
  self->deadline = 0;
}

static void
table_free (SkTable *self)
{
  forget_match (self);
  g_queue_unlink (&self->lobby->tables, &self->link);
  g_hash_table_unref (self->invited);
  g_free (self);
}

gboolean
sk_table_is_open (const SkTable *self)
{
  return self->stage == SK_TABLE_GATHERING || (self->stage == SK_TABLE_FINISHED && self->is_held);
}

static gboolean
has_room (const SkTable *self)
{
  return self->opener != NULL && sk_table_is_open (self)
         && sk_lineup_count_people (&self->lineup) < self->lineup.setup.mode->max_seats;
}

gboolean
sk_table_is_listed (const SkTable *self)
{
  return has_room (self) && !self->is_unlisted && !sk_player_is_away (self->opener);
}

/* Being there matters most, then being able to manage a held table, then being the opener now. */
static int
rate_as_opener (const SkTable *self, const SkPlayer *player)
{
  if (player == NULL)
    return 0;
  return 1 + 4 * !sk_player_is_away (player) + 2 * (player->knows_tables && self->is_held)
         + (player == self->opener);
}

/* A window manages a table as the first of its people, who may not be the first to come back. */
static SkPlayer *
find_first_beside (const SkTable *self, SkPlayer *player)
{
  for (int i = 0; i < self->lineup.n_members; i++)
    {
      SkPlayer *other = self->lineup.members[i].player;

      if (other != NULL && other->id < player->id && !sk_player_is_away (other)
          && sk_player_is_beside (other, player))
        player = other;
    }
  return player;
}

static void
choose_opener (SkTable *self)
{
  SkPlayer *best = NULL;

  for (int i = 0; i < self->lineup.n_members; i++)
    if (rate_as_opener (self, self->lineup.members[i].player) > rate_as_opener (self, best))
      best = self->lineup.members[i].player;
  self->opener = best != NULL ? find_first_beside (self, best) : best;
  self->is_held &= best != NULL && best->knows_tables;
}

void
sk_table_update (SkTable *self)
{
  /* A link that is down for a moment in a match costs nobody the role. */
  if (self->opener == NULL || self->stage != SK_TABLE_PLAYING)
    choose_opener (self);
  if (!has_room (self))
    sk_invitations_withdraw (self);
  sk_table_announce (self);
  /* Not at once, because the change may be one step of starting another match. */
  if (self->stage == SK_TABLE_FINISHED)
    sk_alarm_set (&self->review, 0);
}

/* Coming and going */

static void
set_awaited (SkPlayer *player, const SkGame *game)
{
  player->awaited = game;
  sk_player_changed (player);
}

static void
dismiss (SkTable *self, SkPlayer *player)
{
  if (self->opener == player)
    self->opener = NULL;
  player->table = NULL;
  if (player->last_table_id == self->id)
    sk_table_send_gone (player);
  set_awaited (player, NULL);
}

/* Whoever is new in @lineup sits at no other table. */
static void
set_lineup (SkTable *self, const SkLineup *lineup)
{
  for (int i = 0; i < self->lineup.n_members; i++)
    {
      SkPlayer *player = self->lineup.members[i].player;

      if (player != NULL && sk_lineup_find_player (lineup, player) == SK_NO_SEAT)
        dismiss (self, player);
    }
  self->lineup = *lineup;
  for (int i = 0; i < lineup->n_members; i++)
    if (lineup->members[i].player != NULL)
      {
        lineup->members[i].player->table = self;
        sk_invitations_forget (self, lineup->members[i].player);
      }
}

/* A latecomer who leaves the match gives the seat back to the computer that had it. */
static void
vacate (SkTable *self, int index)
{
  SkMember *member = &self->lineup.members[index];
  SkLevel level = self->stage == SK_TABLE_PLAYING
                      ? self->match->seats[member->match_seat].first_level
                      : SK_LEVEL_HUMAN;

  if (level == SK_LEVEL_HUMAN)
    sk_lineup_remove (&self->lineup, index);
  else
    *member = (SkMember){ .level = level, .team = member->team, .match_seat = member->match_seat };
}

void
sk_table_leave (SkPlayer *player)
{
  SkTable *self = player->table;

  if (self == NULL)
    return;
  vacate (self, sk_lineup_find_player (&self->lineup, player));
  dismiss (self, player);
  sk_table_update (self);
  if (self->opener == NULL)
    table_free (self);
}

static gboolean
starts_by_itself (const SkTable *self, const SkLineup *lineup)
{
  SkSetup setup = sk_lineup_get_setup (lineup);

  for (int i = 0; i < lineup->n_members; i++)
    if (lineup->members[i].player != NULL && sk_player_is_away (lineup->members[i].player))
      return FALSE;
  return self->stage == SK_TABLE_GATHERING && !self->is_held
         && setup.n_seats == setup.mode->max_seats && sk_setup_check (&setup, NULL);
}

gboolean
sk_table_seat (SkTable *self, SkPlayer *player, gboolean is_particular, GError **error)
{
  SkLineup lineup = self->lineup;

  if (player->table != self)
    {
      SkMember *member = sk_lineup_add_person (&lineup, player, error);

      if (member == NULL)
        return FALSE;
      member->is_particular = is_particular;
      if (starts_by_itself (self, &lineup))
        return sk_table_start (self, &lineup, error);
      sk_pairing_begin_wait (self->lobby->pairing, player, lineup.setup.game);
    }
  /* The first release cannot say "again" from where it waits. */
  if (self->stage == SK_TABLE_FINISHED && !player->knows_tables)
    sk_lineup_get_member (&lineup, player)->is_ready = TRUE;
  set_lineup (self, &lineup);
  set_awaited (player, lineup.setup.game);
  sk_table_send_queued (self, player);
  sk_table_update (self);
  return TRUE;
}

static void
announce_setup (SkTable *self)
{
  for (int i = 0; i < self->lineup.n_members; i++)
    {
      SkPlayer *player = self->lineup.members[i].player;

      if (player == NULL || player->awaited == NULL)
        continue;
      set_awaited (player, self->lineup.setup.game);
      if (!player->knows_tables)
        sk_table_send_queued (self, player);
    }
}

gboolean
sk_table_change (SkTable *self, const SkLineup *lineup, GError **error)
{
  const SkSetup before = self->lineup.setup;

  if (starts_by_itself (self, lineup))
    return sk_table_start (self, lineup, error);

  set_lineup (self, lineup);
  if (before.mode != lineup->setup.mode)
    sk_invitations_withdraw (self);
  if (before.mode != lineup->setup.mode
      || memcmp (before.choices, lineup->setup.choices, sizeof before.choices) != 0)
    announce_setup (self);
  sk_table_update (self);
  return TRUE;
}

/* Matches */

SkMatchPlan
sk_table_get_plan (const SkTable *self)
{
  SkMatchPlan plan = self->plan;

  plan.setup = sk_setup_new_for_mode (self->lineup.setup.game, self->lineup.setup.mode);
  memcpy (plan.setup.choices, self->lineup.setup.choices, sizeof plan.setup.choices);
  plan.setup.seed = plan.is_seeded ? self->plan.setup.seed : sk_random_fresh_seed ();
  return plan;
}

static void
plan_after (SkTable *self, const SkMatch *match)
{
  SkRandom seeds = sk_random_new (match->setup.seed);

  self->plan = sk_lobby_plan_match (self->lobby, &match->setup);
  self->plan.speed = match->speed;
  self->plan.is_seeded = match->is_seeded;
  self->plan.setup.seed = sk_random_next (&seeds);
}

static void
on_match_ended (SkMatch *match, SkTable *self)
{
  self->stage = SK_TABLE_FINISHED;
  if (match->state.phase == SK_PHASE_OVER && !self->is_stopped)
    {
      sk_lineup_tally (&self->lineup, match->state.ranking, match->setup.n_seats);
      self->n_matches++;
    }
  sk_table_update (self);
}

/* Someone who lost the seat to the clock still counts as a person at the table. */
static SkMember
make_member (const SkMatch *match, int seat)
{
  SkPlayer *player = match->seats[seat].player;

  return (SkMember){ .player = player,
                     .level = player != NULL ? SK_LEVEL_HUMAN : match->setup.levels[seat],
                     .team = sk_setup_get_team (&match->setup, seat),
                     .match_seat = seat };
}

static void
on_latecomer (SkMatch *match, SkPlayer *player, SkTable *self)
{
  SkLineup lineup = self->lineup;
  int index = sk_lineup_find_match_seat (&lineup, player->seat);

  lineup.members[index != SK_NO_SEAT ? index : lineup.n_members++] =
      make_member (match, player->seat);
  set_lineup (self, &lineup);
  sk_table_update (self);
}

static void
follow_match (SkTable *self, SkMatch *match, const SkLineup *lineup)
{
  set_lineup (self, lineup);
  forget_match (self);
  self->match = g_object_ref (match);
  self->stage = match->has_ended ? SK_TABLE_FINISHED : SK_TABLE_PLAYING;
  self->is_stopped = FALSE;
  plan_after (self, match);
  g_signal_connect (match, "joined", G_CALLBACK (on_latecomer), self);
  g_signal_connect (match, "ended", G_CALLBACK (on_match_ended), self);
  sk_table_update (self);
}

/* Applies the game's way of carrying seats over to @lineup, and returns who starts. */
static int
carry_over (const SkTable *self, SkLineup *lineup)
{
  const SkGame *game = lineup->setup.game;

  if (self->match == NULL || self->match->setup.game != game)
    return SK_NO_SEAT;
  if (game->rematch == SK_REMATCH_SWAP_SEATS)
    sk_lineup_rotate (lineup);
  if (game->rematch == SK_REMATCH_WINNER_STARTS)
    return sk_lineup_find_match_seat (lineup, self->match->state.winner);
  return SK_NO_SEAT;
}

gboolean
sk_table_start (SkTable *self, const SkLineup *lineup, GError **error)
{
  SkLineup next = *lineup;
  int first_seat = carry_over (self, &next);
  SkMatchPlan plan = sk_table_get_plan (self);
  guint64 seed = plan.setup.seed;
  SkMatch *match;

  plan.table = self->id;
  plan.setup = sk_lineup_get_setup (&next);
  plan.setup.seed = seed;
  plan.setup.first_seat = first_seat;
  for (int seat = 0; seat < next.n_members; seat++)
    {
      plan.players[seat] = next.members[seat].player;
      next.members[seat].match_seat = seat;
      next.members[seat].is_ready = FALSE;
    }
  if (!sk_setup_check (&plan.setup, error))
    return FALSE;
  match = sk_lobby_start_match (self->lobby, &plan, error);
  if (match == NULL)
    return FALSE;
  follow_match (self, match, &next);
  return TRUE;
}

/* For those of @match who have no table: @only_person and the computers, or with NULL everyone. */
static void
open_for_match (SkLobby *lobby, SkMatch *match, const SkPlayer *only_person)
{
  SkTable *self = sk_table_new (lobby, &(SkMatchPlan){ .setup = match->setup });
  SkLineup lineup = self->lineup;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      SkMember member = make_member (match, seat);

      if (member.level != SK_LEVEL_HUMAN
          || (member.player != NULL && (only_person == NULL || member.player == only_person)))
        lineup.members[lineup.n_members++] = member;
    }
  self->is_unlisted = TRUE;
  follow_match (self, match, &lineup);
}

void
sk_table_restore (SkPlayer *player)
{
  open_for_match (player->lobby, player->match, player);
}

SkTable *
sk_table_open_again (SkLobby *lobby, const SkLineup *lineup, SkMatch *match)
{
  SkMatchPlan plan = sk_lobby_plan_match (lobby, &lineup->setup);
  SkTable *self = sk_table_new (lobby, &plan);

  if (match != NULL)
    follow_match (self, match, lineup);
  else
    set_lineup (self, lineup);
  for (const SkMember *member = lineup->members; member < lineup->members + lineup->n_members;
       member++)
    {
      SkPlayer *player = member->player;

      if (player == NULL)
        continue;
      if (match == NULL || player->match != match)
        set_awaited (player, lineup->setup.game);
      else if (member->is_ready && player->seat != SK_NO_SEAT)
        sk_match_set_seat_state (match, player->seat, SK_SEAT_AGAIN);
    }
  return self;
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, gpointer user_data)
{
  for (guint i = 0; i < match->participants->len; i++)
    {
      SkPlayer *player = g_ptr_array_index (match->participants, i);

      if (player->table != NULL && player->table->id != match->table)
        sk_table_leave (player);
      set_awaited (player, NULL);
    }
  if (match->table == 0)
    open_for_match (lobby, match, NULL);
}

/* Players */

static void
on_player_changed (SkPlayer *player)
{
  if (player->table != NULL)
    sk_table_update (player->table);
}

static void
on_player_resumed (SkPlayer *player)
{
  SkTable *self = player->table;

  if (self == NULL)
    {
      sk_table_send_gone (player);
      return;
    }
  if (player->awaited != NULL)
    sk_table_send_queued (self, player);
  if (!sk_table_change (self, &self->lineup, NULL))
    sk_table_update (self);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, gpointer user_data)
{
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_changed), NULL);
  g_signal_connect (player, "dropped", G_CALLBACK (on_player_changed), NULL);
  g_signal_connect_after (player, "resumed", G_CALLBACK (on_player_resumed), NULL);
}

void
sk_tables_attach (SkLobby *lobby)
{
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), NULL);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), NULL);
}
