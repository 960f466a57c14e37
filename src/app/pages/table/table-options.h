/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/table-model.h"

#include <adwaita.h>

/* The opener's choices for the mode of a table: its options, and how the teams are made up. */
#define SK_TYPE_TABLE_OPTIONS (sk_table_options_get_type ())
G_DECLARE_FINAL_TYPE (SkTableOptions, sk_table_options, SK, TABLE_OPTIONS, AdwBin)

GtkWidget *sk_table_options_new (SkTableModel *table);
