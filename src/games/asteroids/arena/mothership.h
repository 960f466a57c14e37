/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* How a mothership flies and fights. */

/* Has one with this much @hull come in from above. */
void sk_space_arena_send_mothership (SkSpaceArena *self, int hull);

/* Takes @damage from its hull, by a hit of @seat at @position. */
void sk_space_arena_hurt_mothership (SkSpaceArena *self, int seat, int damage, SkVector position);

/* One tick of it, if there is one. A part of sk_space_arena_step(). */
void sk_space_arena_run_mothership (SkSpaceArena *self);
