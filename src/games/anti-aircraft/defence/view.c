/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/view.h"

#include "core/packing.h"

#define FORMAT 1

/* An event is repeated for this long, which outlasts a few lost views. */
#define EVENT_TICKS 8
#define MOST_EVENTS 24

/* The fractions of a unit in which a drop's place and its velocity travel. */
#define PLACE_STEPS 8
#define SPEED_STEPS 16

/* A triple shot's time travels in steps of this many ticks. */
#define TRIPLE_STEP 4

/* No sound view has more, and the scores of all guns still add up within an int. */
#define MOST_SCORE 100000000

enum
{
  PLANE_HEADS_LEFT = 1 << 3,
  PLANE_IS_FROM_ABOVE = 1 << 4,
  PLANE_IS_LOADED = 1 << 5,
  PLANE_KIND_MASK = PLANE_HEADS_LEFT - 1,
};

G_STATIC_ASSERT (SK_DEFENCE_N_KINDS <= PLANE_KIND_MASK + 1);

static void
pack_int8 (GByteArray *bytes, double value)
{
  sk_pack_uint8 (bytes, (int) round (value) + 128);
}

static int
unpack_int8 (SkUnpacker *bytes)
{
  return sk_unpack_uint8 (bytes) - 128;
}

static void
pack_position (GByteArray *bytes, SkVector position)
{
  sk_pack_int16 (bytes, (int) round (position.x * PLACE_STEPS));
  sk_pack_int16 (bytes, (int) round (position.y * PLACE_STEPS));
}

static SkVector
unpack_position (SkUnpacker *bytes)
{
  double x = sk_unpack_int16 (bytes);

  return sk_vector_scale (sk_vector (x, sk_unpack_int16 (bytes)), 1.0 / PLACE_STEPS);
}

/* Guns */

static void
pack_guns (const SkDefence *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_guns);
  for (const SkDefenceGun *gun = self->guns; gun < self->guns + self->n_guns; gun++)
    {
      sk_pack_uint16 (bytes, gun->place);
      sk_pack_int16 (bytes, gun->tilt);
      pack_int8 (bytes, gun->speed);
      sk_pack_uint8 (bytes, gun->charge);
      sk_pack_uint8 (bytes, gun->out);
      sk_pack_uint8 (bytes, gun->shield);
      sk_pack_uint8 (bytes, (gun->triple + TRIPLE_STEP - 1) / TRIPLE_STEP);
      sk_pack_uint8 (bytes, gun->streak);
      sk_pack_int32 (bytes, gun->score);
    }
}

static void
unpack_guns (SkDefence *self, SkUnpacker *bytes)
{
  self->n_guns = sk_unpack_below (bytes, SK_MAX_SEATS + 1);
  for (SkDefenceGun *gun = self->guns; gun < self->guns + self->n_guns; gun++)
    {
      gun->place = sk_unpack_uint16 (bytes);
      gun->tilt = sk_unpack_int16 (bytes);
      gun->speed = unpack_int8 (bytes);
      gun->charge = sk_unpack_below (bytes, SK_DEFENCE_FULL_CHARGE + 1);
      gun->out = sk_unpack_below (bytes, SK_DEFENCE_OUT_TICKS + 1);
      gun->shield = sk_unpack_below (bytes, SK_DEFENCE_SHIELD_TICKS + 1);
      gun->triple = TRIPLE_STEP * sk_unpack_uint8 (bytes);
      gun->streak = sk_unpack_uint8 (bytes);
      gun->score = sk_unpack_int32 (bytes);
      bytes->failed |=
          sk_defence_gun_get_x (gun) > SK_DEFENCE_WIDTH || abs (gun->tilt) > SK_DEFENCE_MOST_TILT
          || abs (gun->speed) > SK_DEFENCE_TOP_SPEED || gun->score < 0 || gun->score > MOST_SCORE;
    }
}

/* Planes and bullets. Only those that fly are sent, so their count is filled in afterwards. */

static void
pack_planes (const SkDefence *self, GByteArray *bytes)
{
  guint count = bytes->len;

  sk_pack_uint8 (bytes, 0);
  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    {
      const SkDefencePlane *plane = &self->planes[i];

      if (plane->status != SK_AIR_FLYING)
        continue;
      bytes->data[count]++;
      sk_pack_uint8 (bytes, plane->kind | (plane->heading < 0 ? PLANE_HEADS_LEFT : 0)
                                | (plane->is_from_above ? PLANE_IS_FROM_ABOVE : 0)
                                | (plane->load > 0 ? PLANE_IS_LOADED : 0));
      sk_pack_int16 (bytes, plane->start);
      sk_pack_uint8 (bytes, plane->height / 4);
      sk_pack_uint8 (bytes, plane->pace);
      sk_pack_int16 (bytes, plane->age);
      sk_pack_uint8 (bytes, plane->health);
    }
}

static void
unpack_planes (SkDefence *self, SkUnpacker *bytes)
{
  int count = sk_unpack_below (bytes, SK_DEFENCE_MOST_PLANES + 1);

  for (SkDefencePlane *plane = self->planes; plane < self->planes + count; plane++)
    {
      int flags = sk_unpack_uint8 (bytes);

      plane->status = SK_AIR_FLYING;
      plane->kind = flags & PLANE_KIND_MASK;
      plane->heading = flags & PLANE_HEADS_LEFT ? -1 : 1;
      plane->is_from_above = (flags & PLANE_IS_FROM_ABOVE) != 0;
      plane->load = (flags & PLANE_IS_LOADED) != 0;
      plane->start = sk_unpack_int16 (bytes);
      plane->height = 4 * sk_unpack_uint8 (bytes);
      plane->pace = sk_unpack_uint8 (bytes);
      plane->age = sk_unpack_int16 (bytes);
      plane->health = sk_unpack_uint8 (bytes);
      sk_defence_plane_place (plane);
      bytes->failed |= plane->kind >= SK_DEFENCE_N_KINDS;
    }
}

static void
pack_bullets (const SkDefence *self, GByteArray *bytes)
{
  guint count = bytes->len;

  sk_pack_uint8 (bytes, 0);
  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    {
      const SkDefenceBullet *bullet = &self->bullets[i];

      if (bullet->status != SK_AIR_FLYING)
        continue;
      bytes->data[count]++;
      sk_pack_uint8 (bytes, bullet->seat + (bullet->is_extra ? SK_MAX_SEATS : 0));
      sk_pack_int16 (bytes, bullet->start);
      sk_pack_int16 (bytes, bullet->tilt);
      sk_pack_uint8 (bytes, bullet->age);
    }
}

static void
unpack_bullets (SkDefence *self, SkUnpacker *bytes)
{
  int count = sk_unpack_below (bytes, SK_DEFENCE_MOST_BULLETS + 1);

  for (SkDefenceBullet *bullet = self->bullets; bullet < self->bullets + count; bullet++)
    {
      int owner = sk_unpack_below (bytes, 2 * SK_MAX_SEATS);

      bullet->status = SK_AIR_FLYING;
      bullet->seat = owner % SK_MAX_SEATS;
      bullet->is_extra = owner >= SK_MAX_SEATS;
      bullet->start = sk_unpack_int16 (bytes);
      bullet->tilt = sk_unpack_int16 (bytes);
      bullet->age = sk_unpack_uint8 (bytes);
      bullet->position = sk_defence_bullet_locate (bullet, bullet->age);
      bytes->failed |= bullet->seat >= self->n_guns;
    }
}

/* Drops and blasts */

static void
pack_drops (const SkDefence *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_drops);
  for (const SkDefenceDrop *drop = self->drops; drop < self->drops + self->n_drops; drop++)
    {
      sk_pack_uint8 (bytes, drop->kind);
      pack_position (bytes, drop->position);
      pack_int8 (bytes, drop->velocity.x * SPEED_STEPS);
      pack_int8 (bytes, drop->velocity.y * SPEED_STEPS);
      sk_pack_uint8 (bytes, drop->age);
    }
}

static void
unpack_drops (SkDefence *self, SkUnpacker *bytes)
{
  self->n_drops = sk_unpack_below (bytes, SK_DEFENCE_MOST_DROPS + 1);
  for (SkDefenceDrop *drop = self->drops; drop < self->drops + self->n_drops; drop++)
    {
      drop->kind = sk_unpack_below (bytes, SK_DEFENCE_N_DROP_KINDS);
      drop->position = unpack_position (bytes);
      drop->velocity.x = (double) unpack_int8 (bytes) / SPEED_STEPS;
      drop->velocity.y = (double) unpack_int8 (bytes) / SPEED_STEPS;
      drop->age = sk_unpack_uint8 (bytes);
    }
}

static void
pack_blasts (const SkDefence *self, GByteArray *bytes)
{
  sk_pack_uint8 (bytes, self->n_blasts);
  for (const SkDefenceBlast *blast = self->blasts; blast < self->blasts + self->n_blasts; blast++)
    {
      sk_pack_uint8 (bytes, blast->seat);
      pack_position (bytes, blast->position);
      sk_pack_uint8 (bytes, blast->radius);
      sk_pack_uint8 (bytes, blast->age);
    }
}

static void
unpack_blasts (SkDefence *self, SkUnpacker *bytes)
{
  self->n_blasts = sk_unpack_below (bytes, SK_DEFENCE_MOST_BLASTS + 1);
  for (SkDefenceBlast *blast = self->blasts; blast < self->blasts + self->n_blasts; blast++)
    {
      blast->seat = sk_unpack_below (bytes, self->n_guns);
      blast->position = unpack_position (bytes);
      blast->radius = sk_unpack_uint8 (bytes);
      blast->age = sk_unpack_below (bytes, SK_DEFENCE_BLAST_TICKS);
    }
}

/* Events */

static void
pack_events (const SkDefence *self, GByteArray *bytes)
{
  int first = sk_event_log_find_since (&self->events, self->tick - EVENT_TICKS + 1, MOST_EVENTS);

  sk_pack_uint16 (bytes, first);
  sk_pack_uint8 (bytes, self->events.end - first);
  for (int number = first; number < self->events.end; number++)
    {
      const SkGameEvent *event = sk_event_log_get (&self->events, number);

      sk_pack_uint8 (bytes, event->kind);
      sk_pack_uint8 (bytes, event->seat + 1);
      sk_pack_uint8 (bytes, event->detail);
      sk_pack_uint16 (bytes, event->points);
      pack_position (bytes, event->position);
    }
}

static int
count_details (SkDefenceEvent kind)
{
  switch (kind)
    {
    case SK_DEFENCE_EVENT_DAMAGED:
    case SK_DEFENCE_EVENT_DOWNED:
      return SK_DEFENCE_N_KINDS;
    case SK_DEFENCE_EVENT_STOPPED:
      return SK_DEFENCE_N_DROP_KINDS;
    case SK_DEFENCE_EVENT_HOUSE_HIT:
    case SK_DEFENCE_EVENT_HOUSE_MENDED:
      return SK_DEFENCE_N_HOUSES;
    default:
      return G_MAXUINT8 + 1;
    }
}

static void
unpack_events (SkDefence *self, SkUnpacker *bytes)
{
  self->events.first = self->events.end = sk_unpack_uint16 (bytes);
  for (int count = sk_unpack_below (bytes, MOST_EVENTS + 1); count > 0; count--)
    {
      SkGameEvent event = { .kind = sk_unpack_below (bytes, SK_DEFENCE_N_EVENTS) };

      event.seat = sk_unpack_below (bytes, self->n_guns + 1) - 1;
      event.detail = sk_unpack_below (bytes, count_details (event.kind));
      event.points = sk_unpack_uint16 (bytes);
      event.position = unpack_position (bytes);
      sk_event_log_add (&self->events, event);
    }
}

void
sk_defence_write_view (const SkDefence *self, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (1024);

  json_object_set_int_member (view, "score", sk_defence_get_score (self));
  json_object_set_int_member (view, "tiebreak",
                              SK_DEFENCE_N_WAVES - sk_defence_count_waves_held (self));
  json_object_set_int_member (view, "seconds", self->tick / SK_TICKS_PER_SECOND);

  sk_pack_uint8 (bytes, FORMAT);
  sk_pack_uint8 (bytes, self->is_over);
  sk_pack_uint8 (bytes, self->wave);
  sk_pack_uint8 (bytes, self->rest);
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    sk_pack_uint8 (bytes, self->houses[house]);
  pack_guns (self, bytes);
  pack_planes (self, bytes);
  pack_bullets (self, bytes);
  pack_drops (self, bytes);
  pack_blasts (self, bytes);
  pack_events (self, bytes);
  sk_pack_into (bytes, view, "defence");
}

gboolean
sk_defence_read_view (SkDefence *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "defence");

  if (sk_unpack_uint8 (&bytes) != FORMAT)
    return FALSE;

  *self = (SkDefence){ .tick = sk_json_get_int (view, "tick", 0) };
  self->is_over = sk_unpack_below (&bytes, 2);
  self->wave = sk_unpack_below (&bytes, SK_DEFENCE_N_WAVES + 1);
  self->rest = sk_unpack_uint8 (&bytes);
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    self->houses[house] = sk_unpack_below (&bytes, SK_DEFENCE_HOUSE_HEALTH + 1);
  unpack_guns (self, &bytes);
  unpack_planes (self, &bytes);
  unpack_bullets (self, &bytes);
  unpack_drops (self, &bytes);
  unpack_blasts (self, &bytes);
  unpack_events (self, &bytes);
  return !bytes.failed && self->wave > 0;
}
