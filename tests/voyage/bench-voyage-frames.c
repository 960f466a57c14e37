/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The work of a frame with either back end, in each kind of scene of a voyage that the test pilot
 * flies: medians of the main thread's processor time, and of what a GPU would be sent.
 *
 * Arguments, all optional: width, height, frames a scene, and a prefix for pictures. */

#include "action/checks.h"
#include "games/voyage/widget/ui.h"
#include "voyage/pilot.h"

#include <stdlib.h>
#include <time.h>

typedef struct
{
  const char *name;
  int chapter;
  gboolean (*has_come) (const SkVoyage *seen);
} Scene;

static double
measure_to_goal (const SkVoyage *seen)
{
  return sk_vector_distance (sk_voyage_get_goal (seen).body.position,
                             seen->sector.ships->body.position);
}

static gboolean
is_landing (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_FLYING && measure_to_goal (seen) < 190;
}

static gboolean
is_approaching (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_FLYING && measure_to_goal (seen) < 850;
}

static gboolean
is_in_port (const SkVoyage *seen)
{
  return seen->screen == SK_SCREEN_PORT;
}

static gboolean
is_cruising (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_CRUISING && seen->flight_ticks > 100
         && sk_voyage_get_height (seen) < 1400;
}

static gboolean
is_fighting (const SkVoyage *seen)
{
  return sk_voyage_is_hunted (seen, 380);
}

static gboolean
is_at_mouth (const SkVoyage *seen)
{
  return sk_voyage_has_site (seen) && seen->flight == SK_FLIGHT_FLYING
         && measure_to_goal (seen) < 420;
}

static gboolean
is_escaping (const SkVoyage *seen)
{
  return sk_voyage_is_escaping (seen)
         && seen->log.ticks_left < (seen->job.seconds - 9) * SK_TICKS_PER_SECOND;
}

static const Scene scenes[] = {
  { "hop", 0, is_landing },           { "port", 1, is_in_port },
  { "blockade", 1, is_fighting },     { "station", 1, is_landing },
  { "mouth", 2, is_at_mouth },        { "cave", 2, voyage_is_under_fire },
  { "cruise", 3, is_cruising },       { "wreck", 3, is_landing },
  { "orbit", 4, is_landing },         { "landing", 5, is_landing },
  { "fight", 6, is_fighting },        { "desert", 7, voyage_is_under_fire },
  { "escape", 7, is_escaping },       { "giant", 8, is_approaching },
  { "ice", 9, voyage_is_under_fire }, { "descent", 10, is_approaching },
  { "lava", 10, is_landing },         { "base", 11, is_fighting },
};

static void
fly_unseen (Stage *stage, Pilot *pilot)
{
  pilot_act (pilot, stage->referee);
  for (int i = 0; i < PILOT_TICKS; i++)
    sk_referee_tick (stage->referee);
}

static double
get_milliseconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median (double *values, int n_values)
{
  qsort (values, n_values, sizeof *values, compare);
  return values[n_values / 2];
}

/* With @screen, the frame is painted too. */
static double
time_frame (SkCanvas *canvas, cairo_t *screen)
{
  SkBackend backend = screen != NULL ? SK_BACKEND_CAIRO : SK_BACKEND_NODES;
  g_autoptr (GskRenderNode) baked = frames_draw_complete (canvas, backend, 1);
  double start = get_milliseconds ();
  g_autoptr (GskRenderNode) node = frames_draw (canvas, backend, 1);

  if (screen != NULL)
    gsk_render_node_draw (node, screen);
  return get_milliseconds () - start;
}

static void
measure (Stage *stage, Pilot *pilot, const char *name, int n_frames, const char *prefix)
{
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);
  g_autoptr (cairo_surface_t) picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (GTK_WIDGET (canvas)),
                                  gtk_widget_get_height (GTK_WIDGET (canvas)));
  g_autoptr (cairo_t) screen = cairo_create (picture);
  g_autofree double *painting = g_new (double, n_frames);
  g_autofree double *building = g_new (double, n_frames);
  g_autofree double *uploads = g_new (double, n_frames);
  g_autofree char *path = g_strconcat (prefix != NULL ? prefix : "", name, ".png", NULL);

  sk_playfield_begin (stage->playfield, &stage->seating);
  for (int i = 0; i < n_frames; i++)
    {
      pilot_act (pilot, stage->referee);
      check_pass_frame (stage);
      uploads[i] = 100 * frames_count_uploads (canvas, 1);
      building[i] = time_frame (canvas, NULL);
      painting[i] = time_frame (canvas, screen);
    }
  g_print ("%-8s cairo %4.1f ms, GPU %.2f ms, uploads %.2f%%\n", name,
           get_median (painting, n_frames), get_median (building, n_frames),
           get_median (uploads, n_frames));
  if (prefix != NULL)
    cairo_surface_write_to_png (picture, path);
}

static int
get_argument (int argc, char **argv, int index, int fallback)
{
  return index < argc ? (int) g_ascii_strtoll (argv[index], NULL, 10) : fallback;
}

int
main (int argc, char **argv)
{
  SkSetup setup = voyage_setup_new (1);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  g_autoptr (Stage) stage = NULL;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  adw_init ();
  stage = stage_new (&sk_voyage_ui, &setup, get_argument (argc, argv, 1, 1280),
                     get_argument (argc, argv, 2, 720));
  stage->seating.is_local = TRUE;
  stage_begin (stage);
  sk_action_field_set_frozen (SK_ACTION_FIELD (stage->playfield), TRUE);
  stage_await_frame (stage);
  for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      do
        fly_unseen (stage, pilot);
      while (sk_referee_is_ticking (stage->referee)
             && (pilot->seen.log.chapter < scene->chapter || !scene->has_come (&pilot->seen)));
      measure (stage, pilot, scene->name, get_argument (argc, argv, 3, 90),
               argc > 4 ? argv[4] : NULL);
    }
  return 0;
}
