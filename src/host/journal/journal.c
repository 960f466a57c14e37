/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/journal.h"

#include "core/message.h"
#include "host/journal/saved-match.h"
#include "host/lobby/parts.h"

#include <glib/gi18n.h>

#define START_PREFIX "match/"
#define INPUTS_PREFIX "inputs/"
#define KEY_SIZE 24
/* Leaves room to count on from whatever was restored. */
#define HIGHEST_ID (G_MAXINT / 2)

/* Saving takes as long as the lobby is large, and gets one part in so many of its time. A burst of
 * this much is free, so at a party of ordinary size every change is saved at once. */
#define SHARE_OF_TIME 40
#define BURST (100 * G_TIME_SPAN_MILLISECOND)

/* After a power cut the guests' computers must start too, so seats are kept this much longer. */
#define AWAY_FACTOR 3

#define LONGEST_WAIT (5 * G_TIME_SPAN_MILLISECOND)
#define STALL_INTERVAL G_TIME_SPAN_SECOND

struct SkJournal
{
  GSource source;

  SkLobby *lobby;
  SkJournalWriter *writer;
  char *shown_path;
  SkJournalNewsFunc on_news;
  gpointer user_data;
  SkSummaryPart summary;

  /* The ids of the matches that have entries, and of those that the lobby was last saved with. */
  GHashTable *kept;
  GHashTable *needed;
  char *last_saved;
  /* When all time that saving has taken is paid for, and when it may next take more. */
  gint64 paid_at;
  gint64 next_save;
  gboolean is_discarded;

  /* While the lobby is restored: what the file held, and the matches that have yet to report. */
  const SkEntries *entries;
  GPtrArray *waiting;
};

static const char *
write_key (char key[KEY_SIZE], const char *prefix, int id)
{
  g_snprintf (key, KEY_SIZE, "%s%d", prefix, id);
  return key;
}

/* Frees @object. */
static char *
to_line (JsonObject *object)
{
  gsize size;
  char *line = g_bytes_unref_to_data (sk_message_to_bytes (object), &size);

  json_object_unref (object);
  line[size - 1] = '\0';
  return line;
}

/* Saving */

static void
note_match (SkJournal *self, JsonArray *matches, const SkMatch *match)
{
  if (match != NULL && g_hash_table_add (self->needed, GINT_TO_POINTER (match->id)))
    json_array_add_object_element (matches, sk_saved_match_write_presence (match));
}

/* One that has ended is kept while someone looks at its result. */
static JsonObject *
save_matches (gpointer data, SkSaveScope scope)
{
  SkJournal *self = data;
  g_autoptr (GList) players = g_hash_table_get_values (self->lobby->players);
  g_autoptr (GList) running = g_hash_table_get_values (self->lobby->matches);
  JsonObject *saved;
  JsonArray *matches;

  if (scope == SK_SAVE_PUBLIC)
    return NULL;
  saved = json_object_new ();
  json_object_set_int_member (saved, "last", self->lobby->last_match_id);
  matches = sk_json_add_array (saved, "matches");
  g_hash_table_remove_all (self->needed);
  for (const GList *item = running; item != NULL; item = item->next)
    if (!SK_MATCH (item->data)->has_ended)
      note_match (self, matches, item->data);
  for (const GList *item = players; item != NULL; item = item->next)
    note_match (self, matches, SK_PLAYER (item->data)->match);
  return saved;
}

static gboolean
forget_unless_needed (gpointer id, gpointer value, gpointer user_data)
{
  SkJournal *self = user_data;
  char key[KEY_SIZE];

  if (g_hash_table_contains (self->needed, id))
    return FALSE;
  sk_journal_writer_put (self->writer, SK_CHANGE_REMOVE,
                         write_key (key, START_PREFIX, GPOINTER_TO_INT (id)), "");
  sk_journal_writer_put (self->writer, SK_CHANGE_REMOVE,
                         write_key (key, INPUTS_PREFIX, GPOINTER_TO_INT (id)), "");
  return TRUE;
}

static GTimeSpan
get_processor_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}

static void
save (SkJournal *self)
{
  GTimeSpan start = get_processor_time ();
  g_autofree char *line = to_line (sk_lobby_save (self->lobby, SK_SAVE_PRIVATE));

  self->lobby->has_changed = FALSE;
  if (g_strcmp0 (line, self->last_saved) != 0)
    sk_journal_writer_put (self->writer, SK_CHANGE_SET, SK_PARTY_KEY, line);
  g_free (self->last_saved);
  self->last_saved = g_steal_pointer (&line);
  g_hash_table_foreach_remove (self->kept, forget_unless_needed, self);

  self->paid_at = MAX (self->paid_at, g_get_monotonic_time ())
                  + (get_processor_time () - start) * SHARE_OF_TIME;
  self->next_save = self->paid_at - BURST * SHARE_OF_TIME;
}

void
sk_journal_catch_up (SkJournal *self)
{
  if (!self->lobby->has_changed || g_source_is_destroyed (&self->source)
      || g_get_monotonic_time () < self->next_save)
    return;
  if (sk_journal_writer_is_behind (self->writer))
    {
      self->next_save = g_get_monotonic_time () + STALL_INTERVAL;
      return;
    }
  save (self);
  sk_journal_writer_await (self->writer, LONGEST_WAIT);
}

static gboolean
prepare (GSource *source, int *timeout)
{
  const SkJournal *self = (SkJournal *) source;
  GTimeSpan wait = self->next_save - g_source_get_time (source);

  *timeout = self->lobby->has_changed ? (int) (MAX (wait, 0) / G_TIME_SPAN_MILLISECOND) + 1 : -1;
  return self->lobby->has_changed && wait <= 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  sk_journal_catch_up ((SkJournal *) source);
  return G_SOURCE_CONTINUE;
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, SkJournal *self)
{
  g_autofree char *line = NULL;
  char key[KEY_SIZE];

  sk_lobby_mark_changed (lobby);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (sk_lobby_mark_changed), lobby);
  g_signal_connect_swapped (match, "ended", G_CALLBACK (sk_lobby_mark_changed), lobby);
  if (match->is_restored)
    return;

  line = to_line (sk_saved_match_write (lobby, match));
  sk_journal_writer_put (self->writer, SK_CHANGE_SET, write_key (key, START_PREFIX, match->id),
                         line);
  g_hash_table_add (self->kept, GINT_TO_POINTER (match->id));
  /* Any other match can be restored without the lobby's knowing of it. */
  if (match->cup != 0)
    self->next_save = 0;
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkJournal *self)
{
  self->summary.has_had_guests |= !sk_player_is_local (player) && !player->is_screen;
  sk_lobby_mark_changed (lobby);
  g_signal_connect_swapped (player, "changed", G_CALLBACK (sk_lobby_mark_changed), lobby);
  g_signal_connect_swapped (player, "left", G_CALLBACK (sk_lobby_mark_changed), lobby);
}

/* Restoring */

static SkMatch *
restore_match (SkJournal *self, int id, JsonObject *presence)
{
  char key[KEY_SIZE];
  g_autoptr (JsonObject) start =
      sk_entries_parse (self->entries, write_key (key, START_PREFIX, id));
  g_auto (GStrv) inputs = sk_entries_dup_lines (self->entries, write_key (key, INPUTS_PREFIX, id));
  SkSavedMatch saved = { id, start, presence, (const char *const *) inputs };

  if (start == NULL || id <= 0 || id > HIGHEST_ID
      || !g_hash_table_add (self->needed, GINT_TO_POINTER (id)))
    return NULL;
  return sk_saved_match_restore (&saved, self->lobby,
                                 sk_input_log_new (self->writer, key, saved.inputs));
}

static gboolean
restore_matches (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkJournal *self = data;
  int last = sk_json_get_int (saved, "last", 0);

  if (self->entries == NULL)
    return TRUE;
  self->lobby->last_match_id = CLAMP (last, 0, HIGHEST_ID);
  for (guint i = 0; i < sk_json_get_length (saved, "matches"); i++)
    {
      JsonObject *presence = sk_json_get_object_at (saved, "matches", i);
      SkMatch *match = restore_match (self, sk_json_get_int (presence, "id", 0), presence);

      if (match != NULL && !match->has_ended)
        g_ptr_array_add (self->waiting, match);
    }
  return TRUE;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static GList *
list_match_ids (SkJournal *self)
{
  g_auto (GStrv) keys = sk_entries_dup_keys (self->entries);

  for (char **key = keys; *key != NULL; key++)
    {
      const char *slash = strchr (*key, '/');
      guint64 id;

      if (slash != NULL && g_ascii_string_to_unsigned (slash + 1, 10, 1, HIGHEST_ID, &id, NULL))
        g_hash_table_add (self->kept, GINT_TO_POINTER ((int) id));
    }
  return g_list_sort (g_hash_table_get_keys (self->kept), compare_ids);
}

/* One after another, because one may have ended and its players gone on to the next. */
static void
restore_later_matches (SkJournal *self, int last_saved_id)
{
  g_autoptr (GList) ids = list_match_ids (self);

  for (const GList *item = ids; item != NULL; item = item->next)
    {
      int id = GPOINTER_TO_INT (item->data);
      SkMatch *match = id > last_saved_id ? restore_match (self, id, NULL) : NULL;

      self->lobby->last_match_id = MAX (self->lobby->last_match_id, id);
      if (match != NULL)
        sk_match_take_up (match);
    }
}

static void
wait_longer (gpointer id, gpointer data, gpointer user_data)
{
  SkPlayer *player = data;

  sk_alarm_set (&player->away, player->lobby->options.limits.away_time * AWAY_FACTOR);
}

static gboolean
restore (SkJournal *self, const SkEntries *entries)
{
  g_autoptr (JsonObject) party = sk_entries_parse (entries, SK_PARTY_KEY);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  gboolean is_whole;

  self->entries = entries;
  self->waiting = waiting;
  is_whole = sk_lobby_restore (self->lobby, party, SK_SAVE_PRIVATE);
  for (guint i = 0; i < waiting->len; i++)
    sk_match_take_up (waiting->pdata[i]);
  restore_later_matches (self, sk_json_get_int (sk_json_get_object (party, "matches"), "last", 0));
  g_hash_table_foreach (self->lobby->players, wait_longer, NULL);
  self->entries = NULL;
  self->waiting = NULL;
  return is_whole;
}

/* Telling whoever hosts */

static void tell (SkJournal *self, SkJournalNews news, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
tell (SkJournal *self, SkJournalNews news, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->on_news (self->user_data, text, news);
}

static void
tell_of_file (SkJournal *self, const SkJournalFile *file)
{
  g_autofree char *problem = file->aside != NULL ? sk_journal_file_explain_aside (file) : NULL;

  if (problem != NULL)
    tell (self, SK_JOURNAL_NEWS_SET_ASIDE, "%s", problem);
  if (sk_entries_get_size (file->entries) > 0)
    tell (self, SK_JOURNAL_NEWS_RESTORED, _ ("The party goes on from %s"), self->shown_path);
}

typedef struct
{
  SkJournal *journal;
  int cause;
} Trouble;

static void
tell_of_trouble (gpointer owner, gpointer data)
{
  const Trouble *trouble = data;
  SkJournal *self = trouble->journal;

  if (trouble->cause == 0)
    tell (self, SK_JOURNAL_NEWS_MENDED, _ ("The journal %s is up to date again"), self->shown_path);
  else
    tell (self, SK_JOURNAL_NEWS_FAILING,
          _ ("The journal %s cannot be written: %s. Play goes on, but would not survive a crash."),
          self->shown_path, g_strerror (trouble->cause));
}

static void
on_trouble (gpointer user_data, int cause)
{
  SkJournal *self = user_data;

  sk_mailbox_post (self->lobby->mailbox, tell_of_trouble,
                   g_memdup2 (&(Trouble){ self, cause }, sizeof (Trouble)), g_free);
}

/* The journal itself */

static SkJournal *
create (SkLobby *lobby, const char *path)
{
  static GSourceFuncs functions = { .prepare = prepare, .dispatch = dispatch };
  static const SkPart part = { "matches", SK_RESTORE_MATCHES, save_matches, restore_matches };
  SkJournal *self = (SkJournal *) g_source_new (&functions, sizeof (SkJournal));

  self->lobby = lobby;
  self->writer = sk_journal_writer_new (on_trouble, self);
  self->shown_path = g_filename_display_name (path);
  self->kept = g_hash_table_new (NULL, NULL);
  self->needed = g_hash_table_new (NULL, NULL);
  sk_lobby_add_part (lobby, &part, self);
  sk_summary_part_attach (&self->summary, lobby);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), self);
  g_source_set_static_name (&self->source, "journal");
  g_source_set_priority (&self->source, G_PRIORITY_HIGH);
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

SkJournal *
sk_journal_new (SkLobby *lobby, const char *path, SkJournalNewsFunc on_news, gpointer user_data,
                GError **error)
{
  g_auto (SkJournalFile) file = { 0 };
  g_autofree char *folder = g_path_get_dirname (path);
  SkJournal *self;

  /* A path that somebody has typed may be a mistake. */
  if (!lobby->options.needs_journal)
    g_mkdir_with_parents (folder, 0700);
  if (!sk_journal_file_open (&file, path, error))
    return NULL;

  self = create (lobby, path);
  self->on_news = on_news;
  self->user_data = user_data;
  /* What could not be restored is about to be written over. */
  if (!restore (self, file.entries) && file.aside == NULL)
    sk_journal_file_set_aside (&file, SK_JOURNAL_DAMAGED, NULL);
  tell_of_file (self, &file);
  sk_journal_writer_start (self->writer, &file);
  return self;
}

SkVenue
sk_journal_get_venue (SkJournal *self)
{
  return self->summary.venue;
}

void
sk_journal_set_venue (SkJournal *self, SkVenue venue)
{
  self->summary.venue = venue;
  sk_lobby_mark_changed (self->lobby);
  sk_journal_catch_up (self);
}

SkInputLog *
sk_journal_open_log (SkJournal *self, int id)
{
  char key[KEY_SIZE];

  return sk_input_log_new (self->writer, write_key (key, INPUTS_PREFIX, id), NULL);
}

void
sk_journal_seal (SkJournal *self)
{
  self->summary.was_stopped = TRUE;
  save (self);
  self->is_discarded |= !self->lobby->options.needs_journal && !self->summary.can_go_on;
  sk_journal_writer_seal (self->writer);
  g_source_destroy (&self->source);
  g_signal_handlers_disconnect_by_data (self->lobby, self);
}

void
sk_journal_discard (SkJournal *self)
{
  self->is_discarded = TRUE;
}

void
sk_journal_free (SkJournal *self)
{
  sk_journal_writer_finish (self->writer, self->is_discarded);
  g_hash_table_unref (self->needed);
  g_hash_table_unref (self->kept);
  g_free (self->last_saved);
  g_free (self->shown_path);
  g_source_unref (&self->source);
}
