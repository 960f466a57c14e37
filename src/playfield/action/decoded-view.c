/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/decoded-view.h"

/* Over half a year of play, and small enough that no sum of ticks overflows. */
#define LAST_TICK (G_MAXINT / 2)

SkDecodedView
sk_decoded_view_read (JsonObject *json, int n_seats)
{
  int tick = sk_json_get_int (json, "tick", 0);
  int countdown = sk_json_get_int (json, "countdown", 0);
  SkDecodedView view = {
    .phase = sk_view_get_phase (json),
    .tick = CLAMP (tick, 0, LAST_TICK),
    .countdown = CLAMP (countdown, 0, 9 * SK_TICKS_PER_SECOND),
    .paused = sk_json_get_boolean (json, "paused", FALSE),
    .held = sk_json_get_boolean (json, "held", FALSE),
    .winner = sk_view_get_seat (json, "winner", n_seats),
  };

  for (int i = 0; i < n_seats; i++)
    {
      int seat = sk_json_get_int_at (json, "pausing", i, SK_NO_SEAT);

      if (seat >= 0 && seat < n_seats)
        view.wants_pause[seat] = TRUE;
    }
  return view;
}

gboolean
sk_decoded_view_is_running (const SkDecodedView *self)
{
  return self->phase == SK_PHASE_PLAYING && !self->paused && self->countdown == 0;
}
