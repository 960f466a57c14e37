/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"
#include "store/store.h"

/* The best few scores of one mode, which follow the store. It hides itself while there are none. */
#define SK_TYPE_SCORE_LIST (sk_score_list_get_type ())
G_DECLARE_FINAL_TYPE (SkScoreList, sk_score_list, SK, SCORE_LIST, AdwBin)

/* The first @n_rows for matches like that of @seating. If @marks_latest, the score that was added
 * last stands out, and is shown even if it ranks a little lower. */
GtkWidget *sk_score_list_new (SkStore *store, const SkSeating *seating, guint n_rows,
                              gboolean marks_latest);
