/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* The ground that is still safe when an arena has been @closing for so many ticks. */
SkRect sk_melee_get_safe_rect (double closing);

/* Draws the deadly ground around that, and the wall between the two. */
void sk_melee_draw_edge (SkDrawing *drawing, double closing, double time);
