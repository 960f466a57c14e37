/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/pickups.h"
#include "games/tank-wars/melee/spawning.h"
#include "games/tank-wars/melee/weapons.h"
#include "yard.h"

static void
assert_kill (const SkMelee *melee, int attacker, int victim, SkCause cause)
{
  const SkGameEvent *kill = yard_find (melee, SK_MELEE_KILL);

  g_assert_cmpint (kill->seat, ==, victim);
  g_assert_cmpint (sk_melee_event_get_attacker (kill), ==, attacker);
  g_assert_cmpint (sk_melee_event_get_cause (kill), ==, cause);
}

static void
test_two_or_three_hits_kill (void)
{
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

      yard_refit (melee, 0, i / 2);
      yard_refit (melee, 1, i % 2);
      while (sk_melee_is_alive (melee, 1))
        {
          g_assert_cmpint (melee->tick, <, 600);
          yard_shoot (melee, 0);
        }
      g_assert_cmpint (melee->fighters[0].tank.n_shots, ==, i % 2 == SK_TANK_SCOUT ? 2 : 3);
      g_assert_cmpint (melee->fighters[0].tank.n_hits, ==, melee->fighters[0].tank.n_shots);
      g_assert_cmpint (melee->fighters[0].tank.score, ==, 1);
      g_assert_cmpint (melee->fighters[1].deaths, ==, 1);
      assert_kill (melee, 0, 1, SK_CAUSE_SHELL);
    }
}

static void
test_turret_does_not_aim (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  yard_place (melee, 1, 20, 10.5, 4);
  yard_wait (melee, 30);
  yard_shoot (melee, 0);
  g_assert_cmpfloat (sk_tank_get_aim (&melee->fighters[0].tank), ==, 0);
  g_assert_cmpint (yard_count (melee, SK_MELEE_HIT_TANK), ==, 0);
}

static void
test_taps_aim_finely (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);
  const SkTank *tank = &melee->fighters[0].tank;

  yard_run (melee, 0, SK_BUTTON_DOWN, 4);
  yard_wait (melee, 30);
  g_assert_cmpfloat_with_epsilon (tank->heading, 0.2, 0.05);
  g_assert_cmpfloat (sk_vector_distance (tank->position, sk_vector (10, 9)), <, 0.4);

  yard_run (melee, 0, SK_BUTTON_DOWN | SK_BUTTON_RIGHT, 15);
  /* One key is let go a little before the other. */
  yard_run (melee, 0, SK_BUTTON_DOWN, 3);
  yard_wait (melee, 10);
  g_assert_cmpfloat_with_epsilon (tank->heading, G_PI_4, 0.001);

  yard_run (melee, 0, SK_BUTTON_DOWN, 3);
  g_assert_cmpfloat (tank->heading, >, G_PI_4 + 0.1);
}

static void
test_shells_bounce_once (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  /* Off the top edge, and down onto the other. */
  yard_place (melee, 0, 10, 5, 7);
  yard_place (melee, 1, 20, 5, 4);
  melee->fighters[1].tank.health = 1;
  yard_shoot (melee, 0);
  g_assert_cmpfloat_with_epsilon (yard_find (melee, SK_MELEE_BOUNCE)->position.x, 15, 0.01);
  assert_kill (melee, 0, 1, SK_CAUSE_RICOCHET);

  /* Straight back, through its own tank, to end on the far side. */
  yard_build (melee, SK_CELL_STEEL, 14, 9, 1, 1);
  yard_place (melee, 0, 10, 9.5, 0);
  yard_shoot (melee, 0);
  g_assert_cmpint (yard_count (melee, SK_MELEE_BOUNCE), ==, 2);
  g_assert_cmpfloat_with_epsilon (yard_find (melee, SK_MELEE_HIT_STEEL)->position.x, 0, 0.01);
  g_assert_cmpint (melee->fighters[0].tank.health, ==, 2);
}

static void
test_shells_never_enter_steel (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);
  int most_bounces = 0;

  for (int i = 0; i < 160; i++)
    {
      sk_melee_map_init (&melee->map, SK_LAYOUT_MAZE, i);
      melee->arena = melee->map.arena;
      /* From the middle of a room, a diagonal runs exactly into its corner. */
      melee->fighters[0].tank.position = melee->map.pads[i / 16 % SK_MAX_SEATS];
      melee->fighters[0].tank.heading = i * SK_TURN / 16;
      melee->fighters[0].tank.health = melee->fighters[1].tank.health = 0;
      sk_melee_fire (melee, 0);
      for (int tick = 0; tick < SK_MELEE_SHELL_TICKS; tick++)
        {
          const SkMeleeShell *shell = &melee->shells[0];

          g_assert_cmpint (melee->n_shells, ==, 1);
          g_assert_cmpint (sk_arena_get (&melee->arena, (int) floor (shell->position.x),
                                         (int) floor (shell->position.y)),
                           ==, SK_CELL_GROUND);
          most_bounces = MAX (most_bounces, shell->bounces);
          sk_melee_move_shells (melee);
        }
      g_assert_cmpint (melee->n_shells, ==, 0);
    }
  g_assert_cmpint (most_bounces, >, 10);
}

static void
test_brick_breaks_and_comes_back (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  yard_build (melee, SK_CELL_WATER, 12, 8, 1, 3);
  yard_build (melee, SK_CELL_BRICK, 15, 8, 1, 3);
  yard_shoot (melee, 0);
  g_assert_cmpint (melee->arena.cells[9][15], ==, SK_CELL_BROKEN_BRICK);
  yard_shoot (melee, 0);
  g_assert_cmpint (melee->arena.cells[9][15], ==, SK_CELL_RUBBLE);
  g_assert_cmpint (yard_count (melee, SK_MELEE_BOUNCE), ==, 0);

  yard_wait (melee, (SK_MELEE_REBUILD_SECONDS - 2) * SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->arena.cells[9][15], ==, SK_CELL_RUBBLE);
  yard_place (melee, 1, 17, 9, 4);
  yard_wait (melee, 5 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->arena.cells[9][15], ==, SK_CELL_RUBBLE);
  yard_place (melee, 1, 25, 9, 4);
  yard_wait (melee, SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->arena.cells[9][15], ==, SK_CELL_BRICK);
}

static void
test_drums_chain (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 3);

  yard_build (melee, SK_CELL_DRUM, 15, 5, 1, 5);
  yard_build (melee, SK_CELL_STEEL, 16, 7, 1, 4);
  yard_place (melee, 1, 15.5, 4, 0);
  yard_place (melee, 2, 17.6, 9.5, 0);
  yard_shoot (melee, 0);
  g_assert_cmpint (yard_count (melee, SK_MELEE_DRUM_BURST), ==, 5);
  assert_kill (melee, 0, 1, SK_CAUSE_DRUM);
  g_assert_cmpint (melee->fighters[2].tank.health, ==, 2);

  yard_build (melee, SK_CELL_DRUM, 11, 9, 1, 1);
  yard_shoot (melee, 0);
  assert_kill (melee, 0, 0, SK_CAUSE_DRUM);
  g_assert_cmpint (melee->fighters[0].kills, ==, 1);
}

static void
test_team_mates_are_safe (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_TEAM_BATTLE, 3);

  yard_place (melee, 2, 15, 9, 0);
  melee->fighters[2].mines = 1;
  yard_shoot (melee, 0);
  yard_shoot (melee, 0);
  assert_kill (melee, 0, 1, SK_CAUSE_SHELL);
  g_assert_cmpint (melee->team_scores[0], ==, 1);

  yard_run (melee, 2, SK_BUTTON_SPECIAL, SK_MINE_ARMING_TICKS);
  yard_place (melee, 0, 13.8, 9, 0);
  yard_wait (melee, 5);
  g_assert_cmpint (melee->n_mines, ==, 1);
  yard_shoot (melee, 0);
  g_assert_cmpint (melee->n_mines, ==, 0);
  g_assert_cmpint (melee->fighters[0].tank.health + melee->fighters[2].tank.health, ==, 4);
}

static void
take_pickup (SkMelee *melee, int seat, SkPickup pickup)
{
  melee->map.n_spots = 1;
  melee->map.spots[0] = melee->fighters[seat].tank.position;
  melee->pickups[0] = pickup;
  yard_wait (melee, 1);
  g_assert_cmpint (melee->pickups[0], ==, SK_PICKUP_NONE);
  g_assert_cmpint (yard_find (melee, SK_MELEE_PICKUP_TAKEN)->detail, ==, pickup);
  melee->map.n_spots = 0;
}

static void
test_mines (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  yard_run (melee, 0, SK_BUTTON_SPECIAL, 1);
  g_assert_cmpint (melee->n_mines, ==, 0);
  take_pickup (melee, 0, SK_PICKUP_MINES);
  yard_refit (melee, 1, SK_TANK_HEAVY);
  yard_place (melee, 1, 11.2, 9, 4);
  yard_run (melee, 0, SK_BUTTON_SPECIAL, SK_MINE_ARMING_TICKS - 1);
  g_assert_cmpint (melee->n_mines, ==, 1);
  g_assert_cmpint (melee->fighters[0].mines, ==, SK_PICKUP_N_MINES - 1);

  yard_wait (melee, 1);
  assert_kill (melee, 0, 1, SK_CAUSE_MINE);
  g_assert_cmpint (melee->fighters[0].tank.health, ==, 2);

  yard_run (melee, 0, SK_BUTTON_SPECIAL, SK_MINE_TICKS - 1);
  g_assert_cmpint (melee->n_mines, ==, 1);
  yard_wait (melee, 1);
  g_assert_cmpint (melee->n_mines, ==, 0);
}

static void
test_full_minefield_costs_no_mine (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  for (int i = 0; i <= SK_MELEE_MOST_MINES; i++)
    {
      melee->fighters[0].mines = 1;
      yard_run (melee, 0, SK_BUTTON_SPECIAL, 1);
    }
  g_assert_cmpint (melee->n_mines, ==, SK_MELEE_MOST_MINES);
  g_assert_cmpint (melee->fighters[0].mines, ==, 1);
}

static void
test_spread_shot (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  yard_place (melee, 1, 2, 2, 0);
  take_pickup (melee, 0, SK_PICKUP_SPREAD);
  for (int shot = 0; shot <= SK_PICKUP_N_SPREAD_SHOTS; shot++)
    {
      yard_run (melee, 0, SK_BUTTON_FIRE, 1);
      g_assert_cmpint (melee->n_shells, ==, shot < SK_PICKUP_N_SPREAD_SHOTS ? 3 : 1);
      if (melee->n_shells == 3)
        g_assert_cmpfloat (melee->shells[0].velocity.y * melee->shells[2].velocity.y, <, 0);
      melee->n_shells = melee->fighters[0].tank.reload = 0;
    }
}

static void
test_shield_pickup (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);

  take_pickup (melee, 1, SK_PICKUP_SHIELD);
  for (int i = 0; i <= SK_PICKUP_BARRIER_HITS; i++)
    yard_shoot (melee, 0);
  g_assert_cmpint (yard_count (melee, SK_MELEE_HIT_SHIELD), ==, SK_PICKUP_BARRIER_HITS);
  g_assert_cmpint (melee->fighters[1].tank.health, ==, 1);
}

static void
test_speed_pickup (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);
  const SkTank *tank = &melee->fighters[0].tank;
  double speed = sk_fighter_get_model (tank->kind)->speed;

  take_pickup (melee, 0, SK_PICKUP_SPEED);
  yard_run (melee, 0, SK_BUTTON_RIGHT, 20);
  g_assert_cmpfloat_with_epsilon (tank->velocity.x, 1.4 * speed, 0.001);
  yard_wait (melee, SK_PICKUP_BOOST_TICKS);
  yard_run (melee, 0, SK_BUTTON_RIGHT, 20);
  g_assert_cmpfloat_with_epsilon (tank->velocity.x, speed, 0.001);
}

/* A bit for each kind of pickup that appears in this @mode. */
static int
collect_pickups (SkMeleeMode mode)
{
  g_autoptr (SkMelee) melee = yard_new (mode, 2);
  int kinds = 0;

  melee->map.n_spots = 1;
  for (int i = 0; i < 40; i++)
    {
      melee->pickups[0] = SK_PICKUP_NONE;
      melee->clock = 1000;
      melee->map.spots[0] = sk_vector (3, 3);
      yard_wait (melee, SK_PICKUP_INTERVAL_TICKS (2));
      kinds |= 1 << melee->pickups[0];
    }
  return kinds;
}

static void
test_pickups_appear (void)
{
  int weapons = 1 << SK_PICKUP_MINES | 1 << SK_PICKUP_SPREAD | 1 << SK_PICKUP_SPEED;

  g_assert_cmphex (collect_pickups (SK_MELEE_FLAG), ==, weapons | 1 << SK_PICKUP_SHIELD);
  g_assert_cmphex (collect_pickups (SK_MELEE_LAST_TANK), ==, weapons);
}

static void
test_respawn_is_quick_and_safe (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_FREE_FOR_ALL, 2);
  const SkFighter *fighter = &melee->fighters[1];

  yard_place (melee, 0, 28, 4, 0);
  take_pickup (melee, 1, SK_PICKUP_MINES);
  yard_kill (melee, 0, 1);
  yard_run (melee, 1, SK_BUTTON_SPECIAL | SK_BUTTON_FIRE, SK_MELEE_RESPAWN_TICKS - 1);
  g_assert_false (sk_melee_is_alive (melee, 1));
  g_assert_cmpint (melee->n_shells + melee->n_mines, ==, 0);
  yard_wait (melee, 1);
  g_assert_cmpint (melee->tick, <, 2 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (fighter->tank.kind, ==, SK_TANK_HEAVY);
  g_assert_cmpint (fighter->tank.health, ==, 3);
  g_assert_cmpint (fighter->mines, ==, 0);
  g_assert_cmpfloat (fighter->tank.position.x, <, 4);

  yard_place (melee, 0, 6, fighter->tank.position.y, 4);
  yard_shoot (melee, 0);
  g_assert_cmpint (yard_count (melee, SK_MELEE_HIT_SHIELD), ==, 1);
  g_assert_cmpint (fighter->tank.health, ==, 3);
  g_assert_cmpint (fighter->tank.shield, >, 0);
  yard_run (melee, 1, SK_BUTTON_FIRE, 1);
  g_assert_cmpint (fighter->tank.shield, ==, 0);
}

void
add_fighting_tests (void)
{
  g_test_add_func ("/melee/gun/two-or-three-hits-kill", test_two_or_three_hits_kill);
  g_test_add_func ("/melee/gun/turret-does-not-aim", test_turret_does_not_aim);
  g_test_add_func ("/melee/gun/taps-aim-finely", test_taps_aim_finely);
  g_test_add_func ("/melee/shells/bounce-once", test_shells_bounce_once);
  g_test_add_func ("/melee/shells/never-enter-steel", test_shells_never_enter_steel);
  g_test_add_func ("/melee/shells/brick-breaks-and-comes-back", test_brick_breaks_and_comes_back);
  g_test_add_func ("/melee/shells/drums-chain", test_drums_chain);
  g_test_add_func ("/melee/shells/team-mates-are-safe", test_team_mates_are_safe);
  g_test_add_func ("/melee/pickups/mines", test_mines);
  g_test_add_func ("/melee/pickups/full-minefield", test_full_minefield_costs_no_mine);
  g_test_add_func ("/melee/pickups/spread-shot", test_spread_shot);
  g_test_add_func ("/melee/pickups/shield", test_shield_pickup);
  g_test_add_func ("/melee/pickups/speed", test_speed_pickup);
  g_test_add_func ("/melee/pickups/appear", test_pickups_appear);
  g_test_add_func ("/melee/respawn/quick-and-safe", test_respawn_is_quick_and_safe);
}
