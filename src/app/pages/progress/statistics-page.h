/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "store/store.h"

/* How the player has done, in all games or in one. */
#define SK_TYPE_STATISTICS_PAGE (sk_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (SkStatisticsPage, sk_statistics_page, SK, STATISTICS_PAGE, SkPage)

/* A page that follows @store. */
SkPage *sk_statistics_page_new (SkStore *store);
