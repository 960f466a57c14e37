/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/settings.h"
#include "games/battleship/art/board-art.h"
#include "games/battleship/view.h"
#include "games/battleship/widget/boards-view.h"
#include "games/battleship/widget/past-fleets.h"
#include "games/battleship/widget/review-plot.h"
#include "games/battleship/widget/ui.h"
#include "support/frames.h"
#include "support/probe.h"

static SkBoardsView *
get_boards_view (Stage *stage)
{
  return SK_BOARDS_VIEW (find_widget (GTK_WIDGET (stage->playfield), SK_TYPE_BOARDS_VIEW, NULL));
}

static SkMap *
get_map (Stage *stage, SkSide side)
{
  return sk_boards_view_get_map (get_boards_view (stage), side);
}

static const SkFleet *
get_fleet (Stage *stage)
{
  return sk_fleet_editor_get_fleet (sk_boards_view_get_editor (get_boards_view (stage)));
}

static int
count_shown (Stage *stage, SkSide side, const char *marks)
{
  return sk_board_count_marks (sk_map_get_board (get_map (stage, side)), marks);
}

static SkBattleshipView
read_view (Stage *stage, int seat)
{
  g_autoptr (JsonObject) json = sk_referee_view (stage->referee, seat);
  SkBattleshipView view;

  g_assert_true (sk_battleship_view_read (&view, seat, json));
  return view;
}

static void
activate (Stage *stage, SkSide side, int cell)
{
  sk_grid_view_set_cursor (SK_GRID_VIEW (get_map (stage, side)), cell);
  press_key (get_map (stage, side), GDK_KEY_Return, 0);
}

static Stage *
open_stage (const char *mode, SkLevel opponent, int width, int height)
{
  SkSetup setup = sk_setup_new (sk_battleship_ui.game);

  setup.mode = sk_game_find_mode (setup.game, mode);
  setup.levels[1] = opponent;
  setup.first_seat = 0;
  set_animations (FALSE);
  return stage_new (&sk_battleship_ui, &setup, width, height);
}

static Stage *
start_solo (const char *mode, int width, int height)
{
  Stage *stage = open_stage (mode, SK_LEVEL_EASY, width, height);

  stage_begin (stage);
  click_button (stage, "Ready");
  return stage;
}

/* Moves for a seat that is not at this window. */
static void
move_afar (Stage *stage, int seat, int cell)
{
  SkBattleshipView view = read_view (stage, seat);
  SkRandom random = sk_random_new (seat);
  g_autoptr (JsonObject) move = NULL;

  sk_fleet_shuffle (&view.boards[seat].fleet, &random);
  move = cell == SK_NO_CELL ? sk_fleet_to_move (&view.boards[seat].fleet)
                            : sk_board_aim (&view.boards[1 - seat], cell);
  g_assert_true (sk_referee_move (stage->referee, seat, move, NULL));
}

static void
sink_enemy (Stage *stage)
{
  SkBattleshipView enemy = read_view (stage, 1);

  for (int cell = 0; cell < 100; cell++)
    if (enemy.boards[1].marks[cell] == SK_MARK_SHIP)
      {
        g_assert_false (stage->finished);
        activate (stage, SK_SIDE_TARGET, cell);
        stage_deliver (stage);
      }
}

static void
test_whole_game (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 640, 420);
  g_autofree char *result = NULL;

  g_assert_true (says (stage, "Your turn, Ada"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_map (stage, SK_SIDE_TARGET))));
  sink_enemy (stage);
  g_assert_true (stage->finished);
  g_assert_true (says (stage, "You have won") && says (stage, "sunk!") && says (stage, "0 of 5"));
  result = sk_playfield_describe_result (stage->playfield);
  g_assert_cmpstr (result, ==, "You hit with 17 of 17 shots.");
  stage_await_frame (stage);

  stage_begin (stage);
  g_assert_true (says (stage, "Place your fleet") && says (stage, "Bo is ready."));
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "ox#S"), ==, 0);
  g_assert_cmpint (count_shown (stage, SK_SIDE_OWN, "S"), ==, 17);
}

static void
test_salvo (void)
{
  g_autoptr (Stage) stage = start_solo ("salvo", 640, 420);
  static const int picks[] = { 0, 1, 1, 2, 3, 4 };
  const SkBoard *shown = sk_map_get_board (get_map (stage, SK_SIDE_TARGET));
  g_autofree char *headline = NULL;
  SkBattleshipView view;

  g_assert_true (says (stage, "aim 5 shots"));
  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    activate (stage, SK_SIDE_TARGET, picks[i]);
  g_assert_true (says (stage, "aim 1 shot"));
  g_assert_true (g_queue_is_empty (&stage->outbox));
  stage_await_frame (stage);

  /* The two picks after the fifth come before the host's answer, and one of them is spent. */
  set_animations (TRUE);
  for (int cell = 5; cell <= 6; cell++)
    activate (stage, SK_SIDE_TARGET, cell);
  activate (stage, SK_SIDE_TARGET, 0);
  stage_deliver (stage);
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "ox#"), ==, 0);
  while (count_shown (stage, SK_SIDE_OWN, "ox#") == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "ox#"), ==, 5);
  g_assert_false (sk_board_is_shot (shown, 1));
  view = read_view (stage, 0);
  headline = g_strdup_printf ("aim %d shot", sk_fleet_count_afloat (&view.boards[0].fleet) - 1);
  g_assert_true (says (stage, headline));
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_review (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 320, 300);
  GtkWidget *plot = find_widget (GTK_WIDGET (stage->playfield), SK_TYPE_REVIEW_PLOT, NULL);

  g_assert_false (sk_playfield_can_review (stage->playfield));
  sink_enemy (stage);
  sk_playfield_review (stage->playfield);
  g_assert_true (says (stage, "Working out the odds"));
  while (!says (stage, "Turn 1 of 17"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (says (stage, "17 hits"));
  press_key (plot, GDK_KEY_End, 0);
  press_key (plot, GDK_KEY_Left, 0);
  g_assert_true (says (stage, "Turn 16 of 17"));
  stage_await_frame (stage);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_next_sibling (find_widget (
                                    gtk_widget_get_parent (plot), GTK_TYPE_TOGGLE_BUTTON, NULL))),
                                TRUE);
  while (!says (stage, "Turn 1 of 16"))
    g_main_context_iteration (NULL, TRUE);
  click_button (stage, "Done");
  g_assert_true (says (stage, "You have won"));

  /* The window closes while the odds are still being worked out. */
  sk_playfield_review (stage->playfield);
}

static void
test_past_fleets (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HARD, 320, 300);
  g_autoptr (JsonObject) told = NULL;
  SkBoard board;
  SkHabits habits;

  g_settings_reset (sk_settings_get (), "past-fleets");
  stage_begin (stage);
  click_button (stage, "Ready");
  sk_referee_leave (stage->referee, 1, "left");
  stage_show_views (stage);
  g_assert_cmpint (sk_past_fleets_load ("Ada", 10).n_fleets, ==, 0);

  stage_begin (stage);
  board = sk_board_new (get_fleet (stage));
  click_button (stage, "Ready");
  sink_enemy (stage);
  stage_show_views (stage);
  habits = sk_past_fleets_load ("Ada", 10);
  g_assert_cmpint (habits.n_fleets, ==, 1);
  g_assert_cmpstr (habits.fleets[0], ==, board.marks);

  stage_begin (stage);
  g_assert_true (says (stage, "remembers 1 past fleet"));
  click_button (stage, "Ready");
  told = sk_referee_view (stage->referee, 1);
  g_assert_cmpstr (sk_json_get_string_at (told, "past", 0), ==, board.marks);
}

static void
test_placing (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_EASY, 640, 420);
  SkMap *map = get_map (stage, SK_SIDE_OWN);
  SkFleet before;
  SkBattleshipView sent;

  stage_begin (stage);
  before = *get_fleet (stage);
  activate (stage, SK_SIDE_OWN, sk_ship_get_cell (&before.ships[4], 10, 0));
  g_assert_cmpint (count_shown (stage, SK_SIDE_OWN, "S"), ==, 15);
  activate (stage, SK_SIDE_OWN, sk_ship_get_cell (&before.ships[0], 10, 0));
  g_assert_true (says (stage, "may not overlap"));
  stage_await_frame (stage);
  click_button (stage, "Ready");
  g_assert_false (read_view (stage, 0).boards[0].is_ready);
  press_key (map, GDK_KEY_Escape, 0);
  g_assert_cmpmem (get_fleet (stage), sizeof before, &before, sizeof before);

  gtk_widget_grab_focus (GTK_WIDGET (map));
  press_key (map, GDK_KEY_Escape, 0);
  g_assert_true (GTK_IS_BUTTON (gtk_window_get_focus (stage->window)));

  /* With Caps Lock on, and with a Russian layout. */
  activate (stage, SK_SIDE_OWN, sk_ship_get_cell (&before.ships[4], 10, 0));
  press_key (map, GDK_KEY_R, 0);
  press_key (map, GDK_KEY_r, 0);
  press_key (map, GDK_KEY_Cyrillic_ka, 27);
  for (int cell = 0; count_shown (stage, SK_SIDE_OWN, "S") < 17; cell++)
    activate (stage, SK_SIDE_OWN, cell);
  g_assert_cmpint (get_fleet (stage)->ships[4].vertical, !=, before.ships[4].vertical);

  before = *get_fleet (stage);
  click_button (stage, "Shuffle");
  g_assert_cmpint (memcmp (get_fleet (stage), &before, sizeof before), !=, 0);
  before = *get_fleet (stage);
  click_button (stage, "Ready");
  sent = read_view (stage, 0);
  g_assert_cmpmem (&sent.boards[0].fleet, sizeof before, &before, sizeof before);
}

static void
test_pacing (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 320, 300);

  set_animations (TRUE);
  activate (stage, SK_SIDE_TARGET, 0);
  stage_deliver (stage);
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "ox"), ==, 0);
  while (count_shown (stage, SK_SIDE_TARGET, "ox") == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (count_shown (stage, SK_SIDE_OWN, "ox"), ==, 0);
  while (count_shown (stage, SK_SIDE_OWN, "ox") == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (says (stage, "Your turn") && says (stage, "Bo fired at"));
}

static void
test_quick_player (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 320, 300);
  SkBattleshipView view;

  set_animations (TRUE);
  for (int cell = 0; cell < 8; cell++)
    {
      activate (stage, SK_SIDE_TARGET, cell);
      activate (stage, SK_SIDE_TARGET, cell);
      if (cell >= 5)
        stage_deliver (stage);
    }
  view = read_view (stage, 0);
  g_assert_cmpint (sk_board_count_marks (&view.boards[1], "ox#"), ==, 8);
  g_assert_cmpint (stage->n_refusals, ==, 0);
  activate (stage, SK_SIDE_TARGET, 7);
  g_assert_false (says (stage, "already fired"));
  activate (stage, SK_SIDE_TARGET, 0);
  g_assert_true (says (stage, "already fired"));
}

static void
test_distant_opponent (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, 320, 300);

  stage->seating.is_here[1] = FALSE;
  stage->seating.setup.first_seat = 1;
  stage_begin (stage);
  click_button (stage, "Ready");
  g_assert_true (says (stage, "Waiting for Bo"));
  move_afar (stage, 1, SK_NO_CELL);
  stage_show_views (stage);
  activate (stage, SK_SIDE_TARGET, 5);
  g_assert_true (says (stage, "Bo is taking aim") && says (stage, "not your turn"));
  move_afar (stage, 1, 31);
  stage_show_views (stage);
  g_assert_true (says (stage, "Bo fired at B4."));
  g_assert_true (g_queue_is_empty (&stage->outbox));

  sk_referee_leave (stage->referee, 1, "left");
  stage_show_views (stage);
  g_assert_true (stage->finished);
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "S"), ==, 17);
}

static void
pass_to (Stage *stage, const char *title)
{
  g_assert_true (says (stage, title));
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (get_boards_view (stage))));
  g_assert_cmpint (count_shown (stage, SK_SIDE_OWN, "S"), ==, 0);
  click_button (stage, "Show My Fleet");
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "S"), ==, 0);
}

static void
test_hand_over (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, 320, 300);
  SkBattleshipView view;

  stage_begin (stage);
  pass_to (stage, "Over to Ada");
  click_button (stage, "Ready");
  pass_to (stage, "Over to Bo");
  click_button (stage, "Ready");
  pass_to (stage, "Over to Ada");
  activate (stage, SK_SIDE_TARGET, 31);
  stage_deliver (stage);
  g_assert_true (says (stage, "Ada fired at B4."));
  pass_to (stage, "Over to Bo");
  view = read_view (stage, 1);
  g_assert_cmpstr (sk_map_get_board (get_map (stage, SK_SIDE_OWN))->marks, ==,
                   view.boards[1].marks);
  activate (stage, SK_SIDE_TARGET, 7);
  stage_deliver (stage);
  pass_to (stage, "Over to Ada");
  g_assert_cmpint (sk_grid_view_get_cursor (SK_GRID_VIEW (get_map (stage, SK_SIDE_TARGET))), ==,
                   31);
  g_assert_cmpint (sk_grid_view_get_cursor (SK_GRID_VIEW (get_map (stage, SK_SIDE_OWN))), ==, 0);
}

static void
test_late_spectator (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, 320, 300);

  stage->seating.is_here[0] = stage->seating.is_here[1] = FALSE;
  set_animations (TRUE);
  stage_begin (stage);
  for (int move = 0; move < 62; move++)
    move_afar (stage, move % 2, move / 2 - 1);
  sk_playfield_begin (stage->playfield, &stage->seating);
  stage_show_views (stage);
  for (SkSide side = 0; side < SK_N_SIDES; side++)
    {
      g_assert_cmpint (count_shown (stage, side, "ox#"), ==, 30);
      g_assert_cmpint (count_shown (stage, side, "S"), ==, 0);
    }
  g_assert_true (says (stage, "Ada is taking aim"));
  activate (stage, SK_SIDE_TARGET, 99);
  g_assert_true (g_queue_is_empty (&stage->outbox));
}

static void
test_other_fleet (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_EASY, 640, 420);
  g_autoptr (JsonObject) view = sk_json_new_message ("view");
  SkFleet fleet = { .side = 10, .keeps_apart = TRUE };
  SkBoard boards[2];

  for (int length = 4; length >= 1; length--)
    for (int i = length; i <= 4; i++)
      fleet.ships[fleet.n_ships++] = (SkShip){ length == 1 ? SK_SHIP_PATROL_BOAT : SK_SHIP_CRUISER,
                                               length, .is_placed = FALSE };
  boards[0] = boards[1] = sk_board_new (&fleet);
  json_object_set_string_member (view, "phase", "placing");
  sk_battleship_view_write (boards, SK_PHASE_PLACING, 0, view);
  sk_playfield_begin (stage->playfield, &stage->seating);
  sk_playfield_show_view (stage->playfield, 0, view);
  stage_await_frame (stage);
  g_assert_true (says (stage, "10 of 10 afloat"));
  g_assert_cmpint (count_shown (stage, SK_SIDE_OWN, "S"), ==, 20);

  json_object_unref (view);
  view = sk_fleet_to_move (get_fleet (stage));
  g_assert_true (sk_fleet_read_move (&fleet, view, NULL));
}

/* Replaces each member of @object in turn, at any depth, and shows @view each time. */
static void
spoil_members (Stage *stage, JsonObject *view, JsonObject *object)
{
  static const char *const values[] = {
    "null", "-1", "1", "9", "15", "1e99", "true", "\"over\"", "\"placing\"", "[{}]",
  };
  g_autoptr (GList) names = json_object_get_members (object);

  for (GList *each = names; each != NULL; each = each->next)
    {
      g_autofree char *name = g_strdup (each->data);
      JsonNode *original = json_object_dup_member (object, name);

      for (guint i = 0; i < G_N_ELEMENTS (values); i++)
        {
          json_object_set_member (object, name, json_from_string (values[i], NULL));
          sk_playfield_show_view (stage->playfield, 0, view);
          activate (stage, SK_SIDE_TARGET, 99);
          g_free (sk_playfield_describe_result (stage->playfield));
        }
      json_object_set_member (object, name, original);
    }
}

static void
test_wrong_views (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 320, 300);
  g_autoptr (JsonObject) view = NULL;
  g_autofree char *all_sunk = g_strnfill (100, SK_MARK_SUNK);

  activate (stage, SK_SIDE_TARGET, 0);
  stage_deliver (stage);
  set_animations (TRUE);
  view = sk_referee_view (stage->referee, 0);
  spoil_members (stage, view, view);
  spoil_members (stage, view, sk_json_get_object (view, "own_shot"));
  spoil_members (stage, view, sk_json_get_object_at (view, "own_ships", 0));
  json_object_set_string_member (view, "target", all_sunk);
  for (int seat = -2; seat < 4; seat++)
    sk_playfield_show_view (stage->playfield, seat, view);
  stage_await_frame (stage);

  set_animations (FALSE);
  stage_show_views (stage);
  g_assert_true (says (stage, "Your turn"));
  g_assert_cmpint (count_shown (stage, SK_SIDE_TARGET, "ox#"), ==, 1);
}

static graphene_rect_t
measure_map (Stage *stage, SkSide side)
{
  GtkWidget *window = GTK_WIDGET (stage->window);
  graphene_rect_t whole =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (window), gtk_widget_get_height (window));
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (get_map (stage, side)), window, &bounds));
  g_assert_true (graphene_rect_contains_rect (&whole, &bounds));
  return bounds;
}

static void
test_shapes (void)
{
  static const int sizes[][2] = { { 320, 430 }, { 980, 560 }, { 420, 760 }, { 640, 280 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Stage) stage = start_solo ("15x15", sizes[i][0], sizes[i][1]);
      graphene_rect_t own;
      graphene_rect_t target;
      GtkRequisition least;

      stage_await_frame (stage);
      own = measure_map (stage, SK_SIDE_OWN);
      target = measure_map (stage, SK_SIDE_TARGET);
      gtk_widget_get_preferred_size (GTK_WIDGET (stage->playfield), &least, NULL);
      g_assert_cmpint (least.width, <=, sizes[i][0]);
      g_assert_cmpint (least.height, <=, sizes[i][1]);
      g_assert_false (graphene_rect_intersection (&own, &target, NULL));
      g_assert_cmpint (own.size.width == target.size.width, ==, sizes[i][0] > sizes[i][1]);
      g_assert_cmpfloat (target.size.width, >, 0.55 * MIN (sizes[i][0], sizes[i][1]));

      gtk_widget_grab_focus (GTK_WIDGET (get_map (stage, SK_SIDE_OWN)));
      stage_await_frame (stage);
      g_assert_cmpfloat (measure_map (stage, SK_SIDE_OWN).size.width, ==, target.size.width);
    }
}

/* How many places Tab or Shift+Tab stops at, from the playfield's default until it leaves. */
static int
count_tab_stops (Stage *stage, GtkDirectionType direction)
{
  int stops = 0;

  gtk_widget_grab_focus (GTK_WIDGET (stage->playfield));
  do
    stage_await_frame (stage);
  while (gtk_widget_child_focus (GTK_WIDGET (stage->playfield), direction) && ++stops < 9);
  return stops;
}

static void
test_no_focus_trap (void)
{
  g_autoptr (Stage) stage = open_stage (NULL, SK_LEVEL_HUMAN, 320, 430);

  stage_begin (stage);
  g_assert_cmpint (count_tab_stops (stage, GTK_DIR_TAB_BACKWARD), ==, 0);
  pass_to (stage, "Over to Ada");
  g_assert_cmpint (count_tab_stops (stage, GTK_DIR_TAB_BACKWARD), ==, 3);
  g_assert_cmpint (count_tab_stops (stage, GTK_DIR_TAB_FORWARD), ==, 0);
  click_button (stage, "Ready");
  pass_to (stage, "Over to Bo");
  click_button (stage, "Ready");
  pass_to (stage, "Over to Ada");
  g_assert_cmpint (count_tab_stops (stage, GTK_DIR_TAB_BACKWARD), ==, 1);
  g_assert_cmpint (count_tab_stops (stage, GTK_DIR_TAB_FORWARD), ==, 0);
}

static void
on_time_up (gpointer data)
{
  *(gboolean *) data = TRUE;
}

/* Ends only once the frame clock has stood still for a while. */
static void
test_comes_to_rest (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 320, 300);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (stage->window));
  gint64 frame = -1;

  set_animations (TRUE);
  activate (stage, SK_SIDE_TARGET, 0);
  stage_deliver (stage);
  for (int round = 0; frame != gdk_frame_clock_get_frame_counter (clock); round++)
    {
      gboolean is_time_up = FALSE;

      g_assert_cmpint (round, <, 100);
      frame = gdk_frame_clock_get_frame_counter (clock);
      g_timeout_add_once (300, on_time_up, &is_time_up);
      while (!is_time_up)
        g_main_context_iteration (NULL, TRUE);
    }
}

static void
test_large_text (void)
{
  SkGrid usual;
  SkGrid enlarged;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 96 * 1024, NULL);
  usual = sk_grid_fit (10, 600, 600);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 192 * 1024, NULL);
  enlarged = sk_grid_fit (10, 600, 600);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");

  /* The letters and numbers fill the edge. */
  g_assert_cmpfloat (enlarged.edge, >, 1.5 * usual.edge);
  g_assert_cmpfloat (enlarged.origin.x + 10 * enlarged.pitch, <=, 600);
}

static void
test_large_ship_names (void)
{
  SkFleet fleet = { .n_ships = 1, .ships = { { .kind = SK_SHIP_DESTROYER, .length = 2 } } };
  SkTextStyle style = { 0 };
  double usual;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 96 * 1024, NULL);
  usual = sk_board_size_ship_names (&fleet, 36);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 192 * 1024, NULL);
  style.size = sk_board_size_ship_names (&fleet, 36);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");

  g_assert_cmpfloat (style.size, >=, usual);
  g_assert_cmpfloat (sk_text_measure ("Destroyer", &style), <, 2.45 * 36);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start_solo (NULL, 900, 560);
  SkCanvas *target = SK_CANVAS (get_map (stage, SK_SIDE_TARGET));

  for (int cell = 0; cell < 45; cell++)
    {
      activate (stage, SK_SIDE_TARGET, cell);
      stage_deliver (stage);
    }
  stage_await_frame (stage);
  frames_assert_alike (SK_CANVAS (get_map (stage, SK_SIDE_OWN)), 1, "battleship-own");
  frames_assert_alike (target, 1.25, "battleship-target");

  /* Only the lit letter and number are new to a GPU when the cursor has moved. */
  frames_count_uploads (target, 1.25);
  sk_grid_view_set_cursor (SK_GRID_VIEW (target), 11);
  g_assert_cmpfloat (frames_count_uploads (target, 1.25), <, 0.005);
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/battleship/field/whole-game", test_whole_game);
  g_test_add_func ("/battleship/field/salvo", test_salvo);
  g_test_add_func ("/battleship/field/review", test_review);
  g_test_add_func ("/battleship/field/past-fleets", test_past_fleets);
  g_test_add_func ("/battleship/field/placing", test_placing);
  g_test_add_func ("/battleship/field/pacing", test_pacing);
  g_test_add_func ("/battleship/field/quick-player", test_quick_player);
  g_test_add_func ("/battleship/field/distant-opponent", test_distant_opponent);
  g_test_add_func ("/battleship/field/hand-over", test_hand_over);
  g_test_add_func ("/battleship/field/late-spectator", test_late_spectator);
  g_test_add_func ("/battleship/field/other-fleet", test_other_fleet);
  g_test_add_func ("/battleship/field/wrong-views", test_wrong_views);
  g_test_add_func ("/battleship/field/shapes", test_shapes);
  g_test_add_func ("/battleship/field/no-focus-trap", test_no_focus_trap);
  g_test_add_func ("/battleship/field/comes-to-rest", test_comes_to_rest);
  g_test_add_func ("/battleship/field/large-text", test_large_text);
  g_test_add_func ("/battleship/field/large-ship-names", test_large_ship_names);
  g_test_add_func ("/battleship/field/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
