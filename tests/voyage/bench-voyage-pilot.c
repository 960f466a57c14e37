/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Has the test pilot fly the whole chain of quests, and fails unless it ends in victory each time.
 *
 * Arguments, both optional: how many seeds, and 1 to take an odd job after each chapter. */

#include "voyage/pilot.h"

#include <time.h>

static gboolean
fly (guint64 seed, gboolean takes_odd_jobs)
{
  SkSetup setup = voyage_setup_new (seed);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  const SkLogbook *log = &pilot->seen.log;
  clock_t start = clock ();

  pilot->takes_odd_jobs = takes_odd_jobs;
  pilot_fly_to_chapter (pilot, referee, G_MAXINT);
  g_print ("seed %2d: %2d chapters, %2d jobs in %4.1f min; %d ships lost, %d tows, %d late; "
           "%d pirates; longest cruise %d s; %.1f µs a tick with views\n",
           (int) seed, log->chapter, log->n_jobs_done, log->ticks / 3600.0, log->n_ships_lost,
           pilot->n_tows, pilot->n_late, log->n_pirates_beaten,
           pilot->longest_cruise_ticks / SK_TICKS_PER_SECOND,
           1e6 * (double) (clock () - start) / CLOCKS_PER_SEC / log->ticks);
  return sk_referee_get_state (referee)->winner == 0;
}

int
main (int argc, char **argv)
{
  guint64 n_seeds = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 20;
  guint64 n_finished = 0;

  for (guint64 seed = 1; seed <= n_seeds; seed++)
    n_finished += fly (seed, argc > 2 && g_str_equal (argv[2], "1")) ? 1 : 0;
  g_print ("%d of %d voyages finished\n", (int) n_finished, (int) n_seeds);
  return n_finished == n_seeds ? 0 : 1;
}
