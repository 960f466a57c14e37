/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

/* "Skir", which tells our file from any other program's. */
#define APPLICATION_MARK 0x536b6972
#define BUSY_MILLISECONDS 5000
#define RESULT_COLUMNS                                                                             \
  "finished_at, game, mode, variant, own_seat, winner, outcome, reason, score, tiebreak, seconds"

/* Element N takes the schema from version N to the next. Add to the end; never change one. */
static const char *const migrations[] = {
  "CREATE TABLE results (\n"
  "  id INTEGER PRIMARY KEY,\n"
  "  finished_at INTEGER NOT NULL,\n"
  "  game TEXT NOT NULL,\n"
  "  mode TEXT NOT NULL,\n"
  "  variant TEXT NOT NULL,\n"
  "  own_seat INTEGER NOT NULL,\n"
  "  winner INTEGER,\n"
  "  outcome TEXT NOT NULL,\n"
  "  reason TEXT,\n"
  "  score INTEGER NOT NULL,\n"
  "  tiebreak INTEGER NOT NULL,\n"
  "  seconds INTEGER NOT NULL\n"
  ");\n"
  "CREATE TABLE players (\n"
  "  result INTEGER NOT NULL REFERENCES results (id),\n"
  "  seat INTEGER NOT NULL,\n"
  "  name TEXT NOT NULL,\n"
  "  level TEXT,\n"
  "  PRIMARY KEY (result, seat)\n"
  ") WITHOUT ROWID;",

  "ALTER TABLE results ADD COLUMN options TEXT;\n"
  "ALTER TABLE players ADD COLUMN team INTEGER;\n"
  "ALTER TABLE players ADD COLUMN place INTEGER;\n"
  "CREATE TABLE figures (\n"
  "  result INTEGER NOT NULL REFERENCES results (id),\n"
  "  name TEXT NOT NULL,\n"
  "  seat INTEGER NOT NULL,\n"
  "  value INTEGER NOT NULL,\n"
  "  PRIMARY KEY (result, name, seat)\n"
  ") WITHOUT ROWID;\n"
  "CREATE TABLE IF NOT EXISTS replays (\n"
  "  result INTEGER PRIMARY KEY REFERENCES results (id),\n"
  "  name TEXT NOT NULL\n"
  ");\n"
  "CREATE TABLE schema (version INTEGER NOT NULL);\n"
  "INSERT INTO schema VALUES (2);",
};

#define SCHEMA_VERSION ((int) G_N_ELEMENTS (migrations))

/* A build refuses a file whose user_version is above its own schema's. So that is the oldest schema
 * whose statements still do the right thing, and the table "schema" has the file's real one. */
#define OLDEST_COMPATIBLE_VERSION 1

static const char *const outcome_names[] = {
  [SK_OUTCOME_WON] = "won",       [SK_OUTCOME_LOST] = "lost",     [SK_OUTCOME_DRAWN] = "drawn",
  [SK_OUTCOME_SCORED] = "scored", [SK_OUTCOME_SHARED] = "shared", [SK_OUTCOME_WATCHED] = "watched",
};

/* Closing a connection also rolls back whatever it has not committed. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

G_DEFINE_QUARK (sk - database - error - quark, sk_database_error)

static gboolean
refuse (GError **error, SkDatabaseError code, const char *message)
{
  g_set_error_literal (error, SK_DATABASE_ERROR, code, message);
  return FALSE;
}

/* Sets @error from the last failure of @database, and returns FALSE. */
static gboolean
fail (sqlite3 *database, GError **error)
{
  int system_error = sqlite3_system_errno (database);

  switch (sqlite3_errcode (database))
    {
    case SQLITE_NOTADB:
      return refuse (error, SK_DATABASE_ERROR_DAMAGED, _ ("it is not a Skirmish score file"));
    /* Our statements are right, so a plain error means that the tables are not. */
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
      return refuse (error, SK_DATABASE_ERROR_DAMAGED, _ ("it is cut off or garbled"));
    case SQLITE_FULL:
      return refuse (error, SK_DATABASE_ERROR_FAILED, _ ("the disk is full"));
    case SQLITE_BUSY:
      return refuse (error, SK_DATABASE_ERROR_FAILED, _ ("another program has locked it"));
    case SQLITE_READONLY:
      return refuse (error, SK_DATABASE_ERROR_FAILED, _ ("it is read-only"));
    default:
      return refuse (error, SK_DATABASE_ERROR_FAILED,
                     system_error != 0 ? g_strerror (system_error) : sqlite3_errmsg (database));
    }
}

static gboolean
run (sqlite3 *database, const char *sql, GError **error)
{
  return sqlite3_exec (database, sql, NULL, NULL, NULL) == SQLITE_OK || fail (database, error);
}

static gboolean
prepare (sqlite3 *database, const char *sql, sqlite3_stmt **statement, GError **error)
{
  return sqlite3_prepare_v2 (database, sql, -1, statement, NULL) == SQLITE_OK
         || fail (database, error);
}

static gboolean
ask_number (sqlite3 *database, const char *sql, gint64 *number, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = NULL;

  if (!prepare (database, sql, &statement, error))
    return FALSE;
  if (sqlite3_step (statement) != SQLITE_ROW)
    return fail (database, error);
  *number = sqlite3_column_int64 (statement, 0);
  return TRUE;
}

static gboolean
open_database (const char *path, int flags, sqlite3 **database, GError **error)
{
  if (sqlite3_open_v2 (path, database, flags, NULL) != SQLITE_OK)
    return fail (*database, error);
  sqlite3_busy_timeout (*database, BUSY_MILLISECONDS);
  return TRUE;
}

static gboolean
check_identity (sqlite3 *database, gint64 *version, GError **error)
{
  gint64 mark = 0;
  gint64 n_pages = 0;

  if (!ask_number (database, "PRAGMA application_id", &mark, error)
      || !ask_number (database, "PRAGMA user_version", version, error))
    return FALSE;
  if (mark == APPLICATION_MARK && *version > SCHEMA_VERSION)
    return refuse (error, SK_DATABASE_ERROR_TOO_NEW, _ ("a newer version of Skirmish wrote it"));
  if (mark == APPLICATION_MARK && *version > 0)
    {
      /* Version 1 has no such table. */
      ask_number (database, "SELECT max(version, 2) FROM schema", version, NULL);
      return TRUE;
    }
  return ask_number (database, "PRAGMA page_count", &n_pages, error)
         && refuse (error, SK_DATABASE_ERROR_DAMAGED,
                    n_pages == 0 ? _ ("it is empty") : _ ("it is not a Skirmish score file"));
}

/* SQLite reads the missing end of a last page as zeroes, and may find nothing wrong with them. */
static gboolean
check_pages (sqlite3 *database, const char *path, GError **error)
{
  gint64 is_whole = FALSE;
  gint64 page_size = 1;
  GStatBuf status;

  if (!ask_number (database, "SELECT quick_check = 'ok' FROM pragma_quick_check", &is_whole, error)
      || !ask_number (database, "PRAGMA page_size", &page_size, error))
    return FALSE;
  if (!is_whole || (g_stat (path, &status) == 0 && status.st_size % page_size != 0))
    return refuse (error, SK_DATABASE_ERROR_DAMAGED, _ ("it is cut off or garbled"));
  return TRUE;
}

static gboolean
migrate (sqlite3 *database, gint64 version, GError **error)
{
  g_autofree char *stamp =
      g_strdup_printf ("UPDATE schema SET version = %d; PRAGMA user_version = %d", SCHEMA_VERSION,
                       OLDEST_COMPATIBLE_VERSION);

  if (version >= SCHEMA_VERSION)
    return TRUE;

  for (; version < SCHEMA_VERSION; version++)
    if (!run (database, migrations[version], error))
      return FALSE;
  return run (database, stamp, error);
}

/* Starts a transaction on a whole file. Nothing is written before that is known, and nobody else
 * can change the answer until the transaction ends. Only a writer migrates, so that an older file
 * can be read even if it is read-only or the disk is full. */
static gboolean
begin (sqlite3 *database, const char *path, gboolean writes, GError **error)
{
  gint64 version = 0;

  if (!run (database, "BEGIN", error) || !check_identity (database, &version, error)
      || !check_pages (database, path, error)
      || (version > 1 && !run (database, "SELECT 1 FROM figures, replays LIMIT 0", error)))
    return FALSE;
  if (!writes)
    return TRUE;

  /* SQLite does not wait for a busy file when a reader turns into a writer, so start afresh. */
  return run (database, "COMMIT; BEGIN IMMEDIATE", error)
         && check_identity (database, &version, error) && migrate (database, version, error);
}

static void
bind_text (sqlite3_stmt *statement, int index, const char *text)
{
  sqlite3_bind_text (statement, index, text, -1, SQLITE_STATIC);
}

static gboolean
insert_player (sqlite3 *database, gint64 id, const SkResult *result, int seat, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = NULL;

  if (!prepare (database,
                "REPLACE INTO players (result, seat, name, level, team, place) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                &statement, error))
    return FALSE;

  sqlite3_bind_int64 (statement, 1, id);
  sqlite3_bind_int (statement, 2, seat);
  bind_text (statement, 3, result->names[seat]);
  bind_text (statement, 4, sk_level_to_string (result->levels[seat]));
  if (result->has_teams)
    sqlite3_bind_int (statement, 5, result->teams[seat]);
  sqlite3_bind_int (statement, 6, result->places[seat]);
  return sqlite3_step (statement) == SQLITE_DONE || fail (database, error);
}

static gboolean
insert_result (sqlite3 *database, const SkResult *result, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = NULL;

  if (!prepare (database,
                "INSERT INTO results (" RESULT_COLUMNS ", options) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                &statement, error))
    return FALSE;

  sqlite3_bind_int64 (statement, 1, result->finished_at);
  bind_text (statement, 2, result->game);
  bind_text (statement, 3, result->mode);
  bind_text (statement, 4, result->variant);
  sqlite3_bind_int (statement, 5, result->own_seat);
  if (result->winner != SK_NO_SEAT)
    sqlite3_bind_int (statement, 6, result->winner);
  bind_text (statement, 7, outcome_names[result->outcome]);
  bind_text (statement, 8, result->reason);
  sqlite3_bind_int (statement, 9, result->score);
  sqlite3_bind_int (statement, 10, result->tiebreak);
  sqlite3_bind_int (statement, 11, result->seconds);
  bind_text (statement, 12, result->options);
  return sqlite3_step (statement) == SQLITE_DONE || fail (database, error);
}

static gboolean
insert_replay (sqlite3 *database, gint64 id, const char *name, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = NULL;

  if (!prepare (database, "REPLACE INTO replays (result, name) VALUES (?, ?)", &statement, error))
    return FALSE;

  sqlite3_bind_int64 (statement, 1, id);
  bind_text (statement, 2, name);
  return sqlite3_step (statement) == SQLITE_DONE || fail (database, error);
}

static gboolean
insert_figures (sqlite3 *database, gint64 id, const SkResult *result, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = NULL;

  if (!prepare (database, "REPLACE INTO figures (result, name, seat, value) VALUES (?, ?, ?, ?)",
                &statement, error))
    return FALSE;

  sqlite3_bind_int64 (statement, 1, id);
  for (int i = 0; i < result->n_figures; i++)
    for (int seat = 0; seat < result->n_seats; seat++)
      {
        sqlite3_reset (statement);
        bind_text (statement, 2, result->figure_ids[i]);
        sqlite3_bind_int (statement, 3, seat);
        sqlite3_bind_int (statement, 4, result->figures[seat][i]);
        if (sqlite3_step (statement) != SQLITE_DONE)
          return fail (database, error);
      }
  return TRUE;
}

static gboolean
insert_all (sqlite3 *database, const GPtrArray *results, gint64 *last_id, GError **error)
{
  for (guint i = 0; i < results->len; i++)
    {
      const SkResult *result = results->pdata[i];

      if (!insert_result (database, result, error))
        return FALSE;
      *last_id = sqlite3_last_insert_rowid (database);
      for (int seat = 0; seat < result->n_seats; seat++)
        if (!insert_player (database, *last_id, result, seat, error))
          return FALSE;
      if (!insert_figures (database, *last_id, result, error))
        return FALSE;
      if (result->replay != NULL && !insert_replay (database, *last_id, result->replay, error))
        return FALSE;
    }
  return TRUE;
}

static const char *
column_text (sqlite3_stmt *row, int column)
{
  return (const char *) sqlite3_column_text (row, column);
}

static SkOutcome
outcome_from_string (const char *name)
{
  SkOutcome outcome = SK_OUTCOME_WON;

  while (outcome < SK_OUTCOME_WATCHED && g_strcmp0 (outcome_names[outcome], name) != 0)
    outcome++;
  return outcome;
}

/* The strings hold until the next step of @row. */
static SkResult
read_row (sqlite3_stmt *row)
{
  return (SkResult){
    .finished_at = sqlite3_column_int64 (row, 0),
    .game = column_text (row, 1),
    .mode = column_text (row, 2),
    .variant = column_text (row, 3),
    .own_seat = sqlite3_column_int (row, 4),
    .winner =
        sqlite3_column_type (row, 5) == SQLITE_NULL ? SK_NO_SEAT : sqlite3_column_int (row, 5),
    .outcome = outcome_from_string (column_text (row, 6)),
    .reason = column_text (row, 7),
    .score = sqlite3_column_int (row, 8),
    .tiebreak = sqlite3_column_int (row, 9),
    .seconds = sqlite3_column_int (row, 10),
    .id = sqlite3_column_int64 (row, 11),
    .options = column_text (row, 12),
  };
}

/* What reads the results, and the texts of the one that is being read. */
typedef struct
{
  sqlite3_stmt *results;
  sqlite3_stmt *players;
  /* NULL if the file has no such table. */
  sqlite3_stmt *figures;
  sqlite3_stmt *replays;
  GStringChunk *texts;
} Reader;

static void
reader_clear (Reader *self)
{
  sqlite3_finalize (self->results);
  sqlite3_finalize (self->players);
  sqlite3_finalize (self->figures);
  sqlite3_finalize (self->replays);
  g_string_chunk_free (self->texts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* Equal texts get the same address. */
static const char *
keep_text (Reader *self, sqlite3_stmt *row, int column)
{
  const char *text = column_text (row, column);

  return g_string_chunk_insert_const (self->texts, text != NULL ? text : "");
}

/* Starts @statement afresh on the rows of the result @id. Returns whether there is a statement. */
static gboolean
look_up (sqlite3_stmt *statement, gint64 id)
{
  if (statement == NULL)
    return FALSE;

  sqlite3_reset (statement);
  sqlite3_bind_int64 (statement, 1, id);
  return TRUE;
}

static void
read_players (Reader *self, SkResult *result)
{
  look_up (self->players, result->id);
  result->has_teams = TRUE;
  while (result->n_seats < SK_MAX_SEATS && sqlite3_step (self->players) == SQLITE_ROW)
    {
      int seat = result->n_seats++;

      result->names[seat] = keep_text (self, self->players, 0);
      result->levels[seat] = sk_level_from_string (column_text (self->players, 1));
      result->has_teams &= sqlite3_column_type (self->players, 2) != SQLITE_NULL;
      result->teams[seat] = sqlite3_column_int (self->players, 2);
      result->places[seat] = sqlite3_column_int (self->players, 3);
    }
  result->has_teams &= result->n_seats > 0;
}

static void
read_figures (Reader *self, SkResult *result)
{
  while (sqlite3_step (self->figures) == SQLITE_ROW)
    {
      const char *id = keep_text (self, self->figures, 0);
      int seat = sqlite3_column_int (self->figures, 1);
      gboolean is_next = result->n_figures == 0 || result->figure_ids[result->n_figures - 1] != id;

      if (is_next && result->n_figures == SK_MAX_FIGURES)
        return;
      if (is_next)
        result->figure_ids[result->n_figures++] = id;
      if (seat >= 0 && seat < result->n_seats)
        result->figures[seat][result->n_figures - 1] = sqlite3_column_int (self->figures, 2);
    }
}

/* A score is worth keeping even if what went with it cannot be read. */
static SkResult *
read_result (Reader *self)
{
  SkResult result = read_row (self->results);

  read_players (self, &result);
  if (look_up (self->figures, result.id))
    read_figures (self, &result);
  if (look_up (self->replays, result.id) && sqlite3_step (self->replays) == SQLITE_ROW)
    result.replay = column_text (self->replays, 0);
  return sk_result_copy (&result);
}

/* Prepares @sql, or else @older_sql, which asks the same of version 1. */
static gboolean
prepare_either (sqlite3 *database, const char *sql, const char *older_sql, sqlite3_stmt **statement,
                GError **error)
{
  return prepare (database, sql, statement, NULL)
         || prepare (database, older_sql, statement, error);
}

static gboolean
read_all (sqlite3 *database, GPtrArray *results, GError **error)
{
  g_auto (Reader) reader = { .texts = g_string_chunk_new (1024) };
  int status;

  if (!prepare_either (database, "SELECT " RESULT_COLUMNS ", id, options FROM results ORDER BY id",
                       "SELECT " RESULT_COLUMNS ", id, NULL FROM results ORDER BY id",
                       &reader.results, error)
      || !prepare_either (
          database, "SELECT name, level, team, place FROM players WHERE result = ? ORDER BY seat",
          "SELECT name, level, NULL, NULL FROM players WHERE result = ? ORDER BY seat",
          &reader.players, error))
    return FALSE;

  prepare (database, "SELECT name, seat, value FROM figures WHERE result = ? ORDER BY name",
           &reader.figures, NULL);
  prepare (database, "SELECT name FROM replays WHERE result = ?", &reader.replays, NULL);

  while ((status = sqlite3_step (reader.results)) == SQLITE_ROW)
    if (sqlite3_column_bytes (reader.results, 1) > 0)
      g_ptr_array_add (results, read_result (&reader));
  return status == SQLITE_DONE || fail (database, error);
}

GBytes *
sk_database_build (GPtrArray *results, GError **error)
{
  g_autoptr (sqlite3) database = NULL;
  g_autofree char *mark = g_strdup_printf ("PRAGMA application_id = %d", APPLICATION_MARK);
  gint64 last_id;
  sqlite3_int64 size;
  guchar *image;

  if (!open_database (":memory:", SQLITE_OPEN_READWRITE, &database, error)
      || !run (database, mark, error) || !migrate (database, 0, error)
      || !insert_all (database, results, &last_id, error))
    return NULL;

  image = sqlite3_serialize (database, "main", &size, 0);
  if (image != NULL)
    return g_bytes_new_with_free_func (image, size, sqlite3_free, image);
  refuse (error, SK_DATABASE_ERROR_FAILED, g_strerror (ENOMEM));
  return NULL;
}

GPtrArray *
sk_database_read (const char *path, GError **error)
{
  g_autoptr (GPtrArray) results = sk_result_list_new ();
  g_autoptr (sqlite3) database = NULL;

  /* Open for writing, so that SQLite can undo what a killed writer left half done. */
  if (!open_database (path, SQLITE_OPEN_READWRITE, &database, error)
      || !begin (database, path, FALSE, error) || !read_all (database, results, error)
      || !run (database, "COMMIT", error))
    return NULL;
  return g_steal_pointer (&results);
}

gboolean
sk_database_append (const char *path, GPtrArray *results, gint64 *last_id, GError **error)
{
  g_autoptr (sqlite3) database = NULL;
  gint64 id = 0;

  if (!open_database (path, SQLITE_OPEN_READWRITE, &database, error)
      || !begin (database, path, TRUE, error) || !insert_all (database, results, &id, error)
      || !run (database, "COMMIT", error))
    return FALSE;
  *last_id = id;
  return TRUE;
}

GPtrArray *
sk_database_salvage (const char *path)
{
  GPtrArray *results = sk_result_list_new ();
  g_autoptr (sqlite3) database = NULL;
  gint64 version = 0;

  /* That setting also makes SQLite put up with a file that is shorter than its header says. */
  if (open_database (path, SQLITE_OPEN_READONLY, &database, NULL)
      && run (database, "PRAGMA writable_schema = ON", NULL)
      && check_identity (database, &version, NULL))
    read_all (database, results, NULL);
  return results;
}
