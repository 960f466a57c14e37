/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "host/journal/writer.h"

/* All that has acted on the rules of one match, as lines of a journal's entry. With the set-up they
 * give the same match again, so no game has any code for this. A computer's moves are among them,
 * so it makes no difference how it thinks by then. */
typedef struct SkInputLog SkInputLog;

/* A match as its inputs leave it. */
typedef struct
{
  SkReferee *referee;
  /* The id of the person who had each seat last, or 0. */
  int people[SK_MAX_SEATS];
  /* Why each of them has lost it, or NULL; and the last such reason. Static strings. */
  const char *reasons[SK_MAX_SEATS];
  const char *reason;
  /* The number that each gave their last move. */
  gint64 serials[SK_MAX_SEATS];
  /* It did not go as it had, so its people begin again. */
  gboolean is_afresh;
} SkReplayed;

/* Plays @lines, which cannot be trusted, from @setup. @self comes with the people who began. */
void sk_input_log_replay (SkReplayed *self, const SkSetup *setup, const char *const *lines);

/* A log that appends to the entry @key, which holds @lines so far; they may be NULL. */
SkInputLog *sk_input_log_new (SkJournalWriter *writer, const char *key, const char *const *lines);

/* The rest are for the match's thread, and do nothing if @self is NULL. */

void sk_input_log_free (SkInputLog *self);

/* Records the moves and ticks of @referee from now on. */
void sk_input_log_follow (SkInputLog *self, SkReferee *referee);

/* Record that the moves and ticks so far no longer count, or a call of the referee's. */
void sk_input_log_add_afresh (SkInputLog *self);
void sk_input_log_add_leave (SkInputLog *self, guint seats, const char *reason);
void sk_input_log_add_join (SkInputLog *self, int seat, int team, int person);
void sk_input_log_add_limit (SkInputLog *self, int ticks);

/* Waits a moment, until all that was recorded would survive a kill. Call it before showing that. */
void sk_input_log_secure (SkInputLog *self);
