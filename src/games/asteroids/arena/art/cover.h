/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

#include <cairo.h>

/* Paints a moment of a dogfight over an area of any shape. Any thread may call this. */
void sk_dogfight_paint_cover (cairo_t *cr, double width, double height);
