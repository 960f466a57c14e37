/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/widget/board.h"
#include "games/tic-tac-toe/ultimate/widget/ui.h"
#include "support/frames.h"
#include "support/probe.h"

static Stage *
start (SkLevel x_level, SkLevel o_level)
{
  SkSetup setup = sk_setup_new (sk_ultimate_ui.game);
  Stage *stage;

  setup.levels[0] = x_level;
  setup.levels[1] = o_level;
  set_animations (FALSE);
  stage = stage_new (&sk_ultimate_ui, &setup, 360, 420);
  stage_begin (stage);
  return stage;
}

static SkGridView *
get_board (Stage *stage)
{
  return SK_GRID_VIEW (find_widget (GTK_WIDGET (stage->playfield), SK_TYPE_ULTIMATE_BOARD, NULL));
}

static const SkUltimate *
get_position (Stage *stage)
{
  return (const SkUltimate *) sk_referee_get_state (stage->referee);
}

static void
activate (Stage *stage, int square)
{
  sk_grid_view_set_cursor (get_board (stage), square);
  press_key (get_board (stage), GDK_KEY_Return, 0);
}

static void
play_first_legal_move (Stage *stage)
{
  int square = 0;

  while (!sk_ultimate_check (get_position (stage), square, NULL))
    square++;
  activate (stage, square);
  stage_deliver (stage);
}

static void
test_two_at_one_window (void)
{
  g_autoptr (Stage) stage = start (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN);

  g_assert_true (says (stage, "Ada to move") && says (stage, "X may play in any open board"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_board (stage))));
  g_assert_false (says (stage, "Undo"));
  press_key (get_board (stage), GDK_KEY_Up, 0);
  press_key (get_board (stage), GDK_KEY_Return, 0);
  press_key (get_board (stage), GDK_KEY_Return, 0);
  stage_deliver (stage);
  g_assert_cmpint (get_position (stage)->last, ==, sk_ultimate_get_square (4, 1));
  g_assert_true (says (stage, "Bo to move") && says (stage, "lit board: Top middle"));
  g_assert_cmpint (sk_grid_view_get_cursor (get_board (stage)), ==, sk_ultimate_get_square (1, 4));

  activate (stage, 80);
  g_assert_true (says (stage, "sent you to another board"));
  stage_deliver (stage);
  g_assert_cmpint (stage->n_refusals, ==, 0);
}

static void
test_whole_game (void)
{
  g_autoptr (Stage) stage = start (SK_LEVEL_NORMAL, SK_LEVEL_HUMAN);

  for (int move = 0; !stage->finished; move++)
    {
      g_assert_true (says (stage, "Your turn, Bo"));
      play_first_legal_move (stage);
      if (move == 12)
        frames_assert_alike (SK_CANVAS (get_board (stage)), 1.25, "ultimate");
    }
  g_assert_true (says (stage, "Defeat, Bo"));
  stage_await_frame (stage);
  stage_begin (stage);
  g_assert_true (says (stage, "Your turn, Bo"));
}

static void
test_paces_the_computer (void)
{
  g_autoptr (Stage) stage = start (SK_LEVEL_HUMAN, SK_LEVEL_EASY);

  set_animations (TRUE);
  play_first_legal_move (stage);
  g_assert_cmpint (get_position (stage)->large.state.turn, ==, 0);
  g_assert_true (says (stage, "Stand by, Ada"));
  activate (stage, 80);
  g_assert_true (g_queue_is_empty (&stage->outbox));
  while (!says (stage, "Your turn, Ada"))
    g_main_context_iteration (NULL, TRUE);

  /* The player's own move is never held back. */
  play_first_legal_move (stage);
  g_assert_true (says (stage, "Stand by, Ada"));
  sk_referee_leave (stage->referee, 0, "left");
  stage_show_views (stage);
  stage_await_finish (stage);
}

static void
test_aids (void)
{
  g_autoptr (Stage) stage = start (SK_LEVEL_EASY, SK_LEVEL_HUMAN);
  SkUltimate before = *get_position (stage);

  press_key (stage->playfield, GDK_KEY_u, 0);
  g_assert_true (g_queue_is_empty (&stage->outbox));

  /* A second press is not meant as another request. */
  press_key (stage->playfield, GDK_KEY_h, 0);
  press_key (stage->playfield, GDK_KEY_h, 0);
  g_assert_cmpuint (stage->outbox.length, ==, 1);
  stage_deliver (stage);
  g_assert_true (says (stage, "Hint: "));
  press_key (get_board (stage), GDK_KEY_Return, 0);
  stage_deliver (stage);
  g_assert_cmpint (get_position (stage)->last, !=, before.last);
  g_assert_false (says (stage, "Hint: "));

  click_button (stage, "Undo");
  g_assert_cmpint (get_position (stage)->last, ==, before.last);
  g_assert_true (says (stage, "Your turn, Bo"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_board (stage))));
  play_first_legal_move (stage);
  g_assert_cmpint (stage->n_refusals, ==, 0);

  stage->seating.is_replay = TRUE;
  stage_begin (stage);
  g_assert_false (says (stage, "Undo"));
}

static void
test_wrong_views (void)
{
  static const char *const names[] = { "board",  "next",  "last", "turn",
                                       "winner", "phase", "hint", "aids" };
  static const char *const values[] = { "null", "-2", "9", "\"over\"", "{\"x\":8,\"y\":8}" };
  g_autoptr (Stage) stage = start (SK_LEVEL_HUMAN, SK_LEVEL_EASY);

  play_first_legal_move (stage);
  for (guint i = 0; i < G_N_ELEMENTS (names) * G_N_ELEMENTS (values); i++)
    {
      g_autoptr (JsonObject) view = sk_referee_view (stage->referee, 0);

      json_object_set_member (view, names[i / G_N_ELEMENTS (values)],
                              json_from_string (values[i % G_N_ELEMENTS (values)], NULL));
      sk_playfield_show_view (stage->playfield, 0, view);
      gsk_render_node_unref (frames_draw (SK_CANVAS (get_board (stage)), SK_BACKEND_NODES, 1));
    }
  stage_show_views (stage);
  g_assert_true (says (stage, "Your turn, Ada"));
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/ultimate/field/two-at-one-window", test_two_at_one_window);
  g_test_add_func ("/ultimate/field/whole-game", test_whole_game);
  g_test_add_func ("/ultimate/field/paces-the-computer", test_paces_the_computer);
  g_test_add_func ("/ultimate/field/aids", test_aids);
  g_test_add_func ("/ultimate/field/wrong-views", test_wrong_views);
  return g_test_run ();
}
