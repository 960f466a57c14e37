/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ranking.h"
#include "core/referee.h"
#include "games/tic-tac-toe/ultimate/computer.h"
#include "games/tic-tac-toe/ultimate/game.h"
#include "games/tic-tac-toe/ultimate/view.h"

static SkReferee *
start (SkLevel x_level, SkLevel o_level, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_ultimate_game);

  setup.levels[0] = x_level;
  setup.levels[1] = o_level;
  setup.seed = seed;
  return sk_referee_new (&setup);
}

static SkUltimate *
get_position (SkReferee *referee)
{
  return (SkUltimate *) sk_referee_get_state (referee);
}

/* Each move is two digits, a board and a cell, and a space. */
static void
play (SkReferee *referee, const char *moves)
{
  for (gsize i = 0; i < strlen (moves); i += 3)
    {
      g_autoptr (JsonObject) move =
          sk_ultimate_new_move (sk_ultimate_get_square (moves[i] - '0', moves[i + 1] - '0'));

      g_assert_true (
          sk_referee_move (referee, get_position (referee)->large.state.turn, move, NULL));
    }
}

static int
read_next (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  return json_object_get_null_member (view, "next") ? -1 : sk_json_get_int (view, "next", -2);
}

static void
assert_refused (SkReferee *referee, const char *text, SkRefusal code)
{
  g_autoptr (JsonNode) move = json_from_string (text, NULL);
  g_autoptr (GError) error = NULL;
  SkUltimate before = *get_position (referee);

  g_assert_false (
      sk_referee_move (referee, before.large.state.turn, json_node_get_object (move), &error));
  g_assert_error (error, SK_REFUSAL, (int) code);
  g_assert_cmpmem (&before, sizeof before, get_position (referee), sizeof before);
}

static void
test_sending (void)
{
  g_autoptr (SkReferee) referee = start (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN, 0);
  g_autoptr (JsonObject) view = NULL;
  const char *board;

  g_assert_cmpint (read_next (referee), ==, -1);
  play (referee, "52");
  view = sk_referee_view (referee, SK_NO_SEAT);
  board = sk_json_get_string (view, "board");
  g_assert_cmpuint (strlen (board), ==, 81);
  g_assert_cmpint (strchr (board, 'X') - board, ==, 3 * 9 + 8);
  g_assert_cmpint (read_next (referee), ==, 2);
  assert_refused (referee, "{\"x\":0,\"y\":0}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{\"x\":8,\"y\":3}", SK_REFUSAL_REPEATED);
  assert_refused (referee, "{\"x\":9,\"y\":0}", SK_REFUSAL_OFF_BOARD);
  assert_refused (referee, "{\"x\":7}", SK_REFUSAL_BAD_MOVE);
}

static void
test_won_board (void)
{
  g_autoptr (SkReferee) referee = start (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN, 0);

  play (referee, "03 30 04 40 05");
  g_assert_cmphex (get_position (referee)->large.marks[0], ==, SK_CELL (0));
  g_assert_cmpint (read_next (referee), ==, 5);
  play (referee, "50");
  g_assert_cmpint (read_next (referee), ==, -1);
  assert_refused (referee, "{\"x\":0,\"y\":0}", SK_REFUSAL_BAD_MOVE);
  play (referee, "88");
}

static void
fill_board (SkUltimate *position, int board, const char *marks)
{
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (marks[cell] != '.')
      sk_ultimate_put (position, marks[cell] == 'O', sk_ultimate_get_square (board, cell));
}

static void
test_endings (void)
{
  SkSetup setup = sk_setup_new (&sk_ultimate_game);
  g_autoptr (SkReferee) won = start (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN, 0);
  g_autoptr (SkReferee) drawn = start (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN, 0);
  g_autoptr (JsonObject) view = NULL;
  SkRanking ranking;

  fill_board (get_position (won), 0, "XXX......");
  fill_board (get_position (won), 4, "X..X..X..");
  fill_board (get_position (won), 8, "XX.......");
  fill_board (get_position (won), 1, "OOO......");
  play (won, "82");
  view = sk_referee_view (won, 1);
  ranking = sk_ranking_read (&setup, view);
  g_assert_cmpint (ranking.winner, ==, 0);
  g_assert_cmpint (ranking.figures[0][0], ==, 3);
  g_assert_cmpint (ranking.figures[1][0], ==, 1);
  g_assert_cmpint (read_next (won), ==, -1);

  /* A full board counts for nobody, and more boards without a line win nothing. */
  for (int board = 1; board < 8; board++)
    fill_board (get_position (drawn), board, "XOXXOOOXX");
  fill_board (get_position (drawn), 0, "XXX......");
  fill_board (get_position (drawn), 8, "XX.......");
  play (drawn, "82");
  g_assert_cmpint (get_position (drawn)->large.state.phase, ==, SK_PHASE_OVER);
  g_assert_cmpint (get_position (drawn)->large.state.winner, ==, SK_NO_SEAT);
}

static void
test_views_to_the_end (void)
{
  for (int seed = 0; seed < 30; seed++)
    {
      g_autoptr (SkReferee) referee = start (SK_LEVEL_EASY, SK_LEVEL_EASY, seed);
      const SkUltimate *truth = get_position (referee);

      while (sk_referee_play_computer (referee))
        {
          g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
          SkUltimate read;

          g_assert_true (sk_ultimate_read_view (&read, view));
          g_assert_cmpmem (read.marks, sizeof read.marks, truth->marks, sizeof read.marks);
          g_assert_cmphex (read.large.marks[1], ==, truth->large.marks[1]);
          g_assert_cmphex (read.decided, ==, truth->decided);
          g_assert_cmphex (sk_ultimate_get_open_boards (&read), ==,
                           sk_ultimate_get_open_boards (truth));
          g_assert_cmpint (read.last, ==, truth->last);
        }
      g_assert_cmpint (truth->large.state.phase, ==, SK_PHASE_OVER);
    }
}

static void
test_computer_sees_the_end (void)
{
  SkUltimate position = sk_ultimate_new ();
  SkRandom random = sk_random_new (1);

  fill_board (&position, 0, "OOO......");
  fill_board (&position, 1, "OOO......");
  fill_board (&position, 2, "OO.......");
  fill_board (&position, 5, "...XOOOX.");
  position.next = 5;

  /* Any other square would send O to the top right board, or leave it the choice. */
  g_assert_cmpint (sk_ultimate_choose_move (&position, SK_LEVEL_HARD, &random), ==,
                   sk_ultimate_get_square (5, 8));
  position.large.state.turn = 1;
  position.next = SK_ANY_BOARD;
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    g_assert_cmpint (sk_ultimate_choose_move (&position, level, &random), ==,
                     sk_ultimate_get_square (2, 2));
}

static void
test_normal_beats_easy (void)
{
  int n_wins = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (SkReferee) referee = start (SK_LEVEL_EASY, SK_LEVEL_NORMAL, seed);

      while (sk_referee_play_computer (referee))
        ;
      n_wins += get_position (referee)->large.state.winner == 1;
    }
  g_assert_cmpint (n_wins, >=, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ultimate/sending", test_sending);
  g_test_add_func ("/ultimate/won-board", test_won_board);
  g_test_add_func ("/ultimate/endings", test_endings);
  g_test_add_func ("/ultimate/views-to-the-end", test_views_to_the_end);
  g_test_add_func ("/ultimate/computer-sees-the-end", test_computer_sees_the_end);
  g_test_add_func ("/ultimate/normal-beats-easy", test_normal_beats_easy);
  return g_test_run ();
}
