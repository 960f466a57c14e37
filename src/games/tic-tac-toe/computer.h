/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/position.h"

/* The cells among which a computer of @level picks at random, when it is to move with @own marks
 * against @other's. */
SkCells sk_tic_tac_toe_list_choices (SkCells own, SkCells other, SkLevel level);

/* The cell that a computer of @level marks in @position, which has a seat to move and a free cell.
 */
int sk_tic_tac_toe_choose_move (const SkTicTacToePosition *position, SkLevel level,
                                SkRandom *random);

/* Of the cells that Hard might mark in such a @position, the one after which the rival can most
 * easily go wrong. */
int sk_tic_tac_toe_choose_hint (const SkTicTacToePosition *position);

/* The computer's move in answer to @view, or NULL if it is not to move. */
JsonObject *sk_tic_tac_toe_think (SkComputer *computer, JsonObject *view);
