/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/view.h"

#include "core/packing.h"

#define POSITION_STEPS 65536
#define ENEMY_SPEED_STEP 4.0
#define EVENT_TICKS 15
#define POINTS_STEP 10
#define PICKUP_TICKS_STEP 4

static void
pack_position (GByteArray *bytes, const SkSector *sector, SkVector position)
{
  sk_pack_uint16 (bytes,
                  (int) (lround (position.x / sector->size * POSITION_STEPS) % POSITION_STEPS));
  sk_pack_uint16 (bytes,
                  (int) (lround (position.y / sector->size * POSITION_STEPS) % POSITION_STEPS));
}

static SkVector
unpack_position (SkUnpacker *bytes, const SkSector *sector)
{
  int x = sk_unpack_uint16 (bytes);
  int y = sk_unpack_uint16 (bytes);

  return sk_vector_scale (sk_vector (x, y), sector->size / POSITION_STEPS);
}

static void
pack_velocity (GByteArray *bytes, SkVector velocity, double step)
{
  sk_pack_uint8 (bytes, 128 + (int) lround (velocity.x / step));
  sk_pack_uint8 (bytes, 128 + (int) lround (velocity.y / step));
}

static SkVector
unpack_velocity (SkUnpacker *bytes, double step)
{
  int x = sk_unpack_uint8 (bytes) - 128;
  int y = sk_unpack_uint8 (bytes) - 128;

  return sk_vector (x * step, y * step);
}

/* Where the body would have been at tick 0, which stays the same while it keeps its course. */
static void
pack_course (GByteArray *bytes, const SkSector *sector, const SkBody *body, double step)
{
  pack_position (bytes, sector,
                 sk_body_position_after (body, sector->size, -sector->tick * SK_SPACE_TICK));
  pack_velocity (bytes, body->velocity, step);
}

static SkBody
unpack_course (SkUnpacker *bytes, const SkSector *sector, double step)
{
  SkBody body;

  body.position = unpack_position (bytes, sector);
  body.velocity = unpack_velocity (bytes, step);
  body.position = sk_body_position_after (&body, sector->size, sector->tick * SK_SPACE_TICK);
  return body;
}

static int
unpack_seat (SkUnpacker *bytes, const SkSector *sector)
{
  return sk_unpack_below (bytes, sector->n_ships + 1) - 1;
}

/* For a number that the rules keep from @low to @high. */
static int
require_between (SkUnpacker *bytes, int value, int low, int high)
{
  bytes->failed |= value < low || value > high;
  return value;
}

static void
pack_tally (GByteArray *bytes, const SkClassicTally *tally)
{
  sk_pack_int16 (bytes, tally->lives);
  sk_pack_uint16 (bytes, tally->wave);
  sk_pack_int16 (bytes, tally->wave_ticks);
  sk_pack_int32 (bytes, tally->alive_ticks);
  sk_pack_uint8 (bytes, tally->multiplier);
  sk_pack_uint8 (bytes, tally->chain_ticks);
}

static void
unpack_tally (SkUnpacker *bytes, SkClassicTally *tally)
{
  tally->lives = sk_unpack_int16 (bytes);
  tally->wave = require_between (bytes, sk_unpack_uint16 (bytes), 1, G_MAXUINT16);
  tally->wave_ticks =
      require_between (bytes, sk_unpack_int16 (bytes), -SK_CLASSIC_REST_TICKS, G_MAXINT16);
  tally->alive_ticks = require_between (bytes, sk_unpack_int32 (bytes), 0, G_MAXINT32);
  tally->multiplier =
      require_between (bytes, sk_unpack_uint8 (bytes), 1, SK_CLASSIC_TOP_MULTIPLIER);
  tally->chain_ticks = sk_unpack_below (bytes, SK_CLASSIC_CHAIN_TICKS + 1);
}

/* Finer than the rest, because a window goes on from here to predict its own ship. */
static void
pack_ship (GByteArray *bytes, const SkSector *sector, const SkStarship *ship)
{
  pack_position (bytes, sector, ship->body.position);
  sk_pack_int16 (bytes, (int) lround (ship->body.velocity.x * 64));
  sk_pack_int16 (bytes, (int) lround (ship->body.velocity.y * 64));
  sk_pack_int16 (bytes, (int) lround (ship->angle * 10000));
  sk_pack_uint8 (bytes, ship->turning + SK_STARSHIP_TURN_TICKS);
  sk_pack_uint8 (bytes, ship->buttons);
  sk_pack_uint8 (bytes, ship->state);
  sk_pack_uint16 (bytes, ship->shield_ticks);
  sk_pack_uint8 (bytes, ship->weapon);
  sk_pack_uint16 (bytes, ship->weapon_ticks);
  sk_pack_uint8 (bytes, ship->ticks_since_shot);
}

static void
unpack_ship (SkUnpacker *bytes, const SkSector *sector, SkStarship *ship)
{
  ship->body.position = unpack_position (bytes, sector);
  ship->body.velocity.x = sk_unpack_int16 (bytes) / 64.0;
  ship->body.velocity.y = sk_unpack_int16 (bytes) / 64.0;
  ship->angle = sk_unpack_int16 (bytes) / 10000.0;
  ship->turning = sk_unpack_below (bytes, 2 * SK_STARSHIP_TURN_TICKS + 1) - SK_STARSHIP_TURN_TICKS;
  ship->buttons = sk_unpack_below (bytes, SK_BUTTON_ALL + 1);
  ship->state = sk_unpack_below (bytes, SK_N_STARSHIP_STATES);
  ship->shield_ticks = sk_unpack_uint16 (bytes);
  ship->weapon = sk_unpack_below (bytes, SK_N_WEAPONS);
  ship->weapon_ticks = require_between (bytes, sk_unpack_uint16 (bytes), 0, SK_WEAPON_TICKS);
  ship->ticks_since_shot = sk_unpack_uint8 (bytes);
}

static void
pack_rock (GByteArray *bytes, const SkSector *sector, const SkRock *rock)
{
  sk_pack_uint16 (bytes, rock->id);
  sk_pack_uint8 (bytes, rock->size);
  pack_course (bytes, sector, &rock->body, SK_ROCK_SPEED_STEP);
}

static void
unpack_rock (SkUnpacker *bytes, const SkSector *sector, SkRock *rock)
{
  rock->id = sk_unpack_uint16 (bytes);
  rock->size = sk_unpack_below (bytes, SK_N_ROCK_SIZES);
  rock->body = unpack_course (bytes, sector, SK_ROCK_SPEED_STEP);
}

static void
pack_enemy (GByteArray *bytes, const SkSector *sector, const SkEnemy *enemy)
{
  sk_pack_uint16 (bytes, enemy->id);
  sk_pack_uint8 (bytes, enemy->kind);
  pack_position (bytes, sector, enemy->body.position);
  pack_velocity (bytes, enemy->body.velocity, ENEMY_SPEED_STEP);
  sk_pack_uint8 (bytes, (int) (lround (enemy->angle / SK_TURN * 256) & 0xff));
  sk_pack_uint8 (bytes, enemy->charge_ticks);
}

static void
unpack_enemy (SkUnpacker *bytes, const SkSector *sector, SkEnemy *enemy)
{
  enemy->id = sk_unpack_uint16 (bytes);
  enemy->kind = sk_unpack_below (bytes, SK_N_ENEMY_KINDS);
  enemy->body.position = unpack_position (bytes, sector);
  enemy->body.velocity = unpack_velocity (bytes, ENEMY_SPEED_STEP);
  enemy->angle = sk_unpack_uint8 (bytes) * SK_TURN / 256;
  enemy->charge_ticks = sk_unpack_below (bytes, SK_ENEMY_CHARGE_TICKS + 1);
}

static void
pack_shot (GByteArray *bytes, const SkSector *sector, const SkSpaceShot *shot)
{
  sk_pack_uint8 (bytes, shot->seat + 1);
  pack_course (bytes, sector, &shot->body, SK_SHOT_SPEED_STEP);
}

static void
unpack_shot (SkUnpacker *bytes, const SkSector *sector, SkSpaceShot *shot)
{
  shot->seat = unpack_seat (bytes, sector);
  shot->body = unpack_course (bytes, sector, SK_SHOT_SPEED_STEP);
}

static void
pack_pickup (GByteArray *bytes, const SkSector *sector, const SkPickup *pickup)
{
  sk_pack_uint8 (bytes, pickup->kind);
  pack_position (bytes, sector, pickup->position);
  sk_pack_uint8 (bytes, pickup->ticks_left / PICKUP_TICKS_STEP);
}

static void
unpack_pickup (SkUnpacker *bytes, const SkSector *sector, SkPickup *pickup)
{
  pickup->kind = sk_unpack_below (bytes, SK_N_PICKUP_KINDS);
  pickup->position = unpack_position (bytes, sector);
  pickup->ticks_left = sk_unpack_uint8 (bytes) * PICKUP_TICKS_STEP;
}

static void
pack_events (GByteArray *bytes, const SkSector *sector)
{
  int first = sk_event_log_find_since (&sector->events, sector->tick - EVENT_TICKS,
                                       SK_ASTEROIDS_VIEW_EVENTS);

  sk_pack_int32 (bytes, sector->events.end);
  sk_pack_uint8 (bytes, sector->events.end - first);
  for (int i = first; i < sector->events.end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (&sector->events, i);

      sk_pack_uint8 (bytes, event->kind);
      sk_pack_uint8 (bytes, event->seat + 1);
      sk_pack_uint8 (bytes, event->detail);
      sk_pack_uint8 (bytes, event->points / POINTS_STEP);
      pack_position (bytes, sector, event->position);
    }
}

static int
count_details (SkSpaceEventKind kind)
{
  static const int counts[SK_N_SPACE_EVENT_KINDS] = {
    [SK_SPACE_EVENT_SHIP_FIRED] = SK_N_WEAPONS,
    [SK_SPACE_EVENT_ENEMY_FIRED] = SK_N_ENEMY_KINDS,
    [SK_SPACE_EVENT_ROCK_BROKEN] = SK_N_ROCK_SIZES,
    [SK_SPACE_EVENT_ENEMY_DESTROYED] = SK_N_ENEMY_KINDS,
    [SK_SPACE_EVENT_ENEMY_ARRIVED] = SK_N_ENEMY_KINDS,
    [SK_SPACE_EVENT_PICKUP_TAKEN] = SK_N_PICKUP_KINDS,
  };

  return MAX (counts[kind], 1);
}

static void
unpack_events (SkUnpacker *bytes, SkSector *sector)
{
  int total = sk_unpack_int32 (bytes);
  int count = sk_unpack_below (bytes, SK_ASTEROIDS_VIEW_EVENTS + 1);

  sector->events.end = require_between (bytes, total, count, G_MAXINT32);
  if (bytes->failed)
    return;

  sector->events.first = total - count;
  for (int i = sector->events.first; i < total; i++)
    {
      SkGameEvent *event = sk_event_log_edit (&sector->events, i);

      event->kind = sk_unpack_below (bytes, SK_N_SPACE_EVENT_KINDS);
      event->seat = unpack_seat (bytes, sector);
      event->detail = sk_unpack_below (bytes, count_details (event->kind));
      event->points = sk_unpack_uint8 (bytes) * POINTS_STEP;
      event->position = unpack_position (bytes, sector);
    }
}

/* What seldom changes comes first, where the rest cannot shift it about within the base64. */
static void
pack_sector (GByteArray *bytes, const SkSector *sector)
{
  sk_pack_uint8 (bytes, sector->n_rocks);
  for (int i = 0; i < sector->n_rocks; i++)
    pack_rock (bytes, sector, &sector->rocks[i]);
  sk_pack_uint8 (bytes, sector->n_ships);
  for (int i = 0; i < sector->n_ships; i++)
    pack_ship (bytes, sector, &sector->ships[i]);
  sk_pack_uint8 (bytes, sector->n_pickups);
  for (int i = 0; i < sector->n_pickups; i++)
    pack_pickup (bytes, sector, &sector->pickups[i]);
  sk_pack_uint8 (bytes, sector->n_enemies);
  for (int i = 0; i < sector->n_enemies; i++)
    pack_enemy (bytes, sector, &sector->enemies[i]);
  sk_pack_uint8 (bytes, sector->n_shots);
  for (int i = 0; i < sector->n_shots; i++)
    pack_shot (bytes, sector, &sector->shots[i]);
}

static void
unpack_sector (SkUnpacker *bytes, SkSector *sector)
{
  sector->n_rocks = sk_unpack_below (bytes, SK_MOST_ROCKS + 1);
  for (int i = 0; i < sector->n_rocks; i++)
    unpack_rock (bytes, sector, &sector->rocks[i]);
  sector->n_ships = sk_unpack_below (bytes, SK_CLASSIC_MAX_SEATS + 1);
  for (int i = 0; i < sector->n_ships; i++)
    unpack_ship (bytes, sector, &sector->ships[i]);
  sector->n_pickups = sk_unpack_below (bytes, SK_MOST_PICKUPS + 1);
  for (int i = 0; i < sector->n_pickups; i++)
    unpack_pickup (bytes, sector, &sector->pickups[i]);
  sector->n_enemies = sk_unpack_below (bytes, SK_MOST_ENEMIES + 1);
  for (int i = 0; i < sector->n_enemies; i++)
    unpack_enemy (bytes, sector, &sector->enemies[i]);
  sector->n_shots = sk_unpack_below (bytes, SK_MOST_SHOTS + 1);
  for (int i = 0; i < sector->n_shots; i++)
    unpack_shot (bytes, sector, &sector->shots[i]);
}

void
sk_asteroids_view_write (const SkClassic *classic, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (1024);
  int seconds = classic->tally.alive_ticks / SK_TICKS_PER_SECOND;

  sk_pack_uint8 (bytes, SK_ASTEROIDS_VIEW_FORMAT);
  sk_pack_int32 (bytes, classic->sector.tick);
  pack_tally (bytes, &classic->tally);
  pack_sector (bytes, &classic->sector);
  pack_events (bytes, &classic->sector);

  json_object_set_int_member (view, "score", classic->tally.score);
  json_object_set_int_member (view, "tiebreak", seconds);
  json_object_set_int_member (view, "seconds", seconds);
  sk_pack_into (bytes, view, "sector");
}

gboolean
sk_asteroids_view_read (SkAsteroidsView *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "sector");

  *self = (SkAsteroidsView){
    .sector.size = SK_CLASSIC_SPACE_SIZE,
    .tally.score = sk_json_get_int (view, "score", -1),
  };
  if (self->tally.score < 0 || sk_unpack_uint8 (&bytes) != SK_ASTEROIDS_VIEW_FORMAT)
    return FALSE;

  self->sector.tick = require_between (&bytes, sk_unpack_int32 (&bytes), 0, G_MAXINT32);
  unpack_tally (&bytes, &self->tally);
  unpack_sector (&bytes, &self->sector);
  unpack_events (&bytes, &self->sector);
  return !bytes.failed && self->sector.n_ships > 0;
}
