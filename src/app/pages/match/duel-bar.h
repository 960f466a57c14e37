/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/events.h"

#include <gtk/gtk.h>

/* The two scores of a duel, with the time between them. */
#define SK_TYPE_DUEL_BAR (sk_duel_bar_get_type ())
G_DECLARE_FINAL_TYPE (SkDuelBar, sk_duel_bar, SK, DUEL_BAR, GtkBox)

/* Shows @duel for the player called @name. */
void sk_duel_bar_show (SkDuelBar *self, const char *name, const SkDuelEvent *duel);
