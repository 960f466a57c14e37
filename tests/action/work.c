/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/work.h"

#include <time.h>

#define N_FRAMES 300
#define N_ROUNDS 3

/* Painting is the dear part of a measurement, and a frame is much like the one before it. */
#define PAINTING_STRIDE 5

/* Times are in milliseconds, and uploads in percent of the canvas. */
typedef struct
{
  double median;
  double longest;
  double median_upload;
  double high_upload;
} Work;

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
work_get_quantile (GArray *values, double share)
{
  g_assert_cmpuint (values->len, >, 0);
  g_array_sort (values, compare);
  return g_array_index (values, double, (guint) (share * (values->len - 1)));
}

static double
get_milliseconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

SkReferee *
scene_play (const Scene *scene)
{
  SkReferee *referee = sk_referee_new (&scene->setup);

  while (sk_referee_play_computer (referee))
    ;
  for (int tick = 0; tick < scene->n_ticks; tick++)
    sk_referee_tick (referee);
  return referee;
}

static Stage *
open_scene (const Scene *scene, int width, int height)
{
  Stage *stage = stage_new (scene->ui, &scene->setup, width, height);

  for (int seat = 0; seat < MIN (scene->setup.n_seats, 2); seat++)
    stage->seating.is_here[seat] = TRUE;
  stage->referee = scene_play (scene);
  sk_playfield_begin (stage->playfield, &stage->seating);
  sk_action_field_set_frozen (SK_ACTION_FIELD (stage->playfield), TRUE);
  stage_show_views (stage);
  stage_await_frame (stage);
  return stage;
}

static void
await_baking (void)
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();

  while (sk_sprite_cache_get_usage (cache).n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* Measures the scene in a window that has this many device pixels at @scale. */
static Work
measure (const Scene *scene, SkBackend backend, int width, int height, double scale)
{
  g_autoptr (Stage) stage = open_scene (scene, (int) (width / scale), (int) (height / scale));
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);
  g_autoptr (cairo_surface_t) screen =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) uploads = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GskRenderNode) first = NULL;
  double painting = 0;

  /* The countdown gives a game this time. */
  first = frames_draw_complete (canvas, backend, scale);
  if (backend == SK_BACKEND_CAIRO)
    frames_paint_as_gtk (first, screen, scale);
  for (int i = 0; i < N_FRAMES; i++)
    {
      g_autoptr (GskRenderNode) node = NULL;
      double time;
      double upload = 0;

      check_pass_frame (stage);
      time = -get_milliseconds ();
      node = frames_draw (canvas, backend, scale);
      time += get_milliseconds ();
      if (backend == SK_BACKEND_NODES)
        upload = 100 * frames_count_new_pixels (node) / width / height;
      else if (i % PAINTING_STRIDE == 0)
        {
          painting = -get_milliseconds ();
          frames_paint_as_gtk (node, screen, scale);
          painting += get_milliseconds ();
        }
      time += painting;
      g_array_append_val (times, time);
      g_array_append_val (uploads, upload);
      await_baking ();
    }
  return (Work){ work_get_quantile (times, 0.5), work_get_quantile (times, 1),
                 work_get_quantile (uploads, 0.5), work_get_quantile (uploads, 0.9) };
}

/* Whatever else runs on the machine only ever adds to a time, so the scales take turns, and each
 * keeps its quickest round. */
static void
compare_scales (const Scene *scene, SkBackend backend, Work works[3])
{
  for (int round = 0; round < N_ROUNDS; round++)
    for (int i = 0; i < 3; i++)
      {
        Work work = measure (scene, backend, 1920, 1080, 1 + 0.25 * i);

        if (round == 0 || work.median < works[i].median)
          works[i] = work;
      }
}

static void
report_back_end (const Scene *scene, SkBackend backend, const char *name)
{
  Work small = measure (scene, backend, 1280, 720, 1);
  Work dense = measure (scene, backend, 2720, 1800, 2);
  Work scaled[3];
  Work whole;

  compare_scales (scene, backend, scaled);
  whole = scaled[0];
  g_print ("# %s: median frame %.2f ms at 720p, %.2f at 1080p, %.2f at 2720x1800\n", name,
           small.median, whole.median, dense.median);
  g_print ("# %s: longest frame at 1080p %.1f ms\n", name, whole.longest);
  g_print ("# %s: scales 1.25 and 1.5 take %.2f and %.2f times the work\n", name,
           scaled[1].median / whole.median, scaled[2].median / whole.median);
  if (backend == SK_BACKEND_NODES)
    g_print ("# %s: uploads at 1080p, median %.2f%% of the window, 90%% within %.2f%%\n", name,
             whole.median_upload, whole.high_upload);
}

void
work_report (const Scene *scene)
{
  report_back_end (scene, SK_BACKEND_NODES, "GPU");
  report_back_end (scene, SK_BACKEND_CAIRO, "cairo");
}
