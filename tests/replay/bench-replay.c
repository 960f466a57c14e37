/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size of five minutes of Asteroids, and how long it takes to open it and to seek in it.
 * Given a folder, it writes a short replay of every game there instead. */

#include "games/asteroids/classic.h"
#include "games/game-uis.h"
#include "replay/recording.h"
#include "support/stage.h"

#define SEEKS 50

static void
write_samples (const char *folder)
{
  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    {
      const SkGame *game = (*ui)->game;
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *path = g_strconcat (folder, "/", game->id, SK_REPLAY_SUFFIX, NULL);
      g_autoptr (GError) error = NULL;

      if (game->think == NULL)
        continue;

      bytes = record_computers (game, game->modes[0].min_seats, 6);
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                           &error);
      g_assert_no_error (error);
    }
}

/* From the request to the end of the frame that shows it, as the replay page does it. */
static double
measure_slowest_seek (const SkGameUi *ui, const SkReplay *replay)
{
  SkSetup setup = sk_setup_new (ui->game);
  g_autoptr (Stage) stage = NULL;
  SkRandom random = sk_random_new (1);
  gint64 slowest = 0;

  setup.n_seats = SK_CLASSIC_MAX_SEATS;
  stage = stage_new (ui, &setup, 1280, 720);
  memset (stage->seating.is_here, 0, sizeof stage->seating.is_here);
  stage_begin (stage);
  stage_await_frame (stage);

  for (int i = 0; i < SEEKS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      guint index = sk_replay_find (replay, sk_random_below (&random, 300000));
      g_autoptr (JsonObject) view = sk_replay_dup_view (replay, index);

      sk_playfield_begin (stage->playfield, &stage->seating);
      sk_playfield_show_view (stage->playfield, SK_NO_SEAT, view);
      stage_await_frame (stage);
      slowest = MAX (slowest, g_get_monotonic_time () - start);
    }
  return slowest / 1000.0;
}

int
main (int argc, char **argv)
{
  const SkGameUi *ui = sk_game_ui_find ("asteroids", NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SkReplay) replay = NULL;
  gint64 start;

  if (argc > 1)
    {
      write_samples (argv[1]);
      return 0;
    }

  adw_init ();
  bytes = record_computers (ui->game, SK_CLASSIC_MAX_SEATS, 300);
  start = g_get_monotonic_time ();
  replay = read_replay (bytes, NULL);
  g_print ("%d s with four ships: %.2f MB, opened in %.0f ms\n",
           sk_replay_get_time (replay, sk_replay_get_length (replay) - 1) / 1000,
           g_bytes_get_size (bytes) / 1e6, (g_get_monotonic_time () - start) / 1000.0);
  g_print ("slowest of %d seeks: %.0f ms\n", SEEKS, measure_slowest_seek (ui, replay));
  return 0;
}
