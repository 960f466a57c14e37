/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/tic-tac-toe/model.h"

/* The translated words above the board. */

/* The name of the player in @seat. */
const char *sk_tic_tac_toe_get_player (const SkTicTacToeModel *model, const SkSeating *seating,
                                       int seat);

/* Whose move it is, or how the game ended. */
char *sk_tic_tac_toe_write_title (const SkTicTacToeModel *model, const SkSeating *seating);

/* The line under the title. */
char *sk_tic_tac_toe_write_detail (const SkTicTacToeModel *model, const SkSeating *seating);
