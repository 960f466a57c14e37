/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How the window shows a storm. */
extern const SkGameUi sk_storm_ui;
