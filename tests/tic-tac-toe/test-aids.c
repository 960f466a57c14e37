/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, undo and the first move. Each test runs in both modes. */

#include "core/referee.h"
#include "games/tic-tac-toe/aids.h"
#include "games/tic-tac-toe/first-move.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/ultimate/game.h"
#include "games/tic-tac-toe/ultimate/position.h"
#include "games/tic-tac-toe/view.h"

static int
get_side (SkReferee *referee)
{
  return sk_referee_get_setup (referee)->game == &sk_ultimate_game ? SK_ULTIMATE_SIDE
                                                                   : SK_TIC_TAC_TOE_SIDE;
}

static SkSetup
set_up (const SkGame *game, SkFirstMove first_move)
{
  SkSetup setup = sk_setup_new (game);

  setup.levels[1] = SK_LEVEL_EASY;
  setup.choices[0] = first_move;
  return setup;
}

static SkAidsView
read_aids (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  return sk_aids_read (view, get_side (referee));
}

/* All of the view but whether it is helped. */
static char *
describe (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  json_object_remove_member (view, "helped");
  return sk_json_to_string (view);
}

static gboolean
ask (SkReferee *referee, SkAid aid, GError **error)
{
  g_autoptr (JsonObject) move = sk_aids_new_request (aid);

  return sk_referee_move (referee, 0, move, error);
}

static void
assert_refused (SkReferee *referee, SkAid aid, SkRefusal code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (read_aids (referee).is_offered[aid]);
  g_assert_false (ask (referee, aid, &error));
  g_assert_error (error, SK_REFUSAL, (int) code);
  g_assert_false (read_aids (referee).is_helped);
}

static gboolean
mark (SkReferee *referee, int square)
{
  g_autoptr (JsonObject) move = sk_tic_tac_toe_new_move_on (square, get_side (referee));

  return sk_referee_move (referee, 0, move, NULL);
}

static void
mark_first_legal (SkReferee *referee)
{
  for (int square = 0; !mark (referee, square); square++)
    g_assert_cmpint (square, <, SK_ULTIMATE_SQUARES);
}

static void
test_undo (gconstpointer game)
{
  for (SkFirstMove first_move = SK_FIRST_MOVE_X; first_move <= SK_FIRST_MOVE_O; first_move++)
    {
      SkSetup setup = set_up (game, first_move);
      g_autoptr (SkReferee) referee = sk_referee_new (&setup);
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      sk_referee_play_computer (referee);
      before = describe (referee);
      assert_refused (referee, SK_AID_UNDO, SK_REFUSAL_BAD_MOVE);
      mark_first_legal (referee);
      assert_refused (referee, SK_AID_UNDO, SK_REFUSAL_NOT_YOUR_TURN);
      g_assert_true (sk_referee_play_computer (referee));

      g_assert_true (read_aids (referee).is_offered[SK_AID_UNDO]);
      g_assert_true (ask (referee, SK_AID_UNDO, NULL));
      after = describe (referee);
      g_assert_cmpstr (after, ==, before);
      g_assert_true (read_aids (referee).is_helped);
      g_assert_false (ask (referee, SK_AID_UNDO, NULL));
    }
}

/* Small boards that were won or full must be open again. */
static void
test_undo_to_the_start (void)
{
  SkSetup setup = set_up (&sk_ultimate_game, SK_FIRST_MOVE_X);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  const SkUltimate *position = (const SkUltimate *) sk_referee_get_state (referee);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (SkUltimate));

  while (__builtin_popcount (position->decided) < 2)
    {
      g_array_append_vals (earlier, position, 1);
      mark_first_legal (referee);
      sk_referee_play_computer (referee);
    }
  for (guint i = earlier->len; i > 0; i--)
    {
      g_assert_true (ask (referee, SK_AID_UNDO, NULL));
      g_assert_cmpmem (position, sizeof *position, &g_array_index (earlier, SkUltimate, i - 1),
                       sizeof *position);
    }
}

static void
test_hint (gconstpointer game)
{
  SkSetup setup = set_up (game, SK_FIRST_MOVE_O);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  SkAidsView aids;

  assert_refused (referee, SK_AID_HINT, SK_REFUSAL_NOT_YOUR_TURN);
  sk_referee_play_computer (referee);
  g_assert_cmpint (read_aids (referee).hint, ==, SK_NO_CELL);
  g_assert_true (ask (referee, SK_AID_HINT, NULL));
  g_assert_false (sk_referee_play_computer (referee));
  aids = read_aids (referee);
  g_assert_true (aids.is_helped);
  g_assert_cmpint (read_aids (referee).hint, ==, aids.hint);

  g_assert_true (mark (referee, aids.hint));
  sk_referee_play_computer (referee);
  g_assert_cmpint (read_aids (referee).hint, ==, SK_NO_CELL);

  /* The last view is the one that a result is made of. */
  g_assert_true (ask (referee, SK_AID_HINT, NULL));
  sk_referee_leave (referee, 0, "left");
  aids = read_aids (referee);
  g_assert_true (aids.is_helped && !aids.is_offered[SK_AID_HINT]);
  g_assert_cmpint (aids.hint, ==, SK_NO_CELL);
}

static void
test_hints_hold_hard_to_a_draw (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      SkSetup setup = set_up (&sk_tic_tac_toe_game, SK_FIRST_MOVE_O);
      g_autoptr (SkReferee) referee = NULL;

      setup.levels[1] = SK_LEVEL_HARD;
      setup.seed = seed;
      referee = sk_referee_new (&setup);
      while (sk_referee_play_computer (referee) && ask (referee, SK_AID_HINT, NULL))
        g_assert_true (mark (referee, read_aids (referee).hint));
      g_assert_cmpint (sk_referee_get_state (referee)->phase, ==, SK_PHASE_OVER);
      g_assert_cmpint (sk_referee_get_state (referee)->winner, ==, SK_NO_SEAT);
    }
}

/* Every opening draws, but after a corner seven answers of eight lose. */
static void
test_first_hint_is_a_corner (void)
{
  SkSetup setup = set_up (&sk_tic_tac_toe_game, SK_FIRST_MOVE_X);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);

  g_assert_true (ask (referee, SK_AID_HINT, NULL));
  g_assert_cmpint (read_aids (referee).hint, ==, 0);
}

static void
test_forbidden (gconstpointer game)
{
  SkSetup setups[] = { sk_setup_new (game), set_up (game, SK_FIRST_MOVE_X) };

  setups[1].forbids_help = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_autoptr (SkReferee) referee = sk_referee_new (&setups[i]);

      /* A computer that only stands in is no opponent to be helped against. */
      sk_referee_stand_in (referee, 1, TRUE);
      mark_first_legal (referee);
      g_assert_true (sk_referee_play_computer (referee));
      g_assert_false (read_aids (referee).are_allowed);
      assert_refused (referee, SK_AID_HINT, SK_REFUSAL_NOT_ALLOWED);
      assert_refused (referee, SK_AID_UNDO, SK_REFUSAL_NOT_ALLOWED);
    }
}

static void
test_unknown_aid (gconstpointer game)
{
  SkSetup setup = set_up (game, SK_FIRST_MOVE_X);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  g_autoptr (JsonObject) move = sk_json_new_message ("move");
  g_autoptr (GError) error = NULL;

  json_object_set_int_member (move, "aid", 1);
  g_assert_false (sk_referee_move (referee, 0, move, &error));
  g_assert_error (error, SK_REFUSAL, SK_REFUSAL_BAD_MOVE);
  g_assert_false (read_aids (referee).is_helped);
}

static void
test_first_move (gconstpointer game)
{
  int o_starts[SK_N_FIRST_MOVES] = { 0 };

  for (int i = 0; i < 100 * SK_N_FIRST_MOVES; i++)
    {
      SkSetup setup = set_up (game, i % SK_N_FIRST_MOVES);
      g_autoptr (SkReferee) referee = NULL;

      setup.seed = i;
      referee = sk_referee_new (&setup);
      o_starts[setup.choices[0]] += sk_referee_get_state (referee)->turn;
    }
  g_assert_cmpint (o_starts[SK_FIRST_MOVE_X], ==, 0);
  g_assert_cmpint (o_starts[SK_FIRST_MOVE_O], ==, 100);
  g_assert_cmpint (abs (o_starts[SK_FIRST_MOVE_RANDOM] - 50), <, 15);
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  const SkGame *const games[] = { &sk_tic_tac_toe_game, &sk_ultimate_game };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strdup_printf ("/aids/%s/%s", games[i]->modes[0].id, name);

      g_test_add_data_func (path, games[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("undo", test_undo);
  add_for_both ("hint", test_hint);
  add_for_both ("forbidden", test_forbidden);
  add_for_both ("unknown-aid", test_unknown_aid);
  add_for_both ("first-move", test_first_move);
  g_test_add_func ("/aids/ultimate/undo-to-the-start", test_undo_to_the_start);
  g_test_add_func ("/aids/classic/hints-hold-hard-to-a-draw", test_hints_hold_hard_to_a_draw);
  g_test_add_func ("/aids/classic/first-hint-is-a-corner", test_first_hint_is_a_corner);
  return g_test_run ();
}
