/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

/* Where the cells of a square board lie, in pixels. They are numbered row by row. */
typedef struct
{
  SkVector origin;
  double pitch;
  int side;
  /* The width of a lettered edge above and to the left; 0 for none. */
  double edge;
} SkGrid;

/* The middle of @cell, in cells from the grid's origin. */
SkVector sk_grid_get_middle (const SkGrid *self, int cell);

/* The cell that is so many @columns and @rows from @cell, or the last before the edge. */
int sk_grid_step (const SkGrid *self, int cell, int columns, int rows);

/* The pixel at @place, which is in cells from the grid's origin. */
SkVector sk_grid_to_pixels (const SkGrid *self, SkVector place);
