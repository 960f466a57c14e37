/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"

#include <gtk/gtk.h>

/* A copy of a finished @cup, whole: the podium, the table and all rounds. It scrolls. @own is the
 * entrant to mark as the player, or SK_NOBODY. */
GtkWidget *sk_cup_record_new (const SkCup *cup, int own);
