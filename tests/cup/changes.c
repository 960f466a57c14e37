/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Heats, and cups that people join, leave and come back to: as data, with no host. */

#include "cup/schedule.h"
#include "games/games.h"

static SkFixture *
get_fixture (SkCup *cup, int entrant)
{
  return (SkFixture *) sk_cup_find_fixture (cup, cup->round, entrant);
}

static void
win (SkCup *cup, int entrant)
{
  play (cup, get_fixture (cup, entrant),
        sk_fixture_find_side (get_fixture (cup, entrant), entrant));
}

/* @places has a digit for each entrant: their place in whichever heat they are in. */
static void
play_heats (SkCup *cup, const char *places)
{
  SkRound *round = &cup->rounds[cup->round];

  for (SkFixture *heat = round->fixtures; heat < round->fixtures + round->n_fixtures; heat++)
    {
      int ranking[SK_MAX_SEATS] = { 0 };

      for (int side = 0; side < heat->n_sides; side++)
        ranking[side] = places[heat->sides[side]] - '0';
      sk_cup_settle_heat (cup, heat, ranking);
    }
  g_assert_true (sk_cup_advance (cup));
}

static void
assert_points (const SkCup *cup, const int *points)
{
  for (int i = 0; i < cup->n_entrants; i++)
    g_assert_cmpint (cup->entrants[i].points, ==, points[i]);
}

static void
test_points_by_place (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, 8, 3);

  play_heats (cup, "12345678");
  assert_points (cup, (int[]){ 10, 8, 6, 5, 4, 3, 2, 1 });
  /* Two teams share the upper and the lower four places. */
  play_heats (cup, "21212121");
  assert_points (cup, (int[]){ 13, 16, 9, 13, 7, 11, 5, 9 });
  play_heats (cup, "11111111");
  assert_points (cup, (int[]){ 18, 21, 14, 18, 12, 16, 10, 14 });
  g_assert_cmpint (cup->stage, ==, SK_CUP_OVER);
  g_assert_cmpint (sk_cup_find_leader (cup), ==, 1);
}

static void
test_ties_in_all_play (void)
{
  g_autofree SkCup *by_wins = start_cup (SK_CUP_ALL_PLAY, 3, 2);
  g_autofree SkCup *by_form = start_cup (SK_CUP_ALL_PLAY, 3, 2);

  play_heats (by_wins, "123");
  play_heats (by_wins, "321");
  assert_points (by_wins, (int[]){ 16, 16, 16 });
  g_assert_cmpint (by_wins->entrants[0].place, ==, 2);
  g_assert_cmpint (by_wins->entrants[0].tiebreak, ==, SK_TIEBREAK_WINS);
  g_assert_cmpint (by_wins->entrants[1].place, ==, 3);
  g_assert_cmpint (by_wins->entrants[1].tiebreak, ==, SK_TIEBREAK_NONE);

  play_heats (by_form, "123");
  play_heats (by_form, "213");
  g_assert_cmpint (sk_cup_find_leader (by_form), ==, 1);
  g_assert_cmpint (by_form->entrants[1].tiebreak, ==, SK_TIEBREAK_LAST_ROUND);
}

static void
test_heats_of_every_size (void)
{
  for (int n = 2; n <= SK_CUP_MOST_ENTRANTS; n++)
    {
      g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, n, 5);
      const SkRound *round = &cup->rounds[0];
      int count = 0;

      g_assert_cmpint (round->n_fixtures, ==, (n + 7) / 8);
      for (int i = 0; i < round->n_fixtures; i++)
        {
          g_assert_cmpint (round->fixtures[i].n_sides, >=, n / round->n_fixtures);
          g_assert_cmpint (round->fixtures[i].n_sides, <=, n / round->n_fixtures + 1);
          count += round->fixtures[i].n_sides;
        }
      g_assert_cmpint (count, ==, n);
      g_assert_true (sk_cup_is_sound (cup));
    }
}

static void
test_every_mode_can_start (void)
{
  int n_modes = 0;

  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (const SkMode *mode = (*game)->modes; mode < (*game)->modes + (*game)->n_modes; mode++)
      for (int n = 1; n <= SK_MAX_SEATS && sk_cup_takes_mode (SK_CUP_ALL_PLAY, *game, mode); n++)
        {
          g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, MAX (n, 2), 1);
          SkSetup setup;

          cup->games[0] = sk_setup_new_for_mode (*game, mode);
          cup->rounds[0].fixtures[0].n_sides = n;
          setup = sk_cup_set_up_heat (cup, &cup->rounds[0].fixtures[0]);
          g_assert_true (sk_setup_check (&setup, NULL));
          g_assert_cmpint (sk_setup_count_members (&setup, 0), ==,
                           sk_setup_count_members (&setup, 1));
          n_modes += n == 1;
        }
  /* The set-up page has a picture for each. */
  g_assert_cmpint (n_modes, >, 0);
  g_assert_cmpint (n_modes, <=, SK_CUP_MOST_GAMES);
}

static void
test_a_window_shares_a_heat (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, 12, 2);

  cup->entrants[0].window = cup->entrants[1].window = cup->entrants[7].window = 1;
  play_heats (cup, "112233445566");
  g_assert_true (get_fixture (cup, 0) == get_fixture (cup, 1));
  g_assert_true (get_fixture (cup, 0) == get_fixture (cup, 7));
  g_assert_cmpint (get_fixture (cup, 0)->n_sides, ==, 6);
}

static void
test_a_ninth_splits_the_heat (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, 8, 2);

  sk_cup_add_person (cup, "Ninth", 9);
  g_assert_cmpint (cup->rounds[0].n_fixtures, ==, 2);
  g_assert_cmpint (cup->entrants[8].first_round, ==, 0);
  cup->rounds[0].fixtures[0].state = cup->rounds[0].fixtures[1].state = SK_FIXTURE_PLAYING;
  sk_cup_add_person (cup, "Tenth", 10);
  g_assert_cmpint (cup->entrants[9].first_round, ==, 1);
  play_heats (cup, "111111111");
  g_assert_nonnull (get_fixture (cup, 9));
  cup->rounds[1].fixtures[0].state = cup->rounds[1].fixtures[1].state = SK_FIXTURE_PLAYING;
  g_assert_false (sk_cup_admits_entrants (cup));
}

static void
test_a_loss_ranks_below_no_match (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_LEAGUE, 4, 1);
  int loser = sk_fixture_get_rival (get_fixture (cup, 0), 0);

  win (cup, 0);
  for (int i = 1; i < 4; i++)
    g_assert_cmpint (cup->entrants[i].place, ==, i == loser ? 4 : 2);
}

static void
test_late_entrant_meets_the_others (void)
{
  SkRandom random = sk_random_new (4);
  g_autofree SkCup *cup = start_cup (SK_CUP_LEAGUE, 3, 1);

  sk_cup_add_person (cup, "Late", 4);
  g_assert_null (get_fixture (cup, 3));
  while (cup->stage != SK_CUP_OVER)
    play_round_by_chance (cup, &random);
  g_assert_cmpint (cup->n_rounds, ==, 3);
  g_assert_cmpint (cup->entrants[3].n_won + cup->entrants[3].n_drawn + cup->entrants[3].n_lost, ==,
                   2);
  for (int i = 0; i < 4; i++)
    for (int other = 0; other < i; other++)
      g_assert_cmpint (count_meetings (cup, i, other), <=, 1);
}

static void
test_the_round_waits_for_a_rival (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_LEAGUE, 2, 5);

  sk_cup_sit_out (cup, 1);
  g_assert_cmpint (get_fixture (cup, 0)->state, ==, SK_FIXTURE_BYE);
  g_assert_cmpint (cup->entrants[1].n_lost, ==, 0);
  g_assert_false (sk_cup_advance (cup));
  sk_cup_bring_back (cup, 1, SK_LEVEL_HARD);
  g_assert_true (sk_cup_advance (cup));
  g_assert_true (get_fixture (cup, 0) == get_fixture (cup, 1));
}

static void
test_readmitting_to_a_knock_out (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_KNOCK_OUT, 4, 1);
  SkFixture *missed = &cup->rounds[0].fixtures[0];
  int beaten = cup->rounds[0].fixtures[1].sides[1];

  play (cup, &cup->rounds[0].fixtures[1], 0);
  sk_cup_call_time (cup, missed, (gboolean[]){ TRUE, FALSE });
  g_assert_true (sk_cup_advance (cup));
  g_assert_false (sk_cup_can_readmit (cup, beaten));
  cup->rounds[1].fixtures[0].state = SK_FIXTURE_PLAYING;
  g_assert_false (sk_cup_can_readmit (cup, missed->sides[1]));
  cup->rounds[1].fixtures[0].state = SK_FIXTURE_WAITING;

  sk_cup_readmit (cup, missed->sides[1]);
  g_assert_cmpint (cup->round, ==, 0);
  play (cup, missed, 1);
  g_assert_true (sk_cup_advance (cup));
  g_assert_nonnull (get_fixture (cup, missed->sides[1]));
  g_assert_true (sk_cup_is_sound (cup));
}

static void
test_finishing_early (void)
{
  SkRandom random = sk_random_new (5);
  g_autofree SkCup *league = start_cup (SK_CUP_LEAGUE, 5, 5);
  g_autofree SkCup *knock_out = start_cup (SK_CUP_KNOCK_OUT, 4, 1);

  g_assert_false (sk_cup_has_result (league));
  play_round_by_chance (league, &random);
  sk_cup_finish (league);
  /* The second round's bye went with that round. */
  g_assert_cmpint (league->n_rounds, ==, 1);
  for (int i = 0; i < 5; i++)
    g_assert_cmpint (league->entrants[i].n_won + league->entrants[i].n_drawn
                         + league->entrants[i].n_lost,
                     ==, 1);

  win (knock_out, 2);
  sk_cup_finish (knock_out);
  g_assert_cmpint (sk_cup_find_leader (knock_out), ==, 2);
}

static void
change_by_chance (SkCup *cup, SkRandom *random)
{
  int entrant = sk_random_below (random, cup->n_entrants);
  SkFixture *fixture = get_fixture (cup, entrant);
  gboolean is_waiting = fixture != NULL && fixture->state == SK_FIXTURE_WAITING;
  int change = sk_random_below (random, 12);

  if (change == 0 && sk_cup_admits_entrants (cup) && cup->n_entrants < SK_CUP_MOST_ENTRANTS)
    sk_cup_add_person (cup, "Late", cup->n_entrants + 1);
  else if (change == 1)
    sk_cup_withdraw (cup, entrant);
  else if (change == 2 && cup->format != SK_CUP_KNOCK_OUT)
    sk_cup_sit_out (cup, entrant);
  else if (change <= 4 && sk_cup_can_readmit (cup, entrant))
    sk_cup_readmit (cup, entrant);
  else if (change == 5 && is_waiting)
    sk_cup_call_time (cup, fixture, (gboolean[]){ 1, 0, 1, 1, 0, 1, 1, 1 });
  else if (is_waiting && cup->format == SK_CUP_ALL_PLAY)
    sk_cup_settle_heat (cup, fixture, (int[]){ 3, 1, 1, 8, 5, 4, 7, 6 });
  else if (is_waiting)
    play (cup, fixture, sk_random_below (random, 3) - 1);
}

/* Whatever happens, nobody is in a round twice, the cup ends, and its message holds all of it. */
static void
test_chaos (void)
{
  SkRandom random = sk_random_new (6);

  for (int trial = 0; trial < 60; trial++)
    {
      g_autofree SkCup *cup = start_cup (trial % SK_N_CUP_FORMATS, 2 + trial / 3, 4);
      g_autofree SkCup *copy = g_new (SkCup, 1);
      g_autoptr (JsonObject) message = NULL;

      for (int step = 0; cup->stage != SK_CUP_OVER; step++)
        {
          g_assert_cmpint (step, <, 5000);
          change_by_chance (cup, &random);
          sk_cup_advance (cup);
          g_assert_true (sk_cup_is_sound (cup));
        }
      message = sk_cup_write (cup);
      sk_cup_read (copy, sk_games, message);
      g_assert_true (sk_cup_is_sound (copy));
      sk_cup_rank (copy);
      g_assert_cmpmem (cup->rounds, sizeof cup->rounds, copy->rounds, sizeof copy->rounds);
      g_assert_cmpmem (cup->entrants, sizeof cup->entrants, copy->entrants, sizeof copy->entrants);
    }
}

static void
test_unsound_cups (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_ALL_PLAY, 3, 1);
  int *sides = cup->rounds[0].fixtures[0].sides;

  cup->entrants[1].player += 100;
  g_assert_true (sk_cup_is_sound (cup));
  cup->entrants[2].player = cup->entrants[1].player;
  g_assert_false (sk_cup_is_sound (cup));
  cup->entrants[2].player++;
  sides[2] = sides[0];
  g_assert_false (sk_cup_is_sound (cup));
}

void
sk_add_change_tests (void)
{
  g_test_add_func ("/cup/changes/points-by-place", test_points_by_place);
  g_test_add_func ("/cup/changes/ties-in-all-play", test_ties_in_all_play);
  g_test_add_func ("/cup/changes/heats-of-every-size", test_heats_of_every_size);
  g_test_add_func ("/cup/changes/every-mode-can-start", test_every_mode_can_start);
  g_test_add_func ("/cup/changes/a-window-shares-a-heat", test_a_window_shares_a_heat);
  g_test_add_func ("/cup/changes/a-ninth-splits-the-heat", test_a_ninth_splits_the_heat);
  g_test_add_func ("/cup/changes/a-loss-ranks-below-no-match", test_a_loss_ranks_below_no_match);
  g_test_add_func ("/cup/changes/late-entrant-meets-the-others",
                   test_late_entrant_meets_the_others);
  g_test_add_func ("/cup/changes/the-round-waits-for-a-rival", test_the_round_waits_for_a_rival);
  g_test_add_func ("/cup/changes/readmitting-to-a-knock-out", test_readmitting_to_a_knock_out);
  g_test_add_func ("/cup/changes/finishing-early", test_finishing_early);
  g_test_add_func ("/cup/changes/chaos", test_chaos);
  g_test_add_func ("/cup/changes/unsound-cups", test_unsound_cups);
}
