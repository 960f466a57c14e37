/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/aids.h"

#include <gtk/gtk.h>

/* Hint and Undo, which are hidden in a match that has neither.
 *
 * Signals:
 *   "asked" (JsonObject *move)   the player wants an aid that is on offer: send this
 */
#define SK_TYPE_AID_BUTTONS (sk_aid_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SkAidButtons, sk_aid_buttons, SK, AID_BUTTONS, GtkBox)

/* Has the buttons' keys work while the focus is in @playfield. */
void sk_aid_buttons_listen (SkAidButtons *self, GtkWidget *playfield);

/* Shows @aids to a window that @is_playing the match, and may move if it @is_open. */
void sk_aid_buttons_show (SkAidButtons *self, const SkAidsView *aids, gboolean is_playing,
                          gboolean is_open);
