/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the levels against each other under each rule, and measures what Hard gains by learning. It
 * fails unless the levels rank in order. Usage: bench-battleship-variants [GAMES] */

#include "battleship/duels.h"

static gboolean
report_rules (Rules rules, int n_games)
{
  double slowest = 0;
  int normal = duel_count_wins (rules, SK_LEVEL_NORMAL, SK_LEVEL_EASY, n_games, &slowest);
  int hard = duel_count_wins (rules, SK_LEVEL_HARD, SK_LEVEL_NORMAL, n_games, &slowest);

  g_print ("%s %-48s %5.1f%%  %5.1f%%  %5.1f ms\n", rules.mode, rules.options,
           100.0 * normal / n_games, 100.0 * hard / n_games, slowest);
  return 2 * normal > n_games && 2 * hard > n_games;
}

static void
report_learning (Hider hider, int n_players)
{
  static const char *const names[N_HIDERS] = { "random", "edges", "left half", "three layouts" };
  static const int counts[] = { 0, 1, 4, SK_MOST_PAST_FLEETS };

  g_print ("%-14s", names[hider]);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_print ("  %5.1f", duel_measure_learning (hider, counts[i], n_players));
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  int n_games = argc > 1 ? CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 10, 100000) : 300;
  gboolean ranks = TRUE;

  g_print ("rules; Normal beats Easy; Hard beats Normal; slowest move\n");
  for (int i = 0; i < N_RULES; i++)
    ranks &= report_rules (duel_rules[i], n_games);

  g_print ("\nhabit; Hard's mean shots when it knows 0, 1, 4 and 16 past fleets\n");
  for (Hider hider = 0; hider < N_HIDERS; hider++)
    report_learning (hider, 3 * n_games);
  return ranks ? EXIT_SUCCESS : EXIT_FAILURE;
}
