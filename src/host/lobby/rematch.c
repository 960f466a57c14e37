/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/rematch.h"

#include "host/lobby/pairing.h"

typedef struct
{
  SkMatch *match;
  SkLobby *lobby;
  SkAlarm review;
  /* When those who have asked stop waiting for the others; 0 while nobody has. */
  gint64 deadline;
} Rematch;

typedef struct
{
  int n_people;
  int n_asking;
  int n_undecided;
  /* Those who have asked and are not away, in the order of their seats. */
  SkPlayer *ready[SK_MAX_SEATS];
  int n_ready;
} Votes;

static Votes
count_votes (const SkMatch *match)
{
  Votes votes = { 0 };

  for (int index = 0; index < match->setup.n_seats; index++)
    {
      const SkSeat *seat = &match->seats[index];

      if (match->setup.levels[index] != SK_LEVEL_HUMAN)
        continue;
      votes.n_people++;
      votes.n_asking += seat->state == SK_SEAT_AGAIN;
      if (seat->state == SK_SEAT_AGAIN && !sk_player_is_away (seat->player))
        votes.ready[votes.n_ready++] = seat->player;
      else if (seat->state != SK_SEAT_LEFT)
        votes.n_undecided++;
    }
  return votes;
}

static SkMatchPlan
plan_with_people (const Rematch *self, int n_seats)
{
  SkMatchPlan plan = sk_lobby_plan_match (self->lobby, &self->match->setup);
  SkRandom seeds = sk_random_new (self->match->setup.seed);

  memset (plan.setup.levels, 0, sizeof plan.setup.levels);
  plan.setup.n_seats = n_seats;
  plan.setup.first_seat = SK_NO_SEAT;
  plan.is_seeded = self->match->is_seeded;
  if (plan.is_seeded)
    plan.setup.seed = sk_random_next (&seeds);
  return plan;
}

static SkMatchPlan
plan_with_everyone (const Rematch *self)
{
  const SkMatch *match = self->match;
  int n_seats = match->setup.n_seats;
  int shift = match->setup.game->rematch == SK_REMATCH_SWAP_SEATS ? 1 : 0;
  SkMatchPlan plan = plan_with_people (self, n_seats);

  for (int seat = 0; seat < n_seats; seat++)
    {
      plan.players[seat] = match->seats[(seat + shift) % n_seats].player;
      plan.setup.levels[seat] = match->setup.levels[(seat + shift) % n_seats];
    }
  plan.speed = match->speed;
  if (match->setup.game->rematch == SK_REMATCH_WINNER_STARTS)
    plan.setup.first_seat = match->state.winner;
  return plan;
}

static gboolean
start_next (const Rematch *self, const Votes *votes, GError **error)
{
  SkMatchPlan plan = plan_with_people (self, votes->n_ready);

  if (votes->n_ready == votes->n_people)
    plan = plan_with_everyone (self);
  else if (votes->n_ready >= MAX (plan.setup.mode->min_seats, 2))
    memcpy (plan.players, votes->ready, sizeof plan.players);
  else
    return TRUE;
  return sk_lobby_start_match (self->lobby, &plan, error) != NULL;
}

static void
queue_or_refuse (const Rematch *self, int seat, const GError *failure)
{
  SkPlayer *player = self->match->seats[seat].player;
  SkMatchPlan plan = plan_with_people (self, 2);
  g_autoptr (GError) error = NULL;

  if (failure == NULL && sk_pairing_queue (self->lobby->pairing, player, &plan, FALSE, &error))
    return;
  sk_match_set_seat_state (self->match, seat, SK_SEAT_PRESENT);
  sk_player_refuse (player, "again", failure != NULL ? failure : error);
}

static void
review (gpointer user_data)
{
  Rematch *self = user_data;
  /* The match, and so @self, would go with its last player. */
  g_autoptr (SkMatch) match = g_object_ref (self->match);
  g_autoptr (GError) error = NULL;
  Votes votes = count_votes (match);
  gint64 now = g_get_monotonic_time ();

  if (self->deadline == 0)
    self->deadline = now + self->lobby->options.limits.again_time * G_TIME_SPAN_MILLISECOND;
  if (votes.n_asking > 0 && votes.n_undecided > 0 && now < self->deadline)
    {
      sk_alarm_set_at (&self->review, self->deadline);
      return;
    }

  self->deadline = 0;
  /* Whoever played alone has nobody to give up on, and gets the next match on coming back. */
  if (votes.n_people == 1 && votes.n_ready == 0)
    return;
  start_next (self, &votes, &error);
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (match->seats[seat].state == SK_SEAT_AGAIN)
      queue_or_refuse (self, seat, error);
}

/* Not at once, because the change may be one step of starting another match. */
static void
on_changed (SkMatch *match, Rematch *self)
{
  if (match->has_ended)
    sk_alarm_set (&self->review, 0);
}

static void
rematch_free (gpointer data)
{
  Rematch *self = data;

  sk_alarm_cancel (&self->review);
  g_free (self);
}

void
sk_rematch_attach (SkMatch *match, SkLobby *lobby)
{
  Rematch *self = g_new0 (Rematch, 1);

  self->match = match;
  self->lobby = lobby;
  self->review = sk_alarm_new (lobby->alarms, review, self);
  g_signal_connect (match, "changed", G_CALLBACK (on_changed), self);
  g_object_set_data_full (G_OBJECT (match), "rematch", self, rematch_free);
}
