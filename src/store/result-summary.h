/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

/* What the window wants to know of any number of results: the records, the best and the latest. */
typedef struct SkResultSummary SkResultSummary;

/* An empty summary. */
SkResultSummary *sk_result_summary_new (void);

/* Frees @self. */
void sk_result_summary_free (SkResultSummary *self);

/* Counts in @results, a list of copies, the oldest first. They are later than all before them. */
void sk_result_summary_add (SkResultSummary *self, const GPtrArray *results);

/* Each answers as the store's function of the same name does. */
SkRecord sk_result_summary_get_record (const SkResultSummary *self, const char *game);
GPtrArray *sk_result_summary_list_best (const SkResultSummary *self, const char *game,
                                        const char *mode, const char *variant);
GPtrArray *sk_result_summary_list_history (const SkResultSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkResultSummary, sk_result_summary_free)
