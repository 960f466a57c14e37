/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

typedef struct
{
  const SkMode *mode;
  SkLevel level;
  /* What the heavy holds. */
  SkButtons buttons;
  /* It stands in a corner and faces out of it, where otherwise it is on its pad. */
  gboolean is_cornered;
} Parking;

/* Whether a heavy that never moves wins a duel against the computer, or at least outlasts it for
 * five minutes. Every 16 of @number go through each arena, side and enemy tank. */
gboolean parked_heavy_wins (const Parking *parking, int number);
