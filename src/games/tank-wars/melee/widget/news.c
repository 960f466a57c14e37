/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/news.h"

#include "core/text.h"
#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/rounds.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A streak shows on the scoreboard from this many kills on, and is news at each multiple. */
#define STREAK 3

#define URGENT_SECONDS 10
#define COUNTED_SECONDS 5

static const SkSeating *
get_seating (const SkMeleeNews *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self->field));
}

static const char *
get_name (const SkMeleeNews *self, int seat)
{
  const char *name = get_seating (self)->names[seat];

  return name != NULL ? name : "";
}

static int
count_seconds (int ticks)
{
  return (ticks + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND;
}

static void
show_scores (const SkMeleeNews *self, const SkMelee *melee)
{
  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      const SkFighter *fighter = &melee->fighters[seat];
      gboolean is_alive = sk_melee_is_alive (melee, seat);
      g_autofree char *streak =
          is_alive && fighter->streak >= STREAK ? g_strdup_printf ("×%d", fighter->streak) : NULL;

      sk_scoreboard_set_score (self->scoreboard, seat, fighter->tank.score);
      sk_scoreboard_set_out (self->scoreboard, seat,
                             !is_alive && melee->state.phase == SK_PHASE_PLAYING);
      sk_scoreboard_set_note (self->scoreboard, seat, streak);
    }
  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    sk_scoreboard_set_team_score (self->scoreboard, team, melee->team_scores[team]);
}

static void
show_clock (const SkMeleeNews *self, const SkMelee *melee)
{
  gboolean has_rounds = melee->mode == SK_MELEE_LAST_TANK;
  g_autofree char *clock = has_rounds ? g_strdup_printf (_ ("Round %d"), melee->round)
                                      : sk_text_format_time (count_seconds (melee->clock));
  /* Translators: the number of rounds that wins the match. */
  g_autofree char *goal = g_strdup_printf (_ ("First to %d"), SK_ROUNDS_TO_WIN);

  sk_scoreboard_set_clock (self->scoreboard, clock,
                           has_rounds ? melee->closing > 0 && melee->interval == 0
                                      : count_seconds (melee->clock) <= URGENT_SECONDS);
  sk_scoreboard_set_caption (self->scoreboard, has_rounds ? goal : NULL);
  sk_action_field_set_status (self->field, SK_STATUS_END,
                              melee->state.phase == SK_PHASE_PLACING ? NULL : clock);
}

static void
show_standing (const SkMeleeNews *self, const SkMelee *melee)
{
  g_autofree char *summary = sk_scoreboard_summarize (self->scoreboard);
  g_autofree char *description = sk_scoreboard_describe (self->scoreboard);

  sk_action_field_set_status (self->field, SK_STATUS_START,
                              melee->tick == 0 ? sk_tank_melee_get_layout_title (melee->map.layout)
                                               : summary);
  sk_action_field_set_description (self->field, description);
}

static void
tell_capture (const SkMeleeNews *self, const SkGameEvent *event)
{
  /* Translators: %s is a team. */
  g_autofree char *title = sk_text_format (_ ("%s scores"), sk_team_get_name (1 - event->detail));
  g_autofree char *detail =
      sk_text_format (_ ("%s has brought the flag home"), get_name (self, event->seat));

  sk_action_field_announce (self->field, title, detail);
}

static void
tell_round (const SkMeleeNews *self, const SkMelee *melee, int winner)
{
  g_autofree char *title = NULL;
  gboolean is_match_point;

  if (winner == SK_NO_SEAT)
    {
      sk_action_field_announce (self->field, _ ("Nobody is left"), NULL);
      return;
    }

  title = sk_text_format (_ ("%s wins the round"), get_name (self, winner));
  is_match_point = melee->fighters[winner].tank.score == SK_ROUNDS_TO_WIN - 1;
  sk_action_field_announce (self->field, title,
                            is_match_point ? _ ("One more wins the match") : NULL);
}

static void
tell_event (const SkMeleeNews *self, const SkMelee *melee, const SkGameEvent *event)
{
  if (event->kind == SK_MELEE_KILL)
    {
      SkSprite icon = sk_cause_get_icon (sk_melee_event_get_cause (event));

      sk_kill_feed_add (self->feed, sk_melee_event_get_attacker (event), event->seat, &icon);
    }
  else if (event->kind == SK_MELEE_FLAG_TAKEN)
    /* Translators: this follows a player's name. */
    sk_kill_feed_add_news (self->feed, event->seat, _ ("Flag taken"));
  else if (event->kind == SK_MELEE_FLAG_RETURNED)
    /* Translators: this may follow a player's name. */
    sk_kill_feed_add_news (self->feed, event->seat, _ ("Flag returned"));
  else if (event->kind == SK_MELEE_FLAG_CAPTURED)
    tell_capture (self, event);
  else if (event->kind == SK_MELEE_CLOSING)
    sk_kill_feed_add_news (self->feed, SK_NO_SEAT, _ ("The arena is closing in"));
  else if (event->kind == SK_MELEE_ROUND_WON)
    tell_round (self, melee, event->seat);
}

static void
tell_streak (const SkMeleeNews *self, int seat, int streak)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d kill in a row", "%d kills in a row", streak), streak);

  sk_kill_feed_add_news (self->feed, seat, text);
  if (get_seating (self)->is_here[seat])
    sk_sound_play_softly (SK_SOUND_LEVEL_UP, 0, 0.7);
}

static void
tell_changes (const SkMeleeNews *self, const SkMelee *previous, const SkMelee *melee)
{
  int seconds = count_seconds (melee->clock);

  for (int i = sk_event_log_find_new (&melee->events, &previous->events); i < melee->events.end;
       i++)
    tell_event (self, melee, sk_event_log_get (&melee->events, i));
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (melee->fighters[seat].streak / STREAK > previous->fighters[seat].streak / STREAK)
      tell_streak (self, seat, melee->fighters[seat].streak);

  if (melee->mode != SK_MELEE_LAST_TANK && seconds > 0 && seconds <= COUNTED_SECONDS
      && seconds < count_seconds (previous->clock))
    sk_sound_play (SK_SOUND_COUNTDOWN, 0);
}

void
sk_melee_news_tell (const SkMeleeNews *self, const SkMelee *previous, const SkMelee *melee)
{
  show_scores (self, melee);
  show_clock (self, melee);
  show_standing (self, melee);
  if (previous != NULL)
    tell_changes (self, previous, melee);
  else
    sk_kill_feed_begin (self->feed, get_seating (self));
}
