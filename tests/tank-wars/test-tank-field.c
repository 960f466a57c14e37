/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/tank-wars/art/scoreboard.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/view.h"
#include "games/tank-wars/widget/ui.h"

#define WIDTH 660
#define HEIGHT 420

static SkBattle *
get_battle (Stage *stage)
{
  return (SkBattle *) sk_referee_get_state (stage->referee);
}

static Stage *
open_stage (const char *mode, SkLevel opponent, gboolean is_local)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  Stage *stage;

  setup.mode = sk_game_find_mode (setup.game, mode);
  setup.choices[0] = 1 + SK_ARENA_OUTPOST;
  setup.levels[1] = opponent;
  stage = stage_new (&sk_tank_wars_ui, &setup, WIDTH, HEIGHT);
  stage->seating.is_local = is_local;
  stage->seating.is_here[1] &= is_local;
  stage_begin (stage);
  return stage;
}

static void
tap (Stage *stage, int set, SkButtons button)
{
  check_key (stage, sk_key_find (set, button), TRUE);
  check_key (stage, sk_key_find (set, button), FALSE);
  stage_deliver (stage);
}

/* Shows each tick as a frame would. */
static void
play (Stage *stage, int n_ticks)
{
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);

  for (int i = 0; i < n_ticks; i++)
    {
      stage_tick (stage, 1);
      sk_action_field_catch_up (field);
      sk_effects_advance (sk_action_field_get_effects (field), 1.0 / SK_TICKS_PER_SECOND);
      SK_ACTION_FIELD_GET_CLASS (field)->advance (field, sk_action_field_get_frame (field),
                                                  1.0 / SK_TICKS_PER_SECOND);
    }
}

static Stage *
open_fight (const char *mode, gboolean is_local)
{
  Stage *stage = open_stage (mode, SK_LEVEL_HUMAN, is_local);

  sk_battle_pick (get_battle (stage), 0, SK_TANK_HEAVY, 0);
  sk_battle_pick (get_battle (stage), 1, SK_TANK_SCOUT, 0);
  play (stage, SK_COUNTDOWN_TICKS + 1);
  return stage;
}

/* The first label under @widget that says @text and is not hidden, or NULL. */
static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);
  return found;
}

static gboolean
shows (Stage *stage, const char *text)
{
  return find_label (GTK_WIDGET (stage->playfield), text) != NULL;
}

static void
click (Stage *stage, const char *text)
{
  GtkWidget *label = find_label (GTK_WIDGET (stage->playfield), text);

  g_assert_nonnull (label);
  g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
  stage_deliver (stage);
}

/* How many pixels differ between two pictures of one size, within @area. */
static int
count_changes (cairo_surface_t *first, cairo_surface_t *second, GdkRectangle area)
{
  int stride = cairo_image_surface_get_stride (first);
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += memcmp (cairo_image_surface_get_data (first) + y * stride + x * 4,
                       cairo_image_surface_get_data (second) + y * stride + x * 4, 3)
               != 0;
  return count;
}

static GdkRectangle
locate_cells (int x, int y, int width, int height)
{
  SkTankLayout layout = sk_tank_scoreboard_lay_out (WIDTH, HEIGHT, 1);
  int size = (int) layout.cell_size;

  return (GdkRectangle){ (int) layout.origin.x + x * size, (int) layout.origin.y + y * size,
                         width * size, height * size };
}

/* Takes a new picture into @picture, and returns how many pixels of @area have changed. */
static int
look_again (Stage *stage, cairo_surface_t **picture, GdkRectangle area)
{
  g_autoptr (cairo_surface_t) before = *picture;

  *picture = check_draw (stage, WIDTH, HEIGHT, 1);
  return count_changes (before, *picture, area);
}

static void
test_two_pick_by_keyboard (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, TRUE);
  const SkTank *tanks = get_battle (stage)->tanks;

  g_assert_true (shows (stage, "Right Shift"));
  g_assert_true (shows (stage, "Q"));
  tap (stage, 1, SK_BUTTON_RIGHT);
  tap (stage, 1, SK_BUTTON_FIRE);
  g_assert_true (shows (stage, "Ready"));
  g_assert_false (tanks[0].has_picked);

  tap (stage, 1, SK_BUTTON_DOWN);
  for (int i = 0; i < 3; i++)
    tap (stage, 0, SK_BUTTON_DOWN);
  tap (stage, 0, SK_BUTTON_FIRE);
  g_assert_cmpint (get_battle (stage)->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (tanks[0].kind, ==, SK_TANK_SCOUT);
  g_assert_cmpint (tanks[0].handicap, ==, 2);
  g_assert_cmpint (tanks[1].kind, ==, SK_TANK_HEAVY);
  g_assert_cmpint (tanks[1].handicap, ==, 1);
  g_assert_false (shows (stage, "Scout"));
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_pick_by_click (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_EASY, TRUE);
  const SkBattle *battle = get_battle (stage);

  g_assert_true (shows (stage, "Ada, pick your tank"));
  g_assert_false (shows (stage, "Bo, pick your tank"));
  click (stage, "½");
  click (stage, "Heavy");
  g_assert_cmpint (battle->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (battle->tanks[0].kind, ==, SK_TANK_HEAVY);
  g_assert_cmpint (battle->tanks[0].handicap, ==, 2);
}

static void
test_pick_on_lan (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, FALSE);

  g_assert_false (shows (stage, "Armour"));
  tap (stage, 1, SK_BUTTON_DOWN);
  tap (stage, 1, SK_BUTTON_FIRE);
  g_assert_true (get_battle (stage)->tanks[0].has_picked);
  g_assert_cmpint (get_battle (stage)->tanks[0].handicap, ==, 0);
  g_assert_true (shows (stage, "Bo is picking a tank…"));
}

static void
test_tracks_and_recharge (void)
{
  g_autoptr (Stage) stage = open_fight (NULL, TRUE);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  g_autoptr (cairo_surface_t) before = cairo_surface_reference (picture);
  const GdkRectangle scoreboard = { WIDTH * 2 / 3, 0, WIDTH / 3, 40 };

  check_key (stage, sk_key_find (1, SK_BUTTON_UP), TRUE);
  play (stage, 120);
  g_assert_cmpint (look_again (stage, &picture, scoreboard), ==, 0);
  g_assert_cmpint (count_changes (before, picture, locate_cells (1, 5, 2, 2)), >, 50);
  g_assert_cmpint (count_changes (before, picture, locate_cells (1, 11, 2, 2)), ==, 0);

  tap (stage, 0, SK_BUTTON_SPECIAL);
  for (int i = 0; i < 3; i++)
    {
      play (stage, 20);
      g_assert_cmpint (look_again (stage, &picture, scoreboard), >, 0);
    }
}

/* Each stage looks different, and a patched picture is the same as one that is drawn whole. */
static void
test_brick_is_patched (void)
{
  g_autoptr (Stage) stage = open_fight (NULL, TRUE);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);

  for (SkCell cell = SK_CELL_CRACKED_BRICK; cell >= SK_CELL_RUBBLE; cell--)
    {
      get_battle (stage)->arena.cells[5][12] = cell;
      play (stage, SK_TICKS_PER_SECOND);
      g_assert_cmpint (look_again (stage, &picture, locate_cells (12, 5, 1, 1)), >, 50);
    }

  cairo_surface_destroy (check_draw (stage, 100, 100, 2));
  g_assert_cmpint (look_again (stage, &picture, locate_cells (9, 2, 7, 7)), <, 10);
}

static void
test_marks_survive_resize (void)
{
  g_autoptr (Stage) stage = open_fight (NULL, TRUE);
  g_autoptr (cairo_surface_t) picture = check_draw (stage, WIDTH, HEIGHT, 1);
  const GdkRectangle arena = locate_cells (0, 0, SK_ARENA_WIDTH, SK_ARENA_HEIGHT);

  check_key (stage, sk_key_find (1, SK_BUTTON_UP), TRUE);
  play (stage, 120);
  g_assert_cmpint (look_again (stage, &picture, locate_cells (1, 5, 2, 2)), >, 50);
  cairo_surface_destroy (check_draw (stage, 200, 200, 1));
  g_assert_cmpint (look_again (stage, &picture, arena), ==, 0);
}

static void
test_gpu_frames (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  g_autoptr (Stage) stage = NULL;

  setup.mode = sk_game_find_mode (setup.game, "deathmatch");
  setup.choices[0] = 1 + SK_ARENA_RIVER;
  setup.levels[0] = setup.levels[1] = SK_LEVEL_HARD;
  stage = stage_new (&sk_tank_wars_ui, &setup, 1024, 640);
  stage_begin (stage);
  while (sk_referee_play_computer (stage->referee))
    ;
  play (stage, SK_COUNTDOWN_TICKS + 4 * SK_TICKS_PER_SECOND);
  check_gpu_frames (stage, "tank-wars");
}

static void
test_own_tank_is_predicted (void)
{
  g_autoptr (Stage) stage = open_fight (NULL, FALSE);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  const SkTank *tank = &get_battle (stage)->tanks[0];
  SkInput inputs[20];
  SkPose pose;

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    inputs[i] = (SkInput){ .held = SK_BUTTON_UP };
  g_assert_true (SK_ACTION_FIELD_GET_CLASS (field)->predict (
      field, sk_action_field_get_newest_view (field), 0, inputs, G_N_ELEMENTS (inputs), &pose));

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    sk_battle_step (get_battle (stage), (SkInput[]){ inputs[i], { 0 } });
  g_assert_cmpfloat (pose.position.y, <, 8);
  g_assert_cmpfloat (pose.position.y, ==, tank->position.y);
  g_assert_cmpfloat (pose.angle, ==, tank->heading);
}

static void
test_steers_to_pointer (void)
{
  g_autoptr (Stage) stage = open_fight (NULL, TRUE);
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkActionFrame frame = *sk_action_field_get_frame (field);
  GdkRectangle own = locate_cells (30, 9, 0, 0);
  GdkRectangle far = locate_cells (24, 3, 0, 0);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);

  frame.width = WIDTH;
  frame.height = HEIGHT;
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (own.x, own.y)), ==, SK_BUTTON_NONE);
  g_assert_cmpint (game->steer (field, &frame, 0, sk_vector (far.x, far.y)), ==,
                   SK_BUTTON_UP | SK_BUTTON_LEFT);
}

static void
test_sudden_death_and_result (void)
{
  g_autoptr (Stage) stage = open_fight ("deathmatch", TRUE);
  SkBattle *battle = get_battle (stage);
  g_autofree char *result = NULL;

  g_assert_true (shows (stage, "2:00"));
  battle->clock = 3;
  play (stage, 5);
  g_assert_true (shows (stage, "The next kill wins"));
  play (stage, SK_TICKS_PER_SECOND);
  g_assert_true (shows (stage, "0:01"));

  battle->tanks[1].position = sk_vector (28, 9);
  battle->tanks[1].health = 1;
  tap (stage, 0, SK_BUTTON_FIRE);
  play (stage, 10);
  g_assert_true (shows (stage, "Score: 0 – 1"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "1 kill to 0");
}

static void
test_wrong_views_and_screens (void)
{
  g_autoptr (Stage) stage = open_fight ("deathmatch", FALSE);
  SkBattle *battle = get_battle (stage);
  const SkInput all[] = { { .held = SK_BUTTON_SPECIAL },
                          { .held = SK_BUTTON_FIRE | SK_BUTTON_SPECIAL } };

  /* With rockets, events and a charging lance in the view. */
  for (int i = 0; i < 14; i++)
    sk_battle_step (battle, all);
  g_assert_cmpint (battle->n_shells
                       * (battle->events.end
                          - sk_event_log_find_since (&battle->events,
                                                     battle->tick - SK_BATTLE_EVENT_TICKS + 1, 1))
                       * battle->tanks[0].charge,
                   >, 0);
  play (stage, 1);
  check_screens (stage);
  check_wrong_views (stage);
}

static void
test_chooser_page_fits (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, TRUE);
  GtkWidget *page = gtk_widget_get_ancestor (find_label (GTK_WIDGET (stage->playfield), "Scout"),
                                             GTK_TYPE_SCROLLED_WINDOW);
  int width;

  gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 320);
}

static void
test_cover (void)
{
  cairo_surface_t *covers[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (cairo_t) cr = NULL;

      covers[i] = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 120, 300);
      cr = cairo_create (covers[i]);
      sk_paint_color (cr, i * 0xffffff, 1);
      cairo_paint (cr);
      sk_tank_wars_ui.draw_cover (cr, 120, 300);
    }
  g_assert_cmpint (count_changes (covers[0], covers[1], (GdkRectangle){ 0, 0, 120, 300 }), ==, 0);
  cairo_surface_destroy (covers[0]);
  cairo_surface_destroy (covers[1]);
}

static void
test_large_text (void)
{
  g_autoptr (Stage) stage = open_fight ("deathmatch", TRUE);

  check_text_grows (stage, (GdkRectangle){ 0, 0, 1600, 130 });
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/tank-field/two-pick-by-keyboard", test_two_pick_by_keyboard);
  g_test_add_func ("/tank-field/pick-by-click", test_pick_by_click);
  g_test_add_func ("/tank-field/pick-on-lan", test_pick_on_lan);
  g_test_add_func ("/tank-field/chooser-page-fits", test_chooser_page_fits);
  g_test_add_func ("/tank-field/tracks-and-recharge", test_tracks_and_recharge);
  g_test_add_func ("/tank-field/brick-is-patched", test_brick_is_patched);
  g_test_add_func ("/tank-field/marks-survive-resize", test_marks_survive_resize);
  g_test_add_func ("/tank-field/gpu-frames", test_gpu_frames);
  g_test_add_func ("/tank-field/own-tank-is-predicted", test_own_tank_is_predicted);
  g_test_add_func ("/tank-field/steers-to-pointer", test_steers_to_pointer);
  g_test_add_func ("/tank-field/sudden-death-and-result", test_sudden_death_and_result);
  g_test_add_func ("/tank-field/wrong-views-and-screens", test_wrong_views_and_screens);
  g_test_add_func ("/tank-field/cover-is-whole-and-repeatable", test_cover);
  g_test_add_func ("/tank-field/large-text", test_large_text);
  return g_test_run ();
}
