/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/party-modes.h"

#include "core/settings.h"
#include "games/games.h"

#include <glib/gi18n.h>

#define KEY "last-choices"

static char *
name_mode_entry (const SkGame *game)
{
  return g_strconcat (game->id, "/party-mode", NULL);
}

static char *
name_option_entry (const SkSetup *setup, int index)
{
  return g_strjoin ("/", setup->game->id, setup->mode->id, setup->mode->options[index].id, NULL);
}

const SkGame *
sk_party_find_game (const char *id)
{
  const SkGame *const *game = sk_games;

  while (*game != NULL
         && !((*game)->modes[0].is_new && (id == NULL || g_str_equal ((*game)->id, id))))
    game++;
  return *game;
}

const char *
sk_party_get_title (const SkGame *game)
{
  return game->modes[0].max_seats > 2 ? _ ("Party") : _ (game->modes[0].title);
}

SkSetup
sk_party_recall_setup (const SkGame *game, const SkMode *mode)
{
  SkSetup setup = sk_setup_new_for_mode (game, mode);

  for (int i = 0; i < mode->n_options; i++)
    {
      g_autofree char *entry = name_option_entry (&setup, i);
      g_autofree char *last = sk_settings_dup_entry (KEY, entry);

      for (int choice = 0; choice < mode->options[i].n_choices; choice++)
        if (g_strcmp0 (mode->options[i].choices[choice].id, last) == 0)
          setup.choices[i] = choice;
    }
  return setup;
}

SkSetup
sk_party_recall_mode (const SkGame *game)
{
  g_autofree char *entry = name_mode_entry (game);
  g_autofree char *last = sk_settings_dup_entry (KEY, entry);
  const SkMode *mode = sk_game_find_mode (game, last);

  return sk_party_recall_setup (game, mode != NULL ? mode : game->modes);
}

void
sk_party_remember (const SkSetup *setup)
{
  g_autofree char *mode_entry = name_mode_entry (setup->game);

  sk_settings_set_entry (KEY, mode_entry, setup->mode->id);
  for (int i = 0; i < setup->mode->n_options; i++)
    {
      g_autofree char *entry = name_option_entry (setup, i);

      sk_settings_set_entry (KEY, entry, setup->mode->options[i].choices[setup->choices[i]].id);
    }
}
