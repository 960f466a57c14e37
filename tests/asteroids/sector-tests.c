/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"

#define SIZE 2000.0
#define MIDDLE 1000.0

static const SkVector still = { 0, 0 };

/* One ship in the middle, pointing along x. */
static SkSector
create_sector (void)
{
  SkSector sector = { .size = SIZE, .n_ships = 1 };

  sector.ships[0] = sk_starship_new (sk_vector (MIDDLE, MIDDLE));
  sector.ships[0].angle = 0;
  return sector;
}

static SkVector
near_ship (double x, double y)
{
  return sk_vector (MIDDLE + x, MIDDLE + y);
}

static void
run (SkSector *sector, SkButtons held, int n_ticks)
{
  const SkInput inputs[SK_MAX_SEATS] = { { .held = held } };

  for (int i = 0; i < n_ticks; i++)
    sk_sector_step (sector, inputs);
}

/* A shot along x, from an enemy that is gone. */
static void
fire_stray_shot (SkSector *sector, SkVector from)
{
  sk_sector_fire_enemy_shot (sector, &(SkEnemy){ .body.position = from, .id = 999 }, 0, 300);
}

static void
test_handling (void)
{
  SkSector sector = create_sector ();
  const SkStarship *ship = &sector.ships[0];

  run (&sector, SK_BUTTON_UP, 30);
  g_assert_cmpfloat (ship->body.position.x, >, MIDDLE + 50);
  g_assert_cmpfloat (ship->body.position.y, ==, MIDDLE);
  run (&sector, SK_BUTTON_UP, 300);
  g_assert_cmpfloat_with_epsilon (ship->body.velocity.x, SK_STARSHIP_TOP_SPEED, 1e-6);
  run (&sector, SK_BUTTON_NONE, 30);
  g_assert_cmpfloat_with_epsilon (ship->body.velocity.x, 310, 10);
  run (&sector, SK_BUTTON_DOWN, 45);
  g_assert_cmpfloat (ship->body.velocity.x, <, 20);

  run (&sector, SK_BUTTON_RIGHT, 3);
  g_assert_cmpfloat_with_epsilon (ship->angle, 0.1, 0.02);
  run (&sector, SK_BUTTON_LEFT | SK_BUTTON_RIGHT, 5);
  g_assert_cmpfloat_with_epsilon (ship->angle, 0.1, 0.02);
  run (&sector, SK_BUTTON_LEFT, 30);
  g_assert_cmpfloat_with_epsilon (ship->angle, -1.95, 0.05);
}

static void
test_wrapping (void)
{
  SkSector sector = create_sector ();

  sector.ships[0].body = (SkBody){ { SIZE - 1, 1 }, { 300, -300 } };
  run (&sector, SK_BUTTON_NONE, 1);
  g_assert_cmpfloat_with_epsilon (sector.ships[0].body.position.x, 4, 0.1);
  g_assert_cmpfloat_with_epsilon (sector.ships[0].body.position.y, SIZE - 4, 0.1);

  sk_sector_add_rock (&sector, SK_ROCK_SMALL, sk_vector (SIZE - 5, 5), still);
  run (&sector, SK_BUTTON_NONE, 1);
  g_assert_cmpint (sector.ships[0].state, ==, SK_STARSHIP_WRECKED);
}

static int
count_shots_in_two_seconds (SkInput input, SkWeapon weapon)
{
  SkSector sector = create_sector ();

  sector.ships[0].weapon = weapon;
  for (int i = 0; i < 2 * SK_TICKS_PER_SECOND; i++)
    sk_sector_step (&sector, &input);
  return count_events (&sector, SK_SPACE_EVENT_SHIP_FIRED);
}

static void
test_rate_of_fire (void)
{
  SkInput held = { .held = SK_BUTTON_FIRE };
  SkInput hammered = { SK_BUTTON_FIRE, SK_BUTTON_FIRE };

  g_assert_cmpint (count_shots_in_two_seconds ((SkInput){ 0 }, SK_WEAPON_SINGLE), ==, 0);
  g_assert_cmpint (count_shots_in_two_seconds (held, SK_WEAPON_SINGLE), ==, 10);
  g_assert_cmpint (count_shots_in_two_seconds (hammered, SK_WEAPON_SINGLE), ==, 18);
  g_assert_cmpint (count_shots_in_two_seconds (held, SK_WEAPON_RAPID), ==, 24);
}

static void
test_breaking (void)
{
  for (SkRockSize size = SK_ROCK_SMALL; size < SK_N_ROCK_SIZES; size++)
    {
      SkSector sector = create_sector ();

      sk_sector_add_rock (&sector, size, near_ship (200, 0), still);
      run (&sector, SK_BUTTON_FIRE, 1);
      run (&sector, SK_BUTTON_NONE, 15);
      g_assert_cmpint (sector.n_shots, ==, 0);
      g_assert_cmpint (sector.n_rocks, ==, size == SK_ROCK_SMALL ? 0 : 2);
      for (int i = 0; i < sector.n_rocks; i++)
        {
          g_assert_cmpint (sector.rocks[i].size, ==, size - 1);
          g_assert_cmpfloat (sector.rocks[i].body.velocity.x, >, 0);
        }
    }
}

static void
test_no_tunnelling (void)
{
  for (int distance = 100; distance < 150; distance++)
    {
      SkSector sector = create_sector ();

      /* A graze, head on: the chord is a third of what the two cover in a tick. */
      sector.ships[0].body.velocity.x = SK_STARSHIP_TOP_SPEED;
      sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (distance + 100, 24.6),
                          sk_vector (-SK_ROCK_TOP_SPEED, 0));
      sk_sector_fire_laser (&sector, 0, 0);
      run (&sector, SK_BUTTON_NONE, 12);
      g_assert_cmpint (sector.n_rocks, ==, 0);
    }
}

static void
test_first_in_path (void)
{
  SkSector sector = create_sector ();

  sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (202, 0), still);
  sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (200, 0), still);
  sk_sector_fire_laser (&sector, 0, 0);
  run (&sector, SK_BUTTON_NONE, 40);
  g_assert_cmpint (sector.n_rocks, ==, 1);
  g_assert_cmpint (sector.rocks[0].id, ==, 1);
}

static void
test_laser_range_and_friends (void)
{
  SkSector sector = create_sector ();

  sector.ships[sector.n_ships++] = sk_starship_new (near_ship (10, 0));
  sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (700, 0), still);
  sk_sector_fire_laser (&sector, 0, 0);
  run (&sector, SK_BUTTON_NONE, 60);
  g_assert_cmpint (sector.n_shots, ==, 0);
  g_assert_cmpint (sector.events.end, ==, 0);
}

static void
test_bouncing (void)
{
  SkSector sector = create_sector ();
  const SkRock *large = sk_sector_add_rock (&sector, SK_ROCK_LARGE, still, sk_vector (60, 0));
  const SkRock *small =
      sk_sector_add_rock (&sector, SK_ROCK_SMALL, sk_vector (150, 0), sk_vector (-60, 0));

  run (&sector, SK_BUTTON_NONE, 60);
  g_assert_cmpfloat (large->body.velocity.x, ==, 40);
  g_assert_cmpfloat (small->body.velocity.x, ==, 160);
}

static void
test_ship_hazards (void)
{
  for (int shielded = 0; shielded <= 1; shielded++)
    for (int hazard = 0; hazard < 3; hazard++)
      {
        SkSector sector = create_sector ();

        sector.ships[0].shield_ticks = shielded ? 100 : 0;
        if (hazard == 0)
          sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (60, 0), sk_vector (-100, 0));
        else if (hazard == 1)
          sk_sector_add_enemy (&sector, SK_ENEMY_SAUCER, near_ship (30, 0));
        else
          fire_stray_shot (&sector, near_ship (-120, 0));
        run (&sector, SK_BUTTON_NONE, 40);
        g_assert_cmpint (sector.ships[0].state, ==,
                         shielded ? SK_STARSHIP_FLYING : SK_STARSHIP_WRECKED);
        g_assert_cmpint (sector.n_rocks + sector.n_enemies + sector.n_shots, ==, 0);
      }
}

static void
test_enemy_hazards (void)
{
  for (int hazard = 0; hazard < 4; hazard++)
    {
      SkSector sector = create_sector ();

      sk_sector_add_enemy (&sector, SK_ENEMY_GUNSHIP, near_ship (120, 0));
      if (hazard == 0)
        sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (160, 0), still);
      else if (hazard == 1)
        sk_sector_add_enemy (&sector, SK_ENEMY_HUNTER, near_ship (160, 0));
      else if (hazard == 2)
        fire_stray_shot (&sector, near_ship (40, 0));
      else
        sk_sector_fire_laser (&sector, 0, 0);
      run (&sector, SK_BUTTON_NONE, 10);
      g_assert_cmpint (sector.n_enemies, ==, 0);
    }
}

static void
test_cover (void)
{
  SkSector sector = create_sector ();

  sk_sector_add_rock (&sector, SK_ROCK_SMALL, near_ship (-100, 0), still);
  fire_stray_shot (&sector, near_ship (-200, 0));
  run (&sector, SK_BUTTON_NONE, 60);
  g_assert_cmpint (sector.ships[0].state, ==, SK_STARSHIP_FLYING);
  g_assert_cmpint (sector.n_shots, ==, 0);
  g_assert_cmpint (sector.n_rocks, ==, 1);
}

static void
test_hunting (void)
{
  for (SkEnemyKind kind = 0; kind < SK_N_ENEMY_KINDS; kind++)
    {
      SkSector sector = create_sector ();
      const SkEnemy *enemy = sk_sector_add_enemy (&sector, kind, near_ship (900, 300));
      int warning = 0;

      while (sector.n_shots == 0 && sector.tick < 1200)
        {
          warning = enemy->charge_ticks;
          run (&sector, SK_BUTTON_NONE, 1);
        }
      g_assert_cmpint (sector.n_shots, ==, kind == SK_ENEMY_GUNSHIP ? 3 : 1);
      g_assert_cmpint (warning, ==, SK_ENEMY_CHARGE_TICKS);
      g_assert_cmpfloat (sk_vector_distance (enemy->body.position, near_ship (0, 0)), <=,
                         SK_ENEMY_RANGE);

      run (&sector, SK_BUTTON_NONE, 3600);
      g_assert_cmpint (sector.ships[0].state, ==, SK_STARSHIP_WRECKED);
      g_assert_cmpint (sector.n_enemies, ==, 1);
    }
}

/* Where an enemy to the left of the ship aims, while that crosses its sights downwards. */
static double
get_aim (SkEnemyKind kind)
{
  SkSector sector = create_sector ();
  SkEnemy *enemy = sk_sector_add_enemy (&sector, kind, near_ship (-300, 0));

  sector.ships[0].body.velocity.y = 175;
  for (int i = 0; i < 30; i++)
    sk_enemy_act (enemy, &sector);
  return enemy->angle;
}

static void
test_aiming (void)
{
  g_assert_cmpfloat_with_epsilon (get_aim (SK_ENEMY_SAUCER), 0, 0.01);
  g_assert_cmpfloat_with_epsilon (get_aim (SK_ENEMY_HUNTER), G_PI / 6, 0.01);
}

static int
count_saucer_shots (double skill)
{
  SkSector sector = create_sector ();
  SkEnemy *enemy = sk_sector_add_enemy (&sector, SK_ENEMY_SAUCER, near_ship (-300, 0));

  enemy->skill = skill;
  for (int i = 0; i < 20 * SK_TICKS_PER_SECOND; i++)
    sk_enemy_act (enemy, &sector);
  return count_events (&sector, SK_SPACE_EVENT_ENEMY_FIRED);
}

static void
test_skill (void)
{
  g_assert_cmpint (count_saucer_shots (1), >, count_saucer_shots (0));
}

static void
test_enemy_dodges (void)
{
  SkSector sector = create_sector ();

  sk_sector_add_enemy (&sector, SK_ENEMY_SAUCER, near_ship (900, 0));
  sk_sector_add_rock (&sector, SK_ROCK_LARGE, near_ship (600, 15), still);
  run (&sector, SK_BUTTON_NONE, 400);
  g_assert_cmpint (sector.n_enemies, ==, 1);
  g_assert_cmpfloat (sector.enemies[0].body.position.x, <, MIDDLE + 500);
}

static SkSector
take_pickup (SkPickupKind kind)
{
  SkSector sector = create_sector ();

  sk_sector_add_pickup (&sector, kind, near_ship (100, 0));
  run (&sector, SK_BUTTON_NONE, 25);
  g_assert_cmpint (sector.n_pickups, ==, 0);
  return sector;
}

static void
test_pickups (void)
{
  SkSector sector = take_pickup (SK_PICKUP_TRIPLE);

  run (&sector, SK_BUTTON_FIRE, 1);
  g_assert_cmpint (sector.n_shots, ==, 3);
  sk_sector_add_pickup (&sector, SK_PICKUP_NOVA, still);
  run (&sector, SK_BUTTON_NONE, SK_PICKUP_TICKS);
  g_assert_cmpint (sector.ships[0].weapon, ==, SK_WEAPON_SINGLE);
  g_assert_cmpint (sector.n_pickups, ==, 0);

  g_assert_cmpint (take_pickup (SK_PICKUP_RAPID).ships[0].weapon, ==, SK_WEAPON_RAPID);
  g_assert_cmpint (take_pickup (SK_PICKUP_SHIELD).ships[0].shield_ticks, >, 400);
  g_assert_cmpint (take_pickup (SK_PICKUP_NOVA).n_shots, ==, 24);
}

static void
test_shot_limits (void)
{
  SkSector sector = create_sector ();

  fire_stray_shot (&sector, still);
  for (int i = 0; i < 100; i++)
    sk_sector_fire_laser (&sector, 0, i);
  g_assert_cmpint (sector.n_shots, ==, SK_MOST_LASERS + 1);
  for (int i = 0; i < 100; i++)
    fire_stray_shot (&sector, still);
  g_assert_cmpint (sector.n_shots, ==, SK_MOST_SHOTS);
}

void
add_sector_tests (void)
{
  g_test_add_func ("/asteroids/sector/handling", test_handling);
  g_test_add_func ("/asteroids/sector/wrapping", test_wrapping);
  g_test_add_func ("/asteroids/sector/rate-of-fire", test_rate_of_fire);
  g_test_add_func ("/asteroids/sector/breaking", test_breaking);
  g_test_add_func ("/asteroids/sector/no-tunnelling", test_no_tunnelling);
  g_test_add_func ("/asteroids/sector/first-in-path", test_first_in_path);
  g_test_add_func ("/asteroids/sector/laser-range-and-friends", test_laser_range_and_friends);
  g_test_add_func ("/asteroids/sector/bouncing", test_bouncing);
  g_test_add_func ("/asteroids/sector/ship-hazards", test_ship_hazards);
  g_test_add_func ("/asteroids/sector/enemy-hazards", test_enemy_hazards);
  g_test_add_func ("/asteroids/sector/cover", test_cover);
  g_test_add_func ("/asteroids/sector/hunting", test_hunting);
  g_test_add_func ("/asteroids/sector/aiming", test_aiming);
  g_test_add_func ("/asteroids/sector/skill", test_skill);
  g_test_add_func ("/asteroids/sector/enemy-dodges", test_enemy_dodges);
  g_test_add_func ("/asteroids/sector/pickups", test_pickups);
  g_test_add_func ("/asteroids/sector/shot-limits", test_shot_limits);
}
