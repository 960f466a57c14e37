/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"

/* The messages that a client sends. Each function returns a new one. */

/* What a "queue" asks for. The strings are borrowed. */
typedef struct
{
  /* Its game, mode and choices count, and so does its save unless that is empty. */
  SkSetup setup;
  /* Whether the seed of @setup counts too. */
  gboolean has_seed;
  /* In per cent, or 0 for the usual. */
  int speed;
  /* At most one of these three. With none, any open table will do. */
  gboolean is_alone;
  SkLevel computer;
  const char *opponent;
} SkQueueRequest;

/* A new cup. */
typedef struct
{
  SkCupFormat format;
  const SkGame *games[SK_CUP_MOST_GAMES];
  int n_games;
  int n_computers;
  /* SK_LEVEL_HUMAN for a mix. */
  SkLevel level;
  /* Whether the sender enters it. */
  gboolean plays;
} SkCupRequest;

JsonObject *sk_request_list (void);
JsonObject *sk_request_chat (const char *text, gboolean is_for_match);
/* @game is NULL once the player is free again. */
JsonObject *sk_request_solo (const SkGame *game);

JsonObject *sk_request_queue (const SkQueueRequest *request);
JsonObject *sk_request_table (gint64 table);
/* By ids, because the challenge may be to a game that only the host knows. */
JsonObject *sk_request_accept (const char *opponent, const char *game, const char *mode);
JsonObject *sk_request_decline (const char *opponent);
JsonObject *sk_request_start (void);
JsonObject *sk_request_watch (gint64 match);
JsonObject *sk_request_leave (void);
JsonObject *sk_request_again (void);

/* Marks @message as meant for @match alone. */
void sk_request_set_match (JsonObject *message, gint64 match);

/* A "cup" message with nothing but its @command, such as "join". */
JsonObject *sk_request_cup (const char *command);
JsonObject *sk_request_cup_open (const SkCupRequest *request);
JsonObject *sk_request_cup_fill (int n_computers);
JsonObject *sk_request_cup_ready (gboolean is_ready);
