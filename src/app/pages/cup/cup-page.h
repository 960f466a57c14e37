/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/cup/visit.h"

#include <adwaita.h>

/* A cup from its gathering to its podium, in text that grows with the window. Its buttons fire
 * the window's actions "cup-ask", "cup-ready", "cup-fill" and the like. */
#define SK_TYPE_CUP_PAGE (sk_cup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkCupPage, sk_cup_page, SK, CUP_PAGE, AdwBin)

/* A page that follows @visit. */
GtkWidget *sk_cup_page_new (SkCupVisit *visit);
