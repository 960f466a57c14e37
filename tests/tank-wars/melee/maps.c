/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/route.h"
#include "yard.h"

#define N_MAZES 300

static SkVector
turn_half_round (SkVector point)
{
  return sk_vector (SK_ARENA_WIDTH - point.x, SK_ARENA_HEIGHT - point.y);
}

/* Brick counts as steel here: nobody should have to dig to get anywhere. */
static void
assert_reachable (const SkMeleeMap *map, const SkVector *places, int n_places)
{
  SkArena arena = map->arena;
  SkRoute route;

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (arena.cells[y][x] == SK_CELL_BRICK)
        arena.cells[y][x] = SK_CELL_STEEL;
  sk_route_plan (&route, &arena, map->pads[0]);
  for (const SkVector *place = places; place < places + n_places; place++)
    {
      g_assert_true (sk_arena_fits (&arena, *place, sk_fighter_get_model (SK_TANK_HEAVY)->radius));
      g_assert_cmpint (route.costs[lround (place->y)][lround (place->x)], <, G_MAXUINT16);
    }
}

/* The pairs of pads between which one of the eight courses gives a clear shot. */
static int
count_open_shots (const SkMeleeMap *map)
{
  int count = 0;

  for (int pad = 0; pad < SK_MAX_SEATS; pad++)
    for (int other = 0; other < pad; other++)
      {
        SkVector line = sk_vector_subtract (map->pads[other], map->pads[pad]);
        SkVector course = sk_tank_course_to_vector (sk_tank_course_along (line));

        g_assert_cmpfloat (sk_vector_length (line), >, 5);
        count += fabs (line.x * course.y - line.y * course.x) < 0.75
                 && sk_arena_is_clear (&map->arena, map->pads[pad], map->pads[other],
                                       SK_CELLS_STOP_SHELLS);
      }
  return count;
}

static void
test_arenas_are_fair (void)
{
  for (SkLayout layout = 0; layout < SK_LAYOUT_MAZE; layout++)
    {
      SkMeleeMap map;

      g_test_message ("%s", sk_tank_melee_get_layout_title (layout));
      sk_melee_map_init (&map, layout, 0);
      for (int pad = 0; pad < SK_MAX_SEATS; pad += 2)
        {
          g_assert_cmpfloat (map.pads[pad].x, >, SK_ARENA_WIDTH / 2.0);
          g_assert_cmpfloat (
              sk_vector_distance (map.pads[pad + 1], turn_half_round (map.pads[pad])), ==, 0);
        }
      g_assert_cmpfloat (map.bases[0].x - map.bases[1].x, >=, 20);
      g_assert_cmpint (map.n_spots, >=, 3);
      g_assert_cmpint (count_open_shots (&map), ==, 0);
      assert_reachable (&map, map.pads, SK_MAX_SEATS);
      assert_reachable (&map, map.bases, SK_MELEE_TEAMS);
      assert_reachable (&map, map.spots, map.n_spots);
    }
}

static void
test_mazes_are_open_and_differ (void)
{
  SkMeleeMap last = { 0 };
  int n_open_shots = 0;

  for (int seed = 0; seed < N_MAZES; seed++)
    {
      SkMeleeMap map;
      SkRoute route;

      sk_melee_map_init (&map, SK_LAYOUT_MAZE, seed);
      sk_route_plan (&route, &map.arena, map.pads[0]);
      for (int y = 1; y < SK_ARENA_HEIGHT; y++)
        for (int x = 1; x < SK_ARENA_WIDTH; x++)
          if (sk_arena_fits (&map.arena, sk_vector (x, y), 0.9))
            g_assert_cmpint (route.costs[y][x], <, G_MAXUINT16);
      assert_reachable (&map, map.pads, SK_MAX_SEATS);
      assert_reachable (&map, map.spots, map.n_spots);
      g_assert_cmpint (memcmp (map.arena.cells, last.arena.cells, sizeof map.arena.cells), !=, 0);
      n_open_shots += count_open_shots (&map);
      last = map;
    }
  g_assert_cmpint (n_open_shots, <, N_MAZES / 20);
}

/* Views, and so replays, name a map and do not hold it. If this fails, give the view a new version
 * and keep the old maps for the old one. */
static void
test_maps_stay_the_same (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (int i = 0; i < SK_LAYOUT_MAZE + 20; i++)
    {
      SkMeleeMap map;

      sk_melee_map_init (&map, MIN (i, SK_LAYOUT_MAZE), i);
      g_checksum_update (checksum, (const guchar *) map.arena.cells, sizeof map.arena.cells);
      for (int spot = 0; spot < map.n_spots; spot++)
        g_checksum_update (
            checksum, (const guchar[]){ (guchar) map.spots[spot].x, (guchar) map.spots[spot].y },
            2);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "691e1ce04911961ad7d8e67c554840a9");
}

void
add_map_tests (void)
{
  g_test_add_func ("/melee/maps/arenas-are-fair", test_arenas_are_fair);
  g_test_add_func ("/melee/maps/mazes-are-open-and-differ", test_mazes_are_open_and_differ);
  g_test_add_func ("/melee/maps/stay-the-same", test_maps_stay_the_same);
}
