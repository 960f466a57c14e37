/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/view.h"
#include "games/battleship/widget/boards-view.h"

/* What a screen reader hears of a battle. The @viewer is the seat whose fleet is on the screen, or
 * SK_NO_SEAT for a spectator. */

/* Names @map, which shows the board of @seat, after the square under its cursor. */
void sk_narration_name_map (SkMap *map, const SkBattleshipView *view, const SkSeating *seating,
                            int viewer, int seat);

/* Speaks @text, whichever of the two maps has the focus. */
void sk_narration_announce (SkBoardsView *boards_view, const char *text);

/* Speaks the latest shots in @view, and whose turn it is. */
void sk_narration_tell (SkBoardsView *boards_view, const SkBattleshipView *view,
                        const SkSeating *seating, int viewer);
