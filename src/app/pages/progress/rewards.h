/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

#include <gtk/gtk.h>

/* What a match that has just ended has earned: medals, and the daily challenge. */

/* Shows that for @result, or is hidden if there is nothing. @day is that of its seating. With
 * @is_brief it keeps to one line. */
GtkWidget *sk_rewards_view_new (SkStore *store, const SkResult *result, int day, gboolean is_brief);
