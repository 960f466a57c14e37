/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/goal.h"

#include "client/progress/missions.h"

static gboolean
is_fair (const SkResult *result)
{
  return result->own_seat != SK_NO_SEAT && result->outcome != SK_OUTCOME_WATCHED
         && (result->reason == NULL || result->outcome == SK_OUTCOME_SCORED)
         && !sk_result_has_variant (result, "slow") && !sk_result_has_variant (result, "helped");
}

gboolean
sk_result_is_rival (const SkResult *result, int seat)
{
  return seat != result->own_seat
         && (!result->has_teams || result->teams[seat] != result->teams[result->own_seat]);
}

static gboolean
has_rivals (const SkGoal *self, const SkResult *result)
{
  int count = 0;

  for (int seat = 0; seat < result->n_seats; seat++)
    {
      SkLevel level = result->levels[seat];

      count += sk_result_is_rival (result, seat)
               && (level == SK_LEVEL_HUMAN ? SK_LEVEL_NORMAL : level) >= self->level;
    }
  return count >= self->n_rivals;
}

static gboolean
is_first (const SkGoal *self, const SkResult *result)
{
  for (int seat = 0; seat < result->n_seats && !self->takes_draw; seat++)
    if (sk_result_is_rival (result, seat) && result->places[seat] == 1)
      return FALSE;
  return result->places[result->own_seat] == 1;
}

static gboolean
is_within (const SkLimit *limit, const SkResult *result)
{
  int value = 0;

  if (g_str_equal (limit->figure, "score"))
    value = result->score;
  else if (g_str_equal (limit->figure, "tiebreak"))
    value = result->tiebreak;
  else if (g_str_equal (limit->figure, "mission"))
    value = sk_result_get_mission (result);
  else if (!sk_result_find_figure (result, limit->figure, &value))
    return FALSE;
  return value >= limit->least && value <= limit->most;
}

gboolean
sk_goal_is_met (const SkGoal *self, const SkResult *result)
{
  if (!g_str_equal (self->game, result->game)
      || (self->mode != NULL && !g_str_equal (self->mode, result->mode)) || !is_fair (result))
    return FALSE;
  if ((self->is_alone && result->n_seats > 1) || !has_rivals (self, result)
      || (self->needs_win && !is_first (self, result)))
    return FALSE;
  for (int i = 0; i < SK_GOAL_MOST_LIMITS && self->limits[i].figure != NULL; i++)
    if (!is_within (&self->limits[i], result))
      return FALSE;
  return TRUE;
}
