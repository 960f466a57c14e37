/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <gtk/gtk.h>

/* One player of the sidebar's list, with their menu. It is changed in place, so that the menu stays
 * open whatever the player does. */
#define SK_TYPE_PLAYER_ROW (sk_player_row_get_type ())
G_DECLARE_FINAL_TYPE (SkPlayerRow, sk_player_row, SK, PLAYER_ROW, GtkListBoxRow)

SkPlayerRow *sk_player_row_new (SkSession *party);

/* Shows the SkRosterItem @item; if it @is_compact, on one line. */
void sk_player_row_update (SkPlayerRow *self, SkRosterItem *item, gboolean is_compact);

/* The id of the player that it shows. */
gint64 sk_player_row_get_id (SkPlayerRow *self);
