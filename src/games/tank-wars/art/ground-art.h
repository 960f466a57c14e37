/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"

/* Paints all that lies flat in @arena and never changes, over the whole clip of @cr. */
void sk_tank_draw_ground (cairo_t *cr, const SkArena *arena);
