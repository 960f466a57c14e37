/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battleship/series.h"
#include "core/ranking.h"
#include "games/battleship/armada/game.h"
#include "games/battleship/armada/view.h"

static SkSetup
create_setup (int n_seats, SkLevel level)
{
  SkSetup setup = sk_setup_new (&sk_armada_game);

  setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return setup;
}

static const SkArmada *
get_armada (SkReferee *referee)
{
  return (const SkArmada *) sk_referee_get_state (referee);
}

/* Five ships at the left edge, the longest first, from the row @top down. */
static JsonObject *
lay_fleet (int top)
{
  SkFleet fleet = sk_fleet_new_standard (SK_ARMADA_SIDE);

  for (int i = 0; i < fleet.n_ships; i++)
    {
      fleet.ships[i].y = top + i;
      fleet.ships[i].is_placed = TRUE;
    }
  return sk_fleet_to_move (&fleet);
}

/* Three people, whose fleets begin at these rows. */
static SkReferee *
start (int first, int second, int third)
{
  const int tops[] = { first, second, third };
  SkSetup setup = create_setup (3, SK_LEVEL_HUMAN);
  SkReferee *referee = sk_referee_new (&setup);

  for (int seat = 0; seat < 3; seat++)
    {
      g_autoptr (JsonObject) move = lay_fleet (tops[seat]);

      g_assert_cmpint (get_armada (referee)->state.phase, ==, SK_PHASE_PLACING);
      g_assert_true (sk_referee_move (referee, seat, move, NULL));
    }
  return referee;
}

static void
fire (SkReferee *referee, int seat, int cell)
{
  g_autoptr (JsonObject) move = sk_board_aim (&get_armada (referee)->seats[seat].board, cell);

  g_assert_true (sk_referee_move (referee, seat, move, NULL));
}

static void
play_round (SkReferee *referee, int first, int second, int third)
{
  const int cells[] = { first, second, third };

  for (int seat = 0; seat < 3; seat++)
    if (cells[seat] != SK_NO_CELL)
      fire (referee, seat, cells[seat]);
}

static char *
write_view (SkReferee *referee, int seat)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, seat);

  return sk_json_to_string (view);
}

static void
assert_refused (SkReferee *referee, int seat, const char *text, SkRefusal code)
{
  g_autoptr (JsonNode) move = json_from_string (text, NULL);
  g_autoptr (GError) error = NULL;
  SkArmada before = *get_armada (referee);

  g_assert_false (sk_referee_move (referee, seat, json_node_get_object (move), &error));
  g_assert_error (error, SK_REFUSAL, (int) code);
  g_assert_cmpmem (&before, sizeof before, get_armada (referee), sizeof before);
}

static void
test_round (void)
{
  g_autoptr (SkReferee) referee = start (0, 0, 5);
  const SkArmadaSeat *seats = get_armada (referee)->seats;
  g_autoptr (JsonObject) waiting = NULL;
  g_autoptr (JsonObject) after = NULL;

  fire (referee, 1, 0);
  waiting = sk_referee_view (referee, 0);
  g_assert_true (json_object_get_null_member (waiting, "turn"));
  g_assert_cmpint (sk_json_get_int (waiting, "round", 0), ==, 1);
  g_assert_cmpuint (sk_json_get_length (waiting, "waiting"), ==, 2);
  g_assert_cmpint (sk_json_get_int_at (waiting, "waiting", 1, 0), ==, 2);
  g_assert_true (g_str_has_prefix (sk_json_get_string (waiting, "own"), "SSSSS....."));

  /* The second seat spares its own ship at A1, and the third hits two at B1. */
  play_round (referee, 99, SK_NO_CELL, 1);
  g_assert_true (g_str_has_prefix (seats[0].board.marks, "xxS"));
  g_assert_true (g_str_has_prefix (seats[1].board.marks, "SxS"));
  g_assert_true (g_str_has_prefix (seats[2].board.marks, "o.."));
  g_assert_cmpint (seats[0].board.marks[99], ==, SK_MARK_WATER);
  g_assert_cmpint (seats[1].board.marks[99], ==, SK_MARK_MISS);
  for (int seat = 0; seat < 3; seat++)
    g_assert_cmpint (seats[seat].n_hits, ==, seat);
  after = sk_referee_view (referee, SK_NO_SEAT);
  g_assert_cmpint (sk_json_get_int (after, "round", 0), ==, 2);
  g_assert_cmpuint (sk_json_get_length (after, "waiting"), ==, 3);
}

static void
test_same_square (void)
{
  g_autoptr (SkReferee) referee = start (0, 0, 0);
  const SkArmadaSeat *seats = get_armada (referee)->seats;

  /* Two who pick one square both score on the third, and hit each other. */
  play_round (referee, 40, 40, 41);
  g_assert_cmpint (seats[0].n_hits, ==, 2);
  g_assert_cmpint (seats[1].n_hits, ==, 2);
  g_assert_true (seats[0].board.fleet.ships[4].sunk && seats[1].board.fleet.ships[4].sunk);
  g_assert_false (seats[2].board.fleet.ships[4].sunk);
  g_assert_cmpint (seats[0].n_sinkings, ==, 1);
  g_assert_cmpint (seats[2].n_sinkings, ==, 2);

  /* What has been hit scores no more. */
  play_round (referee, 98, 99, 40);
  g_assert_cmpint (seats[2].n_hits, ==, 2);
  g_assert_cmpint (seats[2].n_good_shots, ==, 1);
}

static void
test_refusals (void)
{
  SkSetup setup = create_setup (3, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) placing = sk_referee_new (&setup);
  g_autoptr (SkReferee) referee = start (0, 0, 0);

  assert_refused (placing, 0, "{\"x\":0,\"y\":0}", SK_REFUSAL_WRONG_PHASE);
  assert_refused (placing, 0, "{\"fleet\":[]}", SK_REFUSAL_BAD_PLACEMENT);
  assert_refused (placing, 0, "{\"fleet\":\"secret\"}", SK_REFUSAL_BAD_PLACEMENT);
  assert_refused (referee, 0, "{\"fleet\":[]}", SK_REFUSAL_WRONG_PHASE);
  assert_refused (referee, 0, "{\"x\":0}", SK_REFUSAL_BAD_MOVE);
  assert_refused (referee, 0, "{\"x\":10,\"y\":0}", SK_REFUSAL_OFF_BOARD);
  fire (referee, 0, 0);
  assert_refused (referee, 0, "{\"x\":1,\"y\":0}", SK_REFUSAL_NOT_YOUR_TURN);
  play_round (referee, SK_NO_CELL, 1, 2);
  assert_refused (referee, 0, "{\"x\":0,\"y\":0}", SK_REFUSAL_REPEATED);
  assert_refused (referee, 0, "{\"x\":5,\"y\":5,\"round\":1}", SK_REFUSAL_STALE_MOVE);
}

/* The 17 cells of the fleet that begins at the row @top, one for each @index. */
static int
find_fleet_cell (int top, int index)
{
  static const int cells[] = { 0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 31, 32, 40, 41 };

  return top * SK_ARMADA_SIDE + cells[index];
}

static void
test_last_fleet_wins (void)
{
  SkSetup setup = create_setup (3, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = start (0, 5, 0);
  g_autoptr (JsonObject) last = NULL;
  g_autofree char *sunk_view = NULL;
  SkRanking ranking;

  /* The first seat sinks the third, while both others fire at the empty right half. */
  for (int i = 0; i < 17; i++)
    play_round (referee, find_fleet_cell (0, i), i / 5 * 10 + 5 + i % 5, i / 5 * 10 + 5 + i % 5);
  g_assert_cmphex (get_armada (referee)->state.waiting, ==, 0x3);
  assert_refused (referee, 2, "{\"x\":9,\"y\":9}", SK_REFUSAL_NOT_YOUR_TURN);
  sunk_view = write_view (referee, 2);
  g_assert_null (strchr (sunk_view, SK_MARK_SHIP));

  for (int i = 0; i < 17; i++)
    play_round (referee, find_fleet_cell (5, i), 55 + i / 5 * 10 + i % 5, SK_NO_CELL);
  last = sk_referee_view (referee, 1);
  ranking = sk_ranking_read (&setup, last);
  g_assert_cmpint (sk_view_get_phase (last), ==, SK_PHASE_OVER);
  g_assert_cmpint (sk_json_get_int (last, "round", 0), ==, 34);
  g_assert_cmpuint (sk_json_get_length (last, "waiting"), ==, 0);
  g_assert_cmpint (ranking.winner, ==, 0);
  g_assert_cmpmem (ranking.places, 3 * sizeof (int), ((int[]){ 1, 2, 3 }), 3 * sizeof (int));
  g_assert_cmpmem (ranking.figures[0], 4 * sizeof (int), ((int[]){ 34, 34, 10, 100 }),
                   4 * sizeof (int));
  g_assert_cmpint (ranking.figures[2][0], ==, 16);
}

static void
test_all_sink_at_once (void)
{
  g_autoptr (SkReferee) even = start (0, 0, 0);
  g_autoptr (SkReferee) uneven = start (0, 0, 0);

  for (int i = 0; i < 17; i++)
    {
      int cell = find_fleet_cell (0, i);

      play_round (even, cell, cell, cell);
      play_round (uneven, i == 0 ? 99 : cell, cell, cell);
    }
  g_assert_cmpint (get_armada (even)->state.winner, ==, SK_NO_SEAT);
  g_assert_cmpmem (get_armada (even)->state.ranking, 3 * sizeof (int), ((int[]){ 1, 1, 1 }),
                   3 * sizeof (int));
  g_assert_cmpmem (get_armada (uneven)->state.ranking, 3 * sizeof (int), ((int[]){ 3, 1, 1 }),
                   3 * sizeof (int));
}

/* Two matches that differ only in a seat's fleet and pick look the same to everyone else. */
static void
test_secrets (void)
{
  g_autoptr (SkReferee) one = start (0, 0, 0);
  g_autoptr (SkReferee) other = start (0, 0, 5);

  play_round (one, 7, 8, 9);
  play_round (other, 7, 8, 9);
  fire (one, 2, 0);
  fire (other, 2, 77);
  for (int seat = SK_NO_SEAT; seat < 3; seat++)
    {
      g_autofree char *first = write_view (one, seat);
      g_autofree char *second = write_view (other, seat);

      g_assert_cmpint (g_str_equal (first, second), ==, seat != 2);
    }
}

static void
assert_views_are_true (SkReferee *referee)
{
  const SkArmada *truth = get_armada (referee);

  for (int viewer = SK_NO_SEAT; viewer < truth->n_seats; viewer += 3)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, viewer);
      SkArmada read;

      g_assert_true (sk_armada_view_read (&read, viewer, view));
      g_assert_cmphex (read.state.waiting, ==, truth->state.waiting);
      g_assert_true (viewer != SK_NO_SEAT
                     || strchr (sk_json_get_string (view, "own"), 'S') == NULL);
      for (int seat = 0; seat < truth->n_seats; seat++)
        {
          const SkArmadaSeat *own = &truth->seats[seat];
          SkBoard known = seat == viewer ? own->board : sk_board_conceal (&own->board);

          g_assert_cmpstr (read.seats[seat].board.marks, ==, known.marks);
          if (seat != viewer)
            g_assert_cmpmem (&read.seats[seat].board.fleet, sizeof known.fleet, &known.fleet,
                             sizeof known.fleet);
          g_assert_cmpmem (read.seats[seat].shots, read.seats[seat].n_shots, own->shots,
                           own->n_shots);
          g_assert_cmpint (sk_armada_is_afloat (&read, seat), ==,
                           sk_armada_is_afloat (truth, seat));
        }
    }
}

static void
test_views_to_the_end (void)
{
  SkSetup setup = create_setup (SK_MAX_SEATS, SK_LEVEL_NORMAL);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);

  while (sk_referee_play_computer (referee))
    assert_views_are_true (referee);
  g_assert_cmpint (get_armada (referee)->state.phase, ==, SK_PHASE_OVER);
}

static void
test_nobody_holds_up (void)
{
  SkSetup setup = create_setup (4, SK_LEVEL_HUMAN);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  const SkArmada *armada = get_armada (referee);

  /* One leaves before placing a fleet, one is away, and two are too slow for every move. */
  sk_referee_leave (referee, 0, "left");
  sk_referee_stand_in (referee, 1, TRUE);
  while (armada->state.phase != SK_PHASE_OVER)
    g_assert_true (sk_referee_play_computer (referee) || sk_referee_move_for (referee, 2)
                   || sk_referee_move_for (referee, 3));
  g_assert_cmpint (armada->state.ranking[0], ==, 4);
  g_assert_cmpint (armada->seats[0].n_shots, >, 0);
}

/* The benchmark has the figures. These margins are what so few matches can tell. */
static void
test_levels (void)
{
  g_assert_cmpfloat (series_compare (SK_LEVEL_NORMAL, SK_LEVEL_EASY, 8, 20), >=, 0.7);
  g_assert_cmpfloat (series_compare (SK_LEVEL_HARD, SK_LEVEL_NORMAL, 8, 20), >=, 0.7);
  g_assert_cmpfloat (series_try_laziness (LAZY_IN_ORDER, 8, 20), <, 0.06);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/armada/round", test_round);
  g_test_add_func ("/armada/same-square", test_same_square);
  g_test_add_func ("/armada/refusals", test_refusals);
  g_test_add_func ("/armada/last-fleet-wins", test_last_fleet_wins);
  g_test_add_func ("/armada/all-sink-at-once", test_all_sink_at_once);
  g_test_add_func ("/armada/secrets", test_secrets);
  g_test_add_func ("/armada/views-to-the-end", test_views_to_the_end);
  g_test_add_func ("/armada/nobody-holds-up", test_nobody_holds_up);
  g_test_add_func ("/armada/levels", test_levels);
  return g_test_run ();
}
