/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* Draws the deadly ground around that, and the wall between the two. */
void sk_melee_draw_edge (SkDrawing *drawing, double closing, double time);
