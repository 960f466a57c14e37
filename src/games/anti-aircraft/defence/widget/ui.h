/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* What the window needs to show Anti-Aircraft's defence. */
extern const SkGameUi sk_air_defence_ui;
