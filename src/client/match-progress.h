/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-result.h"

/* How far a match has come, from the views that this window has had of it. It starts as zeroes. */
typedef struct
{
  /* The gist of the latest view, if there is one. */
  SkViewSummary summary;
  gboolean has_view;
  gboolean has_moved[SK_MAX_SEATS];
  gboolean has_placed;
} SkMatchProgress;

void sk_match_progress_take (SkMatchProgress *self, const SkViewSummary *summary);

/* Whether a turn-based game waits for a seat that is here in @seating. */
gboolean sk_match_progress_is_own_turn (const SkMatchProgress *self, const SkSeating *seating);

/* Whether play has begun for @seat, in a match of @game. */
gboolean sk_match_progress_has_played (const SkMatchProgress *self, const SkGame *game, int seat);

/* The result if those here in @seating leave now. */
SkResult sk_match_progress_give_up (const SkMatchProgress *self, const SkSeating *seating);
