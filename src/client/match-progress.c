/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-progress.h"

void
sk_match_progress_take (SkMatchProgress *self, const SkViewSummary *summary)
{
  int turn = self->has_view ? self->summary.turn : SK_NO_SEAT;

  if (turn != SK_NO_SEAT && turn != summary->turn && summary->reason == NULL)
    self->has_moved[turn] = TRUE;
  if (self->has_view && self->summary.phase == SK_PHASE_PLACING
      && summary->phase == SK_PHASE_PLAYING)
    self->has_placed = TRUE;
  self->summary = *summary;
  self->has_view = TRUE;
}

gboolean
sk_match_progress_is_own_turn (const SkMatchProgress *self, const SkSeating *seating)
{
  const SkViewSummary *view = &self->summary;

  if (!self->has_view || view->phase != SK_PHASE_PLAYING)
    return FALSE;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (seating->is_here[seat] && (view->turn == seat || view->is_awaited[seat]))
      return TRUE;
  return FALSE;
}

gboolean
sk_match_progress_has_played (const SkMatchProgress *self, const SkGame *game, int seat)
{
  if (sk_game_is_real_time (game))
    return self->summary.tick > 0;
  return self->has_placed || self->has_moved[seat];
}

SkResult
sk_match_progress_give_up (const SkMatchProgress *self, const SkSeating *seating)
{
  guint leavers = 0;
  SkRanking ranking;

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    leavers |= seating->is_here[seat] ? 1U << seat : 0;
  ranking = sk_ranking_new_for_leavers (&seating->setup, leavers);
  ranking.score = self->summary.score;
  ranking.tiebreak = self->summary.tiebreak;
  ranking.seconds = self->summary.seconds;
  return sk_result_new (seating, &ranking, "left");
}
