/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* What is shown while the host finds a match: who sits at the table, or who was challenged. */
#define SK_TYPE_WAITING_PAGE (sk_waiting_page_get_type ())
G_DECLARE_FINAL_TYPE (SkWaitingPage, sk_waiting_page, SK, WAITING_PAGE, SkPage)

/* A page for what @session waits for now. */
SkPage *sk_waiting_page_new (SkSessionManager *sessions, SkSession *session);
