/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames, key-to-picture delay and prediction in the real-time games. docs/performance.md
 * says what each figure means. */

#include "action/rig.h"
#include "action/work.h"

#include <sys/resource.h>

#define FRAME (1e6 / 60)
#define BUSY_SECONDS 5
#define BARE_SECONDS 2
#define RELAY_SECONDS 10
#define N_PRESSES 13

typedef struct
{
  int width;
  int height;
  int scale;
} Screen;

static const Scene scenes[] = {
  { "anti-aircraft", "raid", SCENE_COMPUTERS, 2, SK_LEVEL_NORMAL, 122, 60, 0 },
  { "anti-aircraft", "defence", SCENE_COMPUTERS, 8, SK_LEVEL_NORMAL, 145, 60, 0 },
  { "asteroids", "classic", SCENE_COMPUTERS, 2, SK_LEVEL_HARD, 150, 26, 0 },
  { "asteroids", "dogfight", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 95, 40, 0 },
  { "asteroids", "storm", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 45, 40, 0 },
  { "asteroids", "voyage", SCENE_CAVE, 1, SK_LEVEL_HUMAN, 0, 0, 0 },
  { "battleship", "armada", SCENE_SALVOS, 8, SK_LEVEL_NORMAL, 5, 0, 0 },
  { "tank-wars", "deathmatch", SCENE_COMPUTERS, 2, SK_LEVEL_HARD, 10, 1.56, 0 },
  { "tank-wars", "free-for-all", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 60, 1.1, 0 },
  { "tank-wars", "teams", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 60, 1.1, 0 },
  { "tank-wars", "flag", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 60, 1.1, 0 },
  { "tank-wars", "last-tank", SCENE_COMPUTERS, 8, SK_LEVEL_HARD, 20, 1.1, 0 },
  { "tank-wars", "missions", SCENE_COMPUTERS, 4, SK_LEVEL_EASY, 2, 1.1, 19 },
};

/* What the host plays in place of a new match. A game's callbacks take no data of their own. */
static Play *busy_match;

static SkGameState *
take_busy_match (const SkSetup *setup)
{
  return sk_referee_get_state (play_get_referee (busy_match));
}

static void
step_busy_match (SkGameState *state, const SkInput *inputs)
{
  play_tick (busy_match);
}

static void
free_busy_match (SkGameState *state)
{
  g_clear_pointer (&busy_match, play_free);
}

static SkGame
make_busy_game (const Scene *scene)
{
  SkGame game = *scene_get_ui (scene)->game;

  busy_match = scene_play (scene);
  game.create = take_busy_match;
  game.step = step_busy_match;
  game.destroy = free_busy_match;
  return game;
}

static void
measure_work (gconstpointer scene)
{
  work_report (scene);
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
count_frames (GArray *frames, guint milliseconds)
{
  g_array_set_size (frames, 0);
  rig_run (milliseconds);
  return frames->len;
}

static void
report_busy_frames (GArray *log)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  double used = -get_processor_seconds ();
  guint n_frames = count_frames (log, BUSY_SECONDS * 1000);
  const RigFrame *frames = &g_array_index (log, RigFrame, 0);
  guint n_on_time = 0;

  used += get_processor_seconds ();
  for (guint i = 1; i < n_frames; i++)
    {
      double cost = (frames[i].work - frames[i - 1].work) / 1e3;

      g_array_append_val (costs, cost);
      n_on_time += frames[i].time - frames[i - 1].time < 1.5 * FRAME;
    }
  g_print ("# %.1f frames a second, %.1f%% on time, %.0f%% of a core\n",
           (double) n_frames / BUSY_SECONDS, 100.0 * n_on_time / (n_frames - 1),
           100 * used / BUSY_SECONDS);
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
report_bare_frames (const Screen *screen)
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
  rig_run (500);
  n_frames = 0;
  rig_run (BARE_SECONDS * 1000);
  g_print ("# a bare drawing area: %.1f frames a second\n", (double) n_frames / BARE_SECONDS);
  gtk_window_destroy (window);
}

static void
save_picture (Stage *stage)
{
  const char *folder = g_getenv ("PICTURES");
  g_autoptr (cairo_surface_t) picture = NULL;
  g_autofree char *name = g_strdelimit (g_strdup (g_test_get_path () + 1), "/", '-');
  g_autofree char *path = NULL;

  if (folder == NULL)
    return;

  picture = stage_take_picture (stage);
  path = g_strdup_printf ("%s/%s.png", folder, name);
  cairo_surface_write_to_png (picture, path);
}

static void
measure_hosted_frames (const Scene *scene, const Screen *screen)
{
  SkSetup setup = scene_create_setup (scene, scene->n_seats);
  SkGame game = make_busy_game (scene);
  g_autoptr (Rig) rig =
      rig_new (scene_get_ui (scene), &game, &setup, RIG_TOGETHER, screen->width, screen->height);

  report_busy_frames (rig->frames);
  save_picture (rig->stage);
}

/* The frames keep coming between two salvos, so that they can be counted. */
static gboolean
fire_salvos (GtkWidget *playfield, GdkFrameClock *clock, gpointer stage)
{
  if (play_tick (busy_match))
    play_show_views (busy_match, stage);
  gtk_widget_queue_draw (GTK_WIDGET (frames_find_canvas (playfield, 0)));
  return G_SOURCE_CONTINUE;
}

static void
measure_salvo_frames (const Scene *scene, const Screen *screen)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (RigFrame));
  g_autoptr (Play) play = busy_match = scene_play (scene);
  g_autoptr (Stage) stage = play_open_stage (play, screen->width, screen->height);

  cairo_surface_destroy (stage_take_picture (stage));
  gtk_widget_add_tick_callback (GTK_WIDGET (stage->playfield), fire_salvos, stage, NULL);
  rig_log_frames (stage, frames);
  report_busy_frames (frames);
  save_picture (stage);
}

static void
measure_frames (const Scene *scene, const Screen *screen)
{
  if (scene->kind == SCENE_SALVOS)
    measure_salvo_frames (scene, screen);
  else
    measure_hosted_frames (scene, screen);
  if (screen->scale > 1)
    report_bare_frames (screen);
}

static void
measure_720p (gconstpointer scene)
{
  measure_frames (scene, &(Screen){ 1280, 720, 1 });
}

static void
measure_1080p (gconstpointer scene)
{
  measure_frames (scene, &(Screen){ 1920, 1080, 1 });
}

static void
measure_dense (gconstpointer scene)
{
  measure_frames (scene, &(Screen){ 1360, 900, 2 });
}

static Rig *
start_match_for_two (const Scene *scene, RigWay way)
{
  const SkGameUi *ui = scene_get_ui (scene);
  SkSetup setup = scene_create_setup (scene, 2);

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
has_moved (Rig *rig, const Scene *scene, SkPose from)
{
  SkPose pose = get_shown_pose (rig);

  return sk_vector_distance (pose.position, from.position) > scene->craft_length / 100
         || fabs (sk_angle_between (pose.angle, from.angle)) > 0.02;
}

/* Adds the time in frames, and the count of pictures, from a press of @key until the craft is seen
 * to move. Only if it was at rest. */
static void
time_key (Rig *rig, const Scene *scene, const SkKey *key, GArray *delays, GArray *counts)
{
  SkPose rest;
  gint64 pressed;
  guint wait = g_random_int_range (50, 67);
  double delay;
  double count = 0;

  rig_run (300);
  rest = get_shown_pose (rig);
  /* Timed from when the key is due, since a frame that is being drawn makes it wait. */
  pressed = g_get_monotonic_time () + wait * G_TIME_SPAN_MILLISECOND;
  rig_run (wait);
  if (has_moved (rig, scene, rest))
    return;

  check_key (rig->stage, key, TRUE);
  do
    rig_await_frame (rig);
  while (++count < 20 && !has_moved (rig, scene, rest));
  delay = (g_get_monotonic_time () - pressed) / FRAME;
  g_array_append_val (delays, delay);
  g_array_append_val (counts, count);
  rig_run (60);
  check_key (rig->stage, key, FALSE);
}

static void
report_key_delay (Rig *rig, const Scene *scene)
{
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < N_PRESSES; i++)
    time_key (rig, scene, sk_key_find (0, i % 2 == 0 ? SK_BUTTON_LEFT : SK_BUTTON_RIGHT), delays,
              counts);
  g_print ("# key to picture: median %.1f frames, 90%% within %.1f (%u presses)\n",
           work_get_quantile (delays, 0.5), work_get_quantile (delays, 0.9), delays->len);
  g_print ("# pictures drawn until it shows: median %.0f\n", work_get_quantile (counts, 0.5));
}

static void
measure_keys (gconstpointer data)
{
  const Scene *scene = data;
  g_autoptr (Rig) rig = start_match_for_two (scene, RIG_ALONE);

  report_key_delay (rig, scene);
}

static void
measure_idle (gconstpointer scene)
{
  g_autoptr (Rig) rig = start_match_for_two (scene, RIG_TOGETHER);
  guint n_paused;

  sk_action_field_toggle_pause (rig->field);
  rig_run (500);
  n_paused = count_frames (rig->frames, 1000);
  sk_action_field_toggle_pause (rig->field);
  gtk_widget_set_visible (GTK_WIDGET (rig->stage->window), FALSE);
  rig_run (500);
  g_print ("# %u frames in a second paused, %u hidden\n", n_paused,
           count_frames (rig->frames, 1000));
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
  const Scene *scene = data;
  g_autoptr (GArray) corrections = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (Rig) rig = start_match_for_two (scene, RIG_RELAYED);
  gint64 start;
  int n_bytes;

  report_key_delay (rig, scene);
  start = g_get_monotonic_time ();
  n_bytes = relay_count_bytes (rig->relay);
  g_object_set_data (G_OBJECT (rig->clients[0]), "field", rig->field);
  g_signal_connect (rig->clients[0], "message::view", G_CALLBACK (note_correction), corrections);
  while (g_get_monotonic_time () - start < RELAY_SECONDS * G_TIME_SPAN_SECOND)
    {
      sk_action_field_hold_buttons (rig->field, 0, g_random_int_range (0, SK_BUTTON_FIRE));
      rig_run (g_random_int_range (60, 400));
    }

  g_print ("# corrections: 99%% within %.3f of the craft's length, the largest %.3f (%u views)\n",
           work_get_quantile (corrections, 0.99) / scene->craft_length,
           work_get_quantile (corrections, 1) / scene->craft_length, corrections->len);
  g_print ("# %.1f KB a second, round trip %.0f ms\n",
           (relay_count_bytes (rig->relay) - n_bytes) * 1e3 / (g_get_monotonic_time () - start),
           sk_client_get_round_trip (rig->clients[0]) / 1e3);
}

static void
add (const Scene *scene, const char *name, GTestDataFunc measure)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s/%s", scene->game, scene->mode, name);

  g_test_add_data_func (path, scene, measure);
}

int
main (int argc, char **argv)
{
  stage_init_tests (&argc, &argv);
  for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      /* A process has one scale. */
      if (g_strcmp0 (g_getenv ("GDK_SCALE"), "2") == 0)
        {
          add (scene, "dense", measure_dense);
          continue;
        }
      add (scene, "work", measure_work);
      add (scene, "720p", measure_720p);
      add (scene, "1080p", measure_1080p);
      if (scene->kind != SCENE_COMPUTERS)
        continue;

      add (scene, "keys", measure_keys);
      add (scene, "idle", measure_idle);
      add (scene, "relay", measure_relay);
    }
  return g_test_run ();
}
