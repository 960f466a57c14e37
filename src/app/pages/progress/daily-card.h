/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

#include <gtk/gtk.h>

/* The lobby's card for today's challenge and the streak, which fires "win.daily". */
#define SK_TYPE_DAILY_CARD (sk_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (SkDailyCard, sk_daily_card, SK, DAILY_CARD, GtkButton)

GtkWidget *sk_daily_card_new (SkStore *store);
