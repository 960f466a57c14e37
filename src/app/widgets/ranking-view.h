/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/table.h"
#include "store/result.h"

#include <gtk/gtk.h>

/* The players of @result from first to last, each with their figures; and if @table is not NULL,
 * with their wins there. NULL if its mode is not known here. */
GtkWidget *sk_ranking_view_new (const SkResult *result, const SkTableEvent *table);

/* The same, with all who play at this window marked as @here has them. A result knows only one. */
GtkWidget *sk_ranking_view_new_for_window (const SkResult *result, const SkTableEvent *table,
                                           const SkSeating *here);
