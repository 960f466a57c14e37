/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/scene.h"

/* Over half a year of play, and small enough that no sum of ticks overflows. */
#define LAST_TICK (G_MAXINT / 2)

SkScene
sk_scene_read (JsonObject *view, int n_seats)
{
  int tick = sk_json_get_int (view, "tick", 0);
  int countdown = sk_json_get_int (view, "countdown", 0);
  SkScene scene = {
    .phase = sk_view_get_phase (view),
    .tick = CLAMP (tick, 0, LAST_TICK),
    .countdown = CLAMP (countdown, 0, 9 * SK_TICKS_PER_SECOND),
    .paused = sk_json_get_boolean (view, "paused", FALSE),
    .held = sk_json_get_boolean (view, "held", FALSE),
    .winner = sk_view_get_seat (view, "winner", n_seats),
  };

  for (int i = 0; i < n_seats; i++)
    {
      int seat = sk_json_get_int_at (view, "pausing", i, SK_NO_SEAT);

      if (seat >= 0 && seat < n_seats)
        scene.wants_pause[seat] = TRUE;
    }
  return scene;
}

gboolean
sk_scene_is_running (const SkScene *self)
{
  return self->phase == SK_PHASE_PLAYING && !self->paused && self->countdown == 0;
}
