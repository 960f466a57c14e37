/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Medals, the daily challenge and statistics, all of which follow from the history. */

#include "client/person.h"
#include "client/progress/daily.h"
#include "client/progress/medals.h"
#include "client/progress/missions.h"
#include "client/progress/statistics.h"
#include "games/games.h"

#define NEW_YEAR 20270101
/* The challenge is classic Asteroids. */
#define ROCKS_DAY 20261230
#define N_DAILIES 8

/* Results */

static gint64
at_noon (int day)
{
  g_autoptr (GDateTime) noon =
      g_date_time_new_local (day / 10000, day / 100 % 100, day % 100, 12, 0, 0);

  return g_date_time_to_unix (noon);
}

/* Ada against one rival, who is Bo if that is no computer. */
static SkResult
make_duel (const char *game, const char *mode, SkLevel level, SkOutcome outcome)
{
  return (SkResult){
    .finished_at = at_noon (NEW_YEAR),
    .game = game,
    .mode = mode,
    .variant = "",
    .n_seats = 2,
    .names = { "Ada", "Bo" },
    .levels = { SK_LEVEL_HUMAN, level },
    .places = { outcome == SK_OUTCOME_LOST ? 2 : 1, outcome == SK_OUTCOME_WON ? 2 : 1 },
    .winner = SK_NO_SEAT,
    .outcome = outcome,
    .seconds = 60,
  };
}

static SkResult
make_score (const char *game, const char *mode, int score)
{
  SkResult result = make_duel (game, mode, SK_LEVEL_HUMAN, SK_OUTCOME_SCORED);

  result.n_seats = 1;
  result.score = score;
  return result;
}

static SkResult
with_figure (SkResult result, const char *id, int value)
{
  result.figure_ids[result.n_figures] = id;
  result.figures[0][result.n_figures++] = value;
  return result;
}

static SkResult
on_day (SkResult result, int day)
{
  result.finished_at = at_noon (day);
  return result;
}

static void
add (GPtrArray *history, SkResult result)
{
  g_ptr_array_insert (history, 0, sk_result_copy (&result));
}

/* Matches */

static void
keep_first_view (SkMatchClient *match, int seat, JsonObject *view, JsonObject **first)
{
  if (*first == NULL)
    *first = json_object_ref (view);
}

static JsonObject *
play_to_first_view (Person *person, const SkMatchRequest *request)
{
  JsonObject *view = NULL;

  g_signal_connect (person->local_match, "view", G_CALLBACK (keep_first_view), &view);
  sk_session_manager_play (person->sessions, request);
  sk_wait_until (view != NULL);
  g_signal_handlers_disconnect_by_data (person->local_match, &view);
  return view;
}

/* Medals */

static void
assert_earns (SkResult result, const char *expected)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (int i = 0; i < sk_n_medals; i++)
    if (sk_goal_is_met (&sk_medals[i].goal, &result))
      g_string_append_printf (titles, "%s%s", titles->len > 0 ? ", " : "", sk_medals[i].title);
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
test_medals_ask_for_a_rival (void)
{
  assert_earns (make_duel ("battleship", "10x10", SK_LEVEL_EASY, SK_OUTCOME_WON), "");
  assert_earns (make_duel ("battleship", "12x12", SK_LEVEL_NORMAL, SK_OUTCOME_WON), "Sea Legs");
  assert_earns (make_duel ("battleship", "10x10", SK_LEVEL_HARD, SK_OUTCOME_LOST), "");
  assert_earns (make_duel ("battleship", "10x10", SK_LEVEL_HARD, SK_OUTCOME_WON),
                "Sea Legs, Admiral");
  assert_earns (make_duel ("battleship", "10x10", SK_LEVEL_HUMAN, SK_OUTCOME_WON), "Sea Legs");
  assert_earns (make_duel ("tic-tac-toe", "classic", SK_LEVEL_NORMAL, SK_OUTCOME_DRAWN), "");
  assert_earns (make_duel ("tic-tac-toe", "classic", SK_LEVEL_HARD, SK_OUTCOME_DRAWN), "Stalemate");
  assert_earns (make_duel ("tank-wars", "last-tank", SK_LEVEL_HARD, SK_OUTCOME_WON), "");
}

static void
test_medals_ask_for_figures (void)
{
  SkResult win = make_duel ("battleship", "10x10", SK_LEVEL_EASY, SK_OUTCOME_WON);
  SkResult pair = make_score ("anti-aircraft", "classic", 200);

  assert_earns (with_figure (win, "shots", 40), "Sonar");
  assert_earns (with_figure (win, "shots", 41), "");
  assert_earns (make_score ("anti-aircraft", "classic", 149), "");
  assert_earns (pair, "Lead the Target, Clear Sky");
  pair.n_seats = 2;
  assert_earns (pair, "");
}

static void
test_the_last_mission (void)
{
  SkResult result = make_score ("tank-wars", "missions", 1);

  result.options = "mission=19";
  assert_earns (result, "");
  result.options = "mission=20";
  assert_earns (result, "Mission Accomplished");
  result.score = 0;
  assert_earns (result, "");
}

static void
test_medals_are_not_for_cheap_wins (void)
{
  const SkResult win = make_duel ("tic-tac-toe", "classic", SK_LEVEL_NORMAL, SK_OUTCOME_WON);
  SkResult cheap = win;

  assert_earns (win, "Fork");
  cheap.variant = "helped";
  assert_earns (cheap, "");
  cheap.variant = "slow";
  assert_earns (cheap, "");
  cheap = win;
  cheap.reason = "left";
  assert_earns (cheap, "");
  cheap = win;
  cheap.outcome = SK_OUTCOME_WATCHED;
  assert_earns (cheap, "");
}

static void
test_a_medal_is_new_once (void)
{
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  const SkResult first = make_duel ("battleship", "10x10", SK_LEVEL_NORMAL, SK_OUTCOME_WON);
  const SkResult second = on_day (first, NEW_YEAR + 1);

  g_assert_true (sk_medal_is_new (&sk_medals[0], &first, history));
  add (history, first);
  g_assert_true (sk_medal_is_new (&sk_medals[0], &first, history));
  g_assert_false (sk_medal_is_new (&sk_medals[0], &second, history));
  add (history, second);
  g_assert_false (sk_medal_is_new (&sk_medals[0], &second, history));
  g_assert_true (sk_medal_find_result (&sk_medals[0], history) == history->pdata[1]);
  g_assert_cmpint (sk_medals_count (history), ==, 1);
}

static gboolean
has_figure (const SkSetup *setup, const char *id)
{
  const SkMatchRequest request = { .setup = *setup, .level = SK_LEVEL_EASY };
  g_autoptr (Person) ada = NULL;
  g_autoptr (JsonObject) view = NULL;
  SkMeasures measures;

  for (int i = 0; i < setup->mode->n_figures; i++)
    if (g_str_equal (setup->mode->figures[i].id, id))
      return TRUE;
  if (g_str_equal (id, "score") || g_str_equal (id, "tiebreak"))
    return setup->game->keeps_scores;
  if (g_str_equal (id, "mission"))
    return sk_mode_count_missions (setup->mode) > 0;

  ada = person_new ("Ada");
  view = play_to_first_view (ada, &request);
  measures = setup->game->measure (view, 0);
  return g_strv_contains (measures.ids, id);
}

static void
assert_names_number (const char *task, int number)
{
  g_autoptr (GString) plain = g_string_new (task);
  g_autofree char *pattern = g_strdup_printf ("\\b%d\\b", number);

  g_string_replace (plain, ",", "", 0);
  if (number > 1 && !g_regex_match_simple (pattern, plain->str, 0, 0))
    g_error ("“%s” does not say %d", task, number);
}

static void
assert_sound (const SkGoal *goal, const char *task)
{
  const SkGame *game = sk_game_find (sk_games, goal->game, goal->mode);
  const SkMode *mode = NULL;
  SkSetup setup;

  assert_names_number (task, goal->n_rivals);
  for (const SkLimit *limit = goal->limits; limit < goal->limits + SK_GOAL_MOST_LIMITS; limit++)
    assert_names_number (task, limit->least > G_MININT ? limit->least : limit->most);
  if (g_str_equal (goal->game, SK_CUP_RESULT))
    return;

  g_assert_nonnull (game);
  mode = goal->mode != NULL ? sk_game_find_mode (game, goal->mode) : game->modes;
  g_assert_nonnull (mode);
  g_assert_cmpint (goal->n_rivals, <, mode->max_seats);
  setup = sk_setup_new_for_mode (game, mode);
  for (const SkLimit *limit = goal->limits; limit < goal->limits + SK_GOAL_MOST_LIMITS; limit++)
    if (limit->figure != NULL && !has_figure (&setup, limit->figure))
      g_error ("%s has no figure “%s”", mode->id, limit->figure);
}

static void
test_goals_fit_their_games_and_their_words (void)
{
  g_assert_cmpint (sk_n_medals, >=, 30);
  for (int i = 0; i < sk_n_medals; i++)
    assert_sound (&sk_medals[i].goal, sk_medals[i].task);
  for (int day = NEW_YEAR; day < NEW_YEAR + N_DAILIES; day++)
    assert_sound (&sk_daily_for_day (day)->goal, sk_daily_for_day (day)->task);
}

/* The daily challenge */

static void
test_a_date_has_one_challenge (void)
{
  g_assert_cmpstr (sk_daily_for_day (20261231)->goal.mode, ==, "dogfight");
  g_assert_cmpstr (sk_daily_for_day (NEW_YEAR)->goal.mode, ==, "classic");
  for (int day = NEW_YEAR; day < NEW_YEAR + N_DAILIES; day++)
    {
      const SkMatchRequest request = sk_daily_make_request (day);
      const SkGoal *goal = &sk_daily_for_day (day)->goal;
      g_autoptr (Person) ada = person_new ("Ada");
      g_autoptr (JsonObject) view = play_to_first_view (ada, &request);
      const SkSeating *seating = sk_match_client_get_seating (ada->local_match);
      g_autofree char *variant = g_strdup_printf ("daily-%d", day);

      g_assert_cmpstr (seating->setup.mode->id, ==, goal->mode);
      g_assert_cmpint (seating->setup.n_seats, ==, 1 + goal->n_rivals);
      g_assert_cmpint (seating->setup.levels[goal->n_rivals], ==, goal->level);
      g_assert_cmpstr (sk_seating_get_variant (seating), ==, variant);
      g_assert_true (sk_daily_for_day (day + 1) != sk_daily_for_day (day));
    }
}

static JsonObject *
dup_first_rocks (int day)
{
  const SkMatchRequest request = sk_daily_make_request (day);
  g_autoptr (Person) person = person_new ("Ada");
  JsonObject *view = play_to_first_view (person, &request);

  /* Nothing else changes until that is over. */
  json_object_remove_member (view, "countdown");
  return view;
}

static void
test_everyone_gets_the_same_match (void)
{
  g_autoptr (JsonObject) first = dup_first_rocks (ROCKS_DAY);
  g_autoptr (JsonObject) second = dup_first_rocks (ROCKS_DAY);
  g_autoptr (JsonObject) later = dup_first_rocks (20270107);

  g_assert_true (json_object_equal (first, second));
  g_assert_false (json_object_equal (first, later));
}

static void
add_try (GPtrArray *history, int day, int score)
{
  SkResult result = make_score ("anti-aircraft", "raid", score);
  g_autofree char *variant = g_strdup_printf ("daily-%d", day);

  result.variant = variant;
  add (history, result);
}

static void
assert_streak (const GPtrArray *history, int day, gboolean is_done, int streak, int longest)
{
  SkDailyRecord record = sk_daily_get_record (history, NULL, day);

  g_assert_cmpint (record.is_done, ==, is_done);
  g_assert_cmpint (record.streak, ==, streak);
  g_assert_cmpint (record.longest_streak, ==, longest);
}

static void
test_streak (void)
{
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  SkResult fresh = make_score ("anti-aircraft", "raid", 400);

  add (history, fresh);
  add_try (history, 20261399, 400);
  assert_streak (history, NEW_YEAR, FALSE, 0, 0);

  add_try (history, 20261230, 400);
  add_try (history, 20261231, 400);
  add_try (history, 20261231, 900);
  add_try (history, NEW_YEAR, 399);
  assert_streak (history, NEW_YEAR, FALSE, 2, 2);
  fresh.variant = "daily-20270101";
  g_assert_cmpint (sk_daily_get_record (history, &fresh, NEW_YEAR).streak, ==, 3);

  add (history, fresh);
  assert_streak (history, NEW_YEAR, TRUE, 3, 3);
  assert_streak (history, NEW_YEAR + 2, FALSE, 0, 3);
  add_try (history, NEW_YEAR + 2, 400);
  assert_streak (history, NEW_YEAR + 2, TRUE, 1, 3);
}

/* Statistics */

static SkStatistics *
sum_up (const GPtrArray *history, const char *game)
{
  g_autoptr (GDate) today = g_date_new_dmy (1, G_DATE_JANUARY, 2027);

  return sk_statistics_new (history, game, today);
}

static void
assert_outcomes (const SkOutcomes *outcomes, int wins, int draws, int losses, int scored)
{
  const SkOutcomes expected = { wins, draws, losses, scored };

  g_assert_cmpmem (outcomes, sizeof *outcomes, &expected, sizeof expected);
}

static void
test_totals (void)
{
  static const SkOutcome outcomes[] = { SK_OUTCOME_WON,    SK_OUTCOME_DRAWN, SK_OUTCOME_WON,
                                        SK_OUTCOME_SHARED, SK_OUTCOME_WON,   SK_OUTCOME_WATCHED,
                                        SK_OUTCOME_LOST };
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  g_autoptr (SkStatistics) all = NULL;
  g_autoptr (SkStatistics) one = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    add (history, make_duel ("tic-tac-toe", "classic", SK_LEVEL_HUMAN, outcomes[i]));
  add (history, make_duel (SK_CUP_RESULT, "league", SK_LEVEL_HUMAN, SK_OUTCOME_WON));
  add (history, make_score ("asteroids", "storm", 500));
  all = sum_up (history, NULL);
  one = sum_up (history, "asteroids");

  assert_outcomes (&all->total, 3, 1, 1, 1);
  g_assert_cmpint (all->seconds, ==, 360);
  g_assert_cmpint (all->longest_run, ==, 2);
  assert_outcomes (&one->total, 0, 0, 0, 1);
  g_assert_cmpuint (one->rivals->len, ==, 0);
}

static void
assert_period (int day, SkSpan span, int period)
{
  const SkResult win = make_duel ("tic-tac-toe", "classic", SK_LEVEL_EASY, SK_OUTCOME_WON);
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  g_autoptr (SkStatistics) statistics = NULL;

  add (history, on_day (win, day));
  statistics = sum_up (history, NULL);
  g_assert_cmpint (statistics->span, ==, span);
  for (int i = 0; i < SK_N_PERIODS; i++)
    g_assert_cmpint (statistics->periods[i].wins, ==, i == period);
}

static void
test_periods (void)
{
  assert_period (NEW_YEAR, SK_SPAN_DAY, 13);
  assert_period (20261219, SK_SPAN_DAY, 0);
  assert_period (20261218, SK_SPAN_WEEK, 11);
  assert_period (20260928, SK_SPAN_WEEK, 0);
  assert_period (20260927, SK_SPAN_MONTH, 9);
  assert_period (20251130, SK_SPAN_MONTH, -1);
}

static void
test_series_keep_the_latest (void)
{
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  g_autoptr (SkStatistics) statistics = NULL;
  const SkSeries *storm;

  add (history, make_score ("asteroids", "classic", 7));
  for (int i = 1; i <= SK_MOST_SAMPLES + 10; i++)
    add (history, with_figure (make_score ("asteroids", "storm", 100 * i), "accuracy", i));
  statistics = sum_up (history, NULL);
  storm = &g_array_index (statistics->scores, SkSeries, 0);

  g_assert_cmpuint (statistics->scores->len, ==, 2);
  g_assert_cmpint (storm->count, ==, SK_MOST_SAMPLES);
  g_assert_cmpint (storm->values[0], ==, 1100);
  g_assert_cmpint (statistics->accuracy.values[SK_MOST_SAMPLES - 1], ==, SK_MOST_SAMPLES + 10);
}

static void
test_rivals (void)
{
  g_autoptr (GPtrArray) history = sk_result_list_new ();
  g_autoptr (SkStatistics) statistics = NULL;
  const SkRival *rivals;

  add (history, make_duel ("battleship", "10x10", SK_LEVEL_HUMAN, SK_OUTCOME_LOST));
  add (history, (SkResult){ .game = "tank-wars",
                            .mode = "teams",
                            .n_seats = 5,
                            .names = { "Ada", "Cy", "BO", "Star", "Moon" },
                            .levels = { [3] = SK_LEVEL_HARD, [4] = SK_LEVEL_HARD },
                            .has_teams = TRUE,
                            .teams = { 0, 0, 1, 2, 3 },
                            .places = { 2, 2, 4, 5, 1 },
                            .winner = 4,
                            .outcome = SK_OUTCOME_LOST });
  statistics = sum_up (history, NULL);
  rivals = &g_array_index (statistics->rivals, SkRival, 0);

  g_assert_cmpuint (statistics->rivals->len, ==, 2);
  g_assert_cmpstr (rivals[0].name, ==, "BO");
  assert_outcomes (&rivals[0].outcomes, 1, 0, 1, 0);
  g_assert_cmpint (rivals[1].level, ==, SK_LEVEL_HARD);
  assert_outcomes (&rivals[1].outcomes, 0, 0, 1, 0);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/medals/rival", test_medals_ask_for_a_rival);
  g_test_add_func ("/medals/figures", test_medals_ask_for_figures);
  g_test_add_func ("/medals/last-mission", test_the_last_mission);
  g_test_add_func ("/medals/cheap-wins", test_medals_are_not_for_cheap_wins);
  g_test_add_func ("/medals/new-once", test_a_medal_is_new_once);
  g_test_add_func ("/goals/sound", test_goals_fit_their_games_and_their_words);
  g_test_add_func ("/daily/challenge", test_a_date_has_one_challenge);
  g_test_add_func ("/daily/same-match", test_everyone_gets_the_same_match);
  g_test_add_func ("/daily/streak", test_streak);
  g_test_add_func ("/statistics/totals", test_totals);
  g_test_add_func ("/statistics/periods", test_periods);
  g_test_add_func ("/statistics/series", test_series_keep_the_latest);
  g_test_add_func ("/statistics/rivals", test_rivals);
  return g_test_run ();
}
