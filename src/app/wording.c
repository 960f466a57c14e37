/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/wording.h"

#include "core/text.h"
#include "games/games.h"

#include <glib/gi18n.h>

void
sk_wording_append (GString *line, const char *part)
{
  sk_text_append (line, " · ", part);
}

char *
sk_wording_describe_options (const SkSetup *setup)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < setup->mode->n_options; i++)
    if (setup->choices[i] != 0 || !setup->mode->has_house_rules)
      sk_wording_append (line, _ (setup->mode->options[i].choices[setup->choices[i]].title));
  return g_string_free (line, FALSE);
}

char *
sk_wording_describe_mode (const SkSetup *setup)
{
  g_autofree char *options = sk_wording_describe_options (setup);
  GString *line = g_string_new (NULL);

  if (setup->game->n_modes > 1 || setup->mode->is_new)
    sk_wording_append (line, _ (setup->mode->title));
  sk_wording_append (line, options);
  return g_string_free (line, FALSE);
}

char *
sk_wording_describe_setup (const SkSetup *setup)
{
  g_autofree char *mode = NULL;
  GString *line;

  if (setup->game == NULL)
    return g_strdup (_ ("A game from a newer Skirmish"));

  line = g_string_new (_ (setup->game->title));
  mode = sk_wording_describe_mode (setup);
  sk_wording_append (line, mode);
  return g_string_free (line, FALSE);
}

char *
sk_wording_name_mode (const char *game, const char *mode)
{
  const SkGame *rules = sk_game_find (sk_games, game, mode);
  const SkMode *known = rules != NULL ? sk_game_find_mode (rules, mode) : NULL;
  GString *line = g_string_new (rules != NULL ? _ (rules->title) : game);

  if (known != NULL && (rules->n_modes > 1 || known->is_new))
    sk_wording_append (line, _ (known->title));
  return g_string_free (line, FALSE);
}

char *
sk_wording_describe_record (int wins, int losses, int draws)
{
  g_autofree char *won = g_strdup_printf (ngettext ("%d win", "%d wins", wins), wins);
  g_autofree char *lost = g_strdup_printf (ngettext ("%d loss", "%d losses", losses), losses);
  g_autofree char *drawn = g_strdup_printf (ngettext ("%d draw", "%d draws", draws), draws);

  return g_strjoin (" · ", won, lost, draws > 0 ? drawn : NULL, NULL);
}

char *
sk_wording_list_players (const SkMatchEntry *entry)
{
  GString *line = g_string_new (NULL);

  for (int seat = 0; seat < entry->n_players; seat++)
    sk_text_append (line, ", ", entry->players[seat]);
  return g_string_free (line, FALSE);
}

char *
sk_wording_describe_table (const SkMatchEntry *table)
{
  g_autofree char *players = sk_wording_list_players (table);

  return sk_text_format (
      /* Translators: the names of those who wait, then how many seats they fill of how many. */
      ngettext ("%s · %u of %d seat taken", "%s · %u of %d seats taken", table->n_seats), players,
      (guint) table->n_players, table->n_seats);
}

char *
sk_wording_describe_player (const SkPlayerEntry *player)
{
  const char *game = player->game != NULL ? _ (player->game->title) : _ ("a game");

  switch (player->activity)
    {
    case SK_ACTIVITY_WAITING:
      return g_strdup_printf (_ ("Waiting to play %s"), game);
    case SK_ACTIVITY_PLAYING:
      return g_strdup_printf (_ ("Playing %s"), game);
    case SK_ACTIVITY_SOLO:
      return g_strdup_printf (_ ("Playing %s solo"), game);
    case SK_ACTIVITY_FINISHED:
      return g_strdup_printf (_ ("Just finished %s"), game);
    case SK_ACTIVITY_WATCHING:
      return g_strdup_printf (_ ("Watching %s"), game);
    case SK_ACTIVITY_AWAY:
      return g_strdup (_ ("Reconnecting…"));
    default:
      return g_strdup (_ ("Free to play"));
    }
}

char *
sk_wording_describe_tally (const SkTableSeat *seat, const char *separator)
{
  g_autofree char *wins =
      g_strdup_printf (ngettext ("%d win", "%d wins", seat->n_wins), seat->n_wins);
  g_autofree char *points =
      g_strdup_printf (ngettext ("%d point", "%d points", seat->points), seat->points);

  return g_strjoin (separator, wins, points, NULL);
}
