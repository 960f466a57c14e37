/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"
#include "playfield/playfield.h"

/* The page before the fight: a chooser for each player at this window, and news of the other. */
#define SK_TYPE_TANK_CHOOSER_PAGE (sk_tank_chooser_page_get_type ())
G_DECLARE_FINAL_TYPE (SkTankChooserPage, sk_tank_chooser_page, SK, TANK_CHOOSER_PAGE, AdwBin)

/* A page that sends its moves through @playfield, which must own it. */
SkTankChooserPage *sk_tank_chooser_page_new (SkPlayfield *playfield);

/* Readies @self for the match that its playfield has begun. */
void sk_tank_chooser_page_begin (SkTankChooserPage *self);

/* Shows who has picked what. */
void sk_tank_chooser_page_show (SkTankChooserPage *self, const SkBattle *battle);

/* The player at @seat has pressed @button. */
void sk_tank_chooser_page_press (SkTankChooserPage *self, int seat, SkButtons button);
