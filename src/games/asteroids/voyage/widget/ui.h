/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* The face of the mode "voyage". */
extern const SkGameUi sk_voyage_ui;
