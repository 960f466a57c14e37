/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "range.h"

static int
get_damage (const SkBattle *battle, int seat)
{
  return sk_tank_get_full_health (&battle->tanks[seat]) - battle->tanks[seat].health;
}

static void
test_shell_hits_tank (void)
{
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    {
      SkBattle battle = range_new (kind, SK_TANK_SCOUT, 0);
      SkShellKind shell = kind == SK_TANK_SCOUT ? SK_SHELL_LIGHT : SK_SHELL_HEAVY;

      range_build (&battle, SK_CELL_WATER, 14, 0, 2, SK_ARENA_HEIGHT);
      range_shoot (&battle, SK_BUTTON_FIRE);
      g_assert_cmpint (get_damage (&battle, 0), ==, 0);
      g_assert_cmpint (get_damage (&battle, 1), ==, sk_shell_get_model (shell)->damage);
      g_assert_cmpint (battle.tanks[0].n_shots, ==, 1);
      g_assert_cmpint (battle.tanks[0].n_hits, ==, 1);
    }
}

static void
test_brick_crumbles (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  range_build (&battle, SK_CELL_BRICK, 14, 0, 1, SK_ARENA_HEIGHT);
  for (SkCell stage = SK_CELL_CRACKED_BRICK; stage >= SK_CELL_RUBBLE; stage--)
    {
      range_shoot (&battle, SK_BUTTON_FIRE);
      g_assert_cmpint (battle.arena.cells[8][14], ==, stage);
      g_assert_cmpint (battle.arena.cells[9][14], ==, stage);
      g_assert_cmpint (battle.arena.cells[10][14], ==, SK_CELL_BRICK);
      g_assert_cmpint (get_damage (&battle, 1), ==, 0);
    }
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (get_damage (&battle, 1), >, 0);
}

static void
test_steel_stands (void)
{
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    {
      SkBattle battle = range_new (kind, kind, 0);
      SkArena before;

      range_build (&battle, SK_CELL_STEEL, 11, 0, 1, SK_ARENA_HEIGHT);
      battle.tanks[1].position.x = 12.91;
      before = battle.arena;
      range_run (&battle, SK_BUTTON_RIGHT | SK_BUTTON_FIRE | SK_BUTTON_SPECIAL, 0, 400);
      g_assert_cmpint (battle.tanks[0].n_shots, >, 3);
      g_assert_cmpmem (&battle.arena, sizeof before, &before, sizeof before);
      g_assert_cmpint (get_damage (&battle, 1), ==, 0);
    }
}

static void
test_turret_follows (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  battle.tanks[1].position.y = 13;
  range_run (&battle, 0, 0, 10);
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (battle.tanks[0].n_hits, ==, 1);

  range_build (&battle, SK_CELL_BRICK, 15, 10, 1, 3);
  range_run (&battle, 0, 0, 10);
  g_assert_cmpfloat_with_epsilon (battle.tanks[0].turret, 0, 1e-6);

  battle.tanks[1].position.y = 2;
  range_run (&battle, 0, 0, 10);
  g_assert_cmpfloat_with_epsilon (battle.tanks[0].turret, 0, 1e-6);
}

static void
test_early_tap_fires (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);
  const SkInput tap[SK_BATTLE_SEATS] = { { SK_BUTTON_FIRE, SK_BUTTON_FIRE } };

  battle.tanks[0].reload = 5;
  sk_battle_step (&battle, tap);
  g_assert_cmpint (battle.tanks[0].n_shots, ==, 0);
  range_run (&battle, 0, 0, 100);
  g_assert_cmpint (battle.tanks[0].n_shots, ==, 1);
}

static void
test_drums (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  range_build (&battle, SK_CELL_DRUM, 16, 9, 2, 1);
  range_build (&battle, SK_CELL_BRICK, 17, 10, 1, 1);
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (battle.arena.cells[9][17], ==, SK_CELL_GROUND);
  g_assert_cmpint (battle.arena.cells[10][17], ==, SK_CELL_RUBBLE);
  g_assert_cmpint (get_damage (&battle, 1), ==, SK_DRUM_DAMAGE);
  g_assert_cmpint (get_damage (&battle, 0), ==, 0);
}

static void
test_swarm_homes (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_HEAVY, 0);

  battle.tanks[1].position = sk_vector (18, 14);
  range_shoot (&battle, SK_BUTTON_SPECIAL);
  g_assert_cmpint (get_damage (&battle, 1), ==,
                   SK_SWARM_ROCKETS * sk_shell_get_model (SK_SHELL_ROCKET)->damage);
}

static void
test_lance_pierces_brick (void)
{
  SkBattle battle = range_new (SK_TANK_HEAVY, SK_TANK_SCOUT, 0);

  battle.tanks[1].position.y = 12;
  range_build (&battle, SK_CELL_BRICK, 13, 0, 4, SK_ARENA_HEIGHT);
  range_run (&battle, SK_BUTTON_SPECIAL, 0, SK_TANK_CHARGE_TICKS);
  g_assert_cmpint (get_damage (&battle, 1), ==, 0);
  range_run (&battle, 0, 0, 1);
  g_assert_cmpint (get_damage (&battle, 1), ==, SK_LANCE_DAMAGE);
  g_assert_true (sk_arena_is_clear (&battle.arena, battle.tanks[0].position,
                                    battle.tanks[1].position, SK_CELLS_BRICK));
}

static void
test_lance_can_be_dodged (void)
{
  SkBattle battle = range_new (SK_TANK_HEAVY, SK_TANK_SCOUT, 0);

  range_run (&battle, SK_BUTTON_SPECIAL, 0, 15);
  range_run (&battle, 0, SK_BUTTON_UP, SK_TANK_CHARGE_TICKS);
  g_assert_cmpint (battle.tanks[0].recharge, >, 0);
  g_assert_cmpint (get_damage (&battle, 1), ==, 0);
}

static void
test_ultra_every_ten_seconds (void)
{
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    {
      SkBattle battle = range_new (kind, SK_TANK_HEAVY, 300);
      int n_uses = 0;

      /* It is shot and comes back in between, which must not recharge it. */
      battle.tanks[0].health = 1;
      for (int tick = 0; tick <= 30 * SK_TICKS_PER_SECOND; tick++)
        {
          int before = battle.tanks[0].recharge;

          range_run (&battle, SK_BUTTON_SPECIAL, tick == 60 ? SK_BUTTON_FIRE : 0, 1);
          if (battle.tanks[0].recharge > before)
            g_assert_cmpint (tick, ==, n_uses++ * 10 * SK_TICKS_PER_SECOND);
        }
      g_assert_cmpint (n_uses, ==, 4);
      g_assert_cmpint (battle.tanks[1].score, ==, 1);
    }
}

static void
send_buttons (SkReferee *referee, int seat, SkButtons buttons)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, "buttons", buttons);
  json_object_set_int_member (move, "recharge", 0);
  json_object_set_int_member (move, "x", 16);
  g_assert_true (sk_referee_move (referee, seat, move, NULL));
}

/* Seat 0 sends a flood, and seat 1 one message, in mirrored places. */
static void
test_more_messages_gain_nothing (void)
{
  const SkButtons triggers = SK_BUTTON_FIRE | SK_BUTTON_SPECIAL;
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  g_autoptr (SkReferee) referee = range_start_match (&setup, SK_TANK_SCOUT, SK_TANK_SCOUT);
  const SkTank *tanks = ((SkBattle *) sk_referee_get_state (referee))->tanks;

  send_buttons (referee, 1, SK_BUTTON_DOWN | triggers);
  for (int tick = 0; tick < 65; tick++)
    {
      for (int i = 0; i < 20; i++)
        send_buttons (referee, 0, SK_BUTTON_UP | (i % 2 == 1 ? triggers : 0));
      sk_referee_tick (referee);
    }
  g_assert_cmpfloat (tanks[0].position.y, <, 4);
  g_assert_cmpfloat_with_epsilon (tanks[0].position.y, SK_ARENA_HEIGHT - tanks[1].position.y, 1e-3);
  g_assert_cmpint (tanks[0].n_shots, ==, tanks[1].n_shots);
  g_assert_cmpint (tanks[0].recharge, ==, tanks[1].recharge);
}

void
add_weapon_tests (void)
{
  g_test_add_func ("/tank-wars/weapons/shell-hits-tank", test_shell_hits_tank);
  g_test_add_func ("/tank-wars/weapons/brick-crumbles", test_brick_crumbles);
  g_test_add_func ("/tank-wars/weapons/steel-stands", test_steel_stands);
  g_test_add_func ("/tank-wars/weapons/turret-follows", test_turret_follows);
  g_test_add_func ("/tank-wars/weapons/early-tap-fires", test_early_tap_fires);
  g_test_add_func ("/tank-wars/weapons/drums", test_drums);
  g_test_add_func ("/tank-wars/weapons/swarm-homes", test_swarm_homes);
  g_test_add_func ("/tank-wars/weapons/lance-pierces-brick", test_lance_pierces_brick);
  g_test_add_func ("/tank-wars/weapons/lance-can-be-dodged", test_lance_can_be_dodged);
  g_test_add_func ("/tank-wars/weapons/ultra-every-ten-seconds", test_ultra_every_ten_seconds);
  g_test_add_func ("/tank-wars/weapons/more-messages", test_more_messages_gain_nothing);
}
