/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/computer/look.h"

/* Where a computer player wants to be, and why. */

typedef enum
{
  SK_GOAL_ROAM,
  SK_GOAL_HUNT,
  SK_GOAL_FETCH_PICKUP,
  SK_GOAL_FLEE_EDGE,
  SK_GOAL_TAKE_FLAG,
  SK_GOAL_BRING_FLAG,
  SK_GOAL_RECOVER_FLAG,
  SK_GOAL_DEFEND,
  SK_GOAL_ESCORT,
} SkGoalKind;

typedef struct
{
  SkGoalKind kind;
  SkVector position;
  /* Within this distance it has arrived. */
  double reach;
  /* It stops to fight an enemy that is nearer than this. */
  double fighting_range;
} SkGoal;

/* What keeps a computer player from always doing the obvious. They last for several seconds. */
typedef struct
{
  /* It goes further for a pickup. */
  gboolean is_greedy;
  /* It makes for this one of the map's spots, and not for the nearest enemy; or -1. */
  int spot;
  /* It goes for the flag by the top (-1), the middle (0) or the bottom (1). */
  int lane;
} SkWhims;

/* New whims for the player who takes @look. */
SkWhims sk_whims_new (const SkLook *look, SkRandom *random);

/* The goal of the moment. Forgets those of @whims that are fulfilled. */
SkGoal sk_goal_choose (const SkLook *look, SkWhims *whims);
