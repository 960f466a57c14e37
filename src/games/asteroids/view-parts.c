/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/view-parts.h"

#define PLACE_STEPS 65536

void
sk_pack_place (GByteArray *bytes, double size, SkVector position)
{
  sk_pack_uint16 (bytes, (int) (lround (position.x / size * PLACE_STEPS) % PLACE_STEPS));
  sk_pack_uint16 (bytes, (int) (lround (position.y / size * PLACE_STEPS) % PLACE_STEPS));
}

SkVector
sk_unpack_place (SkUnpacker *bytes, double size)
{
  int x = sk_unpack_uint16 (bytes);
  int y = sk_unpack_uint16 (bytes);

  return sk_vector_scale (sk_vector (x, y), size / PLACE_STEPS);
}

void
sk_pack_velocity (GByteArray *bytes, SkVector velocity, double step)
{
  sk_pack_uint8 (bytes, 128 + (int) lround (velocity.x / step));
  sk_pack_uint8 (bytes, 128 + (int) lround (velocity.y / step));
}

SkVector
sk_unpack_velocity (SkUnpacker *bytes, double step)
{
  int x = sk_unpack_uint8 (bytes) - 128;
  int y = sk_unpack_uint8 (bytes) - 128;

  return sk_vector (x * step, y * step);
}

void
sk_pack_course (GByteArray *bytes, double size, int tick, const SkBody *body, double step)
{
  sk_pack_place (bytes, size, sk_body_position_after (body, size, -tick * SK_SPACE_TICK));
  sk_pack_velocity (bytes, body->velocity, step);
}

SkBody
sk_unpack_course (SkUnpacker *bytes, double size, int tick, double step)
{
  SkBody body;

  body.position = sk_unpack_place (bytes, size);
  body.velocity = sk_unpack_velocity (bytes, step);
  body.position = sk_body_position_after (&body, size, tick * SK_SPACE_TICK);
  return body;
}

void
sk_pack_rock (GByteArray *bytes, double size, int tick, const SkRock *rock)
{
  sk_pack_uint16 (bytes, rock->id);
  sk_pack_uint8 (bytes, rock->size);
  sk_pack_course (bytes, size, tick, &rock->body, SK_ROCK_SPEED_STEP);
}

void
sk_unpack_rock (SkUnpacker *bytes, double size, int tick, SkRock *rock)
{
  rock->id = sk_unpack_uint16 (bytes);
  rock->size = sk_unpack_below (bytes, SK_N_ROCK_SIZES);
  rock->body = sk_unpack_course (bytes, size, tick, SK_ROCK_SPEED_STEP);
}

void
sk_pack_flight (GByteArray *bytes, double size, const SkStarship *ship)
{
  sk_pack_place (bytes, size, ship->body.position);
  sk_pack_int16 (bytes, (int) lround (ship->body.velocity.x * 64));
  sk_pack_int16 (bytes, (int) lround (ship->body.velocity.y * 64));
  sk_pack_int16 (bytes, (int) lround (ship->angle * 10000));
  sk_pack_uint8 (bytes, ship->turning + SK_STARSHIP_TURN_TICKS);
  sk_pack_uint8 (bytes, ship->buttons);
}

void
sk_unpack_flight (SkUnpacker *bytes, double size, SkStarship *ship)
{
  ship->body.position = sk_unpack_place (bytes, size);
  ship->body.velocity.x = sk_unpack_int16 (bytes) / 64.0;
  ship->body.velocity.y = sk_unpack_int16 (bytes) / 64.0;
  ship->angle = sk_unpack_int16 (bytes) / 10000.0;
  ship->turning = sk_unpack_below (bytes, 2 * SK_STARSHIP_TURN_TICKS + 1) - SK_STARSHIP_TURN_TICKS;
  ship->buttons = sk_unpack_below (bytes, SK_BUTTON_ALL + 1);
}

void
sk_pack_event_range (GByteArray *bytes, const SkEventLog *events, int first)
{
  sk_pack_int32 (bytes, events->end);
  sk_pack_uint8 (bytes, events->end - first);
}

void
sk_unpack_event_range (SkUnpacker *bytes, SkEventLog *events, int most)
{
  int total = sk_unpack_int32 (bytes);
  int count = sk_unpack_below (bytes, most + 1);

  bytes->failed |= total < count;
  events->end = bytes->failed ? 0 : total;
  events->first = bytes->failed ? 0 : total - count;
}
