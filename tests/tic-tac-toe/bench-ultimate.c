/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-ultimate [MATCHES]: how the computer's levels fare against each other, and how long they
 * think. */

#include "games/tic-tac-toe/ultimate/computer.h"

#include <stdlib.h>
#include <time.h>

/* Returns the winner, and raises @slowest to the milliseconds of the longest move. */
static int
play (const SkLevel levels[2], guint64 seed, double *slowest)
{
  SkUltimate position = sk_ultimate_new ();
  SkRandom random = sk_random_new (seed);

  while (position.large.state.phase != SK_PHASE_OVER)
    {
      clock_t start = clock ();
      int square = sk_ultimate_choose_move (&position, levels[position.large.state.turn], &random);
      double milliseconds = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

      *slowest = MAX (*slowest, milliseconds);
      sk_ultimate_play (&position, square);
    }
  return position.large.state.winner;
}

static void
compare (SkLevel stronger, SkLevel weaker, int n_matches)
{
  int n_wins = 0;
  int n_draws = 0;
  double slowest = 0;

  for (int seed = 0; seed < n_matches; seed++)
    {
      int seat = seed % 2;
      SkLevel levels[2];
      int winner;

      levels[seat] = stronger;
      levels[1 - seat] = weaker;
      winner = play (levels, seed, &slowest);
      n_wins += winner == seat;
      n_draws += winner == SK_NO_SEAT;
    }
  g_print ("%s against %s: %d won, %d drawn and %d lost; the longest move took %.1f ms\n",
           sk_level_to_string (stronger), sk_level_to_string (weaker), n_wins, n_draws,
           n_matches - n_wins - n_draws, slowest);
}

int
main (int argc, char **argv)
{
  int n_matches = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 200;

  compare (SK_LEVEL_NORMAL, SK_LEVEL_EASY, n_matches);
  compare (SK_LEVEL_HARD, SK_LEVEL_NORMAL, n_matches);
  return 0;
}
