/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/map.h"

SkLandscape
sk_arena_get_landscape (SkArenaKind kind)
{
  static const SkLandscape landscapes[SK_N_ARENAS] = {
    [SK_ARENA_OUTPOST] = SK_LANDSCAPE_DESERT,
    [SK_ARENA_RIVER] = SK_LANDSCAPE_MEADOW,
    [SK_ARENA_GLACIER] = SK_LANDSCAPE_GLACIER,
    [SK_ARENA_FOUNDRY] = SK_LANDSCAPE_FOUNDRY,
  };

  return landscapes[kind];
}

/* Widens the columns from @left to @right to take in the water of row @y. FALSE if it has none. */
static gboolean
span_water (const SkTankMap *self, int y, int *left, int *right)
{
  gboolean is_wet = FALSE;

  for (int x = 0; x < SK_ARENA_WIDTH; x++)
    if (self->cells[y][x] == SK_CELL_WATER)
      {
        *left = MIN (*left, x);
        *right = MAX (*right, x);
        is_wet = TRUE;
      }
  return is_wet;
}

/* Lays one over the dry rows under row @above, if the river runs in that row and after them. */
static void
lay_bridge (SkTankMap *self, int above)
{
  int left = SK_ARENA_WIDTH;
  int right = 0;
  int below = above + 1;

  if (!span_water (self, above, &left, &right))
    return;

  while (below < SK_ARENA_HEIGHT && !span_water (self, below, &left, &right))
    below++;
  for (int y = above + 1; y < below && below < SK_ARENA_HEIGHT; y++)
    for (int x = left; x <= right; x++)
      if (self->cells[y][x] == SK_CELL_GROUND)
        self->cells[y][x] = SK_CELL_BRIDGE;
}

void
sk_tank_map_init (SkTankMap *self, const SkArena *arena, SkLandscape landscape)
{
  *self = (SkTankMap){ .landscape = landscape };
  memcpy (self->cells, arena->cells, sizeof self->cells);
  for (int y = 0; landscape == SK_LANDSCAPE_MEADOW && y < SK_ARENA_HEIGHT; y++)
    lay_bridge (self, y);
}

void
sk_tank_map_init_for_duel (SkTankMap *self, const SkArena *arena)
{
  sk_tank_map_init (self, arena, sk_arena_get_landscape (arena->kind));
  for (int pad = 0; pad < SK_ARENA_N_PADS; pad++)
    self->pads[self->n_pads++] =
        pad < 2 ? (SkTankPad){ sk_arena_get_pad (pad), 1.2, pad, sk_seat_get_color (pad) }
                : (SkTankPad){ sk_arena_get_pad (pad), 1.2, SK_NO_SEAT, 0 };
}
