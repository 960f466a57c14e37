/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/view.h"
#include "games/battleship/widget/theatre.h"

/* What a screen reader hears of a battle. The @viewer is the seat whose fleet is on the screen, or
 * SK_NO_SEAT for a spectator. */

/* Names @map, which shows the waters of @seat, after the square under its cursor. */
void sk_narration_name_map (SkMap *map, const SkChart *chart, const SkSeating *seating, int viewer,
                            int seat);

/* Speaks @text, whichever of the two maps has the focus. */
void sk_narration_announce (SkTheatre *theatre, const char *text);

/* Speaks the latest shots in @chart, and whose turn it is. */
void sk_narration_tell (SkTheatre *theatre, const SkChart *chart, const SkSeating *seating,
                        int viewer);
