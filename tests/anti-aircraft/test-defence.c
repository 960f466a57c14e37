/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "anti-aircraft/matches.h"
#include "anti-aircraft/threads.h"
#include "core/ranking.h"
#include "games/anti-aircraft/defence/view.h"

#define MIDDLE (SK_DEFENCE_WIDTH / 2.0)

static const SkInput idle[SK_MAX_SEATS] = { 0 };

/* One gun in the middle, under a sky in which nothing comes by itself. */
static void
set_up (SkDefence *defence, gconstpointer data)
{
  sk_defence_init (defence, 1, 1);
  defence->rest = G_MAXINT;
}

static void
hold (SkDefence *defence, SkButtons buttons, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    {
      sk_defence_begin_tick (defence, (const SkInput[SK_MAX_SEATS]){ { .held = buttons } });
      sk_defence_move_all (defence);
      sk_defence_end_tick (defence);
    }
}

/* Fires one bullet, and waits until all is quiet again. */
static void
shoot (SkDefence *defence)
{
  hold (defence, SK_BUTTON_FIRE, 1);
  hold (defence, SK_BUTTON_NONE, 120);
}

/* A plane that hangs still. */
static SkDefencePlane *
hang_plane (SkDefence *defence, int index, int kind, double x, int y)
{
  defence->planes[index] = (SkDefencePlane){ .status = SK_AIR_FLYING,
                                             .kind = kind,
                                             .health = sk_defence_builds[kind].health,
                                             .start = (int) x,
                                             .heading = 1,
                                             .height = y };
  return &defence->planes[index];
}

static void
let_fall (SkDefence *defence, SkDefenceDropKind kind, double x, double y)
{
  sk_defence_add_drop (defence, (SkDefenceDrop){ kind, { x, y }, .velocity = { 0, 1 } });
}

static void
bomb (SkDefence *defence, double x)
{
  let_fall (defence, SK_DEFENCE_BOMB, x, SK_DEFENCE_GROUND);
  hold (defence, SK_BUTTON_NONE, 1);
}

static void
test_barrel (SkDefence *defence, gconstpointer data)
{
  SkDefenceGun *gun = &defence->guns[0];

  hold (defence, SK_BUTTON_RIGHT | SK_BUTTON_DOWN, 100);
  g_assert_cmpint (gun->tilt, ==, SK_DEFENCE_MOST_TILT);
  g_assert_cmpfloat (sk_defence_gun_get_x (gun), ==, MIDDLE);

  hold (defence, SK_BUTTON_LEFT | SK_BUTTON_UP, 300);
  g_assert_cmpint (gun->tilt, ==, 0);
  g_assert_cmpfloat (sk_defence_gun_get_x (gun), ==, SK_AIR_GUN_WIDTH / 2.0);

  hold (defence, SK_BUTTON_UP, 5);
  hold (defence, SK_BUTTON_RIGHT, 4);
  hold (defence, SK_BUTTON_NONE, 5);
  g_assert_cmpint (gun->tilt, ==, 20);
  g_assert_cmpint (gun->speed, ==, 0);
}

static void
test_press_shows_at_once (SkDefence *defence, gconstpointer data)
{
  hold (defence, SK_BUTTON_LEFT, 1);
  g_assert_cmpfloat (sk_defence_gun_get_x (&defence->guns[0]), ==, MIDDLE - 1.75);
  hold (defence, SK_BUTTON_RIGHT, 1);
  g_assert_cmpfloat (sk_defence_gun_get_x (&defence->guns[0]), ==, MIDDLE);
}

static void
test_aiming (SkDefence *defence, gconstpointer data)
{
  SkDefencePlane *plane = hang_plane (defence, 0, SK_AIR_JET, 200, 200);

  for (int i = 0; i < 120; i++)
    hold (defence, sk_defence_gun_aim (&defence->guns[0], plane->position, 10), 1);
  g_assert_cmpint (defence->guns[0].tilt, <, -300);
  g_assert_cmpint (defence->guns[0].speed, ==, 0);
  shoot (defence);
  g_assert_cmpint (plane->status, ==, SK_AIR_HIT);
  g_assert_cmpint (defence->guns[0].score, ==, 25);
}

static void
test_magazine (SkDefence *defence, gconstpointer data)
{
  hold (defence, SK_BUTTON_FIRE, 10 * SK_DEFENCE_RELOAD_TICKS + 1);
  hold (defence, SK_BUTTON_NONE, 60);
  g_assert_cmpint (defence->guns[0].shots, ==, SK_DEFENCE_MAGAZINE + 10);
}

static void
test_chain (SkDefence *defence, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    hang_plane (defence, i, SK_AIR_BIPLANE, MIDDLE + 76 * i, 300);
  hang_plane (defence, 4, SK_AIR_BIPLANE, MIDDLE - 90, 300);
  hang_plane (defence, 5, SK_DEFENCE_BOMBER, MIDDLE + 20, 240);
  shoot (defence);

  g_assert_cmpint (defence->guns[0].kills, ==, 4);
  g_assert_cmpint (defence->guns[0].best_chain, ==, 4);
  g_assert_cmpint (defence->guns[0].streak, ==, 1);
  g_assert_cmpint (defence->planes[4].status, ==, SK_AIR_FLYING);
  /* Two blasts reach the bomber, and each harms it once. */
  g_assert_cmpint (defence->planes[5].health, ==, 1);
  g_assert_cmpint (defence->guns[0].score, ==, 5 + 10 + 15 + 15 + 2 * 5);
}

static void
test_streak (SkDefence *defence, gconstpointer data)
{
  SkDefenceGun *gun = &defence->guns[0];

  for (int i = 0; i < SK_DEFENCE_STREAK_STEP; i++)
    {
      hang_plane (defence, 0, SK_AIR_BIPLANE, MIDDLE, 300);
      shoot (defence);
    }
  g_assert_cmpint (gun->score, ==, 4 * 5 + 2 * 5);
  shoot (defence);
  shoot (defence);
  g_assert_cmpint (sk_defence_gun_get_multiplier (gun), ==, 2);
  shoot (defence);
  g_assert_cmpint (sk_defence_gun_get_multiplier (gun), ==, 1);
  g_assert_cmpint (gun->best_streak, ==, SK_DEFENCE_STREAK_STEP);
}

static void
test_knock_out (SkDefence *defence, gconstpointer data)
{
  SkDefenceGun *gun = &defence->guns[0];

  bomb (defence, MIDDLE + SK_DEFENCE_BOMB_REACH + 1);
  g_assert_cmpint (gun->out, ==, 0);

  gun->streak = 9;
  bomb (defence, MIDDLE);
  hold (defence, SK_BUTTON_LEFT | SK_BUTTON_FIRE, SK_DEFENCE_OUT_TICKS - 1);
  g_assert_cmpfloat (sk_defence_gun_get_x (gun), ==, MIDDLE);
  g_assert_cmpint (gun->shots + gun->streak, ==, 0);

  hold (defence, SK_BUTTON_NONE, 1);
  bomb (defence, MIDDLE);
  g_assert_cmpint (gun->out, ==, 0);
  hold (defence, SK_BUTTON_NONE, SK_DEFENCE_SHIELD_TICKS);
  bomb (defence, MIDDLE);
  g_assert_cmpint (gun->out, ==, SK_DEFENCE_OUT_TICKS);
}

static void
test_the_village_falls (SkDefence *defence, gconstpointer data)
{
  for (int i = 0; i < SK_DEFENCE_FATAL_RUINS * SK_DEFENCE_HOUSE_HEALTH; i++)
    {
      g_assert_false (defence->is_over);
      bomb (defence, sk_defence_locate_house (i / SK_DEFENCE_HOUSE_HEALTH));
    }
  g_assert_true (defence->is_over);
  g_assert_cmpint (sk_defence_count_waves_held (defence), ==, 0);
}

static void
test_saboteurs (SkDefence *defence, gconstpointer data)
{
  let_fall (defence, SK_DEFENCE_PARATROOPER, 10, 690);
  let_fall (defence, SK_DEFENCE_PARATROOPER, MIDDLE + 60, 690);
  hold (defence, SK_BUTTON_NONE, 60);
  hold (defence, SK_BUTTON_RIGHT, 30);
  g_assert_cmpint (defence->guns[0].kills, ==, 1);
  hold (defence, SK_BUTTON_NONE, 120);
  g_assert_cmpint (defence->houses[0], ==, SK_DEFENCE_HOUSE_HEALTH - 1);
  g_assert_cmpint (defence->houses[3], ==, SK_DEFENCE_HOUSE_HEALTH);

  /* Standing still catches nobody. */
  let_fall (defence, SK_DEFENCE_PARATROOPER, sk_defence_gun_get_x (&defence->guns[0]), 690);
  hold (defence, SK_BUTTON_NONE, 30 + SK_DEFENCE_FUSE_TICKS);
  g_assert_cmpint (defence->guns[0].out, >, 0);
}

static void
test_crates (SkDefence *defence, gconstpointer data)
{
  defence->houses[1] = 1;
  defence->houses[5] = 0;
  let_fall (defence, SK_DEFENCE_REPAIR_KIT, MIDDLE, 300);
  shoot (defence);
  g_assert_cmpint (defence->houses[1], ==, 1);
  g_assert_cmpint (defence->houses[5], ==, 2);

  let_fall (defence, SK_DEFENCE_TRIPLE_SHOT, MIDDLE, 300);
  shoot (defence);
  hang_plane (defence, 0, SK_AIR_BIPLANE, MIDDLE - 60, 160);
  hang_plane (defence, 1, SK_AIR_BIPLANE, MIDDLE + 60, 160);
  shoot (defence);
  g_assert_cmpint (defence->guns[0].kills, ==, 4);
  g_assert_cmpint (defence->guns[0].shots, ==, 3);
}

/* Whole matches */

static char *
write_view (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);

  return g_strdup (sk_json_get_string (view, "defence"));
}

static void
assert_threads_match (const SkDefence *defence)
{
  int n_planes = 0;
  int n_bullets = 0;

  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    n_planes += defence->planes[i].status == SK_AIR_FLYING;
  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    n_bullets += defence->bullets[i].status == SK_AIR_FLYING;
  threads_assert_count ("plane", n_planes);
  threads_assert_count ("bullet", n_bullets);
}

static void
test_threads_equal_the_sequence (void)
{
  SkSetup setup = matches_set_up (&sk_air_defence_game, SK_MAX_SEATS, SK_LEVEL_HARD, 2);
  g_autoptr (SkReferee) threaded = sk_referee_new (&setup);
  g_autoptr (SkReferee) sequence = NULL;

  setup.game = matches_get_quick_game ();
  sequence = sk_referee_new (&setup);
  for (int tick = 0; tick < 1200; tick++)
    {
      g_autofree char *first = write_view (threaded);
      g_autofree char *second = write_view (sequence);

      g_assert_cmpstr (first, ==, second);
      if (tick % 50 == 0)
        assert_threads_match (matches_get_rules (threaded));
      sk_referee_tick (threaded);
      sk_referee_tick (sequence);
    }
  g_assert_cmpint (sk_defence_get_score (matches_get_rules (threaded)), >, 0);

  sk_referee_leave (threaded, 0, "left");
  threads_assert_count ("plane", 0);
  threads_assert_count ("bullet", 0);
}

static void
test_views_lose_nothing (void)
{
  SkSetup setup = matches_set_up (matches_get_quick_game (), SK_MAX_SEATS, SK_LEVEL_EASY, 3);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  g_autofree SkDefence *seen = g_new (SkDefence, 1);
  const SkDefence *truth = matches_get_rules (referee);

  for (; sk_referee_is_ticking (referee); sk_referee_tick (referee))
    if (truth->tick % 31 == 0)
      {
        g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
        const SkDefencePlane *plane = seen->planes;

        g_assert_true (sk_defence_read_view (seen, view));
        g_assert_cmpmem (seen->houses, sizeof seen->houses, truth->houses, sizeof truth->houses);
        g_assert_cmpint (seen->n_drops, ==, truth->n_drops);
        g_assert_cmpint (seen->events.end, ==, truth->events.end);
        for (int seat = 0; seat < SK_MAX_SEATS; seat++)
          g_assert_cmpmem (&seen->guns[seat], offsetof (SkDefenceGun, triple), &truth->guns[seat],
                           offsetof (SkDefenceGun, triple));
        for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
          if (truth->planes[i].status == SK_AIR_FLYING)
            g_assert_cmpfloat (sk_vector_distance (plane++->position, truth->planes[i].position),
                               ==, 0);
      }
}

static SkRanking
play (const SkSetup *setup)
{
  g_autoptr (SkReferee) referee = matches_play (setup, SK_BUTTON_FIRE);
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  return sk_ranking_read (setup, view);
}

static void
test_skill_decides (void)
{
  SkSetup setup = matches_set_up (matches_get_quick_game (), 3, SK_LEVEL_HUMAN, 1);
  SkRanking lost = play (&setup);
  SkRanking held;

  g_assert_cmpint (lost.tiebreak, >=, 3);

  setup.levels[0] = SK_LEVEL_EASY;
  setup.levels[2] = SK_LEVEL_HARD;
  held = play (&setup);
  g_assert_cmpint (held.tiebreak, <, lost.tiebreak);
  g_assert_cmpmem (held.places, 3 * sizeof (int), ((int[]){ 2, 3, 1 }), 3 * sizeof (int));
  g_assert_cmpint (held.winner, ==, 2);
  g_assert_cmpint (held.score, ==, held.figures[0][0] + held.figures[1][0] + held.figures[2][0]);

  setup = matches_set_up (setup.game, 1, SK_LEVEL_HARD, 1);
  g_assert_cmpint (play (&setup).tiebreak, ==, 0);
}

static void
test_latecomers (void)
{
  SkSetup setup = matches_set_up (&sk_air_defence_game, 2, SK_LEVEL_HARD, 1);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  SkDefence *defence = matches_get_rules (referee);
  int score;

  while (defence->guns[1].score == 0)
    sk_referee_tick (referee);
  score = defence->guns[1].score;
  g_assert_true (sk_referee_join (referee, 1, SK_NO_TEAM, NULL));
  g_assert_cmpint (defence->n_guns, ==, 2);
  g_assert_cmpint (defence->guns[1].score, ==, score);

  g_assert_true (sk_referee_join (referee, 2, SK_NO_TEAM, NULL));
  g_assert_cmpint (defence->n_guns, ==, 3);
  for (int i = 0; i < SK_TICKS_PER_SECOND; i++)
    setup.game->step (sk_referee_get_state (referee), idle);
  g_assert_cmpint (defence->guns[2].out, ==, 0);
  g_assert_cmpint (defence->guns[2].shield, >, 0);
}

static void
add_test (const char *path, void (*test) (SkDefence *, gconstpointer))
{
  g_test_add (path, SkDefence, NULL, set_up, test, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/defence/barrel", test_barrel);
  add_test ("/defence/press-shows-at-once", test_press_shows_at_once);
  add_test ("/defence/aiming", test_aiming);
  add_test ("/defence/magazine", test_magazine);
  add_test ("/defence/chain", test_chain);
  add_test ("/defence/streak", test_streak);
  add_test ("/defence/knock-out", test_knock_out);
  add_test ("/defence/the-village-falls", test_the_village_falls);
  add_test ("/defence/saboteurs", test_saboteurs);
  add_test ("/defence/crates", test_crates);
  g_test_add_func ("/defence/threads-equal-the-sequence", test_threads_equal_the_sequence);
  g_test_add_func ("/defence/views-lose-nothing", test_views_lose_nothing);
  g_test_add_func ("/defence/skill-decides", test_skill_decides);
  g_test_add_func ("/defence/latecomers", test_latecomers);
  return g_test_run ();
}
