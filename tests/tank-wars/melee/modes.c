/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/flags.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/spawning.h"
#include "yard.h"

static void
drive_to (SkMelee *melee, int seat, SkVector place)
{
  yard_place (melee, seat, place.x, place.y, 0);
  yard_wait (melee, 1);
}

static void
test_capture (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FLAG, 2);
  double speed = sk_melee_get_speed (melee, 0);

  drive_to (melee, 0, melee->map.bases[0]);
  g_assert_true (sk_flag_is_home (&melee->flags[0]));
  drive_to (melee, 0, melee->map.bases[1]);
  g_assert_cmpint (melee->flags[1].carrier, ==, 0);
  g_assert_cmpint (yard_find (melee, SK_MELEE_FLAG_TAKEN)->detail, ==, 1);
  g_assert_cmpfloat (sk_melee_get_speed (melee, 0), <, speed);

  drive_to (melee, 0, melee->map.bases[0]);
  g_assert_cmpint (yard_find (melee, SK_MELEE_FLAG_CAPTURED)->seat, ==, 0);
  g_assert_cmpint (melee->team_scores[0], ==, 1);
  g_assert_cmpint (melee->team_scores[1], ==, 0);
  g_assert_cmpint (melee->fighters[0].captures, ==, 1);
  g_assert_true (sk_flag_is_home (&melee->flags[1]));
  g_assert_cmpfloat (melee->flags[1].position.x, ==, melee->map.bases[1].x);
}

static void
test_own_flag_must_be_home (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FLAG, 3);

  drive_to (melee, 1, melee->map.bases[0]);
  drive_to (melee, 1, sk_vector (20, 3));
  drive_to (melee, 0, melee->map.bases[1]);
  drive_to (melee, 0, melee->map.bases[0]);
  yard_kill (melee, 2, 1);
  yard_wait (melee, 5);
  g_assert_cmpint (yard_find (melee, SK_MELEE_FLAG_DROPPED)->seat, ==, 1);
  g_assert_cmpint (melee->team_scores[0], ==, 0);

  drive_to (melee, 2, sk_vector (20, 3));
  yard_wait (melee, 1);
  g_assert_cmpint (yard_find (melee, SK_MELEE_FLAG_RETURNED)->seat, ==, 2);
  g_assert_cmpint (melee->team_scores[0], ==, 1);
}

static void
test_dropped_flag (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FLAG, 3);

  drive_to (melee, 0, melee->map.bases[1]);
  drive_to (melee, 0, sk_vector (8, 9));
  yard_kill (melee, 1, 0);
  drive_to (melee, 2, sk_vector (8, 9));
  g_assert_cmpint (melee->flags[1].carrier, ==, 2);

  yard_kill (melee, 1, 2);
  yard_wait (melee, SK_FLAG_RETURN_TICKS - 1);
  g_assert_cmpfloat (melee->flags[1].position.x, ==, 8);
  g_assert_cmpfloat (melee->fighters[0].tank.position.x, >, SK_ARENA_WIDTH / 2.0);
  g_assert_cmpfloat (melee->fighters[2].tank.position.x, >, SK_ARENA_WIDTH / 2.0);
  yard_wait (melee, 1);
  g_assert_true (sk_flag_is_home (&melee->flags[1]));
  g_assert_cmpint (yard_find (melee, SK_MELEE_FLAG_RETURNED)->seat, ==, SK_NO_SEAT);
}

static void
test_own_shell_kills (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 3);

  yard_refit (melee, 0, SK_TANK_HEAVY);
  yard_place (melee, 0, 10, 3, 6);
  yard_shoot (melee, 0);
  g_assert_false (sk_melee_is_alive (melee, 0));
  g_assert_cmpint (sk_melee_event_get_attacker (yard_find (melee, SK_MELEE_KILL)), ==, 0);
  g_assert_cmpint (melee->fighters[0].kills + melee->fighters[0].tank.n_hits, ==, 0);
  yard_wait (melee, 2 * SK_MELEE_RESPAWN_TICKS);
  g_assert_false (sk_melee_is_alive (melee, 0));
}

static void
test_shot_at_a_touching_wall_passes (void)
{
  for (int course = 5; course <= 7; course++)
    {
      g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

      yard_place (melee, 0, 10, 0.55, course);
      yard_run (melee, 0, sk_tank_course_to_buttons (course) | SK_BUTTON_FIRE, 30);
      g_assert_cmpint (yard_count (melee, SK_MELEE_BOUNCE), ==, 1);
      g_assert_true (sk_melee_is_alive (melee, 0));
    }
}

static void
test_three_shells_in_the_air (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

  yard_place (melee, 0, 1, 2, 0);
  yard_run (melee, 0, SK_BUTTON_FIRE, 4 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->fighters[0].tank.n_shots, ==, 3);
  yard_run (melee, 0, SK_BUTTON_FIRE, SK_TICKS_PER_SECOND + 1);
  g_assert_cmpint (yard_count (melee, SK_MELEE_SHELL_SPENT), ==, 1);
  g_assert_cmpint (melee->fighters[0].tank.n_shots, ==, 4);
}

static void
test_arena_closes (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

  yard_build (melee, SK_CELL_STEEL, 3, 0, 1, SK_ARENA_HEIGHT);
  yard_place (melee, 0, 0.6, 9, 0);
  yard_wait (melee, SK_ROUND_OPEN_TICKS - 1);
  g_assert_cmpint (yard_count (melee, SK_MELEE_CLOSING), ==, 0);

  /* One who is walled in, and takes a second and a half to see the warning, gets away. */
  yard_wait (melee, SK_ROUND_WARNING_TICKS);
  g_assert_cmpint (yard_count (melee, SK_MELEE_CLOSING), ==, 1);
  while (melee->fighters[0].tank.position.x < 6 && sk_melee_is_alive (melee, 0))
    yard_run (melee, 0, SK_BUTTON_RIGHT, 1);
  g_assert_true (sk_melee_is_alive (melee, 0));

  while (melee->interval == 0)
    yard_wait (melee, 1);
  g_assert_cmpint (sk_melee_event_get_cause (yard_find (melee, SK_MELEE_KILL)), ==, SK_CAUSE_EDGE);
  g_assert_cmpfloat_with_epsilon (sk_melee_get_safe_size (melee->closing).x,
                                  SK_ARENA_WIDTH / 2.0 - melee->fighters[0].tank.position.x, 0.05);
  g_assert_cmpint (yard_find (melee, SK_MELEE_ROUND_WON)->seat, ==, 1);
}

static void
test_no_pickup_at_the_edge (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

  melee->map.n_spots = 2;
  melee->map.spots[0] = sk_vector (16, 2);
  melee->map.spots[1] = sk_vector (16, 9);
  melee->pickups[1] = SK_PICKUP_SPEED;
  melee->clock = 0;
  yard_wait (melee, 8 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (yard_count (melee, SK_MELEE_PICKUP_APPEARED), ==, 0);
}

static void
test_nobody_is_out_for_long (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 3);

  yard_place (melee, 1, 16, 8.4, 0);
  yard_place (melee, 2, 16, 9.6, 0);
  yard_kill (melee, 1, 0);
  yard_wait (melee, 19 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->round, ==, 2);
  g_assert_true (sk_melee_is_alive (melee, 0));
}

static void
test_first_to_five (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

  for (int round = 1; round < 2 * SK_ROUNDS_TO_WIN - 1; round++)
    {
      int seed = melee->map.seed;
      SkVector start;

      yard_kill (melee, round % 2, 1 - round % 2);
      yard_run (melee, round % 2, SK_BUTTON_FIRE, SK_ROUND_INTERVAL_TICKS);
      g_assert_cmpint (melee->round, ==, round + 1);
      g_assert_cmpint (melee->map.seed, !=, seed);
      start = melee->fighters[0].tank.position;
      yard_run (melee, 0, SK_BUTTON_LEFT | SK_BUTTON_FIRE, SK_ROUND_WARMUP_TICKS);
      g_assert_cmpfloat (melee->fighters[0].tank.position.x, ==, start.x);
      g_assert_cmpint (melee->n_shells + melee->closing, ==, 0);
    }
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
  yard_kill (melee, 1, 0);
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_OVER);
  g_assert_cmpint (melee->fighters[0].tank.score, ==, SK_ROUNDS_TO_WIN - 1);
  g_assert_cmpint (melee->fighters[1].tank.score, ==, SK_ROUNDS_TO_WIN);
}

static void
test_idle_players_draw (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_LAST_TANK, 2, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = yard_start_match (&setup);
  const SkMelee *melee = yard_get_melee (referee);

  for (int i = 0; i < 90 * SK_TICKS_PER_SECOND; i++)
    sk_referee_tick (referee);
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_OVER);
  g_assert_cmpint (melee->round, ==, SK_MOST_DRAWN_ROUNDS);
  g_assert_cmpint (melee->state.winner, ==, SK_NO_SEAT);
}

void
add_mode_tests (void)
{
  g_test_add_func ("/melee/flag/capture", test_capture);
  g_test_add_func ("/melee/flag/own-must-be-home", test_own_flag_must_be_home);
  g_test_add_func ("/melee/flag/dropped", test_dropped_flag);
  g_test_add_func ("/melee/last-tank/own-shell-kills", test_own_shell_kills);
  g_test_add_func ("/melee/last-tank/shot-at-a-touching-wall-passes",
                   test_shot_at_a_touching_wall_passes);
  g_test_add_func ("/melee/last-tank/three-shells-in-the-air", test_three_shells_in_the_air);
  g_test_add_func ("/melee/last-tank/arena-closes", test_arena_closes);
  g_test_add_func ("/melee/last-tank/no-pickup-at-the-edge", test_no_pickup_at_the_edge);
  g_test_add_func ("/melee/last-tank/nobody-is-out-for-long", test_nobody_is_out_for_long);
  g_test_add_func ("/melee/last-tank/first-to-five", test_first_to_five);
  g_test_add_func ("/melee/last-tank/idle-players-draw", test_idle_players_draw);
}
