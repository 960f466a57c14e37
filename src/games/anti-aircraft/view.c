/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/view.h"

#include "core/packing.h"

#define FORMAT 1

static void
pack_guns (const SkAir *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_guns);
  for (const SkAirGun *gun = self->guns; gun < self->guns + self->n_guns; gun++)
    {
      sk_pack_uint8 (bytes, gun->is_manned);
      sk_pack_uint16 (bytes, gun->x);
      sk_pack_uint16 (bytes, gun->shots);
      sk_pack_uint16 (bytes, gun->hits);
    }
}

static void
pack_planes (const SkAir *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_launched);
  for (const SkAirPlane *plane = self->planes; plane < self->planes + self->n_launched; plane++)
    {
      sk_pack_uint8 (bytes, plane->status);
      sk_pack_uint8 (bytes, plane->kind);
      sk_pack_uint16 (bytes, plane->height);
      sk_pack_uint16 (bytes, plane->pace);
      sk_pack_uint16 (bytes, plane->age);
    }
}

static void
pack_bullets (const SkAir *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_fired);
  for (const SkAirBullet *bullet = self->bullets; bullet < self->bullets + self->n_fired; bullet++)
    {
      sk_pack_uint8 (bytes, bullet->status);
      sk_pack_uint8 (bytes, bullet->seat);
      sk_pack_int16 (bytes, bullet->position.x);
      sk_pack_int16 (bytes, bullet->position.y);
    }
}

void
sk_air_write_view (const SkAir *self, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  json_object_set_int_member (view, "score", sk_air_get_score (self));
  json_object_set_int_member (view, "tiebreak", sk_air_get_shots (self));
  json_object_set_int_member (view, "seconds", self->ticks / SK_TICKS_PER_SECOND);

  sk_pack_uint8 (bytes, FORMAT);
  sk_pack_uint8 (bytes, self->is_raid);
  sk_pack_uint8 (bytes, self->sky);
  sk_pack_uint16 (bytes, self->round);
  sk_pack_uint8 (bytes, self->rest);
  sk_pack_uint16 (bytes, self->streak);
  pack_guns (self, bytes);
  pack_planes (self, bytes);
  pack_bullets (self, bytes);
  sk_pack_into (bytes, view, "air");
}

static void
unpack_guns (SkAir *self, SkUnpacker *bytes)
{
  self->n_guns = sk_unpack_below (bytes, SK_AIR_MOST_GUNS + 1);
  for (SkAirGun *gun = self->guns; gun < self->guns + self->n_guns; gun++)
    {
      gun->is_manned = sk_unpack_below (bytes, 2);
      gun->x = sk_unpack_uint16 (bytes);
      gun->shots = sk_unpack_uint16 (bytes);
      gun->hits = sk_unpack_uint16 (bytes);
      bytes->failed |= gun->x > SK_AIR_WIDTH;
    }
}

static void
unpack_planes (SkAir *self, SkUnpacker *bytes)
{
  self->n_launched = sk_unpack_below (bytes, SK_AIR_N_PLANES + 1);
  for (SkAirPlane *plane = self->planes; plane < self->planes + self->n_launched; plane++)
    {
      plane->status = sk_unpack_below (bytes, SK_AIR_N_STATUSES);
      plane->kind = sk_unpack_below (bytes, SK_AIR_N_KINDS);
      plane->height = sk_unpack_uint16 (bytes);
      plane->pace = sk_unpack_uint16 (bytes);
      plane->age = sk_unpack_uint16 (bytes);
      plane->position = sk_air_plane_locate (plane, plane->age);
      bytes->failed |= plane->height > SK_AIR_HEIGHT || plane->position.x > 2 * SK_AIR_WIDTH;
    }
}

static void
unpack_bullets (SkAir *self, SkUnpacker *bytes)
{
  self->n_fired = sk_unpack_below (bytes, SK_AIR_N_BULLETS + 1);
  for (SkAirBullet *bullet = self->bullets; bullet < self->bullets + self->n_fired; bullet++)
    {
      bullet->status = sk_unpack_below (bytes, SK_AIR_N_STATUSES);
      bullet->seat = sk_unpack_below (bytes, SK_AIR_MOST_GUNS);
      bullet->position.x = sk_unpack_int16 (bytes);
      bullet->position.y = sk_unpack_int16 (bytes);
    }
}

gboolean
sk_air_read_view (SkAir *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "air");

  if (sk_unpack_uint8 (&bytes) != FORMAT)
    return FALSE;

  *self = (SkAir){ .is_over = sk_view_get_phase (view) == SK_PHASE_OVER };
  self->is_raid = sk_unpack_below (&bytes, 2);
  self->sky = sk_unpack_below (&bytes, SK_AIR_N_SKIES);
  self->round = sk_unpack_uint16 (&bytes);
  self->rest = sk_unpack_uint8 (&bytes);
  self->streak = sk_unpack_uint16 (&bytes);
  unpack_guns (self, &bytes);
  unpack_planes (self, &bytes);
  unpack_bullets (self, &bytes);
  return !bytes.failed;
}
