/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/ultimate/position.h"
#include "playfield/grid-view.h"

/* The nine boards as a widget. The cells of its grid are the 81 squares. */
#define SK_TYPE_ULTIMATE_BOARD (sk_ultimate_board_get_type ())
G_DECLARE_FINAL_TYPE (SkUltimateBoard, sk_ultimate_board, SK, ULTIMATE_BOARD, SkGridView)

/* Sets the names on the stands of X and O. */
void sk_ultimate_board_set_names (SkUltimateBoard *self, char *const names[2]);

/* Shows @position, in which a player here may move if it @is_open. A win is met with confetti if
 * it @is_welcome. */
void sk_ultimate_board_show (SkUltimateBoard *self, const SkUltimate *position, gboolean is_open,
                             gboolean is_welcome);

/* Points out @square and brings the cursor there, or points out none if it is SK_NO_CELL. */
void sk_ultimate_board_show_hint (SkUltimateBoard *self, int square);

/* Flashes the boards to play in. */
void sk_ultimate_board_point_out (SkUltimateBoard *self);

/* The translated name of @square, such as "Top left board, Centre". */
char *sk_ultimate_name_square (int square);
