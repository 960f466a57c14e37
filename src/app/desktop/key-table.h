/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Every key of the real-time games, with a column for each player, and any conflicts below. */
#define SK_TYPE_KEY_TABLE (sk_key_table_get_type ())
G_DECLARE_FINAL_TYPE (SkKeyTable, sk_key_table, SK, KEY_TABLE, GtkBox)

/* If @is_editable, each key is a button, which binds the next key that is pressed. */
GtkWidget *sk_key_table_new (gboolean is_editable);
