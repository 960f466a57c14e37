/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How the window shows Tank Wars for two to eight. */
extern const SkGameUi sk_tank_melee_ui;
