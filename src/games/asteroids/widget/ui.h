/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How the window shows Asteroids. */
extern const SkGameUi sk_asteroids_ui;
