/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* A game's playfield for the matches of one session, with the result when a match is over.
 *
 * Actions, also for the playfield:
 *   "match.play-again"
 *   "match.restart"   gives up a match at this window, and starts the same afresh
 *   "match.set-up"    goes back to the game's start page
 *   "match.leave"
 */
#define SK_TYPE_MATCH_PAGE (sk_match_page_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchPage, sk_match_page, SK, MATCH_PAGE, SkPage)

/* A page for the match that @session is in, or is about to begin. */
SkPage *sk_match_page_new (SkSessionManager *sessions, SkSession *session);
