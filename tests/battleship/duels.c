/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battleship/duels.h"

#include "games/battleship/game.h"
#include "support/quoting.h"

#include <math.h>
#include <time.h>

#define SIDE 10

const Rules duel_rules[N_RULES] = {
  { "10x10", "" },
  { "10x10", "'hit':'again'" },
  { "10x10", "'spacing':'apart'" },
  { "12x12", "'fleet':'large'" },
  { "15x15", "'fleet':'large'" },
  { "15x15", "'hit':'again','spacing':'apart','fleet':'large'" },
  { "salvo", "" },
  { "salvo", "'spacing':'apart'" },
  { "salvo", "'size':'12x12'" },
  { "salvo", "'size':'15x15'" },
};

SkSetup
duel_set_up (Rules rules)
{
  static const SkGame *const games[] = { &sk_battleship_game, NULL };
  g_autofree char *text = g_strdup_printf ("{'game':'battleship','mode':'%s','options':{%s}}",
                                           rules.mode, rules.options);
  g_autoptr (JsonObject) request = parse_object (text);
  SkSetup setup;

  g_assert_true (sk_setup_read (&setup, games, request, NULL));
  setup.first_seat = 0;
  return setup;
}

static double
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int
find_winner (const SkSetup *setup, double *slowest)
{
  g_autoptr (SkReferee) referee = sk_referee_new (setup);

  while (sk_referee_get_state (referee)->phase != SK_PHASE_OVER)
    {
      double start = slowest != NULL ? read_clock () : 0;

      g_assert_true (sk_referee_play_computer (referee));
      if (slowest != NULL)
        *slowest = fmax (*slowest, read_clock () - start);
    }
  return sk_referee_get_state (referee)->winner;
}

int
duel_count_wins (Rules rules, SkLevel first, SkLevel second, int n_games, double *slowest)
{
  SkSetup setup = duel_set_up (rules);
  int n_wins = 0;

  setup.levels[0] = first;
  setup.levels[1] = second;
  for (int game = 0; game < n_games; game++)
    {
      setup.seed = game + 1;
      setup.first_seat = game % 2;
      n_wins += find_winner (&setup, slowest) == 0;
    }
  return n_wins;
}

static gboolean
suits (Hider hider, const SkShip *ship)
{
  int line = ship->vertical ? ship->x : ship->y;

  if (hider == HIDER_EDGES)
    return line == 0 || line == SIDE - 1;
  return hider != HIDER_LEFT || ship->x + (ship->vertical ? 1 : ship->length) <= SIDE / 2;
}

/* Moves each ship that is not to the hider's liking until it is. */
static SkBoard
hide_fleet (Hider hider, int player, SkRandom *random)
{
  SkRandom favourite = sk_random_new (player * 3 + sk_random_below (random, 3));
  SkFleet fleet = sk_fleet_new_standard (SIDE);

  sk_fleet_shuffle (&fleet, hider == HIDER_FAVOURITES ? &favourite : random);
  for (int i = 0; i < fleet.n_ships; i++)
    {
      SkFleet alone = { .side = SIDE, .n_ships = 1, .ships = { fleet.ships[i] } };

      while (!suits (hider, alone.ships)
             || sk_fleet_find_obstacle (&fleet, alone.ships, i) != SK_NO_SHIP)
        sk_fleet_shuffle (&alone, random);
      fleet.ships[i] = alone.ships[0];
    }
  return sk_board_new (&fleet);
}

static int
count_shots_to_sink (SkBoard *board, const SkBias *bias, SkRandom *random)
{
  while (sk_fleet_count_afloat (&board->fleet) > 0)
    {
      SkBoard known = sk_board_conceal (board);
      SkSalvo salvo = sk_battleship_choose_salvo (&known, 1, SK_LEVEL_HARD, bias, random);

      sk_salvo_fire (&salvo, board);
    }
  return sk_board_count_turns (board);
}

double
duel_measure_learning (Hider hider, int n_known, int n_players)
{
  double mean = 0;

  for (int player = 0; player < n_players; player++)
    {
      SkRandom random = sk_random_new (~(guint64) player);
      SkBoard next = hide_fleet (hider, player, &random);
      SkHabits habits = { .side = SIDE };
      SkBias bias;

      for (int i = 0; i < n_known; i++)
        {
          SkBoard past = hide_fleet (hider, player, &random);

          sk_habits_add (&habits, past.marks);
        }
      bias = sk_habits_get_bias (&habits, &next.fleet);
      mean += (double) count_shots_to_sink (&next, n_known > 0 ? &bias : NULL, &random) / n_players;
    }
  return mean;
}
