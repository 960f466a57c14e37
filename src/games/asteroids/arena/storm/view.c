/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/storm/view.h"

#include "games/asteroids/arena/arena-view.h"

void
sk_storm_view_write (const SkStorm *storm, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (1024);
  const SkStormTally *tally = &storm->tally;
  int seconds = storm->arena.tick / SK_TICKS_PER_SECOND;

  sk_pack_uint8 (bytes, SK_STORM_VIEW_FORMAT);
  sk_space_arena_pack (&storm->arena, bytes);
  sk_pack_uint16 (bytes, tally->wave);
  sk_pack_uint8 (bytes, tally->lives);
  sk_pack_uint16 (bytes, tally->bonus);
  sk_pack_uint8 (bytes, tally->rest_ticks);
  for (int seat = 0; seat < storm->arena.n_fighters; seat++)
    sk_pack_int32 (bytes, tally->points[seat]);

  json_object_set_int_member (view, "score", tally->score);
  json_object_set_int_member (view, "tiebreak", seconds);
  json_object_set_int_member (view, "seconds", seconds);
  sk_pack_into (bytes, view, "arena");
}

gboolean
sk_storm_view_read (SkStormView *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "arena");
  SkStormTally *tally = &self->tally;

  *self = (SkStormView){ .tally.score = sk_json_get_int (view, "score", -1) };
  if (tally->score < 0 || sk_unpack_uint8 (&bytes) != SK_STORM_VIEW_FORMAT)
    return FALSE;

  sk_space_arena_unpack (&self->arena, &bytes);
  self->arena.has_sharp_rocks = TRUE;
  tally->wave = sk_unpack_uint16 (&bytes);
  tally->lives = sk_unpack_uint8 (&bytes);
  tally->bonus = sk_unpack_uint16 (&bytes);
  tally->rest_ticks = sk_unpack_below (&bytes, SK_STORM_REST_TICKS + 1);
  for (int seat = 0; seat < self->arena.n_fighters; seat++)
    {
      tally->points[seat] = sk_unpack_int32 (&bytes);
      bytes.failed |= tally->points[seat] < 0;
    }
  return !bytes.failed && tally->wave > 0;
}
