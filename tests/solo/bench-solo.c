/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-solo [MODE]: how far each kind of player gets alone, in the modes that are played for
 * points. It fails if a goal is missed. docs/performance.md says what each figure means. */

#include "anti-aircraft/matches.h"
#include "games/anti-aircraft/game.h"
#include "games/asteroids/arena/storm/game.h"
#include "games/asteroids/arena/storm/storm.h"
#include "games/asteroids/classic.h"
#include "games/asteroids/game.h"

#include <stdlib.h>

#define N_SEEDS 21
#define MEDIAN (N_SEEDS / 2)
#define LONGEST_TICKS (15 * 60 * SK_TICKS_PER_SECOND)
#define TAP_TICKS (SK_TICKS_PER_SECOND * 3 / 4)

/* To fail early is to get no further than this wave or round in most games, and to make less than
 * this share of Easy's points. */
#define LAST_EARLY_STAGE 2
#define MOST_LAZY_SHARE 0.5

typedef enum
{
  PLAYER_IDLE,
  PLAYER_HOLDS,
  PLAYER_TAPS,
  PLAYER_EASY,
  PLAYER_NORMAL,
  PLAYER_HARD,
  N_PLAYERS,
} Player;

static const struct
{
  const char *title;
  SkLevel level;
} players[N_PLAYERS] = {
  [PLAYER_IDLE] = { "Does nothing", SK_LEVEL_HUMAN },
  [PLAYER_HOLDS] = { "Holds fire", SK_LEVEL_HUMAN },
  [PLAYER_TAPS] = { "Taps fire", SK_LEVEL_HUMAN },
  [PLAYER_EASY] = { "Easy", SK_LEVEL_EASY },
  [PLAYER_NORMAL] = { "Normal", SK_LEVEL_NORMAL },
  [PLAYER_HARD] = { "Hard", SK_LEVEL_HARD },
};

typedef struct
{
  const SkGame *game;
  const char *mode;
  /* The wave or round that a match is in. */
  int (*get_stage) (SkGameState *state);
} Subject;

/* Each is sorted. */
typedef struct
{
  int seconds[N_SEEDS];
  int stages[N_SEEDS];
  int scores[N_SEEDS];
} Results;

static int
get_classic_wave (SkGameState *state)
{
  return ((SkClassic *) state)->tally.wave;
}

static int
get_storm_wave (SkGameState *state)
{
  return ((SkStorm *) state)->tally.wave;
}

static int
get_air_round (SkGameState *state)
{
  return sk_anti_aircraft_get_rules (state)->round;
}

static int
get_defence_wave (SkGameState *state)
{
  return sk_air_defence_get_rules (state)->wave;
}

static void
set_fire (SkReferee *referee, gboolean is_held)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, "buttons", is_held ? SK_BUTTON_FIRE : SK_BUTTON_NONE);
  g_assert_true (sk_referee_move (referee, 0, move, NULL));
}

static SkReferee *
play (const Subject *subject, Player player, int seed)
{
  SkSetup setup = matches_set_up (subject->game, 1, players[player].level, seed);
  SkReferee *referee;

  setup.mode = sk_game_find_mode (subject->game, subject->mode);
  referee = sk_referee_new (&setup);
  sk_referee_limit_time (referee, LONGEST_TICKS);
  for (int tick = -SK_COUNTDOWN_TICKS; sk_referee_is_ticking (referee); tick++)
    {
      if (player == PLAYER_HOLDS && tick == 0)
        set_fire (referee, TRUE);
      else if (player == PLAYER_TAPS && tick >= 0)
        set_fire (referee, tick % TAP_TICKS == 0);
      sk_referee_tick (referee);
    }
  return referee;
}

static int
compare (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static Results
measure (const Subject *subject, Player player)
{
  Results results;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SkReferee) referee = play (subject, player, seed);
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

      results.seconds[seed] = (int) json_object_get_int_member (view, "seconds");
      results.stages[seed] = subject->get_stage (sk_referee_get_state (referee));
      results.scores[seed] = (int) json_object_get_int_member (view, "score");
    }
  qsort (results.seconds, N_SEEDS, sizeof (int), compare);
  qsort (results.stages, N_SEEDS, sizeof (int), compare);
  qsort (results.scores, N_SEEDS, sizeof (int), compare);
  return results;
}

static gboolean
meets_goal (const Results all[N_PLAYERS], Player player)
{
  int score = all[player].scores[MEDIAN];
  int easy_score = all[PLAYER_EASY].scores[MEDIAN];

  if (player > PLAYER_EASY)
    return score > all[player - 1].scores[MEDIAN];
  if (player >= PLAYER_TAPS)
    return TRUE;
  return all[player].stages[MEDIAN] <= LAST_EARLY_STAGE && score < MOST_LAZY_SHARE * easy_score;
}

/* Returns whether every goal is met. */
static gboolean
report (const Subject *subject)
{
  Results all[N_PLAYERS];
  gboolean is_met = TRUE;

  for (Player player = 0; player < N_PLAYERS; player++)
    all[player] = measure (subject, player);

  g_print ("%s, %s\n", subject->game->title, subject->mode);
  for (Player player = 0; player < N_PLAYERS; player++)
    {
      const Results *results = &all[player];

      g_print ("  %-12s %4d s, stage %2d (at most %2d), %7d points%s\n", players[player].title,
               results->seconds[MEDIAN], results->stages[MEDIAN], results->stages[N_SEEDS - 1],
               results->scores[MEDIAN], meets_goal (all, player) ? "" : "  MISSED");
      is_met &= meets_goal (all, player);
    }
  return is_met;
}

int
main (int argc, char **argv)
{
  const Subject subjects[] = {
    { &sk_asteroids_game, "classic", get_classic_wave },
    { &sk_storm_game, "storm", get_storm_wave },
    { matches_get_quick_air_game (), "classic", get_air_round },
    { matches_get_quick_air_game (), "raid", get_air_round },
    { matches_get_quick_game (), "defence", get_defence_wave },
  };
  gboolean is_met = TRUE;
  int n_found = 0;

  for (const Subject *each = subjects; each < subjects + G_N_ELEMENTS (subjects); each++)
    if (argc < 2 || g_str_equal (argv[1], each->mode))
      {
        is_met &= report (each);
        n_found++;
      }
  if (n_found == 0)
    g_printerr ("No solo mode is called “%s”\n", argv[1]);
  return !is_met || n_found == 0;
}
