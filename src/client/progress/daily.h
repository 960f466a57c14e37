/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-request.h"
#include "client/progress/goal.h"

/* The daily challenge. The date alone decides its game and its seed, so it is the same for everyone
 * with no network. A day is a number such as 20261226. */
typedef struct
{
  /* The computers of the goal are seated beside the player. */
  SkGoal goal;
  /* Marked with N_(). */
  const char *task;
} SkDaily;

/* How the player has done, up to a day. */
typedef struct
{
  gboolean is_done;
  /* The days in a row that end on this one, or on the one before while this is still to do. */
  int streak;
  int longest_streak;
} SkDailyRecord;

/* The day that it is here. */
int sk_day_today (void);

const SkDaily *sk_daily_for_day (int day);

/* The match in which to try the challenge of @day. */
SkMatchRequest sk_daily_make_request (int day);

/* The day whose challenge @result was a try at, or 0. */
int sk_daily_get_day (const SkResult *result);

/* The record on @day, from a @history of const SkResult * and one more @result, or NULL. */
SkDailyRecord sk_daily_get_record (const GPtrArray *history, const SkResult *result, int day);
