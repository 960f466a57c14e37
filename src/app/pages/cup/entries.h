/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/cup-model.h"

#include <gtk/gtk.h>

/* The cup as other pages show it. */

/* The lobby's card, which fires "win.cup" and says how the cup of either model stands. */
GtkWidget *sk_cup_card_new (SkCupModel *party_cup, SkCupModel *local_cup, SkStore *store);

/* The history's row for a @result of the game SK_CUP_RESULT. @time says when it was. */
GtkWidget *sk_cup_result_row_new (const SkResult *result, const char *time);
