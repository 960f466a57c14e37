/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* How shots leave a fighter, fly and land. All but the first are parts of sk_space_arena_step(). */

/* How fast a shot of @kind leaves a fighter at rest, and how far it then gets. */
double sk_shot_get_speed (SkShotKind kind);
double sk_shot_get_range (SkShotKind kind);

/* The kind of shot that @gun fires. */
SkShotKind sk_gun_get_shot (SkGun gun);

/* Adds a shot of @seat. If there are too many, the oldest laser fades early. */
void sk_space_arena_add_shot (SkSpaceArena *self, SkShotKind kind, int seat, SkBody body);

/* Fires the gun of @seat. */
void sk_space_arena_fire (SkSpaceArena *self, int seat);

/* Fires a ring of lasers from the fighter of @seat. */
void sk_space_arena_fire_nova (SkSpaceArena *self, int seat);

/* Moves every shot by one tick, and lets it strike what is on its way. */
void sk_space_arena_move_shots (SkSpaceArena *self);
