/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far each kind of player gets in a voyage. It fails unless the test pilot wins each time, and
 * unless a player who does nothing or only holds fire finishes no quest, wherever the pilot hands
 * over to them.
 *
 * The argument, which is optional, is how many seeds. */

#include "voyage/pilot.h"

#include <time.h>

#define IDLE_TICKS (5 * 60 * SK_TICKS_PER_SECOND)
#define MINUTES(ticks) ((ticks) / (60.0 * SK_TICKS_PER_SECOND))

typedef struct
{
  const char *name;
  gboolean takes_odd_jobs;
  gboolean trades;
} Style;

typedef struct
{
  const char *name;
  gboolean (*has_come) (const SkVoyage *seen);
} Start;

typedef enum
{
  FIGURE_MINUTES,
  FIGURE_CAVE_MINUTES,
  FIGURE_CAVES,
  FIGURE_FIRST_FIGHT,
  FIGURE_SHIPS_LOST,
  FIGURE_TOWS,
  FIGURE_LATE,
  FIGURE_PROFIT,
  FIGURE_CRUISE,
  FIGURE_TICK,
  N_FIGURES,
} Figure;

static const char *const figure_names[N_FIGURES] = {
  "minutes",
  "minutes in caves",
  "caves left in time",
  "seconds to the first fight",
  "ships lost",
  "tows",
  "late deliveries",
  "profit of trade",
  "longest cruise, seconds",
  "microseconds a tick, with views",
};

static gboolean
fly (guint64 seed, const Style *style, double *figures)
{
  SkSetup setup = voyage_setup_new (seed);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  const SkLogbook *log = &pilot->seen.log;
  clock_t start = clock ();

  pilot->takes_odd_jobs = style->takes_odd_jobs;
  pilot->trades = style->trades;
  pilot_fly_to_chapter (pilot, referee, G_MAXINT);
  figures[FIGURE_MINUTES] = MINUTES (log->ticks);
  figures[FIGURE_CAVE_MINUTES] = MINUTES (pilot->cave_ticks);
  figures[FIGURE_CAVES] = pilot->n_caves;
  figures[FIGURE_FIRST_FIGHT] = 60 * MINUTES (pilot->first_fight_ticks);
  figures[FIGURE_SHIPS_LOST] = log->n_ships_lost;
  figures[FIGURE_TOWS] = pilot->n_tows;
  figures[FIGURE_LATE] = pilot->n_late;
  figures[FIGURE_PROFIT] = pilot->profit;
  figures[FIGURE_CRUISE] = 60 * MINUTES (pilot->longest_cruise_ticks);
  figures[FIGURE_TICK] = 1e6 * (double) (clock () - start) / CLOCKS_PER_SEC / log->ticks;
  if (sk_referee_get_state (referee)->winner == 0)
    return TRUE;

  g_print ("seed %d stops at quest %d\n", (int) seed, log->chapter + 1);
  return FALSE;
}

static gboolean
try_pilot (const Style *style, int n_seeds)
{
  double least[N_FIGURES] = { 0 };
  double most[N_FIGURES] = { 0 };
  double sums[N_FIGURES] = { 0 };
  int n_finished = 0;

  for (int seed = 1; seed <= n_seeds; seed++)
    {
      double figures[N_FIGURES];

      n_finished += fly ((guint64) seed, style, figures);
      for (Figure i = 0; i < N_FIGURES; i++)
        {
          least[i] = seed == 1 ? figures[i] : MIN (least[i], figures[i]);
          most[i] = seed == 1 ? figures[i] : MAX (most[i], figures[i]);
          sums[i] += figures[i];
        }
    }
  g_print ("%s: %d of %d voyages finished\n", style->name, n_finished, n_seeds);
  for (Figure i = 0; i < N_FIGURES; i++)
    g_print ("  %7.1f (%.1f to %.1f) %s\n", sums[i] / n_seeds, least[i], most[i], figure_names[i]);
  return n_finished == n_seeds;
}

static gboolean
try_idler (const Start *start, SkButtons buttons, int n_seeds)
{
  int n_quests = 0;
  int n_lost = 0;

  for (int seed = 1; seed <= n_seeds; seed++)
    {
      SkSetup setup = voyage_setup_new ((guint64) seed);
      g_autoptr (SkReferee) referee = sk_referee_new (&setup);
      g_autofree Pilot *pilot = g_new0 (Pilot, 1);
      const SkLogbook *log = &((const SkVoyage *) sk_referee_get_state (referee))->log;

      pilot_fly_until (pilot, referee, start->has_come);
      voyage_hold (referee, buttons);
      for (int tick = 0; tick < IDLE_TICKS; tick++)
        sk_referee_tick (referee);
      n_quests += log->chapter - pilot->seen.log.chapter;
      n_lost += log->n_ships_lost - pilot->seen.log.n_ships_lost;
    }
  g_print ("%s, from %s: %d quests finished and %d ships lost in %d tries\n",
           buttons == SK_BUTTON_NONE ? "Doing nothing" : "Holding fire", start->name, n_quests,
           n_lost, n_seeds);
  return n_quests == 0;
}

static gboolean
is_anywhere (const SkVoyage *seen)
{
  return TRUE;
}

int
main (int argc, char **argv)
{
  static const Style styles[] = {
    { "Quests alone", FALSE, FALSE },
    { "Quests, trading on the way", FALSE, TRUE },
    { "An odd job after each quest", TRUE, FALSE },
  };
  static const Start starts[] = {
    { "the start", is_anywhere },
    { "the first fight", sk_voyage_is_blockaded },
    { "the first cave", voyage_is_under_fire },
  };
  int n_seeds = argc > 1 ? MAX ((int) g_ascii_strtoll (argv[1], NULL, 10), 1) : 20;
  gboolean holds = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    holds &= try_pilot (&styles[i], n_seeds);
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      holds &= try_idler (&starts[i], SK_BUTTON_NONE, n_seeds);
      holds &= try_idler (&starts[i], SK_BUTTON_FIRE, n_seeds);
    }
  return holds ? 0 : 1;
}
