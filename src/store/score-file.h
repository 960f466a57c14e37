/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/result-summary.h"

/* The file of scores, and the results that have yet to get into it. It holds nothing open between
 * calls, so other windows may write, repair or replace the file meanwhile. Its functions block. */
typedef struct SkScoreFile SkScoreFile;

/* The state of things after one sk_score_file_sync(). */
typedef struct
{
  /* What the file holds and what waits for it. NULL if that is as in the last report. */
  SkResultSummary *summary;
  /* The id, in that summary, of the last result added here; or 0. */
  gint64 last_added;
  gboolean has_unsaved;
  /* Translated messages, each of which is news. */
  GPtrArray *problems;
} SkScoreReport;

/* Stands for the file in @directory, without touching it yet. */
SkScoreFile *sk_score_file_new (const char *directory);

/* Frees @self, and the results that could not be saved. */
void sk_score_file_free (SkScoreFile *self);

/* Where the file is. */
const char *sk_score_file_get_path (const SkScoreFile *self);

/* Takes over @result, a copy, to be saved at the next sync. */
void sk_score_file_add (SkScoreFile *self, SkResult *result);

/* Whether any result waits to be saved. */
gboolean sk_score_file_has_unsaved (const SkScoreFile *self);

/* Makes or repairs the file if need be, saves what waits, and reads everything. After a failure
 * it only reads, until a result is added or this @is_retry. */
SkScoreReport *sk_score_file_sync (SkScoreFile *self, gboolean is_retry);

/* Frees @self. */
void sk_score_report_free (SkScoreReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkScoreReport, sk_score_report_free)
