/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/result.h"

#include <gio/gio.h>

#define SK_BEST_SCORES 10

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

/* The folder that it is in. */
const char *sk_store_get_directory (SkStore *self);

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

/* Every result, as const SkResult *, newest first. The caller owns only the array. */
GPtrArray *sk_store_list_history (SkStore *self);
