/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* For the rules */

/* Fills the first @n of @places from as many @scores: the highest is first, equal scores share a
 * place, and the next place is then left out, as in 1, 1, 3. Fold any tiebreak into the scores. */
void sk_rank_by_scores (int *places, const int *scores, int n);

/* Gives each seat of @setup the place of its team among the teams, as in 1, 2, 1, 2. @team_scores
 * has one for each team's number. */
void sk_rank_by_team_scores (int *places, const SkSetup *setup, const int *team_scores);

/* Puts @winner first and all others second, or all first if that is SK_NO_SEAT. */
void sk_rank_by_winner (int *places, int n_seats, int winner);

/* The one of @n_seats that alone is first in @places, or SK_NO_SEAT. */
int sk_rank_find_winner (const int *places, int n_seats);

/* For the referee */

/* Completes the ranking and the winner of a match that has ended. A side whose seats all have their
 * bit set in @leavers comes last; if all sides have, it is a draw. */
void sk_rank_finish (SkGameState *state, const SkSetup *setup, guint leavers);

/* Adds "ranking" and "figures" to a last @view. */
void sk_rank_write (const SkGameState *state, const SkSetup *setup, JsonObject *view);

/* For whoever shows or stores a result */

/* How a match ended. A plain value. */
typedef struct
{
  int n_seats;
  /* From 1 to @n_seats. After a draw, and where all played for one score, all are 1. */
  int places[SK_MAX_SEATS];
  /* SK_NO_SEAT unless one seat alone is first. */
  int winner;
  /* For each seat, the values of the mode's figures, if they are known. */
  gboolean has_figures;
  int figures[SK_MAX_SEATS][SK_MAX_FIGURES];
  /* In a game that keeps scores. */
  int score;
  int tiebreak;
  int seconds;
} SkRanking;

/* Reads the last @view of a match of @setup. Without a sound "ranking", places follow from the
 * winner. */
SkRanking sk_ranking_read (const SkSetup *setup, JsonObject *view);

/* How a match of @setup ends for those who leave it in the seats whose bit is set in @leavers:
 * last, unless all leave or play for one score. Nothing else is known. */
SkRanking sk_ranking_new_for_leavers (const SkSetup *setup, guint leavers);

/* Fills @seats with all seats, the best first. Among equals, teams stay together, and within them
 * the first figure decides. */
void sk_ranking_sort (const SkRanking *self, const SkSetup *setup, int *seats);

/* @value as it is shown, such as "12", "75%" or "1:05". */
char *sk_figure_format (SkFigureKind kind, int value);
