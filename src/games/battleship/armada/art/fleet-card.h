/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/armada/art/layout.h"

/* Draws the card of @seat: its player, its hits, whether it is still to fire, its waters and its
 * ships. The ships whose bits are set in @sinking are left out of the waters. */
void sk_fleet_card_draw (const SkFleetCard *self, SkDrawing *drawing, const SkArmada *armada,
                         const SkSeating *seating, int seat, guint sinking);

/* Dims the card of a fleet that is sunk, and gives its @place, as far as @progress from 0 to 1. */
void sk_fleet_card_draw_out (const SkFleetCard *self, SkDrawing *drawing, int place,
                             double progress);

/* Frames the card of the fleet that has won. */
void sk_fleet_card_draw_winner (const SkFleetCard *self, SkDrawing *drawing);
