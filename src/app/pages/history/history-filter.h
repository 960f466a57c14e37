/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/archive-entry.h"
#include "store/result.h"

#include <gtk/gtk.h>

/* The controls that narrow the history down: by words, by game and by outcome. It emits
 * "changed" (). */
#define SK_TYPE_HISTORY_FILTER (sk_history_filter_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryFilter, sk_history_filter, SK, HISTORY_FILTER, GtkBox)

gboolean sk_history_filter_takes_result (SkHistoryFilter *self, const SkResult *result);
gboolean sk_history_filter_takes_entry (SkHistoryFilter *self, const SkArchiveEntry *entry);
