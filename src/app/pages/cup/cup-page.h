/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* A cup from its gathering to its podium, in text that grows with the window. */
#define SK_TYPE_CUP_PAGE (sk_cup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkCupPage, sk_cup_page, SK, CUP_PAGE, SkPage)

/* A page that follows @model. */
SkPage *sk_cup_page_new (SkSessionManager *sessions, SkSession *session);

SkCupModel *sk_cup_page_get_model (SkCupPage *self);

/* Goes back from an earlier cup to the host's present one. */
void sk_cup_page_show_current (SkCupPage *self);
