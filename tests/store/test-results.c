/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Results of up to eight seats: what they mean, how they are stored, and the schema's versions. */

#include "store/database.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

/* The statements of Skirmish 1.0, with its values bound. */
#define RELEASED_COLUMNS                                                                           \
  "finished_at, game, mode, variant, own_seat, winner, outcome, reason, score, tiebreak, seconds"
#define RELEASED_INSERT                                                                            \
  "INSERT INTO results (" RELEASED_COLUMNS ") "                                                    \
  "VALUES (1, 'duel', 'old', '', 0, 1, 'lost', NULL, 0, 0, 9);"                                    \
  "REPLACE INTO players (result, seat, name, level) "                                              \
  "VALUES (last_insert_rowid (), 0, 'Ada', NULL), (last_insert_rowid (), 1, 'Bo', NULL)"

static const SkChoice times[] = { { "120", "" }, { "20", "" } };
static const SkOption time_option = { "time", "", times, G_N_ELEMENTS (times) };
static const SkFigure figures[] = { { "kills", "", SK_FIGURE_COUNT },
                                    { "deaths", "", SK_FIGURE_COUNT } };
static const SkMode modes[] = {
  { .id = "teams",
    .options = &time_option,
    .n_options = 1,
    .teams = SK_TEAMS_OPTIONAL,
    .is_new = TRUE,
    .figures = figures,
    .n_figures = G_N_ELEMENTS (figures) },
  { .id = "classic" },
};
static const SkGame fight = { .id = "fight", .modes = modes, .n_modes = G_N_ELEMENTS (modes) };
static const SkGame hunt = {
  .id = "hunt", .modes = modes, .n_modes = G_N_ELEMENTS (modes), .keeps_scores = TRUE
};

/* The first seat is here. */
static SkSeating
seat_players (const SkGame *game, int n_seats, int n_teams)
{
  static char names[SK_MAX_SEATS][4] = { "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal" };
  SkSeating seating = { .setup = sk_setup_new (game), .is_here = { TRUE } };

  seating.setup.n_seats = n_seats;
  sk_setup_deal_teams (&seating.setup, n_teams);
  for (int seat = 0; seat < n_seats; seat++)
    seating.names[seat] = names[seat];
  return seating;
}

static SkOutcome
judge (const SkSeating *seating, const char *places)
{
  SkRanking ranking = { .n_seats = seating->setup.n_seats };

  for (int seat = 0; seat < ranking.n_seats; seat++)
    ranking.places[seat] = g_ascii_digit_value (places[seat]);
  ranking.winner = sk_rank_find_winner (ranking.places, ranking.n_seats);
  return sk_result_new (seating, &ranking, NULL).outcome;
}

static void
test_outcomes (void)
{
  SkSeating alone = seat_players (&fight, 4, 0);
  SkSeating teams = seat_players (&fight, 4, 2);

  g_assert_cmpint (judge (&alone, "1234"), ==, SK_OUTCOME_WON);
  g_assert_cmpint (judge (&alone, "1313"), ==, SK_OUTCOME_DRAWN);
  g_assert_cmpint (judge (&alone, "3114"), ==, SK_OUTCOME_LOST);
  g_assert_cmpint (judge (&teams, "1212"), ==, SK_OUTCOME_WON);
  g_assert_cmpint (judge (&teams, "1111"), ==, SK_OUTCOME_DRAWN);

  alone.is_here[2] = teams.is_here[2] = TRUE;
  g_assert_cmpint (judge (&alone, "1234"), ==, SK_OUTCOME_SHARED);
  g_assert_cmpint (judge (&teams, "2121"), ==, SK_OUTCOME_LOST);
}

static void
test_leaving (void)
{
  static const SkOutcome outcomes[] = { SK_OUTCOME_DRAWN, SK_OUTCOME_LOST, SK_OUTCOME_LOST };

  for (int n_seats = 1; n_seats <= 3; n_seats++)
    {
      SkSeating seating = seat_players (&fight, n_seats, 0);
      SkRanking ranking = sk_ranking_new_for_leavers (&seating.setup, 1);
      SkResult result = sk_result_new (&seating, &ranking, "left");

      g_assert_cmpint (result.outcome, ==, outcomes[n_seats - 1]);
      g_assert_cmpint (result.places[0], ==, n_seats);
      g_assert_cmpint (result.winner, ==, n_seats == 2 ? 1 : SK_NO_SEAT);
      g_assert_cmpint (result.n_figures, ==, 0);
    }
}

static void
test_variants (void)
{
  SkSeating seating = seat_players (&hunt, 1, 0);

  g_assert_cmpstr (sk_seating_get_variant (&seating), ==, "");
  seating.setup.choices[0] = 1;
  g_assert_cmpstr (sk_seating_get_variant (&seating), ==, "time=20");
  seating.setup.n_seats = 8;
  seating.setup.levels[6] = seating.setup.levels[7] = SK_LEVEL_HARD;
  seating.is_slow = TRUE;
  g_assert_cmpstr (sk_seating_get_variant (&seating), ==, "slow 8-seats 2-hard time=20");

  /* Those under which Skirmish 1.0 stored its scores. */
  seating.setup.mode = &modes[1];
  seating.setup.n_seats = 4;
  g_assert_cmpstr (sk_seating_get_variant (&seating), ==, "slow");
  seating.is_slow = FALSE;
  g_assert_cmpstr (sk_seating_get_variant (&seating), ==, "4-seats");
}

/* Never regenerate those files: they stand for what people have on their disks. */
static char *
install (int version)
{
  g_autofree char *name = g_strdup_printf ("store/version-%d.db", version);
  char *path = g_build_filename (g_get_user_data_dir (), "scores.db", NULL);
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, name, NULL), &contents, &size, NULL));
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (path, contents, (gssize) size, NULL));
  return path;
}

static int
keep_number (void *number, int n_columns, char **values, char **names)
{
  *(int *) number = (int) g_ascii_strtoll (values[0], NULL, 10);
  return 0;
}

/* The number that @sql gives last, or -1 if it fails. */
static int
ask (const char *path, const char *sql)
{
  sqlite3 *database;
  int number = 0;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  if (sqlite3_exec (database, sql, keep_number, &number, NULL) != SQLITE_OK)
    number = -1;
  sqlite3_close (database);
  return number;
}

static gboolean
append_battle (const char *path)
{
  g_autoptr (GPtrArray) results = sk_result_list_new ();
  SkSeating seating = seat_players (&fight, SK_MAX_SEATS, 4);
  SkRanking ranking = { .n_seats = SK_MAX_SEATS, .winner = SK_NO_SEAT, .has_figures = TRUE };
  SkResult result;
  gint64 id;

  seating.setup.choices[0] = 1;
  seating.setup.levels[7] = SK_LEVEL_EASY;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      ranking.places[seat] = 4 - seat % 4;
      ranking.figures[seat][0] = 10 + seat;
      ranking.figures[seat][1] = -seat;
    }
  result = sk_result_new (&seating, &ranking, NULL);
  g_ptr_array_add (results, sk_result_copy (&result));
  return sk_database_append (path, results, &id, NULL);
}

static void
assert_is_battle (const SkResult *result)
{
  g_auto (SkSeating) seating = { 0 };
  SkRanking ranking;

  g_assert_false (sk_result_unpack (result, (const SkGame *[]){ &hunt, NULL }, &seating, &ranking));
  g_assert_true (sk_result_unpack (result, (const SkGame *[]){ &fight, NULL }, &seating, &ranking));
  g_assert_cmpint (result->outcome, ==, SK_OUTCOME_LOST);
  g_assert_cmpint (seating.setup.n_seats, ==, SK_MAX_SEATS);
  g_assert_cmpint (seating.setup.choices[0], ==, 1);
  g_assert_cmpint (seating.setup.levels[7], ==, SK_LEVEL_EASY);
  g_assert_cmpstr (seating.names[7], ==, "Hal");
  g_assert_true (ranking.has_figures);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      g_assert_cmpint (sk_setup_get_team (&seating.setup, seat), ==, seat % 4);
      g_assert_cmpint (ranking.places[seat], ==, 4 - seat % 4);
      g_assert_cmpint (ranking.figures[seat][0], ==, 10 + seat);
      g_assert_cmpint (ranking.figures[seat][1], ==, -seat);
    }
}

static void
assert_was_won_by_second (const SkResult *result)
{
  g_assert_true (result->places[0] == 2 && result->places[1] == 1);
  g_assert_false (result->has_teams);
  g_assert_cmpint (result->n_figures, ==, 0);
}

static void
test_migration (void)
{
  g_autofree char *path = install (1);
  g_autoptr (GPtrArray) before = sk_database_read (path, NULL);
  g_autoptr (GPtrArray) after = NULL;

  g_assert_cmpint (ask (path, "SELECT version FROM schema"), ==, -1);
  g_assert_true (append_battle (path));
  g_assert_cmpint (ask (path, "SELECT version FROM schema"), ==, 2);

  after = sk_database_read (path, NULL);
  g_assert_cmpuint (before->len, ==, 3);
  g_assert_cmpuint (after->len, ==, 4);
  for (guint i = 0; i < before->len; i++)
    {
      const SkResult *old = before->pdata[i];
      const SkResult *now = after->pdata[i];

      g_assert_true (old->id == now->id && old->score == now->score);
      g_assert_cmpstr (old->names[old->n_seats - 1], ==, now->names[now->n_seats - 1]);
    }
  assert_was_won_by_second (after->pdata[0]);
  assert_is_battle (after->pdata[3]);
}

static void
test_failed_migration_changes_nothing (void)
{
  g_autofree char *path = install (1);

  g_assert_cmpint (ask (path, "CREATE TABLE figures (in_the_way)"), ==, 0);
  g_assert_false (append_battle (path));
  g_assert_cmpint (ask (path, "SELECT options FROM results"), ==, -1);
  g_assert_cmpint (ask (path, "SELECT count(*) FROM results"), ==, 3);
}

static void
test_first_release_can_use_version_2 (void)
{
  g_autofree char *path = install (1);
  g_autoptr (GPtrArray) results = NULL;

  g_assert_true (append_battle (path));
  g_assert_cmpint (ask (path, "PRAGMA user_version"), ==, 1);
  g_assert_cmpint (ask (path, RELEASED_INSERT), ==, 0);
  g_assert_cmpint (ask (path, "SELECT id, " RELEASED_COLUMNS " FROM results ORDER BY id"), ==, 5);

  results = sk_database_read (path, NULL);
  assert_is_battle (results->pdata[3]);
  assert_was_won_by_second (results->pdata[4]);
}

static void
test_opens_version_2 (void)
{
  g_autofree char *path = install (2);
  g_autoptr (GPtrArray) results = sk_database_read (path, NULL);

  g_assert_cmpuint (results->len, ==, 4);
  assert_is_battle (results->pdata[3]);
}

static void
test_later_compatible_version (void)
{
  g_autofree char *path = install (2);

  ask (path, "ALTER TABLE players ADD COLUMN hat; UPDATE schema SET version = 3");
  g_assert_true (append_battle (path));
  g_assert_cmpint (ask (path, "SELECT version FROM schema"), ==, 3);
}

static void
test_edited_by_hand (void)
{
  g_autofree char *path = install (2);
  g_autoptr (GPtrArray) results = NULL;
  const SkResult *result;

  g_assert_cmpint (ask (path, "UPDATE players SET team = 4, place = 9 WHERE seat = 7;"
                              "INSERT INTO figures SELECT 4, name, -1, 1 FROM players "
                              "WHERE result = 4; INSERT INTO figures VALUES (4, 'Ada', 8, 1)"),
                   ==, 0);
  results = sk_database_read (path, NULL);
  result = results->pdata[3];
  g_assert_false (result->has_teams);
  g_assert_cmpint (result->places[7], ==, 1);
  g_assert_cmpint (result->n_figures, ==, SK_MAX_FIGURES);
}

static void
test_missing_table_is_damage (void)
{
  g_autofree char *path = install (2);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rescued = NULL;

  ask (path, "DROP TABLE replays");
  g_assert_null (sk_database_read (path, &error));
  g_assert_error (error, SK_DATABASE_ERROR, SK_DATABASE_ERROR_DAMAGED);
  rescued = sk_database_salvage (path);
  assert_is_battle (rescued->pdata[3]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/results/outcomes", test_outcomes);
  g_test_add_func ("/results/leaving", test_leaving);
  g_test_add_func ("/results/variants", test_variants);
  g_test_add_func ("/results/migration", test_migration);
  g_test_add_func ("/results/failed-migration-changes-nothing",
                   test_failed_migration_changes_nothing);
  g_test_add_func ("/results/first-release-can-use-version-2",
                   test_first_release_can_use_version_2);
  g_test_add_func ("/results/opens-version-2", test_opens_version_2);
  g_test_add_func ("/results/later-compatible-version", test_later_compatible_version);
  g_test_add_func ("/results/edited-by-hand", test_edited_by_hand);
  g_test_add_func ("/results/missing-table-is-damage", test_missing_table_is_damage);
  return g_test_run ();
}
