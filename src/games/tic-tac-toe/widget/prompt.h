/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/model.h"

/* The translated words above the board. */

/* Whose move it is, or how the game ended. @names are those of X and O. */
char *sk_tic_tac_toe_write_title (const SkTicTacToeModel *model, char *const names[2]);

/* The line under the title, in a match that the form started against a computer of @level. */
char *sk_tic_tac_toe_write_solo_detail (const SkTicTacToeModel *model, SkLevel level);

/* The line under the title, in any other match. */
char *sk_tic_tac_toe_write_detail (const SkTicTacToeModel *model, char *const names[2]);

/* The line under the title while a hint points at the square called @name. */
char *sk_tic_tac_toe_write_hint (const char *name);
