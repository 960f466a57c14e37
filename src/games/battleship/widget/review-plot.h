/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/review.h"
#include "playfield/canvas/canvas.h"

/* The chances of all turns of a review as bars, and a slider over them for the pointer and the
 * keys.
 *
 * Signals:
 *   "moved" ()  another turn is current
 */
#define SK_TYPE_REVIEW_PLOT (sk_review_plot_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewPlot, sk_review_plot, SK, REVIEW_PLOT, SkCanvas)

/* Shows @review, which must last until the next call, at its first turn. NULL shows nothing. */
void sk_review_plot_set_review (SkReviewPlot *self, const SkReview *review);

/* The index of the current turn. */
int sk_review_plot_get_turn (SkReviewPlot *self);

/* Goes to the index @turn, or as near as there is one. */
void sk_review_plot_set_turn (SkReviewPlot *self, int turn);
