/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The bar under a real-time game: the game's own texts, the state of the link, and a button that
 * fires the action "field.pause". */
#define SK_TYPE_STATUS_BAR (sk_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (SkStatusBar, sk_status_bar, SK, STATUS_BAR, AdwBin)

/* Sets one plain text, or hides it if @text is NULL. */
void sk_status_bar_set_text (SkStatusBar *self, SkStatus which, const char *text);

/* Shows the @round_trip to the host, or nothing for 0, with a warning if it or the @silence since
 * the last view is long, or the link @was_poor lately. Both times are in microseconds. */
void sk_status_bar_set_link (SkStatusBar *self, gint64 round_trip, gint64 silence,
                             gboolean was_poor);

/* Shows the pause button if @can_pause, as one that resumes if the player @wants_pause already. */
void sk_status_bar_set_pause (SkStatusBar *self, gboolean can_pause, gboolean wants_pause);
