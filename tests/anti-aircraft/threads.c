/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "anti-aircraft/threads.h"

#include "core/referee.h"
#include "games/anti-aircraft/entity-threads.h"
#include "games/anti-aircraft/game.h"
#include "games/anti-aircraft/view.h"

static const SkInput firing[SK_AIR_MOST_GUNS] = { { SK_BUTTON_FIRE, SK_BUTTON_FIRE } };
static const SkInput idle[SK_AIR_MOST_GUNS] = { 0 };

void
threads_assert_same (const SkAir *a, const SkAir *b)
{
  g_assert_cmpmem (a, offsetof (SkAir, n_launched), b, offsetof (SkAir, n_launched));
  g_assert_cmpint (a->n_launched, ==, b->n_launched);
  g_assert_cmpint (a->n_fired, ==, b->n_fired);
  for (int i = 0; i < a->n_launched; i++)
    {
      g_assert_cmpint (a->planes[i].status, ==, b->planes[i].status);
      g_assert_cmpint (a->planes[i].kind, ==, b->planes[i].kind);
      g_assert_cmpfloat (sk_vector_distance (a->planes[i].position, b->planes[i].position), ==, 0);
    }
  for (int i = 0; i < a->n_fired; i++)
    {
      g_assert_cmpint (a->bullets[i].status, ==, b->bullets[i].status);
      g_assert_cmpfloat (sk_vector_distance (a->bullets[i].position, b->bullets[i].position), ==,
                         0);
    }
}

static int
count_threads_now (const char *name)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  const char *task;
  int count = 0;

  while ((task = g_dir_read_name (tasks)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", task, "comm", NULL);
      g_autofree char *command = NULL;

      count += g_file_get_contents (path, &command, NULL, NULL) && g_str_has_prefix (command, name);
    }
  return count;
}

/* The kernel lists a thread for a moment after it has been joined. */
void
threads_assert_count (const char *name, int expected)
{
  gint64 deadline = g_get_monotonic_time () + 10 * G_TIME_SPAN_SECOND;

  while (count_threads_now (name) != expected && g_get_monotonic_time () < deadline)
    g_thread_yield ();
  g_assert_cmpint (count_threads_now (name), ==, expected);
}

/* The one thing that the running thread has moved so far. */
static _Thread_local const SkVector *own_position;
static int n_movers;

static void
note_mover (const SkVector *position)
{
  if (own_position == NULL)
    {
      own_position = position;
      g_atomic_int_inc (&n_movers);
    }
  g_assert_true (own_position == position);
}

static void
move_own_plane (SkAirPlane *plane)
{
  note_mover (&plane->position);
  sk_air_plane_move (plane);
}

static void
move_own_bullet (SkAirBullet *bullet)
{
  note_mover (&bullet->position);
  sk_air_bullet_move (bullet);
}

static void
test_each_has_its_own_thread (void)
{
  SkAir air = sk_air_new (FALSE, 1, 4);
  g_autoptr (SkEntityThreads) threads = sk_entity_threads_new (
      SK_ENTITIES (air.planes, move_own_plane), SK_ENTITIES (air.bullets, move_own_bullet));

  for (int tick = 0; !air.is_over; tick++)
    {
      int n_bullets = 0;

      sk_air_begin_tick (&air, tick % 18 == 0 ? firing : idle);
      sk_entity_threads_move (threads);
      sk_air_end_tick (&air);
      sk_entity_threads_join_finished (threads);
      for (int i = 0; i < air.n_fired; i++)
        n_bullets += air.bullets[i].status == SK_AIR_FLYING;
      if (tick % 10 == 0 && !air.is_over)
        {
          threads_assert_count ("plane", sk_air_count_planes (&air, SK_AIR_FLYING));
          threads_assert_count ("bullet", n_bullets);
        }
    }

  g_assert_cmpint (sk_air_get_score (&air), >, 0);
  g_assert_null (own_position);
  g_assert_cmpint (g_atomic_int_get (&n_movers), ==, air.n_launched + air.n_fired);
  sk_entity_threads_join (threads);
  threads_assert_count ("plane", 0);
}

static SkAir
look (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  SkAir air;

  g_assert_true (sk_air_read_view (&air, view));
  return air;
}

static void
compare_with_sequence (const char *mode, int n_guns, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_anti_aircraft_game);
  SkAir sequence = sk_air_new (g_str_equal (mode, "raid"), n_guns, seed);
  SkRandom random = sk_random_new (seed);
  g_autoptr (SkReferee) referee = NULL;

  setup.mode = sk_game_find_mode (setup.game, mode);
  setup.n_seats = n_guns;
  setup.seed = seed;
  referee = sk_referee_new (&setup);
  while (!sequence.is_over)
    {
      SkInput inputs[SK_AIR_MOST_GUNS];
      SkAir threaded;

      for (int seat = 0; seat < SK_AIR_MOST_GUNS; seat++)
        inputs[seat] = (SkInput){ sk_random_below (&random, SK_BUTTON_FIRE),
                                  sk_random_chance (&random, 0.025) ? SK_BUTTON_FIRE : 0 };
      setup.game->step (sk_referee_get_state (referee), inputs);
      sk_air_begin_tick (&sequence, inputs);
      sk_air_coast (&sequence);
      threaded = look (referee);
      threads_assert_same (&threaded, &sequence);
    }
  g_assert_cmpint (sk_air_get_score (&sequence), >, 0);
  threads_assert_count ("plane", 0);
}

static void
test_threads_equal_the_sequence (void)
{
  compare_with_sequence ("classic", 1, 1);
  compare_with_sequence ("raid", 2, 2);
}

/* A match with two planes and a bullet in the air. */
static SkReferee *
start_match (void)
{
  SkSetup setup = sk_setup_new (&sk_anti_aircraft_game);
  SkReferee *referee = sk_referee_new (&setup);

  for (int i = 0; i < SK_COUNTDOWN_TICKS + 120; i++)
    sk_referee_tick (referee);
  setup.game->step (sk_referee_get_state (referee), firing);
  threads_assert_count ("plane", 2);
  threads_assert_count ("bullet", 1);
  return referee;
}

static void
test_pause_stops_them (void)
{
  g_autoptr (SkReferee) referee = start_match ();
  SkAir before = look (referee);
  SkAir after;

  sk_referee_ask_pause (referee, 0, TRUE);
  for (int i = 0; i < 100; i++)
    sk_referee_tick (referee);
  after = look (referee);
  threads_assert_same (&before, &after);

  sk_referee_ask_pause (referee, 0, FALSE);
  sk_referee_tick (referee);
  g_assert_cmpint (look (referee).planes[0].age, ==, before.planes[0].age + 1);
}

static void
test_leaving_joins_them (void)
{
  g_autoptr (SkReferee) referee = start_match ();

  sk_referee_leave (referee, 0, "left");
  threads_assert_count ("plane", 0);
  threads_assert_count ("bullet", 0);

  sk_referee_free (start_match ());
  threads_assert_count ("plane", 0);
  threads_assert_count ("bullet", 0);
}

void
threads_add_tests (void)
{
  g_test_add_func ("/threads/each-has-its-own", test_each_has_its_own_thread);
  g_test_add_func ("/threads/equal-the-sequence", test_threads_equal_the_sequence);
  g_test_add_func ("/threads/pause-stops-them", test_pause_stops_them);
  g_test_add_func ("/threads/leaving-joins-them", test_leaving_joins_them);
}
