/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/computer/look.h"

/* Where a computer player wants to be, and why. */

typedef enum
{
  SK_GOAL_NONE,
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

/* The goal of the moment. One who @is_greedy goes further for a pickup. */
SkGoal sk_goal_choose (const SkLook *look, gboolean is_greedy);
