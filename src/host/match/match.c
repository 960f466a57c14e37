/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/match.h"

#include "host/match/participants.h"

/* In milliseconds: how often to look whether a window that froze has come back to life. */
#define CATCH_UP_INTERVAL 20

G_DEFINE_FINAL_TYPE (SkMatch, sk_match, G_TYPE_OBJECT)

static guint report_signal;

/* A game with nobody on the network waits for a window that is stuck, so as not to leap ahead. */
static gboolean
should_wait (SkMatch *self)
{
  gboolean is_behind = FALSE;

  for (guint i = 0; i < self->participants->len; i++)
    {
      const SkPlayer *player = g_ptr_array_index (self->participants, i);

      if (!sk_player_is_local (player))
        return FALSE;
      is_behind |= player->link != NULL && sk_link_is_behind (player->link);
    }
  return is_behind;
}

static void
check_catch_up (gpointer user_data)
{
  SkMatch *self = user_data;
  gboolean waits = should_wait (self);

  sk_match_runner_wait (self->runner, waits);
  if (waits)
    sk_alarm_set (&self->catch_up, CATCH_UP_INTERVAL);
}

static void
pass_on_views (SkMatch *self, const SkReport *report)
{
  gboolean is_local = report->kind == SK_REPORT_LOCAL_TICK;
  gboolean is_tick = is_local || report->kind == SK_REPORT_TICK;

  for (guint i = 0; i < self->participants->len; i++)
    {
      SkPlayer *player = g_ptr_array_index (self->participants, i);
      GBytes *view = sk_match_get_view (self, player);
      gboolean is_latecomer = report->kind == SK_REPORT_JOIN && player->seat == report->seat;

      if (report->kind == SK_REPORT_START)
        sk_match_send_state (self, player);
      else if (view != NULL && !is_latecomer && (!is_local || sk_player_is_local (player)))
        sk_player_send_line (player, view, is_tick ? SK_DELIVERY_LATEST : SK_DELIVERY_CERTAIN);
    }
  if (is_tick && !sk_alarm_is_set (&self->catch_up) && should_wait (self))
    check_catch_up (self);
}

static void
take_views (SkMatch *self, const SkReport *report)
{
  gboolean has_new_phase = report->state.phase != self->state.phase || !self->has_started;
  gboolean is_first_move = !self->has_had_move && report->kind == SK_REPORT_MOVE
                           && self->seats[report->seat].player != NULL;

  if (!self->has_started)
    self->started_at = g_get_monotonic_time ();
  self->has_started = TRUE;
  self->has_had_move |= is_first_move;
  self->state = report->state;
  for (int i = 0; i <= SK_SPECTATORS; i++)
    {
      g_clear_pointer (&self->views[i], g_bytes_unref);
      self->views[i] = report->views[i] != NULL ? g_bytes_ref (report->views[i]) : NULL;
    }
  if (report->kind == SK_REPORT_JOIN)
    sk_match_confirm_latecomer (self, report->seat);
  if (self->state.phase == SK_PHASE_OVER)
    sk_match_refuse_latecomers (self, report->n_seats);
  pass_on_views (self, report);
  g_signal_emit (self, report_signal, 0, report);
  if (self->state.phase == SK_PHASE_OVER)
    sk_match_stop (self);
  else if (has_new_phase || is_first_move)
    sk_match_update_presence (self);
}

static void
take_report (gpointer user_data, const SkReport *report)
{
  SkMatch *self = user_data;

  if (report->kind == SK_REPORT_EXIT)
    {
      g_clear_pointer (&self->runner, sk_match_runner_free);
      g_signal_emit_by_name (self, "exited");
      g_object_unref (self);
    }
  else if (report->kind == SK_REPORT_REFUSAL)
    {
      if (self->seats[report->seat].player != NULL)
        sk_player_refuse (self->seats[report->seat].player, "move", report->error);
    }
  else if (!self->has_ended)
    take_views (self, report);
}

static void
sk_match_finalize (GObject *object)
{
  SkMatch *self = SK_MATCH (object);

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free (self->seats[seat].name);
  for (int i = 0; i <= SK_SPECTATORS; i++)
    g_clear_pointer (&self->views[i], g_bytes_unref);
  g_ptr_array_unref (self->participants);
  G_OBJECT_CLASS (sk_match_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, SK_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE ? 1 : 0, parameter);
}

static void
sk_match_class_init (SkMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_match_finalize;
  report_signal = add_signal ("report", G_TYPE_POINTER);
  add_signal ("joined", SK_TYPE_PLAYER);
  add_signal ("changed", G_TYPE_NONE);
  add_signal ("state-sent", SK_TYPE_PLAYER);
  add_signal ("ended", G_TYPE_NONE);
  add_signal ("exited", G_TYPE_NONE);
}

static void
sk_match_init (SkMatch *self)
{
  self->participants = g_ptr_array_new ();
  self->state =
      (SkGameState){ .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
}

static void
stop_awaiting_return (gpointer user_data)
{
  SkMatch *self = user_data;

  self->return_time = 0;
  sk_match_update_presence (self);
}

static void
restore_seats (SkMatch *self, const SkMatchPast *past)
{
  self->is_restored = self->has_had_move = TRUE;
  self->reason = past->replayed.reason;
  self->is_held = TRUE;
  for (int index = 0; index < self->setup.n_seats; index++)
    {
      SkSeat *seat = &self->seats[index];

      g_free (seat->name);
      seat->name = g_strdup (past->names[index]);
      seat->first_level = past->first_levels[index];
      seat->player_id = past->replayed.people[index];
      seat->has_forfeited = past->replayed.reasons[index] != NULL;
      if (seat->player_id != 0 && seat->player == NULL)
        seat->state = SK_SEAT_LEFT;
    }
}

SkMatch *
sk_match_new (int id, const SkMatchPlan *plan, SkMatchPast *past, SkAlarms *alarms,
              SkMailbox *reports, GError **error)
{
  g_autoptr (SkMatch) self = g_object_new (SK_TYPE_MATCH, NULL);
  gboolean is_restored = past->replayed.referee != NULL;

  self->id = id;
  self->setup = plan->setup;
  self->is_seeded = plan->is_seeded;
  self->turn_time = plan->turn_time;
  self->speed = plan->speed;
  self->table = plan->table;
  self->cup = plan->cup;
  self->catch_up = sk_alarm_new (alarms, check_catch_up, self);
  self->return_deadline = sk_alarm_new (alarms, stop_awaiting_return, self);
  self->runner = sk_match_runner_new (id, &plan->setup, (SkPace){ plan->speed, plan->round_time },
                                      past, reports, take_report, self, error);
  if (self->runner == NULL)
    return NULL;

  sk_match_seat_players (self, plan);
  if (is_restored)
    restore_seats (self, past);
  sk_match_update_presence (self);
  /* The thread's reference, until its last report. */
  g_object_ref (self);
  return g_steal_pointer (&self);
}

/* The host may have been killed between a player's going and the match's hearing of it. */
void
sk_match_take_up (SkMatch *self)
{
  guint gone = 0;

  sk_match_runner_report_replayed (self->runner);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (self->seats[seat].state == SK_SEAT_LEFT && !self->seats[seat].has_forfeited)
      gone |= 1U << seat;
  if (gone != 0)
    sk_match_forfeit (self, gone, "left");
}

GBytes *
sk_match_get_view (SkMatch *self, const SkPlayer *player)
{
  if (player->seat == SK_NO_SEAT)
    return self->views[SK_SPECTATORS];
  return self->seats[player->seat].n_joining == 0 ? self->views[player->seat] : NULL;
}

void
sk_match_forfeit (SkMatch *self, guint seats, const char *reason)
{
  if (self->has_ended)
    return;
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seats & (1U << seat))
      {
        self->seats[seat].has_forfeited = TRUE;
        sk_setup_replace_leaver (&self->setup, seat, self->seats[seat].first_level);
      }
  self->reason = reason;
  sk_match_runner_leave (self->runner, seats, reason);
}

void
sk_match_stop (SkMatch *self)
{
  if (self->has_ended)
    return;
  self->has_ended = TRUE;
  sk_alarm_cancel (&self->catch_up);
  sk_alarm_cancel (&self->return_deadline);
  sk_match_runner_stop (self->runner);
  for (guint i = 0; i < self->participants->len; i++)
    sk_player_changed (g_ptr_array_index (self->participants, i));
  g_signal_emit_by_name (self, "ended");
}
