/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "store/store.h"

/* Every medal, earned or not, with what it asks. */
#define SK_TYPE_MEDALS_PAGE (sk_medals_page_get_type ())
G_DECLARE_FINAL_TYPE (SkMedalsPage, sk_medals_page, SK, MEDALS_PAGE, SkPage)

/* A page that follows @store. */
SkPage *sk_medals_page_new (SkStore *store);
