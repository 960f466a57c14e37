/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/wording.h"

#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define MOST_LEADERS_NAMED 3

const char *
sk_standings_describe_rule (void)
{
  return _ ("Everyone you play against is worth 3 points if you have beaten them more often than "
            "they have beaten you, 2 if you are level, and 1 if you are behind. To climb, play new "
            "people.");
}

char *
sk_standings_describe_leaders (const SkStandings *standings, gboolean is_over)
{
  const GArray *players = standings->players;
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (; count < players->len && g_array_index (players, SkStanding, count).place == 1; count++)
    sk_text_append (names, ", ", g_array_index (players, SkStanding, count).name);

  if (count == 0)
    return g_strdup (_ ("Who Will Win the Night?"));
  if (count > MOST_LEADERS_NAMED)
    return g_strdup (_ ("Level at the Top"));
  if (count > 1)
    /* Translators: two or three names, with commas between them. */
    return sk_text_format (_ ("Level at the Top: %s"), names->str);
  return sk_text_format (is_over ? _ ("%s Won the Night") : _ ("%s Leads"), names->str);
}

char *
sk_standings_name_party (const char *host_name)
{
  /* Translators: the name of the person or the computer that hosts it. */
  return sk_text_format (_ ("%s’s Party"), host_name);
}

char *
sk_standings_describe_party (const SkStandings *standings, const char *host_name)
{
  g_autofree char *party = sk_standings_name_party (host_name);
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (standings->began);
  /* Translators: the day of a party, in the format of g_date_time_format(). */
  g_autofree char *day = began != NULL ? g_date_time_format (began, _ ("%-d %b %Y")) : NULL;
  g_autofree char *matches = sk_award_describe_value (SK_AWARD_MATCHES, standings->n_played);
  GString *line = g_string_new (NULL);

  sk_wording_append (line, *host_name != '\0' ? party : NULL);
  if (standings->n_played > 0)
    {
      sk_wording_append (line, day);
      sk_wording_append (line, matches);
    }
  return g_string_free (line, FALSE);
}

const char *
sk_award_get_title (SkAwardKind kind)
{
  static const char *const titles[SK_N_AWARDS] = {
    [SK_AWARD_KILLS] = N_ ("Most Kills"),
    [SK_AWARD_AIM] = N_ ("Best Aim"),
    [SK_AWARD_STREAK] = N_ ("Longest Streak"),
    [SK_AWARD_MATCHES] = N_ ("Most Matches"),
  };

  return _ (titles[kind]);
}

char *
sk_award_list_holders (const SkAward *award)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < award->n_names; i++)
    sk_text_append (names, ", ", award->names[i]);
  return g_string_free (names, FALSE);
}

char *
sk_award_describe_value (SkAwardKind kind, int value)
{
  if (kind == SK_AWARD_KILLS)
    return g_strdup_printf (ngettext ("%d kill", "%d kills", value), value);
  if (kind == SK_AWARD_AIM)
    return g_strdup_printf (_ ("%d%% on target"), value);
  if (kind == SK_AWARD_STREAK)
    return g_strdup_printf (ngettext ("%d win in a row", "%d wins in a row", value), value);
  return g_strdup_printf (ngettext ("%d match", "%d matches", value), value);
}
