/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/asteroids/arena/art/camera.h"
#include "games/asteroids/arena/dogfight.h"
#include "games/asteroids/arena/game.h"
#include "games/asteroids/arena/shots.h"
#include "games/asteroids/arena/storm/game.h"
#include "games/asteroids/arena/storm/storm.h"
#include "games/asteroids/arena/storm/widget/ui.h"
#include "games/asteroids/arena/widget/ui.h"
#include "playfield/paint/players.h"

#define WIDTH 800
#define HEIGHT 500

static SkDogfight *
get_dogfight (Stage *stage)
{
  return (SkDogfight *) sk_referee_get_state (stage->referee);
}

/* The first seat is a person's, and the others are at @level. */
static Stage *
start (SkLayoutKind layout, int n_seats, SkLevel level)
{
  SkSetup setup = sk_setup_new (&sk_dogfight_game);
  Stage *stage;

  setup.n_seats = n_seats;
  setup.choices[0] = 1 + (int) layout;
  for (int seat = 1; seat < n_seats; seat++)
    setup.levels[seat] = level;
  stage = stage_new (&sk_dogfight_ui, &setup, WIDTH, HEIGHT);
  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS);
  return stage;
}

static int
count_pixels (cairo_surface_t *picture, int top, SkColor color)
{
  int count = 0;

  for (int y = top; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      count += (check_get_pixel (picture, x, y) & 0xffffff) == color;
  return count;
}

/* Below the scoreboard, which has every colour too. */
static void
test_everyone_is_in_sight (void)
{
  static const int sizes[][3] = { { 1280, 720, 70 }, { 600, 1100, 150 }, { 1800, 600, 60 } };
  g_autoptr (Stage) stage = start (SK_LAYOUT_BELT, SK_MAX_SEATS, SK_LEVEL_HUMAN);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (cairo_surface_t) picture = check_draw (stage, sizes[i][0], sizes[i][1], 1);

      for (int seat = 0; seat < SK_MAX_SEATS; seat++)
        g_assert_cmpint (count_pixels (picture, sizes[i][2], sk_seat_get_color (seat)), >, 15);
    }
}

static void
test_camera_fits_the_arena (void)
{
  static const SkRect areas[] = { { 0, 60, 1280, 660 },
                                  { 0, 100, 320, 380 },
                                  { 0, 40, 3440, 500 } };
  SkSpaceLayout layout = sk_space_layout_new (SK_LAYOUT_BELT, SK_N_LAYOUT_SIZES - 1);

  for (const SkRect *area = areas; area < areas + G_N_ELEMENTS (areas); area++)
    {
      SkArenaCamera camera = sk_arena_camera_new (&layout, *area);
      SkVector corner = sk_arena_camera_project (&camera, sk_space_layout_locate (&layout, 1, 1));
      double across = 2 * fabs (corner.x - camera.middle.x) / area->width;
      double down = 2 * fabs (corner.y - camera.middle.y) / area->height;

      g_assert_cmpfloat (MAX (across, down), <, 1);
      g_assert_cmpfloat (MAX (across, down), >, 0.95);
      g_assert_cmpint (camera.roll != 0, ==, area->height > area->width);
    }
}

static void
test_keys (void)
{
  g_autoptr (Stage) stage = start (SK_LAYOUT_BELT, 2, SK_LEVEL_HUMAN);
  const SkSpaceArena *arena = &get_dogfight (stage)->arena;

  check_key (stage, sk_key_find (0, SK_BUTTON_SPECIAL), TRUE);
  check_key (stage, sk_key_find (1, SK_BUTTON_FIRE), TRUE);
  check_play (stage, 2);
  g_assert_true (arena->fighters[0].is_shielding);
  g_assert_false (arena->fighters[1].is_shielding);
  g_assert_cmpint (arena->n_shots, ==, 1);
  g_assert_cmpint (arena->shots[0].seat, ==, 1);
}

static void
test_prediction (void)
{
  g_autoptr (Stage) stage = start (SK_LAYOUT_SUN, 2, SK_LEVEL_HUMAN);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkDogfight *dogfight = get_dogfight (stage);
  SkStarship *ship = &dogfight->arena.fighters[0].ship;
  SkInput inputs[20] = { 0 };
  SkPose pose;

  ship->body.position = sk_vector_add (dogfight->arena.layout.middle, sk_vector (0, 200));
  ship->shield_ticks = 0;
  dogfight->arena.n_rocks = 0;
  check_play (stage, 1);
  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      inputs[i].held = SK_BUTTON_UP | SK_BUTTON_RIGHT;
      sk_dogfight_step (dogfight, (const SkInput[SK_MAX_SEATS]){ inputs[i] });
    }
  g_assert_true (SK_ACTION_FIELD_GET_CLASS (field)->predict (
      field, sk_action_field_get_newest_view (field), 0, inputs, G_N_ELEMENTS (inputs), &pose));
  g_assert_cmpfloat (sk_vector_distance (pose.position, ship->body.position), <, 0.2);
  g_assert_cmpfloat_with_epsilon (pose.angle, ship->angle, 0.001);
}

static void
test_pointer_steers (void)
{
  g_autoptr (Stage) stage = start (SK_LAYOUT_BELT, 2, SK_LEVEL_EASY);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);
  SkSpaceArena *arena = &get_dogfight (stage)->arena;
  SkActionFrame frame;

  arena->fighters[0] = sk_fighter_new (arena->layout.middle, 0, 0);
  check_play (stage, 2);
  frame = *sk_action_field_get_frame (field);
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (frame.width / 2.0, 0)), ==,
                   SK_BUTTON_LEFT);
  g_assert_true (game->steer (field, &frame, 0, sk_vector (frame.width, frame.height / 2.0))
                 & SK_BUTTON_UP);

  /* In a tall window, the same fighter points down. */
  frame.width = 400;
  frame.height = 900;
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (200, 900)), ==, SK_BUTTON_UP);
}

static void
test_status_and_overtime (void)
{
  g_autoptr (Stage) stage = start (SK_LAYOUT_PINBALL, 3, SK_LEVEL_HUMAN);
  GtkWidget *widget = GTK_WIDGET (stage->playfield);
  SkDogfight *dogfight = get_dogfight (stage);

  g_assert_true (check_shows_text (widget, "Pinball"));
  dogfight->tally.ticks_left = 2;
  check_play (stage, 3);
  g_assert_true (check_shows_text (widget, "The first to lead alone wins"));

  g_assert_false (check_shows_text (widget, stage->seating.names[2]));
  dogfight->tally.scores[2] = 1;
  check_play (stage, 1);
  g_assert_true (check_shows_text (widget, stage->seating.names[2]));
  stage_await_finish (stage);
}

/* The view with the new fighter may come before the news of who flies it. */
static void
test_latecomer (void)
{
  g_autoptr (Stage) stage = start (SK_LAYOUT_BELT, 2, SK_LEVEL_EASY);
  g_autoptr (cairo_surface_t) before = NULL;
  g_autoptr (cairo_surface_t) after = NULL;

  g_assert_true (sk_referee_join (stage->referee, 2, SK_NO_TEAM, NULL));
  check_play (stage, 1);
  before = check_draw (stage, 1280, 720, 1);
  g_assert_cmpint (count_pixels (before, 70, sk_seat_get_color (2)), ==, 0);

  stage->seating.setup.n_seats = 3;
  stage->seating.names[2] = g_strdup ("Cy");
  sk_playfield_reseat (stage->playfield, &stage->seating);
  check_play (stage, 1);
  after = check_draw (stage, 1280, 720, 1);
  g_assert_cmpint (count_pixels (after, 70, sk_seat_get_color (2)), >, 15);
}

/* Every gun, pickup and shield at once. */
static Stage *
start_busy (SkLayoutKind layout)
{
  Stage *stage = start (layout, SK_MAX_SEATS, SK_LEVEL_HARD);
  SkSpaceArena *arena = &get_dogfight (stage)->arena;

  check_play (stage, SK_FIGHTER_SAFE_TICKS);
  for (int gun = 0; gun < SK_N_GUNS; gun++)
    {
      sk_fighter_arm (&arena->fighters[gun], gun);
      sk_space_arena_fire (arena, gun);
      sk_space_arena_add_pickup (arena, SK_N_SUPPLIES - 1 - gun,
                                 sk_space_arena_choose_place (arena, SK_NO_SEAT));
    }
  sk_space_arena_send_comet (arena);
  check_play (stage, 4);
  return stage;
}

static void
test_screens_and_wrong_views (void)
{
  g_autoptr (Stage) stage = start_busy (SK_LAYOUT_PINBALL);

  check_screens (stage);
  check_wrong_views (stage);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start_busy (SK_LAYOUT_TWINS);

  check_gpu_frames (stage, "dogfight");
}

static Stage *
start_storm (int wave)
{
  SkSetup setup = sk_setup_new (&sk_storm_game);
  Stage *stage = stage_new (&sk_storm_ui, &setup, WIDTH, HEIGHT);

  stage_begin (stage);
  sk_storm_begin_wave ((SkStorm *) sk_referee_get_state (stage->referee), wave);
  check_play (stage, SK_COUNTDOWN_TICKS);
  return stage;
}

static void
test_storm_status_and_result (void)
{
  g_autoptr (Stage) stage = start_storm (1);
  GtkWidget *widget = GTK_WIDGET (stage->playfield);
  SkStorm *storm = (SkStorm *) sk_referee_get_state (stage->referee);
  g_autofree char *result = NULL;

  g_assert_true (check_shows_text (widget, "Lives: 3"));
  storm->arena.n_rocks = 0;
  check_play (stage, 1);
  g_assert_true (check_shows_text (widget, "Sector cleared: 3000 bonus points"));
  g_assert_true (check_shows_text (widget, "Score: 3000"));

  check_play (stage, SK_STORM_REST_TICKS);
  storm->tally.lives = 0;
  storm->arena.fighters[0].ship.shield_ticks = 0;
  sk_space_arena_add_shot (&storm->arena, SK_SHOT_MINE, SK_NO_SEAT,
                           storm->arena.fighters[0].ship.body);
  check_play (stage, 1);
  g_assert_true (check_shows_text (widget, "Game over"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "Alive for 0:03 in all, as far as wave 2");
}

static void
test_storm_screens_and_wrong_views (void)
{
  g_autoptr (Stage) stage = start_storm (SK_STORM_MOTHERSHIP_WAVES);

  check_play (stage, 5 * SK_TICKS_PER_SECOND);
  check_screens (stage);
  check_wrong_views (stage);
}

/* Comets, wells and mines are in the dogfight's. */
static void
test_storm_gpu_frames (void)
{
  g_autoptr (Stage) stage = start_storm (SK_STORM_MOTHERSHIP_WAVES);

  check_play (stage, 6 * SK_TICKS_PER_SECOND);
  check_gpu_frames (stage, "storm");
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/dogfight/field/everyone-is-in-sight", test_everyone_is_in_sight);
  g_test_add_func ("/dogfight/field/camera-fits-the-arena", test_camera_fits_the_arena);
  g_test_add_func ("/dogfight/field/keys", test_keys);
  g_test_add_func ("/dogfight/field/prediction", test_prediction);
  g_test_add_func ("/dogfight/field/pointer-steers", test_pointer_steers);
  g_test_add_func ("/dogfight/field/status-and-overtime", test_status_and_overtime);
  g_test_add_func ("/dogfight/field/latecomer", test_latecomer);
  g_test_add_func ("/dogfight/field/screens-and-wrong-views", test_screens_and_wrong_views);
  g_test_add_func ("/dogfight/field/gpu-frames", test_gpu_frames);
  g_test_add_func ("/storm/field/status-and-result", test_storm_status_and_result);
  g_test_add_func ("/storm/field/screens-and-wrong-views", test_storm_screens_and_wrong_views);
  g_test_add_func ("/storm/field/gpu-frames", test_storm_gpu_frames);
  return g_test_run ();
}
