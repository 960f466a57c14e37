/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"

#include <gtk/gtk.h>

/* Chooses what a cup plays: a picture for each game, to turn on or off, and folded away below them
 * their order and modes. It emits "changed" (). */
#define SK_TYPE_CUP_GAME_PICKER (sk_cup_game_picker_get_type ())
G_DECLARE_FINAL_TYPE (SkCupGamePicker, sk_cup_game_picker, SK, CUP_GAME_PICKER, GtkBox)

/* A picker of all that a cup of @format takes, with its usual games chosen. */
SkCupGamePicker *sk_cup_game_picker_new (SkCupFormat format);

/* Fills @games with what is chosen, in its order, and returns how many that is. */
int sk_cup_game_picker_get_games (SkCupGamePicker *self, SkSetup games[SK_CUP_MOST_GAMES]);
