/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"
#include "playfield/playfield.h"

/* The page before the fight: a bay for each player at this window, and news of the other. */
#define SK_TYPE_TANK_PICKER (sk_tank_picker_get_type ())
G_DECLARE_FINAL_TYPE (SkTankPicker, sk_tank_picker, SK, TANK_PICKER, AdwBin)

/* A picker that sends its moves through @playfield, which must own it. */
SkTankPicker *sk_tank_picker_new (SkPlayfield *playfield);

/* Readies @self for the match that its playfield has begun. */
void sk_tank_picker_begin (SkTankPicker *self);

/* Shows who has picked what. */
void sk_tank_picker_show (SkTankPicker *self, const SkBattle *battle);

/* The player at @seat has pressed @button. */
void sk_tank_picker_press (SkTankPicker *self, int seat, SkButtons button);
