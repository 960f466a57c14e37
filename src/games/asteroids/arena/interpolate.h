/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* An arena between two views, for the picture alone. */

/* Fills @self with what is in @after, at its place @blend of the way from @before. */
void sk_space_arena_blend (SkSpaceArena *self, const SkSpaceArena *before,
                           const SkSpaceArena *after, double blend);

/* Moves the fighter of @seat to where it is predicted, and its newest shots along with it, so that
 * they still leave from its nose. */
void sk_space_arena_place_fighter (SkSpaceArena *self, int seat, SkVector position, double angle);
