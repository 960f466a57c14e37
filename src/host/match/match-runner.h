/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pad.h"
#include "host/journal/input-log.h"
#include "host/mailbox.h"

/* The thread of one match. It has the referee, and a main context whose timer steps a real-time
 * game. It shares nothing: commands go in and reports come out through mailboxes. */
typedef struct SkMatchRunner SkMatchRunner;

/* The index of the spectators' view, after those of the seats. */
#define SK_SPECTATORS SK_MAX_SEATS

typedef enum
{
  /* Always first: the players are to start, with these views. */
  SK_REPORT_START,
  /* Views after a move by @seat. */
  SK_REPORT_MOVE,
  /* Views after a latecomer has taken @seat. */
  SK_REPORT_JOIN,
  /* Views after anything else that nobody may miss: a pause, a new phase, someone leaving. */
  SK_REPORT_CHANGE,
  /* Views of every second tick, which the next will replace. */
  SK_REPORT_TICK,
  /* Views of the ticks in between, for players in this process. */
  SK_REPORT_LOCAL_TICK,
  /* The move of @seat was refused with @error. */
  SK_REPORT_REFUSAL,
  /* Always last: the thread is ending. */
  SK_REPORT_EXIT,
} SkReportKind;

typedef struct
{
  SkReportKind kind;
  SkGameState state;
  int n_seats;
  /* Where all move at once: it changes with each phase and round. */
  int round;
  int seat;
  /* The cell that a move named, or -1. Never where all move at once, for such moves are secret. */
  int x;
  int y;
  GError *error;
  /* With the views, in a game that has a pad. */
  SkGauges gauges[SK_MAX_SEATS];
  /* Lines, ready to send. NULL for a computer, and in a tick for spectators if there are none. */
  GBytes *views[SK_SPECTATORS + 1];
} SkReport;

/* Takes a report on the thread of the mailbox. */
typedef void (*SkReportFunc) (gpointer user_data, const SkReport *report);

/* How fast a match runs. */
typedef struct
{
  /* In per cent, for a real-time game. */
  int speed;
  /* In milliseconds: how long a round lasts in which only computers move. */
  int round_time;
} SkPace;

/* What a match has from the journal. A new one has at most a log, and otherwise zeroes. */
typedef struct
{
  SkInputLog *log;
  SkReplayed replayed;
  /* Who began in each seat, and what it is called now. */
  SkLevel first_levels[SK_MAX_SEATS];
  char *names[SK_MAX_SEATS];
  /* Its end was announced before the host last started. */
  gboolean has_ended;
} SkMatchPast;

/* Starts the thread of the match @id, or refuses if the system has no room for one. What it
 * takes of @past, the log and the referee, is set to NULL there. */
SkMatchRunner *sk_match_runner_new (int id, const SkSetup *setup, SkPace pace, SkMatchPast *past,
                                    SkMailbox *reports, SkReportFunc take, gpointer user_data,
                                    GError **error);

/* Delivers the SK_REPORT_START of a match that was replayed, here and now. That must be done before
 * the mailbox next delivers. */
void sk_match_runner_report_replayed (SkMatchRunner *self);

/* Joins the thread and frees @self, after SK_REPORT_EXIT. */
void sk_match_runner_free (SkMatchRunner *self);

/* Says which views of ticks are worth making. */
void sk_match_runner_set_viewers (SkMatchRunner *self, gboolean has_local_player,
                                  gboolean has_spectator);

/* Hands over a copy of the message @move. */
void sk_match_runner_move (SkMatchRunner *self, int seat, JsonObject *move);

/* Like the referee's functions of the same names. */
void sk_match_runner_ask_pause (SkMatchRunner *self, int seat, gboolean wanted);
void sk_match_runner_hold (SkMatchRunner *self, gboolean held);
void sk_match_runner_limit_time (SkMatchRunner *self, int ticks);
void sk_match_runner_stand_in (SkMatchRunner *self, int seat, gboolean stands_in);

/* Seats the latecomer whose id is @person. SK_REPORT_JOIN follows, unless the match is over. */
void sk_match_runner_join (SkMatchRunner *self, int seat, int team, int person);

/* Has a computer make one move for each seat whose bit is set in @seats, if @round still lasts. */
void sk_match_runner_move_for (SkMatchRunner *self, guint seats, int round);

/* Takes out each seat whose bit is set in @seats. If that is all of them, nobody wins. */
void sk_match_runner_leave (SkMatchRunner *self, guint seats, const char *reason);

/* Stops the timer, or starts it again, without the players being told. */
void sk_match_runner_wait (SkMatchRunner *self, gboolean waits);

/* Ends the thread, after the commands given so far. */
void sk_match_runner_stop (SkMatchRunner *self);
