/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

/* The ground that tanks fight on. Every length in Tank Wars is in cells. */

#define SK_ARENA_WIDTH 32
#define SK_ARENA_HEIGHT 18
#define SK_ARENA_N_PADS 6

/* The values are part of the view. */
typedef enum
{
  SK_CELL_GROUND,
  /* Each hit takes brick one stage nearer to rubble, which is as open as ground. */
  SK_CELL_RUBBLE,
  SK_CELL_BROKEN_BRICK,
  SK_CELL_CRACKED_BRICK,
  SK_CELL_BRICK,
  SK_CELL_STEEL,
  SK_CELL_WATER,
  SK_CELL_DRUM,
  SK_N_CELLS,
} SkCell;

/* Sets of cells. */
typedef enum
{
  SK_CELLS_BRICK = 1 << SK_CELL_BROKEN_BRICK | 1 << SK_CELL_CRACKED_BRICK | 1 << SK_CELL_BRICK,
  SK_CELLS_STEEL = 1 << SK_CELL_STEEL,
  SK_CELLS_WALL = SK_CELLS_BRICK | SK_CELLS_STEEL,
  SK_CELLS_STOP_SHELLS = SK_CELLS_WALL | 1 << SK_CELL_DRUM,
  SK_CELLS_STOP_TANKS = SK_CELLS_STOP_SHELLS | 1 << SK_CELL_WATER,
} SkCells;

typedef enum
{
  SK_ARENA_OUTPOST,
  SK_ARENA_RIVER,
  SK_ARENA_GLACIER,
  SK_ARENA_FOUNDRY,
  SK_N_ARENAS,
} SkArenaKind;

typedef struct
{
  SkArenaKind kind;
  guint8 cells[SK_ARENA_HEIGHT][SK_ARENA_WIDTH];
} SkArena;

/* The upper half of an arena as text: B is brick, # steel, ~ water, o a drum, and all else ground.
 * The lower half is the same turned half round, which makes the arena fair. */
typedef char SkArenaHalf[SK_ARENA_HEIGHT / 2][SK_ARENA_WIDTH + 1];

/* Where a straight line ends. */
typedef struct
{
  double distance;
  /* What it met, and where; SK_CELL_GROUND if it met nothing. */
  SkCell cell;
  int x;
  int y;
  /* Whether it met the left or right side of that cell, and not the top or bottom. */
  gboolean is_side;
} SkTrace;

/* Whether @cell is one of @cells. */
static inline gboolean
sk_cell_is (SkCell cell, SkCells cells)
{
  return (cells >> cell & 1) != 0;
}

/* The cell in column @x and row @y. All beyond the edges is steel. */
static inline SkCell
sk_arena_get (const SkArena *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= SK_ARENA_WIDTH || y >= SK_ARENA_HEIGHT)
    return SK_CELL_STEEL;
  return self->cells[y][x];
}

/* The middle of the cell in column @x and row @y. */
static inline SkVector
sk_cell_center (int x, int y)
{
  return sk_vector (x + 0.5, y + 0.5);
}

/* The point of that cell which is nearest to @point. */
static inline SkVector
sk_cell_nearest (int x, int y, SkVector point)
{
  return sk_vector (CLAMP (point.x, x, x + 1), CLAMP (point.y, y, y + 1));
}

/* The cell that @letter stands for in an SkArenaHalf. */
SkCell sk_cell_from_letter (char letter);

/* Makes @self the untouched arena of this @kind. */
void sk_arena_init (SkArena *self, SkArenaKind kind);

/* Makes @self the arena that @half describes, with the look of @kind. */
void sk_arena_init_from_half (SkArena *self, SkArenaKind kind, const SkArenaHalf half);

/* Takes @stages off all brick within @radius of @center. */
void sk_arena_crumble (SkArena *self, SkVector center, double radius, int stages);

/* A spot where tanks enter, in any arena. Pad 0 is where seat 0 starts: on the right, like its
 * keys on a shared keyboard. Pad 1 is where seat 1 starts. */
SkVector sk_arena_get_pad (int pad);

/* Whether a disc is clear of all that stops tanks. */
gboolean sk_arena_fits (const SkArena *self, SkVector center, double radius);

/* @center, moved just clear of the cell that its disc overlaps most, if any. */
SkVector sk_arena_push_out (const SkArena *self, SkVector center, double radius);

/* Follows the unit vector @direction from @start, for @reach at most, to the first of @cells. */
SkTrace sk_arena_trace (const SkArena *self, SkVector start, SkVector direction, double reach,
                        SkCells cells);

/* Whether none of @cells lies between two points. */
gboolean sk_arena_is_clear (const SkArena *self, SkVector from, SkVector to, SkCells cells);
