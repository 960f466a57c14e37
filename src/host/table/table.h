/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "host/table/lineup.h"
#include "protocol/table.h"

/* Those who play together, from before their first match until the last person leaves, when it
 * frees itself. Every match has one. Its members may be read, and written in this folder. */
struct SkTable
{
  SkLobby *lobby;
  /* In the lobby's queue. */
  GList link;
  int id;
  SkTableStage stage;
  SkLineup lineup;
  /* The seed, speed and times of the next match. */
  SkMatchPlan plan;
  SkPlayer *opener;
  gboolean is_held;
  gboolean is_unlisted;

  /* The running or last one, or NULL. */
  SkMatch *match;
  /* Its opener has ended it, and it is not tallied. */
  gboolean is_stopped;
  int n_matches;

  /* The invitations': the ids of those who are invited. */
  GHashTable *invited;
  /* The rematch's. The deadline is in the alarms' time awake, and 0 while nobody waits for the
   * others' choice. */
  SkAlarm review;
  gint64 deadline;
};

/* Observes @lobby, to give each match a table and to keep the tables up to date. */
void sk_tables_attach (SkLobby *lobby);

/* The table with @id, or NULL. */
SkTable *sk_table_find (SkLobby *lobby, int id);

/* An empty table for @plan. Seat someone at once. */
SkTable *sk_table_new (SkLobby *lobby, const SkMatchPlan *plan);

/* Puts @player, who sits at no table, at one with the computers of their last match. */
void sk_table_restore (SkPlayer *player);

/* A table for @lineup, whose people sit at none, after its last @match, which may be NULL. Those
 * who are not with that match wait for the next. */
SkTable *sk_table_open_again (SkLobby *lobby, const SkLineup *lineup, SkMatch *match);

/* Whether a newcomer may ask for a seat, and whether one who does not know its id can find one. */
gboolean sk_table_is_open (const SkTable *self);
gboolean sk_table_is_listed (const SkTable *self);

/* The plan for its next match, with nobody seated. */
SkMatchPlan sk_table_get_plan (const SkTable *self);

/* Seats @player, who is not playing, in the place of whatever they waited for. Someone who sits
 * there already keeps their seat. */
gboolean sk_table_seat (SkTable *self, SkPlayer *player, gboolean is_particular, GError **error);

/* Takes @player from their table, if any. */
void sk_table_leave (SkPlayer *player);

/* Goes on with @lineup, and starts if that fills the table. Nothing changes if that is refused. */
gboolean sk_table_change (SkTable *self, const SkLineup *lineup, GError **error);

/* Starts a match of @lineup. Members who are not in it leave the table. */
gboolean sk_table_start (SkTable *self, const SkLineup *lineup, GError **error);

/* Draws the consequences of any change, and tells the members and the listing. */
void sk_table_update (SkTable *self);
