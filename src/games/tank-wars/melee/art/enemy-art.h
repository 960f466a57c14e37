/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/melee/state.h"

/* The enemies of the missions. They are of dark metal and carry no emblem. Each kind has its
 * own shape and the colour of its lights. */

/* The colour of their shells, and of the warnings of them. */
#define SK_ENEMY_FIRE_COLOR 0xff3b30

/* The colour of the lights of this @kind. */
SkColor sk_melee_enemy_get_color (SkMeleeEnemyKind kind);

/* Draws @figure as an enemy of this @kind, or as its wreck. @charge, from 0 to 1, is how near it is
 * to a shot. */
void sk_melee_enemy_draw (SkDrawing *drawing, SkMeleeEnemyKind kind, const SkTankFigure *figure,
                          double charge);
