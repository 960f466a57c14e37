/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/salvo.h"

/* How a turn's chance of a hit compares with the best that there was. */
typedef enum
{
  SK_GRADE_BEST,
  SK_GRADE_GOOD,
  SK_GRADE_WEAK,
  SK_GRADE_MISTAKE,
} SkGrade;

typedef struct
{
  /* What the shooter knew, and by cell the chance of a hit that follows from that. */
  SkBoard known;
  float chances[SK_MAX_CELLS];
  SkSalvo fired;
  /* As many shots, at the likeliest cells, the best first. */
  SkSalvo likeliest;
  /* The mean chance of a hit of each of those two. */
  double chance;
  double best_chance;
  SkGrade grade;
} SkReviewTurn;

/* One player's shots in a game that is over, each with its odds. */
typedef struct
{
  /* The board that was fired at, as it ended. */
  SkBoard target;
  /* The mean, over all turns, of the chance taken as a share of the best. */
  double aim;
  double expected_hits;
  int n_turns;
  SkReviewTurn turns[];
} SkReview;

/* Whether @target has been fired at, and has the turn of every shot. */
gboolean sk_review_is_possible (const SkBoard *target);

/* Goes through the shots at @target, which can take a second. Free the result with g_free(). */
SkReview *sk_review_new (const SkBoard *target);
