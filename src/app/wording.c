/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/wording.h"

#include "core/text.h"
#include "games/games.h"
#include "net/connection.h"

#include <glib/gi18n.h>

char *
sk_wording_read_name (JsonObject *message, const char *member)
{
  return sk_text_clean (sk_json_get_string (message, member), SK_LONGEST_NAME);
}

char *
sk_wording_name_seat (const char *name, SkLevel level)
{
  g_autofree char *clean = sk_text_clean (name, SK_LONGEST_NAME);

  if (level == SK_LEVEL_HUMAN)
    return g_steal_pointer (&clean);
  /* In a cup, each computer has a name. */
  if (*clean != '\0' && !g_str_equal (clean, "Computer"))
    return g_strdup_printf ("%s (%s)", clean, sk_level_get_title (level));
  /* Translators: %s is a difficulty, such as "Hard". */
  return g_strdup_printf (_ ("Computer (%s)"), sk_level_get_title (level));
}

void
sk_wording_append (GString *line, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", part);
}

char *
sk_wording_describe_mode (const SkSetup *setup)
{
  GString *line = g_string_new (NULL);

  if (setup->game->n_modes > 1)
    sk_wording_append (line, _ (setup->mode->title));
  for (int i = 0; i < setup->mode->n_options; i++)
    sk_wording_append (line, _ (setup->mode->options[i].choices[setup->choices[i]].title));
  return g_string_free (line, FALSE);
}

char *
sk_wording_describe_entry (JsonObject *entry)
{
  g_autofree char *mode = NULL;
  GString *line;
  SkSetup setup;

  if (!sk_setup_read (&setup, sk_games, entry, NULL))
    return g_strdup (_ ("A game from a newer Skirmish"));

  line = g_string_new (_ (setup.game->title));
  mode = sk_wording_describe_mode (&setup);
  sk_wording_append (line, mode);
  return g_string_free (line, FALSE);
}

char *
sk_wording_list_players (JsonObject *entry)
{
  GString *line = g_string_new (NULL);

  for (guint seat = 0; seat < MIN (sk_json_get_length (entry, "players"), SK_MAX_SEATS); seat++)
    {
      g_autofree char *name =
          sk_text_clean (sk_json_get_string_at (entry, "players", seat), SK_LONGEST_NAME);

      g_string_append_printf (line, "%s%s", seat > 0 ? ", " : "", name);
    }
  return g_string_free (line, FALSE);
}
