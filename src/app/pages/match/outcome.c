/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/outcome.h"

#include <glib/gi18n.h>

static SkOutcome
judge (const SkSeating *seating, int winner)
{
  if (seating->setup.game->keeps_scores)
    return SK_OUTCOME_SCORED;
  if (sk_seating_count_here (seating) != 1)
    return SK_OUTCOME_SHARED;
  if (winner == SK_NO_SEAT)
    return SK_OUTCOME_DRAWN;
  return seating->is_here[winner] ? SK_OUTCOME_WON : SK_OUTCOME_LOST;
}

/* Our own string for the reason, since the host's could be anything. */
static const char *
read_reason (JsonObject *view)
{
  static const char *const reasons[] = { "left", "dropped", "timeout", "contradiction" };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_strcmp0 (sk_json_get_string (view, "reason"), reasons[i]) == 0)
      return reasons[i];
  return NULL;
}

SkResult
sk_outcome_read (const SkSeating *seating, JsonObject *view)
{
  const SkSetup *setup = &seating->setup;
  int winner = sk_view_get_seat (view, "winner", setup->n_seats);
  SkResult result = {
    .finished_at = g_get_real_time () / G_USEC_PER_SEC,
    .game = setup->game->id,
    .mode = setup->mode->id,
    .variant = sk_outcome_get_variant (seating),
    .n_seats = setup->n_seats,
    .own_seat = sk_seating_get_own_seat (seating),
    .winner = winner,
    .outcome = judge (seating, winner),
    .reason = read_reason (view),
    .score = sk_json_get_int (view, "score", 0),
    .tiebreak = sk_json_get_int (view, "tiebreak", 0),
    .seconds = sk_json_get_int (view, "seconds", 0),
  };

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      result.names[seat] = seating->names[seat];
      result.levels[seat] = setup->levels[seat];
    }
  return result;
}

const char *
sk_outcome_get_variant (const SkSeating *seating)
{
  int n_seats = seating->setup.n_seats;
  g_autofree char *variant = g_strdup_printf ("%d-seats", n_seats);

  if (seating->is_slow)
    return "slow";
  return seating->setup.game->keeps_scores && n_seats > 1 ? g_intern_string (variant) : "";
}

char *
sk_outcome_get_title (const SkResult *result)
{
  if (result->outcome == SK_OUTCOME_SCORED)
    return g_strdup (_ ("Game Over"));
  if (result->winner == SK_NO_SEAT)
    return g_strdup (_ ("Draw"));
  if (result->outcome == SK_OUTCOME_SHARED)
    return g_strdup_printf (_ ("%s Wins"), result->names[result->winner]);
  return g_strdup (result->outcome == SK_OUTCOME_WON ? _ ("Victory!") : _ ("Defeat"));
}

char *
sk_outcome_explain (const SkResult *result)
{
  const char *loser;

  if (result->reason == NULL || result->winner == SK_NO_SEAT || result->n_seats != 2)
    return NULL;

  loser = result->names[1 - result->winner];
  if (g_str_equal (result->reason, "dropped"))
    return g_strdup_printf (_ ("%s lost the connection"), loser);
  if (g_str_equal (result->reason, "timeout"))
    return g_strdup_printf (_ ("%s ran out of time"), loser);
  if (g_str_equal (result->reason, "contradiction"))
    return g_strdup_printf (_ ("The hits and misses that %s reported contradict each other"),
                            loser);
  return g_strdup_printf (_ ("%s left the game"), loser);
}
