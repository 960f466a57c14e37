/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/picture.h"
#include "playfield/canvas/canvas.h"

/* The board as a widget. Each cell is an unseen button, which gives the pointer, the keyboard, a
 * gamepad and a screen reader the same nine things to work with.
 *
 * Signals:
 *   "picked" (int cell)   the player wants to mark this cell, which is free and theirs to mark
 */
#define SK_TYPE_TIC_TAC_TOE_BOARD (sk_tic_tac_toe_board_get_type ())
G_DECLARE_FINAL_TYPE (SkTicTacToeBoard, sk_tic_tac_toe_board, SK, TIC_TAC_TOE_BOARD, SkCanvas)

/* Sets the names on the stands, and the colour of X. */
void sk_tic_tac_toe_board_set_players (SkTicTacToeBoard *self, const char *x_name,
                                       const char *o_name, SkColor x_color);

/* Shows @position, in which a player here may move if it @is_open. A win is met with confetti if
 * it @is_welcome. */
void sk_tic_tac_toe_board_show (SkTicTacToeBoard *self, const SkTicTacToePosition *position,
                                gboolean is_open, gboolean is_welcome);

/* Points out @cell and brings the cursor there, or points out none if it is SK_NO_CELL. */
void sk_tic_tac_toe_board_show_hint (SkTicTacToeBoard *self, int cell);

/* Has a screen reader speak @text. */
void sk_tic_tac_toe_board_announce (SkTicTacToeBoard *self, const char *text);

/* The translated name of @cell, such as "Top left". */
const char *sk_tic_tac_toe_get_cell_title (int cell);
