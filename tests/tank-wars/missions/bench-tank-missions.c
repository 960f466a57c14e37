/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays every mission with a player who does nothing, one who only holds fire, and each computer.
 * Usage: bench-tank-missions [RUNS [SEATS]] */

#include "runs.h"

#include <time.h>

/* The two who do not play must fail within this long, on average. */
#define EARLY_SECONDS 45

typedef struct
{
  int runs;
  int cleared;
  int perfect;
  int stars;
  int seconds;
  int cleared_seconds;
} Tally;

static const char *const names[N_PLAYERS] = { "nothing", "fire", "easy", "normal", "hard" };

static void
count (Tally *tally, Run run)
{
  tally->runs++;
  tally->cleared += run.stars > 0;
  tally->perfect += run.stars == 3;
  tally->stars += run.stars;
  tally->seconds += run.seconds;
  tally->cleared_seconds += run.stars > 0 ? run.seconds : 0;
}

/* Returns whether the Hard computer has cleared it. */
static gboolean
play_mission (int index, int n_runs, int n_seats, Tally *totals)
{
  Tally tallies[N_PLAYERS] = { 0 };

  g_print ("%2d %-19s par %2d", index + 1, sk_mission_choices[index].title,
           sk_mission_designs[index].par);
  for (Player player = 0; player < N_PLAYERS; player++)
    {
      Tally *tally = &tallies[player];

      for (int seed = 0; seed < n_runs; seed++)
        {
          Run run = run_mission (index, n_seats, player, seed);

          count (tally, run);
          count (&totals[player], run);
        }
      g_print ("  %s %3d%% %3d s", names[player], 100 * tally->cleared / n_runs,
               tally->cleared > 0 ? tally->cleared_seconds / tally->cleared
                                  : tally->seconds / n_runs);
    }
  g_print ("  three stars %3d%%\n", 100 * tallies[PLAYER_HARD].perfect / n_runs);
  return tallies[PLAYER_HARD].cleared > 0;
}

static gboolean
judge (const Tally *totals, Player player)
{
  const Tally *tally = &totals[player];
  gboolean met = player < PLAYER_EASY
                     ? tally->cleared == 0 && tally->seconds < EARLY_SECONDS * tally->runs
                     : tally->stars > totals[player - 1].stars;

  g_print ("%-8s cleared %5.1f%%  %4.2f stars  %5.1f s a run  %s\n", names[player],
           100.0 * tally->cleared / tally->runs, (double) tally->stars / tally->runs,
           (double) tally->seconds / tally->runs, met ? "met" : "MISSED");
  return met;
}

int
main (int argc, char **argv)
{
  Tally totals[N_PLAYERS] = { 0 };
  gint64 n_runs = 20;
  gint64 n_seats = 1;
  double ticks = 0;
  gboolean met = TRUE;

  if ((argc > 1 && !g_ascii_string_to_signed (argv[1], 10, 1, 10000, &n_runs, NULL))
      || (argc > 2
          && !g_ascii_string_to_signed (argv[2], 10, 1, SK_MISSION_MOST_SEATS, &n_seats, NULL)))
    {
      g_printerr ("Usage: %s [RUNS [SEATS]]\n", argv[0]);
      return 2;
    }

  g_print ("The share of runs cleared, and their time; if there is none, the time to fail.\n");
  for (int index = 0; index < SK_N_MISSIONS; index++)
    met &= play_mission (index, (int) n_runs, (int) n_seats, totals);
  g_print ("Hard clears every mission: %s\n", met ? "met" : "MISSED");
  for (Player player = 0; player < N_PLAYERS; player++)
    {
      met &= judge (totals, player);
      ticks += (double) totals[player].seconds * SK_TICKS_PER_SECOND;
    }
  g_print ("%.1f us of CPU a tick\n", 1e6 * (double) clock () / CLOCKS_PER_SEC / ticks);
  return met ? 0 : 1;
}
