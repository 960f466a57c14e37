/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/view.h"

#include <gtk/gtk.h>

/* Goes through a game that is over, turn by turn, with the odds that each shooter faced. They are
 * worked out on another thread.
 *
 * Signals:
 *   "closed" ()  the player has seen enough
 */
#define SK_TYPE_REVIEW_PAGE (sk_review_page_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewPage, sk_review_page, SK, REVIEW_PAGE, GtkWidget)

/* Whether the game that ended in @view has shots to go through. */
gboolean sk_review_page_can_show (const SkBattleshipView *view);

/* Shows that game, beginning with the shots of the seat @shooter if it fired any. */
void sk_review_page_show (SkReviewPage *self, const SkBattleshipView *view,
                          const SkSeating *seating, int shooter);

/* Forgets the game. */
void sk_review_page_clear (SkReviewPage *self);
