/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* Where up to eight people and computers gather for a match, and come back to after it. */
#define SK_TYPE_TABLE_PAGE (sk_table_page_get_type ())
G_DECLARE_FINAL_TYPE (SkTablePage, sk_table_page, SK, TABLE_PAGE, SkPage)

/* A page for the table that @session is at. */
SkPage *sk_table_page_new (SkSessionManager *sessions, SkSession *session);
