/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/paint/paint.h"

/* The sea, and what shots leave on it. The unit is one cell. */

/* Covers the rectangle from the origin to @corner with water. The enemy's is darker. */
void sk_sea_draw (cairo_t *cr, SkVector corner, gboolean is_hostile);

/* Draws the lines between the cells from the origin to @corner. */
void sk_sea_draw_grid (cairo_t *cr, SkVector corner, double line_width);

/* Draws the rings that a miss leaves. */
void sk_sea_draw_miss (cairo_t *cr, SkVector at);

/* Draws the fire and smoke of a hit. Each @seed gives them another shape. */
void sk_sea_draw_fire (cairo_t *cr, SkVector at, int seed);

/* Draws the cross that marks a part of a sunk ship. */
void sk_sea_draw_cross (cairo_t *cr, SkVector at);

/* Draws a gun sight. */
void sk_sea_draw_sight (cairo_t *cr, SkVector at, SkColor color);

/* Draws a shell, its trail and its shadow, a share @progress of the way along its arc. */
void sk_sea_draw_shell (cairo_t *cr, SkVector from, SkVector to, double progress);
