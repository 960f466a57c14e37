/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-armada [MATCHES [SEATS]]: how fair the seats are, and how strong the computers. */

#include "battleship/series.h"
#include "games/battleship/armada/game.h"

#include <stdlib.h>

static void
measure_fairness (SkLevel level, int n_seats, int n_matches)
{
  Series series = { .n_seats = n_seats, .n_matches = n_matches };
  Tally tally;

  for (int seat = 0; seat < n_seats; seat++)
    series.levels[seat] = level;
  tally = series_run (&series);
  g_print ("All %s: %.1f rounds, %.1f of them watched by a loser, %.2f ms a round\n",
           sk_level_to_string (level), tally.mean_rounds, tally.mean_rounds_out,
           tally.milliseconds_a_round);
  g_print ("  wins of each seat against its fair share:");
  for (int seat = 0; seat < n_seats; seat++)
    g_print (" %.2f", tally.wins[seat] * n_seats);
  g_print ("\n");
}

/* Each move sends everyone a view. */
static void
measure_views (int n_seats)
{
  SkSetup setup = sk_setup_new (&sk_armada_game);
  g_autoptr (SkReferee) referee = NULL;
  gsize n_bytes = 0;

  setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  referee = sk_referee_new (&setup);
  while (sk_referee_play_computer (referee))
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
      g_autofree char *text = sk_json_to_string (view);

      n_bytes += strlen (text) + 1;
    }
  g_print ("Views to each player: %.1f KB a round\n",
           (double) n_bytes / 1000
               / sk_armada_count_salvos ((const SkArmada *) sk_referee_get_state (referee)));
}

int
main (int argc, char **argv)
{
  int n_matches = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 500;
  int n_seats = argc > 2 ? (int) strtol (argv[2], NULL, 10) : SK_MAX_SEATS;

  if (n_matches < 1 || n_seats < SK_ARMADA_LEAST_SEATS || n_seats > SK_MAX_SEATS)
    {
      g_printerr ("Usage: bench-armada [MATCHES [SEATS]], with 3 to 8 seats\n");
      return 2;
    }

  g_print ("%d matches of %d seats each\n", n_matches, n_seats);
  measure_views (n_seats);
  measure_fairness (SK_LEVEL_NORMAL, n_seats, n_matches);
  measure_fairness (SK_LEVEL_HARD, n_seats, n_matches);
  g_print ("Normal beats easy in %.1f%%\n",
           100 * series_compare (SK_LEVEL_NORMAL, SK_LEVEL_EASY, n_seats, n_matches));
  g_print ("Hard beats normal in %.1f%%\n",
           100 * series_compare (SK_LEVEL_HARD, SK_LEVEL_NORMAL, n_seats, n_matches));
  g_print ("Among normal computers, firing row by row wins %.1f%%\n",
           100 * series_try_laziness (LAZY_IN_ORDER, n_seats, n_matches));
  g_print ("Among normal computers, firing at random wins %.1f%%\n",
           100 * series_try_laziness (LAZY_AT_RANDOM, n_seats, n_matches));
  return 0;
}
