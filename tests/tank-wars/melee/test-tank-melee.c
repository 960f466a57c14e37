/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ranking.h"
#include "support/quoting.h"
#include "yard.h"

static void
assert_move (SkReferee *referee, int seat, const char *text, gboolean is_accepted)
{
  g_autoptr (JsonObject) move = parse_object (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (SkMelee) before = g_memdup2 (yard_get_melee (referee), sizeof (SkMelee));

  g_assert_cmpint (sk_referee_move (referee, seat, move, &error), ==, is_accepted);
  if (!is_accepted)
    {
      g_assert_error (error, SK_REFUSAL, SK_REFUSAL_BAD_MOVE);
      g_assert_cmpmem (yard_get_melee (referee), sizeof (SkMelee), before, sizeof (SkMelee));
    }
}

static void
test_two_wait_for_each_other (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_FREE_FOR_ALL, 4, SK_LEVEL_EASY);
  g_autoptr (SkReferee) referee = NULL;
  const SkMelee *melee;

  setup.levels[0] = setup.levels[1] = SK_LEVEL_HUMAN;
  referee = sk_referee_new (&setup);
  melee = yard_get_melee (referee);
  while (sk_referee_play_computer (referee))
    continue;
  assert_move (referee, 0, "{}", FALSE);
  assert_move (referee, 0, "{\"tank\":\"bicycle\"}", FALSE);
  assert_move (referee, 0, "{\"tank\":\"scout\",\"handicap\":1}", FALSE);
  assert_move (referee, 0, "{\"tank\":\"heavy\"}", TRUE);
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLACING);
  g_assert_cmphex (melee->state.waiting, ==, 1 << 1);

  g_assert_true (sk_referee_move_for (referee, 1));
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (melee->fighters[0].tank.health, ==, 3);
}

static void
test_seven_do_not_wait_for_one (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_TEAM_BATTLE, SK_MAX_SEATS, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  const SkMelee *melee = yard_get_melee (referee);

  for (int seat = 1; seat < SK_MAX_SEATS; seat++)
    {
      g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLACING);
      assert_move (referee, seat, "{\"tank\":\"heavy\"}", TRUE);
    }
  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmphex (melee->state.waiting, ==, 0);
  g_assert_cmpint (melee->fighters[0].tank.health, ==, 2);

  /* In the countdown a pick counts at once, and after it from the next life on. */
  assert_move (referee, 0, "{\"tank\":\"heavy\"}", TRUE);
  while (melee->tick == 0)
    sk_referee_tick (referee);
  assert_move (referee, 0, "{\"tank\":\"scout\"}", TRUE);
  g_assert_cmpint (melee->fighters[0].tank.kind, ==, SK_TANK_HEAVY);
  g_assert_cmpint (melee->fighters[0].next_kind, ==, SK_TANK_SCOUT);
}

static void
test_options (void)
{
  const SkGame *games[] = { &sk_tank_wars_game, &sk_tank_melee_game, NULL };
  g_autoptr (JsonObject) message =
      parse_object ("{\"game\":\"tank-wars\",\"mode\":\"flag\","
                    "\"options\":{\"arena\":\"lagoon\",\"time\":\"20\"}}");
  g_autoptr (SkMelee) melee = NULL;
  SkSetup setup;
  int seen = 0;

  g_assert_true (sk_setup_read (&setup, games, message, NULL));
  melee = (SkMelee *) setup.game->create (&setup);
  g_assert_cmpint (melee->mode, ==, SK_MELEE_FLAG);
  g_assert_cmpint (melee->map.layout, ==, SK_LAYOUT_LAGOON);
  g_assert_cmpint (melee->clock, ==, 20 * SK_TICKS_PER_SECOND);

  setup.choices[0] = 0;
  for (setup.seed = 0; setup.seed < 60; setup.seed++)
    {
      g_autoptr (SkMelee) random = (SkMelee *) setup.game->create (&setup);

      seen |= 1 << random->map.layout;
    }
  g_assert_cmphex (seen, ==, (1 << SK_LAYOUT_MAZE) - 1);
}

static void
test_seven_against_one_have_room (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_FLAG, SK_MAX_SEATS, SK_LEVEL_HUMAN);

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    setup.teams[seat] = seat > 0;
  for (setup.choices[0] = 1; setup.choices[0] <= SK_LAYOUT_MAZE; setup.choices[0]++)
    {
      g_autoptr (SkMelee) melee = (SkMelee *) setup.game->create (&setup);

      for (int seat = 1; seat < SK_MAX_SEATS; seat++)
        {
          SkVector position = melee->fighters[seat].tank.position;

          g_assert_cmpfloat (position.x, <=, SK_ARENA_WIDTH / 2.0);
          g_assert_true (sk_arena_fits (&melee->arena, position, 0.65));
          for (int other = 0; other < seat; other++)
            g_assert_cmpfloat (sk_vector_distance (position, melee->fighters[other].tank.position),
                               >, 1.3);
        }
    }
}

/* Plays to the end, which must come when the clock says, and reads the last view. */
static SkRanking
finish (SkReferee *referee)
{
  const SkMelee *melee = yard_get_melee (referee);
  g_autoptr (JsonObject) view = NULL;

  for (int left = melee->clock; left > 0; left--)
    {
      g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
      sk_referee_tick (referee);
    }
  view = sk_referee_view (referee, 0);
  g_assert_cmpint (sk_view_get_phase (view), ==, SK_PHASE_OVER);
  return sk_ranking_read (sk_referee_get_setup (referee), view);
}

#define assert_ints(values, ...)                                                                   \
  g_assert_cmpmem (values, sizeof ((int[]){ __VA_ARGS__ }), ((int[]){ __VA_ARGS__ }),              \
                   sizeof ((int[]){ __VA_ARGS__ }))

static void
test_ranking_and_figures (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_FREE_FOR_ALL, 6, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = yard_start_match (&setup);
  SkMelee *melee = yard_get_melee (referee);
  SkRanking ranking;

  yard_kill (melee, 1, 0);
  yard_kill (melee, 1, 2);
  yard_kill (melee, 3, 1);
  yard_wait (melee, 3 * SK_TICKS_PER_SECOND);
  yard_kill (melee, 1, 0);
  melee->fighters[1].tank.n_shots = 8;
  melee->fighters[1].tank.n_hits = 6;
  ranking = finish (referee);
  assert_ints (ranking.places, 6, 1, 5, 2, 3, 3);
  assert_ints (ranking.figures[1], 3, 1, 75, 2);
  g_assert_cmpint (ranking.winner, ==, 1);
}

static void
test_team_ranking (void)
{
  for (int captures = 0; captures < 2; captures++)
    {
      SkSetup setup = yard_set_up (SK_MELEE_FLAG, 4, SK_LEVEL_HUMAN);
      g_autoptr (SkReferee) referee = yard_start_match (&setup);
      SkMelee *melee = yard_get_melee (referee);
      SkRanking ranking;

      /* Kills decide only between equal captures. */
      yard_kill (melee, 1, 0);
      yard_kill (melee, 1, 2);
      melee->team_scores[0] = melee->fighters[2].captures = captures;
      ranking = finish (referee);
      assert_ints (ranking.places, 2 - captures, 1 + captures, 2 - captures, 1 + captures);
      assert_ints (ranking.figures[2], captures, 0, 1, 0, 0);
      g_assert_cmpint (ranking.winner, ==, SK_NO_SEAT);
    }
}

static void
test_latecomers (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_TEAM_BATTLE, 2, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = NULL;
  SkMelee *melee;
  SkRanking ranking;

  setup.levels[1] = SK_LEVEL_HARD;
  referee = yard_start_match (&setup);
  melee = yard_get_melee (referee);
  yard_kill (melee, 1, 0);
  g_assert_true (sk_referee_join (referee, 1, 1, NULL));
  g_assert_true (sk_melee_is_alive (melee, 1));
  g_assert_cmpint (melee->fighters[1].kills, ==, 0);

  g_assert_true (sk_referee_join (referee, 2, 1, NULL));
  assert_move (referee, 2, "{\"tank\":\"heavy\"}", TRUE);
  yard_wait (melee, SK_TICKS_PER_SECOND);
  g_assert_cmpint (melee->fighters[2].tank.health, ==, 3);
  g_assert_cmpint (melee->fighters[2].tank.shield, >, 0);
  ranking = finish (referee);
  assert_ints (ranking.places, 2, 1, 1);
  assert_ints (ranking.figures[2], 0, 0, 0, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_map_tests ();
  add_fighting_tests ();
  add_mode_tests ();
  g_test_add_func ("/melee/match/two-wait-for-each-other", test_two_wait_for_each_other);
  g_test_add_func ("/melee/match/seven-do-not-wait-for-one", test_seven_do_not_wait_for_one);
  g_test_add_func ("/melee/match/options", test_options);
  g_test_add_func ("/melee/match/seven-against-one-have-room", test_seven_against_one_have_room);
  g_test_add_func ("/melee/match/ranking-and-figures", test_ranking_and_figures);
  g_test_add_func ("/melee/match/team-ranking", test_team_ranking);
  g_test_add_func ("/melee/match/latecomers", test_latecomers);
  add_view_tests ();
  add_computer_tests ();
  return g_test_run ();
}
