/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/view.h"

#include "games/asteroids/arena/arena-view.h"

void
sk_dogfight_view_write (const SkDogfight *dogfight, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (1024);
  const SkDogfightTally *tally = &dogfight->tally;

  sk_pack_uint8 (bytes, SK_DOGFIGHT_VIEW_FORMAT);
  sk_space_arena_pack (&dogfight->arena, bytes);
  sk_pack_uint16 (bytes, tally->ticks_left);
  sk_pack_uint8 (bytes, tally->is_overtime);
  sk_pack_uint8 (bytes, tally->crowned + 1);
  for (int seat = 0; seat < dogfight->arena.n_fighters; seat++)
    {
      sk_pack_uint16 (bytes, tally->scores[seat]);
      sk_pack_uint8 (bytes, tally->streaks[seat]);
    }
  for (int team = 0; team < SK_MAX_TEAMS; team++)
    sk_pack_uint16 (bytes, tally->team_scores[team]);
  sk_pack_into (bytes, view, "arena");
}

gboolean
sk_dogfight_view_read (SkDogfightView *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "arena");
  SkDogfightTally *tally = &self->tally;

  *self = (SkDogfightView){ 0 };
  if (sk_unpack_uint8 (&bytes) != SK_DOGFIGHT_VIEW_FORMAT)
    return FALSE;

  sk_space_arena_unpack (&self->arena, &bytes);
  tally->ticks_left = sk_unpack_uint16 (&bytes);
  tally->is_overtime = sk_unpack_below (&bytes, 2);
  tally->crowned = sk_unpack_below (&bytes, self->arena.n_fighters + 1) - 1;
  for (int seat = 0; seat < self->arena.n_fighters; seat++)
    {
      tally->scores[seat] = sk_unpack_uint16 (&bytes);
      tally->streaks[seat] = sk_unpack_uint8 (&bytes);
    }
  for (int team = 0; team < SK_MAX_TEAMS; team++)
    tally->team_scores[team] = sk_unpack_uint16 (&bytes);
  return !bytes.failed;
}
