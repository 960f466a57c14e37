/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/match-runner.h"

#include "core/message.h"
#include "core/referee.h"
#include "host/quota.h"
#include "protocol/match.h"

#include <glib/gi18n.h>

/* Any later than this is a stall, whose ticks are not made up for. */
#define LONGEST_CATCH_UP (100 * G_TIME_SPAN_MILLISECOND)

/* On a machine too busy for the lobby to keep up, more views would only be a growing delay. */
#define MOST_UNREAD_REPORTS 4

struct SkMatchRunner
{
  /* Never changed once the thread runs. */
  int id;
  SkSetup setup;
  SkPace pace;
  GThread *thread;
  GMainContext *context;
  SkMailbox *commands;
  SkMailbox *reports;
  SkReportFunc take;
  gpointer user_data;

  /* The first report of a match that was replayed, until it is delivered. */
  SkReport replayed;

  /* Atomic. */
  gboolean has_local_player;
  gboolean has_spectator;
  int n_unread_reports;

  /* For the thread alone. */
  SkReferee *referee;
  SkInputLog *log;
  GSource *timer;
  gint64 epoch;
  gint64 n_ticks;
  /* A bit for each seat that a person has had, that they have left, and that has a stand-in. */
  guint people;
  guint leavers;
  guint stand_ins;
  /* Each seat's last move that set its buttons, or NULL. */
  JsonObject *buttons[SK_MAX_SEATS];
  /* The state as note_round() last saw it. */
  SkGameState noted;
  int round;
  /* When the computers may play a round that has no person in it; otherwise 0. */
  gint64 round_due;
  gboolean waits;
  gboolean is_stopped;
};

typedef struct
{
  int seat;
  guint seats;
  /* Ticks, a team or a round. */
  int number;
  int person;
  gboolean flag;
  const char *reason;
  JsonObject *move;
} Command;

typedef struct
{
  SkMatchRunner *runner;
  SkReport report;
} PostedReport;

static void
report_clear (SkReport *report)
{
  for (int i = 0; i <= SK_SPECTATORS; i++)
    g_clear_pointer (&report->views[i], g_bytes_unref);
  g_clear_error (&report->error);
}

static void
posted_report_free (gpointer data)
{
  PostedReport *posted = data;

  report_clear (&posted->report);
  g_free (posted);
}

static void
deliver_report (gpointer owner, gpointer data)
{
  const PostedReport *posted = data;

  g_atomic_int_add (&posted->runner->n_unread_reports, -1);
  posted->runner->take (posted->runner->user_data, &posted->report);
}

static void
send_report (SkMatchRunner *self, SkReport report)
{
  PostedReport *posted = g_new (PostedReport, 1);

  *posted = (PostedReport){ self, report };
  g_atomic_int_inc (&self->n_unread_reports);
  sk_mailbox_post (self->reports, deliver_report, posted, posted_report_free);
}

static const SkGameState *
get_state (SkMatchRunner *self)
{
  return sk_referee_get_state (self->referee);
}

static GBytes *
make_view (SkMatchRunner *self, int seat)
{
  g_autoptr (JsonObject) view = sk_referee_view (self->referee, seat);

  sk_event_set_match (view, self->id);
  return sk_message_to_bytes (view);
}

static void
make_views (SkMatchRunner *self, guint viewers, GBytes **views)
{
  g_autoptr (GBytes) shared = self->setup.mode->shares_view ? make_view (self, SK_NO_SEAT) : NULL;

  for (int i = 0; i <= SK_SPECTATORS; i++)
    if (viewers & (1U << i))
      views[i] = shared != NULL ? g_bytes_ref (shared)
                                : make_view (self, i != SK_SPECTATORS ? i : SK_NO_SEAT);
}

static gboolean
is_tick (const SkReport *report)
{
  return report->kind == SK_REPORT_TICK || report->kind == SK_REPORT_LOCAL_TICK;
}

static SkReport
add_views (SkMatchRunner *self, SkReport report)
{
  gboolean is_watched =
      !is_tick (&report)
      || (report.kind == SK_REPORT_TICK && g_atomic_int_get (&self->has_spectator));

  make_views (self, self->people | (is_watched ? 1U << SK_SPECTATORS : 0), report.views);
  report.state = *get_state (self);
  report.n_seats = sk_referee_get_setup (self->referee)->n_seats;
  report.round = self->round;
  for (int seat = 0; self->setup.game->pad != NULL && seat < report.n_seats; seat++)
    report.gauges[seat] = self->setup.game->pad->read_gauges (get_state (self), seat);
  return report;
}

/* The journal is written while the views are made. */
static void
send_views (SkMatchRunner *self, SkReport report)
{
  report = add_views (self, report);
  if (!is_tick (&report))
    sk_input_log_secure (self->log);
  send_report (self, report);
}

static gboolean
awaits_person (SkMatchRunner *self)
{
  const SkSetup *setup = sk_referee_get_setup (self->referee);
  guint awaited = get_state (self)->waiting & ~self->stand_ins;

  for (int seat = 0; seat < setup->n_seats; seat++)
    if ((awaited & (1U << seat)) && setup->levels[seat] == SK_LEVEL_HUMAN)
      return TRUE;
  return FALSE;
}

/* Within a round, each move leaves fewer seats to wait for. Left to themselves, computers would
 * play all remaining rounds before anyone saw one. */
static void
note_round (SkMatchRunner *self, gboolean follows_move)
{
  const SkGameState *state = get_state (self);
  guint before = self->noted.waiting;
  gboolean is_in_round = state->phase == SK_PHASE_PLAYING && state->waiting != 0;
  gboolean has_all_again = (state->waiting & ~before) || (follows_move && state->waiting == before);
  gboolean is_new = state->phase != self->noted.phase || (is_in_round && has_all_again);

  self->noted = *state;
  if (!is_new)
    return;
  self->round++;
  self->round_due = 0;
  if (is_in_round && !awaits_person (self))
    self->round_due = g_get_monotonic_time () + self->pace.round_time * G_TIME_SPAN_MILLISECOND;
}

/* From the count, because no whole number of microseconds is a sixtieth of a second. */
static gint64
get_next_deadline (SkMatchRunner *self)
{
  return self->epoch
         + (self->n_ticks + 1) * G_TIME_SPAN_SECOND * SK_FULL_SPEED
               / (SK_TICKS_PER_SECOND * self->pace.speed);
}

static void
restart_timer (SkMatchRunner *self)
{
  self->epoch = g_get_monotonic_time ();
  self->n_ticks = 0;
}

static void
schedule (SkMatchRunner *self)
{
  gboolean runs = sk_referee_is_ticking (self->referee) && !self->waits;

  if (self->round_due != 0)
    {
      g_source_set_ready_time (self->timer, self->round_due);
      return;
    }
  if (runs && g_source_get_ready_time (self->timer) < 0)
    restart_timer (self);
  g_source_set_ready_time (self->timer, runs ? get_next_deadline (self) : -1);
}

/* Where all move at once, the moves are secret, so those of a round's computers share one view. */
static void
let_computers_move (SkMatchRunner *self)
{
  gboolean has_news = FALSE;

  while (self->round_due == 0)
    {
      SkGameState before = *get_state (self);
      int round = self->round;

      if (!sk_referee_play_computer (self->referee))
        break;
      note_round (self, TRUE);
      has_news = before.waiting != 0 && self->round == round;
      if (before.turn != SK_NO_SEAT)
        send_views (self,
                    (SkReport){ .kind = SK_REPORT_MOVE, .seat = before.turn, .x = -1, .y = -1 });
      else if (!has_news)
        send_views (self, (SkReport){ .kind = SK_REPORT_CHANGE });
    }
  if (has_news)
    send_views (self, (SkReport){ .kind = SK_REPORT_CHANGE });
  schedule (self);
}

/* Reports what has just happened, and whatever the computers do about it. */
static void
report_and_continue (SkMatchRunner *self, SkReport report)
{
  note_round (self, report.kind == SK_REPORT_MOVE);
  send_views (self, report);
  let_computers_move (self);
}

static void
report_change (SkMatchRunner *self)
{
  report_and_continue (self, (SkReport){ .kind = SK_REPORT_CHANGE });
}

static void
report_tick (SkMatchRunner *self)
{
  gboolean is_for_all = self->n_ticks % 2 == 0;

  if (g_atomic_int_get (&self->has_local_player)
      || (is_for_all && g_atomic_int_get (&self->n_unread_reports) < MOST_UNREAD_REPORTS))
    send_views (self, (SkReport){ .kind = is_for_all ? SK_REPORT_TICK : SK_REPORT_LOCAL_TICK });
}

static gboolean
tick (gpointer user_data)
{
  SkMatchRunner *self = user_data;

  /* A command that came in the same turn of the loop may have stopped the timer. */
  if (g_source_get_ready_time (self->timer) < 0)
    return G_SOURCE_CONTINUE;

  if (self->round_due != 0)
    {
      self->round_due = 0;
      let_computers_move (self);
      return G_SOURCE_CONTINUE;
    }

  if (g_get_monotonic_time () - get_next_deadline (self) > LONGEST_CATCH_UP)
    restart_timer (self);
  else
    self->n_ticks++;
  sk_referee_tick (self->referee);

  if (get_state (self)->phase != SK_PHASE_PLAYING)
    report_change (self);
  else
    report_tick (self);
  schedule (self);
  return G_SOURCE_CONTINUE;
}

static void
remember_buttons (SkMatchRunner *self, int seat, JsonObject *move)
{
  g_clear_pointer (&self->buttons[seat], json_object_unref);
  self->buttons[seat] = move != NULL ? json_object_ref (move) : NULL;
}

static void
handle_move (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;
  SkReport report = { .kind = SK_REPORT_MOVE, .seat = command->seat, .x = -1, .y = -1 };
  gboolean is_public =
      get_state (self)->phase == SK_PHASE_PLAYING && get_state (self)->waiting == 0;
  JsonObject *move = command->move;

  if (!sk_referee_move (self->referee, command->seat, move, &report.error))
    {
      report.kind = SK_REPORT_REFUSAL;
      send_report (self, report);
    }
  else if (sk_referee_is_buttons (self->referee, move))
    remember_buttons (self, command->seat, move);
  else
    {
      if (is_public)
        sk_request_read_cell (move, &report.x, &report.y);
      report_and_continue (self, report);
    }
}

static gboolean
is_over (SkMatchRunner *self)
{
  return get_state (self)->phase == SK_PHASE_OVER;
}

static void
handle_pause (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;

  if (is_over (self))
    return;
  sk_referee_ask_pause (self->referee, command->seat, command->flag);
  report_change (self);
}

static void
handle_hold (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;

  if (is_over (self))
    return;
  sk_referee_hold (self->referee, ((const Command *) data)->flag);
  report_change (self);
}

static void
leave (SkMatchRunner *self, guint seats, const char *reason)
{
  sk_input_log_add_leave (self->log, seats, reason);
  sk_referee_leave_together (self->referee, seats, reason);
}

static void
handle_leave (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;

  if (is_over (self))
    return;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (command->seats & (1U << seat))
      remember_buttons (self, seat, NULL);
  leave (self, command->seats, command->reason);
  self->leavers |= command->seats;
  /* Some rules would let computers play on for nobody. */
  if (self->leavers == self->people)
    leave (self, G_MAXUINT, command->reason);
  report_change (self);
}

static void
handle_stand_in (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;
  int seat = command->seat;

  if (is_over (self))
    return;
  sk_referee_stand_in (self->referee, seat, command->flag);
  self->stand_ins = command->flag ? self->stand_ins | 1U << seat : self->stand_ins & ~(1U << seat);
  /* A client tells only of changes, and the key may be down still. */
  if (!command->flag && self->buttons[seat] != NULL)
    sk_referee_move (self->referee, seat, self->buttons[seat], NULL);
  report_change (self);
}

static void
handle_join (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;

  if (!sk_referee_join (self->referee, command->seat, command->number, NULL))
    return;
  sk_input_log_add_join (self->log, command->seat, command->number, command->person);
  self->people |= 1U << command->seat;
  self->leavers &= ~(1U << command->seat);
  report_and_continue (self, (SkReport){ .kind = SK_REPORT_JOIN, .seat = command->seat });
}

static void
handle_move_for (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;

  for (int seat = 0; seat < SK_MAX_SEATS && self->round == command->number; seat++)
    if ((command->seats & (1U << seat)) && sk_referee_move_for (self->referee, seat))
      {
        note_round (self, TRUE);
        send_views (self, (SkReport){ .kind = SK_REPORT_CHANGE });
      }
  let_computers_move (self);
}

static void
handle_limit (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;
  const Command *command = data;

  sk_input_log_add_limit (self->log, command->number);
  sk_referee_limit_time (self->referee, command->number);
}

static void
handle_wait (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;

  self->waits = ((const Command *) data)->flag;
  schedule (self);
}

static void
handle_stop (gpointer owner, gpointer data)
{
  SkMatchRunner *self = owner;

  self->is_stopped = TRUE;
}

static gboolean
dispatch_timer (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

static void
begin (SkMatchRunner *self)
{
  self->referee = sk_referee_new (&self->setup);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    self->people |= self->setup.levels[seat] == SK_LEVEL_HUMAN ? 1U << seat : 0;
  note_round (self, FALSE);
  send_views (self, (SkReport){ .kind = SK_REPORT_START });
}

/* Before the thread runs. */
static void
take_replayed (SkMatchRunner *self, SkReplayed *replayed)
{
  self->referee = g_steal_pointer (&replayed->referee);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      self->people |= replayed->people[seat] != 0 ? 1U << seat : 0;
      self->leavers |= replayed->reasons[seat] != NULL ? 1U << seat : 0;
    }
  /* Nobody is back yet. */
  sk_referee_hold (self->referee, get_state (self)->phase != SK_PHASE_OVER);
  note_round (self, FALSE);
  self->replayed = add_views (self, (SkReport){ .kind = SK_REPORT_START });
}

static gpointer
run (gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch_timer };
  SkMatchRunner *self = data;

  self->timer = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->timer, tick, self, NULL);
  g_source_attach (self->timer, self->context);

  if (self->referee == NULL)
    begin (self);
  sk_input_log_follow (self->log, self->referee);
  let_computers_move (self);
  while (!self->is_stopped)
    g_main_context_iteration (self->context, TRUE);

  sk_mailbox_close (self->commands);
  g_source_destroy (self->timer);
  g_source_unref (self->timer);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    remember_buttons (self, seat, NULL);
  g_clear_pointer (&self->referee, sk_referee_free);
  send_report (self, (SkReport){ .kind = SK_REPORT_EXIT });
  return NULL;
}

static SkMatchRunner *
refuse_for_lack_of_room (GError **error)
{
  sk_refuse (error, SK_REFUSAL_FULL, N_ ("The host has no room for another match."));
  return NULL;
}

SkMatchRunner *
sk_match_runner_new (int id, const SkSetup *setup, SkPace pace, SkMatchPast *past,
                     SkMailbox *reports, SkReportFunc take, gpointer user_data, GError **error)
{
  g_autoptr (GError) cause = NULL;
  SkMatchRunner *self;

  if (!sk_descriptors_fit_context ())
    return refuse_for_lack_of_room (error);

  self = g_new (SkMatchRunner, 1);
  *self = (SkMatchRunner){ .id = id,
                           .setup = *setup,
                           .pace = pace,
                           .reports = reports,
                           .take = take,
                           .user_data = user_data };
  /* Until it is told, so that nobody misses the first tick. */
  sk_match_runner_set_viewers (self, TRUE, TRUE);
  self->log = g_steal_pointer (&past->log);
  if (past->replayed.referee != NULL)
    take_replayed (self, &past->replayed);
  self->context = g_main_context_new ();
  self->commands = sk_mailbox_new (self->context, self);
  self->thread = g_thread_try_new ("match", run, self, &cause);
  if (self->thread != NULL)
    return self;
  sk_match_runner_free (self);
  return refuse_for_lack_of_room (error);
}

void
sk_match_runner_free (SkMatchRunner *self)
{
  if (self->thread != NULL)
    g_thread_join (self->thread);
  sk_mailbox_close (self->commands);
  sk_mailbox_unref (self->commands);
  g_main_context_unref (self->context);
  g_clear_pointer (&self->referee, sk_referee_free);
  sk_input_log_free (self->log);
  report_clear (&self->replayed);
  g_free (self);
}

void
sk_match_runner_report_replayed (SkMatchRunner *self)
{
  self->take (self->user_data, &self->replayed);
  report_clear (&self->replayed);
}

void
sk_match_runner_set_viewers (SkMatchRunner *self, gboolean has_local_player, gboolean has_spectator)
{
  g_atomic_int_set (&self->has_local_player, has_local_player);
  g_atomic_int_set (&self->has_spectator, has_spectator);
}

static void
command_free (gpointer data)
{
  Command *command = data;

  g_clear_pointer (&command->move, json_object_unref);
  g_free (command);
}

static void
post_command (SkMatchRunner *self, SkMailboxFunc handle, Command command)
{
  sk_mailbox_post (self->commands, handle, g_memdup2 (&command, sizeof command), command_free);
}

void
sk_match_runner_move (SkMatchRunner *self, int seat, JsonObject *move)
{
  post_command (self, handle_move, (Command){ .seat = seat, .move = sk_message_copy (move) });
}

void
sk_match_runner_ask_pause (SkMatchRunner *self, int seat, gboolean wanted)
{
  post_command (self, handle_pause, (Command){ .seat = seat, .flag = wanted });
}

void
sk_match_runner_hold (SkMatchRunner *self, gboolean held)
{
  post_command (self, handle_hold, (Command){ .flag = held });
}

void
sk_match_runner_limit_time (SkMatchRunner *self, int ticks)
{
  post_command (self, handle_limit, (Command){ .number = ticks });
}

void
sk_match_runner_stand_in (SkMatchRunner *self, int seat, gboolean stands_in)
{
  post_command (self, handle_stand_in, (Command){ .seat = seat, .flag = stands_in });
}

void
sk_match_runner_join (SkMatchRunner *self, int seat, int team, int person)
{
  post_command (self, handle_join, (Command){ .seat = seat, .number = team, .person = person });
}

void
sk_match_runner_move_for (SkMatchRunner *self, guint seats, int round)
{
  post_command (self, handle_move_for, (Command){ .seats = seats, .number = round });
}

void
sk_match_runner_leave (SkMatchRunner *self, guint seats, const char *reason)
{
  post_command (self, handle_leave, (Command){ .seats = seats, .reason = reason });
}

void
sk_match_runner_wait (SkMatchRunner *self, gboolean waits)
{
  post_command (self, handle_wait, (Command){ .flag = waits });
}

void
sk_match_runner_stop (SkMatchRunner *self)
{
  post_command (self, handle_stop, (Command){ 0 });
}
