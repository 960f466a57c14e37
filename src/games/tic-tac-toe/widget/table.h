/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/canvas.h"

/* The felt that lies behind both the form and the board. It brings the game's style sheet. */
#define SK_TYPE_TIC_TAC_TOE_TABLE (sk_tic_tac_toe_table_get_type ())
G_DECLARE_FINAL_TYPE (SkTicTacToeTable, sk_tic_tac_toe_table, SK, TIC_TAC_TOE_TABLE, SkCanvas)
