/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/cup-model.h"

/* A cup from its gathering to its podium, in text that grows with the window. */
#define SK_TYPE_CUP_PAGE (sk_cup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkCupPage, sk_cup_page, SK, CUP_PAGE, SkPage)

/* A page that follows @model. */
SkPage *sk_cup_page_new (SkCupModel *model);
