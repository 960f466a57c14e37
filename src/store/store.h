/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <gio/gio.h>

#define SK_BEST_SCORES 10
#define SK_HISTORY_LENGTH 300

/* How a match ended for the first player at this window. */
typedef enum
{
  SK_OUTCOME_WON,
  SK_OUTCOME_LOST,
  SK_OUTCOME_DRAWN,
  /* A game played for points. */
  SK_OUTCOME_SCORED,
  /* Two people played each other at this window. It counts in no record. */
  SK_OUTCOME_SHARED,
} SkOutcome;

/* One finished match. In a result from the store, the store owns the strings. */
typedef struct
{
  /* Given by the store; below zero while the result could not be saved. */
  gint64 id;
  /* Seconds since 1970. The store turns 0 into the present. */
  gint64 finished_at;
  const char *game;
  const char *mode;
  /* Scores of different variants are ranked apart. Empty for one player at normal speed. */
  const char *variant;
  int n_seats;
  const char *names[SK_MAX_SEATS];
  SkLevel levels[SK_MAX_SEATS];
  int own_seat;
  int winner;
  SkOutcome outcome;
  /* Why it ended early, as the view said; or NULL. */
  const char *reason;
  int score;
  int tiebreak;
  int seconds;
  /* Given by the store, and not always: ask sk_replay_store_name_replay(). */
  const char *replay;
} SkResult;

/* A game's lifetime record, over all its modes. */
typedef struct
{
  int played;
  int wins;
  int losses;
  int draws;
  /* Of the empty variant alone. */
  int best_score;
} SkRecord;

/* Scores and history, in SQLite. The disk worker does the reading and writing; the getters answer
 * at once from a copy, which holds until the next "changed". That copy also follows what other
 * windows store. What cannot be written is tried again until it can, and for the last time when
 * the store is disposed, which waits for that.
 *
 * For the main thread. Signals:
 *   "changed" ()                      also once when the store has opened
 *   "problem" (const char *message)   translated, and naming the file and the cause. The store
 *                                     goes on, in memory if it must; a damaged file is kept.
 */
#define SK_TYPE_STORE (sk_store_get_type ())
G_DECLARE_FINAL_TYPE (SkStore, sk_store, SK, STORE, GObject)

/* Starts opening the store in @directory, or in the user's own if that is NULL. */
SkStore *sk_store_new (const char *directory);

/* Stores a copy of @result. "changed" follows. */
void sk_store_add (SkStore *self, const SkResult *result);

/* The same, and stores @replay, which may be NULL, under a name that no other result has. */
void sk_store_add_with_replay (SkStore *self, const SkResult *result, GBytes *replay);

/* The id of the last result added through @self that the getters show, or 0. */
gint64 sk_store_get_last_added (SkStore *self);

/* The record for the game called @game. */
SkRecord sk_store_get_record (SkStore *self, const char *game);

/* Up to SK_BEST_SCORES of const SkResult *, the best first. The caller owns only the array. */
GPtrArray *sk_store_list_best (SkStore *self, const char *game, const char *mode,
                               const char *variant);

/* Up to SK_HISTORY_LENGTH of const SkResult *, newest first. The caller owns only the array. */
GPtrArray *sk_store_list_history (SkStore *self);
