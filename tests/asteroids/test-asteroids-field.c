/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/asteroids/art/picture.h"
#include "games/asteroids/classic.h"
#include "games/asteroids/game.h"
#include "games/asteroids/widget/ui.h"
#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"
#include "games/space/art/radar.h"
#include "playfield/action/prediction.h"

#define WIDTH 480
#define HEIGHT 320

static const SkVector still = { 0, 0 };

static SkClassic *
get_classic (Stage *stage)
{
  return (SkClassic *) sk_referee_get_state (stage->referee);
}

static Stage *
start (int n_seats)
{
  SkSetup setup = sk_setup_new (&sk_asteroids_game);
  Stage *stage;

  setup.n_seats = n_seats;
  stage = stage_new (&sk_asteroids_ui, &setup, WIDTH, HEIGHT);
  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS);
  return stage;
}

/* Shows the rules as the test has left them, with the cameras on their ships. */
static void
show_afresh (Stage *stage)
{
  sk_playfield_begin (stage->playfield, &stage->seating);
  stage_show_views (stage);
  sk_action_field_catch_up (SK_ACTION_FIELD (stage->playfield));
}

/* How many pixels in @area are of @color, in sunlight or in shade. */
static int
count_pixels (Stage *stage, GdkRectangle area, SkColor color)
{
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint32 pixel = check_get_pixel (picture, x, y);
        int distance = 0;

        for (int shift = 0; shift < 24; shift += 8)
          distance += ABS ((int) (pixel >> shift & 0xff) - (int) (color >> shift & 0xff));
        count += distance < 70;
      }
  return count;
}

static GdkRectangle
around (int x, int y)
{
  return (GdkRectangle){ x - 16, y - 16, 32, 32 };
}

static void
test_keys (void)
{
  g_autoptr (Stage) stage = start (2);
  const SkSector *sector = &get_classic (stage)->sector;

  check_key (stage, sk_key_find (0, SK_BUTTON_UP), TRUE);
  check_key (stage, sk_key_find (0, SK_BUTTON_LEFT), TRUE);
  check_key (stage, sk_key_find (1, SK_BUTTON_RIGHT), TRUE);
  check_key (stage, sk_key_find (1, SK_BUTTON_FIRE), TRUE);
  check_play (stage, 10);
  g_assert_cmpfloat (sector->ships[0].body.velocity.y, <, -50);
  g_assert_cmpfloat (sector->ships[0].angle, <, -G_PI_2);
  g_assert_cmpfloat (sector->ships[1].body.velocity.y, ==, 0);
  g_assert_cmpfloat (sector->ships[1].angle, >, -G_PI_2);
  g_assert_cmpint (sector->shots[0].seat, ==, 1);
}

static void
test_split_screen (void)
{
  g_autoptr (Stage) stage = start (2);

  get_classic (stage)->sector.ships[1].body.position = sk_vector (5, 5);
  show_afresh (stage);
  g_assert_cmpint (count_pixels (stage, around (WIDTH * 3 / 4, HEIGHT / 2), sk_starship_color (0)),
                   >, 4);
  g_assert_cmpint (count_pixels (stage, around (WIDTH / 4, HEIGHT / 2), sk_starship_color (1)), >,
                   4);
  g_assert_cmpint (count_pixels (stage, around (WIDTH / 4, HEIGHT / 2), sk_starship_color (0)), ==,
                   0);
}

static void
test_everyone_here_has_a_pane (void)
{
  for (int n_seats = 3; n_seats <= SK_CLASSIC_MAX_SEATS; n_seats++)
    {
      g_autoptr (Stage) stage = start (n_seats);

      for (int seat = 0; seat < n_seats; seat++)
        get_classic (stage)->sector.ships[seat].body.position = sk_vector (400 * seat, 400 * seat);
      get_classic (stage)->sector.n_rocks = 0;
      show_afresh (stage);
      for (int seat = 0; seat < n_seats; seat++)
        {
          int x = seat == 2 && n_seats == 3 ? WIDTH / 2 : WIDTH * (1 + seat % 2 * 2) / 4;
          int y = HEIGHT * (seat < 2 ? 1 : 3) / 4;

          g_assert_cmpint (count_pixels (stage, around (x, y), sk_starship_color (seat)), >, 2);
        }
    }
}

static void
test_camera_follows_across_the_edge (void)
{
  g_autoptr (Stage) stage = start (1);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);

  get_classic (stage)->sector.ships[0].body.position = sk_vector (1600, 1600);
  show_afresh (stage);
  get_classic (stage)->sector.ships[0].body.position = sk_vector (100, 100);
  check_play (stage, 1);
  g_assert_cmpint (count_pixels (stage, around (WIDTH / 2, HEIGHT / 2), sk_starship_color (0)), ==,
                   0);
  SK_ACTION_FIELD_GET_CLASS (field)->advance (field, sk_action_field_get_frame (field), 2);
  g_assert_cmpint (count_pixels (stage, around (WIDTH / 2, HEIGHT / 2), sk_starship_color (0)), >,
                   4);
}

static void
test_camera_shows_part_of_space (void)
{
  static const int sizes[][2] = { { 320, 400 }, { 1280, 720 }, { 3840, 2160 }, { 3440, 500 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      SkSpaceCamera camera =
          sk_space_camera_new (still, SK_CLASSIC_SPACE_SIZE, sizes[i][0], sizes[i][1]);

      g_assert_true (sk_space_camera_sees (&camera, sk_vector (350, 0), 0));
      g_assert_false (sk_space_camera_sees (&camera, sk_vector (SK_CLASSIC_SPACE_SIZE / 2, 0), 80));
    }
}

/* Pixels that are the same with and without the rocks belong to the sky. The radar is left out. */
static int
count_rock_pixels (Stage *stage, int width, int height)
{
  g_autoptr (cairo_surface_t) with = check_draw (stage, width, height, 1);
  g_autoptr (cairo_surface_t) without = NULL;
  int count = 0;

  get_classic (stage)->sector.n_rocks = 0;
  stage_show_views (stage);
  without = check_draw (stage, width, height, 1);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < (y < 100 ? width - 100 : width); x++)
      count += check_get_pixel (with, x, y) != check_get_pixel (without, x, y);
  return count;
}

static void
test_opens_with_rocks_in_sight (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      SkSetup setup = sk_setup_new (&sk_asteroids_game);
      g_autoptr (Stage) stage = NULL;
      const SkActionFrame *frame;

      setup.seed = seed;
      stage = stage_new (&sk_asteroids_ui, &setup, WIDTH, HEIGHT);
      stage_begin (stage);
      stage_await_frame (stage);
      check_pass_frame (stage);
      frame = sk_action_field_get_frame (SK_ACTION_FIELD (stage->playfield));
      g_assert_cmpint (count_rock_pixels (stage, frame->width, frame->height), >, 1000);
    }
}

static gboolean
opens_with_a_whole_rock (const SkSector *sector, int seat, int width, int height)
{
  SkSpaceCamera camera =
      sk_space_camera_new (sector->ships[seat].body.position, sector->size, width, height);

  camera = sk_space_camera_zoom (&camera, sk_classic_choose_opening_zoom (&camera, sector));
  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    if (sk_space_camera_sees (&camera, rock->body.position, -sk_rock_radius (rock->size)))
      return TRUE;
  return FALSE;
}

/* From a phone's shape to that of the widest monitors, and the halves of a split screen. */
static void
test_every_opening_has_rocks (void)
{
  static const int panes[][2] = {
    { 360, 720 }, { 640, 720 }, { 1280, 720 }, { 1280, 360 }, { 5120, 1300 },
  };

  for (int seed = 0; seed < 2000; seed++)
    {
      SkClassic classic;

      sk_classic_init (&classic, 1 + seed % SK_CLASSIC_MAX_SEATS, seed);
      for (int seat = 0; seat < classic.sector.n_ships; seat++)
        for (guint i = 0; i < G_N_ELEMENTS (panes); i++)
          g_assert_true (opens_with_a_whole_rock (&classic.sector, seat, panes[i][0], panes[i][1]));
    }
}

static void
test_radar_and_pointers (void)
{
  const GdkRectangle radar = { WIDTH - 90, 14, 76, 76 };
  const GdkRectangle left_edge = around (20, HEIGHT / 2);
  g_autoptr (Stage) stage = start (1);
  SkSector *sector = &get_classic (stage)->sector;
  int with_enemy;

  sector->n_rocks = 0;
  show_afresh (stage);
  g_assert_cmpint (
      count_pixels (stage, radar, 0xd9cbb8) + count_pixels (stage, radar, SK_ENEMY_COLOR), ==, 0);
  g_assert_cmpint (count_pixels (stage, left_edge, 0xf0e0c8), <, 3);

  sk_sector_add_rock (sector, SK_ROCK_LARGE, sk_vector (100, sector->size / 2), still);
  sk_sector_add_enemy (sector, SK_ENEMY_SAUCER, sk_vector (400, 1500));
  show_afresh (stage);
  g_assert_cmpint (count_pixels (stage, radar, 0xd9cbb8), >, 10);
  g_assert_cmpint (count_pixels (stage, left_edge, 0xf0e0c8), >, 5);
  with_enemy = count_pixels (stage, radar, SK_ENEMY_COLOR);
  g_assert_cmpint (with_enemy, >, 10);

  sk_sector_fire_enemy_shot (sector, &(SkEnemy){ .body.position = { 1200, 1500 } }, 0, 0);
  show_afresh (stage);
  g_assert_cmpint (count_pixels (stage, radar, SK_ENEMY_COLOR), >, with_enemy);
}

static void
test_radar_fades (void)
{
  const GdkRectangle radar = { WIDTH - 90, 14, 76, 76 };
  g_autoptr (Stage) stage = start (1);
  SkSector *sector = &get_classic (stage)->sector;
  SkSpaceCamera camera =
      sk_space_camera_new (sector->ships[0].body.position, sector->size, WIDTH, HEIGHT);
  SkVector way = { WIDTH / 2.0 - 52, 52 - HEIGHT / 2.0 };
  SkVector under = sk_vector_add (camera.center, sk_vector_scale (way, 1 / camera.scale));
  SkRock *rock;

  sector->n_rocks = 0;
  rock = sk_sector_add_rock (sector, SK_ROCK_LARGE, sk_vector (100, sector->size / 2), still);
  show_afresh (stage);
  g_assert_cmpfloat (sk_radar_get_opacity (&camera, sector), ==, 1);
  g_assert_cmpint (count_pixels (stage, radar, 0xd9cbb8), >, 10);

  sk_sector_add_enemy (sector, SK_ENEMY_GUNSHIP, under);
  show_afresh (stage);
  g_assert_cmpfloat (sk_radar_get_opacity (&camera, sector), <, 0.5);
  g_assert_cmpint (count_pixels (stage, radar, 0xd9cbb8), <, 5);
  g_assert_cmpint (count_pixels (stage, radar, SK_ENEMY_COLOR), >, 10);

  sector->n_enemies = 0;
  rock->body.position = under;
  g_assert_cmpfloat (sk_radar_get_opacity (&camera, sector), <, 0.5);
}

static void
test_prediction (void)
{
  g_autoptr (Stage) stage = start (1);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  const SkInput inputs[] = { { .held = SK_BUTTON_UP }, { .held = SK_BUTTON_UP | SK_BUTTON_RIGHT } };
  SkClassic *classic = get_classic (stage);
  SkPose pose;

  g_assert_true (SK_ACTION_FIELD_GET_CLASS (field)->predict (
      field, sk_action_field_get_newest_view (field), 0, inputs, 2, &pose));
  sk_classic_step (classic, &inputs[0]);
  sk_classic_step (classic, &inputs[1]);
  g_assert_cmpfloat (sk_vector_distance (pose.position, classic->sector.ships[0].body.position), <,
                     0.05);
  g_assert_cmpfloat_with_epsilon (pose.angle, classic->sector.ships[0].angle, 0.001);
}

/* The frame after a press may come at any point of the tick in which the host will act on it. */
static void
test_turn_shows_at_once (void)
{
  g_autoptr (Stage) stage = start (1);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  const SkDecodedView *view = sk_action_field_get_newest_view (field);
  SkPrediction prediction = { .field = field };
  SkStarship ship = get_classic (stage)->sector.ships[0];
  SkPose pose;

  sk_prediction_rebase (&prediction, NULL, view);
  prediction.tick += 0.1;
  sk_prediction_note_buttons (&prediction, SK_BUTTON_RIGHT, 0);
  sk_starship_turn (&ship, 1, 1);
  g_assert_true (sk_prediction_get_pose (&prediction, view, &pose));
  g_assert_cmpfloat_with_epsilon (pose.angle, ship.angle, 0.001);
}

static void
test_pointer_steers (void)
{
  g_autoptr (Stage) stage = start (1);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);
  const SkActionFrame *frame = sk_action_field_get_frame (field);
  SkVector middle = sk_vector (frame->width / 2.0, frame->height / 2.0);

  g_assert_cmpint (game->steer (field, frame, 0, sk_vector (0, middle.y)), ==, SK_BUTTON_LEFT);
  g_assert_cmpint (game->steer (field, frame, 0, sk_vector (middle.x, 0)), ==, SK_BUTTON_UP);
  g_assert_cmpint (game->steer (field, frame, 0, sk_vector (middle.x, middle.y - 30)), ==, 0);
}

static void
test_status_and_result (void)
{
  g_autoptr (Stage) stage = start (1);
  GtkWidget *widget = GTK_WIDGET (stage->playfield);
  SkClassic *classic = get_classic (stage);
  g_autofree char *result = NULL;

  g_assert_true (check_shows_text (widget, "Lives: 3"));
  classic->sector.n_rocks = 0;
  check_play (stage, 1);
  g_assert_true (check_shows_text (widget, "Score: 500"));
  g_assert_true (check_shows_text (widget, "Sector cleared: 500 bonus points"));

  classic->tally.lives = 0;
  classic->tally.alive_ticks = 125 * SK_TICKS_PER_SECOND;
  sk_sector_add_enemy (&classic->sector, SK_ENEMY_HUNTER, classic->sector.ships[0].body.position);
  check_play (stage, 1);
  g_assert_true (check_shows_text (widget, "Game over"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "Alive for 2:05 in all, as far as wave 2");
}

static void
test_colors (void)
{
  for (int seat = 0; seat < SK_CLASSIC_MAX_SEATS; seat++)
    {
      check_colors_differ (sk_starship_color (seat), SK_ENEMY_COLOR);
      for (int other = 0; other < seat; other++)
        check_colors_differ (sk_starship_color (seat), sk_starship_color (other));
    }
}

static void
test_screens (void)
{
  g_autoptr (Stage) stage = start (2);

  check_screens (stage);
}

static void
test_wrong_views (void)
{
  g_autoptr (Stage) stage = start (1);
  SkSector *sector = &get_classic (stage)->sector;

  sk_sector_add_enemy (sector, SK_ENEMY_HUNTER, sk_vector (600, 800));
  sk_sector_add_pickup (sector, SK_PICKUP_NOVA, sk_vector (840, 840));
  check_play (stage, 3);
  check_wrong_views (stage);
}

static void
test_large_text (void)
{
  g_autoptr (Stage) stage = start (1);

  check_text_grows (stage, (GdkRectangle){ 0, 0, 100, 100 });
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start (2);
  SkSector *sector = &get_classic (stage)->sector;

  for (int kind = 0; kind < SK_N_ENEMY_KINDS; kind++)
    sk_sector_add_enemy (sector, kind, sk_vector (700 + 120 * kind, 1080));
  for (int size = 0; size < SK_N_ROCK_SIZES; size++)
    sk_sector_add_rock (sector, size, sk_vector (700 + 120 * size, 600), still);
  sk_sector_add_pickup (sector, SK_PICKUP_NOVA, sk_vector (640, 1000));
  sector->ships[0].shield_ticks = sector->ships[1].shield_ticks = 10 * SK_TICKS_PER_SECOND;
  check_key (stage, sk_key_find (1, SK_BUTTON_FIRE), TRUE);
  check_play (stage, 20);
  check_gpu_frames (stage, "asteroids");
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/asteroids/field/keys", test_keys);
  g_test_add_func ("/asteroids/field/split-screen", test_split_screen);
  g_test_add_func ("/asteroids/field/four-panes", test_everyone_here_has_a_pane);
  g_test_add_func ("/asteroids/field/camera-follows", test_camera_follows_across_the_edge);
  g_test_add_func ("/asteroids/field/camera-shows-part", test_camera_shows_part_of_space);
  g_test_add_func ("/asteroids/field/opens-with-rocks", test_opens_with_rocks_in_sight);
  g_test_add_func ("/asteroids/field/every-opening", test_every_opening_has_rocks);
  g_test_add_func ("/asteroids/field/radar-and-pointers", test_radar_and_pointers);
  g_test_add_func ("/asteroids/field/radar-fades", test_radar_fades);
  g_test_add_func ("/asteroids/field/prediction", test_prediction);
  g_test_add_func ("/asteroids/field/turn-shows-at-once", test_turn_shows_at_once);
  g_test_add_func ("/asteroids/field/pointer-steers", test_pointer_steers);
  g_test_add_func ("/asteroids/field/status-and-result", test_status_and_result);
  g_test_add_func ("/asteroids/field/screens", test_screens);
  g_test_add_func ("/asteroids/field/wrong-views", test_wrong_views);
  g_test_add_func ("/asteroids/field/colors", test_colors);
  g_test_add_func ("/asteroids/field/large-text", test_large_text);
  g_test_add_func ("/asteroids/field/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
