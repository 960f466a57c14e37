/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/summary.h"

/* A party, or a board game or cup at a window alone, that can go on from its journal. */
#define SK_TYPE_SAVED_SESSION (sk_saved_session_get_type ())
G_DECLARE_FINAL_TYPE (SkSavedSession, sk_saved_session, SK, SAVED_SESSION, GObject)

struct _SkSavedSession
{
  GObject parent_instance;

  /* The file's name in its folder, and its whole path. */
  char *name;
  char *path;
  gboolean is_party;
  GDateTime *saved_at;
  SkJournalSummary *summary;
};

/* The newest few of those in a folder that no window is using, as a list model. Each host has a
 * file of its own there, so windows that share a home never share a journal.
 *
 * Signals:
 *   "problem" (const char *text)   a file has been set aside
 */
#define SK_TYPE_SAVED_SESSIONS (sk_saved_sessions_get_type ())
G_DECLARE_FINAL_TYPE (SkSavedSessions, sk_saved_sessions, SK, SAVED_SESSIONS, GObject)

/* An empty list. With a NULL @folder, nothing is ever kept. */
SkSavedSessions *sk_saved_sessions_new (const char *folder);

/* Reads the folder in the background, and deletes what is too old or has nothing to go on with. */
void sk_saved_sessions_refresh (SkSavedSessions *self);
gboolean sk_saved_sessions_is_reading (SkSavedSessions *self);

/* The list of SkSavedSession, the newest first. */
GListModel *sk_saved_sessions_get_list (SkSavedSessions *self);

/* The path for a new host's journal, or NULL. */
char *sk_saved_sessions_make_path (SkSavedSessions *self, gboolean is_party);

/* Takes the one called @name off the list and returns it; or NULL. */
SkSavedSession *sk_saved_sessions_take (SkSavedSessions *self, const char *name);

/* Deletes the one called @name. */
void sk_saved_sessions_delete (SkSavedSessions *self, const char *name);

/* The party in @folder whose window was killed within the last hour, and that had @port unless that
 * is 0; or NULL. With @or_closed, its window may have been closed too. It blocks. */
SkSavedSession *sk_saved_session_find_crashed (const char *folder, guint16 port,
                                               gboolean or_closed);
