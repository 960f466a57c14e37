/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/voyage/art/scenery.h"
#include "games/voyage/art/star-map.h"
#include "games/voyage/career.h"
#include "games/voyage/pirates.h"
#include "games/voyage/widget/ui.h"
#include "voyage/pilot.h"

static SkVoyage *
get_voyage (Stage *stage)
{
  return (SkVoyage *) sk_referee_get_state (stage->referee);
}

static Stage *
start (void)
{
  SkSetup setup = voyage_setup_new (1);
  Stage *stage = stage_new (&sk_voyage_ui, &setup, 480, 400);

  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS + 1);
  return stage;
}

static void
test_screens (void)
{
  g_autoptr (Stage) stage = start ();

  g_assert_true (check_shows_text (GTK_WIDGET (stage->playfield), "to lift off"));
  sk_career_arrive (get_voyage (stage), SK_PAD (SK_WORLD_HOME_MOON, 1));
  check_play (stage, 1);
  g_assert_true (check_shows_text (GTK_WIDGET (stage->playfield), "Quest 2: Into the Black"));
  check_screens (stage);
}

static void
test_wrong_views (void)
{
  g_autoptr (Stage) stage = start ();
  SkVoyage *voyage = get_voyage (stage);
  SkVector ship = voyage->sector.ships->body.position;
  SkVector above = sk_vector_add (ship, sk_vector_polar (voyage->sector.ships->angle, 600));

  g_assert_true (sk_pirates_add (voyage, SK_ENEMY_HUNTER, above, SK_PIRATE_HUNTING));
  check_key (stage, sk_key_find (0, SK_BUTTON_UP), TRUE);
  check_key (stage, sk_key_find (0, SK_BUTTON_FIRE), TRUE);
  check_play (stage, 30);
  check_wrong_views (stage);
}

static SkButtons
point_at (Stage *stage, double x, double y)
{
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkActionFrame frame = *sk_action_field_get_frame (field);

  frame.width = 480;
  frame.height = 360;
  return SK_ACTION_FIELD_GET_CLASS (field)->steer (field, &frame, 0, sk_vector (x, y));
}

/* Wherever on its moon the ship stands, the picture shows it upright. */
static void
test_pointer (void)
{
  g_autoptr (Stage) stage = start ();

  g_assert_cmpint (point_at (stage, 240, 20), ==, SK_BUTTON_UP);
  g_assert_cmpint (point_at (stage, 470, 200), ==, SK_BUTTON_RIGHT);
  g_assert_cmpint (point_at (stage, 240, 200), ==, SK_BUTTON_DOWN);
}

static void
test_ending (void)
{
  g_autoptr (Stage) stage = start ();
  SkVoyage *voyage = get_voyage (stage);
  g_autofree char *ending = NULL;

  voyage->log.chapter = SK_N_CHAPTERS - 1;
  voyage->log.is_returning = FALSE;
  voyage->log.progress = SK_BASE_HULL;
  voyage->job = sk_voyage_look_up_job (voyage);
  voyage->sector.ships->body.position = sk_vector_add (voyage->job.site, sk_vector (0, 500));
  sk_voyage_set_flight (voyage, SK_FLIGHT_FLYING);
  check_play (stage, 300);
  g_assert_cmpint (voyage->state.phase, ==, SK_PHASE_OVER);
  stage_await_finish (stage);
  ending = sk_playfield_describe_result (stage->playfield);
  g_assert_nonnull (strstr (ending, voyage->system->worlds[SK_WORLD_HOME_MOON].name));
}

static void
test_large_text (void)
{
  g_autoptr (Stage) stage = start ();

  check_text_grows (stage, (GdkRectangle){ 0, 0, 450, 330 });
}

static void
test_escape_closes_the_map (void)
{
  g_autoptr (Stage) stage = start ();
  GtkWidget *field = GTK_WIDGET (stage->playfield);

  get_voyage (stage)->screen = SK_SCREEN_MAP;
  check_play (stage, 1);
  check_tap_escape (stage);
  g_assert_cmpint (get_voyage (stage)->screen, ==, SK_SCREEN_SPACE);
  g_assert_false (check_shows_text (field, "Paused"));
  check_tap_escape (stage);
  g_assert_true (check_shows_text (field, "Paused"));
}

/* A click picks a world from 40 pixels away, and a world with its name needs 20. */
static void
test_prices_cover_no_world (void)
{
  SkSetup setup = voyage_setup_new (1);
  g_autoptr (Stage) stage = stage_new (&sk_voyage_ui, &setup, 320, 430);
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);
  SkSpaceCamera camera;
  GtkWidget *prices;
  graphene_rect_t panel;

  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS + 1);
  get_voyage (stage)->screen = SK_SCREEN_MAP;
  check_play (stage, 1);
  stage_await_frame (stage);
  stage_await_frame (stage);
  prices = check_find_text (GTK_WIDGET (stage->playfield), "It pays");
  g_assert_true (
      gtk_widget_compute_bounds (gtk_widget_get_parent (prices), GTK_WIDGET (canvas), &panel));
  camera = sk_space_camera_new (sk_vector (0, 0), SK_SYSTEM_SPACE,
                                gtk_widget_get_width (GTK_WIDGET (canvas)),
                                gtk_widget_get_height (GTK_WIDGET (canvas)));
  for (int x = 0; x < camera.width; x += 4)
    g_assert_cmpint (
        sk_star_map_pick (get_voyage (stage), &camera, sk_vector (x, panel.origin.y + 20)), ==,
        SK_NOWHERE);
}

static int
find_lowest_goal_pixel (Stage *stage, int width, int height)
{
  g_autoptr (cairo_surface_t) picture = check_draw (stage, width, height, 1);

  for (int y = height - 1; y > 0; y--)
    for (int x = 0; x < width; x++)
      if ((check_get_pixel (picture, x, y) & 0xffffff) == SK_GOAL_COLOR)
        return y;
  return 0;
}

/* In a narrow window, a panel of three lines is 100 pixels high with its margin. */
static void
test_arrow_stays_above_the_panel (void)
{
  g_autoptr (Stage) stage = start ();
  SkVoyage *voyage = get_voyage (stage);
  SkStarship *ship = voyage->sector.ships;
  int lowest;

  ship->body.position = sk_vector_add (ship->body.position, sk_vector_polar (ship->angle, 1200));
  sk_voyage_set_flight (voyage, SK_FLIGHT_FLYING);
  check_pass_frame (stage);
  lowest = find_lowest_goal_pixel (stage, 360, 545);
  g_assert_cmpint (lowest, >, 380);
  g_assert_cmpint (lowest, <, 545 - 100);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start ();

  check_gpu_frames (stage, "voyage");
  get_voyage (stage)->screen = SK_SCREEN_MAP;
  check_play (stage, 1);
  check_gpu_frames (stage, "voyage-map");
}

static void
test_cave (void)
{
  g_autoptr (Stage) stage = start ();
  SkVoyage *voyage = get_voyage (stage);
  const SkCave *cave = &voyage->system->caves[SK_CAVE_MOON];

  voyage->log.chapter = 2;
  sk_career_accept (voyage, SK_CONTRACT_CHAPTER, 0);
  voyage->sector.ships->body.position = cave->route[3];
  sk_voyage_set_flight (voyage, SK_FLIGHT_FLYING);
  check_play (stage, 30);
  g_assert_true (check_shows_text (GTK_WIDGET (stage->playfield), "Destroy 3 more guns"));
  check_gpu_frames (stage, "voyage-cave");
  check_wrong_views (stage);
}

/* The test pilot flies the first cave, and the panel has advice for each part of it. */
static void
test_whole_cave (void)
{
  static const char *const advices[] = { "between the two lamps", "Aim, and hold",
                                         "until the winch", "Follow the tunnel out" };
  g_autoptr (Stage) stage = start ();
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  guint n_shown = 0;

  pilot_fly_to_chapter (pilot, stage->referee, 2);
  sk_playfield_begin (stage->playfield, &stage->seating);
  for (int i = 0; pilot->seen.log.chapter == 2; i++)
    {
      g_assert_cmpint (i * PILOT_TICKS, <, 600 * SK_TICKS_PER_SECOND);
      pilot_act (pilot, stage->referee);
      for (int tick = 0; tick < PILOT_TICKS; tick++)
        check_pass_frame (stage);
      if (n_shown < G_N_ELEMENTS (advices))
        n_shown += check_shows_text (GTK_WIDGET (stage->playfield), advices[n_shown]);
    }
  g_assert_cmpuint (n_shown, ==, G_N_ELEMENTS (advices));
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/voyage/field/screens", test_screens);
  g_test_add_func ("/voyage/field/wrong-views", test_wrong_views);
  g_test_add_func ("/voyage/field/pointer", test_pointer);
  g_test_add_func ("/voyage/field/ending", test_ending);
  g_test_add_func ("/voyage/field/large-text", test_large_text);
  g_test_add_func ("/voyage/field/escape", test_escape_closes_the_map);
  g_test_add_func ("/voyage/field/gpu-frames", test_gpu_frames);
  g_test_add_func ("/voyage/field/cave", test_cave);
  g_test_add_func ("/voyage/field/whole-cave", test_whole_cave);
  g_test_add_func ("/voyage/field/narrow-map", test_prices_cover_no_world);
  g_test_add_func ("/voyage/field/arrow", test_arrow_stays_above_the_panel);
  return g_test_run ();
}
