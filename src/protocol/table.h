/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/pairing.h"

/* The messages of a table: those who play together, before, during and between their matches. */

typedef enum
{
  /* It has yet to play. */
  SK_TABLE_GATHERING,
  SK_TABLE_PLAYING,
  /* It has played, and stays together. */
  SK_TABLE_FINISHED,
} SkTableStage;

typedef struct
{
  char name[SK_NAME_SIZE];
  /* The id in the listing; 0 for a computer. */
  int player;
  /* The first seat whose person is at the same window; SK_NO_SEAT for a computer. */
  int window;
  gboolean is_away;
  /* They have said "again". */
  gboolean is_ready;
  /* The tally of this table's matches. */
  int n_wins;
  int points;
} SkTableSeat;

/* A whole table, as one of its members sees it. */
typedef struct
{
  gint64 id;
  /* The receiver is no longer at it, and nothing else is given. */
  gboolean is_gone;
  SkTableStage stage;
  /* With the seats that are taken, their levels and their teams. */
  SkSetup setup;
  SkTableSeat seats[SK_MAX_SEATS];
  /* The receiver's, and the opener's. */
  int seat;
  int opener;
  /* It waits for its opener even when it is full, and takes newcomers between matches. */
  gboolean is_held;
  /* It is joined only by its id. */
  gboolean is_unlisted;
  /* Its running or last match, or 0. */
  gint64 match;
  /* How many matches the tally covers. */
  int n_matches;
  /* How many invitations stand. */
  int n_invited;
} SkTableEvent;

/* To accept one, ask for the seat with sk_request_table(). */
typedef struct
{
  gint64 table;
  /* It no longer stands, and nothing else is given. */
  gboolean is_withdrawn;
  char from[SK_NAME_SIZE];
  SkSetup setup;
} SkInvitationEvent;

typedef enum
{
  SK_TABLE_OPEN,
  SK_TABLE_HOLD,
  SK_TABLE_SET_UP,
  SK_TABLE_ADD_COMPUTER,
  SK_TABLE_REMOVE_COMPUTER,
  SK_TABLE_SET_LEVEL,
  SK_TABLE_SET_TEAM,
  SK_TABLE_BALANCE,
  SK_TABLE_INVITE,
  SK_TABLE_STOP,
} SkTableCommand;

/* A "table" request as the host reads it. Each command has only the members that it needs. */
typedef struct
{
  SkTableCommand command;
  /* To open a table, all of it; to set one up, its setup. */
  SkQueueRequest queue;
  gboolean is_unlisted;
  gboolean has_seat;
  int seat;
  SkLevel level;
  gboolean has_team;
  int team;
  /* -1 for as many as there are. */
  int n_teams;
} SkTableRequest;

/* Opens a held table for the setup, seed and speed of @request, where "queue" might join one. */
JsonObject *sk_request_table_open (const SkQueueRequest *request, gboolean is_unlisted);
/* Moves the person or computer in @seat. A guest may move only themselves. */
JsonObject *sk_request_table_team (int seat, int team);

/* The rest are for the opener. */

/* Makes the table a held one. */
JsonObject *sk_request_table_hold (gboolean is_unlisted);
/* Changes to the game, mode and choices of @setup. */
JsonObject *sk_request_table_set_up (const SkSetup *setup);
JsonObject *sk_request_table_add_computer (SkLevel level);
JsonObject *sk_request_table_remove_computer (int seat);
JsonObject *sk_request_table_level (int seat, SkLevel level);
/* Deals everyone to @n_teams even teams; with 0, each plays alone. */
JsonObject *sk_request_table_balance (int n_teams);
JsonObject *sk_request_table_invite (void);
/* Ends a running match whose people are all at the opener's window. It is not tallied. */
JsonObject *sk_request_table_stop (void);

/* Reads any of those. What a change of setup leaves out stays as in @current, which may be NULL. */
gboolean sk_request_read_table (JsonObject *message, const SkGame *const *games, gboolean is_local,
                                const SkSetup *current, SkTableRequest *request, GError **error);

JsonObject *sk_event_table (const SkTableEvent *event);
/* One whose game is not among @games, or that has no seat for the receiver, is read as gone. */
SkTableEvent sk_event_read_table (JsonObject *message, const SkGame *const *games);

JsonObject *sk_event_invitation (const SkInvitationEvent *event);
/* One to a game that is not among @games is read as withdrawn. */
SkInvitationEvent sk_event_read_invitation (JsonObject *message, const SkGame *const *games);
