/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/entries.h"
#include "host/lobby/lobby.h"

/* What a window must know of a journal to offer it, and to start its host again. */

/* The key of the entry with the lobby's parts. */
#define SK_PARTY_KEY "party"

/* The part of the lobby that says so. Its members are the journal's to set. */
typedef struct
{
  SkLobby *lobby;
  guint16 port;
  gboolean has_had_guests;
  gboolean was_stopped;
} SkSummaryPart;

void sk_summary_part_attach (SkSummaryPart *self, SkLobby *lobby);

typedef struct
{
  SkJournalHealth health;
  guint16 port;
  gboolean has_had_guests;
  /* The host was told to stop, where otherwise it was killed. */
  gboolean was_stopped;
  gboolean has_cup;
  /* The running match of someone at the hosting window, or a NULL game. Only the game, the mode
   * and the options are filled in. */
  SkSetup setup;
  /* The names of some of the others who were there. */
  GStrv guests;
  /* The people at the hosting window, the first first. */
  GStrv own_names;
  GStrv own_tokens;
  /* As in SkHostOptions. */
  char *password;
  int turn_time;
  gboolean reserves_cups;
} SkJournalSummary;

/* Reads the journal at @path, on any thread; or returns NULL, as it does if a host is keeping it.
 */
SkJournalSummary *sk_journal_summary_read (const char *path, const SkGame *const *games);

void sk_journal_summary_free (SkJournalSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkJournalSummary, sk_journal_summary_free)
