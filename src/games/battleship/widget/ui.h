/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* Battleship, as the window shows it. */
extern const SkGameUi sk_battleship_ui;
