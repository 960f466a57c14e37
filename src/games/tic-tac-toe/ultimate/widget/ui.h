/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* What the window needs to show Ultimate Tic-Tac-Toe. */
extern const SkGameUi sk_ultimate_ui;
