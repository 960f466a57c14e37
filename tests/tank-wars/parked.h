/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Whether a heavy that never moves and holds @buttons wins a duel against the computer, or at least
 * outlasts it for five minutes. Every 16 of @number go through each arena, side and enemy tank. */
gboolean parked_heavy_wins (const SkMode *mode, SkLevel level, SkButtons buttons, int number);
