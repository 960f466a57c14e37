/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"
#include "core/referee.h"
#include "games/asteroids/game.h"

static const SkVector still = { 0, 0 };

static void
run (SkClassic *classic, int n_ticks)
{
  const SkInput inputs[SK_MAX_SEATS] = { 0 };

  for (int i = 0; i < n_ticks; i++)
    sk_classic_step (classic, inputs);
}

/* One far rock keeps the wave going, and no enemy comes. */
static void
calm_down (SkClassic *classic)
{
  classic->sector.n_rocks = 0;
  classic->ticks_to_enemy = G_MAXINT;
  classic->hits_to_pickup = G_MAXINT;
  sk_sector_add_rock (&classic->sector, SK_ROCK_SMALL, still, still);
}

static SkClassic
create_calm_game (int n_ships)
{
  SkClassic classic;

  sk_classic_init (&classic, n_ships, 1);
  calm_down (&classic);
  return classic;
}

static void
crash (SkClassic *classic, int seat)
{
  SkStarship *ship = &classic->sector.ships[seat];

  ship->shield_ticks = 0;
  sk_sector_add_rock (&classic->sector, SK_ROCK_SMALL, ship->body.position, still);
  run (classic, 1);
}

static void
shoot_small_rock (SkClassic *classic)
{
  SkVector place = sk_vector_add (classic->sector.ships[0].body.position, sk_vector (250, 0));

  sk_sector_add_rock (&classic->sector, SK_ROCK_SMALL, place, still);
  sk_sector_fire_laser (&classic->sector, 0, 0);
  run (classic, 20);
}

static SkReferee *
create_referee (int n_seats, SkLevel level, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);

  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return sk_referee_new (&setup);
}

static void
tick (SkReferee *referee, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    sk_referee_tick (referee);
}

static void
test_lives (void)
{
  SkClassic classic = create_calm_game (1);

  for (int lives = 3; lives >= 0; lives--)
    {
      run (&classic, SK_CLASSIC_RETURN_TICKS);
      g_assert_cmpint (classic.tally.lives, ==, lives);
      g_assert_cmpint (classic.state.phase, ==, SK_PHASE_PLAYING);
      crash (&classic, 0);
    }
  g_assert_cmpint (classic.state.phase, ==, SK_PHASE_OVER);
  /* Only the wait before the first crash, and the four ticks with a crash, were spent alive. */
  g_assert_cmpint (classic.tally.alive_ticks, ==, SK_CLASSIC_RETURN_TICKS + 4);
}

static void
test_return (void)
{
  SkClassic classic = create_calm_game (1);
  const SkStarship *ship = &classic.sector.ships[0];

  crash (&classic, 0);
  sk_sector_add_rock (&classic.sector, SK_ROCK_LARGE, ship->body.position, still);
  run (&classic, SK_CLASSIC_RETURN_TICKS - 1);
  g_assert_cmpint (ship->state, ==, SK_STARSHIP_WRECKED);
  run (&classic, 1);
  g_assert_cmpint (ship->state, ==, SK_STARSHIP_FLYING);
  g_assert_cmpfloat (sk_sector_measure_clearance (&classic.sector, ship->body.position), >=, 190);
  run (&classic, SK_CLASSIC_SHIELD_TICKS - 1);
  g_assert_cmpint (ship->shield_ticks, ==, 1);
  run (&classic, 1);
  g_assert_cmpint (ship->shield_ticks, ==, 0);
}

static void
test_pause_is_not_time_alive (void)
{
  g_autoptr (SkReferee) referee = create_referee (1, SK_LEVEL_HUMAN, 1);
  g_autoptr (JsonObject) view = NULL;

  tick (referee, SK_COUNTDOWN_TICKS + 2 * SK_TICKS_PER_SECOND);
  sk_referee_ask_pause (referee, 0, TRUE);
  tick (referee, 600);
  view = sk_referee_view (referee, 0);
  g_assert_cmpint (sk_json_get_int (view, "seconds", -1), ==, 2);
}

static void
test_chain (void)
{
  SkClassic classic = create_calm_game (1);

  for (int i = 0; i < 7; i++)
    shoot_small_rock (&classic);
  g_assert_cmpint (classic.tally.score, ==, 6 * 100 + 200);
  for (int i = 0; i < 30; i++)
    shoot_small_rock (&classic);
  g_assert_cmpint (classic.tally.multiplier, ==, SK_CLASSIC_TOP_MULTIPLIER);
  run (&classic, SK_CLASSIC_CHAIN_TICKS);
  g_assert_cmpint (classic.tally.multiplier, ==, 1);

  for (int i = 0; i < 7; i++)
    shoot_small_rock (&classic);
  crash (&classic, 0);
  g_assert_cmpint (classic.tally.multiplier, ==, 1);
}

static void
test_rewards (void)
{
  SkClassic classic = create_calm_game (1);

  /* An enemy's own mishap earns nothing. */
  sk_sector_add_enemy (&classic.sector, SK_ENEMY_HUNTER, still);
  run (&classic, 1);
  g_assert_cmpint (classic.tally.score, ==, 0);

  classic.tally.score = 19900;
  classic.hits_to_pickup = 1;
  shoot_small_rock (&classic);
  g_assert_cmpint (classic.sector.n_pickups, ==, 1);
  g_assert_cmpint (classic.tally.lives, ==, 4);
  classic.tally.score = 39800;
  shoot_small_rock (&classic);
  g_assert_cmpint (classic.tally.lives, ==, 4);
  shoot_small_rock (&classic);
  g_assert_cmpint (classic.tally.lives, ==, 5);
}

static double
get_mean_speed (const SkSector *sector)
{
  double sum = 0;

  for (int i = 0; i < sector->n_rocks; i++)
    sum += sk_vector_length (sector->rocks[i].body.velocity);
  return sum / sector->n_rocks;
}

static void
test_waves (void)
{
  SkClassic classic;
  double first_speed;

  sk_classic_init (&classic, 1, 1);
  g_assert_cmpint (classic.sector.n_rocks, ==, 5);
  first_speed = get_mean_speed (&classic.sector);

  classic.sector.n_rocks = 0;
  run (&classic, SK_CLASSIC_REST_TICKS);
  g_assert_cmpint (classic.tally.score, ==, 500);
  g_assert_cmpint (classic.sector.n_rocks, ==, 0);
  run (&classic, 1);
  g_assert_cmpint (classic.tally.wave, ==, 2);
  g_assert_cmpint (classic.sector.n_rocks, ==, 6);

  sk_classic_begin_wave (&classic, 10);
  g_assert_cmpint (classic.sector.n_rocks * 4, ==, SK_MOST_ROCKS);
  g_assert_cmpfloat (get_mean_speed (&classic.sector), >, 2 * first_speed);
}

static void
test_rocks_arrive_far_away (void)
{
  for (int seed = 0; seed < 200; seed++)
    {
      SkClassic classic;

      sk_classic_init (&classic, 1 + seed % SK_CLASSIC_MAX_SEATS, seed);
      for (const SkStarship *ship = classic.sector.ships;
           ship < classic.sector.ships + classic.sector.n_ships; ship++)
        g_assert_cmpfloat (sk_sector_measure_clearance (&classic.sector, ship->body.position), >,
                           350);
    }
}

/* The enemies that come in the first half minute of @wave, if each goes again at once. */
static int
count_enemies (int wave, int counts[SK_N_ENEMY_KINDS])
{
  SkClassic classic = create_calm_game (1);
  int total = 0;

  sk_classic_begin_wave (&classic, wave);
  classic.sector.n_rocks = 1;
  classic.sector.rocks[0].body.velocity = still;
  for (int i = 0; i < 30 * SK_TICKS_PER_SECOND; i++)
    {
      run (&classic, 1);
      if (classic.sector.n_enemies > 0)
        counts[classic.sector.enemies[0].kind]++;
      total += classic.sector.n_enemies;
      classic.sector.n_enemies = 0;
    }
  return total;
}

static void
test_enemies_grow (void)
{
  int early[SK_N_ENEMY_KINDS] = { 0 };
  int late[SK_N_ENEMY_KINDS] = { 0 };

  g_assert_cmpint (count_enemies (1, early), ==, 1);
  g_assert_cmpint (early[SK_ENEMY_SAUCER], ==, 1);
  g_assert_cmpint (count_enemies (7, late), >=, 4);
  for (int kind = 0; kind < SK_N_ENEMY_KINDS; kind++)
    g_assert_cmpint (late[kind], >, 0);
}

static double
get_first_skill (int wave)
{
  SkClassic classic = create_calm_game (1);

  classic.tally.wave = wave;
  classic.ticks_to_enemy = 1;
  run (&classic, 1);
  g_assert_cmpint (classic.sector.n_enemies, ==, 1);
  return classic.sector.enemies[0].skill;
}

static void
test_enemies_learn (void)
{
  g_assert_cmpfloat (get_first_skill (1), ==, 0);
  g_assert_cmpfloat (get_first_skill (6), ==, 0.5);
  g_assert_cmpfloat (get_first_skill (30), ==, 1);
}

static void
test_together (void)
{
  g_autoptr (SkReferee) referee = create_referee (3, SK_LEVEL_HUMAN, 1);
  SkClassic *classic = (SkClassic *) sk_referee_get_state (referee);

  calm_down (classic);
  g_assert_cmpint (classic->tally.lives, ==, 7);
  crash (classic, 1);
  g_assert_cmpint (classic->sector.ships[0].state, ==, SK_STARSHIP_FLYING);

  sk_referee_leave (referee, 1, "left");
  sk_referee_leave (referee, 0, "left");
  run (classic, 2 * SK_CLASSIC_RETURN_TICKS);
  g_assert_cmpint (classic->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (classic->tally.lives, ==, 6);
  g_assert_cmpint (classic->sector.ships[0].state, ==, SK_STARSHIP_GONE);
  g_assert_cmpint (classic->sector.ships[1].state, ==, SK_STARSHIP_GONE);
  sk_referee_leave (referee, 2, "left");
  g_assert_cmpint (classic->state.phase, ==, SK_PHASE_OVER);
}

static char *
play_briefly (guint64 seed)
{
  g_autoptr (SkReferee) referee = create_referee (2, SK_LEVEL_NORMAL, seed);
  g_autoptr (JsonObject) view = NULL;

  tick (referee, 900);
  view = sk_referee_view (referee, 0);
  return sk_json_to_string (view);
}

static void
test_seeds (void)
{
  g_autofree char *first = play_briefly (5);
  g_autofree char *again = play_briefly (5);
  g_autofree char *other = play_briefly (6);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

/* Half a minute of a hard wave, on twenty seeds. */
static void
test_pilots (void)
{
  int deaths[SK_LEVEL_HARD + 1] = { 0 };
  int scores[SK_LEVEL_HARD + 1] = { 0 };

  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    for (int seed = 0; seed < 20; seed++)
      {
        g_autoptr (SkReferee) referee = create_referee (1, level, seed);
        SkClassic *classic = (SkClassic *) sk_referee_get_state (referee);

        classic->tally.lives = 50;
        sk_classic_begin_wave (classic, 7);
        tick (referee, SK_COUNTDOWN_TICKS + 30 * SK_TICKS_PER_SECOND);
        deaths[level] += 50 + classic->n_extra_lives - classic->tally.lives;
        scores[level] += classic->tally.score;
      }

  /* The easy one plays, but is no match for a beginner who aims. */
  g_assert_cmpint (scores[SK_LEVEL_EASY], >, 20 * 3000);
  g_assert_cmpint (scores[SK_LEVEL_EASY], <, scores[SK_LEVEL_NORMAL] / 2);
  g_assert_cmpint (scores[SK_LEVEL_NORMAL], >, scores[SK_LEVEL_EASY]);
  g_assert_cmpint (scores[SK_LEVEL_HARD], >, scores[SK_LEVEL_NORMAL]);
  g_assert_cmpint (deaths[SK_LEVEL_NORMAL], <, deaths[SK_LEVEL_EASY]);
  g_assert_cmpint (deaths[SK_LEVEL_HARD], <, deaths[SK_LEVEL_NORMAL]);
}

static void
test_stand_in (void)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);
  g_autoptr (SkReferee) referee = NULL;
  const SkClassic *classic;

  setup.n_seats = 3;
  referee = sk_referee_new (&setup);
  classic = (SkClassic *) sk_referee_get_state (referee);
  sk_referee_stand_in (referee, 2, TRUE);
  for (int i = 0; i < SK_COUNTDOWN_TICKS + 5 * SK_TICKS_PER_SECOND; i++)
    sk_referee_tick (referee);
  g_assert_cmpint (classic->tally.score, >, 100);

  sk_referee_stand_in (referee, 2, FALSE);
  sk_referee_tick (referee);
  g_assert_cmpint (classic->sector.ships[2].buttons, ==, SK_BUTTON_NONE);
}

void
add_classic_tests (void)
{
  g_test_add_func ("/asteroids/classic/lives", test_lives);
  g_test_add_func ("/asteroids/classic/return", test_return);
  g_test_add_func ("/asteroids/classic/pause-is-not-time-alive", test_pause_is_not_time_alive);
  g_test_add_func ("/asteroids/classic/chain", test_chain);
  g_test_add_func ("/asteroids/classic/rewards", test_rewards);
  g_test_add_func ("/asteroids/classic/waves", test_waves);
  g_test_add_func ("/asteroids/classic/rocks-arrive-far-away", test_rocks_arrive_far_away);
  g_test_add_func ("/asteroids/classic/enemies-grow", test_enemies_grow);
  g_test_add_func ("/asteroids/classic/enemies-learn", test_enemies_learn);
  g_test_add_func ("/asteroids/classic/together", test_together);
  g_test_add_func ("/asteroids/classic/seeds", test_seeds);
  g_test_add_func ("/asteroids/classic/pilots", test_pilots);
  g_test_add_func ("/asteroids/classic/stand-in", test_stand_in);
}
