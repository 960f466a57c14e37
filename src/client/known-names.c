/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/known-names.h"

#include "core/settings.h"

#include <glib/gi18n.h>

#define KEY "player-names"
#define MOST_NAMES 24

GStrv
sk_known_names_list (void)
{
  g_auto (GStrv) known = g_settings_get_strv (sk_settings_get (), KEY);
  /* Translators: nicknames for players who have no keyboard, with commas between them. */
  g_auto (GStrv) nicknames = g_strsplit (_ ("Ace,Blaze,Comet,Dash,Echo,Flint,Ghost,Hawk"), ",", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_addv (names, (const char **) known);
  for (GStrv name = nicknames; *name != NULL; name++)
    if (!g_strv_contains ((const char *const *) known, *name))
      g_strv_builder_add (names, *name);
  return g_strv_builder_end (names);
}

void
sk_known_names_add (const char *name)
{
  g_auto (GStrv) known = g_settings_get_strv (sk_settings_get (), KEY);
  const char *names[MOST_NAMES + 1] = { name };
  int count = 1;

  for (GStrv other = known; *other != NULL && count < MOST_NAMES; other++)
    if (!g_str_equal (*other, name))
      names[count++] = *other;
  g_settings_set_strv (sk_settings_get (), KEY, names);
}
