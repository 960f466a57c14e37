/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/match/sitting.h"
#include "store/store.h"

/* A game's playfield, tied to a sitting, with the result when the match is over. It stores that
 * result. It passes on the playfield's "start" (const char *name, SkLevel level) and "abandon" ().
 */
#define SK_TYPE_MATCH_PAGE (sk_match_page_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchPage, sk_match_page, SK, MATCH_PAGE, AdwBin)

/* A page with a playfield of @ui and no match yet. */
SkMatchPage *sk_match_page_new (const SkGameUi *ui, SkStore *store);

/* Shows the match that has just begun in @sitting. */
void sk_match_page_begin (SkMatchPage *self, SkSitting *sitting);

/* Whether the game's own form started the match, and so speaks for its result. */
gboolean sk_match_page_has_own_form (SkMatchPage *self);

/* Whether the match is at a host on the network. */
gboolean sk_match_page_is_remote (SkMatchPage *self);

/* Pauses the game if it can be, because something is about to cover it. */
void sk_match_page_interrupt (SkMatchPage *self);
