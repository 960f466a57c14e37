/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/silence-watch.h"

typedef struct
{
  SkMatch *match;
  SkAlarm alarm;
  const SkLimits *limits;
  /* When each seat was last pinged. */
  gint64 pinged[SK_MAX_SEATS];
} SilenceWatch;

/* How long the player in @seat may be silent, or 0 if they are not watched. An address can change
 * only on another machine, and older clients and scripts were promised longer to answer. */
static GTimeSpan
get_patience (const SilenceWatch *self, int seat)
{
  const SkPlayer *player = self->match->seats[seat].player;

  if (player == NULL || sk_player_is_away (player) || sk_player_is_local (player))
    return 0;
  if (sk_game_is_real_time (self->match->setup.game) && player->knows_tables
      && !player->peer->is_loopback)
    return self->limits->lapse_time * G_TIME_SPAN_MILLISECOND;
  return self->match->is_crowded ? self->limits->stand_in_time * G_TIME_SPAN_MILLISECOND : 0;
}

/* Returns when to look at @player again. The time to answer runs from the ping, so that a host that
 * has stalled does not blame its clients. */
static gint64
check_player (SilenceWatch *self, SkPlayer *player, gint64 now)
{
  GTimeSpan ping_time = get_patience (self, player->seat) / 3;
  GTimeSpan answer_time = 2 * ping_time;
  gint64 heard = sk_link_get_last_heard (player->link);
  gint64 *pinged = &self->pinged[player->seat];

  if (now < heard + ping_time)
    return heard + ping_time;
  if (*pinged <= heard)
    {
      *pinged = now;
      sk_player_send (player, sk_event_ping ());
    }
  if (now < *pinged + answer_time)
    return *pinged + answer_time;
  if (!sk_link_has_unread_input (player->link))
    sk_match_set_silent (player, TRUE);
  return now + ping_time;
}

static void
check (gpointer user_data)
{
  SilenceWatch *self = user_data;
  gint64 now = g_get_monotonic_time ();
  gint64 next = G_MAXINT64;

  for (int seat = 0; seat < self->match->setup.n_seats; seat++)
    {
      SkPlayer *player = self->match->seats[seat].player;
      gint64 due = get_patience (self, seat) > 0 ? check_player (self, player, now) : next;

      next = MIN (next, due);
    }
  if (next != G_MAXINT64)
    sk_alarm_set_at (&self->alarm, next);
}

static void
on_changed (SkMatch *match, SilenceWatch *self)
{
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (get_patience (self, seat) > 0 && !sk_alarm_is_set (&self->alarm))
      sk_alarm_set (&self->alarm, 0);
}

static void
on_ended (SkMatch *match, SilenceWatch *self)
{
  g_signal_handlers_disconnect_by_data (match, self);
  sk_alarm_cancel (&self->alarm);
  g_free (self);
}

void
sk_silence_watch_attach (SkMatch *match, SkAlarms *alarms, const SkLimits *limits)
{
  SilenceWatch *self = g_new0 (SilenceWatch, 1);

  self->match = match;
  self->alarm = sk_alarm_new (alarms, check, self);
  self->limits = limits;
  g_signal_connect (match, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect (match, "ended", G_CALLBACK (on_ended), self);
}
