/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The party's standings as everyone sees them, and their message. */

#define SK_MOST_STANDINGS 256
#define SK_MOST_PARTY_RESULTS 500
#define SK_MOST_AWARD_HOLDERS 4

/* Room for a party's id, which is of hexadecimal digits, and for that of a game or a mode. */
#define SK_PARTY_ID_SIZE 17
#define SK_GAME_ID_SIZE 33

/* One person's line. */
typedef struct
{
  int id;
  char name[SK_NAME_SIZE];
  /* From 1. Equal points share one. */
  int place;
  int played;
  int won;
  int points;
} SkStanding;

typedef enum
{
  SK_AWARD_KILLS,
  /* The mean accuracy, in per cent. */
  SK_AWARD_AIM,
  /* Matches won in a row. */
  SK_AWARD_STREAK,
  SK_AWARD_MATCHES,
  SK_N_AWARDS,
} SkAwardKind;

typedef struct
{
  int value;
  /* None while nobody has earned it, or too many share it. */
  int n_names;
  char names[SK_MOST_AWARD_HOLDERS][SK_NAME_SIZE];
} SkAward;

/* One seat of a finished match. */
typedef struct
{
  /* The player's, or 0 for a computer. */
  int id;
  char name[SK_NAME_SIZE];
  int place;
} SkPartySeat;

typedef struct
{
  /* They count from 1. */
  int number;
  /* In seconds since 1970. */
  gint64 time;
  char game[SK_GAME_ID_SIZE];
  char mode[SK_GAME_ID_SIZE];
  gboolean is_of_cup;
  /* The best first. */
  int n_seats;
  SkPartySeat seats[SK_MAX_SEATS];
} SkPartyResult;

typedef struct
{
  /* Tells one party from the next. It and @began are set by the first result. */
  char party[SK_PARTY_ID_SIZE];
  gint64 began;
  int n_played;
  /* Of SkStanding, the best first. */
  GArray *players;
  SkAward awards[SK_N_AWARDS];
  /* Of SkPartyResult: the latest, the oldest first. */
  GArray *results;
} SkStandings;

/* Standings with nobody in them. */
SkStandings *sk_standings_new (void);

void sk_standings_free (SkStandings *self);

/* Makes @self as it was when new. */
void sk_standings_clear (SkStandings *self);

/* Adds @result as the newest, and forgets the oldest if there are too many. */
void sk_standings_append_result (SkStandings *self, const SkPartyResult *result);

/* When the last match ended, or 0. */
gint64 sk_standings_get_last_time (const SkStandings *self);

JsonObject *sk_request_standings (void);

/* With the results whose number is above @n_known. With 0 for that, the message is whole. */
JsonObject *sk_event_standings (const SkStandings *self, int n_known);

/* Brings @self up to date. Its lists are bounded, whatever the host sends. */
void sk_event_read_standings (JsonObject *message, SkStandings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkStandings, sk_standings_free)
