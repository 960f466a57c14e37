/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battleship/series.h"

#include "games/battleship/armada/game.h"

#include <time.h>

static JsonObject *
move_lazily (const SkArmada *armada, int seat, Laziness laziness, SkRandom *random)
{
  SkBoard board = armada->seats[seat].board;
  int cell = armada->seats[seat].n_shots;

  if (armada->state.phase == SK_PHASE_PLACING)
    {
      sk_fleet_shuffle (&board.fleet, random);
      return sk_fleet_to_move (&board.fleet);
    }
  if (laziness == LAZY_AT_RANDOM)
    do
      cell = sk_random_below (random, SK_ARMADA_CELLS);
    while (sk_armada_has_fired_at (armada, seat, cell));
  return sk_board_aim (&board, cell);
}

static SkArmada
play (const Series *series, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_armada_game);
  SkRandom random = sk_random_new (seed);
  g_autoptr (SkReferee) referee = NULL;
  const SkArmada *armada;

  setup.n_seats = series->n_seats;
  setup.seed = seed;
  memcpy (setup.levels, series->levels, sizeof setup.levels);
  referee = sk_referee_new (&setup);
  armada = (const SkArmada *) sk_referee_get_state (referee);
  while (armada->state.phase != SK_PHASE_OVER)
    if (!sk_referee_play_computer (referee))
      {
        int seat = g_bit_nth_lsf (armada->state.waiting, -1);
        g_autoptr (JsonObject) move = move_lazily (armada, seat, series->laziness, &random);

        g_assert_cmpint (setup.levels[seat], ==, SK_LEVEL_HUMAN);
        g_assert_true (sk_referee_move (referee, seat, move, NULL));
      }
  return *armada;
}

static void
add_match (Tally *tally, const SkArmada *armada, double share)
{
  int n_rounds = sk_armada_count_salvos (armada);
  int n_first = 0;

  for (int seat = 0; seat < armada->n_seats; seat++)
    n_first += armada->state.ranking[seat] == 1;
  for (int seat = 0; seat < armada->n_seats; seat++)
    {
      tally->wins[seat] += armada->state.ranking[seat] == 1 ? share / n_first : 0;
      tally->mean_rounds_out +=
          share * (n_rounds - armada->seats[seat].n_shots) / (armada->n_seats - 1);
    }
  tally->mean_rounds += share * n_rounds;
}

Tally
series_run (const Series *series)
{
  clock_t start = clock ();
  Tally tally = { 0 };

  for (int seed = 1; seed <= series->n_matches; seed++)
    {
      SkArmada armada = play (series, seed);

      add_match (&tally, &armada, 1.0 / series->n_matches);
    }
  tally.milliseconds_a_round =
      1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / series->n_matches / tally.mean_rounds;
  return tally;
}

double
series_compare (SkLevel stronger, SkLevel weaker, int n_seats, int n_matches)
{
  Series series = { .n_seats = n_seats, .n_matches = n_matches };
  double share = 0;
  Tally tally;

  for (int seat = 0; seat < n_seats; seat++)
    series.levels[seat] = seat % 2 == 0 ? stronger : weaker;
  tally = series_run (&series);
  for (int seat = 0; seat < n_seats; seat += 2)
    share += tally.wins[seat];
  return share;
}

double
series_try_laziness (Laziness laziness, int n_seats, int n_matches)
{
  Series series = { .n_seats = n_seats, .laziness = laziness, .n_matches = n_matches };

  for (int seat = 1; seat < n_seats; seat++)
    series.levels[seat] = SK_LEVEL_NORMAL;
  return series_run (&series).wins[0];
}
