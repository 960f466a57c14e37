/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time of an armada's frames, with eight fleets and salvo after salvo. */

#include "games/battleship/armada/widget/ui.h"
#include "support/frames.h"
#include "support/probe.h"

#include <time.h>

#define WIDTH 1920
#define HEIGHT 1080
#define FIRST_ROUND 6
#define N_ROUNDS 8
#define FRAMES_A_ROUND 80
#define N_FRAMES (N_ROUNDS * FRAMES_A_ROUND)

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
play_round (Stage *stage)
{
  sk_referee_move_for (stage->referee, 0);
  while (sk_referee_play_computer (stage->referee))
    ;
  stage_show_views (stage);
}

/* With no GPU, that includes copying the frame to a picture of the window. */
static double
time_frame (SkCanvas *canvas, SkBackend backend, cairo_t *window)
{
  double start = get_milliseconds ();
  GskRenderNode *node;

  SK_CANVAS_GET_CLASS (canvas)->advance (canvas, 1.0 / 60);
  node = frames_draw (canvas, backend, 1);
  if (backend == SK_BACKEND_CAIRO)
    gsk_render_node_draw (node, window);
  gsk_render_node_unref (node);
  return get_milliseconds () - start;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (SkBackend backend, const char *name)
{
  g_autoptr (cairo_surface_t) picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) window = cairo_create (picture);
  SkSetup setup = sk_setup_new (sk_armada_ui.game);
  g_autoptr (Stage) stage = NULL;
  double times[N_FRAMES];
  SkCanvas *canvas;

  setup.n_seats = SK_MAX_SEATS;
  for (int seat = 1; seat < setup.n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  set_animations (FALSE);
  stage = stage_new (&sk_armada_ui, &setup, WIDTH, HEIGHT);
  stage_begin (stage);
  for (int round = 0; round < FIRST_ROUND; round++)
    play_round (stage);
  stage_await_frame (stage);
  canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);
  cairo_surface_destroy (frames_take_picture (canvas, SK_BACKEND_CAIRO, 1));

  set_animations (TRUE);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      if (frame % FRAMES_A_ROUND == 0)
        play_round (stage);
      times[frame] = time_frame (canvas, backend, window);
    }
  qsort (times, G_N_ELEMENTS (times), sizeof *times, compare_times);
  g_print ("%s, %d×%d: median %.1f ms, 99%% %.1f ms, longest %.1f ms\n", name,
           gtk_widget_get_width (GTK_WIDGET (canvas)), gtk_widget_get_height (GTK_WIDGET (canvas)),
           times[N_FRAMES / 2], times[N_FRAMES * 99 / 100], times[N_FRAMES - 1]);
}

int
main (int argc, char **argv)
{
  adw_init ();
  measure (SK_BACKEND_CAIRO, "Painting with cairo");
  measure (SK_BACKEND_NODES, "Building nodes for a GPU");
  return 0;
}
