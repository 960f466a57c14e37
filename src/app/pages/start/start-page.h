/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/match/plan.h"
#include "store/store.h"

/* A game's picture with the choices before a match, which it remembers for the next time. It emits
 * "start" (const SkPlan *plan). */
#define SK_TYPE_START_PAGE (sk_start_page_get_type ())
G_DECLARE_FINAL_TYPE (SkStartPage, sk_start_page, SK, START_PAGE, AdwBin)

/* What the page opens with. Whatever is NULL is as it was the last time. */
typedef struct
{
  const char *way;
  const char *mode;
  /* Who is challenged. The way is then not open to choice. */
  const char *opponent;
  /* Whether the window is at a host already, or would have to start one. */
  gboolean is_online;
} SkStartChoices;

/* The start page of @ui. */
GtkWidget *sk_start_page_new (const SkGameUi *ui, SkStore *store, const SkStartChoices *choices);

/* The face of the mode that is chosen. */
const SkGameUi *sk_start_page_get_ui (SkStartPage *self);
