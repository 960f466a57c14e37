/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/career.h"
#include "games/voyage/coach.h"
#include "games/voyage/flight.h"
#include "games/voyage/guns.h"
#include "games/voyage/menu.h"
#include "voyage/rig.h"

#define CAVE_CHAPTER 2
#define CAVE_OFFER (SK_OFFER_OTHER_JOB + SK_N_ODD_JOBS - 2)

static double
measure_room (const SkCave *cave, SkVector position)
{
  return sk_vector_distance (position, sk_cave_find_wall (cave, position));
}

static void
check_shape (const SkStarSystem *system, const SkCave *cave)
{
  for (int i = 0; i <= 8 * (cave->n_bends - 1); i++)
    {
      SkVector point = sk_cave_get_point (cave, i / 8.0);

      g_assert_true (sk_star_system_find_cave (system, point) == cave);
      g_assert_cmpfloat (measure_room (cave, point), >, 65);
    }
  /* It breaks the ground only at its mouth. */
  for (int i = 1; i < cave->n_corners - 1; i++)
    g_assert_cmpfloat (sk_star_system_get_height (system, cave->wall[i]), <, -10);
  for (const SkGunPost *gun = cave->guns; gun < cave->guns + cave->n_guns; gun++)
    {
      g_assert_true (sk_cave_contains (cave, gun->position));
      g_assert_true (sk_cave_is_clear (
          cave, gun->position, sk_cave_get_point (cave, sk_cave_locate (cave, gun->position))));
    }
  for (int i = 0; i < cave->n_drums; i++)
    g_assert_true (sk_cave_contains (cave, cave->drums[i]));
  g_assert_true (sk_cave_contains (cave, cave->strongbox));
  for (int port = 0; port < SK_N_PORTS; port++)
    g_assert_cmpfloat (sk_vector_distance (system->ports[port].position, cave->route[0]), >, 600);
}

static void
test_shapes (void)
{
  g_autofree SkStarSystem *system = g_new (SkStarSystem, 1);

  for (guint64 seed = 0; seed < 100; seed++)
    {
      sk_star_system_init (system, seed);
      for (SkCaveId id = 0; id < SK_N_CAVES; id++)
        check_shape (system, &system->caves[id]);
    }
}

static void
hover_at (SkVoyage *voyage, SkVector position)
{
  put_ship (voyage, (SkBody){ .position = position }, sk_voyage_get_job_cave (voyage)->bearing);
}

/* At rest at @depth in the first cave, with its quest. */
static SkReferee *
start_in_cave (double depth)
{
  SkReferee *referee = start_in_port (1, CAVE_CHAPTER, HOME_PAD);
  SkVoyage *voyage = get_voyage (referee);

  sk_menu_choose (voyage, SK_OFFER_CHAPTER);
  sk_menu_choose (voyage, SK_OFFER_LAUNCH);
  hover_at (voyage, sk_cave_get_point (sk_voyage_get_job_cave (voyage), depth));
  return referee;
}

static void
silence_guns (SkVoyage *voyage)
{
  for (int i = 0; i < SK_MOST_GUNS; i++)
    voyage->log.gun_hits[i] = SK_GUN_HULL;
}

static void
hold_at (SkReferee *referee, SkVector position, int n_ticks)
{
  for (int i = 0; i < n_ticks && get_voyage (referee)->flight == SK_FLIGHT_FLYING; i++)
    {
      get_voyage (referee)->sector.ships->body = (SkBody){ .position = position };
      play (referee, SK_BUTTON_NONE, 1);
    }
}

static void
test_flown_by_hand (void)
{
  g_autoptr (SkReferee) referee = start_in_cave (1);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);
  SkVector fall = sk_vector_polar (cave->bearing, -voyage->system->worlds->gravity);

  play (referee, SK_BUTTON_NONE, SECONDS (1));
  g_assert_cmpfloat (sk_vector_distance (voyage->sector.ships->body.velocity, fall), <, 0.1);
  g_assert_false (sk_flight_can_cruise (voyage, NULL));

  /* The brake levels the ship, unless that would spoil its aim. */
  voyage->sector.ships->angle = sk_angle_between (0, cave->bearing + 1);
  play (referee, SK_BUTTON_DOWN | SK_BUTTON_FIRE, SECONDS (0.5));
  g_assert_cmpfloat_with_epsilon (sk_voyage_get_tilt (voyage), 1, 0.001);
  play (referee, SK_BUTTON_DOWN, SECONDS (0.5));
  g_assert_cmpfloat_with_epsilon (sk_voyage_get_tilt (voyage), 0, 0.001);
}

/* How many hits it costs to fly at the floor of the chamber at @speed. */
static int
hit_floor (double speed)
{
  g_autoptr (SkReferee) referee = start_in_cave (5);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);
  SkVector wall = sk_cave_find_wall (cave, cave->strongbox);
  double away = sk_vector_angle (sk_vector_subtract (cave->strongbox, wall));

  silence_guns (voyage);
  put_ship (voyage, (SkBody){ cave->strongbox, sk_vector_polar (away, -speed) }, 0);
  play (referee, SK_BUTTON_NONE, SECONDS (0.5));
  g_assert_true (sk_voyage_find_cave (voyage) == cave);
  return sk_logbook_get_full_hull (&voyage->log) - voyage->log.hull;
}

static void
test_walls (void)
{
  g_assert_cmpint (hit_floor (SK_SAFE_SPEED - 5), ==, 0);
  g_assert_cmpint (hit_floor (SK_SAFE_SPEED + 5), ==, 1);
  g_assert_cmpint (hit_floor (480), ==, 1);
}

/* However wildly it is flown, the ship leaves by the mouth or not at all. */
static void
test_walls_hold (void)
{
  g_autoptr (SkReferee) referee = start_in_cave (4);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);
  SkRandom random = sk_random_new (1);

  sk_career_drop_job (voyage);
  for (int i = 0; i < 300; i++)
    {
      SkVector start = sk_cave_get_point (cave, sk_random_between (&random, 2, cave->n_bends - 1));
      double angle = sk_random_between (&random, 0, SK_TURN);

      put_ship (voyage, (SkBody){ start, sk_vector_polar (angle, 480) }, angle);
      voyage->log.hull = 5;
      voyage->log.fuel = 100;
      play (referee, SK_BUTTON_UP, SECONDS (0.8));
      g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_FLYING);
      g_assert_true (sk_voyage_find_cave (voyage) == cave);
    }
}

static void
test_guns_need_sight (void)
{
  g_autoptr (SkReferee) referee = start_in_cave (0);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);
  const SkWorld *moon = &voyage->system->worlds[SK_WORLD_HOME_MOON];
  SkVector gun = cave->guns[2].position;
  double bearing = sk_world_get_bearing (moon, gun);
  /* Just above the ground, and in range, but with rock between. */
  SkVector hidden = sk_world_get_point (moon, bearing, sk_world_get_ground (moon, bearing) + 30);

  voyage->log.gun_hits[0] = voyage->log.gun_hits[1] = SK_GUN_HULL;
  g_assert_cmpfloat (sk_vector_distance (hidden, gun), <, SK_GUN_RANGE);
  hold_at (referee, hidden, SECONDS (5));
  g_assert_cmpint (voyage->log.hull, ==, 5);
  g_assert_cmpint (voyage->sector.events.end, ==, 0);

  hold_at (referee, cave->route[4], SK_ENEMY_CHARGE_TICKS - 1);
  g_assert_cmpint (sk_coach_advise (voyage), ==, SK_ADVICE_SHOOT_GUN);
  g_assert_cmpint (voyage->sector.n_shots, ==, 0);
  hold_at (referee, cave->route[4], SECONDS (20));
  g_assert_cmpint (voyage->news, ==, SK_NEWS_SHOT_DOWN);
}

static void
test_guns_stay_destroyed (void)
{
  g_autoptr (SkReferee) referee = start_in_cave (2.5);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);
  SkStarship *ship = voyage->sector.ships;

  ship->angle = sk_vector_angle (sk_vector_subtract (cave->guns->position, ship->body.position));
  for (int i = 0; i < SECONDS (2); i++)
    {
      ship->body = (SkBody){ .position = sk_cave_get_point (cave, 2.5) };
      play (referee, SK_BUTTON_FIRE, 1);
    }
  g_assert_cmpint (sk_voyage_count_guns (voyage), ==, cave->n_guns - 1);
  g_assert_cmpint (voyage->log.credits, ==, 15);

  sk_career_lose_ship (voyage, SK_NEWS_SHOT_DOWN);
  play (referee, SK_BUTTON_NONE, SECONDS (3));
  g_assert_cmpint (sk_voyage_count_guns (voyage), ==, cave->n_guns - 1);
}

static void
test_drums (void)
{
  g_autoptr (SkReferee) referee = start_in_cave (4);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  silence_guns (voyage);
  voyage->log.fuel = 5;
  hold_at (referee, cave->route[1], SECONDS (1));
  g_assert_cmpfloat (voyage->log.fuel, ==, 5);
  hold_at (referee, cave->drums[0], SECONDS (1));
  g_assert_cmpfloat_with_epsilon (voyage->log.fuel, 25, 0.01);
  hold_at (referee, cave->drums[0], SECONDS (5));
  g_assert_cmpfloat (voyage->log.fuel, ==, 100);
}

static SkReferee *
take_strongbox (void)
{
  SkReferee *referee = start_in_cave (5);
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  silence_guns (voyage);
  voyage->log.gun_hits[0] = 0;
  hold_at (referee, cave->strongbox, 2 * SK_WINCH_TICKS);
  g_assert_false (sk_voyage_is_laden (voyage));
  silence_guns (voyage);
  hold_at (referee, cave->strongbox, SK_WINCH_TICKS);
  g_assert_true (sk_voyage_is_laden (voyage));
  return referee;
}

static void
test_too_slow (void)
{
  g_autoptr (SkReferee) referee = take_strongbox ();
  SkVoyage *voyage = get_voyage (referee);

  play (referee, SK_BUTTON_NONE, SECONDS (voyage->job.seconds - 1));
  g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_FLYING);
  play (referee, SK_BUTTON_NONE, SECONDS (1));
  g_assert_cmpint (voyage->news, ==, SK_NEWS_BURIED);
  g_assert_false (sk_voyage_is_laden (voyage));
}

static void
test_out_in_time (void)
{
  g_autoptr (SkReferee) referee = take_strongbox ();
  SkVoyage *voyage = get_voyage (referee);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  hold_at (referee, sk_vector_add (cave->route[0], sk_vector_polar (cave->bearing, 300)),
           SECONDS (voyage->job.seconds + 1));
  g_assert_cmpint (voyage->news, ==, SK_NEWS_ESCAPED);
  sk_career_arrive (voyage, voyage->job.destination);
  g_assert_cmpint (voyage->log.credits, ==, 350);
  g_assert_cmpint (voyage->log.chapter, ==, CAVE_CHAPTER + 1);
}

/* With the ship that a voyage begins with. */
static void
test_every_cave_can_be_raided (void)
{
  int n_raids[SK_N_CAVES] = { 0 };

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (SkReferee) referee =
          start_in_port ((guint64) i + 1, 3 * (i % 4 + 1) - 1, HOME_PAD);
      g_autofree Pilot *pilot = g_new0 (Pilot, 1);
      SkVoyage *voyage = get_voyage (referee);

      for (voyage->log.n_jobs_done = 0;; voyage->log.port++)
        if (sk_menu_find_job (voyage, CAVE_OFFER, &voyage->job) && voyage->job.source == i % 4)
          break;
      sk_career_park_ship (voyage);
      sk_menu_choose (voyage, CAVE_OFFER);
      pilot_fly_until (pilot, referee, voyage_has_no_job);
      g_test_message ("cave %d: %d s in it, %d lost", i % 4, pilot->cave_ticks / SECONDS (1),
                      voyage->log.n_ships_lost);
      n_raids[i % 4] += voyage->log.n_jobs_done;
    }
  for (SkCaveId id = 0; id < SK_N_CAVES; id++)
    g_assert_cmpint (n_raids[id], ==, 2);
}

static void
test_idlers_get_nowhere (void)
{
  for (int fires = FALSE; fires <= TRUE; fires++)
    {
      g_autoptr (SkReferee) referee = start_in_cave (0);
      const SkVoyage *voyage = get_voyage (referee);

      play (referee, fires ? SK_BUTTON_FIRE : SK_BUTTON_NONE, SECONDS (90));
      g_assert_cmpint (voyage->log.n_ships_lost, ==, 1);
      g_assert_cmpint (sk_voyage_count_guns (voyage), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/voyage/caves/shapes", test_shapes);
  g_test_add_func ("/voyage/caves/flown-by-hand", test_flown_by_hand);
  g_test_add_func ("/voyage/caves/walls", test_walls);
  g_test_add_func ("/voyage/caves/walls-hold", test_walls_hold);
  g_test_add_func ("/voyage/caves/guns-need-sight", test_guns_need_sight);
  g_test_add_func ("/voyage/caves/guns-stay-destroyed", test_guns_stay_destroyed);
  g_test_add_func ("/voyage/caves/drums", test_drums);
  g_test_add_func ("/voyage/caves/too-slow", test_too_slow);
  g_test_add_func ("/voyage/caves/out-in-time", test_out_in_time);
  g_test_add_func ("/voyage/caves/every-one-can-be-raided", test_every_cave_can_be_raided);
  g_test_add_func ("/voyage/caves/idlers-get-nowhere", test_idlers_get_nowhere);
  return g_test_run ();
}
