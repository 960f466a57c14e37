/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/arena.h"
#include "games/tank-wars/art/theme.h"

#define SK_TANK_MAP_WIDTH 64
#define SK_TANK_MAP_HEIGHT 36
#define SK_TANK_MAP_PADS 16

/* Ground that has planks on it and water under it. */
#define SK_CELL_BRIDGE SK_N_CELLS

/* A spot where tanks enter. */
typedef struct
{
  SkVector center;
  /* Whose it is, or SK_NO_SEAT. */
  int seat;
  SkColor color;
} SkTankPad;

/* An arena of any mode, as the art needs it. It has no padding, so it can describe a sprite. */
typedef struct
{
  SkLandscape landscape;
  int width;
  int height;
  int n_pads;
  SkTankPad pads[SK_TANK_MAP_PADS];
  guint8 cells[SK_TANK_MAP_HEIGHT][SK_TANK_MAP_WIDTH];
} SkTankMap;

/* The cell in column @x and row @y. All beyond the edges is ground. */
static inline int
sk_tank_map_get (const SkTankMap *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return SK_CELL_GROUND;
  return self->cells[y][x];
}

/* What the duel's arena of this @kind looks like. */
SkLandscape sk_arena_get_landscape (SkArenaKind kind);

/* Makes @self the map of a duel's @arena. */
void sk_tank_map_init (SkTankMap *self, const SkArena *arena);
