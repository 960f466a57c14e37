/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/outcome.h"

#include "core/text.h"

#include <glib/gi18n.h>

char *
sk_outcome_get_title (const SkResult *result)
{
  if (result->outcome == SK_OUTCOME_SCORED)
    return g_strdup (_ ("Game Over"));
  if (result->winner == SK_NO_SEAT)
    return g_strdup (_ ("Draw"));
  if (result->outcome == SK_OUTCOME_SHARED)
    return sk_text_format (_ ("%s Wins"), result->names[result->winner]);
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
    return sk_text_format (_ ("%s lost the connection"), loser);
  if (g_str_equal (result->reason, "timeout"))
    return sk_text_format (_ ("%s ran out of time"), loser);
  if (g_str_equal (result->reason, "contradiction"))
    return sk_text_format (_ ("The hits and misses that %s reported contradict each other"), loser);
  return sk_text_format (_ ("%s left the game"), loser);
}
