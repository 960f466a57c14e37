/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/arena.h"
#include "games/tank-wars/art/theme.h"

#define SK_TANK_MAP_PADS 16

/* The most that is painted beyond the edges, however oddly shaped the window is. */
#define SK_TANK_MAP_MARGIN 16

/* Ground that has planks on it and water under it. */
#define SK_CELL_BRIDGE SK_N_CELLS

/* A round marking on the ground, such as where tanks enter. */
typedef struct
{
  SkVector center;
  double radius;
  /* Whose emblem is in it, or SK_NO_SEAT. */
  int seat;
  /* 0 for a faint one that is nobody's. */
  SkColor color;
} SkTankPad;

/* An arena of any mode, as the art needs it. It has no padding, so it can describe a sprite. */
typedef struct
{
  SkTankPad pads[SK_TANK_MAP_PADS];
  int n_pads;
  SkLandscape landscape;
  /* Its steel is smooth walls, where otherwise it is blocks. Such a map has no brick. */
  gboolean has_rails;
  /* It has a large pattern in the middle, if its landscape has one. */
  gboolean has_centerpiece;
  guint8 cells[SK_ARENA_HEIGHT][SK_ARENA_WIDTH];
} SkTankMap;

/* The cell in column @x and row @y. All beyond the edges is ground. */
static inline int
sk_tank_map_get (const SkTankMap *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= SK_ARENA_WIDTH || y >= SK_ARENA_HEIGHT)
    return SK_CELL_GROUND;
  return self->cells[y][x];
}

/* Makes @self the map of @arena, with no pads. A meadow's river gets bridges. */
void sk_tank_map_init (SkTankMap *self, const SkArena *arena, SkLandscape landscape);

/* Makes @self the map of a duel's @arena. */
void sk_tank_map_init_for_duel (SkTankMap *self, const SkArena *arena);

/* What the duel's arena of this @kind looks like. */
SkLandscape sk_arena_get_landscape (SkArenaKind kind);
