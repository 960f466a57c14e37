/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "enemies.h"

#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/weapons.h"
#include "runs.h"

#define SECOND SK_TICKS_PER_SECOND

typedef struct
{
  SkMission mission;
  SkMelee *melee;
  SkTank *player;
  SkTank *enemy;
} Duel;

/* On bare ground, a heavy at (6, 9) and one enemy @distance to its right face each other. */
static Duel *
duel_new (SkMeleeEnemyKind kind, double distance)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);
  Duel *duel = g_new0 (Duel, 1);
  SkMelee *melee = &duel->mission.melee;

  sk_melee_init_seats (melee, &setup, SK_MELEE_MISSION);
  sk_mission_begin (melee, 0);
  sk_melee_pick (melee, 0, SK_TANK_HEAVY);
  memset (melee->arena.cells, SK_CELL_GROUND, sizeof melee->arena.cells);
  melee->n_enemies = 1;
  melee->fighters[1].enemy = kind;

  duel->melee = melee;
  duel->player = &melee->fighters[0].tank;
  duel->enemy = &melee->fighters[1].tank;
  duel->player->position = sk_vector (6, 9);
  duel->player->shield = 0;
  duel->enemy->position = sk_vector (6 + distance, 9);
  duel->enemy->course = SK_TANK_N_COURSES / 2;
  duel->enemy->heading = G_PI;
  duel->enemy->health = sk_melee_enemy_get_model (kind)->tank.armor;
  return duel;
}

static void
play (Duel *duel, SkButtons buttons, int n_ticks)
{
  for (int i = 0; i < n_ticks && duel->melee->state.phase == SK_PHASE_PLAYING; i++)
    sk_tank_missions_game.step (&duel->melee->state,
                                &(SkInput){ .held = buttons, .pressed = i == 0 ? buttons : 0 });
}

static void
await_charge (Duel *duel)
{
  while (duel->enemy->charge == 0)
    {
      play (duel, 0, 1);
      g_assert_cmpint (duel->melee->tick, <, 10 * SECOND);
    }
}

static void
build_wall (Duel *duel, SkCell cell, int x, int from, int to)
{
  for (int y = from; y <= to; y++)
    duel->melee->arena.cells[y][x] = cell;
}

static void
test_sentry_keeps_to_its_line (void)
{
  for (int moves = 0; moves < 2; moves++)
    {
      g_autofree Duel *duel = duel_new (SK_ENEMY_SENTRY, 12);

      await_charge (duel);
      play (duel, moves ? SK_BUTTON_UP : 0, 30);
      play (duel, 0, SECOND);
      g_assert_cmpint (duel->player->health, ==, moves ? 3 : 2);
    }
}

static void
test_sentry_banks_its_shots (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_SENTRY, 12);

  build_wall (duel, SK_CELL_STEEL, 12, 6, 11);
  await_charge (duel);
  play (duel, 0, 150);
  g_assert_cmpint (duel->player->health, ==, 2);
}

static void
test_raider_dodges_only_from_afar (void)
{
  g_autofree Duel *far = duel_new (SK_ENEMY_RAIDER, 12);
  g_autofree Duel *near = duel_new (SK_ENEMY_RAIDER, 3.5);

  play (far, SK_BUTTON_FIRE, 1);
  play (far, 0, SECOND);
  g_assert_cmpint (far->enemy->health, ==, 1);
  play (near, SK_BUTTON_FIRE, SECOND / 2);
  g_assert_cmpint (near->enemy->health, ==, 0);
}

static void
test_raider_digs_through_brick (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_RAIDER, 12);

  build_wall (duel, SK_CELL_BRICK, 12, 0, SK_ARENA_HEIGHT - 1);
  play (duel, 0, 12 * SECOND);
  g_assert_true (duel->player->health < 3 || duel->melee->fighters[0].deaths > 0);
}

static void
test_bulwark_is_open_only_behind (void)
{
  g_autofree Duel *front = duel_new (SK_ENEMY_BULWARK, 6);
  g_autofree Duel *back = duel_new (SK_ENEMY_BULWARK, 6);

  play (front, SK_BUTTON_FIRE, 3 * SECOND);
  g_assert_cmpint (front->player->n_shots, >=, 3);
  g_assert_cmpint (front->enemy->health, ==, 1);

  back->enemy->turret = G_PI;
  play (back, SK_BUTTON_FIRE, SECOND / 2);
  g_assert_cmpint (back->enemy->health, ==, 0);
}

static void
test_mine_destroys_a_bulwark (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_BULWARK, 5);

  play (duel, SK_BUTTON_SPECIAL, 1);
  play (duel, SK_BUTTON_LEFT, 4 * SECOND);
  g_assert_cmpint (duel->enemy->health, ==, 0);
  g_assert_cmpint (duel->melee->fighters[0].kills, ==, 1);
}

static void
test_mortar_fires_over_walls (void)
{
  for (int moves = 0; moves < 2; moves++)
    {
      g_autofree Duel *duel = duel_new (SK_ENEMY_MORTAR, 16);

      build_wall (duel, SK_CELL_STEEL, 12, 0, SK_ARENA_HEIGHT - 1);
      await_charge (duel);
      play (duel, 0, duel->enemy->charge);
      g_assert_cmpint (duel->melee->n_mines, ==, 1);
      /* Neither standing under a bomb nor shooting at its place sets it off early. */
      play (duel, moves ? SK_BUTTON_UP : SK_BUTTON_FIRE, SK_BOMB_TICKS - 2);
      g_assert_cmpint (duel->melee->n_mines, ==, 1);
      play (duel, 0, 2);
      g_assert_cmpint (duel->player->health, ==, moves ? 3 : 2);
    }
}

static void
test_mortar_is_helpless_up_close (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_MORTAR, SK_MORTAR_LEAST_RANGE - 1);

  play (duel, 0, 10 * SECOND);
  g_assert_cmpint (duel->melee->fighters[0].deaths, ==, 0);
  g_assert_cmpint (duel->player->health, ==, 3);
}

static void
test_ghost_shows_only_to_fire (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_GHOST, 20);

  g_assert_cmpfloat (sk_melee_get_visibility (duel->melee, 1), ==, 1);
  play (duel, 0, 2 * SECOND);
  g_assert_cmpfloat (sk_melee_get_visibility (duel->melee, 1), ==, 0);
  await_charge (duel);
  g_assert_cmpfloat (sk_melee_get_visibility (duel->melee, 1), ==, 1);
  play (duel, 0, 2 * SECOND);
  g_assert_cmpfloat (sk_melee_get_visibility (duel->melee, 1), ==, 0);
}

static void
test_bank_shot_is_counted (void)
{
  g_autofree Duel *duel = duel_new (SK_ENEMY_SENTRY, -3);

  build_wall (duel, SK_CELL_STEEL, 8, 0, SK_ARENA_HEIGHT - 1);
  play (duel, SK_BUTTON_FIRE, SECOND / 2 + 10);
  g_assert_cmpint (duel->enemy->health, ==, 0);
  g_assert_cmpint (duel->melee->fighters[0].bank_kills, ==, 1);
}

void
add_enemy_tests (void)
{
  g_test_add_func ("/missions/sentry/keeps-to-its-line", test_sentry_keeps_to_its_line);
  g_test_add_func ("/missions/sentry/banks-its-shots", test_sentry_banks_its_shots);
  g_test_add_func ("/missions/raider/dodges-only-from-afar", test_raider_dodges_only_from_afar);
  g_test_add_func ("/missions/raider/digs-through-brick", test_raider_digs_through_brick);
  g_test_add_func ("/missions/bulwark/is-open-only-behind", test_bulwark_is_open_only_behind);
  g_test_add_func ("/missions/bulwark/falls-to-a-mine", test_mine_destroys_a_bulwark);
  g_test_add_func ("/missions/mortar/fires-over-walls", test_mortar_fires_over_walls);
  g_test_add_func ("/missions/mortar/is-helpless-up-close", test_mortar_is_helpless_up_close);
  g_test_add_func ("/missions/ghost/shows-only-to-fire", test_ghost_shows_only_to_fire);
  g_test_add_func ("/missions/bank-shot-is-counted", test_bank_shot_is_counted);
}
