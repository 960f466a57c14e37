/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"
#include "core/ranking.h"
#include "core/referee.h"
#include "games/asteroids/arena/shots.h"
#include "games/asteroids/arena/storm/game.h"
#include "games/asteroids/arena/storm/view.h"

static SkStorm *
create_storm (int n_seats, int wave)
{
  SkStorm *storm = g_new (SkStorm, 1);

  sk_storm_init (storm, n_seats, 1);
  sk_storm_begin_wave (storm, wave);
  return storm;
}

static void
run (SkStorm *storm, int n_ticks, SkButtons buttons)
{
  const SkInput inputs[SK_MAX_SEATS] = { { .held = buttons } };

  for (int i = 0; i < n_ticks && storm->state.phase != SK_PHASE_OVER; i++)
    sk_storm_step (storm, inputs);
}

/* One pebble in a corner keeps the wave going. */
static void
calm_down (SkStorm *storm)
{
  SkSpaceArena *arena = &storm->arena;

  arena->n_rocks = storm->n_waiting_rocks = 0;
  storm->hits_to_pickup = G_MAXINT;
  sk_space_arena_add_rock (
      arena, SK_ROCK_SMALL,
      (SkBody){ .position = sk_space_layout_locate (&arena->layout, -0.9, -0.9) });
}

/* Just ahead of the first fighter, at rest. */
static SkBody
get_place_ahead (SkStorm *storm, double distance)
{
  return (SkBody){ .position = sk_vector_add (storm->arena.fighters[0].ship.body.position,
                                              sk_vector (0, -distance)) };
}

static void
wreck (SkStorm *storm, int seat)
{
  SkFighter *fighter = &storm->arena.fighters[seat];

  fighter->ship.shield_ticks = 0;
  sk_space_arena_add_shot (&storm->arena, SK_SHOT_MINE, SK_NO_SEAT, fighter->ship.body);
  run (storm, 1, 0);
  g_assert_false (sk_fighter_is_flying (fighter));
}

static void
test_dense_and_fair_start (void)
{
  for (int n_seats = 1; n_seats <= SK_MAX_SEATS; n_seats++)
    for (int wave = 1; wave <= 6; wave++)
      {
        g_autofree SkStorm *storm = create_storm (n_seats, wave);
        const SkSpaceArena *arena = &storm->arena;

        g_assert_cmpint (arena->n_rocks, >=, sk_storm_has_mothership (wave) ? 4 : 16);
        g_assert_cmpint (arena->mothership.hull > 0, ==, wave == 5);
        for (int i = 0; i < arena->n_rocks; i++)
          g_assert_cmpfloat (
              sk_space_layout_get_depth (&arena->layout, arena->rocks[i].rock.body.position), >, 0);
        run (storm, SK_FIGHTER_SAFE_TICKS - 1, 0);
        for (int seat = 0; seat < n_seats; seat++)
          g_assert_cmpint (storm->deaths[seat], ==, 0);
      }
}

static void
test_rocks_hurt_by_size (void)
{
  for (int size = 0; size < SK_N_ROCK_SIZES; size++)
    for (gboolean has_shield = FALSE; has_shield <= TRUE; has_shield++)
      {
        g_autofree SkStorm *storm = create_storm (1, 1);

        calm_down (storm);
        run (storm, SK_FIGHTER_SAFE_TICKS, 0);
        run (storm, 1, has_shield ? SK_BUTTON_SPECIAL : 0);
        sk_space_arena_add_rock (&storm->arena, size,
                                 get_place_ahead (storm, sk_rock_radius (size) + 15));
        run (storm, 1, has_shield ? SK_BUTTON_SPECIAL : 0);
        g_assert_cmpint (storm->arena.fighters[0].hull, ==,
                         SK_FIGHTER_HULL - (has_shield ? 0 : 1 + size));
        g_assert_cmpint (storm->n_broken[0], ==, has_shield || size == SK_ROCK_SMALL);
      }
}

static void
test_bonus (void)
{
  g_autofree SkStorm *storm = create_storm (1, 1);

  calm_down (storm);
  run (storm, 10 * SK_TICKS_PER_SECOND, 0);
  g_assert_cmpint (storm->tally.bonus, ==, 2400);
  storm->arena.n_rocks = 0;
  run (storm, SK_STORM_REST_TICKS, 0);
  g_assert_cmpint (storm->tally.score, ==, 2400);
  g_assert_cmpint (storm->arena.n_rocks, ==, 0);
  run (storm, 1, 0);
  g_assert_cmpint (storm->tally.wave, ==, 2);
  g_assert_cmpint (storm->tally.bonus, ==, 3500);
  g_assert_true (storm->arena.layout.has_comets);
}

static void
test_mines_end_a_wait (void)
{
  g_autofree SkStorm *storm = create_storm (1, 1);

  calm_down (storm);
  run (storm, 49 * SK_TICKS_PER_SECOND, 0);
  g_assert_cmpint (storm->arena.n_shots, ==, 0);
  run (storm, 60 * SK_TICKS_PER_SECOND, 0);
  g_assert_cmpint (storm->state.phase, ==, SK_PHASE_OVER);
}

static void
test_mines_can_be_shot (void)
{
  g_autofree SkStorm *storm = create_storm (1, 1);

  calm_down (storm);
  sk_space_arena_add_shot (&storm->arena, SK_SHOT_MINE, SK_NO_SEAT, get_place_ahead (storm, 400));
  run (storm, 40, SK_BUTTON_FIRE);
  g_assert_cmpint (storm->tally.points[0], ==, 150);
  g_assert_cmpint (storm->arena.fighters[0].hull, ==, SK_FIGHTER_HULL);
}

static void
test_lives (void)
{
  g_autofree SkStorm *storm = create_storm (2, 1);

  calm_down (storm);
  storm->tally.lives = 1;
  storm->arena.fighters[1].ship.body.position = storm->arena.layout.middle;
  wreck (storm, 1);
  run (storm, SK_FIGHTER_RETURN_TICKS, 0);
  wreck (storm, 1);
  run (storm, 2 * SK_FIGHTER_RETURN_TICKS, 0);
  g_assert_false (sk_fighter_is_flying (&storm->arena.fighters[1]));

  storm->arena.n_rocks = 0;
  run (storm, SK_STORM_REST_TICKS + 1, 0);
  g_assert_true (sk_fighter_is_flying (&storm->arena.fighters[1]));
  wreck (storm, 0);
  g_assert_cmpint (storm->state.phase, ==, SK_PHASE_PLAYING);
  wreck (storm, 1);
  g_assert_cmpint (storm->state.phase, ==, SK_PHASE_OVER);
}

static void
test_mothership (void)
{
  g_autofree SkStorm *storm = create_storm (1, SK_STORM_MOTHERSHIP_WAVES);
  SkSpaceArena *arena = &storm->arena;
  int lives = storm->tally.lives;

  arena->n_rocks = 0;
  while (arena->n_shots == 0 && arena->tick < 600)
    run (storm, 1, 0);
  g_assert_cmpint (arena->shots[0].kind, ==, SK_SHOT_PLASMA);
  g_assert_cmpint (storm->tally.wave, ==, SK_STORM_MOTHERSHIP_WAVES);

  arena->mothership.hull = 1;
  sk_space_arena_add_shot (arena, SK_SHOT_LASER, 0, arena->mothership.body);
  run (storm, 1, 0);
  g_assert_cmpint (storm->tally.wave, ==, SK_STORM_MOTHERSHIP_WAVES + 1);
  g_assert_cmpint (storm->tally.lives, ==, lives + 1);
  g_assert_cmpint (storm->tally.score, ==, SK_STORM_MOTHERSHIP_POINTS + storm->tally.bonus);
  g_assert_cmpint (arena->n_shots, ==, 0);
}

static SkReferee *
start (int n_seats, SkLevel level, int seed)
{
  SkSetup setup = sk_setup_new (&sk_storm_game);

  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return sk_referee_new (&setup);
}

static void
test_views_of_a_whole_game (void)
{
  g_autoptr (SkReferee) referee = start (SK_MAX_SEATS, SK_LEVEL_NORMAL, 2);
  const SkStorm *storm = (SkStorm *) sk_referee_get_state (referee);
  g_autofree SkStormView *seen = g_new (SkStormView, 1);
  g_autoptr (JsonObject) last = NULL;
  gsize n_bytes = 0;
  int n_views = 0;
  SkRanking ranking;

  for (; sk_referee_is_ticking (referee); n_views++)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
      g_autoptr (GBytes) line = sk_message_to_bytes (view);

      g_assert_true (sk_storm_view_read (seen, view));
      g_assert_cmpmem (&seen->tally, sizeof seen->tally, &storm->tally, sizeof storm->tally);
      g_assert_cmpint (seen->arena.mothership.hull, ==, storm->arena.mothership.hull);
      n_bytes += g_bytes_get_size (line);
      for (int i = 0; i < 10; i++)
        sk_referee_tick (referee);
    }
  g_assert_cmpint (storm->tally.wave, >=, SK_STORM_MOTHERSHIP_WAVES);
  g_assert_cmpuint (30 * n_bytes, <, 30000 * (gsize) n_views);

  last = sk_referee_view (referee, 0);
  ranking = sk_ranking_read (sk_referee_get_setup (referee), last);
  g_assert_cmpint (ranking.score, ==, storm->tally.score);
  for (int seat = 1; seat < SK_MAX_SEATS; seat++)
    g_assert_cmpint (ranking.places[seat]<ranking.places[0], ==, storm->tally.points[seat]> storm
                         ->tally.points[0]);
}

static void
test_levels (void)
{
  int below = 0;

  for (SkLevel level = SK_LEVEL_HUMAN; level <= SK_LEVEL_HARD; level++)
    {
      int total = 0;

      for (int seed = 0; seed < 6; seed++)
        {
          g_autoptr (SkReferee) referee = start (1, level, seed);

          while (sk_referee_is_ticking (referee))
            sk_referee_tick (referee);
          total += ((SkStorm *) sk_referee_get_state (referee))->tally.score;
        }
      g_assert_cmpint (total, >, below);
      below = total;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storm/dense-and-fair-start", test_dense_and_fair_start);
  g_test_add_func ("/storm/rocks-hurt-by-size", test_rocks_hurt_by_size);
  g_test_add_func ("/storm/bonus", test_bonus);
  g_test_add_func ("/storm/mines-end-a-wait", test_mines_end_a_wait);
  g_test_add_func ("/storm/mines-can-be-shot", test_mines_can_be_shot);
  g_test_add_func ("/storm/lives", test_lives);
  g_test_add_func ("/storm/mothership", test_mothership);
  g_test_add_func ("/storm/views-of-a-whole-game", test_views_of_a_whole_game);
  g_test_add_func ("/storm/levels", test_levels);
  return g_test_run ();
}
