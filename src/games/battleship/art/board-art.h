/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/salvo.h"
#include "playfield/canvas/drawing.h"
#include "playfield/canvas/grid.h"

/* Whole pictures, made of sea and ships. The unit is the pixel. */

/* The colours of what the player aims, and of lettering. */
#define SK_AMBER 0xffd257
#define SK_PALE 0xcfe6f5

/* How long a ship takes to go down. */
#define SK_SINKING_SECONDS 1.3

/* The largest grid of @side cells each way that fits this area, lettered if there is room. */
SkGrid sk_grid_fit (int side, int width, int height);

/* Saves the state of @drawing, and makes it draw in cells from the grid's origin, within the grid.
 */
void sk_grid_enter (const SkGrid *self, SkDrawing *drawing);

/* Draws the empty sea with its lettered and numbered edges. */
void sk_board_draw_sea (SkDrawing *drawing, const SkGrid *grid, gboolean is_hostile);

/* Draws the ships and marks of @board, apart from the ship with the index @omitted. */
void sk_board_draw (SkDrawing *drawing, const SkGrid *grid, const SkBoard *board, int omitted);

/* Draws @ship on its way down, at a @depth from 0 to 1. */
void sk_board_draw_sinking (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship,
                            double depth);

/* Draws @ship held above the water, over cells that show whether it @fits there. */
void sk_board_draw_held (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship, gboolean fits);

/* Outlines the cells of @ship, for a map that shows other waters than its own. */
void sk_board_draw_outline (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship,
                            SkColor color);

/* Draws a frame around the sea. */
void sk_board_draw_frame (SkDrawing *drawing, const SkGrid *grid, double thickness, SkColor color);

/* Draws a gun sight of @color on each cell of @salvo. */
void sk_board_draw_sights (SkDrawing *drawing, const SkGrid *grid, const SkSalvo *salvo,
                           SkColor color);

/* Draws the cursor on @cell: a gun sight if it @is_aiming, else a frame. */
void sk_board_draw_cursor (SkDrawing *drawing, const SkGrid *grid, int cell, gboolean is_aiming);

/* Draws the ships of @board in rows, named if there is room, with those that are sunk marked. */
void sk_board_draw_roster (SkDrawing *drawing, const SkBoard *board, double width, double height);

/* The size of the names in a roster where a square of a ship is @unit long. Large text enlarges
 * them only as far as each stays clear of the next. */
double sk_board_size_ship_names (const SkFleet *fleet, double unit);
