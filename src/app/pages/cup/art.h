/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The cup's pictures, each a drawing area that takes whatever size it is given. */

/* A stage at night, under spotlights and bunting. It is dark enough for white text. */
GtkWidget *sk_cup_stage_new (void);

/* Stacks the children of @box on top of each other, with such a stage behind them. Unlike an
 * overlay, that gives wrapped text no more height than it needs. */
void sk_cup_stage_put_behind (GtkBox *box);

/* The trophy, @size high at least, on a clear ground. */
GtkWidget *sk_cup_trophy_new (int size);

/* Confetti that flies for a few seconds when it is shown, unless the user wants less motion. */
GtkWidget *sk_cup_confetti_new (void);
