/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/game-chooser.h"

#include "games/games.h"

#include <glib/gi18n.h>

SkChooser *
sk_game_chooser_new (const SkChoice *others, int n_others)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (SkChoice));

  g_array_append_vals (choices, &(SkChoice){ NULL, N_ ("All Games") }, 1);
  /* Several sets of rules may go by one id. */
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    if (sk_game_find (sk_games, (*game)->id, NULL) == *game)
      g_array_append_vals (choices, &(SkChoice){ (*game)->id, (*game)->title }, 1);
  g_array_append_vals (choices, others, n_others);
  return sk_chooser_new (_ ("Game"), &g_array_index (choices, SkChoice, 0), (int) choices->len,
                         NULL);
}
