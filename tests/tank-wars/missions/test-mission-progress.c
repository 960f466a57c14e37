/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/missions.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/game.h"

static void
await_results (SkStore *store, guint count)
{
  for (;;)
    {
      g_autoptr (GPtrArray) history = sk_store_list_history (store);

      if (history->len == count)
        return;
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
add_result (SkStore *store, const char *mode, const char *options, SkOutcome outcome, int stars)
{
  g_autoptr (GPtrArray) before = sk_store_list_history (store);

  sk_store_add (store, &(SkResult){ .game = "tank-wars",
                                    .mode = mode,
                                    .variant = "",
                                    .options = options,
                                    .n_seats = 1,
                                    .names = { "Ada" },
                                    .winner = SK_NO_SEAT,
                                    .outcome = outcome,
                                    .score = stars });
  await_results (store, before->len + 1);
}

static void
test_best_stars_are_kept (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);
  SkStore *store = sk_store_new (NULL);
  int stars[SK_N_MISSIONS];

  add_result (store, "missions", "mission=1", SK_OUTCOME_SCORED, 1);
  add_result (store, "missions", "mission=1", SK_OUTCOME_SCORED, 3);
  add_result (store, "missions", "mission=1", SK_OUTCOME_SCORED, 0);
  add_result (store, "missions", "mission=2", SK_OUTCOME_SCORED, 0);
  add_result (store, "missions", "mission=12", SK_OUTCOME_SCORED, 2);
  /* None of these counts: watched, of a later release, or of another mode. */
  add_result (store, "missions", "mission=3", SK_OUTCOME_WATCHED, 3);
  add_result (store, "missions", "mission=21", SK_OUTCOME_SCORED, 3);
  add_result (store, "other", "mission=4", SK_OUTCOME_SCORED, 3);

  g_assert_cmpint (sk_missions_find_stars (store, &setup, stars), ==, 5);
  g_assert_cmpint (stars[0], ==, 3);
  for (int index = 0; index < SK_N_MISSIONS; index++)
    g_assert_cmpint (sk_mission_is_open (stars, index), ==,
                     index < 2 || index == 11 || index == 12);
  g_object_unref (store);
}

static void
test_only_a_cleared_mission_leads_on (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);

  setup.choices[0] = SK_N_MISSIONS - 2;
  g_assert_false (sk_mission_advance (&setup, &(SkResult){ .score = 0 }));
  g_assert_true (sk_mission_advance (&setup, &(SkResult){ .score = 1 }));
  g_assert_false (sk_mission_advance (&setup, &(SkResult){ .score = 3 }));
  g_assert_cmpint (setup.choices[0], ==, SK_N_MISSIONS - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/mission-progress/best-stars-are-kept", test_best_stars_are_kept);
  g_test_add_func ("/mission-progress/only-a-cleared-mission-leads-on",
                   test_only_a_cleared_mission_leads_on);
  return g_test_run ();
}
