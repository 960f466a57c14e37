/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

#include <cairo.h>

/* Each paints a moment of its mode over an area of any shape. Any thread may call them. */
void sk_dogfight_paint_cover (cairo_t *cr, double width, double height);
void sk_storm_paint_cover (cairo_t *cr, double width, double height);
