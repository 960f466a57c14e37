/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/progress/statistics.h"

#include <gtk/gtk.h>

/* Each keeps a copy of its figures, and a screen reader calls it @name. */

/* A bar for each period of @statistics, with losses below the line and the rest above; and a key.
 */
GtkWidget *sk_results_plot_new (const char *name, const SkStatistics *statistics);

/* A line through @series, match by match. */
GtkWidget *sk_series_plot_new (const char *name, const SkSeries *series, gboolean is_percent);

/* One level bar, split into the wins, draws and losses of @outcomes. */
GtkWidget *sk_share_bar_new (const SkOutcomes *outcomes);
