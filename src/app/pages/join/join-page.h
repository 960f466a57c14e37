/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* Asks for a host's address, connects, and says what went wrong. Leaving the page cancels. */
#define SK_TYPE_JOIN_PAGE (sk_join_page_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinPage, sk_join_page, SK, JOIN_PAGE, SkPage)

SkPage *sk_join_page_new (SkSessionManager *sessions);

/* Starts connecting to @address, as if it had been typed. */
void sk_join_page_connect (SkJoinPage *self, const char *address);

/* The same for the @session of a big screen, which has no name to choose. */
SkPage *sk_join_page_new_for_screen (SkSessionManager *sessions, SkSession *session);
