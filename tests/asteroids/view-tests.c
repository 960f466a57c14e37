/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"
#include "core/packing.h"
#include "core/referee.h"
#include "games/asteroids/computer.h"
#include "games/asteroids/game.h"
#include "games/asteroids/view.h"
#include "games/space/interpolate.h"

#include <string.h>

#define BYTES_A_SECOND 50000
#define VIEWS_A_SECOND 30
/* What TLS adds to each record. */
#define LINK_OVERHEAD 29

/* Four ships, an hour into a game, with everything at its limit. */
static SkReferee *
create_full_game (void)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);
  SkReferee *referee;
  SkClassic *classic;
  SkSector *sector;

  setup.n_seats = SK_CLASSIC_MAX_SEATS;
  referee = sk_referee_new (&setup);
  classic = (SkClassic *) sk_referee_get_state (referee);
  sector = &classic->sector;
  sector->tick = classic->tally.alive_ticks = 3600 * SK_TICKS_PER_SECOND + 7;
  classic->tally.score = 12345670;
  for (int i = 0; i < 100; i++)
    {
      SkVector place = sk_vector (16.7 * i, 1600 - 11.3 * i);

      sk_sector_add_rock (sector, i % SK_N_ROCK_SIZES, place, sk_vector_polar (i, 7 * i));
      sk_sector_add_enemy (sector, i % SK_N_ENEMY_KINDS, place);
      sk_sector_add_pickup (sector, i % SK_N_PICKUP_KINDS, place);
      sk_sector_fire_laser (sector, i % SK_CLASSIC_MAX_SEATS, i);
      sk_sector_fire_enemy_shot (sector, &sector->enemies[0], i, 350);
      sk_sector_report (sector, SK_SPACE_EVENT_ROCK_BROKEN, place, 3, SK_ROCK_LARGE);
    }
  return referee;
}

static void
assert_near (SkVector first, SkVector second, double tolerance)
{
  g_assert_cmpfloat (sk_space_distance (SK_CLASSIC_SPACE_SIZE, first, second), <, tolerance);
}

static SkAsteroidsView
look_at (const SkClassic *classic)
{
  g_autoptr (JsonObject) view = json_object_new ();
  SkAsteroidsView read;

  sk_asteroids_view_write (classic, view);
  g_assert_true (sk_asteroids_view_read (&read, view));
  return read;
}

static void
test_round_trip (void)
{
  g_autoptr (SkReferee) referee = create_full_game ();
  const SkClassic *classic = (SkClassic *) sk_referee_get_state (referee);
  const SkSector *sector = &classic->sector;
  SkAsteroidsView read = look_at (classic);

  g_assert_cmpmem (&read.tally, sizeof read.tally, &classic->tally, sizeof classic->tally);
  for (int i = 0; i < SK_MOST_ROCKS; i++)
    {
      assert_near (read.sector.rocks[i].body.position, sector->rocks[i].body.position, 0.03);
      g_assert_cmpint (read.sector.rocks[i].size, ==, sector->rocks[i].size);
    }
  for (int i = 0; i < SK_MOST_SHOTS; i++)
    {
      assert_near (read.sector.shots[i].body.position, sector->shots[i].body.position, 0.03);
      g_assert_cmpint (read.sector.shots[i].seat, ==, sector->shots[i].seat);
    }
  for (int i = 0; i < SK_MOST_ENEMIES; i++)
    assert_near (read.sector.enemies[i].body.position, sector->enemies[i].body.position, 0.03);
  g_assert_cmpint (read.sector.n_pickups, ==, SK_MOST_PICKUPS);
  g_assert_cmpint (read.sector.events.end, ==, sector->events.end);
  g_assert_cmpint (read.sector.events.end - read.sector.events.first, ==, SK_ASTEROIDS_VIEW_EVENTS);
}

static void
test_budget (void)
{
  g_autoptr (SkReferee) referee = create_full_game ();
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  g_autofree char *line = sk_json_to_string (view);

  g_assert_cmpuint ((strlen (line) + 1 + LINK_OVERHEAD) * VIEWS_A_SECOND, <=, BYTES_A_SECOND);
}

/* This is what lets a replay compress. */
static void
test_steady_rocks_keep_their_bytes (void)
{
  const SkInput inputs[SK_MAX_SEATS] = { 0 };
  const gsize rocks_start = 18;
  const gsize rocks_length = 45;
  g_autoptr (JsonObject) views = json_object_new ();
  g_auto (SkUnpacker) before = { 0 };
  g_auto (SkUnpacker) after = { 0 };
  SkClassic classic;

  sk_classic_init (&classic, 1, 1);
  sk_asteroids_view_write (&classic, views);
  before = sk_unpacker_new (views, "sector");
  for (int i = 0; i < 10; i++)
    sk_classic_step (&classic, inputs);
  sk_asteroids_view_write (&classic, views);
  after = sk_unpacker_new (views, "sector");
  g_assert_cmpmem (before.data + rocks_start, rocks_length, after.data + rocks_start, rocks_length);
}

static void
test_prediction_from_a_view (void)
{
  const SkInput inputs[SK_MAX_SEATS] = { { .held = SK_BUTTON_UP | SK_BUTTON_LEFT } };
  SkClassic classic;
  SkStarship predicted;

  sk_classic_init (&classic, 1, 1);
  for (int i = 0; i < 5; i++)
    sk_classic_step (&classic, inputs);
  predicted = look_at (&classic).sector.ships[0];
  for (int i = 0; i < 40; i++)
    {
      sk_classic_step (&classic, inputs);
      sk_starship_fly (&predicted, inputs[0].held, SK_CLASSIC_SPACE_SIZE);
    }
  assert_near (predicted.body.position, classic.sector.ships[0].body.position, 0.1);
}

static void
test_damaged_views (void)
{
  g_autoptr (SkReferee) referee = create_full_game ();
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  g_auto (SkUnpacker) good = sk_unpacker_new (view, "sector");
  SkAsteroidsComputer pilot = { .computer = { .seat = 3, .level = SK_LEVEL_HARD } };
  SkAsteroidsView read;

  for (guint i = 0; i < good.length; i++)
    {
      g_autoptr (GByteArray) bytes = g_byte_array_append (g_byte_array_new (), good.data, i);
      g_autoptr (JsonObject) move = NULL;

      sk_pack_into (bytes, view, "sector");
      g_assert_false (sk_asteroids_view_read (&read, view));

      g_byte_array_append (bytes, good.data + i, good.length - i);
      bytes->data[i] = 0xff;
      sk_pack_into (bytes, view, "sector");
      move = sk_asteroids_computer_think (&pilot.computer, view);
      g_assert_true (move == NULL || sk_asteroids_view_read (&read, view));
    }
}

static void
test_blending_across_the_edge (void)
{
  SkSector before = { .size = SK_CLASSIC_SPACE_SIZE, .n_ships = 1 };
  SkSector after;
  SkSector blended;

  before.ships[0] = sk_starship_new (sk_vector (before.size - 4, 100));
  sk_sector_add_rock (&before, SK_ROCK_SMALL, sk_vector (500, 1), sk_vector (0, -120));
  after = before;
  after.tick += 2;
  after.ships[0].body.position.x = 8;
  after.rocks[0].body.position.y = after.size - 3;
  sk_sector_fire_laser (&after, 0, 0);

  sk_sector_blend (&blended, &before, &after, 0.25);
  assert_near (blended.ships[0].body.position, sk_vector (before.size - 1, 100), 1e-6);
  assert_near (blended.rocks[0].body.position, sk_vector (500, 0), 1e-6);
  g_assert_cmpint (blended.n_shots, ==, 0);

  sk_sector_blend (&blended, &before, &after, 1);
  sk_sector_place_ship (&blended, 0, sk_vector (8, 150), 0);
  assert_near (blended.shots[0].body.position, sk_vector (8 + SK_STARSHIP_RADIUS, 150), 3);
}

void
add_view_tests (void)
{
  g_test_add_func ("/asteroids/view/round-trip", test_round_trip);
  g_test_add_func ("/asteroids/view/budget", test_budget);
  g_test_add_func ("/asteroids/view/steady-rocks", test_steady_rocks_keep_their_bytes);
  g_test_add_func ("/asteroids/view/prediction", test_prediction_from_a_view);
  g_test_add_func ("/asteroids/view/damaged", test_damaged_views);
  g_test_add_func ("/asteroids/view/blending", test_blending_across_the_edge);
}
