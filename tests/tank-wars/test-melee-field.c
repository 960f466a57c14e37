/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/tank-wars/art/terrain.h"
#include "games/tank-wars/melee/art/scenery.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/weapons.h"
#include "games/tank-wars/melee/widget/ui.h"
#include "playfield/action/scoreboard.h"

#define WIDTH 720
#define HEIGHT 460

static SkMelee *
get_melee (Stage *stage)
{
  return (SkMelee *) sk_referee_get_state (stage->referee);
}

static SkActionField *
get_field (Stage *stage)
{
  return SK_ACTION_FIELD (stage->playfield);
}

static gboolean
shows (Stage *stage, const char *text)
{
  return check_shows_text (GTK_WIDGET (stage->playfield), text);
}

/* The first @n_people are at this window, with a gamepad each. */
static Stage *
open_stage (SkMeleeMode mode, int n_seats, int n_people)
{
  SkSetup setup = sk_setup_new_for_mode (&sk_tank_melee_game, &sk_tank_melee_game.modes[mode]);
  Stage *stage;

  setup.n_seats = n_seats;
  setup.choices[0] = 1 + SK_LAYOUT_COURTYARD;
  for (int seat = n_people; seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  stage = stage_new (&sk_tank_melee_ui, &setup, WIDTH, HEIGHT);
  for (int seat = 0; seat < n_people; seat++)
    stage->seating.devices[seat] = (SkDevice){ SK_DEVICE_GAMEPAD, seat };
  stage_begin (stage);
  return stage;
}

/* Shows each tick as a frame would. */
static void
play (Stage *stage, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    {
      check_play (stage, 1);
      sk_action_field_animate (get_field (stage), 1.0 / SK_TICKS_PER_SECOND);
    }
}

static void
tap (Stage *stage, int seat, SkButtons button)
{
  sk_action_field_hold_buttons (get_field (stage), seat, button);
  play (stage, 1);
  sk_action_field_hold_buttons (get_field (stage), seat, SK_BUTTON_NONE);
  play (stage, 1);
}

/* After the countdown, the markers and the shields of the start. Nobody has moved. */
static Stage *
open_fight (SkMeleeMode mode, int n_people)
{
  Stage *stage = open_stage (mode, n_people, n_people);

  for (int seat = 0; seat < n_people; seat++)
    sk_melee_pick (get_melee (stage), seat, SK_TANK_SCOUT);
  play (stage, SK_COUNTDOWN_TICKS + 160);
  return stage;
}

static void
destroy (Stage *stage, int victim, int killer)
{
  sk_melee_strike (get_melee (stage), victim, &(SkBlow){ killer, SK_CAUSE_SHELL, .damage = 9 });
  play (stage, 1);
}

static SkTankLayout
get_layout (Stage *stage)
{
  g_autoptr (SkScoreboard) scoreboard = sk_scoreboard_new ();

  sk_scoreboard_begin (scoreboard, &stage->seating);
  return sk_tank_layout_new (WIDTH, HEIGHT, 1,
                             sk_scoreboard_get_height (scoreboard, WIDTH, HEIGHT));
}

static GdkRectangle
locate (Stage *stage, SkVector center, double reach)
{
  SkTankLayout layout = get_layout (stage);
  int side = (int) (2 * reach * layout.cell_size);

  return (GdkRectangle){ (int) (layout.origin.x + (center.x - reach) * layout.cell_size),
                         (int) (layout.origin.y + (center.y - reach) * layout.cell_size), side,
                         side };
}

static gboolean
is_near (SkColor first, SkColor second, double tolerance)
{
  for (int shift = 0; shift <= 16; shift += 8)
    if (fabs (sk_color_get_channel (first, shift) - sk_color_get_channel (second, shift))
        > tolerance)
      return FALSE;
  return TRUE;
}

static int
count_pixels (cairo_surface_t *picture, GdkRectangle area, SkColor color)
{
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += is_near (check_get_pixel (picture, x, y), color, 0.15);
  return count;
}

/* Takes a new picture into @picture, and returns how many pixels of @area have clearly changed. */
static int
look_again (Stage *stage, cairo_surface_t **picture, GdkRectangle area)
{
  g_autoptr (cairo_surface_t) before = *picture;
  int count = 0;

  *picture = check_draw (stage, WIDTH, HEIGHT, 1);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += !is_near (check_get_pixel (before, x, y), check_get_pixel (*picture, x, y), 0.08);
  return count;
}

static void
test_eight_pick_at_once (void)
{
  g_autoptr (Stage) stage = open_stage (SK_MELEE_FREE_FOR_ALL, 8, 8);
  const SkFighter *fighters = get_melee (stage)->fighters;

  g_assert_true (shows (stage, "Hal") && shows (stage, "Free-for-All"));
  for (int seat = 1; seat < 8; seat += 2)
    tap (stage, seat, SK_BUTTON_RIGHT);
  for (int seat = 0; seat < 7; seat++)
    tap (stage, seat, SK_BUTTON_FIRE);

  /* The last was not waited for, and has what was under their cursor. */
  g_assert_false (shows (stage, "Pick your tank"));
  for (int seat = 0; seat < 8; seat++)
    g_assert_cmpint (fighters[seat].tank.kind, ==, seat % 2 == 0 ? SK_TANK_SCOUT : SK_TANK_HEAVY);

  tap (stage, 7, SK_BUTTON_SPECIAL);
  g_assert_cmpint (fighters[7].tank.kind, ==, SK_TANK_SCOUT);
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_pick_on_lan (void)
{
  g_autoptr (Stage) stage = open_stage (SK_MELEE_FLAG, 4, 2);

  stage->seating.is_local = stage->seating.is_here[1] = FALSE;
  stage_begin (stage);
  g_assert_true (shows (stage, "Steer left or right") && !shows (stage, "Bo"));
  tap (stage, 0, SK_BUTTON_FIRE);
  g_assert_true (shows (stage, "Waiting for Bo"));
  tap (stage, 0, SK_BUTTON_RIGHT);
  g_assert_cmpint (get_melee (stage)->fighters[0].tank.kind, ==, SK_TANK_HEAVY);
}

static void
test_chooser_fits (void)
{
  g_autoptr (Stage) stage = open_stage (SK_MELEE_TEAM_BATTLE, 8, 8);
  GtkWidget *page = GTK_WIDGET (frames_find_canvas (GTK_WIDGET (stage->playfield), 1));
  int width;

  stage->seating.devices[0] = (SkDevice){ SK_DEVICE_KEYS, 0 };
  stage->seating.devices[1] = (SkDevice){ SK_DEVICE_KEYS, 1 };
  stage_begin (stage);
  g_assert_true (shows (stage, "Right Shift") && shows (stage, "Space"));
  gtk_widget_measure (gtk_widget_get_ancestor (page, GTK_TYPE_SCROLLED_WINDOW),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 320);
}

static void
test_each_tank_has_its_color (void)
{
  for (SkMeleeMode mode = SK_MELEE_FREE_FOR_ALL; mode <= SK_MELEE_TEAM_BATTLE; mode++)
    {
      g_autoptr (Stage) stage = open_fight (mode, 8);
      g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);

      for (int seat = 0; seat < 8; seat++)
        {
          SkVector at = get_melee (stage)->fighters[seat].tank.position;
          SkColor color = sk_player_get_color (&stage->seating.setup, seat);

          /* The tank, and the tag over it. */
          g_assert_cmpint (count_pixels (picture, locate (stage, at, 0.6), color), >, 15);
          at.y -= 1.3;
          g_assert_cmpint (count_pixels (picture, locate (stage, at, 0.5), color), >, 60);
        }
    }
}

static void
test_all_here_are_predicted (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FREE_FOR_ALL, 8);
  SkActionField *field = get_field (stage);
  SkInput inputs[SK_MAX_SEATS];
  SkPose poses[SK_MAX_SEATS];
  const SkFighter *fighters = get_melee (stage)->fighters;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    inputs[seat] = (SkInput){ .held = SK_BUTTON_UP };
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      g_assert_true (sk_action_field_get_frame (field)->is_predicted[seat]);
      g_assert_true (SK_ACTION_FIELD_GET_CLASS (field)->predict (
          field, sk_action_field_get_newest_view (field), seat, inputs, 8, &poses[seat]));
      g_assert_cmpfloat (poses[seat].angle, !=, fighters[seat].tank.heading);
    }

  for (int tick = 0; tick < 8; tick++)
    sk_melee_step (get_melee (stage), inputs);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      g_assert_cmpfloat (poses[seat].position.y, ==, fighters[seat].tank.position.y);
      g_assert_cmpfloat (poses[seat].angle, ==, fighters[seat].tank.heading);
    }
}

static void
test_kill_is_told (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FREE_FOR_ALL, 3);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  GdkRectangle feed = { WIDTH - 100, get_layout (stage).hud_height, 100, 30 };
  SkVector wreck = get_melee (stage)->fighters[1].tank.position;
  GtkAccessible *canvas = GTK_ACCESSIBLE (frames_find_canvas (GTK_WIDGET (stage->playfield), 0));

  g_assert_true (shows (stage, "Tied at 0") && shows (stage, "1:58"));
  destroy (stage, 1, 2);
  play (stage, SK_TICKS_PER_SECOND);
  g_assert_true (shows (stage, "Cy leads with 1"));
  gtk_test_accessible_assert_property (canvas, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Cy: 1, Ada: 0, Bo: 0");
  g_assert_cmpint (look_again (stage, &picture, feed), >, 500);

  /* The wreck says which tank comes next. */
  get_melee (stage)->fighters[1].next_kind = SK_TANK_HEAVY;
  stage_show_views (stage);
  g_assert_cmpint (
      look_again (stage, &picture, locate (stage, sk_vector (wreck.x + 1, wreck.y + 1.2), 0.4)), >,
      10);
}

static void
test_items_show (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FREE_FOR_ALL, 2);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  SkMelee *melee = get_melee (stage);
  SkFighter *fighter = &melee->fighters[0];
  int *const goods[] = { &fighter->barrier, &fighter->mines, &fighter->boost };

  for (SkPickup pickup = SK_PICKUP_MINES; pickup < SK_N_PICKUPS; pickup++)
    {
      melee->pickups[0] = pickup;
      stage_show_views (stage);
      g_assert_cmpint (look_again (stage, &picture, locate (stage, melee->map.spots[0], 0.5)), >,
                       100);
    }

  melee->mines[melee->n_mines++] = (SkMine){ .seat = 1, .position = { 16, 4 } };
  stage_show_views (stage);
  g_assert_cmpint (look_again (stage, &picture, locate (stage, sk_vector (16, 4), 0.5)), >, 60);

  for (guint i = 0; i < G_N_ELEMENTS (goods); i++)
    {
      *goods[i] = 2;
      stage_show_views (stage);
      g_assert_cmpint (look_again (stage, &picture, locate (stage, fighter->tank.position, 1.6)), >,
                       10);
    }
}

static void
test_capture (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FLAG, 2);
  g_autoptr (cairo_surface_t) picture = NULL;
  g_autofree char *tie = NULL;
  g_autofree char *result = NULL;
  SkMelee *melee = get_melee (stage);
  SkTank *tank = &melee->fighters[0].tank;
  GdkRectangle cloth = locate (stage, sk_vector (17, 4), 0.5);

  tank->position = melee->map.bases[1];
  play (stage, 2);
  tank->position = sk_vector (16, 5);
  play (stage, 2);
  picture = check_draw (stage, WIDTH, HEIGHT, 1);
  g_assert_cmpint (count_pixels (picture, cloth, sk_team_get_color (1)), >, 60);
  tie = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (tie, ==, "Equal captures, so kills decide");

  tank->position = melee->map.bases[0];
  play (stage, 2);
  g_assert_true (shows (stage, "Blue Team scores")
                 && shows (stage, "Ada has brought the flag home"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "Blue Team: 1, Orange Team: 0");
}

static void
test_rounds (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_LAST_TANK, 3);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  GdkRectangle rim = locate (stage, sk_vector (0.3, 9), 0.25);
  GdkRectangle middle = locate (stage, sk_vector (16, 9), 1);

  g_assert_true (shows (stage, "Round 1"));
  get_melee (stage)->clock = 1;
  play (stage, SK_ROUND_WARNING_TICKS + 50);
  g_assert_cmpint (look_again (stage, &picture, rim), >, rim.width * rim.height * 9 / 10);

  destroy (stage, 0, 1);
  destroy (stage, 2, 1);
  g_assert_true (shows (stage, "Bo wins the round"));
  play (stage, 2 * SK_TICKS_PER_SECOND + 10);
  g_assert_true (shows (stage, "Round 2") && !shows (stage, "Bo wins the round"));
  g_assert_cmpint (look_again (stage, &picture, middle), >, middle.width * middle.height / 2);
}

static void
test_latecomer (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FREE_FOR_ALL, 2);
  g_autoptr (cairo_surface_t) picture = NULL;
  int seat = sk_setup_seat_latecomer (&stage->seating.setup);

  /* Its tank may be in a view before the window has heard who it is. */
  g_assert_true (sk_referee_join (stage->referee, seat, SK_NO_TEAM, NULL));
  play (stage, 4 * SK_TICKS_PER_SECOND);
  picture = check_draw (stage, WIDTH, HEIGHT, 1);
  g_assert_cmpint (
      count_pixels (picture, locate (stage, get_melee (stage)->fighters[seat].tank.position, 0.6),
                    sk_seat_get_color (seat)),
      >, 15);

  stage->seating.names[seat] = g_strdup ("Jo <3 %s");
  sk_playfield_reseat (stage->playfield, &stage->seating);
  destroy (stage, 0, seat);
  g_assert_true (shows (stage, "Jo <3 %s leads with 1"));
}

static void
test_steers_to_pointer (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_FREE_FOR_ALL, 2);
  SkActionField *field = get_field (stage);
  SkActionFrame frame = *sk_action_field_get_frame (field);
  SkVector tank = get_melee (stage)->fighters[0].tank.position;
  GdkRectangle own = locate (stage, tank, 0);
  GdkRectangle far = locate (stage, sk_vector (tank.x - 5, tank.y - 5), 0);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);

  frame.width = WIDTH;
  frame.height = HEIGHT;
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (own.x, own.y)), ==, SK_BUTTON_NONE);
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (far.x, far.y)), ==,
                   SK_BUTTON_UP | SK_BUTTON_LEFT);
}

static void
test_each_arena_has_its_look (void)
{
  g_autofree SkMelee *melee = g_new0 (SkMelee, 1);
  guint seen = 0;

  for (melee->map.layout = 0; melee->map.layout < SK_LAYOUT_MAZE; melee->map.layout++)
    {
      g_assert_false (seen >> sk_melee_get_landscape (melee) & 1);
      seen |= 1u << sk_melee_get_landscape (melee);
    }
}

static void
test_three_bridges (void)
{
  g_autofree SkMelee *melee = g_new0 (SkMelee, 1);
  SkTankMap map;
  int count = 0;

  sk_melee_map_init (&melee->map, SK_LAYOUT_BRIDGES, 0);
  melee->arena = melee->map.arena;
  sk_tank_map_init_for_melee (&map, melee);
  /* Each is a rectangle, and so has one upper left corner. */
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      count += map.cells[y][x] == SK_CELL_BRIDGE
               && sk_tank_map_get (&map, x - 1, y) != SK_CELL_BRIDGE
               && sk_tank_map_get (&map, x, y - 1) != SK_CELL_BRIDGE;
  g_assert_cmpint (count, ==, 3);
}

static void
test_wrong_views_and_screens (gconstpointer data)
{
  g_autoptr (Stage) stage = open_stage (GPOINTER_TO_INT (data), 8, 1);

  tap (stage, 0, SK_BUTTON_FIRE);
  check_play (stage, SK_COUNTDOWN_TICKS + 4 * SK_TICKS_PER_SECOND);
  while (get_melee (stage)->n_shells == 0 && sk_referee_is_ticking (stage->referee))
    check_play (stage, 1);
  g_assert_cmpint (get_melee (stage)->n_shells, >, 0);
  check_screens (stage);
  check_wrong_views (stage);
}

/* As a spectator sees it. */
static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = open_stage (SK_MELEE_FLAG, 8, 0);
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);

  /* Until most sprites have been seen once. */
  for (int i = 0; i < 400; i++)
    {
      play (stage, 3);
      frames_count_uploads (canvas, 1.25);
    }
  check_gpu_frames (stage, "tank-melee");
}

static void
test_large_text (void)
{
  g_autoptr (Stage) stage = open_fight (SK_MELEE_TEAM_BATTLE, 4);

  check_text_grows (stage, (GdkRectangle){ 0, 0, 1600, 130 });
}

static void
test_pictures_of_modes (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < 2 * SK_N_MELEE_MODES; i++)
    {
      g_autoptr (cairo_surface_t) picture =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 150, 200);
      g_autoptr (cairo_t) cr = cairo_create (picture);

      /* Each covers whatever was there, and so is the same both times. */
      sk_paint_color (cr, i % 2 * 0xffffff, 1);
      cairo_paint (cr);
      sk_tank_melee_ui.draw_mode (cr, &sk_tank_melee_game.modes[i / 2], 150, 200);
      cairo_surface_flush (picture);
      g_hash_table_add (seen, g_compute_checksum_for_data (G_CHECKSUM_MD5,
                                                           cairo_image_surface_get_data (picture),
                                                           (gsize) 4 * 150 * 200));
      g_assert_cmpuint (g_hash_table_size (seen), ==, 1 + i / 2);
    }
}

#if GTK_CHECK_VERSION(4, 14, 0)
/* In the place of GTK's own, which crashes with the back end for tests. */
void
gtk_accessible_announce (GtkAccessible *self, const char *message,
                         GtkAccessibleAnnouncementPriority priority)
{
}
#endif

static void
test_heavy_is_called_tough_only_where_it_is (void)
{
  const SkMeleeMode modes[] = { SK_MELEE_FREE_FOR_ALL, SK_MELEE_LAST_TANK };

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autoptr (Stage) stage = open_stage (modes[i], 2, 1);
      gboolean is_tougher = sk_melee_get_full_health (get_melee (stage), SK_TANK_HEAVY)
                            > sk_melee_get_full_health (get_melee (stage), SK_TANK_SCOUT);

      play (stage, 1);
      g_assert_true (shows (stage, "with fast shells"));
      g_assert_cmpint (shows (stage, "Tough"), ==, is_tougher);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/melee-field/eight-pick-at-once", test_eight_pick_at_once);
  g_test_add_func ("/melee-field/pick-on-lan", test_pick_on_lan);
  g_test_add_func ("/melee-field/chooser-fits", test_chooser_fits);
  g_test_add_func ("/melee-field/each-tank-has-its-color", test_each_tank_has_its_color);
  g_test_add_func ("/melee-field/all-here-are-predicted", test_all_here_are_predicted);
  g_test_add_func ("/melee-field/kill-is-told", test_kill_is_told);
  g_test_add_func ("/melee-field/items-show", test_items_show);
  g_test_add_func ("/melee-field/capture", test_capture);
  g_test_add_func ("/melee-field/rounds", test_rounds);
  g_test_add_func ("/melee-field/latecomer", test_latecomer);
  g_test_add_func ("/melee-field/steers-to-pointer", test_steers_to_pointer);
  g_test_add_func ("/melee-field/each-arena-has-its-look", test_each_arena_has_its_look);
  g_test_add_data_func ("/melee-field/wrong-views-and-screens/flag",
                        GINT_TO_POINTER (SK_MELEE_FLAG), test_wrong_views_and_screens);
  g_test_add_data_func ("/melee-field/wrong-views-and-screens/last-tank",
                        GINT_TO_POINTER (SK_MELEE_LAST_TANK), test_wrong_views_and_screens);
  g_test_add_func ("/melee-field/three-bridges", test_three_bridges);
  g_test_add_func ("/melee-field/gpu-frames", test_gpu_frames);
  g_test_add_func ("/melee-field/large-text", test_large_text);
  g_test_add_func ("/melee-field/pictures-of-modes", test_pictures_of_modes);
  g_test_add_func ("/melee-field/heavy", test_heavy_is_called_tough_only_where_it_is);
  return g_test_run ();
}
