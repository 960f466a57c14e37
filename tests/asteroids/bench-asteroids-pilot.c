/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How well each level of the computer plays a duel, and how large its views are. A ship that only
 * turns and fires, without aiming, stands in for a newcomer. */

#include "core/referee.h"
#include "games/asteroids/classic.h"
#include "games/asteroids/game.h"

#include <gio/gio.h>
#include <stdlib.h>

#define N_SEEDS 21
#define DUEL_TICKS (90 * SK_TICKS_PER_SECOND)
#define REPLAY_TICKS (5 * 60 * SK_TICKS_PER_SECOND)

static SkReferee *
start (SkLevel level, int n_seats, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);

  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return sk_referee_new (&setup);
}

static int
compare (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static void
print_spread (const char *title, int values[N_SEEDS])
{
  qsort (values, N_SEEDS, sizeof values[0], compare);
  g_print ("  %s %d (%d to %d)", title, values[N_SEEDS / 2], values[N_SEEDS / 10],
           values[N_SEEDS - 1 - N_SEEDS / 10]);
}

/* With @buttons held throughout, or at a computer's @level. */
static void
measure_duel (const char *title, SkLevel level, SkButtons buttons)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");
  int scores[N_SEEDS];

  json_object_set_int_member (move, "buttons", buttons);
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SkReferee) referee = start (level, 1, seed);

      sk_referee_limit_time (referee, DUEL_TICKS);
      sk_referee_move (referee, 0, move, NULL);
      while (sk_referee_is_ticking (referee))
        sk_referee_tick (referee);
      scores[seed] = ((SkClassic *) sk_referee_get_state (referee))->tally.score;
    }

  g_print ("%-13s", title);
  print_spread ("score", scores);
  g_print ("\n");
}

static void
measure_views (int n_seats)
{
  g_autoptr (SkReferee) referee = start (SK_LEVEL_HARD, n_seats, 1);
  SkClassic *classic = (SkClassic *) sk_referee_get_state (referee);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
  gsize total = 0;
  gsize longest = 0;

  while (classic->sector.tick < REPLAY_TICKS)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
      g_autofree char *line = sk_json_to_string (view);
      gsize length = 0;

      g_output_stream_printf (stream, &length, NULL, NULL, "%s\n", line);
      total += length;
      longest = MAX (longest, length);
      classic->tally.lives = 9;
      sk_referee_tick (referee);
      sk_referee_tick (referee);
    }

  g_output_stream_close (stream, NULL, NULL);
  g_print ("%d ships, five minutes: %.1f KB a second, %.1f at the peak; %.2f MB compressed\n",
           n_seats, total / 300e3, longest * 30 / 1e3,
           g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)) / 1e6);
}

int
main (void)
{
  g_print ("Median (10th to 90th percentile) of %d duels of a cup, of 90 seconds\n", N_SEEDS);
  measure_duel ("turn and fire", SK_LEVEL_HUMAN, SK_BUTTON_RIGHT | SK_BUTTON_FIRE);
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    measure_duel (sk_level_to_string (level), level, SK_BUTTON_NONE);
  measure_views (1);
  measure_views (SK_CLASSIC_MAX_SEATS);
  return 0;
}
