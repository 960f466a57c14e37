/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/mission-news.h"

#include "core/text.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/mission.h"

#include <glib/gi18n.h>

#define URGENT_TICKS (20 * SK_TICKS_PER_SECOND)

static char *
format_par (const SkMelee *melee)
{
  return sk_text_format_time (sk_mission_designs[sk_mission_get_index (melee)].par);
}

static char *
describe_enemies (const SkMelee *melee)
{
  int count = sk_mission_count_enemies (melee);

  return g_strdup_printf (ngettext ("%d enemy left", "%d enemies left", count), count);
}

static void
show_scores (const SkMeleeNews *self, const SkMelee *melee)
{
  g_autofree char *par = format_par (melee);
  g_autofree char *caption = g_strconcat ("★ ", par, NULL);
  g_autofree char *clock = sk_text_format_time (sk_mission_get_seconds (melee));
  g_autofree char *enemies = describe_enemies (melee);
  /* Translators: how many tanks there are to replace a wreck. */
  g_autofree char *spares = g_strdup_printf (_ ("Spares: %d"), melee->spares);
  gboolean is_placing = melee->state.phase == SK_PHASE_PLACING;

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      sk_scoreboard_set_score (self->scoreboard, seat, melee->fighters[seat].tank.score);
      sk_scoreboard_set_out (self->scoreboard, seat, !sk_melee_is_alive (melee, seat));
    }
  sk_scoreboard_set_clock (self->scoreboard, clock, melee->clock < URGENT_TICKS);
  sk_scoreboard_set_caption (self->scoreboard, caption);
  sk_action_field_set_status (self->field, SK_STATUS_START, enemies);
  sk_action_field_set_status (self->field, SK_STATUS_CENTER, is_placing ? NULL : spares);
  sk_action_field_set_status (self->field, SK_STATUS_END, is_placing ? NULL : clock);
}

void
sk_mission_news_tell (const SkMeleeNews *self, const SkMelee *previous, const SkMelee *melee)
{
  g_autofree char *enemies = describe_enemies (melee);
  g_autofree char *description = NULL;

  show_scores (self, melee);
  description = sk_scoreboard_describe (self->scoreboard);
  sk_action_field_set_description (self->field, description);
  if (previous == NULL)
    {
      sk_kill_feed_begin (self->feed, sk_playfield_get_seating (SK_PLAYFIELD (self->field)));
      return;
    }

  if (melee->state.phase != SK_PHASE_PLAYING)
    return;
  if (sk_mission_count_enemies (melee) < sk_mission_count_enemies (previous))
    sk_kill_feed_add_news (self->feed, SK_NO_SEAT, enemies);
  if (melee->spares == 0 && previous->spares > 0)
    sk_kill_feed_add_news (self->feed, SK_NO_SEAT, _ ("No spare tank is left"));
  if (melee->clock < URGENT_TICKS && previous->clock >= URGENT_TICKS)
    sk_kill_feed_add_news (self->feed, SK_NO_SEAT, _ ("Time is running out"));
}

char *
sk_mission_describe_result (const SkMelee *melee)
{
  int losses = sk_mission_count_losses (melee);
  g_autofree char *par = format_par (melee);
  g_autofree char *time = sk_text_format_time (sk_mission_get_seconds (melee));
  /* Translators: the time that a mission took, and the time that earns a star. */
  g_autofree char *pace = g_strdup_printf (_ ("Time %s, par %s"), time, par);
  g_autofree char *lost =
      g_strdup_printf (ngettext ("%d tank lost", "%d tanks lost", losses), losses);

  if (sk_mission_count_enemies (melee) > 0)
    return melee->clock == 0 ? g_strdup (_ ("Time ran out")) : describe_enemies (melee);
  return g_strjoin (" · ", losses > 0 ? lost : _ ("No tank lost"), pace, NULL);
}
