/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/art/board-art.h"
#include "games/battleship/review.h"

/* The pictures of a review. The unit is the pixel. */

/* Tints each cell by its chance in @turn, with the figure if there is room, and frames the cells
 * that were fired at and those that were likeliest. @target says which of the shots hit. */
void sk_review_draw_odds (SkDrawing *drawing, const SkGrid *grid, const SkReviewTurn *turn,
                          const SkBoard *target);

/* Fills @drawing with a bar for each turn: the chance that was taken, before the best there was.
 * A dot above it is a hit. The turn with the index @current is lit. */
void sk_review_draw_plot (SkDrawing *drawing, const SkReview *review, int current);
