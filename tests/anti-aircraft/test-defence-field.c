/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "anti-aircraft/matches.h"
#include "games/anti-aircraft/defence/art/layout.h"
#include "games/anti-aircraft/defence/widget/ui.h"
#include "playfield/paint/players.h"

/* The first seat is played here, and the others by computers. */
static Stage *
start (int n_seats, int width, int height)
{
  SkSetup setup = matches_set_up (matches_get_quick_game (), n_seats, SK_LEVEL_NORMAL, 1);
  Stage *stage;

  setup.levels[0] = SK_LEVEL_HUMAN;
  stage = stage_new (&sk_air_defence_ui, &setup, width, height);
  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS);
  return stage;
}

static void
skip_to (Stage *stage, int wave, int second)
{
  SkDefence *defence = matches_get_rules (stage->referee);

  defence->wave = wave;
  while (defence->wave_ticks < second * SK_TICKS_PER_SECOND)
    sk_referee_tick (stage->referee);
  check_play (stage, 1);
}

static gboolean
shows (Stage *stage, const char *text)
{
  return check_shows_text (GTK_WIDGET (stage->playfield), text);
}

static void
test_every_gun_shows_in_its_place (void)
{
  static const SkVector sizes[] = { { 1440, 810 }, { 900, 1200 } };
  g_autoptr (Stage) stage = start (SK_MAX_SEATS, 320, 430);
  const SkDefence *defence = matches_get_rules (stage->referee);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (cairo_surface_t) picture = check_draw (stage, sizes[i].x, sizes[i].y, 1);
      SkDefenceLayout layout = sk_defence_layout_new (sizes[i].x, sizes[i].y, 0);

      for (int seat = 0; seat < SK_MAX_SEATS; seat++)
        {
          SkVector foot = sk_defence_layout_place_on_rail (
              &layout, sk_defence_gun_get_x (&defence->guns[seat]));

          g_assert_cmphex (
              check_get_pixel (picture, (foot.x + 14) * layout.scale, (foot.y - 22) * layout.scale)
                  & 0xffffff,
              ==, sk_seat_get_color (seat));
        }
    }
}

static void
test_prediction_is_exact (void)
{
  g_autoptr (Stage) stage = start (1, 320, 430);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  const SkDefenceGun *gun = &matches_get_rules (stage->referee)->guns[0];
  SkInput inputs[9];
  SkPose pose;

  check_key (stage, sk_key_find (0, SK_BUTTON_LEFT), TRUE);
  check_play (stage, 7);
  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    inputs[i] = (SkInput){ .held = SK_BUTTON_LEFT };
  g_assert_true (SK_ACTION_FIELD_GET_CLASS (field)->predict (
      field, sk_action_field_get_newest_view (field), 0, inputs, G_N_ELEMENTS (inputs), &pose));

  check_play (stage, G_N_ELEMENTS (inputs));
  g_assert_cmpint (gun->tilt, <, 0);
  g_assert_cmpfloat (pose.position.x, ==, sk_defence_gun_get_x (gun));
  g_assert_cmpfloat (pose.angle, ==, sk_defence_tilt_to_angle (gun->tilt));
}

static void
test_the_fall_is_told (void)
{
  g_autoptr (Stage) stage = start (1, 320, 430);
  SkDefence *defence = matches_get_rules (stage->referee);
  g_autofree char *result = NULL;

  g_assert_true (shows (stage, "Wave 1") && shows (stage, "Ruins: 0 of 4"));
  for (int house = 0; house < SK_DEFENCE_FATAL_RUINS; house++)
    {
      g_assert_cmpint (shows (stage, "One more ruin"), ==, house == SK_DEFENCE_FATAL_RUINS - 1);
      defence->houses[house] = 1;
      sk_defence_add_drop (defence, (SkDefenceDrop){ .position = { sk_defence_locate_house (house),
                                                                   SK_DEFENCE_GROUND } });
      check_play (stage, 1);
    }

  g_assert_true (shows (stage, "The village has fallen") && shows (stage, "Ruins: 4 of 4"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "The village fell in wave 1.");
}

static void
test_a_spectator_sees_a_latecomer (void)
{
  g_autoptr (Stage) stage = start (1, 320, 430);

  stage->seating.is_here[0] = FALSE;
  stage_begin (stage);
  /* The view with the new gun may come before the new seating. */
  g_assert_true (sk_referee_join (stage->referee, 1, SK_NO_TEAM, NULL));
  check_play (stage, SK_COUNTDOWN_TICKS + 30);
  check_screens (stage);
}

static void
test_screens_and_wrong_views (void)
{
  g_autoptr (Stage) stage = start (SK_MAX_SEATS, 320, 430);

  skip_to (stage, 3, 10);
  check_screens (stage);
  check_wrong_views (stage);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start (SK_MAX_SEATS, 800, 500);
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);

  /* Until each kind of plane and of blast has been seen once. */
  skip_to (stage, SK_DEFENCE_N_WAVES, 1);
  for (int i = 0; i < 600; i++)
    {
      check_pass_frame (stage);
      frames_count_uploads (canvas, 1.25);
    }
  check_gpu_frames (stage, "defence");
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/defence-field/places", test_every_gun_shows_in_its_place);
  g_test_add_func ("/defence-field/prediction", test_prediction_is_exact);
  g_test_add_func ("/defence-field/fall", test_the_fall_is_told);
  g_test_add_func ("/defence-field/latecomer", test_a_spectator_sees_a_latecomer);
  g_test_add_func ("/defence-field/screens-and-wrong-views", test_screens_and_wrong_views);
  g_test_add_func ("/defence-field/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
