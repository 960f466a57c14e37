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

static gboolean
is_bridge (const SkArena *arena, int x, int y)
{
  return arena->cells[y][x] == SK_CELL_GROUND && arena->cells[0][x] == SK_CELL_WATER
         && arena->cells[SK_ARENA_HEIGHT - 1][x] == SK_CELL_WATER;
}

void
sk_tank_map_init (SkTankMap *self, const SkArena *arena, SkLandscape landscape)
{
  *self = (SkTankMap){ .landscape = landscape };
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      self->cells[y][x] = is_bridge (arena, x, y) ? SK_CELL_BRIDGE : arena->cells[y][x];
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
