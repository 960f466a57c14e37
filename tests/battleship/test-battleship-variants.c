/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Salvo, the house rules, learning and the review. */

#include "battleship/duels.h"
#include "games/battleship/odds.h"
#include "games/battleship/review.h"
#include "games/battleship/view.h"
#include "support/quoting.h"

/* Each ship starts in the first column, on every other row. */
#define SHIPS_WITH_DESTROYER_AT(place)                                                             \
  "'fleet':[{'ship':'carrier','x':0,'y':0},{'ship':'battleship','x':0,'y':2},"                     \
  "{'ship':'cruiser','x':0,'y':4},{'ship':'submarine','x':0,'y':6},"                               \
  "{'ship':'destroyer','x':" place "}]"
#define SHIPS SHIPS_WITH_DESTROYER_AT ("0,'y':8")
#define SALVO(...) ((SkSalvo){ G_N_ELEMENTS (((int[]){ __VA_ARGS__ })), { __VA_ARGS__ } })

static SkBattleshipView
read_view (SkReferee *referee, int seat)
{
  g_autoptr (JsonObject) json = sk_referee_view (referee, seat);
  SkBattleshipView view;

  g_assert_true (sk_battleship_view_read (&view, seat, json));
  return view;
}

static void
play (SkReferee *referee, int seat, const char *text)
{
  g_autoptr (JsonObject) move = parse_object (text);

  g_assert_true (sk_referee_move (referee, seat, move, NULL));
}

static void
fire (SkReferee *referee, int seat, SkSalvo salvo)
{
  SkBattleshipView view = read_view (referee, seat);
  g_autoptr (JsonObject) move = sk_battleship_view_aim (&view, seat, &salvo);

  g_assert_true (sk_referee_move (referee, seat, move, NULL));
}

static void
assert_refused (SkReferee *referee, const char *text, SkRefusal code)
{
  g_autoptr (JsonObject) move = parse_object (text);
  g_autoptr (GError) error = NULL;
  SkBattleshipView before = read_view (referee, 0);
  SkBattleshipView after;

  g_assert_false (sk_referee_move (referee, 0, move, &error));
  g_assert_cmpint (error->code, ==, code);
  after = read_view (referee, 0);
  g_assert_cmpint (after.turn, ==, before.turn);
  for (int seat = 0; seat < 2; seat++)
    g_assert_true (sk_board_look_alike (&before.boards[seat], &after.boards[seat]));
}

static SkReferee *
create_referee (const char *mode, const char *options)
{
  SkSetup setup = duel_set_up ((Rules){ mode, options });

  return sk_referee_new (&setup);
}

static SkReferee *
start (const char *mode, const char *options)
{
  SkReferee *referee = create_referee (mode, options);

  play (referee, 0, "{" SHIPS "}");
  play (referee, 1, "{" SHIPS "}");
  return referee;
}

/* Seat 0 sinks all in four salvos, and loses its destroyer to the first answer. */
static SkReferee *
play_salvo_game (void)
{
  SkReferee *referee = start ("salvo", "");

  fire (referee, 0, SALVO (0, 1, 2, 3, 4));
  fire (referee, 1, SALVO (80, 81, 99, 98));
  fire (referee, 0, SALVO (20, 21, 22, 23));
  fire (referee, 1, SALVO (97, 96, 95));
  fire (referee, 0, SALVO (40, 41, 60, 61));
  fire (referee, 1, SALVO (94, 93, 92));
  fire (referee, 0, SALVO (42, 62, 80, 81));
  return referee;
}

static void
test_salvo_game (void)
{
  g_autoptr (SkReferee) referee = play_salvo_game ();
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  JsonObject *figures = sk_json_get_object (view, "figures");

  g_assert_cmpint (sk_json_get_int (view, "winner", -1), ==, 0);
  g_assert_cmpint (sk_json_get_int_at (view, "ranking", 1, 0), ==, 2);
  g_assert_cmpint (sk_json_get_int_at (figures, "afloat", 0, 0), ==, 4);
  g_assert_cmpint (sk_json_get_int_at (figures, "salvos", 0, 0), ==, 4);
  g_assert_cmpint (sk_json_get_int_at (figures, "shots", 1, 0), ==, 10);
  g_assert_cmpint (sk_json_get_int_at (figures, "accuracy", 1, 0), ==, 20);
}

#define FOUR_SHOTS "{'x':9,'y':1},{'x':9,'y':2},{'x':9,'y':3},{'x':9,'y':4}"

static void
test_bad_salvos (void)
{
  g_autoptr (SkReferee) referee = start ("salvo", "");

  fire (referee, 0, SALVO (95, 96, 97, 98, 99));
  fire (referee, 1, SALVO (95, 96, 97, 98, 99));
  assert_refused (referee, "{'x':0,'y':0}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{'shots':5}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS "]}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS ",{'x':0,'y':0},{'x':1,'y':0}]}",
                  SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS ",7]}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS ",{'x':10,'y':0}]}", SK_REFUSAL_OFF_BOARD);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS ",{'x':9,'y':1}]}", SK_REFUSAL_REPEATED);
  assert_refused (referee, "{'shots':[" FOUR_SHOTS ",{'x':9,'y':9}]}", SK_REFUSAL_REPEATED);
}

static void
test_last_squares (void)
{
  SkFleet fleet = sk_fleet_new_standard (10);
  SkBoard own = sk_board_new (&fleet);
  SkBoard target = own;

  memset (target.marks, SK_MARK_MISS, 97);
  target.marks[99] = SK_MARK_SHIP;
  g_assert_cmpint (sk_salvo_count_due (&own, &target), ==, 3);
}

static void
test_fire_again (void)
{
  g_autoptr (SkReferee) usual = start ("10x10", "");
  g_autoptr (SkReferee) referee = start ("10x10", "'hit':'again'");
  SkBattleshipView view;

  fire (usual, 0, SALVO (80));
  g_assert_cmpint (read_view (usual, 0).turn, ==, 1);

  fire (referee, 0, SALVO (80));
  fire (referee, 0, SALVO (81));
  view = read_view (referee, 1);
  g_assert_cmpint (sk_battleship_view_get_shooter (&view), ==, 0);
  fire (referee, 0, SALVO (82));
  view = read_view (referee, 1);
  g_assert_cmpint (view.turn, ==, 1);
  g_assert_cmpint (sk_battleship_view_get_shooter (&view), ==, 0);
}

static void
test_apart (void)
{
  g_autoptr (SkReferee) usual = create_referee ("10x10", "");
  g_autoptr (SkReferee) empty = create_referee ("10x10", "'spacing':'apart'");
  g_autoptr (SkReferee) referee = start ("salvo", "'spacing':'apart'");
  float chances[SK_MAX_CELLS];
  SkBoard target;

  play (usual, 0, "{" SHIPS_WITH_DESTROYER_AT ("3,'y':7") "}");
  assert_refused (empty, "{" SHIPS_WITH_DESTROYER_AT ("3,'y':7") "}", SK_REFUSAL_BAD_PLACEMENT);

  fire (referee, 0, SALVO (80, 81, 21, 22, 99));
  target = read_view (referee, 0).boards[1];
  sk_odds_get_chances (&target, chances);
  for (int cell = 0; cell < 100; cell++)
    {
      int x = cell % 10;
      int y = cell / 10;
      gboolean is_by_wreck = x <= 2 && y >= 7;
      gboolean is_by_hits = x <= 3 && (y == 1 || y == 3);
      gboolean is_shot = sk_board_is_shot (&target, cell);

      g_assert_cmpint (sk_board_is_ruled_out (&target, cell), ==,
                       !is_shot && (is_by_wreck || is_by_hits));
      g_assert_cmpint (chances[cell] == 0, ==, is_shot || is_by_wreck || is_by_hits);
    }
}

static void
test_fleets (void)
{
  static const struct
  {
    Rules rules;
    int side;
    int n_squares;
  } cases[] = {
    { { "12x12", "" }, 12, 17 },
    { { "12x12", "'fleet':'large'" }, 12, 24 },
    { { "15x15", "'fleet':'large'" }, 15, 36 },
    { { "salvo", "" }, 10, 17 },
    { { "salvo", "'size':'15x15'" }, 15, 36 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SkReferee) referee = create_referee (cases[i].rules.mode, cases[i].rules.options);
      SkFleet fleet = read_view (referee, 0).boards[0].fleet;
      int n_squares = 0;

      for (int ship = 0; ship < fleet.n_ships; ship++)
        n_squares += fleet.ships[ship].length;
      g_assert_cmpint (fleet.side, ==, cases[i].side);
      g_assert_cmpint (n_squares, ==, cases[i].n_squares);
    }
}

static void
test_levels (void)
{
  for (int i = 0; i < N_RULES; i++)
    g_assert_cmpint (duel_count_wins (duel_rules[i], SK_LEVEL_HARD, SK_LEVEL_EASY, 4, NULL), >, 2);
  g_assert_cmpint (
      duel_count_wins ((Rules){ "salvo", "" }, SK_LEVEL_HARD, SK_LEVEL_NORMAL, 40, NULL), >, 24);
}

static void
test_learning (void)
{
  g_assert_cmpfloat (duel_measure_learning (HIDER_EDGES, 4, 30), <,
                     duel_measure_learning (HIDER_EDGES, 0, 30) - 8);
}

static void
test_oldest_fleet_is_forgotten (void)
{
  SkHabits habits = { .side = 5 };

  for (int cell = 0; cell <= SK_MOST_PAST_FLEETS; cell++)
    {
      char marks[] = "ooooooooooooooooooooooooo";

      marks[cell] = SK_MARK_SUNK;
      g_assert_true (sk_habits_add (&habits, marks));
    }
  g_assert_cmpint (habits.n_fleets, ==, SK_MOST_PAST_FLEETS);
  g_assert_cmpstr (habits.fleets[0], ==, ".S.......................");
}

static gboolean
has_past (SkReferee *referee, int seat)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, seat);

  return sk_json_has (view, "past");
}

/* Plays a fleet that was the same in the last three games, and returns the shots that it lasts. */
static int
play_as_always (SkLevel rival)
{
  SkSetup setup = duel_set_up ((Rules){ "10x10", "" });
  g_autoptr (SkReferee) earlier = start ("10x10", "");
  g_autoptr (SkReferee) referee = NULL;
  g_autoptr (JsonObject) move = parse_object ("{" SHIPS "}");
  SkBoard board = read_view (earlier, 0).boards[0];
  SkHabits habits = { .side = 10 };

  setup.levels[1] = rival;
  referee = sk_referee_new (&setup);
  assert_refused (referee, "{" SHIPS ",'past':['S.']}", SK_REFUSAL_BAD_PLACEMENT);
  for (int i = 0; i < 3; i++)
    sk_habits_add (&habits, board.marks);
  sk_habits_write (&habits, move);
  g_assert_true (sk_referee_move (referee, 0, move, NULL));
  g_assert_cmpint (has_past (referee, 1), ==, rival == SK_LEVEL_HARD);
  g_assert_false (has_past (referee, SK_NO_SEAT));

  for (int cell = 99; sk_referee_get_state (referee)->phase != SK_PHASE_OVER;)
    if (!sk_referee_play_computer (referee))
      fire (referee, 0, (SkSalvo){ 1, { cell-- } });
  board = read_view (referee, 0).boards[0];
  return sk_board_count_turns (&board);
}

static void
test_only_hard_is_told (void)
{
  g_assert_cmpint (play_as_always (SK_LEVEL_HARD), <=, 22);
  g_assert_cmpint (play_as_always (SK_LEVEL_NORMAL), >, 30);
}

static void
test_review (void)
{
  g_autoptr (SkReferee) referee = play_salvo_game ();
  SkBoard target = read_view (referee, SK_NO_SEAT).boards[1];
  g_autofree SkReview *review = sk_review_new (&target);
  const SkReviewTurn *first = &review->turns[0];
  const SkReviewTurn *last = &review->turns[3];
  double sum = 0;

  g_assert_true (sk_review_is_possible (&target));
  g_assert_cmpint (review->n_turns, ==, 4);
  for (int cell = 0; cell < 100; cell++)
    sum += first->chances[cell];
  g_assert_cmpfloat_with_epsilon (sum, 17, 0.01);
  /* Each ship has two ways onto a corner, of the 2 * 10 * (11 - length) that it has in all. */
  g_assert_cmpfloat_with_epsilon (first->chances[0], 2 / 120.0 + 2 / 140.0 + 4 / 160.0 + 2 / 180.0,
                                  1e-5);
  g_assert_cmpint (first->grade, ==, SK_GRADE_WEAK);
  g_assert_true (sk_salvo_has_cell (&first->likeliest, 44));

  /* Nothing that the shooter had yet to learn. */
  g_assert_cmpint (sk_board_count_marks (&first->known, "."), ==, 100);
  g_assert_cmpint (sk_board_count_marks (&last->known, "#"), ==, 9);
  g_assert_cmpint (sk_board_count_marks (&last->known, "x"), ==, 4);
  g_assert_false (last->known.fleet.ships[2].is_placed);
  /* The two ships of three could as well lie down, through the row between the hits. */
  g_assert_cmpfloat_with_epsilon (last->chances[42], 0.5, 0.05);
  g_assert_cmpfloat_with_epsilon (last->chances[50], 0.5, 0.05);

  target.turns[0] = 0;
  g_assert_false (sk_review_is_possible (&target));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battleship/salvo/game", test_salvo_game);
  g_test_add_func ("/battleship/salvo/bad-moves", test_bad_salvos);
  g_test_add_func ("/battleship/salvo/last-squares", test_last_squares);
  g_test_add_func ("/battleship/house-rules/fire-again", test_fire_again);
  g_test_add_func ("/battleship/house-rules/apart", test_apart);
  g_test_add_func ("/battleship/house-rules/fleets", test_fleets);
  g_test_add_func ("/battleship/house-rules/levels", test_levels);
  g_test_add_func ("/battleship/habits/learning", test_learning);
  g_test_add_func ("/battleship/habits/oldest-is-forgotten", test_oldest_fleet_is_forgotten);
  g_test_add_func ("/battleship/habits/only-hard-is-told", test_only_hard_is_told);
  g_test_add_func ("/battleship/review", test_review);
  return g_test_run ();
}
