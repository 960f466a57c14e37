/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/arena-tests.h"
#include "core/message.h"
#include "core/ranking.h"
#include "core/referee.h"
#include "games/asteroids/arena/game.h"
#include "games/asteroids/arena/shots.h"
#include "games/asteroids/arena/view.h"

#include <string.h>

static SkSetup
make_setup (int n_seats, SkLevel level, int seed)
{
  SkSetup setup = sk_setup_new (&sk_dogfight_game);

  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return setup;
}

static SkDogfight *
get_dogfight (SkReferee *referee)
{
  return (SkDogfight *) sk_referee_get_state (referee);
}

static void
run (SkReferee *referee, int n_ticks)
{
  for (int i = 0; i < n_ticks && sk_referee_is_ticking (referee); i++)
    sk_referee_tick (referee);
}

/* People who do nothing, in an arena where nothing happens to them for a while. */
static SkReferee *
start_idle (int n_seats, int n_teams)
{
  SkSetup setup = make_setup (n_seats, SK_LEVEL_HUMAN, SK_LAYOUT_BELT);
  SkReferee *referee;

  sk_setup_deal_teams (&setup, n_teams);
  referee = sk_referee_new (&setup);
  run (referee, SK_COUNTDOWN_TICKS);
  get_dogfight (referee)->arena.n_rocks = get_dogfight (referee)->arena.layout.n_rocks = 0;
  return referee;
}

static void
shoot_down (SkReferee *referee, int killer, int victim)
{
  SkSpaceArena *arena = &get_dogfight (referee)->arena;
  SkFighter *fighter = &arena->fighters[victim];

  *fighter = sk_fighter_new (fighter->ship.body.position, 0, fighter->side);
  fighter->ship.shield_ticks = 0;
  fighter->hull = 1;
  sk_space_arena_add_shot (arena, SK_SHOT_LASER, killer, fighter->ship.body);
  run (referee, 1);
}

static SkRanking
read_ranking (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);

  g_assert_cmpint (sk_view_get_phase (view), ==, SK_PHASE_OVER);
  return sk_ranking_read (sk_referee_get_setup (referee), view);
}

static void
test_points_and_crown (void)
{
  g_autoptr (SkReferee) referee = start_idle (3, 0);
  SkDogfight *dogfight = get_dogfight (referee);
  SkRanking ranking;

  dogfight->arena.fighters[0].hull = 1;
  for (int i = 0; i < SK_DOGFIGHT_CROWN_SCORE; i++)
    {
      g_assert_cmpint (dogfight->tally.crowned, ==, SK_NO_SEAT);
      shoot_down (referee, 0, 1);
      g_assert_cmpint (dogfight->arena.fighters[0].hull, ==, 2 + i);
    }
  g_assert_cmpint (dogfight->tally.crowned, ==, 0);
  shoot_down (referee, 2, 0);
  g_assert_cmpint (dogfight->tally.streaks[0], ==, 0);

  dogfight->tally.ticks_left = 1;
  run (referee, 1);
  ranking = read_ranking (referee);
  g_assert_cmpmem (ranking.places, 3 * sizeof (int), ((const int[]){ 1, 3, 2 }), 3 * sizeof (int));
  g_assert_cmpint (ranking.winner, ==, 0);
  /* Points, kills, deaths and the best streak. */
  g_assert_cmpmem (ranking.figures[0], 4 * sizeof (int), ((const int[]){ 3, 3, 1, 3 }),
                   4 * sizeof (int));
  g_assert_cmpmem (ranking.figures[2], 4 * sizeof (int), ((const int[]){ 2, 1, 0, 1 }),
                   4 * sizeof (int));
}

static void
test_overtime (void)
{
  for (gboolean is_decided = FALSE; is_decided <= TRUE; is_decided++)
    {
      g_autoptr (SkReferee) referee = start_idle (2, 0);

      get_dogfight (referee)->tally.ticks_left = 1;
      get_dogfight (referee)->ticks_to_pickup = G_MAXINT;
      run (referee, SK_DOGFIGHT_OVERTIME_TICKS - 10);
      g_assert_true (sk_referee_is_ticking (referee));
      if (is_decided)
        shoot_down (referee, 1, 0);
      else
        run (referee, 11);
      g_assert_cmpint (read_ranking (referee).winner, ==, is_decided ? 1 : SK_NO_SEAT);
    }
}

static void
test_teams (void)
{
  g_autoptr (SkReferee) referee = start_idle (4, 2);
  SkDogfight *dogfight = get_dogfight (referee);
  const SkFighter *fighters = dogfight->arena.fighters;
  SkRanking ranking;

  for (int seat = 0; seat < 4; seat++)
    g_assert_cmpint (fighters[seat].ship.body.position.y < dogfight->arena.layout.middle.y, ==,
                     seat % 2 == 0);
  shoot_down (referee, 0, 2);
  g_assert_true (sk_fighter_is_flying (&fighters[2]));
  shoot_down (referee, 0, 1);
  shoot_down (referee, 1, 2);
  shoot_down (referee, 3, 2);
  dogfight->tally.ticks_left = 1;
  run (referee, 1);
  ranking = read_ranking (referee);
  g_assert_cmpmem (ranking.places, 4 * sizeof (int), ((const int[]){ 2, 1, 2, 1 }),
                   4 * sizeof (int));
}

static void
test_latecomers (void)
{
  SkSetup setup = make_setup (2, SK_LEVEL_NORMAL, 0);
  g_autoptr (SkReferee) referee = NULL;
  SkDogfight *dogfight;

  sk_setup_deal_teams (&setup, 2);
  referee = sk_referee_new (&setup);
  dogfight = get_dogfight (referee);
  run (referee, SK_COUNTDOWN_TICKS);
  shoot_down (referee, 1, 0);

  g_assert_true (sk_referee_join (referee, 1, SK_NO_TEAM, NULL));
  g_assert_cmpint (dogfight->tally.scores[1], ==, 0);
  g_assert_cmpint (dogfight->tally.team_scores[1], ==, 1);
  g_assert_true (sk_referee_join (referee, 2, 1, NULL));
  g_assert_cmpint (dogfight->arena.n_fighters, ==, 3);
  g_assert_true (sk_fighter_is_safe (&dogfight->arena.fighters[2]));
  g_assert_false (sk_space_arena_are_rivals (&dogfight->arena, 1, 2));
  shoot_down (referee, 2, 0);
  g_assert_cmpint (dogfight->tally.team_scores[1], ==, 2);
}

static void
test_safe_start (void)
{
  for (int n_seats = 2; n_seats <= SK_MAX_SEATS; n_seats++)
    for (int seed = 0; seed < 4 * SK_N_LAYOUTS; seed++)
      {
        SkSetup setup = make_setup (n_seats, SK_LEVEL_HUMAN, seed);
        g_autoptr (SkReferee) referee = sk_referee_new (&setup);

        run (referee, SK_COUNTDOWN_TICKS + SK_FIGHTER_SAFE_TICKS);
        for (int seat = 0; seat < n_seats; seat++)
          g_assert_cmpint (get_dogfight (referee)->deaths[seat], ==, 0);
      }
}

static void
assert_view_matches (const SkDogfight *dogfight, JsonObject *view)
{
  g_autofree SkDogfightView *seen = g_new (SkDogfightView, 1);
  const SkSpaceArena *arena = &dogfight->arena;

  g_assert_true (sk_dogfight_view_read (seen, view));
  g_assert_cmpmem (&seen->tally, sizeof seen->tally, &dogfight->tally, sizeof dogfight->tally);
  g_assert_cmpint (seen->arena.n_shots, ==, arena->n_shots);
  g_assert_cmpint (seen->arena.events.end, ==, arena->events.end);
  for (int seat = 0; seat < arena->n_fighters; seat++)
    {
      const SkFighter *fighter = &arena->fighters[seat];
      const SkFighter *copy = &seen->arena.fighters[seat];

      g_assert_cmpfloat (sk_space_layout_get_depth (&arena->layout, fighter->ship.body.position), >,
                         0);
      g_assert_cmpfloat (sk_vector_distance (copy->ship.body.position, fighter->ship.body.position),
                         <, 0.1);
      g_assert_cmpint (copy->hull, ==, fighter->hull);
      g_assert_cmpint (copy->energy, ==, fighter->energy);
      g_assert_cmpint (copy->gun, ==, fighter->gun);
    }
  for (int i = 0; i < arena->n_rocks; i++)
    g_assert_cmpfloat (sk_vector_distance (seen->arena.rocks[i].rock.body.position,
                                           arena->rocks[i].rock.body.position),
                       <, 0.1);
}

static void
test_whole_matches (void)
{
  for (int seed = 0; seed < SK_N_LAYOUTS; seed++)
    {
      SkSetup setup = make_setup (SK_MAX_SEATS, SK_LEVEL_HARD, seed);
      g_autoptr (SkReferee) referee = sk_referee_new (&setup);
      const SkDogfight *dogfight = get_dogfight (referee);
      gsize n_bytes = 0;

      g_assert_cmpint (dogfight->arena.layout.kind, ==, seed);
      for (run (referee, SK_COUNTDOWN_TICKS); sk_referee_is_ticking (referee); run (referee, 2))
        {
          g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
          g_autoptr (GBytes) line = sk_message_to_bytes (view);

          assert_view_matches (dogfight, view);
          n_bytes += g_bytes_get_size (line);
        }
      g_assert_cmpfloat (n_bytes / (dogfight->arena.tick * SK_SPACE_TICK), <, 30000);
      for (int seat = 0; seat < SK_MAX_SEATS; seat++)
        g_assert_cmpint (dogfight->kills[seat], >, 3);
    }
}

static SkRanking
play (const SkSetup *setup)
{
  g_autoptr (SkReferee) referee = sk_referee_new (setup);

  run (referee, G_MAXINT);
  return read_ranking (referee);
}

static void
test_same_seed_same_match (void)
{
  SkSetup setup = make_setup (4, SK_LEVEL_NORMAL, 3);
  SkRanking first = play (&setup);
  SkRanking again = play (&setup);

  g_assert_cmpmem (&first, sizeof first, &again, sizeof again);
  setup.seed += SK_N_LAYOUTS;
  again = play (&setup);
  g_assert_cmpint (memcmp (&first, &again, sizeof first), !=, 0);
}

static void
test_levels (void)
{
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    {
      int n_wins = 0;

      for (int seed = 0; seed < 10; seed++)
        {
          SkSetup setup = make_setup (2, level - 1, seed);

          setup.levels[seed % 2] = level;
          n_wins += play (&setup).winner == seed % 2;
        }
      g_assert_cmpint (n_wins, >=, 8);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_arena_tests ();
  g_test_add_func ("/dogfight/points-and-crown", test_points_and_crown);
  g_test_add_func ("/dogfight/overtime", test_overtime);
  g_test_add_func ("/dogfight/teams", test_teams);
  g_test_add_func ("/dogfight/latecomers", test_latecomers);
  g_test_add_func ("/dogfight/safe-start", test_safe_start);
  g_test_add_func ("/dogfight/whole-matches", test_whole_matches);
  g_test_add_func ("/dogfight/same-seed-same-match", test_same_seed_same_match);
  g_test_add_func ("/dogfight/levels", test_levels);
  return g_test_run ();
}
