/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cost of a frame in a real window, with pilots flying in a late wave that is kept full of
 * rocks and enemies. The rules and the pilots run in this process too.
 *
 * Arguments, all optional: ships, panes, width, height, wave, and a prefix for pictures. */

#include "games/asteroids/asteroids.h"
#include "games/asteroids/classic.h"
#include "games/asteroids/face.h"
#include "playfield/paint/paint.h"
#include "support/stage.h"

#include <stdlib.h>
#include <time.h>

#define N_FRAMES 600
#define WARM_UP_FRAMES 60
#define FRAMES_PER_PICTURE 150
#define LATE_SECONDS 0.025

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static int
get_argument (int argc, char **argv, int index, int fallback)
{
  return index < argc ? (int) g_ascii_strtoll (argv[index], NULL, 10) : fallback;
}

static void
keep_busy (SkClassic *classic, SkRandom *random)
{
  SkSector *sector = &classic->sector;
  SkVector place = sk_vector (sk_random_between (random, 0, sector->size),
                              sk_random_between (random, 0, sector->size));

  classic->tally.lives = 5;
  if (sk_sector_measure_clearance (sector, place) < 90)
    return;
  if (sector->n_enemies < MIN (classic->tally.wave / 2 + 1, SK_MOST_ENEMIES))
    sk_sector_add_enemy (sector, sk_random_below (random, SK_N_ENEMY_KINDS), place);
  else if (sector->n_rocks < MIN (8 + 3 * classic->tally.wave, 40))
    sk_sector_add_rock (sector, sk_random_below (random, SK_N_ROCK_SIZES), place,
                        sk_vector_polar (place.x, 90));
}

static void
save_picture (Stage *stage, const char *prefix, int number)
{
  g_autoptr (cairo_surface_t) picture = stage_take_picture (stage);
  g_autofree char *path = g_strdup_printf ("%s%d.png", prefix, number);

  cairo_surface_write_to_png (picture, path);
}

static void
measure (Stage *stage, const char *prefix)
{
  SkRandom random = sk_random_new (1);
  double costs[N_FRAMES];
  double total = 0;
  int n_late = 0;

  for (int i = -WARM_UP_FRAMES; i < N_FRAMES; i++)
    {
      double start = read_clock (CLOCK_MONOTONIC);
      double used = read_clock (CLOCK_PROCESS_CPUTIME_ID);

      keep_busy ((SkClassic *) sk_referee_get_rules (stage->referee), &random);
      stage_tick (stage, 1);
      stage_await_frame (stage);
      if (i < 0)
        continue;

      costs[i] = 1000 * (read_clock (CLOCK_PROCESS_CPUTIME_ID) - used);
      total += costs[i];
      n_late += read_clock (CLOCK_MONOTONIC) - start > LATE_SECONDS;
      if (prefix != NULL && (i + 1) % FRAMES_PER_PICTURE == 0)
        save_picture (stage, prefix, i / FRAMES_PER_PICTURE);
    }

  qsort (costs, N_FRAMES, sizeof costs[0], compare);
  g_print (
      "CPU a frame: mean %.1f ms (%.0f%% of a core), 99th percentile %.1f ms; %.1f%% on time\n",
      total / N_FRAMES, total / N_FRAMES * 6, costs[N_FRAMES * 99 / 100],
      100 - 100.0 * n_late / N_FRAMES);
}

int
main (int argc, char **argv)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);
  g_autoptr (Stage) stage = NULL;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  adw_init ();
  setup.n_seats = get_argument (argc, argv, 1, 1);
  for (int seat = 0; seat < setup.n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_HARD;

  stage = stage_new (&sk_asteroids_face, &setup, get_argument (argc, argv, 3, 1280),
                     get_argument (argc, argv, 4, 720));
  for (int seat = 0; seat < get_argument (argc, argv, 2, 1); seat++)
    stage->seating.is_here[seat] = TRUE;
  stage->seating.is_local = TRUE;
  stage_begin (stage);
  sk_classic_begin_wave ((SkClassic *) sk_referee_get_rules (stage->referee),
                         get_argument (argc, argv, 5, 12));
  stage_tick (stage, SK_COUNTDOWN_TICKS);
  measure (stage, argc > 6 ? argv[6] : NULL);
  return 0;
}
