/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

#include <cairo.h>

/* Paints a staged moment of @mode over all of an area. */
void sk_melee_paint_cover (cairo_t *cr, SkMeleeMode mode, double width, double height);
