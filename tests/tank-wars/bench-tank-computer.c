/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the computer against itself through the referee, and checks the goals for its levels and
 * for fairness. Usage: bench-tank-computer [MATCHES [MODE]] */

#include "core/referee.h"
#include "games/tank-wars/game.h"
#include "parked.h"

#include <time.h>

#define MOST_TICKS (10 * 60 * SK_TICKS_PER_SECOND)

typedef struct
{
  int matches;
  int unfinished;
  int first_level_wins;
  int left_wins;
  int mixed_matches;
  int scout_wins;
  gint64 ticks;
} Tally;

/* Every 32 matches go through each arena, pair of tanks and side once. */
static void
play (const SkMode *mode, const SkLevel *levels, int number, Tally *tally)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  int first = number % 2;
  g_autoptr (SkReferee) referee = NULL;
  SkBattle *battle;

  setup.mode = mode;
  setup.seed = number;
  setup.choices[0] = 1 + number / 8 % SK_N_ARENAS;
  setup.levels[first] = levels[0];
  setup.levels[1 - first] = levels[1];
  referee = sk_referee_new (&setup);
  battle = (SkBattle *) sk_referee_get_state (referee);
  sk_battle_pick (battle, 0, number / 2 % 2, 0);
  sk_battle_pick (battle, 1, number / 4 % 2, 0);
  while (battle->state.phase == SK_PHASE_PLAYING && battle->tick < MOST_TICKS)
    sk_referee_tick (referee);

  tally->matches++;
  tally->ticks += battle->tick;
  tally->unfinished += battle->state.winner == SK_NO_SEAT;
  tally->first_level_wins += battle->state.winner == first;
  tally->left_wins += battle->state.winner == 1;
  if (battle->state.winner != SK_NO_SEAT && battle->tanks[0].kind != battle->tanks[1].kind)
    {
      tally->mixed_matches++;
      tally->scout_wins += battle->tanks[battle->state.winner].kind == SK_TANK_SCOUT;
    }
}

static gboolean
run_pairing (const SkMode *mode, const SkLevel *levels, int n_matches)
{
  Tally tally = { 0 };
  clock_t start = clock ();
  double wins;
  double left;
  double scout;
  gboolean met;

  for (int number = 0; number < n_matches; number++)
    play (mode, levels, number, &tally);

  wins = 100.0 * tally.first_level_wins / tally.matches;
  left = 100.0 * tally.left_wins / tally.matches;
  scout = 100.0 * tally.scout_wins / MAX (tally.mixed_matches, 1);
  met = levels[0] != levels[1] ? wins >= 75 : fabs (left - 50) <= 10 && fabs (scout - 50) <= 10;
  met = met && tally.unfinished == 0;
  g_print ("%-6s v %-6s  first %5.1f%%  left %5.1f%%  scout %5.1f%%  unfinished %d  %4.1f s a match"
           "  %4.1f us a tick  %s\n",
           sk_level_to_string (levels[0]), sk_level_to_string (levels[1]), wins, left, scout,
           tally.unfinished, (double) tally.ticks / tally.matches / SK_TICKS_PER_SECOND,
           1e6 * (clock () - start) / CLOCKS_PER_SEC / tally.ticks, met ? "met" : "MISSED");
  return met;
}

static gboolean
run_parked (const Parking *parking, int n_matches)
{
  int wins = 0;
  gboolean met;

  for (int number = 0; number < n_matches; number++)
    wins += parked_heavy_wins (parking, number);
  met = 10 * wins < n_matches;
  g_print ("a heavy %s that holds fire%s beats normal %5.1f%%  %s\n",
           parking->is_cornered ? "in a corner" : "on its pad",
           parking->buttons & SK_BUTTON_SPECIAL ? " and its ultra" : "", 100.0 * wins / n_matches,
           met ? "met" : "MISSED");
  return met;
}

int
main (int argc, char **argv)
{
  static const SkLevel pairings[][2] = {
    { SK_LEVEL_HARD, SK_LEVEL_NORMAL }, { SK_LEVEL_NORMAL, SK_LEVEL_EASY },
    { SK_LEVEL_EASY, SK_LEVEL_EASY },   { SK_LEVEL_NORMAL, SK_LEVEL_NORMAL },
    { SK_LEVEL_HARD, SK_LEVEL_HARD },
  };
  const SkMode *mode = sk_game_find_mode (&sk_tank_wars_game, argc > 2 ? argv[2] : NULL);
  gint64 n_matches = 500;
  gboolean met = TRUE;

  if (mode == NULL
      || (argc > 1 && !g_ascii_string_to_signed (argv[1], 10, 1, 100000, &n_matches, NULL)))
    {
      g_printerr ("Usage: %s [MATCHES [competitive|deathmatch]]\n", argv[0]);
      return 2;
    }

  for (guint i = 0; i < G_N_ELEMENTS (pairings); i++)
    met &= run_pairing (mode, pairings[i], (int) n_matches);
  for (int i = 0; i < 4; i++)
    {
      Parking parking = { mode, SK_LEVEL_NORMAL, SK_BUTTON_FIRE | (i % 2 ? SK_BUTTON_SPECIAL : 0),
                          i / 2 };

      met &= run_parked (&parking, (int) n_matches);
    }
  return met ? 0 : 1;
}
