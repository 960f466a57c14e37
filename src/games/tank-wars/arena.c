/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/arena.h"

/* Left between a disc and what it was pushed out of, so that rounding cannot put it back in. */
#define CLEARANCE 0.001

/* clang-format off */
static const SkArenaHalf layouts[SK_N_ARENAS] = {
  [SK_ARENA_OUTPOST] = {
    "...............BB...............",
    "...............BB...............",
    ".....BBB................##......",
    ".....BBB................##o.....",
    ".....##....BBBB..BBBB...BB......",
    ".....##o...BBBB..BBBB...BBBB....",
    "...........BB......BB...BBBB....",
    "...........BB......BB...........",
    ".....BB........##........BB.....",
  },
  [SK_ARENA_RIVER] = {
    "........BB....~~~~......BB......",
    "........BB....~~~~......BB......",
    "........o...............BB......",
    ".......................oBB##....",
    "....BB##..................##....",
    "....BB##..BB..~~~~..BB..........",
    "..........BB..~~~~..BB..........",
    "..........BB..~~~~..##..........",
    ".....##..................##.....",
  },
  [SK_ARENA_GLACIER] = {
    "........##.........~~~~~~~......",
    "........##..........~~~~~.......",
    "........BB......................",
    "........BB...BBBB...............",
    "....~~~~.....BBBB......BB##.....",
    "...~~~~~.......o.......BB##.....",
    "...~~~~...##...........BB.......",
    "..........##.......BB..BBo......",
    "..........BB...##..BB...........",
  },
  [SK_ARENA_FOUNDRY] = {
    "...........o##....##o...........",
    "................................",
    "................................",
    "....##BBBB...BBBBBB...BBBB##....",
    "....##BBBB...BBooBB...BBBB##....",
    "....BBo..................oBB....",
    "....BB....................BB....",
    "..........##..~~~~..BB..........",
    "......##..BB..~~~~..BB..##......",
  },
};
/* clang-format on */

SkCell
sk_cell_from_letter (char letter)
{
  switch (letter)
    {
    case 'B':
      return SK_CELL_BRICK;
    case '#':
      return SK_CELL_STEEL;
    case '~':
      return SK_CELL_WATER;
    case 'o':
      return SK_CELL_DRUM;
    default:
      return SK_CELL_GROUND;
    }
}

void
sk_arena_init (SkArena *self, SkArenaKind kind)
{
  sk_arena_init_from_half (self, kind, layouts[kind]);
}

void
sk_arena_init_from_half (SkArena *self, SkArenaKind kind, const SkArenaHalf half)
{
  self->kind = kind;
  for (int y = 0; y < SK_ARENA_HEIGHT / 2; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      {
        self->cells[y][x] = sk_cell_from_letter (half[y][x]);
        self->cells[SK_ARENA_HEIGHT - 1 - y][SK_ARENA_WIDTH - 1 - x] = self->cells[y][x];
      }
}

void
sk_arena_crumble (SkArena *self, SkVector center, double radius, int stages)
{
  for (int y = (int) floor (center.y - radius); y < center.y + radius; y++)
    for (int x = (int) floor (center.x - radius); x < center.x + radius; x++)
      if (sk_cell_is (sk_arena_get (self, x, y), SK_CELLS_BRICK)
          && sk_vector_distance (center, sk_cell_nearest (x, y, center)) < radius)
        self->cells[y][x] = MAX (self->cells[y][x] - stages, SK_CELL_RUBBLE);
}

SkVector
sk_arena_get_pad (int pad)
{
  static const SkVector pads[SK_ARENA_N_PADS] = {
    { 30, 9 }, { 2, 9 }, { 30, 16 }, { 2, 2 }, { 30, 2 }, { 2, 16 },
  };

  return pads[pad];
}

/* Whether the disc overlaps anything that stops tanks; @away then leads from there to @center. */
static gboolean
find_overlap (const SkArena *self, SkVector center, double radius, SkVector *away)
{
  int left = (int) floor (center.x - radius);
  double least = radius * radius;
  gboolean found = FALSE;

  for (int y = (int) floor (center.y - radius); y < center.y + radius; y++)
    for (int x = left; x < center.x + radius; x++)
      if (sk_cell_is (sk_arena_get (self, x, y), SK_CELLS_STOP_TANKS))
        {
          SkVector offset = sk_vector_subtract (center, sk_cell_nearest (x, y, center));

          if (sk_vector_dot (offset, offset) < least)
            {
              least = sk_vector_dot (offset, offset);
              *away = offset;
              found = TRUE;
            }
        }
  return found;
}

gboolean
sk_arena_fits (const SkArena *self, SkVector center, double radius)
{
  SkVector away;

  return !find_overlap (self, center, radius, &away);
}

SkVector
sk_arena_push_out (const SkArena *self, SkVector center, double radius)
{
  SkVector away = { 0 };
  double length;

  if (!find_overlap (self, center, radius, &away))
    return center;

  length = sk_vector_length (away);
  if (length == 0)
    return center;
  return sk_vector_add (center, sk_vector_scale (away, (radius + CLEARANCE - length) / length));
}

/* How far a line goes until it leaves @cell along one axis. */
static double
distance_to_leave (double start, double direction, int cell)
{
  if (direction == 0)
    return INFINITY;
  return (cell + (direction > 0) - start) / direction;
}

SkTrace
sk_arena_trace (const SkArena *self, SkVector start, SkVector direction, double reach,
                SkCells cells)
{
  SkTrace trace = { .x = (int) floor (start.x), .y = (int) floor (start.y) };

  while (trace.distance <= reach)
    {
      double across = distance_to_leave (start.x, direction.x, trace.x);
      double down = distance_to_leave (start.y, direction.y, trace.y);

      trace.cell = sk_arena_get (self, trace.x, trace.y);
      if (sk_cell_is (trace.cell, cells))
        return trace;

      trace.distance = MIN (across, down);
      trace.is_side = across < down;
      if (trace.is_side)
        trace.x += direction.x > 0 ? 1 : -1;
      else
        trace.y += direction.y > 0 ? 1 : -1;
    }
  return (SkTrace){ .distance = reach, .cell = SK_CELL_GROUND };
}

gboolean
sk_arena_is_clear (const SkArena *self, SkVector from, SkVector to, SkCells cells)
{
  SkVector line = sk_vector_subtract (to, from);
  double length = sk_vector_length (line);

  return length == 0
         || sk_arena_trace (self, from, sk_vector_scale (line, 1 / length), length, cells).cell
                == SK_CELL_GROUND;
}
