/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-result.h"

#include <glib/gi18n.h>

static char *
name_seat (const char *name, SkLevel level)
{
  if (level == SK_LEVEL_HUMAN)
    return g_strdup (name);
  /* In a cup, each computer has a name. */
  if (*name != '\0' && !g_str_equal (name, "Computer"))
    return g_strdup_printf ("%s (%s)", name, sk_level_get_title (level));
  /* Translators: %s is a difficulty, such as "Hard". */
  return g_strdup_printf (_ ("Computer (%s)"), sk_level_get_title (level));
}

void
sk_seating_read (SkSeating *seating, const SkMatchEvent *match)
{
  seating->setup = match->setup;
  seating->is_in_cup = match->is_in_cup;
  seating->elapsed = match->elapsed;
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    seating->names[seat] = name_seat (match->names[seat], match->setup.levels[seat]);
}

const char *
sk_seating_get_variant (const SkSeating *seating)
{
  int n_seats = seating->setup.n_seats;
  g_autofree char *variant = g_strdup_printf ("%d-seats", n_seats);

  if (seating->is_slow)
    return "slow";
  return seating->setup.game->keeps_scores && n_seats > 1 ? g_intern_string (variant) : "";
}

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

SkResult
sk_match_result_new (const SkSeating *seating, const SkViewSummary *view, int winner,
                     const char *reason)
{
  const SkSetup *setup = &seating->setup;
  SkResult result = {
    .finished_at = g_get_real_time () / G_USEC_PER_SEC,
    .game = setup->game->id,
    .mode = setup->mode->id,
    .variant = sk_seating_get_variant (seating),
    .n_seats = setup->n_seats,
    .own_seat = sk_seating_get_own_seat (seating),
    .winner = winner,
    .outcome = judge (seating, winner),
    .reason = reason,
    .score = view->score,
    .tiebreak = view->tiebreak,
    .seconds = view->seconds,
  };

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      result.names[seat] = seating->names[seat];
      result.levels[seat] = setup->levels[seat];
    }
  return result;
}
