/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays children out in as many equal columns as fit. Every row is filled from edge to edge: where
 * the children do not come out even, the first row has fewer, and wider, ones. */
#define SK_TYPE_WRAP_LAYOUT (sk_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (SkWrapLayout, sk_wrap_layout, SK, WRAP_LAYOUT, GtkLayoutManager)

/* A layout of up to @most_columns, each at least @column_width wide unless it is the only one. */
GtkLayoutManager *sk_wrap_layout_new (int column_width, int most_columns, int spacing);
