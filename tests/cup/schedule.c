/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cup/schedule.h"

#include "core/message.h"
#include "games/games.h"

SkCup *
start_cup (SkCupFormat format, int n_entrants, int n_games)
{
  SkCup *cup = g_new0 (SkCup, 1);
  SkSetup usual[SK_CUP_MOST_GAMES];
  int n_usual = sk_cup_list_usual_games (format, sk_games, usual);

  cup->id = 1;
  cup->stage = SK_CUP_GATHERING;
  cup->format = format;
  for (; cup->n_games < n_games; cup->n_games++)
    cup->games[cup->n_games] = usual[cup->n_games % n_usual];
  for (int i = 0; i < n_entrants; i++)
    sk_cup_add_person (cup, "Guest", i + 1);
  sk_cup_start (cup, n_entrants);
  return cup;
}

void
play (SkCup *cup, SkFixture *fixture, int winner)
{
  g_assert_cmpint (fixture->state, ==, SK_FIXTURE_WAITING);
  fixture->state = SK_FIXTURE_PLAYING;
  sk_cup_settle (cup, fixture, winner != SK_NOBODY ? SK_FIXTURE_WON : SK_FIXTURE_DRAWN, winner);
}

void
play_round_by_chance (SkCup *cup, SkRandom *random)
{
  SkRound *round = &cup->rounds[cup->round];

  for (int i = 0; i < round->n_fixtures; i++)
    while (!sk_fixture_is_settled (&round->fixtures[i]))
      play (cup, &round->fixtures[i], sk_random_below (random, 3) - 1);
  g_assert_true (sk_cup_advance (cup));
}

int
count_meetings (const SkCup *cup, int entrant, int other)
{
  int count = 0;

  for (int round = 0; round < cup->n_rounds; round++)
    {
      const SkFixture *fixture = sk_cup_find_fixture (cup, round, entrant);

      count += fixture != NULL && sk_fixture_get_rival (fixture, entrant) == other;
    }
  return count;
}

static void
check_league (const SkCup *cup)
{
  int n = cup->n_entrants;

  g_assert_cmpint (cup->n_rounds, >=, 5);
  g_assert_cmpint (cup->n_rounds, <=, 7);
  for (int i = 0; i < n; i++)
    {
      const SkEntrant *entrant = &cup->entrants[i];

      g_assert_cmpint (entrant->n_won + entrant->n_drawn + entrant->n_lost, ==, cup->n_rounds);
      g_assert_cmpint (entrant->points, ==, 3 * entrant->n_won + entrant->n_drawn);
      for (int other = n % 2 != 0 ? SK_NOBODY : 0; other < i; other++)
        if (n <= 8)
          g_assert_cmpint (count_meetings (cup, i, other), ==, cup->n_rounds / (n + n % 2 - 1));
        else
          g_assert_cmpint (count_meetings (cup, i, other), <=, 1);
    }
}

static void
check_knock_out (const SkCup *cup)
{
  int n_at[4] = { 0 };

  for (int i = 0; i < cup->n_entrants; i++)
    {
      if (cup->entrants[i].place <= 3)
        n_at[cup->entrants[i].place]++;
      g_assert_cmpint (cup->entrants[i].n_lost, ==, cup->entrants[i].place > 1);
      g_assert_cmpint (count_meetings (cup, i, SK_NOBODY), <=, 1);
      g_assert_nonnull (sk_cup_find_fixture (cup, 0, i));
    }
  g_assert_cmpint (n_at[1], ==, 1);
  g_assert_cmpint (n_at[2], ==, 1);
  g_assert_cmpint (n_at[3], ==, MIN (cup->n_entrants - 2, 2));
}

static void
test_sizes (void)
{
  static const int sizes[] = { 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17, 33, 63, 64 };
  SkRandom random = sk_random_new (1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (SkCupFormat format = SK_CUP_LEAGUE; format <= SK_CUP_KNOCK_OUT; format++)
      {
        g_autofree SkCup *cup = start_cup (format, sizes[i], 5);

        while (cup->stage != SK_CUP_OVER)
          play_round_by_chance (cup, &random);
        if (format == SK_CUP_LEAGUE)
          check_league (cup);
        else
          check_knock_out (cup);
      }
  for (int n = 2; n <= SK_CUP_MOST_ENTRANTS; n++)
    for (int n_games = 1; n_games <= SK_CUP_MOST_GAMES; n_games++)
      g_assert_cmpint (sk_cup_count_rounds (SK_CUP_LEAGUE, n, n_games), <=, SK_CUP_MOST_ROUNDS);
}

static void
test_leavers (void)
{
  SkRandom random = sk_random_new (2);

  for (int trial = 0; trial < 60; trial++)
    {
      g_autofree SkCup *cup = start_cup (trial % 2, 2 + trial / 3, 5);
      int order[SK_CUP_MOST_ENTRANTS];

      while (cup->stage != SK_CUP_OVER)
        {
          for (int i = 0; i < trial % 7; i++)
            sk_cup_withdraw (cup, sk_random_below (&random, cup->n_entrants));
          play_round_by_chance (cup, &random);
        }
      sk_cup_sort (cup, order);
      g_assert_cmpint (cup->entrants[order[0]].place, ==, 1);
      for (int i = 1; cup->format == SK_CUP_LEAGUE && i < cup->n_entrants; i++)
        g_assert_cmpint (cup->entrants[order[i - 1]].has_left, <=,
                         cup->entrants[order[i]].has_left);
    }
}

/* @beats has a row for each of four entrants, with the digits of those whom they beat. */
static void
check_places (const char *const beats[4], const char *places)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_LEAGUE, 4, 1);

  do
    for (int i = 0; i < 2; i++)
      {
        SkFixture *fixture = &cup->rounds[cup->round].fixtures[i];
        int winner = SK_NOBODY;

        for (int side = 0; side < 2; side++)
          if (strchr (beats[fixture->sides[side]], '0' + fixture->sides[1 - side]) != NULL)
            winner = side;
        play (cup, fixture, winner);
      }
  while (sk_cup_advance (cup) && cup->stage != SK_CUP_OVER);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (cup->entrants[i].place, ==, places[i] - '0');
}

static void
test_ties (void)
{
  check_places ((const char *[]){ "23", "03", "1", "2" }, "2143");
  check_places ((const char *[]){ "13", "23", "03", "" }, "1114");
  check_places ((const char *[]){ "", "", "", "" }, "1111");
}

static void
test_replays (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_KNOCK_OUT, 2, 2);
  SkFixture *final = &cup->rounds[0].fixtures[0];

  play (cup, final, SK_NOBODY);
  g_assert_cmpint (final->game, ==, 1);
  g_assert_false (sk_cup_advance (cup));
  play (cup, final, SK_NOBODY);
  g_assert_cmpint (final->game, ==, 0);
  play (cup, final, SK_NOBODY);
  g_assert_cmpint (final->state, ==, SK_FIXTURE_LOT);
  g_assert_cmpint (cup->entrants[sk_fixture_get_winner (final)].place, ==, 1);
  g_assert_cmpint (cup->entrants[final->sides[1 - final->winner]].place, ==, 2);
}

static void
test_leaver_loses_a_won_match (void)
{
  g_autofree SkCup *cup = start_cup (SK_CUP_KNOCK_OUT, 2, 1);
  SkFixture *final = &cup->rounds[0].fixtures[0];

  final->state = SK_FIXTURE_PLAYING;
  sk_cup_withdraw (cup, final->sides[0]);
  sk_cup_settle (cup, final, SK_FIXTURE_WON, 0);
  g_assert_cmpint (final->state, ==, SK_FIXTURE_FORFEIT);
  g_assert_cmpint (final->winner, ==, 1);
}

static void
test_message (void)
{
  static const char wrong[] =
      "{\"stage\":\"playing\",\"rounds\":99,\"round\":99,\"games\":[\"battleship\"],"
      "\"entrants\":[{\"name\":\"A\\n\",\"place\":-4},7],\"fixtures\":[null,"
      "{\"round\":99,\"sides\":[0,2],\"game\":5,\"winner\":9,\"state\":\"won\"}]}";
  SkRandom random = sk_random_new (3);
  g_autofree SkCup *cup = start_cup (SK_CUP_LEAGUE, 9, 5);
  g_autofree SkCup *copy = g_new (SkCup, 1);
  g_autoptr (JsonObject) sent = NULL;
  g_autoptr (JsonObject) nonsense = sk_message_parse (wrong, strlen (wrong), NULL);
  const SkFixture *fixture = &copy->rounds[SK_CUP_MOST_ROUNDS - 1].fixtures[0];

  play_round_by_chance (cup, &random);
  sent = sk_cup_write (cup);
  sk_cup_read (copy, sk_games, sent);
  g_assert_cmpmem (cup->rounds, sizeof cup->rounds, copy->rounds, sizeof copy->rounds);
  g_assert_cmpmem (cup->entrants, sizeof cup->entrants, copy->entrants, sizeof copy->entrants);

  sk_cup_read (copy, sk_games, nonsense);
  g_assert_cmpint (copy->round, ==, SK_CUP_MOST_ROUNDS - 1);
  g_assert_cmpstr (copy->entrants[0].name, ==, "A");
  g_assert_cmpint (copy->entrants[0].place, ==, 1);
  g_assert_cmpint (fixture->game, ==, 0);
  g_assert_cmpint (sk_fixture_get_winner (fixture), ==, SK_NOBODY);
}

void
sk_add_schedule_tests (void)
{
  g_test_add_func ("/cup/schedule/sizes", test_sizes);
  g_test_add_func ("/cup/schedule/leavers", test_leavers);
  g_test_add_func ("/cup/schedule/ties", test_ties);
  g_test_add_func ("/cup/schedule/replays", test_replays);
  g_test_add_func ("/cup/schedule/leaver-loses-a-won-match", test_leaver_loses_a_won_match);
  g_test_add_func ("/cup/schedule/message", test_message);
}
