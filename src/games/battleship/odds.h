/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

/* Where the ships that are still afloat may be, if every layout that fits the shots so far is
 * equally likely. Ships that have been hit are computed jointly, by going through every way in
 * which they can explain the hits. The others are kept clear of those, but not of each other. */
typedef struct
{
  /* By cell, the chance that a ship which has been hit lies there. */
  float wounded[SK_MAX_CELLS];
  /* By length and cell, the chance that a ship which has not been hit lies there. */
  float unfound[SK_LONGEST_SHIP + 1][SK_MAX_CELLS];
} SkOdds;

/* Works out the odds from the marks of @target and the lengths of its ships. */
void sk_odds_compute (SkOdds *self, const SkBoard *target);

/* The chance that a ship which has not been hit lies on @cell. */
double sk_odds_sum_unfound (const SkOdds *self, int cell);

/* Sets @chances, by cell, to that of a hit on @target: 0 where it has been fired at. */
void sk_odds_get_chances (const SkBoard *target, float chances[SK_MAX_CELLS]);
