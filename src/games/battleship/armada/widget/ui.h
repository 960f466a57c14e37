/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* What the window needs to show an armada. */
extern const SkGameUi sk_armada_ui;
