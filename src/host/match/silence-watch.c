/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/silence-watch.h"

typedef struct
{
  SkMatch *match;
  SkAlarm alarm;
  GTimeSpan ping_time;
  GTimeSpan answer_time;
  /* When each seat was last pinged. */
  gint64 pinged[SK_MAX_SEATS];
} SilenceWatch;

/* Returns when to look at @player again. The time to answer runs from the ping, so that a host that
 * has stalled does not blame its clients. */
static gint64
check_player (SilenceWatch *self, SkPlayer *player, gint64 now)
{
  gint64 heard = sk_link_get_last_heard (player->link);
  gint64 *pinged = &self->pinged[player->seat];

  if (now < heard + self->ping_time)
    return heard + self->ping_time;
  if (*pinged <= heard)
    {
      *pinged = now;
      sk_player_send (player, sk_event_ping ());
    }
  if (now < *pinged + self->answer_time)
    return *pinged + self->answer_time;
  if (!sk_link_has_unread_input (player->link))
    sk_match_set_silent (player, TRUE);
  return G_MAXINT64;
}

static void
check (gpointer user_data)
{
  SilenceWatch *self = user_data;
  gint64 now = g_get_monotonic_time ();
  gint64 next = now + self->ping_time;

  for (int seat = 0; seat < self->match->setup.n_seats; seat++)
    {
      SkPlayer *player = self->match->seats[seat].player;
      gint64 due;

      if (player == NULL || sk_player_is_away (player) || sk_player_is_local (player))
        continue;
      due = check_player (self, player, now);
      next = MIN (next, due);
    }
  sk_alarm_set_at (&self->alarm, next);
}

static void
on_changed (SkMatch *match, SilenceWatch *self)
{
  if (match->is_crowded && !sk_alarm_is_set (&self->alarm))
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
sk_silence_watch_attach (SkMatch *match, SkAlarms *alarms, int milliseconds)
{
  SilenceWatch *self = g_new0 (SilenceWatch, 1);
  GTimeSpan time = milliseconds * G_TIME_SPAN_MILLISECOND;

  self->match = match;
  self->alarm = sk_alarm_new (alarms, check, self);
  self->ping_time = time / 3;
  self->answer_time = time - self->ping_time;
  g_signal_connect (match, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect (match, "ended", G_CALLBACK (on_ended), self);
}
