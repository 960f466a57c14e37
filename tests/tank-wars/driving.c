/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/route.h"
#include "games/tank-wars/view.h"
#include "range.h"

static double
get_radius (const SkTank *tank)
{
  return sk_tank_get_model (tank->kind)->radius;
}

static void
test_eight_ways (void)
{
  for (int course = 0; course < SK_TANK_N_COURSES; course++)
    {
      SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);
      const SkTank *tank = &battle.tanks[0];
      double angle = course * SK_TURN / SK_TANK_N_COURSES;
      SkButtons buttons = sk_tank_course_to_buttons (course);

      range_run (&battle, buttons, 0, 1);
      g_assert_cmpfloat (sk_vector_distance (tank->position, sk_vector (10, 9)), >, 0);
      range_run (&battle, buttons, 0, 30);
      g_assert_cmpint (
          sk_tank_course_along (sk_vector_subtract (tank->position, sk_vector (10, 9))), ==,
          course);
      g_assert_cmpfloat_with_epsilon (sk_angle_between (tank->heading, angle), 0, 1e-5);
      g_assert_cmpfloat_with_epsilon (sk_vector_length (tank->velocity),
                                      sk_tank_get_model (SK_TANK_SCOUT)->speed, 1e-5);
      range_run (&battle, 0, 0, 8);
      g_assert_cmpfloat (sk_vector_length (tank->velocity), ==, 0);
    }
}

static void
test_diagonal_outlasts_release (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  range_run (&battle, SK_BUTTON_RIGHT | SK_BUTTON_DOWN, 0, 20);
  range_run (&battle, SK_BUTTON_DOWN, 0, 3);
  range_run (&battle, 0, 0, 20);
  g_assert_cmpfloat_with_epsilon (battle.tanks[0].heading, G_PI_4, 1e-5);

  range_run (&battle, SK_BUTTON_DOWN, 0, 10);
  g_assert_cmpfloat_with_epsilon (battle.tanks[0].heading, G_PI_2, 1e-5);
}

static void
test_kinds_differ (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_HEAVY, 0);

  range_run (&battle, SK_BUTTON_UP | SK_BUTTON_FIRE, SK_BUTTON_UP | SK_BUTTON_FIRE, 60);
  g_assert_cmpfloat (9 - battle.tanks[0].position.y, >, 1.2 * (9 - battle.tanks[1].position.y));
  g_assert_cmpint (battle.tanks[0].n_shots, >, battle.tanks[1].n_shots);
  g_assert_cmpint (sk_tank_get_full_health (&battle.tanks[0]), <,
                   sk_tank_get_full_health (&battle.tanks[1]));
}

static void
test_stopped (void)
{
  for (SkCell cell = 0; cell < SK_N_CELLS; cell++)
    {
      SkBattle battle = range_new (SK_TANK_HEAVY, SK_TANK_HEAVY, 0);
      gboolean is_open = cell == SK_CELL_GROUND || cell == SK_CELL_RUBBLE;

      range_build (&battle, cell, 5, 0, 1, SK_ARENA_HEIGHT);
      range_run (&battle, SK_BUTTON_LEFT, SK_BUTTON_DOWN, 200);
      g_assert_cmpfloat_with_epsilon (battle.tanks[0].position.x,
                                      (is_open ? 0 : 6) + get_radius (&battle.tanks[0]), 0.01);
      g_assert_cmpfloat (battle.tanks[0].position.y, ==, 9);
      g_assert_cmpfloat_with_epsilon (battle.tanks[1].position.y,
                                      SK_ARENA_HEIGHT - get_radius (&battle.tanks[1]), 0.01);
    }
}

static void
test_tanks_block (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_HEAVY, 0);

  range_run (&battle, SK_BUTTON_RIGHT, 0, 120);
  g_assert_cmpfloat (battle.tanks[1].position.x, ==, 20);
  g_assert_cmpfloat_with_epsilon (
      battle.tanks[0].position.x,
      20 - get_radius (&battle.tanks[0]) - get_radius (&battle.tanks[1]), 0.01);
}

static void
test_slides_along_wall (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);
  const SkTank *tank = &battle.tanks[0];

  range_build (&battle, SK_CELL_BRICK, 11, 0, 1, SK_ARENA_HEIGHT);
  range_run (&battle, SK_BUTTON_RIGHT | SK_BUTTON_DOWN, 0, 15);
  for (int i = 0; i < 50; i++)
    {
      double before = tank->position.y;

      range_run (&battle, SK_BUTTON_RIGHT | SK_BUTTON_DOWN, 0, 1);
      g_assert_cmpfloat (tank->position.y - before, >, 0.8 * sk_tank_get_model (tank->kind)->speed);
    }
}

/* The gap is hardly wider than the heavy, and is found from anywhere in front of it. */
static void
test_rounds_corners (void)
{
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    for (int offset = -10; offset <= 10; offset++)
      {
        SkBattle battle = range_new (kind, kind, 0);

        range_build (&battle, SK_CELL_STEEL, 12, 0, 2, 8);
        range_build (&battle, SK_CELL_STEEL, 12, 10, 2, 8);
        battle.tanks[0].position.y += offset / 10.0;
        range_run (&battle, SK_BUTTON_RIGHT, 0, 75);
        g_assert_cmpfloat (battle.tanks[0].position.x, >, 14.5);
      }
}

/* Written apart from the rules' own test of a fit, which it is there to check. */
static void
assert_in_the_open (const SkBattle *battle, const SkTank *tank)
{
  SkVector at = tank->position;

  for (int y = (int) at.y - 1; y <= (int) at.y + 1; y++)
    for (int x = (int) at.x - 1; x <= (int) at.x + 1; x++)
      if (sk_arena_get (&battle->arena, x, y) > SK_CELL_RUBBLE)
        g_assert_cmpfloat (
            hypot (fmax (fabs (at.x - x - 0.5) - 0.5, 0), fmax (fabs (at.y - y - 0.5) - 0.5, 0)),
            >=, get_radius (tank) - 1e-9);
}

/* Mostly at each other, since tanks that wander seldom meet. */
static SkButtons
mash (SkRandom *random, const SkBattle *battle, int seat)
{
  SkVector line =
      sk_vector_subtract (battle->tanks[1 - seat].position, battle->tanks[seat].position);

  if (sk_random_chance (random, 0.5))
    return sk_random_below (random, SK_BUTTON_ALL + 1);
  return sk_tank_course_to_buttons (sk_tank_course_along (line));
}

static void
test_never_inside (void)
{
  int n_touches = 0;

  for (int seed = 0; seed < 48; seed++)
    {
      SkRandom random = sk_random_new (seed);
      SkButtons held[SK_BATTLE_SEATS] = { 0 };
      SkBattle battle;
      const SkTank *tanks = battle.tanks;

      sk_battle_init (&battle, seed % SK_N_ARENAS, 300);
      sk_battle_pick (&battle, 0, seed / 4 % 2, 2);
      sk_battle_pick (&battle, 1, seed / 8 % 2, 2);
      for (int tick = 0; tick < 3000; tick++)
        {
          double gap;

          for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
            if (sk_random_chance (&random, seed % 3 == 0 ? 0.5 : 0.05))
              held[seat] = mash (&random, &battle, seat);
          range_run (&battle, held[0], held[1], 1);

          assert_in_the_open (&battle, &tanks[0]);
          assert_in_the_open (&battle, &tanks[1]);
          gap = sk_vector_distance (tanks[0].position, tanks[1].position) - get_radius (&tanks[0])
                - get_radius (&tanks[1]);
          g_assert_true (gap >= -1e-9 || tanks[0].health == 0 || tanks[1].health == 0);
          n_touches += gap < 0.01;
        }
    }
  g_assert_cmpint (n_touches, >, 1000);
}

static void
test_arenas_are_fair (void)
{
  SkArena arenas[SK_N_ARENAS];

  g_assert_cmpint (SK_N_ARENAS, >=, 4);
  for (SkArena *arena = arenas; arena < arenas + SK_N_ARENAS; arena++)
    {
      SkRoute route;

      sk_arena_init (arena, arena - arenas);
      for (int y = 0; y < SK_ARENA_HEIGHT; y++)
        for (int x = 0; x < SK_ARENA_WIDTH; x++)
          g_assert_cmpint (arena->cells[y][x], ==,
                           arena->cells[SK_ARENA_HEIGHT - 1 - y][SK_ARENA_WIDTH - 1 - x]);
      for (const SkArena *other = arenas; other < arena; other++)
        g_assert_cmpint (memcmp (arena->cells, other->cells, sizeof arena->cells), !=, 0);

      g_assert_false (
          sk_arena_is_clear (arena, sk_arena_get_pad (0), sk_arena_get_pad (1), SK_CELLS_STEEL));
      sk_route_plan (&route, arena, sk_arena_get_pad (0));
      for (int i = 0; i < SK_ARENA_N_PADS; i++)
        {
          SkVector pad = sk_arena_get_pad (i);

          g_assert_cmpfloat (pad.x + sk_arena_get_pad (i ^ 1).x, ==, SK_ARENA_WIDTH);
          g_assert_cmpfloat (pad.y + sk_arena_get_pad (i ^ 1).y, ==, SK_ARENA_HEIGHT);
          g_assert_true (sk_arena_fits (arena, pad, 1));
          g_assert_cmpint (route.costs[(int) pad.y][(int) pad.x], <, G_MAXUINT16);
        }
    }
}

/* From a view, a quarter of a second ahead, through walls that it shoots away meanwhile. */
static void
test_prediction_is_exact (void)
{
  for (int seed = 0; seed < 8; seed++)
    {
      SkRandom random = sk_random_new (seed);
      SkBattle host;

      sk_battle_init (&host, seed % SK_N_ARENAS, 300);
      sk_battle_pick (&host, 0, seed / 4, 0);
      sk_battle_pick (&host, 1, SK_TANK_HEAVY, 0);
      for (int round = 0; round < 60; round++)
        {
          g_autoptr (JsonObject) view = json_object_new ();
          SkInput inputs[SK_BATTLE_SEATS] = { { .held = sk_random_below (&random, 64) } };
          SkBattle client;

          sk_battle_write (&host, view);
          g_assert_true (sk_battle_read (&client, view));
          for (int i = 0; i < 15; i++)
            {
              sk_battle_step (&host, inputs);
              sk_battle_predict (&client, 0, inputs[0]);
            }
          g_assert_cmpfloat (client.tanks[0].position.x, ==, host.tanks[0].position.x);
          g_assert_cmpfloat (client.tanks[0].position.y, ==, host.tanks[0].position.y);
          g_assert_cmpfloat (client.tanks[0].heading, ==, host.tanks[0].heading);
          g_assert_cmpint (client.tanks[0].n_shots, ==, host.tanks[0].n_shots);
        }
    }
}

void
add_driving_tests (void)
{
  g_test_add_func ("/tank-wars/driving/eight-ways", test_eight_ways);
  g_test_add_func ("/tank-wars/driving/diagonal-outlasts-release", test_diagonal_outlasts_release);
  g_test_add_func ("/tank-wars/driving/kinds-differ", test_kinds_differ);
  g_test_add_func ("/tank-wars/driving/stopped", test_stopped);
  g_test_add_func ("/tank-wars/driving/tanks-block", test_tanks_block);
  g_test_add_func ("/tank-wars/driving/slides-along-wall", test_slides_along_wall);
  g_test_add_func ("/tank-wars/driving/rounds-corners", test_rounds_corners);
  g_test_add_func ("/tank-wars/driving/never-inside", test_never_inside);
  g_test_add_func ("/tank-wars/driving/arenas-are-fair", test_arenas_are_fair);
  g_test_add_func ("/tank-wars/driving/prediction-is-exact", test_prediction_is_exact);
}
