/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"
#include "playfield/paint/paint.h"

/* Whole pictures, made of sea and ships. The unit is the pixel. */

/* Where the cells of a map lie. */
typedef struct
{
  SkVector origin;
  double pitch;
  int side;
  /* The width of the lettered edge; 0 on a map too small for one. */
  double edge;
} SkGrid;

/* The largest grid of @side cells each way that fits this area. */
SkGrid sk_grid_fit (int side, int width, int height);

/* The middle of @cell, in cells from the grid's origin. */
SkVector sk_grid_get_middle (const SkGrid *self, int cell);

/* The pixel at @place, which is in cells from the grid's origin. */
SkVector sk_grid_to_pixels (const SkGrid *self, SkVector place);

/* Draws the empty sea with its lettered and numbered edges. */
void sk_board_draw_sea (cairo_t *cr, const SkGrid *grid, gboolean is_hostile);

/* Draws the ships and marks of @board, apart from the ship with the index @omitted. */
void sk_board_draw (cairo_t *cr, const SkGrid *grid, const SkBoard *board, int omitted);

/* Draws @ship on its way down, at a @depth from 0 to 1. */
void sk_board_draw_sinking (cairo_t *cr, const SkGrid *grid, const SkShip *ship, double depth);

/* Draws @ship held above the water, over cells that show whether it @fits there. */
void sk_board_draw_held (cairo_t *cr, const SkGrid *grid, const SkShip *ship, gboolean fits);

/* Draws the cursor on @cell: a gun sight if it @is_aiming, else a frame. */
void sk_board_draw_cursor (cairo_t *cr, const SkGrid *grid, int cell, gboolean is_aiming);

/* Draws the ships of @board in rows, named if there is room, with those that are sunk marked. */
void sk_board_draw_roster (cairo_t *cr, const SkBoard *board, double width, double height);

/* Draws the game's cover picture. */
void sk_battleship_draw_cover (cairo_t *cr, double width, double height);
