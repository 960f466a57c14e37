/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/map.h"

#include "core/game.h"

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
  return arena->kind == SK_ARENA_RIVER && ABS (2 * x + 1 - SK_ARENA_WIDTH) < 4
         && arena->cells[y][x] == SK_CELL_GROUND;
}

void
sk_tank_map_init (SkTankMap *self, const SkArena *arena)
{
  *self = (SkTankMap){
    .landscape = sk_arena_get_landscape (arena->kind),
    .width = SK_ARENA_WIDTH,
    .height = SK_ARENA_HEIGHT,
    .n_pads = SK_ARENA_N_PADS,
  };
  for (int pad = 0; pad < SK_ARENA_N_PADS; pad++)
    self->pads[pad] = (SkTankPad){ sk_arena_get_pad (pad), pad < 2 ? pad : SK_NO_SEAT,
                                   sk_tank_theme_get_team (pad) };
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      self->cells[y][x] = is_bridge (arena, x, y) ? SK_CELL_BRIDGE : arena->cells[y][x];
}
