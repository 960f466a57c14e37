/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "store/store.h"

/* The matches played so far, the newest first. */
#define SK_TYPE_HISTORY_PAGE (sk_history_page_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryPage, sk_history_page, SK, HISTORY_PAGE, SkPage)

/* A page that follows @store. */
SkPage *sk_history_page_new (SkStore *store);
