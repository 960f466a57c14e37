/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/anti-aircraft/art/scenery.h"
#include "games/anti-aircraft/art/sprites.h"
#include "games/anti-aircraft/view.h"
#include "games/anti-aircraft/widget/ui.h"

static Stage *
start (const char *mode, int n_seats)
{
  SkSetup setup = sk_setup_new (sk_anti_aircraft_ui.game);
  Stage *stage;

  setup.mode = sk_game_find_mode (setup.game, mode);
  setup.n_seats = n_seats;
  stage = stage_new (&sk_anti_aircraft_ui, &setup, 320, 430);
  stage_begin (stage);
  stage_tick (stage, SK_COUNTDOWN_TICKS);
  return stage;
}

static void
fire (Stage *stage)
{
  check_key (stage, sk_key_find (0, SK_BUTTON_FIRE), TRUE);
  check_key (stage, sk_key_find (0, SK_BUTTON_FIRE), FALSE);
}

static SkAir
look (Stage *stage)
{
  g_autoptr (JsonObject) view = sk_referee_view (stage->referee, 0);
  SkAir air;

  g_assert_true (sk_air_read_view (&air, view));
  return air;
}

static gboolean
shows (Stage *stage, const char *text)
{
  sk_action_field_catch_up (SK_ACTION_FIELD (stage->playfield));
  return check_shows_text (GTK_WIDGET (stage->playfield), text);
}

static void
test_status_bar (void)
{
  g_autoptr (Stage) stage = start ("classic", 1);
  g_autofree char *result = NULL;
  int flight;

  g_assert_true (shows (stage, "Score: 0") && shows (stage, "Bullets: 30"));
  stage_tick (stage, 20);
  flight = (SK_AIR_MUZZLE - look (stage).planes[0].height) / SK_AIR_BULLET_SPEED;
  while (look (stage).planes[0].position.x + 3 * flight < 480)
    stage_tick (stage, 1);
  fire (stage);
  stage_tick (stage, flight + 1);
  g_assert_true (shows (stage, "Score: 10") && shows (stage, "Bullets: 29"));

  check_key (stage, sk_key_find (0, SK_BUTTON_RIGHT), TRUE);
  stage_tick (stage, 60);
  for (int i = 0; i < 29; i++)
    fire (stage);
  stage_tick (stage, 100);
  g_assert_true (shows (stage, "Game over. Final score: 10") && shows (stage, "Bullets: 0"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "Ada hit with 1 of 30 bullets.");
}

static void
assert_color (cairo_surface_t *picture, const SkAirLayout *layout, SkVector position,
              SkVector offset, SkColor color)
{
  SkVector at = sk_vector_scale (sk_vector_add (sk_air_layout_place (layout, position), offset),
                                 layout->scale);

  g_assert_cmphex (check_get_pixel (picture, at.x, at.y) & 0xffffff, ==, color);
}

/* The picture follows the size of the widget, and the rules know nothing of it. */
static void
test_things_are_drawn_in_their_places (void)
{
  static const SkVector sizes[] = { { 960, 600 }, { 640, 900 } };
  g_autoptr (Stage) stage = start ("classic", 1);
  SkAir air;

  stage_tick (stage, 80);
  fire (stage);
  stage_tick (stage, 15);
  air = look (stage);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (cairo_surface_t) picture = check_draw (stage, sizes[i].x, sizes[i].y, 1);
      SkAirLayout layout = sk_air_layout_new (sizes[i].x, sizes[i].y);

      for (int side = -1; side <= 1; side += 2)
        assert_color (picture, &layout, sk_vector (air.guns[0].x, SK_AIR_GUN_TOP),
                      sk_vector (side * 26, 10), sk_air_gun_colors[0]);
      assert_color (picture, &layout, air.bullets[0].position, sk_vector (0, 0),
                    SK_AIR_BULLET_COLOR);
      assert_color (picture, &layout, air.planes[0].position, sk_vector (17, 0),
                    sk_air_plane_colors[SK_AIR_BIPLANE]);
    }
}

static void
test_colors_differ (void)
{
  check_colors_differ (sk_air_gun_colors[0], sk_air_gun_colors[1]);
  for (int seat = 0; seat < SK_AIR_MOST_GUNS; seat++)
    check_colors_differ (sk_air_gun_colors[seat], SK_AIR_BULLET_COLOR);

  for (SkAirKind kind = 0; kind < SK_AIR_N_KINDS; kind++)
    {
      check_colors_differ (sk_air_plane_colors[kind], SK_AIR_BULLET_COLOR);
      for (int seat = 0; seat < SK_AIR_MOST_GUNS; seat++)
        check_colors_differ (sk_air_plane_colors[kind], sk_air_gun_colors[seat]);
      for (SkAirSky sky = 0; sky < SK_AIR_N_SKIES; sky++)
        {
          check_colors_differ (sk_air_plane_colors[kind], sk_air_lights[sky].zenith);
          check_colors_differ (sk_air_plane_colors[kind], sk_air_lights[sky].middle);
        }
    }
}

static void
test_a_raid_shows_its_round (void)
{
  g_autoptr (Stage) stage = start ("raid", 1);
  g_autoptr (JsonObject) view = sk_referee_view (stage->referee, 0);
  SkAir air = look (stage);

  air.round = 4;
  sk_air_write_view (&air, view);
  sk_playfield_show_view (stage->playfield, 0, view);
  g_assert_true (shows (stage, "Round 4"));
}

static void
test_screens_and_wrong_views (void)
{
  g_autoptr (Stage) stage = start ("raid", 2);

  fire (stage);
  stage_tick (stage, 30);
  g_assert_true (shows (stage, "Round 1"));
  check_screens (stage);
  check_wrong_views (stage);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start ("raid", 2);

  for (int i = 0; i < 12; i++)
    {
      fire (stage);
      check_play (stage, 20);
    }
  check_gpu_frames (stage, "anti-aircraft");
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/air-field/status-bar", test_status_bar);
  g_test_add_func ("/air-field/raid-round", test_a_raid_shows_its_round);
  g_test_add_func ("/air-field/places", test_things_are_drawn_in_their_places);
  g_test_add_func ("/air-field/colors-differ", test_colors_differ);
  g_test_add_func ("/air-field/screens-and-wrong-views", test_screens_and_wrong_views);
  g_test_add_func ("/air-field/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
