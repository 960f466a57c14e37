/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The rules of Tic-Tac-Toe. Their state begins with an SkTicTacToePosition. */
extern const SkGame sk_tic_tac_toe_game;
