/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/computer/computer.h"
#include "yard.h"

#define N_TRIES 20

static SkMeleeComputer
new_computer (SkLevel level, int seed)
{
  return (SkMeleeComputer){ .computer = { .level = level, .random = sk_random_new (seed) } };
}

/* Lets @computer play seat 0 for @n_ticks, with only these @buttons. */
static void
let_play (SkMelee *melee, SkMeleeComputer *computer, SkButtons buttons, int n_ticks)
{
  for (int i = 0; i < n_ticks; i += 3)
    yard_run (melee, 0, sk_melee_computer_decide (computer, melee) & buttons, 3);
}

/* Of N_TRIES shells that come straight at it in a lane, how many hit. */
static int
count_hits_taken (SkLevel level)
{
  int hits = 0;

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FLAG, 2);
      SkMeleeComputer computer = new_computer (level, seed);

      melee->map.n_spots = 1;
      /* With the flag, it drives home along the line of fire. */
      melee->flags[1].carrier = 0;
      yard_place (melee, 1, 24, 9, 4);
      yard_run (melee, 1, SK_BUTTON_FIRE, 1);
      let_play (melee, &computer, SK_BUTTON_DIRECTIONS, 70);
      hits += yard_count (melee, SK_MELEE_HIT_TANK);
    }
  return hits;
}

static void
test_dodges (void)
{
  g_assert_cmpint (count_hits_taken (SK_LEVEL_HARD), <=, N_TRIES / 4);
  g_assert_cmpint (count_hits_taken (SK_LEVEL_EASY), >=, N_TRIES / 2);
}

static void
test_banks_shots (void)
{
  int n_kills = 0;

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);
      SkMeleeComputer computer = new_computer (SK_LEVEL_HARD, seed);

      /* Only a shell off the top edge gets past the wall, and no tank does. */
      yard_build (melee, SK_CELL_STEEL, 15, 1, 1, SK_ARENA_HEIGHT - 1);
      yard_build (melee, SK_CELL_WATER, 0, 0, 11, SK_ARENA_HEIGHT);
      yard_build (melee, SK_CELL_WATER, 11, 4, 4, SK_ARENA_HEIGHT - 4);
      yard_place (melee, 0, 12.5, 2.5, 0);
      yard_place (melee, 1, 18.5, 2.5, 0);
      melee->map.n_spots = 1;
      melee->map.spots[0] = sk_vector (13, 2);
      let_play (melee, &computer, SK_BUTTON_ALL, 20 * SK_TICKS_PER_SECOND);
      n_kills += melee->fighters[0].kills > 0;
    }
  g_assert_cmpint (n_kills, >=, N_TRIES * 3 / 4);
}

static SkGoalKind
get_goal (const SkMelee *melee, int seat)
{
  const SkFighter *fighter = &melee->fighters[seat];

  return sk_goal_choose (&(SkLook){ melee, NULL, seat, fighter, &fighter->tank },
                         &(SkWhims){ .spot = -1 })
      .kind;
}

static void
test_flag_roles (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FLAG, 6);

  g_assert_cmpint (get_goal (melee, 0), ==, SK_GOAL_TAKE_FLAG);
  g_assert_cmpint (get_goal (melee, 2), ==, SK_GOAL_TAKE_FLAG);
  g_assert_cmpint (get_goal (melee, 4), ==, SK_GOAL_DEFEND);

  melee->flags[1].carrier = 0;
  g_assert_cmpint (get_goal (melee, 0), ==, SK_GOAL_BRING_FLAG);
  g_assert_cmpint (get_goal (melee, 2), ==, SK_GOAL_ESCORT);
  g_assert_cmpint (get_goal (melee, 4), ==, SK_GOAL_DEFEND);
  g_assert_cmpint (get_goal (melee, 5), ==, SK_GOAL_RECOVER_FLAG);

  melee->flags[0].carrier = 1;
  g_assert_cmpint (get_goal (melee, 2), ==, SK_GOAL_RECOVER_FLAG);
}

/* Against a player who does nothing, at the lowest level, in every arena. */
static void
test_gets_everywhere (void)
{
  for (int i = 0; i < 2 * SK_LAYOUT_MAZE; i++)
    {
      SkSetup setup = yard_set_up (i % 2 ? SK_MELEE_FLAG : SK_MELEE_FREE_FOR_ALL, 2, SK_LEVEL_EASY);
      g_autoptr (SkReferee) referee = NULL;
      const SkMelee *melee;
      gboolean has_pickup = FALSE;

      setup.choices[0] = 1 + i / 2;
      setup.levels[1] = SK_LEVEL_HUMAN;
      referee = yard_start_match (&setup);
      melee = yard_get_melee (referee);
      while (i % 2 ? melee->team_scores[0] < 3 : melee->fighters[0].kills < 3 || !has_pickup)
        {
          g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
          sk_referee_tick (referee);
          has_pickup |=
              melee->fighters[0].spread + melee->fighters[0].mines + melee->fighters[0].boost > 0;
        }
    }
}

/* Summed over a few short matches, in which each level has four seats. */
static void
test_levels_are_in_order (void)
{
  for (SkLevel level = SK_LEVEL_NORMAL; level <= SK_LEVEL_HARD; level++)
    {
      int kills[2] = { 0 };

      for (int seed = 0; seed < 8; seed++)
        {
          SkSetup setup = yard_set_up (seed % SK_N_MELEE_MODES, SK_MAX_SEATS, level);
          g_autoptr (SkReferee) referee = NULL;

          setup.seed = seed;
          for (int seat = 1; seat < SK_MAX_SEATS; seat += 2)
            setup.levels[seat] = level - 1;
          referee = yard_start_match (&setup);
          for (int i = 0; i < 40 * SK_TICKS_PER_SECOND; i++)
            sk_referee_tick (referee);
          for (int seat = 0; seat < SK_MAX_SEATS; seat++)
            kills[seat % 2] += yard_get_melee (referee)->fighters[seat].kills;
        }
      g_assert_cmpint (kills[0], >, kills[1] * 5 / 4);
    }
}

void
add_computer_tests (void)
{
  g_test_add_func ("/melee/computer/dodges", test_dodges);
  g_test_add_func ("/melee/computer/banks-shots", test_banks_shots);
  g_test_add_func ("/melee/computer/flag-roles", test_flag_roles);
  g_test_add_func ("/melee/computer/gets-everywhere", test_gets_everywhere);
  g_test_add_func ("/melee/computer/levels-are-in-order", test_levels_are_in_order);
}
