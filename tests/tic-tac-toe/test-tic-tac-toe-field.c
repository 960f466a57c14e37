/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/settings.h"
#include "games/tic-tac-toe/art/picture.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/widget/ui.h"
#include "playfield/start-form.h"
#include "support/frames.h"
#include "support/quoting.h"
#include "support/stage.h"

#include <string.h>

static GtkWidget *
find_below (GtkWidget *widget, const char *id)
{
  GtkWidget *found = NULL;

  if (g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_below (child, id);
  return found;
}

static GtkWidget *
find (Stage *stage, const char *id)
{
  GtkWidget *widget = find_below (GTK_WIDGET (stage->window), id);

  g_assert_nonnull (widget);
  return widget;
}

static GtkWidget *
find_child (Stage *stage, const char *id, int index)
{
  GtkWidget *child = gtk_widget_get_first_child (find (stage, id));

  for (int i = 0; i < index; i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static gboolean
is_shown (Stage *stage, const char *id)
{
  return gtk_widget_get_mapped (find (stage, id));
}

static const char *
read_label (Stage *stage, const char *id)
{
  g_assert_true (is_shown (stage, id));
  return gtk_label_get_text (GTK_LABEL (find (stage, id)));
}

static int
read_count (Stage *stage, const char *id)
{
  return (int) g_ascii_strtoll (read_label (stage, id), NULL, 10);
}

static void
click (Stage *stage, const char *id)
{
  g_assert_true (is_shown (stage, id));
  g_signal_emit_by_name (find (stage, id), "clicked");
}

static void
click_cell (Stage *stage, int cell)
{
  g_signal_emit_by_name (find_child (stage, "board", cell), "clicked");
}

static void
play (Stage *stage, const char *cells)
{
  for (; *cells != '\0'; cells++)
    {
      click_cell (stage, *cells - '0');
      stage_deliver (stage);
    }
}

static void
show_json (Stage *stage, int seat, const char *json)
{
  g_autoptr (JsonObject) view = parse_object (json);

  sk_playfield_show_view (stage->playfield, seat, view);
}

/* The stage's window holds what the app has as two pages: the playfield, and the latest form. */
static GtkStack *
get_pages (Stage *stage)
{
  return GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (stage->playfield)));
}

static GtkWidget *
get_page (Stage *stage)
{
  return gtk_stack_get_visible_child (get_pages (stage));
}

static void
on_start (Stage *stage, int level, const SkSetup *setup)
{
  stage->seating.setup.choices[0] = setup->choices[0];
  stage->seating.setup.levels[1] = level;
  gtk_stack_set_visible_child (get_pages (stage), GTK_WIDGET (stage->playfield));
  stage_begin (stage);
}

static void
show_form (Stage *stage)
{
  GtkStack *pages = get_pages (stage);
  GtkWidget *last = gtk_stack_get_child_by_name (pages, "form");
  GtkWidget *form = g_object_new (sk_tic_tac_toe_ui.get_start_form_type (), NULL);

  g_assert_true (SK_IS_START_FORM (form));
  if (last != NULL)
    gtk_stack_remove (pages, last);
  g_signal_connect_swapped (form, "start", G_CALLBACK (on_start), stage);
  gtk_stack_add_named (pages, form, "form");
  gtk_stack_set_visible_child (pages, form);
  gtk_widget_grab_focus (form);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer stage)
{
  stage_begin (stage);
}

static void
on_set_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Stage *stage = data;

  sk_referee_leave (stage->referee, 0, "left");
  stage_show_views (stage);
  show_form (stage);
}

static Stage *
open_stage (SkLevel opponent)
{
  static const GActionEntry entries[] = {
    { .name = "restart", .activate = on_restart },
    { .name = "set-up", .activate = on_set_up },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  SkSetup setup = sk_setup_new (&sk_tic_tac_toe_game);
  GtkWidget *pages = gtk_stack_new ();
  g_autoptr (GtkWidget) playfield = NULL;
  Stage *stage;

  setup.levels[1] = opponent;
  stage = stage_new (&sk_tic_tac_toe_ui, &setup, 320, 430);
  playfield = g_object_ref (GTK_WIDGET (stage->playfield));
  adw_window_set_content (ADW_WINDOW (stage->window), pages);
  gtk_stack_add_child (GTK_STACK (pages), playfield);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), stage);
  gtk_widget_insert_action_group (pages, "match", G_ACTION_GROUP (actions));
  stage_await_frame (stage);
  return stage;
}

static Stage *
open_form (void)
{
  Stage *stage = open_stage (SK_LEVEL_EASY);

  show_form (stage);
  stage_await_frame (stage);
  return stage;
}

static void
type_name (Stage *stage, const char *name)
{
  gtk_editable_set_text (GTK_EDITABLE (find (stage, "name_entry")), name);
}

static const char *
read_name (Stage *stage)
{
  return gtk_editable_get_text (GTK_EDITABLE (find (stage, "name_entry")));
}

static void
choose_color (Stage *stage, const char *color)
{
  GdkRGBA rgba;

  g_assert_true (gdk_rgba_parse (&rgba, color));
  g_object_set (gtk_widget_get_last_child (find (stage, "color_box")), "rgba", &rgba, NULL);
}

static void
assert_fits (Stage *stage)
{
  int width;

  gtk_widget_measure (get_page (stage), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 310);
}

/* The colour at a point given in cells from the middle of @cell. */
static SkColor
read_pixel (Stage *stage, int cell, double x, double y)
{
  g_autoptr (cairo_surface_t) picture = stage_take_picture (stage);
  const guint32 *pixels = (void *) cairo_image_surface_get_data (picture);
  graphene_rect_t bounds;
  graphene_rect_t window;

  g_assert_true (gtk_widget_compute_bounds (find_child (stage, "board", cell),
                                            GTK_WIDGET (stage->window), &bounds));
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (stage->window), GTK_WIDGET (stage->window), &window));
  x = (bounds.origin.x + (0.5 + x) * bounds.size.width - window.origin.x) / window.size.width;
  y = (bounds.origin.y + (0.5 + y) * bounds.size.height - window.origin.y) / window.size.height;
  return pixels[(int) (y * cairo_image_surface_get_height (picture))
                    * cairo_image_surface_get_width (picture)
                + (int) (x * cairo_image_surface_get_width (picture))]
         & 0xffffff;
}

/* The least red across the gap after the first tile, which is only a few pixels wide. */
static int
read_gap (Stage *stage)
{
  int least = 0xff;

  for (int i = -2; i <= 2; i++)
    least = MIN (least, (int) (read_pixel (stage, 0, 0.5 + 0.015 * i, 0) >> 16));
  return least;
}

/* How much more red than blue. */
static int
get_warmth (SkColor color)
{
  return (int) (color >> 16) - (int) (color & 0xff);
}

static void
test_form_errors (void)
{
  g_autoptr (Stage) stage = open_form ();

  g_assert_true (gtk_window_get_focus (stage->window) == find (stage, "start_button"));
  g_assert_nonnull (strstr (read_label (stage, "name_hint"), "puzzle"));
  type_name (stage, "Abbc");
  choose_color (stage, "black");
  g_assert_false (is_shown (stage, "name_error") || is_shown (stage, "color_error"));

  click (stage, "start_button");
  g_assert_nonnull (strstr (read_label (stage, "name_error"), "remove one B"));
  g_assert_nonnull (strstr (read_label (stage, "color_error"), "black"));
  g_assert_true (gtk_widget_has_css_class (find (stage, "name_entry"), "error"));
  g_assert_false (is_shown (stage, "board") || is_shown (stage, "help_button"));
  g_assert_null (stage->referee);
  assert_fits (stage);

  click (stage, "suggest_button");
  g_assert_false (is_shown (stage, "name_error"));
  click (stage, "start_button");
  g_assert_null (stage->referee);

  gtk_widget_activate (find_child (stage, "color_box", 4));
  g_assert_false (is_shown (stage, "color_error"));
  click (stage, "start_button");
  g_assert_nonnull (stage->referee);
  play (stage, "4");
  g_assert_cmpint (get_warmth (read_pixel (stage, 4, 0, 0)), >, 100);
}

static void
test_remembers_choices (void)
{
  g_autoptr (Stage) first = open_form ();
  g_autoptr (Stage) second = NULL;

  type_name (first, " abcd ");
  choose_color (first, "#0000c0");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (find_child (first, "level_box", 2)), TRUE);
  click (first, "start_button");
  g_assert_cmpstr (read_label (first, "title_label"), ==, "Your turn, Abcd");
  g_assert_false (is_shown (first, "name_entry")
                  || gtk_widget_is_sensitive (find (first, "name_entry")));
  g_assert_true (is_shown (first, "help_button"));

  click (first, "reset_button");
  type_name (first, "Abc1");
  click (first, "start_button");

  second = open_form ();
  g_assert_cmpstr (read_name (second), ==, "Abcd");
  click (second, "start_button");
  g_assert_cmpint (second->seating.setup.levels[1], ==, SK_LEVEL_HARD);
  play (second, "4");
  g_assert_cmpint (get_warmth (read_pixel (second, 4, 0, 0)), <, -100);
}

/* How many stops Tab or Shift+Tab makes on its way through the page and out again. */
static int
count_stops (Stage *stage, GtkDirectionType direction)
{
  int n_stops = 0;

  gtk_window_set_focus (stage->window, NULL);
  stage_await_frame (stage);
  while (gtk_widget_child_focus (get_page (stage), direction))
    g_assert_cmpint (++n_stops, <, 20);
  return n_stops;
}

static void
test_tab_passes_through (void)
{
  g_autoptr (Stage) stage = open_form ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  /* Help is the window's, and the button takes no focus without it. */
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &(GActionEntry){ .name = "help" }, 1,
                                   NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (stage->window), "win", G_ACTION_GROUP (actions));
  g_assert_cmpint (count_stops (stage, GTK_DIR_TAB_FORWARD), >=, 6);
  g_assert_cmpint (count_stops (stage, GTK_DIR_TAB_BACKWARD), >=, 6);
  click (stage, "start_button");
  /* The board, Hint, Help and Reset. There is nothing to undo yet. */
  g_assert_cmpint (count_stops (stage, GTK_DIR_TAB_FORWARD), ==, 4);
  g_assert_cmpint (count_stops (stage, GTK_DIR_TAB_BACKWARD), ==, 4);
}

static void
test_paces_the_computer (void)
{
  g_autoptr (Stage) stage = open_form ();

  type_name (stage, "Abcd");
  click (stage, "start_button");
  g_assert_cmpstr (read_label (stage, "title_label"), ==, "Your turn, Abcd");

  /* A double click is one move, and none is taken while the answer is held back. */
  click_cell (stage, 0);
  click_cell (stage, 1);
  g_assert_cmpuint (stage->outbox.length, ==, 1);
  stage_deliver (stage);
  stage_show_views (stage);
  g_assert_cmpstr (read_label (stage, "detail_label"), ==, "The computer is thinking");
  click_cell (stage, 1);
  g_assert_cmpuint (stage->outbox.length, ==, 0);

  while (!g_str_equal (read_label (stage, "title_label"), "Your turn, Abcd")
         || g_str_equal (read_label (stage, "clock_label"), "0:00"))
    g_main_context_iteration (NULL, TRUE);
  click_cell (stage, 0);
  g_assert_cmpuint (stage->outbox.length, ==, 0);
}

static void
test_results (void)
{
  static const char *const cases[][4] = {
    { "{'phase':'over','winner':0,'board':'XXXOO....'}", "Victory, Abcd!", "beat", "wins_label" },
    { "{'phase':'over','winner':1,'board':'XXO.O.O.X'}", "Defeat, Abcd", "won", "losses_label" },
    { "{'phase':'over','board':'XOXXOOOXX'}", "A draw, Abcd", "failed to win", "draws_label" },
  };
  g_autoptr (Stage) stage = open_form ();
  g_autoptr (Stage) later = NULL;
  int count = 0;

  type_name (stage, "Abcd");
  click (stage, "start_button");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      count = read_count (stage, cases[i][3]) + 1;
      g_assert_false (is_shown (stage, "again_button"));
      show_json (stage, 0, cases[i][0]);
      while (!is_shown (stage, "again_button"))
        g_main_context_iteration (NULL, TRUE);
      g_assert_false (stage->finished);
      g_assert_cmpstr (read_label (stage, "title_label"), ==, cases[i][1]);
      g_assert_nonnull (strstr (read_label (stage, "detail_label"), cases[i][2]));
      g_assert_cmpint (read_count (stage, cases[i][3]), ==, count);
      assert_fits (stage);
      click (stage, "again_button");
      g_assert_cmpstr (read_label (stage, "title_label"), ==, "Your turn, Abcd");
    }

  click (stage, "reset_button");
  g_assert_cmpint (sk_referee_get_state (stage->referee)->phase, ==, SK_PHASE_OVER);
  g_assert_true (is_shown (stage, "start_button")
                 && gtk_widget_is_sensitive (find (stage, "name_entry")));
  g_assert_false (is_shown (stage, "board"));

  later = open_form ();
  click (later, "start_button");
  g_assert_cmpint (read_count (later, "draws_label"), ==, count);
}

static void
test_before_the_first_match (void)
{
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_EASY);

  g_assert_true (gtk_widget_grab_focus (GTK_WIDGET (stage->playfield)));
  g_assert_true (gtk_window_get_focus (stage->window) == find_child (stage, "board", 4));
  g_assert_cmpstr (read_label (stage, "title_label"), ==, "Stand by");
  g_assert_cmpstr (read_label (stage, "detail_label"), ==, "");
  click_cell (stage, 4);
  g_assert_cmpuint (stage->outbox.length, ==, 0);
}

/* A computer may also be met at a host, in a cup or in a replay, and the form has no say there. */
static void
test_other_computers (void)
{
  g_autoptr (Stage) stage = open_form ();

  type_name (stage, "Abcd");
  click (stage, "start_button");
  for (int i = 0; i < 3; i++)
    {
      stage->seating.is_local = i != 0;
      stage->seating.is_in_cup = i == 1;
      stage->seating.is_replay = i == 2;
      stage_begin (stage);
      show_json (stage, 0, "{'phase':'over','winner':0,'board':'XXXOO....'}");
      stage_await_finish (stage);
      g_assert_nonnull (strstr (read_label (stage, "title_label"), "Ada"));
      g_assert_false (is_shown (stage, "again_button") || is_shown (stage, "reset_button"));
    }
}

static void
test_spectators_clock (void)
{
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_HUMAN);

  stage->seating.is_here[0] = stage->seating.is_here[1] = FALSE;
  stage->seating.elapsed = 83000;
  stage_begin (stage);
  g_assert_cmpstr (read_label (stage, "clock_label"), ==, "1:23");
}

static void
test_two_at_one_window (void)
{
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_HUMAN);

  g_free (stage->seating.names[1]);
  stage->seating.names[1] = g_strdup ("Jo <3 & <b>co</b> %s%n 李雷 at length");

  stage_begin (stage);
  g_assert_null (find_below (GTK_WIDGET (stage->playfield), "start_button"));
  g_assert_false (is_shown (stage, "reset_button"));

  play (stage, "0");
  g_assert_true (g_str_has_prefix (read_label (stage, "title_label"), stage->seating.names[1]));
  assert_fits (stage);
  play (stage, "314");
  g_assert_cmpint (get_warmth (read_pixel (stage, 0, 0, 0)), <, -60);
  /* The gap between two tiles, which the winning line is about to bridge. */
  g_assert_cmpint (read_gap (stage), <, 0xe8);

  play (stage, "2");
  stage_await_finish (stage);
  g_assert_cmpstr (read_label (stage, "title_label"), ==, "Ada wins!");
  g_assert_cmpint (read_gap (stage), >, 0xf0);
  g_assert_false (is_shown (stage, "again_button"));
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_waits_for_others (void)
{
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_HUMAN);

  stage->seating.is_here[0] = FALSE;
  stage_begin (stage);
  click_cell (stage, 4);
  g_assert_cmpuint (stage->outbox.length, ==, 0);
  show_json (stage, 1, "{'phase':'playing','turn':1,'board':'X........'}");
  g_assert_cmpstr (read_label (stage, "title_label"), ==, "Your turn, Bo");

  /* The host refuses this, because that view was not its own; the board takes another move. */
  play (stage, "44");
  g_assert_cmpint (stage->n_refusals, ==, 2);

  stage->seating.is_here[1] = FALSE;
  stage_begin (stage);
  click_cell (stage, 4);
  g_assert_cmpuint (stage->outbox.length, ==, 0);
  g_assert_cmpstr (read_label (stage, "title_label"), ==, "Ada to move");
}

static void
test_wrong_views (void)
{
  static const char *const views[] = {
    "{}",
    "{'board':7}",
    "{'board':'XX'}",
    "{'board':'XXXXXXXXXXXXXXXX','turn':0}",
    "{'board':'xo?......','turn':0}",
    "{'board':'OOOOOOOOO','turn':3,'phase':'placing'}",
    "{'board':'.........','phase':'over','winner':1}",
    "{'board':'XXXXXXXXX','phase':'over','winner':0,'turn':1}",
    "{'board':'XXXOOO...','phase':'over','winner':99}",
  };
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_HUMAN);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      stage_begin (stage);
      show_json (stage, 0, views[i]);
      stage_await_frame (stage);
      if (i < 5)
        g_assert_cmpstr (read_label (stage, "title_label"), ==, "Ada to move");
    }
}

static double
get_luminance (SkColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (color >> 8 * i & 0xff) / 255.0;

      luminance += weights[i] * (value < 0.04 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return luminance;
}

static void
test_any_color_stands_out (void)
{
  for (int i = 0; i < 2 * 16 * 16 * 16; i++)
    {
      SkColor color = 0x11 * ((i & 0xf00) << 8 | (i & 0xf0) << 4 | (i & 0xf));
      SkTicTacToeLook look = sk_tic_tac_toe_look_new (color, i >> 12);
      double tile = get_luminance (sk_tic_tac_toe_get_tile_color (look.is_dark)) + 0.05;

      g_assert_cmpint (abs (get_warmth (look.colors[0]) - get_warmth (look.colors[1])), >, 30);
      for (int seat = 0; seat < 2; seat++)
        {
          double rim = get_luminance (sk_tic_tac_toe_look_get_rim (&look, seat)) + 0.05;

          g_assert_cmpfloat (MAX (rim / tile, tile / rim), >=, 3);
        }
    }
}

static void
test_animation_comes_to_rest (void)
{
  const SkTicTacToePosition won = { { .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = 0 },
                                    { 0007, 0030 } };

  for (int wants_motion = TRUE; wants_motion >= FALSE; wants_motion--)
    {
      SkTicTacToePicture *picture = sk_tic_tac_toe_picture_new ();
      int n_frames = 0;

      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", wants_motion, NULL);
      sk_tic_tac_toe_picture_show (picture, &won, TRUE);
      while (sk_tic_tac_toe_picture_advance (picture, 1.0 / 60))
        g_assert_cmpint (++n_frames, <, 180);
      g_assert_cmpint (n_frames > 0, ==, wants_motion);
      sk_tic_tac_toe_picture_free (picture);
    }
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = open_stage (SK_LEVEL_HUMAN);
  SkCanvas *board = frames_find_canvas (GTK_WIDGET (stage->playfield), 1);

  stage_begin (stage);
  play (stage, "01");
  frames_assert_alike (board, 1.25, "tic-tac-toe");
  frames_count_uploads (board, 1.25);
  play (stage, "42");
  g_assert_cmpfloat (frames_count_uploads (board, 1.25), ==, 0);
  play (stage, "8");
  frames_assert_alike (board, 1.25, "tic-tac-toe-won");
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_settings_set_boolean (sk_settings_get (), "muted", TRUE);
  g_test_add_func ("/tic-tac-toe/form/errors", test_form_errors);
  g_test_add_func ("/tic-tac-toe/form/remembers-choices", test_remembers_choices);
  g_test_add_func ("/tic-tac-toe/field/tab-passes-through", test_tab_passes_through);
  g_test_add_func ("/tic-tac-toe/field/paces-the-computer", test_paces_the_computer);
  g_test_add_func ("/tic-tac-toe/field/results", test_results);
  g_test_add_func ("/tic-tac-toe/field/before-the-first-match", test_before_the_first_match);
  g_test_add_func ("/tic-tac-toe/field/other-computers", test_other_computers);
  g_test_add_func ("/tic-tac-toe/field/spectators-clock", test_spectators_clock);
  g_test_add_func ("/tic-tac-toe/field/two-at-one-window", test_two_at_one_window);
  g_test_add_func ("/tic-tac-toe/field/waits-for-others", test_waits_for_others);
  g_test_add_func ("/tic-tac-toe/field/wrong-views", test_wrong_views);
  g_test_add_func ("/tic-tac-toe/art/any-color-stands-out", test_any_color_stands_out);
  g_test_add_func ("/tic-tac-toe/art/comes-to-rest", test_animation_comes_to_rest);
  g_test_add_func ("/tic-tac-toe/art/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
