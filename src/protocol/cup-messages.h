/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"
#include "protocol/protocol.h"

/* The messages of the Party Cup. docs/cup.md describes them. */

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

/* What a "cup" message has for its receiver alone. sk_cup_read() reads the rest. */
typedef struct
{
  /* The receiver's id in the listing, or 0 if it is not given. */
  int player;
  /* The time left to get ready, or -1. */
  int seconds;
} SkCupEvent;

/* The scores are the player's and then the rival's. */
typedef struct
{
  gint64 match;
  int scores[2];
  /* -1 before it has begun. */
  int seconds;
  char rival[SK_NAME_SIZE];
  gboolean is_rival_done;
} SkDuelEvent;

/* A "cup" request with nothing but its @command, such as "join"; and that command, or NULL. */
JsonObject *sk_request_cup (const char *command);
const char *sk_request_read_cup (JsonObject *message);

JsonObject *sk_request_cup_open (const SkCupRequest *request);
/* Reads the format and the games into @cup, and whether the sender @plays. The computers are read
 * as those of a "fill". */
gboolean sk_request_read_cup_open (JsonObject *message, const SkGame *const *games, SkCup *cup,
                                   gboolean *plays, GError **error);

JsonObject *sk_request_cup_fill (int n_computers);
/* @n_computers stays as it is if none is given, and @level is SK_LEVEL_HUMAN for a mix. */
gboolean sk_request_read_cup_fill (JsonObject *message, int *n_computers, SkLevel *level,
                                   GError **error);

JsonObject *sk_request_cup_ready (gboolean is_ready);
gboolean sk_request_read_cup_ready (JsonObject *message);

JsonObject *sk_event_cup (const SkCup *cup, const SkCupEvent *event);
SkCupEvent sk_event_read_cup (JsonObject *message);

JsonObject *sk_event_duel (const SkDuelEvent *event);
/* NULL gives a duel that has yet to begin. */
SkDuelEvent sk_event_read_duel (JsonObject *message);
