/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/art/picture.h"

/* What tells the players of a mission where the next blow will fall. */

/* Draws each sentry's line of fire, and the ring in which each bomb will land. */
void sk_melee_draw_warnings (SkDrawing *drawing, const SkMeleePicture *picture);

/* Draws the bombs, which fly over everything. */
void sk_melee_draw_bombs (SkDrawing *drawing, const SkMeleePicture *picture);
