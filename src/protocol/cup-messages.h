/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"
#include "protocol/protocol.h"

/* The messages of the Party Cup. docs/cup.md describes them. */

/* How many finished cups a host keeps, beside the present one. */
#define SK_CUP_MOST_PAST 16

/* A new cup. */
typedef struct
{
  SkCupFormat format;
  SkSetup games[SK_CUP_MOST_GAMES];
  int n_games;
  /* 0 for as many as suit the entrants. */
  int n_rounds;
  int n_computers;
  /* SK_LEVEL_HUMAN for a mix. */
  SkLevel level;
  /* Whether the sender enters it. */
  gboolean plays;
} SkCupRequest;

/* A finished cup that the host can be asked for. */
typedef struct
{
  int id;
  SkCupFormat format;
  int n_entrants;
  /* Empty if the first place is shared. */
  char champion[SK_NAME_SIZE];
} SkPastCup;

/* What a "cup" message has beside the cup, which sk_cup_read() reads. */
typedef struct
{
  int version;
  /* The receiver's id in the listing, or 0 if it is not given. */
  int player;
  /* The time left to get ready, or -1. */
  int seconds;
  /* How many at the host lack a mode of the cup, and so cannot join. */
  int n_outdated;
  /* The oldest first. */
  SkPastCup past[SK_CUP_MOST_PAST];
  int n_past;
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
/* Whether the sender plays. The rest is read as a "set-up" and a "fill". */
gboolean sk_request_read_cup_open (JsonObject *message);

/* Changes a cup that is gathering to @format, with its usual games. */
JsonObject *sk_request_cup_set_up (SkCupFormat format);
/* Reads the format, the games and the rounds into @cup. */
gboolean sk_request_read_cup_set_up (JsonObject *message, const SkGame *const *games, SkCup *cup,
                                     GError **error);

JsonObject *sk_request_cup_rounds (int n_rounds);
/* 0 if none is given. */
gboolean sk_request_read_cup_rounds (JsonObject *message, int *n_rounds, GError **error);

/* A @command about one entrant, such as "readmit"; and that entrant of @cup, or SK_NOBODY. */
JsonObject *sk_request_cup_for (const char *command, int entrant);
int sk_request_read_cup_entrant (JsonObject *message, const SkCup *cup);

/* The "level" of a "fill" or a "substitute": SK_LEVEL_HUMAN if none is given. */
gboolean sk_request_read_cup_level (JsonObject *message, SkLevel *level, GError **error);

JsonObject *sk_request_cup_recall (int id);
int sk_request_read_cup_recall (JsonObject *message);

JsonObject *sk_request_cup_fill (int n_computers);
/* How many computers are asked for, or else @fallback. */
int sk_request_read_cup_fill (JsonObject *message, int fallback);

JsonObject *sk_request_cup_ready (gboolean is_ready);
gboolean sk_request_read_cup_ready (JsonObject *message);

JsonObject *sk_event_cup (const SkCup *cup, const SkCupEvent *event);
SkCupEvent sk_event_read_cup (JsonObject *message);

/* The answer to "recall", which sk_cup_read() reads. */
JsonObject *sk_event_past_cup (const SkCup *cup);

/* What a host saves of its cups: each SkCup of @cups, the oldest first, and the last id in use. */
JsonObject *sk_cups_write (const GPtrArray *cups, int last_id);
/* The newest of them, as many as a host keeps; or NULL if any is not sound. */
GPtrArray *sk_cups_read (JsonObject *saved, const SkGame *const *games, int *last_id);

JsonObject *sk_event_duel (const SkDuelEvent *event);
/* NULL gives a duel that has yet to begin. */
SkDuelEvent sk_event_read_duel (JsonObject *message);
