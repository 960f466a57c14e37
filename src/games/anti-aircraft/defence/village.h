/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* What happens on the ground: bombs, saboteurs and repairs. */

/* Moves every drop by a tick, and settles what those do that have landed. */
void sk_defence_move_drops (SkDefence *self);

/* Gives each house that stands some health back, between two waves. */
void sk_defence_patch_houses (SkDefence *self);

/* Uses the repair kit of @seat on the house that needs it most, which may be a ruin. */
void sk_defence_use_repair_kit (SkDefence *self, int seat);
