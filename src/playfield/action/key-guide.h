/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/keys.h"
#include "playfield/game-ui.h"

/* A game's controls as key caps. It follows changes of layout, bindings and gamepads. */
#define SK_TYPE_KEY_GUIDE (sk_key_guide_get_type ())
G_DECLARE_FINAL_TYPE (SkKeyGuide, sk_key_guide, SK, KEY_GUIDE, AdwBin)

/* The controls of @ui for @n_players, 1 or 2, at one keyboard. */
GtkWidget *sk_key_guide_new (const SkGameUi *ui, int n_players);

/* Changes how many players it is for. */
void sk_key_guide_set_n_players (SkKeyGuide *self, int n_players);

/* Shows only what @seat is played with; or with SK_NO_SEAT, what all seats here are, one gamepad
 * standing for all. For a person alone at the window, it shows everything. */
void sk_key_guide_set_seat (SkKeyGuide *self, const SkSeating *seating, int seat);
