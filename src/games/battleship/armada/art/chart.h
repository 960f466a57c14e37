/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/armada.h"
#include "games/battleship/art/board-art.h"

/* The chart is all the rivals' waters laid over each other, to show where a shot is worth it. */

/* Draws the chart of @armada for @viewer, with that fleet's ships in outline. For SK_NO_SEAT
 * everyone is a rival. */
void sk_armada_draw_chart (SkDrawing *drawing, const SkGrid *grid, const SkArmada *armada,
                           int viewer);

/* Draws where each seat fired in the latest salvo. */
void sk_armada_draw_last_shots (SkDrawing *drawing, const SkGrid *grid, const SkArmada *armada);

/* Draws the sight of @seat on @cell, in its colour and with its badge. The badges of several seats
 * on one cell lie side by side. */
void sk_armada_draw_sight (SkDrawing *drawing, const SkGrid *grid, int seat, int cell);
