/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/decoded-view.h"

#include "protocol/match.h"

/* Over half a year of play, and small enough that no sum of ticks overflows. */
#define LAST_TICK (G_MAXINT / 2)

SkDecodedView
sk_decoded_view_read (JsonObject *json, int n_seats)
{
  SkViewTime time = sk_event_read_view_time (json, n_seats);
  SkDecodedView view = {
    .phase = sk_view_get_phase (json),
    .tick = CLAMP (time.tick, 0, LAST_TICK),
    .countdown = CLAMP (time.countdown, 0, 9 * SK_TICKS_PER_SECOND),
    .paused = time.is_paused,
    .held = time.is_held,
    .winner = sk_view_get_seat (json, "winner", n_seats),
  };

  memcpy (view.wants_pause, time.wants_pause, sizeof view.wants_pause);
  return view;
}

gboolean
sk_decoded_view_is_running (const SkDecodedView *self)
{
  return self->phase == SK_PHASE_PLAYING && !self->paused && self->countdown == 0;
}
