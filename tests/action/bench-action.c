/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames, key-to-picture delay and prediction in the real-time games. docs/performance.md
 * says what each figure means. */

#include "action/rig.h"
#include "action/work.h"
#include "games/game-uis.h"

#include <sys/resource.h>

#define FRAME (1e6 / 60)
#define MEASURED_SECONDS 10
#define BARE_SECONDS 4

typedef struct
{
  const char *game;
  const char *mode;
  double craft_length;
  /* The busiest moment is where computers at every seat have got to after this long. */
  SkLevel level;
  int busy_second;
  int n_seats;
} Subject;

typedef struct
{
  int width;
  int height;
  int scale;
} Screen;

static const Subject subjects[] = {
  { "anti-aircraft", "raid", 60, SK_LEVEL_NORMAL, 122, 2 },
  { "anti-aircraft", "defence", 60, SK_LEVEL_NORMAL, 145, 8 },
  { "asteroids", "classic", 26, SK_LEVEL_HARD, 150, 2 },
  { "asteroids", "dogfight", 40, SK_LEVEL_HARD, 95, 8 },
  { "asteroids", "storm", 40, SK_LEVEL_HARD, 45, 8 },
  { "tank-wars", "deathmatch", 1.56, SK_LEVEL_HARD, 10, 2 },
  { "tank-wars", "free-for-all", 1.1, SK_LEVEL_HARD, 60, 8 },
  { "tank-wars", "flag", 1.1, SK_LEVEL_HARD, 60, 8 },
  { "tank-wars", "last-tank", 1.1, SK_LEVEL_HARD, 20, 8 },
};

/* A match that computers have played up to its busiest moment, and play on. A game's callbacks
 * take no data of their own. */
static SkReferee *busy_match;

static SkGameState *
take_busy_match (const SkSetup *setup)
{
  return sk_referee_get_state (busy_match);
}

static void
step_busy_match (SkGameState *state, const SkInput *inputs)
{
  sk_referee_tick (busy_match);
}

static void
free_busy_match (SkGameState *state)
{
  g_clear_pointer (&busy_match, sk_referee_free);
}

static SkSetup
create_setup (const Subject *subject, int n_seats)
{
  const SkGame *game = sk_game_ui_find (subject->game, subject->mode)->game;
  SkSetup setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, subject->mode));

  setup.n_seats = n_seats;
  return setup;
}

/* With the first seed whose match outlasts the measurement. */
static Scene
find_busy_scene (const Subject *subject)
{
  const SkGameUi *ui = sk_game_ui_find (subject->game, subject->mode);
  Scene scene = { ui, create_setup (subject, subject->n_seats),
                  SK_COUNTDOWN_TICKS + subject->busy_second * SK_TICKS_PER_SECOND };

  for (int seat = 0; seat < subject->n_seats; seat++)
    scene.setup.levels[seat] = subject->level;

  for (scene.setup.seed = 1; scene.setup.seed <= 50; scene.setup.seed++)
    {
      g_autoptr (SkReferee) trial = scene_play (&(Scene){
          ui, scene.setup, scene.n_ticks + (MEASURED_SECONDS + 5) * SK_TICKS_PER_SECOND });

      if (sk_referee_is_ticking (trial))
        return scene;
    }
  g_error ("No match of %s lasts until its busiest moment", subject->mode);
}

static SkGame
make_busy_game (const Scene *scene)
{
  SkGame game = *scene->ui->game;

  busy_match = scene_play (scene);
  game.create = take_busy_match;
  game.step = step_busy_match;
  game.destroy = free_busy_match;
  return game;
}

static void
measure_work (gconstpointer data)
{
  Scene scene = find_busy_scene (data);

  work_report (&scene);
}

static double
get_processor_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
         + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static guint
count_frames (Rig *rig, guint milliseconds)
{
  g_array_set_size (rig->frames, 0);
  rig_run (rig, milliseconds);
  return rig->frames->len;
}

static void
report_idle_frames (Rig *rig)
{
  guint n_paused;

  sk_action_field_toggle_pause (rig->field);
  rig_run (rig, 500);
  n_paused = count_frames (rig, 1000);
  sk_action_field_toggle_pause (rig->field);
  gtk_widget_set_visible (GTK_WIDGET (rig->stage->window), FALSE);
  rig_run (rig, 500);
  g_print ("# %u frames in a second paused, %u hidden\n", n_paused, count_frames (rig, 1000));
}

static void
report_busy_frames (Rig *rig)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  double used = -get_processor_seconds ();
  guint n_frames = count_frames (rig, MEASURED_SECONDS * 1000);
  const RigFrame *frames = &g_array_index (rig->frames, RigFrame, 0);
  guint n_on_time = 0;

  used += get_processor_seconds ();
  for (guint i = 1; i < n_frames; i++)
    {
      double cost = (frames[i].work - frames[i - 1].work) / 1e3;

      g_array_append_val (costs, cost);
      n_on_time += frames[i].time - frames[i - 1].time < 1.5 * FRAME;
    }
  g_print ("# %.1f frames a second, %.1f%% on time, %.0f%% of a core\n",
           (double) n_frames / MEASURED_SECONDS, 100.0 * n_on_time / (n_frames - 1),
           100 * used / MEASURED_SECONDS);
  g_print ("# work for a frame: median %.1f ms, 99%% within %.1f, the most %.1f\n",
           work_get_quantile (costs, 0.5), work_get_quantile (costs, 0.99),
           work_get_quantile (costs, 1));
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

static gboolean
count_and_draw (GtkWidget *area, GdkFrameClock *clock, gpointer n_frames)
{
  ++*(int *) n_frames;
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

/* What this machine can do at best: a drawing area that copies one picture in each frame. */
static void
report_bare_frames (Rig *rig, const Screen *screen)
{
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, screen->width * screen->scale, screen->height * screen->scale);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "content", area, "default-width",
                                    screen->width, "default-height", screen->height, NULL);
  int n_frames = 0;

  sk_paint_color (cr, 0x204060, 1);
  cairo_paint (cr);
  cairo_surface_set_device_scale (picture, screen->scale, screen->scale);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, picture, NULL);
  gtk_widget_add_tick_callback (area, count_and_draw, &n_frames, NULL);
  gtk_window_present (window);
  rig_run (rig, 500);
  n_frames = 0;
  rig_run (rig, BARE_SECONDS * 1000);
  g_print ("# a bare drawing area: %.1f frames a second\n", (double) n_frames / BARE_SECONDS);
  gtk_window_destroy (window);
}

static void
save_picture (Rig *rig, const char *folder)
{
  g_autoptr (cairo_surface_t) picture = stage_take_picture (rig->stage);
  g_autofree char *name = g_strdelimit (g_strdup (g_test_get_path () + 1), "/", '-');
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);

  cairo_surface_write_to_png (picture, path);
}

static void
measure_frames (const Subject *subject, const Screen *screen)
{
  Scene scene = find_busy_scene (subject);
  SkSetup setup = create_setup (subject, subject->n_seats);
  SkGame game = make_busy_game (&scene);
  g_autoptr (Rig) rig =
      rig_new (scene.ui, &game, &setup, RIG_TOGETHER, screen->width, screen->height);

  report_busy_frames (rig);
  if (g_getenv ("PICTURES") != NULL)
    save_picture (rig, g_getenv ("PICTURES"));
  report_idle_frames (rig);
  if (screen->scale > 1)
    report_bare_frames (rig, screen);
}

static void
measure_720p (gconstpointer subject)
{
  measure_frames (subject, &(Screen){ 1280, 720, 1 });
}

static void
measure_1080p (gconstpointer subject)
{
  measure_frames (subject, &(Screen){ 1920, 1080, 1 });
}

static void
measure_dense (gconstpointer subject)
{
  measure_frames (subject, &(Screen){ 1360, 900, 2 });
}

static Rig *
start_match_for_two (const Subject *subject, RigWay way)
{
  const SkGameUi *ui = sk_game_ui_find (subject->game, subject->mode);
  SkSetup setup = create_setup (subject, 2);

  return rig_new (ui, ui->game, &setup, way, 1280, 720);
}

/* Where the first seat's craft is on screen. */
static SkPose
get_shown_pose (Rig *rig)
{
  const SkActionFrame *frame = sk_action_field_get_frame (rig->field);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (rig->field);
  SkPose before = { 0 };
  SkPose after = { 0 };

  if (frame->is_predicted[0])
    return frame->poses[0];

  game->predict (rig->field, frame->before, 0, NULL, 0, &before);
  game->predict (rig->field, frame->after, 0, NULL, 0, &after);
  return (SkPose){ sk_vector_mix (before.position, after.position, frame->blend),
                   before.angle + frame->blend * sk_angle_between (before.angle, after.angle) };
}

/* By about half a pixel. */
static gboolean
has_moved (Rig *rig, const Subject *subject, SkPose from)
{
  SkPose pose = get_shown_pose (rig);

  return sk_vector_distance (pose.position, from.position) > subject->craft_length / 100
         || fabs (sk_angle_between (pose.angle, from.angle)) > 0.02;
}

/* Adds the time in frames, and the count of pictures, from a press of @key until the craft is seen
 * to move. Only if it was at rest. */
static void
time_key (Rig *rig, const Subject *subject, const SkKey *key, GArray *delays, GArray *counts)
{
  SkPose rest;
  gint64 pressed;
  guint wait = g_random_int_range (50, 67);
  double delay;
  double count = 0;

  rig_run (rig, 300);
  rest = get_shown_pose (rig);
  /* Timed from when the key is due, since a frame that is being drawn makes it wait. */
  pressed = g_get_monotonic_time () + wait * G_TIME_SPAN_MILLISECOND;
  rig_run (rig, wait);
  if (has_moved (rig, subject, rest))
    return;

  check_key (rig->stage, key, TRUE);
  do
    rig_await_frame (rig);
  while (++count < 20 && !has_moved (rig, subject, rest));
  delay = (g_get_monotonic_time () - pressed) / FRAME;
  g_array_append_val (delays, delay);
  g_array_append_val (counts, count);
  rig_run (rig, 60);
  check_key (rig->stage, key, FALSE);
}

static void
report_key_delay (Rig *rig, const Subject *subject)
{
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < 25; i++)
    time_key (rig, subject, sk_key_find (0, i % 2 == 0 ? SK_BUTTON_LEFT : SK_BUTTON_RIGHT), delays,
              counts);
  g_print ("# key to picture: median %.1f frames, 90%% within %.1f (%u presses)\n",
           work_get_quantile (delays, 0.5), work_get_quantile (delays, 0.9), delays->len);
  g_print ("# pictures drawn until it shows: median %.0f\n", work_get_quantile (counts, 0.5));
}

static void
measure_keys (gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (Rig) rig = start_match_for_two (subject, RIG_ALONE);

  report_key_delay (rig, subject);
}

static void
note_correction (SkClient *client, JsonObject *view, GArray *corrections)
{
  double correction =
      sk_action_field_get_correction (g_object_get_data (G_OBJECT (client), "field"));

  g_array_append_val (corrections, correction);
}

static void
measure_relay (gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (GArray) corrections = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (Rig) rig = start_match_for_two (subject, RIG_RELAYED);
  gint64 start;
  int n_bytes;

  report_key_delay (rig, subject);
  start = g_get_monotonic_time ();
  n_bytes = relay_count_bytes (rig->relay);
  g_object_set_data (G_OBJECT (rig->clients[0]), "field", rig->field);
  g_signal_connect (rig->clients[0], "message::view", G_CALLBACK (note_correction), corrections);
  while (g_get_monotonic_time () - start < MEASURED_SECONDS * G_TIME_SPAN_SECOND)
    {
      sk_action_field_hold_buttons (rig->field, 0, g_random_int_range (0, SK_BUTTON_FIRE));
      rig_run (rig, g_random_int_range (60, 400));
    }

  g_print ("# corrections: 99%% within %.3f of the craft's length, the largest %.3f (%u views)\n",
           work_get_quantile (corrections, 0.99) / subject->craft_length,
           work_get_quantile (corrections, 1) / subject->craft_length, corrections->len);
  g_print ("# %.1f KB a second, round trip %.0f ms\n",
           (relay_count_bytes (rig->relay) - n_bytes) * 1e3 / (g_get_monotonic_time () - start),
           sk_client_get_round_trip (rig->clients[0]) / 1e3);
}

static void
add (const Subject *subject, const char *name, GTestDataFunc measure)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s/%s", subject->game, subject->mode, name);

  g_test_add_data_func (path, subject, measure);
}

int
main (int argc, char **argv)
{
  stage_init_tests (&argc, &argv);
  for (const Subject *subject = subjects; subject < subjects + G_N_ELEMENTS (subjects); subject++)
    {
      /* A process has one scale. */
      if (g_strcmp0 (g_getenv ("GDK_SCALE"), "2") == 0)
        {
          add (subject, "dense", measure_dense);
          continue;
        }
      add (subject, "work", measure_work);
      add (subject, "720p", measure_720p);
      add (subject, "1080p", measure_1080p);
      add (subject, "keys", measure_keys);
      add (subject, "relay", measure_relay);
    }
  return g_test_run ();
}
