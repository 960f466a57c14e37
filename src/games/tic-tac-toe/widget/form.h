/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/model.h"

#include <adwaita.h>

/* The form that a game against the computer opens with. It writes the player's choices to a model,
 * and shows that model's errors.
 *
 * Signals:
 *   "submitted" ()   the model has accepted the choices, and they are remembered
 */
#define SK_TYPE_TIC_TAC_TOE_FORM (sk_tic_tac_toe_form_get_type ())
G_DECLARE_FINAL_TYPE (SkTicTacToeForm, sk_tic_tac_toe_form, SK, TIC_TAC_TOE_FORM, AdwBin)

/* Fills in @model, which must outlive @self, with the last valid choices, and shows it. */
void sk_tic_tac_toe_form_bind (SkTicTacToeForm *self, SkTicTacToeModel *model);

/* Sets the widgets from the model. */
void sk_tic_tac_toe_form_update (SkTicTacToeForm *self);
