/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* Tic-Tac-Toe, as the window shows it. */
extern const SkGameUi sk_tic_tac_toe_ui;
