/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/art/layout.h"
#include "games/battleship/armada/widget/battle-view.h"
#include "games/battleship/armada/widget/commentary.h"
#include "games/battleship/armada/widget/ui.h"
#include "games/battleship/widget/map.h"
#include "playfield/gamepad/gamepads.h"
#include "support/frames.h"
#include "support/probe.h"

static SkBattleView *
get_view (Stage *stage)
{
  return SK_BATTLE_VIEW (find_widget (GTK_WIDGET (stage->playfield), SK_TYPE_BATTLE_VIEW, NULL));
}

static const SkArmada *
get_shown (Stage *stage)
{
  return sk_battle_view_get_shown (get_view (stage));
}

static const SkArmada *
get_truth (Stage *stage)
{
  return (const SkArmada *) sk_referee_get_state (stage->referee);
}

static int
count_ship_cells_shown (Stage *stage)
{
  SkMap *map = SK_MAP (find_widget (GTK_WIDGET (stage->playfield), SK_TYPE_MAP, NULL));
  int count = sk_board_count_marks (sk_map_get_board (map), "S");

  for (int seat = 0; seat < get_shown (stage)->n_seats; seat++)
    count += sk_board_count_marks (&get_shown (stage)->seats[seat].board, "S");
  return count;
}

static Stage *
open_stage (int n_seats, int n_people)
{
  SkSetup setup = sk_setup_new (sk_armada_ui.game);

  setup.n_seats = n_seats;
  for (int seat = n_people; seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  set_animations (FALSE);
  return stage_new (&sk_armada_ui, &setup, 640, 440);
}

static Stage *
start_solo (int n_seats)
{
  Stage *stage = open_stage (n_seats, 1);

  stage_begin (stage);
  /* The editor's layout would differ from run to run. */
  sk_referee_move_for (stage->referee, 0);
  while (sk_referee_play_computer (stage->referee))
    ;
  stage_show_views (stage);
  return stage;
}

static void
activate (Stage *stage, int cell)
{
  sk_grid_view_set_cursor (SK_GRID_VIEW (get_view (stage)), cell);
  press_key (get_view (stage), GDK_KEY_Return, 0);
}

static void
fire_at_next_open_square (Stage *stage)
{
  int cell = 0;

  while (sk_armada_find_targets (get_truth (stage), 0, cell) == 0)
    cell++;
  activate (stage, cell);
  stage_deliver (stage);
}

/* Lets time pass for the animation alone. Returns whether anything still moves. */
static gboolean
pass_time (Stage *stage, double seconds)
{
  SkCanvas *canvas = SK_CANVAS (get_view (stage));
  gboolean moves = TRUE;

  for (int frame = 0; frame < seconds * 60; frame++)
    moves = SK_CANVAS_GET_CLASS (canvas)->advance (canvas, 1.0 / 60);
  return moves;
}

static void
test_whole_game (void)
{
  g_autoptr (Stage) stage = open_stage (8, 1);

  stage_begin (stage);
  g_assert_true (says (stage, "Place your fleet, Ada"));
  click_button (stage, "Ready");
  g_assert_true (says (stage, "Round 1 · Pick a square, Ada"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_view (stage))));
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 17);
  fire_at_next_open_square (stage);
  g_assert_true (says (stage, "Round 2") && says (stage, "Your shot at A1"));
  activate (stage, 0);
  g_assert_true (says (stage, "already fired at that square"));
  g_assert_true (g_queue_is_empty (&stage->outbox));

  while (!stage->finished)
    fire_at_next_open_square (stage);
  g_assert_cmpint (get_truth (stage)->state.phase, ==, SK_PHASE_OVER);
  g_assert_cmpint (stage->n_refusals, ==, 0);
  stage_await_frame (stage);

  stage_begin (stage);
  g_assert_true (says (stage, "Place your fleet"));
  g_assert_cmpint (sk_armada_count_salvos (get_shown (stage)), ==, 0);
}

static void
test_salvo (void)
{
  g_autoptr (Stage) stage = start_solo (8);
  int n_struck;

  set_animations (TRUE);
  activate (stage, 0);
  activate (stage, 0);
  stage_deliver (stage);
  activate (stage, 0);
  g_assert_cmpint (stage->n_refusals, ==, 0);
  g_assert_false (says (stage, "already fired"));

  pass_time (stage, 0.3);
  g_assert_cmpint (sk_board_count_marks (&get_shown (stage)->seats[1].board, "ox"), ==, 0);
  pass_time (stage, 0.2);
  g_assert_cmpint (sk_board_count_marks (&get_shown (stage)->seats[1].board, "ox"), ==, 1);
  pass_time (stage, 0.45);
  n_struck = sk_board_count_marks (&get_truth (stage)->seats[1].board, "ox#");
  g_assert_cmpint (sk_board_count_marks (&get_shown (stage)->seats[1].board, "ox#"), ==, n_struck);
  g_assert_true (says (stage, "Your shot at A1"));
  g_assert_false (pass_time (stage, 2));
}

/* The picture is never more than a salvo behind a player, and is soon through for one who is out.
 */
static void
test_quick_player (void)
{
  g_autoptr (Stage) stage = start_solo (8);

  set_animations (TRUE);
  while (get_truth (stage)->state.phase != SK_PHASE_OVER)
    {
      g_assert_cmpint (sk_armada_count_salvos (get_truth (stage)), <=,
                       sk_armada_count_salvos (get_shown (stage)) + 1);
      fire_at_next_open_square (stage);
    }
  g_assert_false (stage->finished);
  pass_time (stage, 30);
  g_assert_true (stage->finished);
  g_assert_cmpint (get_shown (stage)->state.winner, ==, get_truth (stage)->state.winner);
}

static void
test_distant_rivals (void)
{
  g_autoptr (Stage) stage = open_stage (3, 3);
  g_autofree char *card = NULL;

  stage->seating.is_here[1] = stage->seating.is_here[2] = FALSE;
  stage_begin (stage);
  click_button (stage, "Ready");
  g_assert_true (says (stage, "Waiting for Bo, Cy"));
  sk_referee_move_for (stage->referee, 1);
  sk_referee_move_for (stage->referee, 2);
  sk_referee_move_for (stage->referee, 1);
  stage_show_views (stage);
  fire_at_next_open_square (stage);
  g_assert_true (says (stage, "Round 1 · Waiting for Cy"));
  card = sk_armada_describe_fleet (get_shown (stage), &stage->seating, 2);
  g_assert_cmpstr (card, ==, "Cy, 5 of 5 afloat, 0 hits, still to fire");
  activate (stage, 5);
  g_assert_true (says (stage, "already fired in this round"));

  /* A shot that crosses the end of the time is not taken for the next round's. */
  sk_referee_move_for (stage->referee, 2);
  stage_show_views (stage);
  activate (stage, 99);
  for (int seat = 0; seat < 3; seat++)
    sk_referee_move_for (stage->referee, seat);
  stage_deliver (stage);
  g_assert_cmpint (stage->n_refusals, ==, 1);
  g_assert_cmphex (get_truth (stage)->state.waiting, ==, 0x7);
}

static void
test_fleet_placed_by_the_clock (void)
{
  g_autoptr (Stage) stage = start_solo (3);

  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_view (stage))));
  g_assert_cmpstr (get_shown (stage)->seats[0].board.marks, ==,
                   get_truth (stage)->seats[0].board.marks);
}

static void
press_button (Stage *stage, int gamepad, SkGamepadButtons button)
{
  gboolean is_taken = FALSE;

  g_signal_emit_by_name (sk_gamepads_get (), "press", gamepad, button, &is_taken);
  g_signal_emit_by_name (sk_gamepads_get (), "input", gamepad, SK_GAMEPAD_NONE);
  g_assert_true (is_taken);
  stage_deliver (stage);
}

static void
test_shared_screen (void)
{
  g_autoptr (Stage) stage = open_stage (4, 3);
  const SkArmadaSeat *seats;

  for (int seat = 0; seat < 3; seat++)
    stage->seating.devices[seat] = (SkDevice){ SK_DEVICE_GAMEPAD, 5 - seat };
  stage_begin (stage);
  g_assert_true (says (stage, "Over to Ada"));
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 0);
  click_button (stage, "Show My Fleet");
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 17);
  click_button (stage, "Ready");
  g_assert_true (says (stage, "Over to Bo"));
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 0);
  click_button (stage, "at Random");
  g_assert_true (says (stage, "Pick a square, Ada, Bo, Cy"));
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 0);

  /* Bo and Cy aim at once, and Bo cannot fire for another. The pointer serves Ada. */
  while (!gtk_window_is_active (stage->window))
    g_main_context_iteration (NULL, TRUE);
  press_button (stage, 4, SK_GAMEPAD_DOWN);
  press_button (stage, 3, SK_GAMEPAD_RIGHT);
  press_button (stage, 4, SK_GAMEPAD_A);
  press_button (stage, 4, SK_GAMEPAD_A);
  press_button (stage, 3, SK_GAMEPAD_A);
  g_assert_true (says (stage, "Round 1 · Pick a square, Ada"));
  activate (stage, 99);
  stage_deliver (stage);
  seats = get_truth (stage)->seats;
  g_assert_cmpint (seats[0].shots[0], ==, 99);
  g_assert_cmpint (seats[1].shots[0], ==, 43);
  g_assert_cmpint (seats[2].shots[0], ==, 36);
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_late_spectator (void)
{
  g_autoptr (Stage) stage = open_stage (5, 5);

  memset (stage->seating.is_here, 0, sizeof stage->seating.is_here);
  set_animations (TRUE);
  stage_begin (stage);
  for (int move = 0; move < 5 * 7; move++)
    g_assert_true (sk_referee_move_for (stage->referee, move % 5));
  stage_show_views (stage);
  g_assert_true (says (stage, "Round 7 · Waiting for 5 players"));
  g_assert_cmpint (count_ship_cells_shown (stage), ==, 0);
  activate (stage, 99);
  g_assert_true (g_queue_is_empty (&stage->outbox));
  stage_await_frame (stage);
}

static void
test_squares_in_words (void)
{
  g_autoptr (Stage) stage = open_stage (3, 3);
  SkArmada armada = sk_armada_new (3);
  const char *const expected[] = {
    "A1, strikes only Cy",
    "B1, next to a hit on Bo, over a ship of yours",
    "C1, strikes 2 fleets",
    "D1, nothing left to hit",
  };

  memcpy (armada.seats[0].board.marks, ".S..", 4);
  memcpy (armada.seats[1].board.marks, "x..o", 4);
  memcpy (armada.seats[2].board.marks, "...o", 4);
  for (guint cell = 0; cell < G_N_ELEMENTS (expected); cell++)
    {
      g_autofree char *text = sk_armada_describe_cell (&armada, &stage->seating, 0, cell);

      g_assert_cmpstr (text, ==, expected[cell]);
    }
}

static void
test_wrong_views (void)
{
  g_autoptr (Stage) stage = start_solo (3);
  g_autoptr (JsonObject) earlier = NULL;
  g_autoptr (JsonObject) view = NULL;
  JsonObject *objects[4];

  while (sk_fleet_count_afloat (&get_truth (stage)->seats[1].board.fleet) == 5)
    {
      g_clear_pointer (&earlier, json_object_unref);
      earlier = sk_referee_view (stage->referee, 0);
      fire_at_next_open_square (stage);
    }
  set_animations (TRUE);
  view = sk_referee_view (stage->referee, 0);
  objects[0] = view;
  objects[1] = sk_json_get_object_at (view, "own_ships", 0);
  objects[2] = sk_json_get_object_at (view, "fleets", 1);
  objects[3] = sk_json_get_object (objects[2], "wrecks");
  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      g_autoptr (GList) names = json_object_get_members (objects[i]);

      for (GList *each = names; each != NULL; each = each->next)
        {
          static const char *const values[] = { "null", "-1", "9", "1e99", "\"over\"", "[99]" };
          g_autofree char *name = g_strdup (each->data);
          JsonNode *original = json_object_dup_member (objects[i], name);

          for (guint k = 0; k < G_N_ELEMENTS (values); k++)
            {
              json_object_set_member (objects[i], name, json_from_string (values[k], NULL));
              sk_playfield_show_view (stage->playfield, 0, earlier);
              sk_playfield_show_view (stage->playfield, 0, view);
              pass_time (stage, 0.7);
              gsk_render_node_unref (
                  frames_draw (SK_CANVAS (get_view (stage)), SK_BACKEND_NODES, 1));
            }
          json_object_set_member (objects[i], name, original);
        }
    }

  stage_show_views (stage);
  pass_time (stage, 3);
  g_assert_cmpstr (get_shown (stage)->seats[0].board.marks, ==,
                   get_truth (stage)->seats[0].board.marks);
}

static void
assert_all_in_sight (int n_seats, int width, int height)
{
  SkArmadaLayout layout = sk_armada_layout_new (n_seats, width, height);
  const SkGrid *chart = &layout.chart;
  double side = chart->pitch * chart->side + chart->edge;
  SkRect areas[SK_MAX_SEATS + 1];

  areas[n_seats] =
      sk_rect (chart->origin.x - chart->edge, chart->origin.y - chart->edge, side, side);
  for (int seat = 0; seat < n_seats; seat++)
    areas[seat] = layout.cards[seat].area;
  for (int i = 0; i <= n_seats; i++)
    {
      g_assert_cmpfloat (MIN (areas[i].x, areas[i].y), >=, 0);
      g_assert_cmpfloat (areas[i].x + areas[i].width, <=, width);
      g_assert_cmpfloat (areas[i].y + areas[i].height, <=, height);
      for (int other = 0; other < i; other++)
        g_assert_true (sk_rect_is_empty (sk_rect_intersect (areas[i], areas[other])));
    }
  g_assert_cmpfloat (side, >, 0.55 * MIN (width, height));
  g_assert_cmpfloat (areas[0].width, >, 0.15 * MIN (width, height));
}

static void
test_layouts (void)
{
  static const int sizes[][2] = {
    { 300, 200 }, { 320, 380 }, { 360, 560 }, { 700, 700 }, { 1280, 620 }, { 3840, 2060 },
  };

  for (int n_seats = SK_ARMADA_LEAST_SEATS; n_seats <= SK_MAX_SEATS; n_seats++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
      assert_all_in_sight (n_seats, sizes[i][0], sizes[i][1]);
}

static void
test_gpu_frames (void)
{
  g_autoptr (Stage) stage = start_solo (8);
  SkCanvas *canvas = SK_CANVAS (get_view (stage));
  int n_steady = 0;

  stage_await_frame (stage);
  for (int round = 0; round < 7; round++)
    fire_at_next_open_square (stage);
  frames_assert_alike (canvas, 1.25, "armada");

  set_animations (TRUE);
  for (int frame = 0; frame < 300; frame++)
    {
      if (frame % 100 == 0)
        fire_at_next_open_square (stage);
      pass_time (stage, 1.0 / 60);
      n_steady += frames_count_uploads (canvas, 1.25) < 0.02;
    }
  /* The others are those in which something appears for the first time. */
  g_test_message ("%d of 300 frames upload less than 2%%", n_steady);
  g_assert_cmpint (n_steady, >=, 270);
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/armada/field/whole-game", test_whole_game);
  g_test_add_func ("/armada/field/salvo", test_salvo);
  g_test_add_func ("/armada/field/quick-player", test_quick_player);
  g_test_add_func ("/armada/field/distant-rivals", test_distant_rivals);
  g_test_add_func ("/armada/field/fleet-placed-by-the-clock", test_fleet_placed_by_the_clock);
  g_test_add_func ("/armada/field/shared-screen", test_shared_screen);
  g_test_add_func ("/armada/field/late-spectator", test_late_spectator);
  g_test_add_func ("/armada/field/squares-in-words", test_squares_in_words);
  g_test_add_func ("/armada/field/wrong-views", test_wrong_views);
  g_test_add_func ("/armada/field/layouts", test_layouts);
  g_test_add_func ("/armada/field/gpu-frames", test_gpu_frames);
  return g_test_run ();
}
