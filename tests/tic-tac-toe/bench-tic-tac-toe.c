/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The busiest scene of Tic-Tac-Toe, again and again at 1280 by 720: the last mark, two winning
 * lines and their confetti. */

#include "core/settings.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/view.h"
#include "games/tic-tac-toe/widget/ui.h"
#include "support/stage.h"

#include <time.h>

#define N_ROUNDS 5
#define ROUND_LENGTH (2 * G_TIME_SPAN_SECOND)
/* A frame and a half. */
#define LATE (25 * G_TIME_SPAN_MILLISECOND)

static void
play (Stage *stage, const char *cells)
{
  for (; *cells != '\0'; cells++)
    {
      g_autoptr (JsonObject) move = sk_tic_tac_toe_new_move (*cells - '0');

      sk_playfield_send (stage->playfield, sk_referee_get_state (stage->referee)->turn, move);
      stage_deliver (stage);
    }
  stage_await_frame (stage);
}

int
main (void)
{
  SkSetup setup = sk_setup_new (&sk_tic_tac_toe_game);
  g_autoptr (Stage) stage = NULL;

  clock_t busy = 0;
  int n_frames = 0;
  int n_late = 0;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  adw_init ();
  g_settings_set_boolean (sk_settings_get (), "muted", TRUE);
  stage = stage_new (&sk_tic_tac_toe_ui, &setup, 1280, 720);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      gint64 start;
      gint64 last;

      stage_begin (stage);
      play (stage, "01236587");
      busy -= clock ();

      last = start = g_get_monotonic_time ();
      for (play (stage, "4"); last - start < ROUND_LENGTH; last = g_get_monotonic_time ())
        {
          stage_await_frame (stage);
          n_frames++;
          n_late += g_get_monotonic_time () - last > LATE;
        }

      busy += clock ();
    }

  g_print ("%.1f frames a second, %.1f%% on time, %.2f ms of processor time a frame\n",
           (double) n_frames * G_TIME_SPAN_SECOND / (N_ROUNDS * ROUND_LENGTH),
           100 - 100.0 * n_late / n_frames, 1000.0 * busy / CLOCKS_PER_SEC / n_frames);
  return 0;
}
