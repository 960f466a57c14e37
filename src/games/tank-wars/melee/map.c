/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/map.h"

#include "games/tank-wars/melee/maze.h"

typedef struct
{
  SkArenaKind look;
  SkArenaHalf half;
} Design;

/* A mark stands for the lower right corner of its cell: 1 to 4 are pads, F is a flag's base, and +
 * is a spot for pickups. A gap of one cell lets shells through, but no tank. */
/* clang-format off */
static const Design designs[SK_LAYOUT_MAZE] = {
  /* An open yard in the middle, with a lane all round it. */
  [SK_LAYOUT_COURTYARD] = { SK_ARENA_OUTPOST, {
    "...............##...............",
    "...........3...##..4............",
    "......#........BB........#......",
    ".1....#..................#...2..",
    "......B..##BB......BB##..B......",
    ".........#o....+.....o#.........",
    "##BB.....B............B.....BB##",
    "................................",
    ".F.....+.......##...............",
  } },
  /* Shells cross the river anywhere, and tanks at three bridges. */
  [SK_LAYOUT_BRIDGES] = { SK_ARENA_RIVER, {
    ".....#........#..~~~~...........",
    ".1...#....3...#..~~~~..4..#.....",
    ".....B........B...+.......#..2..",
    "..........................B.....",
    ".........BB#....~~~~............",
    "####.....o......~~~~............",
    "...............~~~~...#BB.......",
    "......B#..............#o...B##..",
    ".F.....#.......+................",
  } },
  /* Nothing but steel, so that every miss comes back. */
  [SK_LAYOUT_PINBALL] = { SK_ARENA_GLACIER, {
    ".............#..................",
    ".1...##......#....4.....##......",
    ".....##...3..#..........##...2..",
    ".......+.....#..................",
    "................##...#..+.......",
    ".........##.....##...#..........",
    "###......##................###..",
    ".....#..........................",
    ".F...#.........+......##........",
  } },
  /* All cover is next to fuel, and one shell sets off a whole row. */
  [SK_LAYOUT_DEPOT] = { SK_ARENA_FOUNDRY, {
    ".......#..........#.............",
    ".1.....#...3......#..4....#.....",
    ".......B......+...B.......#..2..",
    "..........................B.....",
    "................................",
    "...#oooo#...#oooooo#...#oo#..BBB",
    ".........................+......",
    ".....BB.........................",
    ".F...##........+....BB..........",
  } },
  /* Narrow streets between houses, through which players shoot their own short cuts. */
  [SK_LAYOUT_OLD_TOWN] = { SK_ARENA_OUTPOST, {
    "....BBB......BB......BBBB.......",
    ".1..BBB......BB..4...BBBB.......",
    "....#BB..BB..##......#BBB..BB#..",
    ".........BB..+..........+..BBB..",
    ".........B#.....BBB........BBB..",
    "BBB..BB.........BoB..BB#........",
    "BB#..BB..3..#B..#BB..BBB....2...",
    ".....B#.....BB..................",
    ".F.............+.....#B....BB...",
  } },
  /* Long shots over open water, and an island that is worth the risk. */
  [SK_LAYOUT_LAGOON] = { SK_ARENA_RIVER, {
    "........#..........B............",
    "..1.....#..3..+....#..4.........",
    "....+...B..........#......##....",
    "..........................##....",
    ".........#~~~~~~...~~~~.........",
    "..##...~~~~~~~~~...~~~~~~....2..",
    ".......~~~~~......B.~~~~~.......",
    "........~~~..........~~~.....##.",
    "..F............+................",
  } },
  /* Two strongholds, with slits to shoot through and a front of brick. */
  [SK_LAYOUT_FORTS] = { SK_ARENA_GLACIER, {
    "......+........##.......+.......",
    "...........3...##..4............",
    "...............BB...............",
    "####...###............###...####",
    ".........#.....+......#.........",
    ".1.........oBB....BBo........2..",
    ".........#............#.........",
    ".........B............B.........",
    "###..F...B.....##.....B......###",
  } },
};
/* clang-format on */

static SkVector
turn_half_round (SkVector point)
{
  return sk_vector (SK_ARENA_WIDTH - point.x, SK_ARENA_HEIGHT - point.y);
}

/* Sets @pair to @point and its image, with the one on the right first. */
static void
place_pair (SkVector *pair, SkVector point)
{
  gboolean is_left = point.x < SK_ARENA_WIDTH / 2.0;

  pair[is_left] = point;
  pair[!is_left] = turn_half_round (point);
}

static void
read_mark (SkMeleeMap *self, char mark, SkVector point)
{
  if (mark == 'F')
    place_pair (self->bases, point);
  else if (mark >= '1' && mark <= '4')
    place_pair (&self->pads[(gsize) 2 * (mark - '1')], point);
  else if (mark == '+')
    {
      self->spots[self->n_spots++] = point;
      if (sk_vector_distance (point, turn_half_round (point)) > 0)
        self->spots[self->n_spots++] = turn_half_round (point);
    }
}

void
sk_melee_map_init (SkMeleeMap *self, SkLayout layout, guint16 seed)
{
  *self = (SkMeleeMap){ .layout = layout, .seed = seed };
  if (layout == SK_LAYOUT_MAZE)
    {
      sk_maze_generate (self);
      return;
    }

  sk_arena_init_from_half (&self->arena, designs[layout].look, designs[layout].half);
  for (int y = 0; y < SK_ARENA_HEIGHT / 2; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      read_mark (self, designs[layout].half[y][x], sk_vector (x + 1, y + 1));
}
