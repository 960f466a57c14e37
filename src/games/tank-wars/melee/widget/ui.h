/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How the window shows Tank Wars for two to eight. */
extern const SkGameUi sk_tank_melee_ui;
extern const SkGameUi sk_tank_missions_ui;

/* The controls of both. */
#define SK_MELEE_N_CONTROLS 3
extern const SkControl sk_melee_controls[SK_MELEE_N_CONTROLS];
