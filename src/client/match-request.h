/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/people.h"
#include "protocol/events.h"
#include "protocol/requests.h"

/* The ways to play a game. */
typedef enum
{
  /* Against the computer, or for points. */
  SK_PLAY_SOLO,
  /* Two at this window. */
  SK_PLAY_TOGETHER,
  SK_PLAY_NETWORK,
  SK_N_PLAY_MODES,
} SkPlayMode;

/* The id and title of each. */
extern const SkChoice sk_play_modes[SK_N_PLAY_MODES];

/* The speed of a slower game, in per cent. */
#define SK_SLOW_SPEED 70

/* A match that the player asks for. A plain value. */
typedef struct
{
  SkSetup setup;
  /* Whether the seed of @setup counts. It never does on the network. */
  gboolean has_seed;
  SkPlayMode play_mode;
  /* As in SkSeating. The seed of a daily challenge is never replaced. */
  int day;
  gboolean is_slow;
  /* Leaving it before its end is no loss, and needs no question. */
  gboolean is_free_to_leave;
  /* The computer's, in a solo game that needs an opponent. */
  SkLevel level;
  /* The second player at this window; or, on the network, who is challenged, if anyone. */
  char other_name[SK_NAME_SIZE];
} SkMatchRequest;

/* Has the first of the @people ask their host for @self. */
void sk_match_request_send (const SkMatchRequest *self, SkPeople *people);

/* In a game for two at this window, has the other accept the first one's challenge. */
void sk_match_request_accept (const SkMatchRequest *self, SkPeople *people);
