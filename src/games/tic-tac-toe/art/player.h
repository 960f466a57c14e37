/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/marks.h"
#include "games/tic-tac-toe/position.h"

/* The width of what follows, in cells. */
#define SK_TIC_TAC_TOE_PLAYER_SPAN 1.25

/* Draws the mark of @seat on its stand, ringed on its turn, with @name and its spare marks. */
void sk_tic_tac_toe_draw_player (SkDrawing *drawing, const SkTicTacToeLook *look,
                                 const SkTicTacToePosition *position, int seat, const char *name);
