/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/maze.h"

#define COLUMNS 9
#define ROWS 5
#define N_ROOMS (COLUMNS * ROWS)

/* The chance that a wall goes although there is a way round it. Loops make dead ends rare. */
#define LOOP_CHANCE 0.4

/* Where each column and row of rooms begins. The cell before that is wall. */
static const int lefts[COLUMNS + 1] = { 0, 4, 8, 11, 15, 18, 22, 25, 29, SK_ARENA_WIDTH + 1 };
static const int tops[ROWS + 1] = { 0, 4, 8, 11, 15, SK_ARENA_HEIGHT + 1 };

typedef struct
{
  int column;
  int row;
} Room;

/* The wall on the right of a room, or below it. */
typedef struct
{
  Room room;
  gboolean is_below;
  /* It stands between two pads, and goes only if a room could not be reached otherwise. */
  gboolean is_cover;
} Wall;

static const Room pad_rooms[SK_MAX_SEATS] = { { 8, 0 }, { 0, 4 }, { 8, 4 }, { 0, 0 },
                                              { 4, 0 }, { 4, 4 }, { 6, 2 }, { 2, 2 } };
static const Room spot_rooms[] = { { 4, 2 }, { 2, 0 }, { 6, 4 }, { 2, 4 }, { 6, 0 } };

static SkVector
get_center (Room room)
{
  return sk_vector ((lefts[room.column] + lefts[room.column + 1] - 1) / 2.0,
                    (tops[room.row] + tops[room.row + 1] - 1) / 2.0);
}

/* One wall between each two pads in a line, so that no round opens with a clear shot. */
static gboolean
is_cover (Room room, gboolean is_below)
{
  /* The posts of those above and below the two inner pads stand in their diagonals. */
  if (is_below && room.column % 4 == 2)
    return room.row == 1 || room.row == 2;
  if (is_below)
    return room.column % 4 == 0 && room.row == 1 + room.column / 4 % 2;
  return room.row == 2 ? room.column == 3 : room.row % 4 == 0 && room.column % 5 == 1;
}

/* Returns how many there are. They come in random order. */
static int
list_walls (Wall *walls, SkRandom *random)
{
  int count = 0;

  for (int i = 0; i < 2 * N_ROOMS; i++)
    {
      Room room = { i / 2 % COLUMNS, i / 2 / COLUMNS };
      gboolean is_below = i % 2;
      int place;

      if (is_below ? room.row == ROWS - 1 : room.column == COLUMNS - 1)
        continue;
      place = sk_random_below (random, count + 1);
      walls[count++] = walls[place];
      walls[place] = (Wall){ room, is_below, is_cover (room, is_below) };
    }
  return count;
}

static int
find_region (const int *parents, int room)
{
  while (parents[room] != room)
    room = parents[room];
  return room;
}

/* Makes one region of the two sides of @wall. Returns whether they were apart. */
static gboolean
join_sides (int *parents, const Wall *wall)
{
  int room = wall->room.row * COLUMNS + wall->room.column;
  int near = find_region (parents, room);
  int far = find_region (parents, room + (wall->is_below ? COLUMNS : 1));

  parents[far] = near;
  return near != far;
}

/* With the posts at both its ends. */
static void
build (SkArena *arena, const Wall *wall)
{
  int right = lefts[wall->room.column + 1] - 1;
  int bottom = tops[wall->room.row + 1] - 1;
  int left = wall->is_below ? lefts[wall->room.column] - 1 : right;
  int top = wall->is_below ? bottom : tops[wall->room.row] - 1;

  for (int y = MAX (top, 0); y <= MIN (bottom, SK_ARENA_HEIGHT - 1); y++)
    for (int x = MAX (left, 0); x <= MIN (right, SK_ARENA_WIDTH - 1); x++)
      arena->cells[y][x] = SK_CELL_STEEL;
}

void
sk_maze_generate (SkMeleeMap *map)
{
  SkRandom random = sk_random_new (map->seed);
  Wall walls[2 * N_ROOMS] = { 0 };
  int n_walls = list_walls (walls, &random);
  int parents[N_ROOMS];

  /* Kruskal's algorithm. */
  for (int room = 0; room < N_ROOMS; room++)
    parents[room] = room;
  for (const Wall *wall = walls; wall < walls + n_walls; wall++)
    if (!wall->is_cover && !join_sides (parents, wall) && !sk_random_chance (&random, LOOP_CHANCE))
      build (&map->arena, wall);
  for (const Wall *wall = walls; wall < walls + n_walls; wall++)
    if (wall->is_cover && !join_sides (parents, wall))
      build (&map->arena, wall);

  map->arena.kind = sk_random_below (&random, SK_N_ARENAS);
  for (int pad = 0; pad < SK_MAX_SEATS; pad++)
    map->pads[pad] = get_center (pad_rooms[pad]);
  for (guint i = 0; i < G_N_ELEMENTS (spot_rooms); i++)
    map->spots[map->n_spots++] = get_center (spot_rooms[i]);
}
