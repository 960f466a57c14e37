/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/position.h"

/* Adds the board of @state, which is a position, to @view. Every @seat sees all of it. */
void sk_tic_tac_toe_write_view (const SkGameState *state, int seat, JsonObject *view);

/* Reads @view into @self. Returns FALSE, and changes nothing, if it has no proper board. */
gboolean sk_tic_tac_toe_read_view (SkTicTacToePosition *self, JsonObject *view);

/* Makes the member @name of @view the "x" and "y" of @square on a board of this @side, unless that
 * is SK_NO_CELL. */
void sk_tic_tac_toe_set_square (JsonObject *view, const char *name, int square, int side);

/* Reads such a member. SK_NO_CELL if it is missing, or not on the board. */
int sk_tic_tac_toe_get_square (JsonObject *view, const char *name, int side);

/* The message that marks @square on a board of this @side. */
JsonObject *sk_tic_tac_toe_new_move_on (int square, int side);

/* The same for @cell of the classic board. */
JsonObject *sk_tic_tac_toe_new_move (int cell);

/* The phase, the turn and the winner in @view, made to agree with each other. */
SkGameState sk_tic_tac_toe_read_state (JsonObject *view);

/* Reads the cell that @move marks on a board of this @side, or refuses it and returns SK_NO_CELL.
 */
int sk_tic_tac_toe_read_move (JsonObject *move, int side, GError **error);
