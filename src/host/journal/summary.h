/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/journal/entries.h"
#include "host/lobby/lobby.h"

/* What a window must know of a journal to offer it, and to start its host again. */

/* The key of the entry with the lobby's parts. */
#define SK_PARTY_KEY "party"

/* Where guests find a party: its port, and the number of its certificate's file. */
typedef struct
{
  guint16 port;
  int slot;
} SkVenue;

/* The part of the lobby that says so. */
typedef struct
{
  SkLobby *lobby;
  /* The journal's to set. */
  SkVenue venue;
  gboolean has_had_guests;
  gboolean was_stopped;
  /* As in SkJournalSummary, when the part was last saved. */
  gboolean can_go_on;
} SkSummaryPart;

void sk_summary_part_attach (SkSummaryPart *self, SkLobby *lobby);

typedef struct
{
  SkJournalHealth health;
  guint16 port;
  /* It has had guests, or has a running cup, or a board game in which someone has moved. */
  gboolean can_go_on;
  /* The host was told to stop, where otherwise it was killed. */
  gboolean was_stopped;
  /* A cup is being played, and is in this round, from 1. */
  gboolean has_cup;
  int round;
  int n_rounds;
  /* The running match of someone at the hosting window, or a NULL game. Only the game, the mode
   * and the options are filled in. */
  SkSetup setup;
  /* The level of a computer in that match, if there is one. */
  SkLevel computer;
  /* The names of some of the others who were there. */
  GStrv guests;
  /* The people at the hosting window, the first first. */
  GStrv own_names;
  GStrv own_tokens;
  /* As in SkHostOptions. */
  char *password;
  int turn_time;
  gboolean reserves_cups;
  gboolean allows_chat;
  gboolean invites_phones;
} SkJournalSummary;

/* Reads the journal at @path, on any thread; or returns NULL, as it does if a host is keeping it.
 */
SkJournalSummary *sk_journal_summary_read (const char *path, const SkGame *const *games);

void sk_journal_summary_free (SkJournalSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkJournalSummary, sk_journal_summary_free)
