/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* A game's picture with the choices before a match, which it remembers for the next time. */
#define SK_TYPE_START_PAGE (sk_start_page_get_type ())
G_DECLARE_FINAL_TYPE (SkStartPage, sk_start_page, SK, START_PAGE, SkPage)

/* What the page opens with. Whatever is NULL is as it was the last time. */
typedef struct
{
  const char *play_mode;
  const char *mode;
  /* Who is challenged. The play mode is then not open to choice. */
  const char *opponent;
} SkStartChoices;

/* The start page of @ui. */
SkPage *sk_start_page_new (SkSessionManager *sessions, const SkGameUi *ui,
                           const SkStartChoices *choices);
