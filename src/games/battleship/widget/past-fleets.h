/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/habits.h"

/* The fleets of the people who play at this computer, kept in the settings. */

/* The fleets that @player has had on a board of this @side. */
SkHabits sk_past_fleets_load (const char *player, int side);

/* Adds the fleet of @board, which is the @player's own. */
void sk_past_fleets_add (const char *player, const SkBoard *board);
