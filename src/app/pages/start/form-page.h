/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* The start page of a game that has a form of its own for playing the computer. */
#define SK_TYPE_FORM_PAGE (sk_form_page_get_type ())
G_DECLARE_FINAL_TYPE (SkFormPage, sk_form_page, SK, FORM_PAGE, SkPage)

SkPage *sk_form_page_new (SkSessionManager *sessions, const SkGameUi *ui);
