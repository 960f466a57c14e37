/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/turn-clock.h"

/* Laying out a fleet takes longer than firing a shot. */
#define TURNS_FOR_PLACING 3

/* Or a player could stall for ever by dropping the link and coming back. */
#define MOST_BREAKS_IN_A_TURN 2

typedef struct
{
  SkMatch *match;
  SkAlarm alarm;
  /* A bit for each seat that the match waits for. */
  guint awaited;
  SkPhase phase;
  /* The time that is left while the clock stands still for a player who is away. */
  GTimeSpan left;
  int n_breaks;
  gboolean was_held;
} TurnClock;

static JsonObject *
describe (const TurnClock *self)
{
  SkClockEvent event = { .match = self->match->id,
                         .seconds = sk_alarm_get_seconds_left (&self->alarm) };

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

static void
start_turn (TurnClock *self)
{
  const SkMatch *match = self->match;
  gboolean is_placing = match->state.phase == SK_PHASE_PLACING;

  self->phase = match->state.phase;
  self->left = match->turn_time * G_TIME_SPAN_MILLISECOND * (is_placing ? TURNS_FOR_PLACING : 1);
  self->n_breaks = 0;
  self->awaited = 0;
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (match->seats[seat].player != NULL && (is_placing || seat == match->state.turn))
      self->awaited |= 1U << seat;
}

static void
on_report (SkMatch *match, const SkReport *report, TurnClock *self)
{
  gboolean is_move = report->kind == SK_REPORT_MOVE;

  if (match->state.phase == SK_PHASE_OVER)
    return;
  if (report->kind == SK_REPORT_START || match->state.phase != self->phase
      || (is_move && self->phase == SK_PHASE_PLAYING))
    start_turn (self);
  else if (is_move)
    {
      note_time_left (self);
      self->awaited &= ~(1U << report->seat);
    }
  else
    return;
  update (self);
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
