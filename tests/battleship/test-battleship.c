/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battleship/range.h"
#include "core/referee.h"
#include "games/battleship/game.h"
#include "games/battleship/odds.h"
#include "games/battleship/shot-report.h"
#include "games/battleship/view.h"
#include "support/quoting.h"

#define FIRST_FOUR                                                                                 \
  "{'ship':'carrier','x':0,'y':0,'vertical':false},"                                               \
  "{'ship':'battleship','x':0,'y':1,'vertical':false},"                                            \
  "{'ship':'cruiser','x':9,'y':7,'vertical':true},"                                                \
  "{'ship':'submarine','x':0,'y':9,'vertical':false}"
#define FLEET_WITH(last) "{'fleet':[" FIRST_FOUR "," last "]}"
#define FLEET FLEET_WITH ("{'ship':'destroyer','x':4,'y':4,'vertical':true}")

static const int fleet_cells[] = {
  44, 54, 0, 1, 2, 3, 4, 10, 11, 12, 13, 79, 89, 99, 90, 91, 92,
};

typedef struct
{
  const char *move;
  SkRefusal code;
  const char *cause;
} Refused;

static void
play (SkReferee *referee, int seat, const char *text)
{
  g_autoptr (JsonObject) move = parse_object (text);
  g_autoptr (GError) error = NULL;

  sk_referee_move (referee, seat, move, &error);
  g_assert_no_error (error);
}

static void
shoot (SkReferee *referee, int seat, int cell)
{
  g_autofree char *text = g_strdup_printf ("{'x':%d,'y':%d}", cell % 10, cell / 10);

  play (referee, seat, text);
}

static char *
print_view (SkReferee *referee, int seat)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, seat);

  return sk_json_to_string (view);
}

static SkBattleshipView
read_view (SkReferee *referee, int seat)
{
  g_autoptr (JsonObject) json = sk_referee_view (referee, seat);
  SkBattleshipView view;

  g_assert_true (sk_battleship_view_read (&view, seat, json));
  return view;
}

static void
assert_refused (SkReferee *referee, int seat, Refused refused)
{
  g_autoptr (JsonObject) move = parse_object (refused.move);
  g_autoptr (GError) error = NULL;
  g_autofree char *before = print_view (referee, seat);
  g_autofree char *after = NULL;

  g_test_message ("%s", refused.move);
  g_assert_false (sk_referee_move (referee, seat, move, &error));
  g_assert_error (error, SK_REFUSAL, (int) refused.code);
  g_assert_nonnull (strstr (error->message, refused.cause));
  after = print_view (referee, seat);
  g_assert_cmpstr (before, ==, after);
}

static SkReferee *
open_match (const char *mode, int first_seat, guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_battleship_game);

  setup.mode = sk_game_find_mode (setup.game, mode);
  setup.first_seat = first_seat;
  setup.seed = seed;
  return sk_referee_new (&setup);
}

static SkReferee *
start_match (const char *mode, int first_seat, guint64 seed)
{
  SkReferee *referee = open_match (mode, first_seat, seed);

  play (referee, 0, FLEET);
  play (referee, 1, FLEET);
  return referee;
}

static void
test_bad_fleets (void)
{
  static const char *const cases[][2] = {
    { "{'fleet':[" FIRST_FOUR "]}", "every ship" },
    { "{'fleet':'carrier'}", "every ship" },
    { FLEET_WITH ("7"), "not part" },
    { FLEET_WITH ("{'ship':'patrol-boat','x':4,'y':4}"), "not part" },
    { FLEET_WITH ("{'ship':'cruiser','x':4,'y':4}"), "twice" },
    { FLEET_WITH ("{'ship':'destroyer','x':4,'y':4},{'ship':'destroyer','x':4,'y':6}"), "twice" },
    { FLEET_WITH ("{'ship':'destroyer','x':4}"), "whole numbers" },
    { FLEET_WITH ("{'ship':'destroyer','x':4.5,'y':4}"), "whole numbers" },
    { FLEET_WITH ("{'ship':'destroyer','x':4,'y':4,'vertical':1}"), "true or false" },
    { FLEET_WITH ("{'ship':'destroyer','x':9,'y':4}"), "on the board" },
    { FLEET_WITH ("{'ship':'destroyer','x':5,'y':9,'vertical':true}"), "on the board" },
    { FLEET_WITH ("{'ship':'destroyer','x':-1,'y':4}"), "on the board" },
    { FLEET_WITH ("{'ship':'destroyer','x':4294967300,'y':4}"), "on the board" },
    { FLEET_WITH ("{'ship':'destroyer','x':8,'y':8}"), "overlap" },
  };
  g_autoptr (SkReferee) referee = open_match (NULL, 0, 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (referee, 0, (Refused){ cases[i][0], SK_REFUSAL_BAD_PLACEMENT, cases[i][1] });
  play (referee, 0, FLEET);
}

static void
test_placing (void)
{
  g_autoptr (SkReferee) referee = open_match (NULL, 1, 0);
  SkBattleshipView view;

  play (referee, 1, FLEET);
  view = read_view (referee, 0);
  g_assert_cmpint (view.phase, ==, SK_PHASE_PLACING);
  g_assert_cmpint (view.turn, ==, SK_NO_SEAT);
  g_assert_false (view.boards[0].is_ready);
  g_assert_true (view.boards[1].is_ready);
  assert_refused (referee, 1, (Refused){ "{'x':0,'y':0}", SK_REFUSAL_WRONG_PHASE, "Both fleets" });
  assert_refused (referee, 1, (Refused){ FLEET, SK_REFUSAL_WRONG_PHASE, "already placed" });

  play (referee, 0, FLEET);
  view = read_view (referee, 0);
  g_assert_cmpint (view.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (view.turn, ==, 1);
  g_assert_true (g_str_has_prefix (view.boards[0].marks, "SSSSS.....SSSS......"));
}

static void
test_bad_shots (void)
{
  static const Refused cases[] = {
    { "{}", SK_REFUSAL_BAD_MOVE, "whole numbers" },
    { "{'x':'1','y':1}", SK_REFUSAL_BAD_MOVE, "whole numbers" },
    { "{'x':10,'y':0}", SK_REFUSAL_OFF_BOARD, "off the board" },
    { "{'x':0,'y':10}", SK_REFUSAL_OFF_BOARD, "off the board" },
    { "{'x':-1,'y':1}", SK_REFUSAL_OFF_BOARD, "off the board" },
    { "{'x':5,'y':5}", SK_REFUSAL_REPEATED, "already fired" },
    { FLEET, SK_REFUSAL_WRONG_PHASE, "already placed" },
  };
  g_autoptr (SkReferee) referee = start_match (NULL, 0, 0);

  shoot (referee, 0, 55);
  assert_refused (referee, 0, (Refused){ "{'x':0,'y':0}", SK_REFUSAL_NOT_YOUR_TURN, "turn" });
  shoot (referee, 1, 55);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (referee, 0, cases[i]);
}

static void
test_marks (void)
{
  g_autoptr (SkReferee) referee = start_match (NULL, 0, 0);
  SkBattleshipView view;

  shoot (referee, 0, 44);
  shoot (referee, 1, 45);
  view = read_view (referee, 0);
  g_assert_cmpint (view.boards[1].marks[44], ==, 'x');
  g_assert_cmpint (view.boards[0].marks[45], ==, 'o');
  g_assert_cmpint (view.boards[0].last_shot, ==, 45);
  g_assert_false (view.boards[1].fleet.ships[4].is_placed);

  shoot (referee, 0, 54);
  view = read_view (referee, 0);
  g_assert_cmpint (view.turn, ==, 1);
  g_assert_cmpint (sk_board_count_marks (&view.boards[1], "#"), ==, 2);
  g_assert_cmpint (sk_fleet_find_ship (&view.boards[1].fleet, 54), ==, 4);
  g_assert_true (view.boards[1].fleet.ships[4].sunk);
}

static void
test_end (void)
{
  g_autoptr (SkReferee) referee = start_match (NULL, 1, 0);
  SkBattleshipView view;

  for (guint i = 0; i < G_N_ELEMENTS (fleet_cells); i++)
    {
      if (i > 0)
        shoot (referee, 0, 20 + i);
      shoot (referee, 1, fleet_cells[i]);
    }
  for (int seat = SK_NO_SEAT; seat < 2; seat++)
    {
      view = read_view (referee, seat);
      g_assert_cmpint (view.phase, ==, SK_PHASE_OVER);
      g_assert_cmpint (view.winner, ==, 1);
      g_assert_cmpint (sk_board_count_marks (&view.boards[0], "#"), ==, 17);
      g_assert_cmpint (sk_board_count_marks (&view.boards[1], "S"), ==, 17);
      g_assert_true (view.boards[1].fleet.ships[0].is_placed);
    }
  assert_refused (referee, 0, (Refused){ "{'x':0,'y':0}", SK_REFUSAL_WRONG_PHASE, "over" });
}

/* Two fleets that answer the same shots alike must give the same views, byte for byte. */
static void
test_secrecy (void)
{
  for (int owner = 0; owner < 2; owner++)
    {
      g_autoptr (SkReferee) first = start_match (NULL, 1 - owner, 0);
      g_autoptr (SkReferee) second = open_match (NULL, 1 - owner, 0);

      play (second, owner, FLEET_WITH ("{'ship':'destroyer','x':3,'y':4,'vertical':false}"));
      play (second, 1 - owner, FLEET);
      shoot (first, 1 - owner, 44);
      shoot (second, 1 - owner, 44);
      for (int seat = SK_NO_SEAT; seat < 2; seat++)
        {
          g_autofree char *one = print_view (first, seat);
          g_autofree char *other = print_view (second, seat);

          g_assert_cmpint (g_str_equal (one, other), ==, seat != owner);
        }
    }
}

static void
test_first_player (void)
{
  int sum = 0;

  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (SkReferee) referee = start_match (NULL, SK_NO_SEAT, seed);

      sum += sk_referee_get_state (referee)->turn;
    }
  g_assert_cmpint (ABS (sum - 50), <=, 15);
}

static void
test_sizes (void)
{
  g_autoptr (SkReferee) medium = start_match ("12x12", 0, 0);
  g_autoptr (SkReferee) large = start_match ("15x15", 0, 0);

  assert_refused (medium, 0, (Refused){ "{'x':12,'y':0}", SK_REFUSAL_OFF_BOARD, "off" });
  play (medium, 0, "{'x':11,'y':11}");
  play (large, 0, "{'x':14,'y':14}");
  g_assert_cmpint (read_view (medium, 0).boards[1].last_shot, ==, 143);
  g_assert_cmpint (read_view (large, 0).boards[1].last_shot, ==, 224);
}

static void
test_ships_apart (void)
{
  g_autoptr (JsonObject) move = parse_object (FLEET);
  g_autoptr (GError) error = NULL;
  SkFleet fleet = sk_fleet_new_standard (10);

  fleet.keeps_apart = TRUE;
  g_assert_false (sk_fleet_read_move (&fleet, move, &error));
  g_assert_cmpstr (error->message, ==, "Ships may not touch in this game.");
}

static void
test_computers_play (void)
{
  for (int i = 0; i < 3; i++)
    {
      SkSetup setup = sk_setup_new (&sk_battleship_game);
      g_autoptr (SkReferee) referee = NULL;

      setup.mode = &sk_battleship_game.modes[i];
      setup.levels[0] = SK_LEVEL_EASY + i;
      setup.levels[1] = SK_LEVEL_HARD;
      referee = sk_referee_new (&setup);
      while (sk_referee_play_computer (referee))
        ;
      g_assert_cmpint (sk_referee_get_state (referee)->phase, ==, SK_PHASE_OVER);
    }
}

static void
test_levels (void)
{
  Outcome easy = range_run ((Trial){ 10, SK_LEVEL_EASY, .n_fleets = 100 });
  Outcome normal = range_run ((Trial){ 10, SK_LEVEL_NORMAL, .n_fleets = 100 });
  Outcome hard = range_run ((Trial){ 10, SK_LEVEL_HARD, .n_fleets = 300 });

  g_assert_cmpfloat (easy.mean, >, normal.mean + 8);
  g_assert_cmpfloat (normal.mean, >, hard.mean + 8);
  g_assert_cmpfloat (normal.mean, <, 66);
  g_assert_cmpfloat (hard.mean, <, 44.8 + 2 * hard.standard_error);
}

static void
test_same_seed (void)
{
  Trial trial = { 12, SK_LEVEL_HARD, SK_LEVEL_HARD, .n_fleets = 5, .seed = 1 };
  Outcome first = range_run (trial);

  g_assert_cmpfloat (range_run (trial).standard_error, ==, first.standard_error);
  trial.seed++;
  g_assert_cmpfloat (range_run (trial).standard_error, !=, first.standard_error);
}

static void
test_hard_placement (void)
{
  Outcome outcome = range_run ((Trial){ 10, DENSITY_SHOOTER, SK_LEVEL_HARD, .n_fleets = 400 });

  g_assert_cmpfloat (outcome.mean, >, 47);
  g_assert_cmpfloat (outcome.least_occupied, >, 0.04);
  g_assert_cmpfloat (outcome.most_occupied, <, 0.33);
}

static SkBoard
draw_board (const char *marks, int first_length, int second_length)
{
  SkFleet fleet = { 5, .n_ships = 2,
                    .ships = { { .length = first_length }, { .length = second_length } } };
  SkBoard board = sk_board_new (&fleet);

  g_strlcpy (board.marks, marks, sizeof board.marks);
  return board;
}

static void
test_joint_odds (void)
{
  /* The short ship fits either hit, but the long one needs the top row. */
  SkBoard crowded = draw_board (".x.oo"
                                "ooooo"
                                "x.ooo"
                                "ooooo"
                                "ooooo",
                                3, 2);
  /* Had the short ship been on both hits, it would have sunk. */
  SkBoard afloat = draw_board ("xx.oo"
                               "ooooo"
                               "...oo"
                               "ooooo"
                               "ooooo",
                               3, 2);
  SkOdds odds;

  sk_odds_compute (&odds, &crowded);
  g_assert_cmpfloat (odds.wounded[0], ==, 1);
  g_assert_cmpfloat (odds.wounded[11], ==, 1);

  sk_odds_compute (&odds, &afloat);
  g_assert_cmpfloat (odds.wounded[2], ==, 1);
  g_assert_cmpfloat (odds.unfound[3][11], ==, 0);
  g_assert_cmpfloat (odds.unfound[2][10], ==, 0.5);
  g_assert_cmpfloat (odds.unfound[2][11], ==, 1);
}

static void
test_impossible_board (void)
{
  SkBoard riddled = draw_board ("x.x.x"
                                ".x.x."
                                "x.x.x"
                                ".x.x."
                                "x.x.x",
                                3, 2);
  SkBoard full = draw_board ("ooooo"
                             "ooooo"
                             "ooooo"
                             "ooooo"
                             "ooooo",
                             3, 2);
  SkRandom random = sk_random_new (0);

  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    {
      g_assert_cmpint (sk_battleship_choose_shot (&riddled, level, &random) % 2, ==, 1);
      g_assert_cmpint (sk_battleship_choose_shot (&full, level, &random), ==, SK_NO_CELL);
    }
}

static SkShotReport
report_truly (SkBoard *board, int cell)
{
  SkShotReport report = { .x = cell % 10, .y = cell / 10, .mark = sk_board_fire (board, cell) };

  if (report.mark == SK_MARK_SUNK)
    report.wreck = board->fleet.ships[sk_fleet_find_ship (&board->fleet, cell)];
  return report;
}

static void
test_true_reports (void)
{
  SkRandom random = sk_random_new (1);

  for (int game = 0; game < 5 * SK_N_REPORTING_FLEETS; game++)
    {
      SkFleet fleet = sk_reporting_new_fleet (game % SK_N_REPORTING_FLEETS);
      SkBoard known = sk_board_new (&fleet);
      SkBoard real;

      g_assert_true (sk_fleet_shuffle (&fleet, &random));
      real = sk_board_new (&fleet);
      for (int shot = 0; shot < 100; shot++)
        {
          int cell = (game + shot * 37) % 100;
          SkShotReport report = report_truly (&real, cell);

          g_assert_true (sk_board_take_report (&known, cell, &report));
        }
      g_assert_cmpstr (known.marks, ==, real.marks);
      g_assert_cmpint (sk_fleet_count_afloat (&known.fleet), ==, 0);
    }
}

/* How many of the reports in @marks, for the cells in order, are believed. A sinking is of a ship
 * whose length is its digit, and which ends there. A space skips a cell. */
static int
count_believed (int choice, const char *marks)
{
  SkFleet fleet = sk_reporting_new_fleet (choice);
  SkBoard board = sk_board_new (&fleet);
  int cell = 0;

  for (; marks[cell] != '\0'; cell++)
    {
      int length = g_ascii_digit_value (marks[cell]);
      SkShotReport report = { cell % 10,
                              cell / 10,
                              length > 0 ? SK_MARK_SUNK : (guchar) marks[cell],
                              { .x = cell % 10 + 1 - length, .y = cell / 10, .length = length } };

      if (marks[cell] != ' ' && !sk_board_take_report (&board, cell, &report))
        break;
    }
  return cell;
}

static void
test_false_reports (void)
{
  g_autofree char *misses = g_strnfill (100, SK_MARK_MISS);

  g_assert_cmpint (count_believed (0, "1x2xx3"), ==, 6);
  /* A second patrol boat, a wreck on a miss, one off the board, and one that is too long. */
  g_assert_cmpint (count_believed (0, "1o1"), ==, 2);
  g_assert_cmpint (count_believed (0, "o2"), ==, 1);
  g_assert_cmpint (count_believed (0, "2"), ==, 0);
  g_assert_cmpint (count_believed (1, "xxxx5"), ==, 4);
  /* A hit that is walled in, and ships that touch where they may not. */
  g_assert_cmpint (count_believed (0, "xo        o"), ==, 10);
  g_assert_cmpint (count_believed (2, "1x"), ==, 1);
  /* The last row holds the four ships only if all of it is free. */
  g_assert_cmpint (count_believed (0, misses), ==, 90);
}

static void
test_computers_on_trust (void)
{
  SkSetup setup = sk_setup_new (&sk_battleship_game);

  setup.mode = sk_game_find_mode (setup.game, SK_REPORTING_MODE);
  setup.levels[0] = SK_LEVEL_HARD;
  setup.levels[1] = SK_LEVEL_NORMAL;
  for (; setup.choices[0] < SK_N_REPORTING_FLEETS; setup.choices[0]++)
    {
      g_autoptr (SkReferee) referee = sk_referee_new (&setup);

      while (sk_referee_play_computer (referee))
        continue;
      g_assert_cmpint (sk_referee_get_state (referee)->phase, ==, SK_PHASE_OVER);
    }
}

static void
test_secret_fleet_needs_trust (void)
{
  SkSetup setup = sk_setup_new (&sk_battleship_game);
  g_autoptr (JsonObject) secret = parse_object ("{'fleet':'secret'}");
  g_autoptr (SkReferee) usual = sk_referee_new (&setup);
  g_autoptr (SkReferee) trusting = NULL;

  setup.mode = sk_game_find_mode (setup.game, SK_REPORTING_MODE);
  trusting = sk_referee_new (&setup);
  g_assert_false (sk_referee_move (usual, 0, secret, NULL));
  g_assert_true (sk_referee_move (trusting, 0, secret, NULL));
  g_assert_false (sk_referee_move (trusting, 1, secret, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battleship/rules/bad-fleets", test_bad_fleets);
  g_test_add_func ("/battleship/rules/placing", test_placing);
  g_test_add_func ("/battleship/rules/bad-shots", test_bad_shots);
  g_test_add_func ("/battleship/rules/marks", test_marks);
  g_test_add_func ("/battleship/rules/end", test_end);
  g_test_add_func ("/battleship/rules/secrecy", test_secrecy);
  g_test_add_func ("/battleship/rules/first-player", test_first_player);
  g_test_add_func ("/battleship/rules/sizes", test_sizes);
  g_test_add_func ("/battleship/rules/ships-apart", test_ships_apart);
  g_test_add_func ("/battleship/computer/plays", test_computers_play);
  g_test_add_func ("/battleship/computer/levels", test_levels);
  g_test_add_func ("/battleship/computer/same-seed", test_same_seed);
  g_test_add_func ("/battleship/computer/hard-placement", test_hard_placement);
  g_test_add_func ("/battleship/computer/joint-odds", test_joint_odds);
  g_test_add_func ("/battleship/computer/impossible-board", test_impossible_board);
  g_test_add_func ("/battleship/trust/true-reports", test_true_reports);
  g_test_add_func ("/battleship/trust/false-reports", test_false_reports);
  g_test_add_func ("/battleship/trust/computers", test_computers_on_trust);
  g_test_add_func ("/battleship/trust/secret-fleet", test_secret_fleet_needs_trust);
  return g_test_run ();
}
