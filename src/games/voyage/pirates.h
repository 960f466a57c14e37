/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* Where pirates come from, and what they make of the ship. */

/* Adds a pirate at @position, unless there is no room or that is too near the ground. */
gboolean sk_pirates_add (SkVoyage *self, SkEnemyKind kind, SkVector position, SkPirateState state);

/* The pirate at @index takes @damage, and then hunts, flees or is no more. */
void sk_pirates_hurt (SkVoyage *self, int index, int damage);

/* Brings in patrols, guards and ambushes, and works the guns of the base. */
void sk_pirates_spawn (SkVoyage *self);

/* One tick of every pirate's flight. */
void sk_pirates_step (SkVoyage *self);
