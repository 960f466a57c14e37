/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* The sea, and what shots leave on it. The unit is one cell. */

#define SK_SHELL_COLOR 0xffb63d

/* Covers the rectangle from the origin to @corner with water, and with lines of @line_width between
 * its cells. The enemy's is darker. */
void sk_sea_draw (SkDrawing *drawing, SkVector corner, double line_width, gboolean is_hostile);

/* Draws the rings that a miss leaves. */
void sk_sea_draw_miss (SkDrawing *drawing, SkVector at);

/* Darkens the cells of a row, from the one at @at on, whose bits are set in @cells. Each gets the
 * dot of a miss if its bit is also set in @misses. */
void sk_sea_draw_spent (SkDrawing *drawing, SkVector at, guint cells, guint misses);

/* Draws the fire and smoke of a hit, in one of a few shapes that @seed picks. */
void sk_sea_draw_fire (SkDrawing *drawing, SkVector at, int seed);

/* Draws the cross that marks a part of a sunk ship, at @size times its usual one. */
void sk_sea_draw_cross (SkDrawing *drawing, SkVector at, double size);

/* Draws a gun sight. */
void sk_sea_draw_sight (SkDrawing *drawing, SkVector at, SkColor color);

/* Draws the four corners of the cell around @at, with lines of @thickness. */
void sk_sea_draw_brackets (SkDrawing *drawing, SkVector at, double thickness, SkColor color);

/* Draws a shell, its trail of @color and its shadow, a share @progress of the way along its arc. */
void sk_sea_draw_shell (SkDrawing *drawing, SkVector from, SkVector to, double progress,
                        SkColor color);
