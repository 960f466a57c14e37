/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* The server's own page: its address, players, matches and traffic; or, while it does not run,
 * the options to start it with. */
#define SK_TYPE_MONITOR_PAGE (sk_monitor_page_get_type ())
G_DECLARE_FINAL_TYPE (SkMonitorPage, sk_monitor_page, SK, MONITOR_PAGE, SkPage)

SkPage *sk_monitor_page_new (SkSessionManager *sessions);
