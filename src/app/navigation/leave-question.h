/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* What an action leaves behind. */
typedef enum
{
  SK_LEAVES_NOTHING = 0,
  SK_LEAVES_TOP_PAGE = 1 << 0,
  SK_LEAVES_PAGES = 1 << 1,
  /* With its match and its cup. */
  SK_LEAVES_PARTY = 1 << 2,
  SK_LEAVES_LOCAL_CUP = 1 << 3,
  /* With its guests, and the party if that is there. */
  SK_LEAVES_SERVER = 1 << 4,
  SK_LEAVES_APP = SK_LEAVES_PAGES | SK_LEAVES_PARTY | SK_LEAVES_LOCAL_CUP | SK_LEAVES_SERVER,
} SkLeaves;

/* The one question on every way out of a game, a cup or a party with guests. If what the player
 * @leaves would lose them something, it asks, and returns TRUE; should they agree, the detailed
 * @action is then activated on the window. If it returns FALSE, go ahead. */
gboolean sk_leave_question_ask (SkNavigator *navigator, SkLeaves leaves, const char *action);

/* The same before the game on @page is given up for a fresh one by an @action of the page's. */
gboolean sk_leave_question_ask_to_restart (SkPage *page, const char *action);

/* The same for a last @window that has no pages, while guests are on the server of @sessions. */
void sk_leave_question_ask_to_close (GtkWindow *window, SkSessionManager *sessions,
                                     const char *action);
