/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A GtkFlowBox for layout alone: its children get equal cells, in as many columns as fit, and the
 * keyboard goes straight to their controls. A .ui file adds children as to a box.
 *
 * Properties, to be set before there is a child:
 *   "column-width"   the least that a column gets, unless it is the only one; it grows with the
 *                    user's text size
 *   "most-columns"
 *   "spacing"
 */
#define SK_TYPE_COLUMNS (sk_columns_get_type ())
G_DECLARE_FINAL_TYPE (SkColumns, sk_columns, SK, COLUMNS, AdwBin)

SkColumns *sk_columns_new (int column_width, int most_columns, int spacing);

void sk_columns_append (SkColumns *self, GtkWidget *child);

/* The child at @index, or NULL. */
GtkWidget *sk_columns_get_child (SkColumns *self, int index);
