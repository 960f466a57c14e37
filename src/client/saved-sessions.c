/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/saved-sessions.h"

#include "core/object.h"
#include "games/games.h"
#include "host/journal/file.h"

#include <glib/gstdio.h>

#define PARTY_PREFIX "party-"
#define SOLO_PREFIX "solo-"
#define SUFFIX ".journal"

#define MOST_LISTED 3
#define LONGEST_PARTY_BREAK (2 * G_TIME_SPAN_DAY)
#define LONGEST_CRASH G_TIME_SPAN_HOUR
/* A file with nothing in it may be one that another window is just making. */
#define TIME_TO_MAKE G_TIME_SPAN_MINUTE

struct _SkSavedSessions
{
  GObject parent_instance;

  char *folder;
  GListStore *list;
  GCancellable *reading;
};

typedef struct
{
  GPtrArray *sessions;
  GPtrArray *problems;
} Findings;

static guint problem_signal;

G_DEFINE_FINAL_TYPE (SkSavedSession, sk_saved_session, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (SkSavedSessions, sk_saved_sessions, G_TYPE_OBJECT)

/* One of them */

static void
sk_saved_session_finalize (GObject *object)
{
  SkSavedSession *self = SK_SAVED_SESSION (object);

  g_free (self->name);
  g_free (self->path);
  g_date_time_unref (self->saved_at);
  sk_journal_summary_free (self->summary);
  G_OBJECT_CLASS (sk_saved_session_parent_class)->finalize (object);
}

static void
sk_saved_session_class_init (SkSavedSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_saved_session_finalize;
}

static void
sk_saved_session_init (SkSavedSession *self)
{
}

static SkSavedSession *
read_session (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  SkJournalSummary *summary;
  SkSavedSession *self;
  GStatBuf status;

  if (!g_str_has_suffix (name, SUFFIX) || !g_str_is_ascii (name) || g_stat (path, &status) != 0)
    return NULL;
  summary = sk_journal_summary_read (path, sk_games);
  if (summary == NULL)
    return NULL;

  self = g_object_new (SK_TYPE_SAVED_SESSION, NULL);
  self->name = g_strdup (name);
  self->path = g_steal_pointer (&path);
  self->is_party = g_str_has_prefix (name, PARTY_PREFIX);
  self->saved_at = g_date_time_new_from_unix_local (
      CLAMP (status.st_mtime, 0, g_get_real_time () / G_TIME_SPAN_SECOND));
  self->summary = summary;
  return self;
}

static GTimeSpan
get_age (const SkSavedSession *self)
{
  return g_get_real_time () - g_date_time_to_unix (self->saved_at) * G_TIME_SPAN_SECOND;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(SkSavedSession *const *) b)->saved_at,
                              (*(SkSavedSession *const *) a)->saved_at);
}

static GPtrArray *
read_folder (const char *folder)
{
  g_autoptr (GDir) directory = g_dir_open (folder, 0, NULL);
  GPtrArray *sessions = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *name; directory != NULL && (name = g_dir_read_name (directory)) != NULL;)
    {
      SkSavedSession *session = read_session (folder, name);

      if (session != NULL)
        g_ptr_array_add (sessions, session);
    }
  g_ptr_array_sort (sessions, compare_ages);
  return sessions;
}

SkSavedSession *
sk_saved_session_find_crashed (const char *folder, guint16 port, gboolean or_closed)
{
  g_autoptr (GPtrArray) sessions = read_folder (folder);

  for (guint i = 0; i < sessions->len; i++)
    {
      SkSavedSession *session = sessions->pdata[i];

      if (session->is_party && session->summary->can_go_on
          && (or_closed || !session->summary->was_stopped) && get_age (session) < LONGEST_CRASH
          && (port == 0 || port == session->summary->port))
        return g_object_ref (session);
    }
  return NULL;
}

/* Reading the folder */

static void
findings_free (gpointer data)
{
  Findings *findings = data;

  g_ptr_array_unref (findings->sessions);
  g_ptr_array_unref (findings->problems);
  g_free (findings);
}

static void
set_aside (const SkSavedSession *session, Findings *findings)
{
  g_auto (SkJournalFile) file = { 0 };

  if (sk_journal_file_open (&file, session->path, NULL) && file.aside != NULL)
    g_ptr_array_add (findings->problems, sk_journal_file_explain_aside (&file));
}

/* One that is damaged further on is offered all the same, and set aside by its host. */
static void
sort_out (SkSavedSession *session, Findings *findings)
{
  const SkJournalSummary *summary = session->summary;

  if (summary->can_go_on && !(session->is_party && get_age (session) > LONGEST_PARTY_BREAK))
    g_ptr_array_add (findings->sessions, g_object_ref (session));
  else if (summary->health != SK_JOURNAL_SOUND)
    set_aside (session, findings);
  else if (get_age (session) > TIME_TO_MAKE)
    g_unlink (session->path);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) sessions = read_folder (folder);
  Findings *findings = g_new (Findings, 1);

  *findings = (Findings){ g_ptr_array_new_with_free_func (g_object_unref),
                          g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < sessions->len; i++)
    sort_out (sessions->pdata[i], findings);
  g_task_return_pointer (task, findings, findings_free);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SkSavedSessions *self = SK_SAVED_SESSIONS (source);
  Findings *findings = g_task_propagate_pointer (G_TASK (result), NULL);

  if (g_task_get_cancellable (G_TASK (result)) == self->reading)
    {
      g_clear_object (&self->reading);
      g_list_store_splice (self->list, 0, g_list_model_get_n_items (G_LIST_MODEL (self->list)),
                           findings->sessions->pdata, MIN (findings->sessions->len, MOST_LISTED));
    }
  for (guint i = 0; i < findings->problems->len; i++)
    g_signal_emit (self, problem_signal, 0, findings->problems->pdata[i]);
  findings_free (findings);
}

/* So that a list that was read earlier does not bring back what has been taken off it. */
static void
cancel_reading (SkSavedSessions *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

void
sk_saved_sessions_refresh (SkSavedSessions *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->folder == NULL)
    return;
  cancel_reading (self);
  self->reading = g_cancellable_new ();
  task = g_task_new (self, self->reading, on_read, NULL);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_strdup (self->folder), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

gboolean
sk_saved_sessions_is_reading (SkSavedSessions *self)
{
  return self->reading != NULL;
}

/* The list */

static void
sk_saved_sessions_finalize (GObject *object)
{
  SkSavedSessions *self = SK_SAVED_SESSIONS (object);

  g_clear_object (&self->reading);
  g_object_unref (self->list);
  g_free (self->folder);
  G_OBJECT_CLASS (sk_saved_sessions_parent_class)->finalize (object);
}

static void
sk_saved_sessions_class_init (SkSavedSessionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_saved_sessions_finalize;
  problem_signal = sk_signal_new ("problem", SK_TYPE_SAVED_SESSIONS, 1, G_TYPE_STRING);
}

static void
sk_saved_sessions_init (SkSavedSessions *self)
{
  self->list = g_list_store_new (SK_TYPE_SAVED_SESSION);
}

SkSavedSessions *
sk_saved_sessions_new (const char *folder)
{
  SkSavedSessions *self = g_object_new (SK_TYPE_SAVED_SESSIONS, NULL);

  self->folder = g_strdup (folder);
  return self;
}

GListModel *
sk_saved_sessions_get_list (SkSavedSessions *self)
{
  return G_LIST_MODEL (self->list);
}

char *
sk_saved_sessions_make_path (SkSavedSessions *self, gboolean is_party)
{
  if (self->folder == NULL)
    return NULL;
  return g_strdup_printf ("%s/%s%08x%08x" SUFFIX, self->folder,
                          is_party ? PARTY_PREFIX : SOLO_PREFIX, g_random_int (), g_random_int ());
}

SkSavedSession *
sk_saved_sessions_take (SkSavedSessions *self, const char *name)
{
  cancel_reading (self);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->list)); i++)
    {
      g_autoptr (SkSavedSession) session = g_list_model_get_item (G_LIST_MODEL (self->list), i);

      if (!g_str_equal (session->name, name))
        continue;
      g_list_store_remove (self->list, i);
      return g_steal_pointer (&session);
    }
  return NULL;
}

/* Unless another window has gone on with it meanwhile. */
static void
delete_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SkSavedSession *session = data;
  g_auto (SkJournalFile) file = { 0 };

  if (sk_journal_file_open (&file, session->path, NULL))
    g_unlink (session->path);
  g_task_return_boolean (task, TRUE);
}

static void
on_deleted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  sk_saved_sessions_refresh (SK_SAVED_SESSIONS (source));
}

void
sk_saved_sessions_delete (SkSavedSessions *self, const char *name)
{
  SkSavedSession *session = sk_saved_sessions_take (self, name);
  g_autoptr (GTask) task = NULL;

  if (session == NULL)
    return;
  task = g_task_new (self, NULL, on_deleted, NULL);
  g_task_set_task_data (task, session, g_object_unref);
  g_task_run_in_thread (task, delete_in_thread);
}
