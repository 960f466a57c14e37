/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The "listing" message: who is at a host, and what goes on there. */

#define SK_MOST_WATCHERS 64

typedef enum
{
  SK_LIST_PLAYERS,
  SK_LIST_TABLES,
  SK_LIST_MATCHES,
  SK_N_LISTS,
} SkList;

typedef enum
{
  SK_ACTIVITY_IDLE,
  SK_ACTIVITY_WAITING,
  SK_ACTIVITY_PLAYING,
  SK_ACTIVITY_FINISHED,
  SK_ACTIVITY_WATCHING,
  SK_ACTIVITY_SOLO,
  SK_ACTIVITY_AWAY,
} SkActivity;

typedef struct
{
  char name[SK_NAME_SIZE];
  SkActivity activity;
  /* NULL for none, and for one that is not known here. */
  const SkGame *game;
  gboolean is_host;
  gboolean is_silenced;
  gboolean is_phone;
} SkPlayerEntry;

/* A table or a match. */
typedef struct
{
  /* With the levels of the players below. */
  SkSetup setup;
  /* A table's opener is first. */
  char players[SK_MAX_SEATS][SK_NAME_SIZE];
  int n_players;
  /* Of a table. */
  int n_seats;
  /* Of a match. Not all of a crowd are named. */
  SkPhase phase;
  gboolean is_joinable;
  gboolean has_phones;
  gboolean is_in_cup;
  int n_spectators;
  int watchers[SK_MOST_WATCHERS];
  int n_watchers;
} SkMatchEntry;

typedef struct
{
  /* Below 0 in an entry that makes no sense. */
  gint64 id;
  /* It is to be removed, and has nothing but its id. */
  gboolean is_gone;
  /* The first in SK_LIST_PLAYERS, and the second in the others. */
  union
  {
    SkPlayerEntry player;
    SkMatchEntry match;
  };
} SkListEntry;

JsonObject *sk_request_list (void);

/* The @game that the sender plays by themselves, or NULL once they are free again. */
JsonObject *sk_request_solo (const SkGame *game);
gboolean sk_request_read_solo (JsonObject *message, const SkGame *const *games, const SkGame **game,
                               GError **error);

/* @entry of @list as JSON. A host keeps these, so that a listing takes no more than joining them.
 */
char *sk_event_write_entry (SkList list, const SkListEntry *entry);

/* The message, as the line that travels. The values of each tree are such entries. */
GBytes *sk_event_listing (GTree *const lists[SK_N_LISTS], gboolean is_whole);

/* Whether @message has all that there is, where otherwise it has only changes. */
gboolean sk_event_is_whole_listing (JsonObject *message);

/* How many entries @message has for @list. */
guint sk_event_count_entries (JsonObject *message, SkList list);

/* The one at @index. */
SkListEntry sk_event_read_entry (JsonObject *message, SkList list, guint index,
                                 const SkGame *const *games);
