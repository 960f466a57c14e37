/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far each kind of pilot gets in a storm: medians of 21 seeds, stopped after 15 minutes. */

#include "core/referee.h"
#include "games/asteroids/arena/storm/game.h"
#include "games/asteroids/arena/storm/storm.h"

#include <stdlib.h>

#define N_SEEDS 21
#define LONGEST_TICKS (900 * SK_TICKS_PER_SECOND)

static const struct
{
  const char *name;
  SkLevel level;
  /* What a person holds throughout. */
  SkButtons buttons;
  int n_seats;
} pilots[] = {
  { "idle", SK_LEVEL_HUMAN, SK_BUTTON_NONE, 1 },
  { "fires", SK_LEVEL_HUMAN, SK_BUTTON_FIRE, 1 },
  { "turns and fires", SK_LEVEL_HUMAN, SK_BUTTON_FIRE | SK_BUTTON_LEFT, 1 },
  { "easy", SK_LEVEL_EASY, SK_BUTTON_NONE, 1 },
  { "normal", SK_LEVEL_NORMAL, SK_BUTTON_NONE, 1 },
  { "hard", SK_LEVEL_HARD, SK_BUTTON_NONE, 1 },
  { "eight normal", SK_LEVEL_NORMAL, SK_BUTTON_NONE, SK_MAX_SEATS },
};

static int
compare (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static int
get_median (int *values)
{
  qsort (values, N_SEEDS, sizeof *values, compare);
  return values[N_SEEDS / 2];
}

static SkReferee *
play (guint pilot, int seed)
{
  SkSetup setup = sk_setup_new (&sk_storm_game);
  g_autoptr (JsonObject) move = sk_json_new_message ("move");
  SkReferee *referee;

  setup.seed = seed;
  setup.n_seats = pilots[pilot].n_seats;
  for (int seat = 0; seat < setup.n_seats; seat++)
    setup.levels[seat] = pilots[pilot].level;
  referee = sk_referee_new (&setup);
  json_object_set_int_member (move, "buttons", pilots[pilot].buttons);
  sk_referee_move (referee, 0, move, NULL);
  sk_referee_limit_time (referee, LONGEST_TICKS);
  while (sk_referee_is_ticking (referee))
    sk_referee_tick (referee);
  return referee;
}

int
main (void)
{
  for (guint pilot = 0; pilot < G_N_ELEMENTS (pilots); pilot++)
    {
      int seconds[N_SEEDS];
      int waves[N_SEEDS];
      int scores[N_SEEDS];

      for (int seed = 0; seed < N_SEEDS; seed++)
        {
          g_autoptr (SkReferee) referee = play (pilot, seed);
          const SkStorm *storm = (SkStorm *) sk_referee_get_state (referee);

          seconds[seed] = storm->arena.tick / SK_TICKS_PER_SECOND;
          waves[seed] = storm->tally.wave;
          scores[seed] = storm->tally.score;
        }
      g_print ("%-16s %4d s, wave %2d, %7d points\n", pilots[pilot].name, get_median (seconds),
               get_median (waves), get_median (scores));
    }
  return 0;
}
