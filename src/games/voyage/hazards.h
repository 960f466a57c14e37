/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* Rocks, shots and a cave's walls near the ship, and what they do to all that they meet. */

/* One tick of them: rocks come and go with the ship, the laser fires on @input, and blows land. */
void sk_hazards_step (SkVoyage *self, SkInput input);
