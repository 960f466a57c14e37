/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ranking.h"
#include "core/seating.h"

/* How a match ended for the first player at this window. */
typedef enum
{
  SK_OUTCOME_WON,
  SK_OUTCOME_LOST,
  SK_OUTCOME_DRAWN,
  /* A game played for points. */
  SK_OUTCOME_SCORED,
  /* People played against each other at this window. It counts in no record. */
  SK_OUTCOME_SHARED,
  /* Nobody here played, and a spectator kept it. It counts in no record either. */
  SK_OUTCOME_WATCHED,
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
  /* Scores of different variants are ranked apart: see sk_seating_get_variant(). */
  const char *variant;
  /* The mode's options, as in "arena=river time=120". */
  const char *options;
  int n_seats;
  const char *names[SK_MAX_SEATS];
  SkLevel levels[SK_MAX_SEATS];
  gboolean has_teams;
  int teams[SK_MAX_SEATS];
  /* From 1. The store turns zeroes into the places that follow from @winner. */
  int places[SK_MAX_SEATS];
  int n_figures;
  const char *figure_ids[SK_MAX_FIGURES];
  int figures[SK_MAX_SEATS][SK_MAX_FIGURES];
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

/* The variant that the scores of a match with this @seating are ranked under, as an interned
 * string. It is empty for one player at normal speed with the default options. */
const char *sk_seating_get_variant (const SkSeating *seating);

/* The result of a match that has just ended in @ranking. @reason says why it ended early, or is
 * NULL. The names are borrowed from @seating. */
SkResult sk_result_new (const SkSeating *seating, const SkRanking *ranking, const char *reason);

/* Gives @self, a result of @setup, the figures that its game reads off the last @view. */
void sk_result_measure (SkResult *self, const SkSetup *setup, JsonObject *view);

/* Sets @value to the figure called @id of the player's own seat, if there is one. */
gboolean sk_result_find_figure (const SkResult *self, const char *id, int *value);

/* Whether @word is one of those that make up the variant. */
gboolean sk_result_has_variant (const SkResult *self, const char *word);

/* The reverse of sk_result_new(): fills the empty @seating and @ranking, so that a stored result
 * can be shown as a fresh one is. Returns FALSE, and leaves both alone, if @games lack its mode. */
gboolean sk_result_unpack (const SkResult *self, const SkGame *const *games, SkSeating *seating,
                           SkRanking *ranking);

/* A sound copy of @result with strings of its own, which may be shared between threads. */
SkResult *sk_result_copy (const SkResult *result);

/* Gives up one reference to a copy. */
void sk_result_unref (SkResult *self);

/* An empty list that owns the copies put into it. */
GPtrArray *sk_result_list_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkResult, sk_result_unref)
