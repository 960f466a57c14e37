/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/table-model.h"

#include <adwaita.h>

/* A picture for each mode that can be played at a table. A press changes the table to it. */
#define SK_TYPE_MODE_TILES (sk_mode_tiles_get_type ())
G_DECLARE_FINAL_TYPE (SkModeTiles, sk_mode_tiles, SK, MODE_TILES, AdwBin)

/* Offers those that the host of @client has. */
GtkWidget *sk_mode_tiles_new (SkTableModel *table, SkClient *client);
