/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the two children of @box stand side by side where each then gets @column_width, and
 * otherwise one above the other. That width grows with the user's text size.
 *
 * This is for two that differ in height. A GtkFlowBox measures those at their natural widths, not
 * at the widths that they get, and so leaves gaps below text that wraps. */
void sk_box_make_pair (GtkWidget *box, int column_width, int spacing);

/* Keeps them side by side in a box that is too narrow for that, while each gets @column_width. */
void sk_box_let_pair_shrink (GtkWidget *box, int column_width);
