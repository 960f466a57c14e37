/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/computer.h"
#include "games/tank-wars/game.h"
#include "parked.h"
#include "range.h"

/* Lets the computer play seat 0, with only the @allowed buttons, while seat 1 holds @enemy. */
static void
let_play (SkBattle *battle, SkLevel level, SkButtons allowed, SkButtons enemy, int seconds)
{
  SkTankComputer computer = { .computer = { .level = level, .random = sk_random_new (1) } };

  for (int i = 0; i < seconds * SK_TICKS_PER_SECOND / 3; i++)
    range_run (battle, sk_tank_computer_decide (&computer, battle) & allowed, enemy, 3);
}

static void
test_finds_path (void)
{
  SkBattle battle = range_new (SK_TANK_HEAVY, SK_TANK_SCOUT, 0);

  /* The way out leads away from the enemy. */
  range_build (&battle, SK_CELL_STEEL, 13, 3, 1, 15);
  range_build (&battle, SK_CELL_STEEL, 5, 3, 8, 1);
  let_play (&battle, SK_LEVEL_NORMAL, SK_BUTTON_ALL, 0, 15);
  g_assert_cmpint (battle.tanks[0].n_hits, >, 0);
}

static void
test_shoots_through_brick (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  range_build (&battle, SK_CELL_BRICK, 13, 0, 3, SK_ARENA_HEIGHT);
  let_play (&battle, SK_LEVEL_EASY, SK_BUTTON_ALL & ~SK_BUTTON_SPECIAL, 0, 20);
  g_assert_cmpint (battle.tanks[0].n_hits, >, 0);
}

static void
test_dodges (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_HEAVY, 0);

  /* From so far off it would drive straight into the shell. */
  battle.tanks[0].position.x = 2;
  battle.tanks[1].position.x = 30;
  range_run (&battle, 0, SK_BUTTON_FIRE, 1);
  let_play (&battle, SK_LEVEL_HARD, SK_BUTTON_ALL, 0, 2);
  g_assert_cmpfloat (battle.tanks[0].position.x, >, 10);
  g_assert_cmpint (battle.n_shells > 0 && battle.shells[0].seat == 1, ==, FALSE);
  g_assert_cmpint (battle.tanks[1].n_hits, ==, 0);
}

static void
test_uses_ultra (void)
{
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    {
      SkBattle battle = range_new (kind, SK_TANK_HEAVY, 0);

      let_play (&battle, SK_LEVEL_HARD, SK_BUTTON_ALL & ~SK_BUTTON_FIRE, 0, 4);
      g_assert_cmpint (battle.tanks[1].health, <, sk_tank_get_full_health (&battle.tanks[1]));
    }
}

static void
test_hunts_in_every_arena (void)
{
  for (int i = 0; i < SK_N_ARENAS * SK_N_TANK_KINDS * 3; i++)
    {
      SkBattle battle;

      sk_battle_init (&battle, i % SK_N_ARENAS, 0);
      sk_battle_pick (&battle, 0, i / SK_N_ARENAS % SK_N_TANK_KINDS, 0);
      sk_battle_pick (&battle, 1, SK_TANK_SCOUT, 2);
      battle.tanks[1].position = sk_arena_get_pad (1 + i % 3 * 2);
      let_play (&battle, SK_LEVEL_EASY + i / 8, SK_BUTTON_ALL, 0, 60);
      g_assert_cmpint (battle.state.winner, ==, 0);
    }
}

/* The benchmark has the figures; this only keeps the order. */
static void
test_levels_are_in_order (void)
{
  for (SkLevel level = SK_LEVEL_EASY; level < SK_LEVEL_HARD; level++)
    {
      int wins = 0;

      for (int seed = 0; seed < 12; seed++)
        {
          SkSetup setup = sk_setup_new (&sk_tank_wars_game);
          g_autoptr (SkReferee) referee = NULL;

          setup.seed = seed;
          setup.levels[seed % 2] = level + 1;
          setup.levels[1 - seed % 2] = level;
          referee = sk_referee_new (&setup);
          while (sk_referee_play_computer (referee))
            continue;
          for (int tick = 0; tick < 120 * SK_TICKS_PER_SECOND; tick++)
            sk_referee_tick (referee);
          wins += sk_referee_get_state (referee)->winner == seed % 2;
        }
      g_assert_cmpint (wins, >=, 9);
    }
}

static void
test_punishes_standing_still (void)
{
  for (int is_cornered = 0; is_cornered < 2; is_cornered++)
    {
      Parking parking = { sk_tank_wars_game.modes, SK_LEVEL_NORMAL, SK_BUTTON_FIRE, is_cornered };
      int wins = 0;

      for (int number = 0; number < 32; number++)
        wins += parked_heavy_wins (&parking, number);
      g_assert_cmpint (wins, <=, 3);
    }
}

void
add_computer_tests (void)
{
  g_test_add_func ("/tank-wars/computer/finds-path", test_finds_path);
  g_test_add_func ("/tank-wars/computer/shoots-through-brick", test_shoots_through_brick);
  g_test_add_func ("/tank-wars/computer/dodges", test_dodges);
  g_test_add_func ("/tank-wars/computer/uses-ultra", test_uses_ultra);
  g_test_add_func ("/tank-wars/computer/hunts-in-every-arena", test_hunts_in_every_arena);
  g_test_add_func ("/tank-wars/computer/punishes-standing-still", test_punishes_standing_still);
  g_test_add_func ("/tank-wars/computer/levels-are-in-order", test_levels_are_in_order);
}
