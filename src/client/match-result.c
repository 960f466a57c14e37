/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-result.h"

#include <glib/gi18n.h>

static char *
name_seat (const SkSetup *setup, int seat, const char *name)
{
  SkLevel level = setup->levels[seat];

  if (level == SK_LEVEL_HUMAN)
    return g_strdup (name);
  /* In a cup, each computer has a name. */
  if (*name != '\0' && !g_str_equal (name, "Computer"))
    return g_strdup_printf ("%s (%s)", name, sk_level_get_title (level));
  /* Among many, each goes by its emblem. */
  if (setup->mode->is_new)
    return g_strdup_printf ("%s (%s)", sk_emblem_get_name (seat), sk_level_get_title (level));
  /* Translators: %s is a difficulty, such as "Hard". */
  return g_strdup_printf (_ ("Computer (%s)"), sk_level_get_title (level));
}

void
sk_seating_read (SkSeating *seating, const SkMatchEvent *match)
{
  seating->setup = match->setup;
  seating->is_in_cup = match->is_in_cup;
  seating->elapsed = match->elapsed;
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    seating->names[seat] = name_seat (&match->setup, seat, match->names[seat]);
}

void
sk_seating_read_replay (SkSeating *seating, const SkMatchEvent *match)
{
  sk_seating_read (seating, match);
  seating->is_local = TRUE;
  seating->is_replay = TRUE;
  if (match->seat != SK_NO_SEAT && !sk_game_is_real_time (match->setup.game))
    seating->is_here[match->seat] = TRUE;
}

gboolean
sk_seating_hand_over (SkSeating *seating, const SkSeatEvent *event)
{
  gboolean was_computer =
      event->seat != SK_NO_SEAT && seating->setup.levels[event->seat] != SK_LEVEL_HUMAN;
  g_autofree char *old_name = NULL;

  if ((was_computer && event->state != SK_SEAT_JOINED)
      || !sk_event_apply_seat (event, &seating->setup))
    return FALSE;

  old_name = seating->names[event->seat];
  seating->names[event->seat] = name_seat (&seating->setup, event->seat,
                                           event->state == SK_SEAT_JOINED ? event->name : old_name);
  seating->is_away[event->seat] = FALSE;
  return TRUE;
}
