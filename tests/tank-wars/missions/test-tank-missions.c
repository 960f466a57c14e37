/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ranking.h"
#include "enemies.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/spawning.h"
#include "games/tank-wars/melee/view.h"
#include "games/tank-wars/melee/weapons.h"
#include "runs.h"

static SkMelee *
get_melee (SkReferee *referee)
{
  return (SkMelee *) sk_referee_get_state (referee);
}

static void
play (SkReferee *referee, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    sk_referee_tick (referee);
}

static void
destroy (SkMelee *melee, int victim, int attacker)
{
  melee->fighters[victim].tank.shield = 0;
  sk_melee_strike (melee, victim, &(SkBlow){ .attacker = attacker, .damage = 9 });
}

static SkRanking
read_result (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  g_assert_cmpint (sk_view_get_phase (view), ==, SK_PHASE_OVER);
  return sk_ranking_read (sk_referee_get_setup (referee), view);
}

static void
assert_reachable (const SkRoute *route, SkVector place)
{
  g_assert_cmpint (route->costs[(int) place.y][(int) place.x], <, G_MAXUINT16);
}

static void
test_plans_are_sound (void)
{
  for (int index = 0; index < SK_N_MISSIONS; index++)
    {
      g_autoptr (SkReferee) alone = run_start (index, 1, PLAYER_IDLE, 1);
      g_autoptr (SkReferee) full = run_start (index, SK_MISSION_MOST_SEATS, PLAYER_IDLE, 1);
      const SkMelee *melee = get_melee (full);
      SkRoute route;

      g_assert_cmpint (melee->n_enemies, ==, get_melee (alone)->n_enemies + 3);
      g_assert_cmpint (melee->n_enemies, <=, SK_MELEE_MOST_ENEMIES);
      sk_route_plan (&route, &melee->arena, melee->map.pads[0]);
      for (int spot = 0; spot < melee->map.n_spots; spot++)
        assert_reachable (&route, melee->map.spots[spot]);
      for (int number = 0; number < sk_melee_count_tanks (melee); number++)
        {
          const SkFighter *fighter = &melee->fighters[number];

          assert_reachable (&route, fighter->tank.position);
          g_assert_true (sk_arena_fits (&melee->arena, fighter->tank.position,
                                        sk_fighter_get_radius (fighter)));
          g_assert_true (fighter->enemy != SK_ENEMY_BULWARK
                         || sk_fighter_is_plated_towards (fighter, melee->map.pads[0]));
          /* The briefing lists every kind that comes. */
          g_assert_true (number < melee->n_seats || sk_mission_has_enemy (index, fighter->enemy));
        }
    }
}

/* A view names its plan, so replays would show another ground. Raise the view's version first. */
static void
test_plans_are_unchanged (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (int index = 0; index < SK_N_MISSIONS; index++)
    g_checksum_update (checksum, (const guchar *) sk_mission_designs[index].plan,
                       sizeof sk_mission_designs[index].plan);
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "ddea22f500e653fcd20fef4601df8b8e");
}

static void
test_stars (void)
{
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SkReferee) referee = run_start (0, 2, PLAYER_IDLE, 0);
      SkMelee *melee = get_melee (referee);
      gboolean is_late = i % 2;
      gboolean loses_tank = i / 2;
      int seconds = sk_mission_designs[0].par + is_late;
      SkRanking result;

      melee->clock -= seconds * SK_TICKS_PER_SECOND;
      if (loses_tank)
        destroy (melee, 0, 2);
      for (int number = 2; number < sk_melee_count_tanks (melee); number++)
        destroy (melee, number, 1);
      play (referee, 1);

      result = read_result (referee);
      g_assert_cmpint (result.score, ==, 3 - is_late - loses_tank);
      g_assert_cmpint (result.seconds, ==, seconds);
      g_assert_cmpint (result.winner, ==, 1);
      g_assert_cmpint (result.figures[1][0], ==, melee->n_enemies);
    }
}

static void
test_spares_are_shared (void)
{
  g_autoptr (SkReferee) referee = run_start (0, 2, PLAYER_IDLE, 0);
  SkMelee *melee = get_melee (referee);

  melee->fighters[1].tank.shield = 1000;
  for (int spares = 2; spares >= 0; spares--)
    {
      g_assert_cmpint (melee->spares, ==, spares);
      g_assert_cmpint (melee->fighters[0].mines, ==, SK_MISSION_MINES);
      destroy (melee, 0, 2);
      play (referee, SK_MELEE_RESPAWN_TICKS + 1);
      g_assert_cmpint (sk_melee_is_alive (melee, 0), ==, spares > 0);
    }

  g_assert_cmpint (melee->state.phase, ==, SK_PHASE_PLAYING);
  destroy (melee, 1, 2);
  play (referee, 1);
  g_assert_cmpint (read_result (referee).score, ==, 0);
}

static void
test_time_runs_out (void)
{
  g_autoptr (SkReferee) referee = run_start (0, 1, PLAYER_IDLE, 0);

  get_melee (referee)->clock = 5;
  play (referee, 5);
  g_assert_cmpint (read_result (referee).score, ==, 0);
}

static void
test_view_holds_the_enemies (void)
{
  g_autoptr (SkReferee) referee = run_start (18, SK_MISSION_MOST_SEATS, PLAYER_EASY, 0);
  g_autofree SkMelee *seen = g_new0 (SkMelee, 1);
  const SkMelee *melee = get_melee (referee);

  while (melee->state.phase == SK_PHASE_PLAYING && melee->tick < 600)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

      g_assert_true (sk_melee_read (seen, view));
      g_assert_cmpint (seen->spares, ==, melee->spares);
      g_assert_cmpint (seen->n_enemies, ==, melee->n_enemies);
      g_assert_cmpmem (seen->arena.cells, sizeof seen->arena.cells, melee->arena.cells,
                       sizeof melee->arena.cells);
      for (int i = 0; i < melee->n_shells; i++)
        g_assert_cmpint (seen->shells[i].seat, ==, melee->shells[i].seat);
      for (int number = 0; number < sk_melee_count_tanks (melee); number++)
        {
          const SkTank *tank = &melee->fighters[number].tank;
          const SkTank *copy = &seen->fighters[number].tank;

          g_assert_cmpint (seen->fighters[number].enemy, ==, melee->fighters[number].enemy);
          g_assert_cmpint (copy->health, ==, tank->health);
          g_assert_cmpint (copy->charge, ==, tank->charge);
          g_assert_cmpfloat (sk_vector_distance (copy->position, tank->position), <, 0.002);
          g_assert_cmpfloat_with_epsilon (sk_tank_get_aim (copy), sk_tank_get_aim (tank), 0.001);
        }
      play (referee, 7);
    }
}

static void
test_not_playing_fails (void)
{
  for (int index = 0; index < SK_N_MISSIONS; index++)
    for (Player player = PLAYER_IDLE; player <= PLAYER_FIRING; player++)
      {
        Run run = run_mission (index, 1, player, index);

        g_assert_cmpint (run.stars, ==, 0);
        g_assert_cmpint (run.seconds, <, 45);
      }
}

/* Like a person, it may try again. */
static void
test_computer_clears_every_mission (gconstpointer n_seats)
{
  for (int index = 0; index < SK_N_MISSIONS; index++)
    for (int seed = 0; run_mission (index, GPOINTER_TO_INT (n_seats), PLAYER_HARD, seed).stars == 0;
         seed++)
      if (seed == 4)
        g_error ("The computer cannot clear mission %d", index + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/missions/plans/are-sound", test_plans_are_sound);
  g_test_add_func ("/missions/plans/are-unchanged", test_plans_are_unchanged);
  g_test_add_func ("/missions/stars", test_stars);
  g_test_add_func ("/missions/spares-are-shared", test_spares_are_shared);
  g_test_add_func ("/missions/time-runs-out", test_time_runs_out);
  g_test_add_func ("/missions/view-holds-the-enemies", test_view_holds_the_enemies);
  g_test_add_func ("/missions/not-playing-fails", test_not_playing_fails);
  g_test_add_data_func ("/missions/computer-clears-all/alone", GINT_TO_POINTER (1),
                        test_computer_clears_every_mission);
  g_test_add_data_func ("/missions/computer-clears-all/as-four", GINT_TO_POINTER (4),
                        test_computer_clears_every_mission);
  add_enemy_tests ();
  return g_test_run ();
}
