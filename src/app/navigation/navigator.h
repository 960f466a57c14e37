/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "app/navigation/page-stack.h"
#include "app/pages/start/start-page.h"

/* Decides which pages are on a stack. It follows the sessions by itself: a match, a wait for one
 * or a cup brings up its page, and takes it away again. The functions here open the pages that the
 * player asks for. None of them asks before it leaves a page: see leave-question.h. */
#define SK_TYPE_NAVIGATOR (sk_navigator_get_type ())
G_DECLARE_FINAL_TYPE (SkNavigator, sk_navigator, SK, NAVIGATOR, GObject)

/* Puts the lobby on the empty @stack. */
SkNavigator *sk_navigator_new (SkPageStack *stack, SkSessionManager *sessions, SkAlerts *alerts);

SkPageStack *sk_navigator_get_stack (SkNavigator *self);
SkSessionManager *sk_navigator_get_sessions (SkNavigator *self);
SkAlerts *sk_navigator_get_alerts (SkNavigator *self);

/* These leave every page above the lobby. */

void sk_navigator_show_lobby (SkNavigator *self);
void sk_navigator_show_start (SkNavigator *self, const SkGameUi *ui, const SkStartChoices *choices);
void sk_navigator_show_cup (SkNavigator *self, SkSession *session);
void sk_navigator_show_new_cup (SkNavigator *self);
/* For the game, mode and choices of @setup. The page comes when the host has answered. */
void sk_navigator_open_table (SkNavigator *self, SkSetup setup);

/* Connects at once if there is an @address. */
void sk_navigator_show_join (SkNavigator *self, const char *address);

/* These go on top of what is there. */

void sk_navigator_show_history (SkNavigator *self);
void sk_navigator_show_medals (SkNavigator *self);
void sk_navigator_show_statistics (SkNavigator *self);
void sk_navigator_show_standings (SkNavigator *self);
/* @name is that of a party or cup in the archive. */
void sk_navigator_show_past_party (SkNavigator *self, const char *name);
void sk_navigator_show_monitor (SkNavigator *self);

/* Once @file is read; or else it says why it cannot be. */
void sk_navigator_show_replay (SkNavigator *self, GFile *file);

/* Makes the next successful join end on this start page and not in the lobby. The strings of
 * @choices must be static. */
void sk_navigator_start_after_join (SkNavigator *self, const SkGameUi *ui,
                                    const SkStartChoices *choices);

/* The session whose cup was shown last; at first, the party. */
SkSession *sk_navigator_get_cup_session (SkNavigator *self);
