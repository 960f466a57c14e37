/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The messages that lead to a match: queueing, challenges, watching and joining. */

/* What a "queue" asks for. The strings are borrowed. */
typedef struct
{
  /* Its game, mode and choices count, and so does its save unless that is empty. Against
   * the @computer, so does its number of seats. */
  SkSetup setup;
  /* Whether the seed of @setup counts too. */
  gboolean has_seed;
  /* In per cent, or 0 for the usual. */
  int speed;
  /* At most one of these three. With none, any open table will do. */
  gboolean is_alone;
  SkLevel computer;
  const char *opponent;
  /* Only when read: whether it named the options, where otherwise any will do at a table. */
  gboolean has_options;
  /* Only when read: it asks for a seat at this table, and then nothing else counts. */
  gboolean has_table;
  int table;
} SkQueueRequest;

typedef struct
{
  SkSetup setup;
  /* Its id, or -1 while the player waits for an @opponent. */
  gint64 table;
  char opponent[SK_NAME_SIZE];
} SkQueuedEvent;

/* Also "withdrawn", which has only @from. */
typedef struct
{
  char from[SK_NAME_SIZE];
  SkSetup setup;
  /* As the host named them, to accept with. Only when read. */
  char game_id[SK_NAME_SIZE];
  char mode_id[SK_NAME_SIZE];
} SkChallengeEvent;

typedef struct
{
  char by[SK_NAME_SIZE];
  /* They did not say no, but have begun another match or logged off. */
  gboolean is_unavailable;
  /* It is the latter. */
  gboolean has_logged_off;
} SkDeclinedEvent;

JsonObject *sk_request_queue (const SkQueueRequest *request);
JsonObject *sk_request_table (gint64 table);
/* By ids, because the challenge may be to a game that only the host knows. */
JsonObject *sk_request_accept (const char *opponent, const char *game, const char *mode);
/* Reads any of those three, and refuses what the game does not offer. Only a player who @is_local
 * may give a seed, a speed or a save. */
gboolean sk_request_read_queue (JsonObject *message, const SkGame *const *games, gboolean is_local,
                                SkQueueRequest *request, GError **error);
/* Whether @message is a "queue" for @game, in any mode. */
gboolean sk_request_is_queue_for (JsonObject *message, const SkGame *game);

JsonObject *sk_event_queued (const SkQueuedEvent *event);
SkQueuedEvent sk_event_read_queued (JsonObject *message, const SkGame *const *games);

JsonObject *sk_event_challenge (const SkChallengeEvent *event);
JsonObject *sk_event_withdrawn (const char *from);
SkChallengeEvent sk_event_read_challenge (JsonObject *message, const SkGame *const *games);

JsonObject *sk_request_decline (const char *opponent);
/* The opponent's name, or NULL. */
const char *sk_request_read_decline (JsonObject *message);
JsonObject *sk_event_declined (const SkDeclinedEvent *event);
SkDeclinedEvent sk_event_read_declined (JsonObject *message);

JsonObject *sk_request_start (void);

JsonObject *sk_request_watch (gint64 match);
/* Asks for a seat in a running @match. */
JsonObject *sk_request_join (gint64 match);
/* The match that either names, or 0. */
int sk_request_read_match_id (JsonObject *message);

/* Whether a request names the mode of @setup, which shows that its sender can play that. */
gboolean sk_request_names_mode (JsonObject *message, const SkSetup *setup);

JsonObject *sk_request_leave (void);
JsonObject *sk_event_left (void);
