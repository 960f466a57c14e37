/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/grid.h"

#include <stdlib.h>

SkVector
sk_grid_get_middle (const SkGrid *self, int cell)
{
  div_t place = div (cell, self->side);

  return sk_vector (place.rem + 0.5, place.quot + 0.5);
}

int
sk_grid_step (const SkGrid *self, int cell, int columns, int rows)
{
  return CLAMP (cell / self->side + rows, 0, self->side - 1) * self->side
         + CLAMP (cell % self->side + columns, 0, self->side - 1);
}

SkVector
sk_grid_to_pixels (const SkGrid *self, SkVector place)
{
  return sk_vector_add (self->origin, sk_vector_scale (place, self->pitch));
}
