/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* The ways to play a game. */
typedef enum
{
  /* Against the computer, or for points. */
  SK_WAY_SOLO,
  /* Two at this window. */
  SK_WAY_TOGETHER,
  SK_WAY_NETWORK,
  SK_N_WAYS,
} SkWay;

/* The id and title of each way. */
extern const SkChoice sk_ways[SK_N_WAYS];

/* The speed of a slower game, in per cent. */
#define SK_SLOW_SPEED 70

/* A match that the player asks for. The names are borrowed. */
typedef struct
{
  SkSetup setup;
  gboolean has_seed;
  SkWay way;
  gboolean is_slow;
  /* The computer's, in a solo game that needs an opponent. */
  SkLevel level;
  const char *name;
  /* The second player at this window; or, on the network, who is challenged, if anyone. */
  const char *other_name;
} SkPlan;

/* The "queue" message that asks a host for @self. */
JsonObject *sk_plan_to_message (const SkPlan *self);
