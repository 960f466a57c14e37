/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/progress/statistics.h"

#include <gtk/gtk.h>

/* The totals, plots and rivals of @statistics, of which it keeps nothing. */
GtkWidget *sk_statistics_view_new (const SkStatistics *statistics, int longest_daily_streak);
