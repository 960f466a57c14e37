/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/referee.h"
#include "games/tic-tac-toe/choices.h"
#include "games/tic-tac-toe/computer.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/model.h"
#include "games/tic-tac-toe/view.h"

#include <string.h>

static SkReferee *
new_match (SkLevel x_level, SkLevel o_level, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_tic_tac_toe_game);

  setup.levels[0] = x_level;
  setup.levels[1] = o_level;
  setup.seed = seed;
  return sk_referee_new (&setup);
}

/* A match between people, after the moves in @cells, one digit each. */
static SkReferee *
play (const char *cells)
{
  SkReferee *referee = new_match (SK_LEVEL_HUMAN, SK_LEVEL_HUMAN, 0);

  for (int i = 0; cells[i] != '\0'; i++)
    {
      g_autoptr (JsonObject) move = sk_tic_tac_toe_new_move (cells[i] - '0');

      g_assert_true (sk_referee_move (referee, i % 2, move, NULL));
    }
  return referee;
}

static void
assert_view (SkReferee *referee, const char *expected)
{
  for (int seat = SK_NO_SEAT; seat < 2; seat++)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, seat);
      g_autofree char *text = g_strdelimit (sk_json_to_string (view), "\"", '\'');
      g_autofree char *whole = g_strconcat ("{'type':'view',", expected, "}", NULL);

      g_assert_cmpstr (text, ==, whole);
    }
}

static void
test_views (void)
{
  static const char *const cases[][2] = {
    { "", "'phase':'playing','turn':0,'winner':null,'board':'.........'" },
    { "5", "'phase':'playing','turn':1,'winner':null,'board':'.....X...'" },
    { "03142", "'phase':'over','turn':null,'winner':0,'board':'XXXOO....'" },
    { "021486", "'phase':'over','turn':null,'winner':1,'board':'XXO.O.O.X'" },
    { "012435768", "'phase':'over','turn':null,'winner':null,'board':'XOXXOOOXX'" },
    { "012345768", "'phase':'over','turn':null,'winner':0,'board':'XOXOXOOXX'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SkReferee) referee = play (cases[i][0]);

      assert_view (referee, cases[i][1]);
    }
}

static gboolean
try_move (SkReferee *referee, int seat, const char *json, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  return sk_referee_move (referee, seat, json_node_get_object (node), error);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *move;
    int seat;
    SkRefusal code;
  } cases[] = {
    { "{'x':0,'y':0}", 0, SK_REFUSAL_NOT_YOUR_TURN },
    { "{'x':2,'y':1}", 1, SK_REFUSAL_REPEATED },
    { "{'x':3,'y':0}", 1, SK_REFUSAL_OFF_BOARD },
    { "{'x':-1,'y':1}", 1, SK_REFUSAL_OFF_BOARD },
    { "{'x':0,'y':3}", 1, SK_REFUSAL_OFF_BOARD },
    { "{'x':0,'y':-1}", 1, SK_REFUSAL_OFF_BOARD },
    { "{'x':4294967296,'y':0}", 1, SK_REFUSAL_OFF_BOARD },
    { "{'x':0}", 1, SK_REFUSAL_BAD_MOVE },
    { "{'x':'0','y':0}", 1, SK_REFUSAL_BAD_MOVE },
    { "{'x':0.5,'y':0}", 1, SK_REFUSAL_BAD_MOVE },
  };
  g_autoptr (SkReferee) referee = play ("");

  g_assert_true (try_move (referee, 0, "{'x':2,'y':1}", NULL));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (try_move (referee, cases[i].seat, cases[i].move, &error));
      g_assert_error (error, SK_REFUSAL, (int) cases[i].code);
      assert_view (referee, "'phase':'playing','turn':1,'winner':null,'board':'.....X...'");
    }
}

/* Counts the games from here on that X wins, that O wins, and that are drawn. A seat whose level is
 * SK_LEVEL_HUMAN tries every cell, and a computer every cell that it might pick. */
static void
count_games (const SkTicTacToePosition *position, const SkLevel levels[2], int counts[3])
{
  int seat = position->state.turn;
  SkCells choices = sk_tic_tac_toe_get_empty (position);

  if (position->state.phase == SK_PHASE_OVER)
    {
      counts[position->state.winner != SK_NO_SEAT ? position->state.winner : 2]++;
      return;
    }

  if (levels[seat] != SK_LEVEL_HUMAN)
    choices = sk_tic_tac_toe_list_choices (position->marks[seat], position->marks[1 - seat],
                                           levels[seat]);
  g_assert_cmpuint (choices, !=, 0);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (choices & SK_CELL (cell))
      {
        SkTicTacToePosition next = *position;

        sk_tic_tac_toe_play (&next, cell);
        count_games (&next, levels, counts);
      }
}

static const SkTicTacToePosition start = {
  .state = { .phase = SK_PHASE_PLAYING, .turn = 0, .winner = SK_NO_SEAT }
};

/* These totals are well known, and any wrong line or ending would change them. */
static void
test_whole_tree (void)
{
  int counts[3] = { 0 };

  count_games (&start, (SkLevel[]){ SK_LEVEL_HUMAN, SK_LEVEL_HUMAN }, counts);
  g_assert_cmpint (counts[0], ==, 131184);
  g_assert_cmpint (counts[1], ==, 77904);
  g_assert_cmpint (counts[2], ==, 46080);
}

static void
test_hard_never_loses (void)
{
  for (int seat = 0; seat < 2; seat++)
    {
      SkLevel levels[2] = { SK_LEVEL_HUMAN, SK_LEVEL_HUMAN };
      int counts[3] = { 0 };

      levels[seat] = SK_LEVEL_HARD;
      count_games (&start, levels, counts);
      g_test_message ("Seat %d: %d wins, %d draws", seat, counts[seat], counts[2]);
      g_assert_cmpint (counts[1 - seat], ==, 0);
      g_assert_cmpint (counts[seat], >, 0);
    }
}

static void
test_normal_takes_care (void)
{
  int counts[3] = { 0 };

  /* It blocks, but would rather win. Easy may overlook the block. */
  g_assert_cmpuint (sk_tic_tac_toe_list_choices (0020, 0005, SK_LEVEL_NORMAL), ==, 0002);
  g_assert_cmpuint (sk_tic_tac_toe_list_choices (0030, 0403, SK_LEVEL_NORMAL), ==, 0040);
  g_assert_cmpuint (sk_tic_tac_toe_list_choices (0020, 0005, SK_LEVEL_EASY), ==, 0752);

  count_games (&start, (SkLevel[]){ SK_LEVEL_HUMAN, SK_LEVEL_NORMAL }, counts);
  g_assert_cmpint (counts[0], >, 0);
}

static int
count_wins (SkLevel x_level, SkLevel o_level)
{
  int wins = 0;

  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (SkReferee) referee = new_match (x_level, o_level, seed);

      while (sk_referee_play_computer (referee))
        ;
      g_assert_cmpint (sk_referee_get_state (referee)->phase, ==, SK_PHASE_OVER);
      wins += sk_referee_get_state (referee)->winner == 0;
    }
  return wins;
}

static void
test_levels_differ (void)
{
  g_assert_cmpint (count_wins (SK_LEVEL_NORMAL, SK_LEVEL_EASY), >, 80);
  g_assert_cmpint (count_wins (SK_LEVEL_EASY, SK_LEVEL_NORMAL), <, 10);
  g_assert_cmpint (count_wins (SK_LEVEL_NORMAL, SK_LEVEL_HARD), ==, 0);
}

static void
test_usernames (void)
{
  static const struct
  {
    const char *text;
    SkUsernameFault fault;
    const char *expected;
  } cases[] = {
    { "abcd", SK_USERNAME_VALID, "Abcd" },
    { "Abcdefgh", SK_USERNAME_VALID, "Abcdefgh" },
    { "aBcZ", SK_USERNAME_VALID, "ABcZ" },
    { " ghost\t", SK_USERNAME_VALID, "Ghost" },
    { "adcb", SK_USERNAME_OUT_OF_ORDER, "C cannot follow D" },
    { "Bacd", SK_USERNAME_OUT_OF_ORDER, "A cannot follow B" },
    { "Abbc", SK_USERNAME_OUT_OF_ORDER, "remove one B" },
    { "Aabc", SK_USERNAME_OUT_OF_ORDER, "remove one A" },
    { "Abc", SK_USERNAME_TOO_SHORT, "at least 4" },
    { "Abcdefghi", SK_USERNAME_TOO_LONG, "at most 8" },
    { "Abc1", SK_USERNAME_NOT_LETTERS, "A to Z" },
    { "Ab cd", SK_USERNAME_NOT_LETTERS, "A to Z" },
    { "Abcé", SK_USERNAME_NOT_LETTERS, "A to Z" },
    { "李雷", SK_USERNAME_NOT_LETTERS, "A to Z" },
    { "", SK_USERNAME_EMPTY, "Suggest" },
    { "   ", SK_USERNAME_EMPTY, "Suggest" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *tidy = sk_username_tidy (cases[i].text);
      g_autofree char *advice = sk_username_advise (cases[i].text);

      g_assert_cmpint (sk_username_check (cases[i].text), ==, cases[i].fault);
      if (cases[i].fault == SK_USERNAME_VALID)
        {
          g_assert_cmpstr (tidy, ==, cases[i].expected);
          g_assert_null (advice);
        }
      else
        g_assert_nonnull (strstr (advice, cases[i].expected));
    }
}

static void
test_suggestions (void)
{
  SkRandom random = sk_random_new (1);
  const char *last = NULL;

  for (int i = 0; i < 500; i++)
    {
      const char *name = sk_username_suggest (&random, last);

      g_assert_cmpint (sk_username_check (name), ==, SK_USERNAME_VALID);
      g_assert_true (g_ascii_isupper (name[0]));
      g_assert_cmpstr (name, !=, last);
      last = name;
    }
}

static void
test_form_states (void)
{
  g_auto (SkTicTacToeChoices) choices = sk_tic_tac_toe_choices_new ();

  sk_tic_tac_toe_choices_set_name (&choices, "adcb");
  sk_tic_tac_toe_choices_set_color (&choices, 0x000000);
  g_assert_cmpint (choices.state, ==, SK_TIC_TAC_TOE_CHOICES_INITIAL);
  g_assert_false (choices.has_name_error || choices.has_color_error);

  g_assert_false (sk_tic_tac_toe_choices_submit (&choices));
  g_assert_cmpint (choices.state, ==, SK_TIC_TAC_TOE_CHOICES_WRONG);
  g_assert_true (choices.has_name_error && choices.has_color_error);

  sk_tic_tac_toe_choices_set_name (&choices, "abcd");
  g_assert_false (choices.has_name_error);
  g_assert_false (sk_tic_tac_toe_choices_submit (&choices));
  sk_tic_tac_toe_choices_set_color (&choices, 0x000080);
  g_assert_cmpint (choices.state, ==, SK_TIC_TAC_TOE_CHOICES_INITIAL);

  g_assert_true (sk_tic_tac_toe_choices_submit (&choices));
  g_assert_cmpint (choices.state, ==, SK_TIC_TAC_TOE_CHOICES_LOCKED);
  g_assert_false (sk_tic_tac_toe_choices_submit (&choices));

  sk_tic_tac_toe_choices_set_name (&choices, "Wxyz");
  sk_tic_tac_toe_choices_set_color (&choices, 0xff0000);
  sk_tic_tac_toe_choices_set_level (&choices, SK_LEVEL_HARD);
  g_assert_cmpstr (choices.name, ==, "Abcd");
  g_assert_cmphex (choices.color, ==, 0x000080);
  g_assert_cmpint (choices.level, ==, SK_LEVEL_NORMAL);
}

static gboolean
advance (SkTicTacToeModel *model, const char *cells, gint64 now)
{
  g_autoptr (SkReferee) referee = play (cells);

  return sk_tic_tac_toe_model_advance (
      model, (const SkTicTacToePosition *) sk_referee_get_state (referee), now);
}

static void
test_clock_and_tally (void)
{
  static const char *const games[] = { "03142",     "021486",    "021486",
                                       "012435768", "012435768", "012435768" };
  SkTicTacToeTally tally = { 0 };
  SkTicTacToeModel model = sk_tic_tac_toe_model_new (&tally);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      sk_tic_tac_toe_model_begin (&model, 0, 0);
      g_assert_cmpint (sk_tic_tac_toe_model_get_time (&model, 50), ==, 0);
      g_assert_true (advance (&model, "", 100));
      g_assert_cmpint (model.state, ==, SK_TIC_TAC_TOE_PLAYING);
      g_assert_cmpint (sk_tic_tac_toe_model_get_time (&model, 130), ==, 30);

      g_assert_true (advance (&model, games[i], 170));
      g_assert_false (advance (&model, games[i], 180));
      g_assert_cmpint (model.state, ==, SK_TIC_TAC_TOE_GAME_OVER);
      g_assert_cmpint (sk_tic_tac_toe_model_get_time (&model, 900), ==, 70);
      sk_tic_tac_toe_model_reset (&model);
    }

  /* A spectator's game counts for nothing. */
  sk_tic_tac_toe_model_begin (&model, SK_NO_SEAT, 0);
  g_assert_true (advance (&model, games[0], 0));
  g_assert_cmpint (tally.wins, ==, 1);
  g_assert_cmpint (tally.losses, ==, 2);
  g_assert_cmpint (tally.draws, ==, 3);
}

static void
test_reset_ignores_the_old_match (void)
{
  SkTicTacToeTally tally = { 0 };
  SkTicTacToeModel model = sk_tic_tac_toe_model_new (&tally);

  g_assert_false (advance (&model, "", 0));
  sk_tic_tac_toe_model_begin (&model, 0, 0);
  g_assert_cmpint (model.state, ==, SK_TIC_TAC_TOE_READY);

  sk_tic_tac_toe_model_reset (&model);
  g_assert_false (advance (&model, "", 0));
  g_assert_cmpint (model.state, ==, SK_TIC_TAC_TOE_IDLE);
  g_assert_false (advance (&model, "021486", 0));
  g_assert_cmpint (tally.losses, ==, 0);
}

static void
test_clock_of_a_latecomer (void)
{
  SkTicTacToeModel model = sk_tic_tac_toe_model_new (NULL);

  sk_tic_tac_toe_model_begin (&model, SK_NO_SEAT, 5000);
  g_assert_true (advance (&model, "03", 100));
  g_assert_cmpint (sk_tic_tac_toe_model_get_time (&model, 130), ==, 5030);
  g_assert_true (advance (&model, "03142", 170));
  g_assert_cmpint (sk_tic_tac_toe_model_get_time (&model, 900), ==, 5070);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tic-tac-toe/rules/views", test_views);
  g_test_add_func ("/tic-tac-toe/rules/refusals", test_refusals);
  g_test_add_func ("/tic-tac-toe/rules/whole-tree", test_whole_tree);
  g_test_add_func ("/tic-tac-toe/computer/hard-never-loses", test_hard_never_loses);
  g_test_add_func ("/tic-tac-toe/computer/normal-takes-care", test_normal_takes_care);
  g_test_add_func ("/tic-tac-toe/computer/levels-differ", test_levels_differ);
  g_test_add_func ("/tic-tac-toe/username/rule", test_usernames);
  g_test_add_func ("/tic-tac-toe/username/suggestions", test_suggestions);
  g_test_add_func ("/tic-tac-toe/choices/states", test_form_states);
  g_test_add_func ("/tic-tac-toe/model/clock-and-tally", test_clock_and_tally);
  g_test_add_func ("/tic-tac-toe/model/reset", test_reset_ignores_the_old_match);
  g_test_add_func ("/tic-tac-toe/model/clock-of-a-latecomer", test_clock_of_a_latecomer);
  return g_test_run ();
}
