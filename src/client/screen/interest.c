/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/screen/interest.h"

SkInterest
sk_interest_get (const SkListEntry *match)
{
  if (match == NULL || match->match.setup.game == NULL)
    return SK_INTEREST_NONE;
  if (match->match.has_phones && sk_game_is_real_time (match->match.setup.game))
    return SK_INTEREST_NEEDED;
  return match->match.is_in_cup ? SK_INTEREST_CUP : SK_INTEREST_CASUAL;
}

static int
rate (const SkListEntry *entry)
{
  const SkMatchEntry *match;
  int n_people = 0;

  if (sk_interest_get (entry) == SK_INTEREST_NONE)
    return 0;
  match = &entry->match;
  for (int seat = 0; seat < match->n_players; seat++)
    n_people += match->setup.levels[seat] == SK_LEVEL_HUMAN;
  return 1000 * (int) sk_interest_get (entry) + 10 * n_people
         + 2 * sk_game_is_real_time (match->setup.game) + (match->phase == SK_PHASE_PLAYING);
}

gboolean
sk_interest_exceeds (const SkListEntry *match, const SkListEntry *other)
{
  return rate (match) > rate (other);
}

const SkListEntry *
sk_interest_find_best (SkRoster *roster, gint64 except)
{
  GListModel *matches = sk_roster_get_list (roster, SK_LIST_MATCHES);
  const SkListEntry *best = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (matches); i++)
    {
      g_autoptr (SkRosterItem) item = g_list_model_get_item (matches, i);
      const SkListEntry *entry = sk_roster_item_get_entry (item);

      if (entry->id != except && sk_interest_exceeds (entry, best))
        best = entry;
    }
  return best;
}
