/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "anti-aircraft/threads.h"
#include "core/referee.h"
#include "games/anti-aircraft/game.h"
#include "games/anti-aircraft/view.h"

static void
step (SkAir *air, SkButtons held, SkButtons pressed)
{
  const SkInput inputs[SK_AIR_MOST_GUNS] = { { held | pressed, pressed } };

  sk_air_begin_tick (air, inputs);
  sk_air_coast (air);
}

static void
wait_ticks (SkAir *air, SkButtons held, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    step (air, held, SK_BUTTON_NONE);
}

/* A round in which no plane comes by itself. */
static SkAir
new_quiet_air (gboolean is_raid)
{
  SkAir air = sk_air_new (is_raid, 1, 1);

  air.ticks_to_launch = G_MAXINT;
  return air;
}

static void
add_plane (SkAir *air, SkAirStatus status, double x, double y)
{
  air->planes[air->n_launched++] = (SkAirPlane){ .status = status, .position = { x, y } };
}

static void
add_bullet (SkAir *air, SkAirStatus status, double x, double y)
{
  air->bullets[air->n_fired++] = (SkAirBullet){ .status = status, .position = { x, y } };
}

static void
test_gun_stays_within_the_edges (void)
{
  SkAir air = new_quiet_air (FALSE);

  wait_ticks (&air, SK_BUTTON_LEFT, 10);
  g_assert_cmpint (air.guns[0].x, ==, 480 - 60);
  wait_ticks (&air, SK_BUTTON_LEFT | SK_BUTTON_RIGHT, 10);
  g_assert_cmpint (air.guns[0].x, ==, 480 - 60);
  wait_ticks (&air, SK_BUTTON_LEFT, 200);
  g_assert_cmpint (air.guns[0].x - SK_AIR_GUN_WIDTH / 2, ==, 0);
  wait_ticks (&air, SK_BUTTON_RIGHT, 200);
  g_assert_cmpint (air.guns[0].x + SK_AIR_GUN_WIDTH / 2, ==, SK_AIR_WIDTH);
}

static void
test_each_press_fires_one_bullet (void)
{
  SkAir air = new_quiet_air (FALSE);

  step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  wait_ticks (&air, SK_BUTTON_FIRE, 100);
  g_assert_cmpint (air.n_fired, ==, 1);
  step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  g_assert_cmpint (air.n_fired, ==, 3);
}

static void
test_bullet_flies_straight_up_to_the_top (void)
{
  SkAir air = new_quiet_air (FALSE);
  const SkAirBullet *bullet = &air.bullets[0];

  step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  for (int age = 1; bullet->status == SK_AIR_FLYING; age++)
    {
      g_assert_cmpfloat (bullet->position.x, ==, 480);
      g_assert_cmpfloat (bullet->position.y, ==, SK_AIR_MUZZLE - age * SK_AIR_BULLET_SPEED);
      g_assert_cmpfloat (bullet->position.y, >=, -SK_AIR_BULLET_RADIUS);
      step (&air, SK_BUTTON_RIGHT, SK_BUTTON_NONE);
    }
  g_assert_cmpint (bullet->status, ==, SK_AIR_GONE);
  g_assert_cmpfloat (bullet->position.y, <, 0);
}

static void
check_classic_flight (const SkAirPlane *plane, const SkAirPlane *before)
{
  double radius = sk_air_get_radius (plane->kind);

  if (before->status == SK_AIR_WAITING && plane->status == SK_AIR_FLYING)
    g_assert_cmpfloat (plane->position.x + radius, <, 0);
  if (before->status != SK_AIR_FLYING)
    return;

  g_assert_cmpfloat (plane->position.x - before->position.x, ==, 3);
  g_assert_cmpfloat (plane->position.y, ==, before->position.y);
  g_assert_true ((plane->status == SK_AIR_GONE) == (plane->position.x > SK_AIR_WIDTH + 2 * radius));
}

static void
test_twenty_planes_cross_on_a_timer (void)
{
  SkAir air = sk_air_new (FALSE, 1, 5);
  int most_at_once = 0;
  int n_new_heights = 0;

  while (!air.is_over)
    {
      SkAir before = air;

      step (&air, SK_BUTTON_NONE, SK_BUTTON_NONE);
      g_assert_cmpint (air.n_launched, ==, MIN ((air.ticks + 70) / 90, 20));
      for (int i = 0; i < air.n_launched; i++)
        check_classic_flight (&air.planes[i], &before.planes[i]);
      most_at_once = MAX (most_at_once, sk_air_count_planes (&air, SK_AIR_FLYING));
    }

  for (int i = 1; i < air.n_launched; i++)
    n_new_heights += air.planes[i].height != air.planes[i - 1].height;
  g_assert_cmpint (n_new_heights, >, 15);
  g_assert_cmpint (most_at_once, >=, 3);
  g_assert_cmpint (sk_air_count_planes (&air, SK_AIR_GONE), ==, 20);
  g_assert_cmpint (sk_air_get_score (&air), ==, 0);
}

static void
test_hit_is_a_distance_below_the_radii (void)
{
  /* The radii add up to 30, and 18, 24 and 30 make a right triangle. */
  static const struct
  {
    SkVector offset;
    gboolean hits;
  } cases[] = {
    { { 0, 0 }, TRUE },    { { 29.99, 0 }, TRUE }, { { 30, 0 }, FALSE },   { { -18, 23.99 }, TRUE },
    { { 18, 24 }, FALSE }, { { 25, 25 }, FALSE },  { { 0, -29.9 }, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SkAir air = new_quiet_air (FALSE);

      add_plane (&air, SK_AIR_FLYING, 300, 200);
      add_bullet (&air, SK_AIR_FLYING, 300 + cases[i].offset.x, 200 + cases[i].offset.y);
      sk_air_end_tick (&air);
      g_assert_cmpint (air.planes[0].status, ==, cases[i].hits ? SK_AIR_HIT : SK_AIR_FLYING);
      g_assert_cmpint (air.bullets[0].status, ==, air.planes[0].status);
      g_assert_cmpint (sk_air_get_score (&air), ==, cases[i].hits ? 10 : 0);
    }
}

static void
test_one_bullet_downs_one_plane (void)
{
  SkAir air = new_quiet_air (FALSE);

  add_plane (&air, SK_AIR_FLYING, 290, 200);
  add_plane (&air, SK_AIR_FLYING, 305, 200);
  add_bullet (&air, SK_AIR_FLYING, 300, 200);
  sk_air_end_tick (&air);
  g_assert_cmpint (air.planes[0].status, ==, SK_AIR_FLYING);
  g_assert_cmpint (air.planes[1].status, ==, SK_AIR_HIT);

  add_bullet (&air, SK_AIR_FLYING, 290, 200);
  add_bullet (&air, SK_AIR_FLYING, 290, 205);
  sk_air_end_tick (&air);
  g_assert_cmpint (air.bullets[2].status, ==, SK_AIR_FLYING);
  g_assert_cmpint (sk_air_get_score (&air), ==, 20);
}

static void
test_over_when_the_last_bullet_is_gone (void)
{
  SkAir air = new_quiet_air (FALSE);

  for (int i = 0; i < 35; i++)
    step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  g_assert_cmpint (sk_air_get_shots (&air), ==, 30);

  while (air.bullets[29].status == SK_AIR_FLYING)
    {
      g_assert_false (air.is_over);
      step (&air, SK_BUTTON_NONE, SK_BUTTON_NONE);
    }
  g_assert_true (air.is_over);
}

/* Plays the end of a round in which @n_hits planes are hit, the last one among them. */
static void
end_round (SkAir *air, int n_hits)
{
  air->n_launched = 0;
  for (int i = 1; i < SK_AIR_N_PLANES; i++)
    add_plane (air, i < n_hits ? SK_AIR_HIT : SK_AIR_GONE, 0, 0);
  add_plane (air, SK_AIR_FLYING, 300, 200);
  sk_air_end_tick (air);
  g_assert_false (air->is_over || air->rest > 0);

  add_bullet (air, SK_AIR_FLYING, 300, 200);
  sk_air_end_tick (air);
}

static void
test_over_when_the_last_plane_is_hit (void)
{
  SkAir air = new_quiet_air (FALSE);

  end_round (&air, 20);
  g_assert_true (air.is_over);
}

static void
test_streak_ends_with_a_miss (void)
{
  SkAir air = new_quiet_air (FALSE);

  add_plane (&air, SK_AIR_FLYING, 300, 200);
  add_bullet (&air, SK_AIR_FLYING, 300, 200);
  sk_air_end_tick (&air);
  step (&air, SK_BUTTON_NONE, SK_BUTTON_FIRE);
  g_assert_cmpint (air.streak, ==, 1);
  wait_ticks (&air, SK_BUTTON_NONE, 60);
  g_assert_cmpint (air.streak, ==, 0);
}

static void
test_raid_needs_its_quota (void)
{
  SkAir failed = new_quiet_air (TRUE);
  SkAir air = new_quiet_air (TRUE);

  end_round (&failed, 7);
  g_assert_true (failed.is_over);

  end_round (&air, 8);
  g_assert_false (air.is_over);
  while (air.round == 1)
    {
      g_assert_cmpint (sk_air_get_shots (&air), ==, 0);
      step (&air, SK_BUTTON_NONE, air.rest > 1 ? SK_BUTTON_FIRE : SK_BUTTON_NONE);
    }
  g_assert_cmpint (air.n_fired, ==, 0);
  g_assert_cmpint (air.n_launched, ==, 0);
  g_assert_cmpint (sk_air_get_score (&air), ==, 10);

  end_round (&air, 8);
  g_assert_true (air.is_over);
}

static void
check_within_range (const SkAirPlane *plane)
{
  double radius = sk_air_get_radius (plane->kind);

  for (int age = 1; age <= plane->age; age++)
    {
      SkVector at = sk_air_plane_locate (plane, age);

      g_assert_cmpfloat (at.x, >, sk_air_plane_locate (plane, age - 1).x);
      g_assert_cmpfloat (at.y - radius, >, 0);
      g_assert_cmpfloat (at.y + radius, <, SK_AIR_MUZZLE);
    }
}

static void
test_raid_grows_harder_from_dawn_to_night (void)
{
  SkAir air = sk_air_new (TRUE, 1, 2);
  int last_paces = 0;

  for (int round = 1; round <= SK_AIR_N_SKIES; round++)
    {
      SkAir unopposed = air;
      int paces = 0;

      g_assert_cmpint (air.sky, ==, SK_AIR_DAWN + round - 1);
      while (!unopposed.is_over)
        step (&unopposed, SK_BUTTON_NONE, SK_BUTTON_NONE);
      g_assert_cmpint (unopposed.n_launched, ==, 20);
      g_assert_cmpint (unopposed.planes[0].kind, ==, MIN (round, SK_AIR_N_KINDS) - 1);
      for (int i = 0; i < SK_AIR_N_PLANES; i++)
        {
          paces += unopposed.planes[i].pace;
          check_within_range (&unopposed.planes[i]);
        }
      g_assert_cmpint (paces, >, last_paces);
      last_paces = paces;

      end_round (&air, 20);
      while (air.round == round)
        step (&air, SK_BUTTON_NONE, SK_BUTTON_NONE);
    }
}

static void
test_two_guns_share_the_bullets (void)
{
  const SkInput inputs[] = { { SK_BUTTON_RIGHT, SK_BUTTON_FIRE }, { 0, SK_BUTTON_FIRE } };
  SkAir air = sk_air_new (FALSE, 2, 1);

  for (int i = 0; i < 20; i++)
    sk_air_begin_tick (&air, inputs);
  g_assert_cmpint (air.guns[0].x, ==, 640 + 20 * SK_AIR_GUN_SPEED);
  g_assert_cmpint (air.guns[1].x, ==, 320);
  g_assert_cmpint (air.guns[0].shots, ==, 15);
  g_assert_cmpint (air.guns[1].shots, ==, 15);

  add_plane (&air, SK_AIR_FLYING, 320, SK_AIR_MUZZLE);
  sk_air_end_tick (&air);
  g_assert_cmpint (air.guns[1].hits, ==, 1);
  g_assert_cmpint (sk_air_get_score (&air), ==, 10);
}

static void
test_game_goes_on_when_one_leaves (void)
{
  SkSetup setup = sk_setup_new (&sk_anti_aircraft_game);
  g_autoptr (SkReferee) referee = NULL;
  g_autoptr (JsonObject) view = NULL;
  SkAir air;

  setup.n_seats = 2;
  referee = sk_referee_new (&setup);
  sk_referee_leave (referee, 0, "left");
  view = sk_referee_view (referee, 1);
  g_assert_true (sk_air_read_view (&air, view));
  g_assert_false (air.is_over);
  g_assert_false (air.guns[0].is_manned);
  g_assert_true (air.guns[1].is_manned);
}

static void
test_view_holds_all_but_the_future (void)
{
  g_autoptr (JsonObject) view = json_object_new ();
  SkAir air = sk_air_new (TRUE, 2, 9);
  SkAir seen;

  for (int i = 0; i < 600; i++)
    step (&air, i % 90 < 30 ? SK_BUTTON_LEFT : 0, i % 25 == 0 ? SK_BUTTON_FIRE : 0);
  sk_air_write_view (&air, view);
  g_assert_true (sk_air_read_view (&seen, view));
  threads_assert_same (&air, &seen);
  g_assert_cmpuint (seen.random.state, ==, 0);

  g_assert_cmpint (air.guns[0].hits, >, 0);
  g_assert_cmpint (sk_json_get_int (view, "score", -1), ==, 10 * air.guns[0].hits);
  /* Among equal scores, the lower of these ranks higher. */
  g_assert_cmpint (sk_json_get_int (view, "tiebreak", -1), ==, 24);
  g_assert_cmpint (sk_json_get_int (view, "seconds", -1), ==, 10);
}

/* Without the threads, which cost far more than the thinking. */
static int
play_computer (SkLevel level, guint64 seed)
{
  const SkGame *game = &sk_anti_aircraft_game;
  g_autofree SkComputer *computer = g_malloc0 (game->computer_size);
  SkAir air = sk_air_new (FALSE, 1, seed);

  *computer = (SkComputer){ .level = level, .random = sk_random_new (seed) };
  while (!air.is_over)
    {
      g_autoptr (JsonObject) view = json_object_new ();
      g_autoptr (JsonObject) move = NULL;
      SkButtons buttons;

      sk_air_write_view (&air, view);
      move = game->think (computer, view);
      buttons = sk_json_get_int (move, "buttons", 0);
      step (&air, buttons, buttons & SK_BUTTON_FIRE);
      wait_ticks (&air, buttons, 2);
    }
  return sk_air_get_score (&air);
}

static void
test_computer_levels_differ (void)
{
  int totals[SK_LEVEL_HARD + 1] = { 0 };

  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    for (int seed = 0; seed < 4; seed++)
      totals[level] += play_computer (level, seed);

  g_test_message ("easy %d, normal %d, hard %d", totals[1], totals[2], totals[3]);
  g_assert_cmpint (totals[SK_LEVEL_EASY], >=, 4 * 50);
  g_assert_cmpint (totals[SK_LEVEL_NORMAL], >=, totals[SK_LEVEL_EASY] + 4 * 30);
  g_assert_cmpint (totals[SK_LEVEL_HARD], >=, totals[SK_LEVEL_NORMAL] + 4 * 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gun/stays-within-the-edges", test_gun_stays_within_the_edges);
  g_test_add_func ("/gun/each-press-fires-one-bullet", test_each_press_fires_one_bullet);
  g_test_add_func ("/gun/two-share-the-bullets", test_two_guns_share_the_bullets);
  g_test_add_func ("/gun/game-goes-on-when-one-leaves", test_game_goes_on_when_one_leaves);
  g_test_add_func ("/flight/bullet", test_bullet_flies_straight_up_to_the_top);
  g_test_add_func ("/flight/planes", test_twenty_planes_cross_on_a_timer);
  g_test_add_func ("/hit/is-a-distance-below-the-radii", test_hit_is_a_distance_below_the_radii);
  g_test_add_func ("/hit/one-bullet-downs-one-plane", test_one_bullet_downs_one_plane);
  g_test_add_func ("/hit/streak-ends-with-a-miss", test_streak_ends_with_a_miss);
  g_test_add_func ("/over/last-bullet", test_over_when_the_last_bullet_is_gone);
  g_test_add_func ("/over/last-plane", test_over_when_the_last_plane_is_hit);
  g_test_add_func ("/raid/needs-its-quota", test_raid_needs_its_quota);
  g_test_add_func ("/raid/grows-harder", test_raid_grows_harder_from_dawn_to_night);
  g_test_add_func ("/view/holds-all-but-the-future", test_view_holds_all_but_the_future);
  g_test_add_func ("/computer/levels-differ", test_computer_levels_differ);
  threads_add_tests ();
  return g_test_run ();
}
