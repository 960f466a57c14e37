/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/turn-clock.h"

/* Laying out a fleet takes longer than firing a shot. */
#define TURNS_FOR_PLACING 3

/* Or a player could stall for ever by dropping the link and coming back. */
#define MOST_BREAKS_IN_A_TURN 2

/* Someone who has walked off must not cost a crowd the whole turn time in every round. */
#define SHARE_FOR_THE_SLOW 4

typedef struct
{
  SkMatch *match;
  SkAlarm alarm;
  /* A bit for each seat that the match waits for. */
  guint awaited;
  /* And for each that let its last turn run out. */
  guint slow;
  int round;
  /* The time that is left while the clock stands still for a player who is away. */
  GTimeSpan left;
  int n_breaks;
  gboolean was_held;
} TurnClock;

static gboolean
is_lenient (const TurnClock *self)
{
  return self->match->is_crowded && self->match->setup.mode->is_new;
}

static JsonObject *
describe (const TurnClock *self)
{
  SkClockEvent event = { .match = self->match->id,
                         .seconds = sk_alarm_get_seconds_left (&self->alarm),
                         .is_lenient = is_lenient (self) };

  for (int seat = 0; seat < self->match->setup.n_seats; seat++)
    event.is_due[seat] = sk_alarm_is_set (&self->alarm) && (self->awaited & (1U << seat));
  return sk_event_clock (&event);
}

static gboolean
should_run (const TurnClock *self)
{
  return self->awaited != 0 && (!self->match->is_held || self->n_breaks > MOST_BREAKS_IN_A_TURN);
}

static void
update (TurnClock *self)
{
  g_autoptr (JsonObject) message = NULL;

  if (self->awaited != 0 && (self->awaited & ~self->slow) == 0)
    self->left =
        MIN (self->left, self->match->turn_time * G_TIME_SPAN_MILLISECOND / SHARE_FOR_THE_SLOW);
  if (should_run (self))
    sk_alarm_set_at (&self->alarm, g_get_monotonic_time () + self->left);
  else
    sk_alarm_cancel (&self->alarm);
  message = describe (self);
  sk_match_broadcast (self->match, message);
}

static void
note_time_left (TurnClock *self)
{
  if (sk_alarm_is_set (&self->alarm))
    self->left = self->alarm.deadline - g_get_monotonic_time ();
}

/* Not all rules say whom their placing phase waits for, so then this is everyone. */
static guint
find_awaited (const SkMatch *match)
{
  guint awaited = sk_game_state_get_awaited (&match->state);
  guint people = 0;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (match->seats[seat].player != NULL && !match->seats[seat].has_forfeited)
      people |= 1U << seat;
  return awaited == 0 && match->state.phase == SK_PHASE_PLACING ? people : people & awaited;
}

static void
start_turn (TurnClock *self)
{
  const SkMatch *match = self->match;
  gboolean is_long = match->state.phase == SK_PHASE_PLACING
                     && !(is_lenient (self) && sk_game_is_real_time (match->setup.game));

  self->left = match->turn_time * G_TIME_SPAN_MILLISECOND * (is_long ? TURNS_FOR_PLACING : 1);
  self->n_breaks = 0;
  self->awaited = find_awaited (match);
  update (self);
}

static void
go_on_with_turn (TurnClock *self, guint awaited)
{
  const SkMatch *match = self->match;

  note_time_left (self);
  /* People at one window place their fleets one after another. */
  if (is_lenient (self) && match->state.phase == SK_PHASE_PLACING
      && !sk_game_is_real_time (match->setup.game))
    self->left = MAX (self->left, match->turn_time * G_TIME_SPAN_MILLISECOND);
  self->awaited = awaited;
  update (self);
}

static void
on_report (SkMatch *match, const SkReport *report, TurnClock *self)
{
  guint mover = report->kind == SK_REPORT_MOVE ? 1U << report->seat : 0;
  guint latecomer = report->kind == SK_REPORT_JOIN ? 1U << report->seat : 0;
  guint awaited = (self->awaited | latecomer) & ~mover & find_awaited (match);
  gboolean is_new_round = report->kind == SK_REPORT_START || report->round != self->round;

  if (match->state.phase == SK_PHASE_OVER)
    return;
  self->round = report->round;
  self->slow &= ~(mover | latecomer);
  if (is_new_round || (mover != 0 && match->state.turn != SK_NO_SEAT))
    start_turn (self);
  else if (awaited != self->awaited)
    go_on_with_turn (self, awaited);
}

static void
on_changed (SkMatch *match, TurnClock *self)
{
  self->n_breaks += match->is_held && !self->was_held;
  self->was_held = match->is_held;
  if (should_run (self) == sk_alarm_is_set (&self->alarm))
    return;
  note_time_left (self);
  update (self);
}

static void
on_state_sent (SkMatch *match, SkPlayer *player, TurnClock *self)
{
  if (sk_alarm_is_set (&self->alarm))
    sk_player_send (player, describe (self));
}

static void
on_ended (SkMatch *match, TurnClock *self)
{
  g_signal_handlers_disconnect_by_data (match, self);
  sk_alarm_cancel (&self->alarm);
  g_free (self);
}

static void
on_time_up (gpointer user_data)
{
  TurnClock *self = user_data;

  if (is_lenient (self))
    {
      self->slow |= self->awaited;
      sk_match_runner_move_for (self->match->runner, self->awaited, self->round);
    }
  else
    sk_match_forfeit (self->match, self->awaited, "timeout");
  self->awaited = 0;
}

void
sk_turn_clock_attach (SkMatch *match, SkAlarms *alarms)
{
  TurnClock *self = g_new0 (TurnClock, 1);

  self->match = match;
  self->alarm = sk_alarm_new (alarms, on_time_up, self);
  g_signal_connect (match, "report", G_CALLBACK (on_report), self);
  g_signal_connect (match, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect (match, "state-sent", G_CALLBACK (on_state_sent), self);
  g_signal_connect (match, "ended", G_CALLBACK (on_ended), self);
}
