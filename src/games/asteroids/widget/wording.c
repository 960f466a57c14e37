/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/widget/wording.h"

#include "core/text.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

void
sk_asteroids_announce_wave (SkActionField *field, int wave, int bonus)
{
  g_autofree char *title = g_strdup_printf (_ ("Wave %d"), wave);
  g_autofree char *detail = g_strdup_printf (
      ngettext ("Sector cleared: %d bonus point", "Sector cleared: %d bonus points", bonus), bonus);

  sk_action_field_announce (field, title, detail);
  sk_sound_play (SK_SOUND_LEVEL_UP, 0);
}

char *
sk_asteroids_describe_end (int ticks, int wave)
{
  g_autofree char *time = sk_text_format_time (ticks / SK_TICKS_PER_SECOND);

  /* Translators: %s is minutes and seconds, such as 2:05. */
  return g_strdup_printf (_ ("Alive for %s in all, as far as wave %d"), time, wave);
}

char *
sk_asteroids_describe_score (int tiebreak, int seconds)
{
  g_autofree char *time = sk_text_format_time (seconds);

  /* Translators: %s is minutes and seconds, such as 2:05. */
  return g_strdup_printf (_ ("%s alive"), time);
}
