/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* The choices for a new cup. */
#define SK_TYPE_CUP_SETUP_PAGE (sk_cup_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkCupSetupPage, sk_cup_setup_page, SK, CUP_SETUP_PAGE, SkPage)

/* A page that suggests a cup on the network if the window is at a party. */
SkPage *sk_cup_setup_page_new (SkSessionManager *sessions);
