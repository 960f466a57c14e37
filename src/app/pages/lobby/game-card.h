/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"
#include "store/store.h"

/* A game in the lobby: its picture, the player's record, and its ways to play. */
#define SK_TYPE_GAME_CARD (sk_game_card_get_type ())
G_DECLARE_FINAL_TYPE (SkGameCard, sk_game_card, SK, GAME_CARD, GtkBox)

/* A card for @ui, whose record follows @store. */
GtkWidget *sk_game_card_new (const SkGameUi *ui, SkStore *store);
