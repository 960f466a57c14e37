/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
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
  return g_test_run ();
}
