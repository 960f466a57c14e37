/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/past-fleets.h"

#include "core/settings.h"

#define KEY "past-fleets"
/* It is part of each entry's name, so that a later format leaves these entries alone. */
#define FORMAT 1

static char *
name_entry (const char *player, int side)
{
  return g_strdup_printf ("%d/%d/%s", FORMAT, side, player);
}

SkHabits
sk_past_fleets_load (const char *player, int side)
{
  g_autofree char *name = name_entry (player, side);
  g_autofree char *text = sk_settings_dup_entry (KEY, name);
  g_auto (GStrv) fleets = g_strsplit (text != NULL ? text : "", " ", -1);
  SkHabits habits = { .side = side };

  for (char **fleet = fleets; *fleet != NULL; fleet++)
    sk_habits_add (&habits, *fleet);
  return habits;
}

void
sk_past_fleets_add (const char *player, const SkBoard *board)
{
  SkHabits habits = sk_past_fleets_load (player, board->fleet.side);
  g_autofree char *name = name_entry (player, board->fleet.side);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!sk_habits_add (&habits, board->marks))
    return;

  for (int i = 0; i < habits.n_fleets; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", habits.fleets[i]);
  sk_settings_set_entry (KEY, name, text->str);
}
