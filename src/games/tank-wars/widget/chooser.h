/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/tank-wars/battle.h"

#include <adwaita.h>

/* Where one player picks a tank and a handicap, and sees their keys.
 *
 * Signals:
 *   "picked" (int seat, int kind, int handicap)
 */
#define SK_TYPE_TANK_CHOOSER (sk_tank_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SkTankChooser, sk_tank_chooser, SK, TANK_CHOOSER, AdwBin)

/* Readies @self for the player at @seat in a new match. The last choice stays under the cursor. */
void sk_tank_chooser_begin (SkTankChooser *self, const SkSeating *seating, int seat);

/* Shows what the host has accepted for this player. */
void sk_tank_chooser_show (SkTankChooser *self, const SkTank *tank);

/* Left and right move the cursor, up and down change the armour, and fire picks. */
void sk_tank_chooser_press (SkTankChooser *self, SkButtons button);
