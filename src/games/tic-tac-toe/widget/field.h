/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/playfield.h"

/* The board with the prompt, the clock and the tally. A match that the form started ends with the
 * field's own Play Again and Reset, and never with "finished". */
#define SK_TYPE_TIC_TAC_TOE_FIELD (sk_tic_tac_toe_field_get_type ())
G_DECLARE_FINAL_TYPE (SkTicTacToeField, sk_tic_tac_toe_field, SK, TIC_TAC_TOE_FIELD, SkPlayfield)
