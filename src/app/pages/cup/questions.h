/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/cup-model.h"

#include <gtk/gtk.h>

/* Each asks before a step that cannot be undone, and then activates @action on @parent. */

/* Before the start of @cup there is nothing to lose, and so no question. */
void sk_cup_ask_to_withdraw (SkCupModel *cup, GtkWidget *parent, const char *action);

void sk_cup_ask_to_cancel (GtkWidget *parent, const char *action);

void sk_cup_ask_to_finish (const SkCup *cup, GtkWidget *parent, const char *action);
