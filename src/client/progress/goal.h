/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/result.h"

#define SK_GOAL_MOST_LIMITS 2

/* Bounds on one of the player's figures, or on "score", "tiebreak" or "mission" of the match. */
typedef struct
{
  const char *figure;
  int least;
  int most;
} SkLimit;

#define SK_AT_LEAST(figure, least)                                                                 \
  {                                                                                                \
    figure, least, G_MAXINT                                                                        \
  }
#define SK_AT_MOST(figure, most)                                                                   \
  {                                                                                                \
    figure, G_MININT, most                                                                         \
  }

/* What a medal or a daily challenge asks of one match. What is left at zero asks nothing. */
typedef struct
{
  const char *game;
  const char *mode;
  /* The player comes first: alone or as a team, or with @takes_draw, level with a rival. */
  gboolean needs_win;
  gboolean takes_draw;
  /* At least so many rivals of @level or above. A person counts as Normal. */
  int n_rivals;
  SkLevel level;
  /* Nobody helps, in a game that is played for points. */
  gboolean is_alone;
  SkLimit limits[SK_GOAL_MOST_LIMITS];
} SkGoal;

/* Whether @seat played against the player's own. */
gboolean sk_result_is_rival (const SkResult *result, int seat);

/* Whether the player met @self in @result. No match counts that was slowed, helped, only watched,
 * or won by default. */
gboolean sk_goal_is_met (const SkGoal *self, const SkResult *result);
