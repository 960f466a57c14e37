/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/work.h"

#include <time.h>

#define N_FRAMES 360

/* The match is joined in its middle, so at first much is seen for the first time. These frames
 * count for the longest alone. */
#define N_UNSTEADY_FRAMES 60

#define CACHE_CAPACITY ((gsize) 128 << 20)

typedef enum
{
  SCREEN_1080P,
  SCREEN_SCALE_125,
  SCREEN_SCALE_150,
  SCREEN_720P,
  SCREEN_DENSE,
  N_SCREENS,
} Screen;

/* In device pixels. */
static const struct
{
  int width;
  int height;
  double scale;
} screens[N_SCREENS] = {
  { 1920, 1080, 1 }, { 1920, 1080, 1.25 }, { 1920, 1080, 1.5 }, { 1280, 720, 1 }, { 2720, 1800, 2 },
};

/* A match on one screen. Times are in milliseconds, and uploads in percent of the window. */
typedef struct
{
  Stage *stage;
  SkCanvas *canvas;
  SkSpriteCache *cache;
  SkDrawingTarget target;
  cairo_surface_t *window;
  GArray *times;
  GArray *uploads;
  double longest;
} Meter;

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

static GskRenderNode *
draw (Meter *self, gboolean *is_complete)
{
  g_autoptr (SkDrawing) drawing = sk_drawing_new (self->cache, &self->target);

  SK_CANVAS_GET_CLASS (self->canvas)->draw (self->canvas, drawing);
  *is_complete = sk_drawing_is_complete (drawing);
  return sk_drawing_finish (drawing);
}

static void
await_baking (Meter *self)
{
  while (sk_sprite_cache_get_usage (self->cache).n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
meter_init (Meter *self, const Play *play, SkBackend backend, Screen screen)
{
  int width = screens[screen].width;
  int height = screens[screen].height;
  double scale = screens[screen].scale;
  Stage *stage = play_open_stage (play, (int) (width / scale), (int) (height / scale));
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);

  *self = (Meter){
    .stage = stage,
    .canvas = canvas,
    .cache = sk_sprite_cache_new (CACHE_CAPACITY),
    .target = { backend, gtk_widget_get_width (GTK_WIDGET (canvas)),
                gtk_widget_get_height (GTK_WIDGET (canvas)), scale, .bands = sk_bands_new (1) },
    .window = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height),
    .times = g_array_new (FALSE, FALSE, sizeof (double)),
    .uploads = g_array_new (FALSE, FALSE, sizeof (double)),
  };
  /* Or the window would draw the game too, at another scale. */
  gtk_widget_set_visible (GTK_WIDGET (stage->window), FALSE);

  /* The countdown gives a game this time. */
  for (gboolean is_complete = FALSE; !is_complete; await_baking (self))
    {
      g_autoptr (GskRenderNode) node = draw (self, &is_complete);

      if (backend == SK_BACKEND_CAIRO)
        frames_paint_as_gtk (node, self->window, scale);
      else
        frames_count_new_pixels (node);
    }
}

static void
meter_clear (Meter *self)
{
  stage_free (self->stage);
  g_object_unref (self->cache);
  sk_bands_free (self->target.bands);
  cairo_surface_destroy (self->window);
  g_array_unref (self->times);
  g_array_unref (self->uploads);
}

static void
animate (Meter *self)
{
  if (SK_IS_ACTION_FIELD (self->stage->playfield))
    {
      sk_action_field_catch_up (SK_ACTION_FIELD (self->stage->playfield));
      sk_action_field_animate (SK_ACTION_FIELD (self->stage->playfield), 1.0 / SK_TICKS_PER_SECOND);
    }
  else
    SK_CANVAS_GET_CLASS (self->canvas)->advance (self->canvas, 1.0 / SK_TICKS_PER_SECOND);
}

static void
time_frame (Meter *self, gboolean is_steady)
{
  double time = -get_milliseconds ();
  gboolean is_complete;
  g_autoptr (GskRenderNode) node = draw (self, &is_complete);
  double upload = 0;

  if (self->target.backend == SK_BACKEND_CAIRO)
    frames_paint_as_gtk (node, self->window, self->target.scale);
  time += get_milliseconds ();
  if (self->target.backend == SK_BACKEND_NODES)
    upload = 100 * frames_count_new_pixels (node) / cairo_image_surface_get_width (self->window)
             / cairo_image_surface_get_height (self->window);

  self->longest = MAX (self->longest, time);
  if (is_steady)
    {
      g_array_append_val (self->times, time);
      g_array_append_val (self->uploads, upload);
    }
}

/* The screens take turns at each frame, so whatever else the machine does slows them alike. */
static void
measure (const Scene *scene, SkBackend backend, Meter *meters, int n_screens)
{
  g_autoptr (Play) play = scene_play (scene);

  for (int i = 0; i < n_screens; i++)
    meter_init (&meters[i], play, backend, i);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      gboolean has_views = play_tick (play);

      for (int i = 0; i < n_screens; i++)
        {
          Meter *meter = &meters[(frame + i) % n_screens];

          if (has_views)
            play_show_views (play, meter->stage);
          animate (meter);
          time_frame (meter, frame >= N_UNSTEADY_FRAMES);
          await_baking (meter);
        }
    }
}

static double
get_median (const Meter *meter)
{
  return work_get_quantile (meter->times, 0.5);
}

static void
report_back_end (const Scene *scene, SkBackend backend)
{
  const char *name = backend == SK_BACKEND_NODES ? "GPU" : "cairo";
  /* At the other sizes, cairo is measured by its frame rate. */
  int n_screens = backend == SK_BACKEND_NODES ? N_SCREENS : SCREEN_720P;
  Meter meters[N_SCREENS];
  const Meter *whole = &meters[SCREEN_1080P];

  measure (scene, backend, meters, n_screens);
  g_print ("# %s: at 1080p, median frame %.2f ms, longest %.1f\n", name, get_median (whole),
           whole->longest);
  g_print ("# %s: scales 1.25 and 1.5 take %.2f and %.2f times the work\n", name,
           get_median (&meters[SCREEN_SCALE_125]) / get_median (whole),
           get_median (&meters[SCREEN_SCALE_150]) / get_median (whole));
  if (backend == SK_BACKEND_NODES)
    {
      g_print ("# GPU: median frame %.2f ms at 720p, %.2f at 2720x1800\n",
               get_median (&meters[SCREEN_720P]), get_median (&meters[SCREEN_DENSE]));
      g_print ("# GPU: uploads at 1080p, median %.2f%% of the window, 90%% within %.2f%%\n",
               work_get_quantile (whole->uploads, 0.5), work_get_quantile (whole->uploads, 0.9));
    }
  for (int i = 0; i < n_screens; i++)
    meter_clear (&meters[i]);
}

void
work_report (const Scene *scene)
{
  report_back_end (scene, SK_BACKEND_NODES);
  report_back_end (scene, SK_BACKEND_CAIRO);
}
