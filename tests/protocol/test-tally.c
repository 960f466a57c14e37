/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rule of the party's standings, its awards, and how they are sent and saved. */

#include "core/message.h"
#include "games/games.h"
#include "protocol/tally.h"

#define EVENING 1798170000

enum
{
  COMPUTER,
  ADA,
  BO,
  CY,
  DI,
};

static const char *const names[] = { "Computer", "Ada", "Bo", "Cy", "Di" };

/* The @n_seats of @ids finish in that order. */
static SkFinishedMatch
make_match (const char *game_id, const char *mode, const int *ids, int n_seats)
{
  const SkGame *game = sk_game_find (sk_games, game_id, mode);
  SkFinishedMatch match = { .setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, mode)),
                            .ranking = { .n_seats = n_seats, .has_figures = TRUE },
                            .time = EVENING };

  match.setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    {
      match.ids[seat] = ids[seat];
      match.names[seat] = names[ids[seat]];
      match.ranking.places[seat] = seat + 1;
    }
  return match;
}

static void
beat (SkTally *tally, int winner, int loser)
{
  SkFinishedMatch match = make_match ("tic-tac-toe", NULL, (const int[]){ winner, loser }, 2);

  g_assert_cmpint (sk_tally_add (tally, &match), >, 0);
}

/* Each as "PLACE NAME PLAYED/WON/POINTS". */
static void
assert_players (const SkStandings *standings, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->players->len; i++)
    {
      const SkStanding *line = &g_array_index (standings->players, SkStanding, i);

      g_string_append_printf (text, "%s%d %s %d/%d/%d", i > 0 ? ", " : "", line->place, line->name,
                              line->played, line->won, line->points);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_tally (SkTally *tally, const char *expected)
{
  assert_players (sk_tally_get_standings (tally), expected);
}

static void
assert_award (SkTally *tally, SkAwardKind kind, const char *name, int value)
{
  const SkAward *award = &sk_tally_get_standings (tally)->awards[kind];

  g_assert_cmpint (award->n_names, ==, 1);
  g_assert_cmpstr (award->names[0], ==, name);
  g_assert_cmpint (award->value, ==, value);
}

static void
test_every_match_counts (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();

  beat (tally, ADA, BO);
  assert_tally (tally, "1 Ada 1/1/3, 2 Bo 1/0/1");
  beat (tally, BO, ADA);
  assert_tally (tally, "1 Ada 2/1/2, 1 Bo 2/1/2");
  beat (tally, BO, ADA);
  assert_tally (tally, "1 Bo 3/2/3, 2 Ada 3/1/1");
}

static void
test_one_weak_rival_cannot_win (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();

  for (int i = 0; i < 1000; i++)
    beat (tally, ADA, DI);
  beat (tally, BO, CY);
  assert_tally (tally, "1 Ada 1000/1000/3, 1 Bo 1/1/3, 3 Cy 1/0/1, 3 Di 1000/0/1");

  /* Even a loss to a second person is worth more than the other 999 wins. */
  beat (tally, DI, BO);
  assert_tally (tally, "1 Bo 2/1/4, 1 Di 1001/1/4, 3 Ada 1000/1000/3, 4 Cy 1/0/1");
  g_assert_cmpuint (sk_tally_get_standings (tally)->results->len, ==, SK_MOST_PARTY_RESULTS);
}

static void
test_what_does_not_count (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();
  SkFinishedMatch alone = make_match ("tic-tac-toe", NULL, (const int[]){ ADA, COMPUTER }, 2);
  SkFinishedMatch given_up = make_match ("tic-tac-toe", NULL, (const int[]){ ADA, BO }, 2);

  given_up.leavers = 3;
  g_assert_cmpint (sk_tally_add (tally, &alone), ==, 0);
  g_assert_cmpint (sk_tally_add (tally, &given_up), ==, 0);
  assert_tally (tally, "");
}

static void
test_computers_give_no_points (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();
  SkFinishedMatch match =
      make_match ("tank-wars", "free-for-all", (const int[]){ COMPUTER, BO, ADA, COMPUTER }, 4);

  sk_tally_add (tally, &match);
  assert_tally (tally, "1 Bo 1/0/3, 2 Ada 1/0/1");
}

static void
test_teams (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();
  SkFinishedMatch match = make_match ("tank-wars", "teams", (const int[]){ ADA, BO, CY, DI }, 4);

  match.ranking.places[2] = 1;
  match.ranking.places[3] = 2;
  sk_tally_add (tally, &match);
  assert_tally (tally, "1 Ada 1/1/6, 1 Cy 1/1/6, 3 Bo 1/0/2, 3 Di 1/0/2");

  /* Cy's team wins again, but without Cy. */
  match.leavers = 1U << 2;
  sk_tally_add (tally, &match);
  assert_tally (tally, "1 Ada 2/2/6, 2 Cy 2/1/4, 3 Bo 2/0/3, 3 Di 2/0/3");
}

static void
test_playing_together (void)
{
  g_autoptr (SkTally) tally = sk_tally_new ();
  SkFinishedMatch match = make_match ("anti-aircraft", "defence", (const int[]){ ADA, BO }, 2);

  match.ranking.places[1] = 1;
  sk_tally_add (tally, &match);
  assert_tally (tally, "1 Ada 1/0/0, 1 Bo 1/0/0");

  beat (tally, ADA, CY);
  sk_tally_add (tally, &match);
  beat (tally, ADA, CY);
  assert_award (tally, SK_AWARD_STREAK, "Ada", 2);

  match.is_duel = TRUE;
  sk_tally_add (tally, &match);
  assert_tally (tally, "1 Ada 5/2/5, 2 Bo 3/0/2, 3 Cy 2/0/1");
}

/* With the kills and then the accuracy of each. */
static void
fight (SkTally *tally, int winner, int loser, const int figures[2][2])
{
  SkFinishedMatch match =
      make_match ("tank-wars", "free-for-all", (const int[]){ winner, loser }, 2);

  for (int i = 0; i < match.setup.mode->n_figures; i++)
    for (int seat = 0; seat < 2; seat++)
      if (g_str_equal (match.setup.mode->figures[i].id, "kills"))
        match.ranking.figures[seat][i] = figures[seat][0];
      else if (g_str_equal (match.setup.mode->figures[i].id, "accuracy"))
        match.ranking.figures[seat][i] = figures[seat][1];
  sk_tally_add (tally, &match);
}

static SkTally *
play_evening (void)
{
  SkTally *tally = sk_tally_new ();

  fight (tally, ADA, BO, (const int[2][2]){ { 5, 20 }, { 4, 90 } });
  fight (tally, BO, ADA, (const int[2][2]){ { 2, 41 }, { 1, 30 } });
  fight (tally, CY, ADA, (const int[2][2]){ { 3, 60 }, { 2, 40 } });
  beat (tally, CY, DI);
  beat (tally, CY, DI);
  beat (tally, DI, CY);
  return tally;
}

static void
test_awards (void)
{
  g_autoptr (SkTally) tally = play_evening ();

  assert_award (tally, SK_AWARD_KILLS, "Ada", 8);
  assert_award (tally, SK_AWARD_AIM, "Bo", 66);
  assert_award (tally, SK_AWARD_STREAK, "Cy", 3);
  assert_award (tally, SK_AWARD_MATCHES, "Cy", 4);
}

static void
test_next_party (void)
{
  g_autoptr (SkTally) tally = play_evening ();
  g_autofree char *first = g_strdup (sk_tally_get_standings (tally)->party);
  SkFinishedMatch match = make_match ("tic-tac-toe", NULL, (const int[]){ DI, ADA }, 2);

  match.time += SK_LONGEST_PARTY_BREAK;
  g_assert_cmpint (sk_tally_add (tally, &match), ==, 7);
  match.time += SK_LONGEST_PARTY_BREAK + 1;
  g_assert_cmpint (sk_tally_add (tally, &match), ==, 1);
  assert_tally (tally, "1 Di 1/1/3, 2 Ada 1/0/1");
  g_assert_cmpstr (sk_tally_get_standings (tally)->party, !=, first);
}

static char *
write_whole (const SkStandings *standings)
{
  g_autoptr (JsonObject) message = sk_event_standings (standings, 0);

  return sk_json_to_string (message);
}

static void
assert_same (const SkStandings *a, const SkStandings *b)
{
  g_autofree char *first = write_whole (a);
  g_autofree char *second = write_whole (b);

  g_assert_cmpstr (first, ==, second);
}

static void
test_message (void)
{
  g_autoptr (SkTally) tally = play_evening ();
  g_autoptr (SkStandings) heard = sk_standings_new ();
  g_autoptr (JsonObject) whole = sk_event_standings (sk_tally_get_standings (tally), 0);
  g_autoptr (JsonObject) change = NULL;

  beat (tally, BO, DI);
  change = sk_event_standings (sk_tally_get_standings (tally), 6);
  g_assert_cmpuint (sk_json_get_length (change, "results"), ==, 1);
  sk_event_read_standings (whole, heard);
  sk_event_read_standings (change, heard);
  g_assert_cmpuint (heard->results->len, ==, 7);
  assert_same (heard, sk_tally_get_standings (tally));
}

static void
test_restored_tally_goes_on (void)
{
  g_autoptr (SkTally) tally = play_evening ();
  g_autoptr (SkTally) restored = sk_tally_new ();
  g_autoptr (JsonObject) saved = sk_tally_save (tally);
  SkTally *const both[] = { tally, restored };

  sk_tally_restore (restored, saved);
  assert_same (sk_tally_get_standings (restored), sk_tally_get_standings (tally));
  for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
    for (int round = 0; round < 3; round++)
      fight (both[i], DI, CY, (const int[2][2]){ { 3, 70 }, { 2, 10 } });
  assert_award (restored, SK_AWARD_STREAK, "Di", 4);
  assert_same (sk_tally_get_standings (restored), sk_tally_get_standings (tally));
}

static void
test_nonsense_is_tamed (void)
{
  g_autofree char *text = g_strdelimit (
      g_strdup ("{'party':'../../etc','began':1e18,'played':-4,'results':[7,{'players':[1]}],"
                "'people':[3,{'id':1,'name':'A\\u0007da','played':-1,'won':'x','rivals':[2],"
                "'leads':[9e9]}]}"),
      "'", '"');
  g_autoptr (JsonObject) saved = sk_message_parse (text, strlen (text), NULL);
  g_autoptr (SkTally) tally = sk_tally_new ();

  sk_tally_restore (tally, saved);
  assert_tally (tally, "1 A da 0/0/2");
  g_assert_cmpstr (sk_tally_get_standings (tally)->party, ==, "------etc");
  g_assert_cmpint (sk_tally_get_standings (tally)->began, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/every-match-counts", test_every_match_counts);
  g_test_add_func ("/tally/one-weak-rival-cannot-win", test_one_weak_rival_cannot_win);
  g_test_add_func ("/tally/what-does-not-count", test_what_does_not_count);
  g_test_add_func ("/tally/computers-give-no-points", test_computers_give_no_points);
  g_test_add_func ("/tally/teams", test_teams);
  g_test_add_func ("/tally/playing-together", test_playing_together);
  g_test_add_func ("/tally/awards", test_awards);
  g_test_add_func ("/tally/next-party", test_next_party);
  g_test_add_func ("/tally/message", test_message);
  g_test_add_func ("/tally/restored-tally-goes-on", test_restored_tally_goes_on);
  g_test_add_func ("/tally/nonsense-is-tamed", test_nonsense_is_tamed);
  return g_test_run ();
}
