/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* How the window shows the voyage. */
extern const SkGameUi sk_voyage_ui;
