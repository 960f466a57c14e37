/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/choices.h"
#include "playfield/start-form.h"

/* The page that a game against the computer opens with: a username, a colour and a level. It
 * shows the last valid choices at first. */
#define SK_TYPE_TIC_TAC_TOE_FORM (sk_tic_tac_toe_form_get_type ())
G_DECLARE_FINAL_TYPE (SkTicTacToeForm, sk_tic_tac_toe_form, SK, TIC_TAC_TOE_FORM, SkStartForm)

/* The choices with which a form last started a game, or NULL if none has. They are this process's
 * own, unlike the settings, which another window may change or a full disk may lose. */
const SkTicTacToeChoices *sk_tic_tac_toe_form_get_submitted (void);
