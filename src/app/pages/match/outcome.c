/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/outcome.h"

#include "core/text.h"
#include "playfield/paint/players.h"

#include <glib/gi18n.h>

/* The team that alone is first, or SK_NO_TEAM. */
static int
find_winning_team (const SkResult *result)
{
  int team = SK_NO_TEAM;

  for (int seat = 0; result->has_teams && seat < result->n_seats; seat++)
    if (result->places[seat] == 1)
      {
        if (team != SK_NO_TEAM && team != result->teams[seat])
          return SK_NO_TEAM;
        team = result->teams[seat];
      }
  return team;
}

char *
sk_outcome_get_title (const SkResult *result)
{
  int team = find_winning_team (result);

  if (result->outcome == SK_OUTCOME_SCORED)
    return g_strdup (_ ("Game Over"));
  if (result->outcome == SK_OUTCOME_WON)
    return g_strdup (_ ("Victory!"));
  if (team != SK_NO_TEAM)
    return sk_text_format (_ ("%s Wins"), sk_team_get_name (team));
  if (result->outcome == SK_OUTCOME_LOST && (result->n_seats == 2 || result->winner == SK_NO_SEAT))
    return g_strdup (_ ("Defeat"));
  if (result->winner == SK_NO_SEAT)
    return g_strdup (_ ("Draw"));
  return sk_text_format (_ ("%s Wins"), result->names[result->winner]);
}

char *
sk_outcome_describe_place (const SkResult *result)
{
  if (result->outcome != SK_OUTCOME_LOST || result->n_seats <= 2 || result->has_teams
      || result->own_seat == SK_NO_SEAT)
    return NULL;
  return g_strdup_printf (_ ("Place %d of %d"), result->places[result->own_seat], result->n_seats);
}

char *
sk_outcome_explain (const SkResult *result)
{
  const char *loser;

  if (result->reason == NULL || result->winner == SK_NO_SEAT || result->n_seats != 2)
    return sk_result_has_variant (result, "helped") ? g_strdup (_ ("With help")) : NULL;

  loser = result->names[1 - result->winner];
  if (g_str_equal (result->reason, "dropped"))
    return sk_text_format (_ ("%s lost the connection"), loser);
  if (g_str_equal (result->reason, "timeout"))
    return sk_text_format (_ ("%s ran out of time"), loser);
  if (g_str_equal (result->reason, "contradiction"))
    return sk_text_format (_ ("The hits and misses that %s reported contradict each other"), loser);
  return sk_text_format (_ ("%s left the game"), loser);
}
