/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/result.h"

#define SK_N_PERIODS 14
#define SK_MOST_SAMPLES 50

typedef struct
{
  int wins;
  int draws;
  int losses;
  /* Games that are played for points. */
  int scored;
} SkOutcomes;

typedef enum
{
  SK_SPAN_DAY,
  SK_SPAN_WEEK,
  SK_SPAN_MONTH,
} SkSpan;

/* One figure of the latest matches that have it, the oldest first. */
typedef struct
{
  /* Both are NULL if the matches are of several. */
  const char *game;
  const char *mode;
  int count;
  int values[SK_MOST_SAMPLES];
  gint64 times[SK_MOST_SAMPLES];
} SkSeries;

/* A person, by name; or all computers of one level. */
typedef struct
{
  const char *name;
  SkLevel level;
  /* The matches in which the player came before them, level with them, and after them. */
  SkOutcomes outcomes;
} SkRival;

/* What a history says of the player. Its strings are borrowed from the results. */
typedef struct
{
  SkOutcomes total;
  gint64 seconds;
  /* The most wins with no draw or loss between them. */
  int longest_run;
  /* The shortest span of which the periods reach back to the first match, or else a month. */
  SkSpan span;
  /* The last of them holds today. */
  SkOutcomes periods[SK_N_PERIODS];
  GDate starts[SK_N_PERIODS];
  SkSeries accuracy;
  /* An SkSeries for each mode that was played alone for points, the latest played first. */
  GArray *scores;
  /* SkRival, the most often met first. */
  GArray *rivals;
} SkStatistics;

int sk_outcomes_count (const SkOutcomes *self);

/* Sums up the matches of @game, or of all games for NULL, in a @history of const SkResult *, newest
 * first. Cups, watched matches, and those between people at one window are left out. */
SkStatistics *sk_statistics_new (const GPtrArray *history, const char *game, const GDate *today);

void sk_statistics_free (SkStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkStatistics, sk_statistics_free)
