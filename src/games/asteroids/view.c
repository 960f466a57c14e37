/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/view.h"

#include "games/asteroids/view-parts.h"

#define ENEMY_SPEED_STEP 4.0
#define EVENT_TICKS 15
#define POINTS_STEP 10
#define PICKUP_TICKS_STEP 4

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

static void
pack_ship (GByteArray *bytes, const SkSector *sector, const SkStarship *ship)
{
  sk_pack_flight (bytes, sector->size, ship);
  sk_pack_uint8 (bytes, ship->state);
  sk_pack_uint16 (bytes, ship->shield_ticks);
  sk_pack_uint8 (bytes, ship->weapon);
  sk_pack_uint16 (bytes, ship->weapon_ticks);
  sk_pack_uint8 (bytes, ship->ticks_since_shot);
}

static void
unpack_ship (SkUnpacker *bytes, const SkSector *sector, SkStarship *ship)
{
  sk_unpack_flight (bytes, sector->size, ship);
  ship->state = sk_unpack_below (bytes, SK_N_STARSHIP_STATES);
  ship->shield_ticks = sk_unpack_uint16 (bytes);
  ship->weapon = sk_unpack_below (bytes, SK_N_WEAPONS);
  ship->weapon_ticks = require_between (bytes, sk_unpack_uint16 (bytes), 0, SK_WEAPON_TICKS);
  ship->ticks_since_shot = sk_unpack_uint8 (bytes);
}

static void
pack_enemy (GByteArray *bytes, const SkSector *sector, const SkEnemy *enemy)
{
  sk_pack_uint16 (bytes, enemy->id);
  sk_pack_uint8 (bytes, enemy->kind);
  sk_pack_place (bytes, sector->size, enemy->body.position);
  sk_pack_velocity (bytes, enemy->body.velocity, ENEMY_SPEED_STEP);
  sk_pack_uint8 (bytes, (int) (lround (enemy->angle / SK_TURN * 256) & 0xff));
  sk_pack_uint8 (bytes, enemy->charge_ticks);
}

static void
unpack_enemy (SkUnpacker *bytes, const SkSector *sector, SkEnemy *enemy)
{
  enemy->id = sk_unpack_uint16 (bytes);
  enemy->kind = sk_unpack_below (bytes, SK_N_ENEMY_KINDS);
  enemy->body.position = sk_unpack_place (bytes, sector->size);
  enemy->body.velocity = sk_unpack_velocity (bytes, ENEMY_SPEED_STEP);
  enemy->angle = sk_unpack_uint8 (bytes) * SK_TURN / 256;
  enemy->charge_ticks = sk_unpack_below (bytes, SK_ENEMY_CHARGE_TICKS + 1);
}

static void
pack_shot (GByteArray *bytes, const SkSector *sector, const SkSpaceShot *shot)
{
  sk_pack_uint8 (bytes, shot->seat + 1);
  sk_pack_course (bytes, sector->size, sector->tick, &shot->body, SK_SHOT_SPEED_STEP);
}

static void
unpack_shot (SkUnpacker *bytes, const SkSector *sector, SkSpaceShot *shot)
{
  shot->seat = unpack_seat (bytes, sector);
  shot->body = sk_unpack_course (bytes, sector->size, sector->tick, SK_SHOT_SPEED_STEP);
}

static void
pack_pickup (GByteArray *bytes, const SkSector *sector, const SkPickup *pickup)
{
  sk_pack_uint8 (bytes, pickup->kind);
  sk_pack_place (bytes, sector->size, pickup->position);
  sk_pack_uint8 (bytes, pickup->ticks_left / PICKUP_TICKS_STEP);
}

static void
unpack_pickup (SkUnpacker *bytes, const SkSector *sector, SkPickup *pickup)
{
  pickup->kind = sk_unpack_below (bytes, SK_N_PICKUP_KINDS);
  pickup->position = sk_unpack_place (bytes, sector->size);
  pickup->ticks_left = sk_unpack_uint8 (bytes) * PICKUP_TICKS_STEP;
}

static void
pack_events (GByteArray *bytes, const SkSector *sector)
{
  int first = sk_event_log_find_since (&sector->events, sector->tick - EVENT_TICKS,
                                       SK_ASTEROIDS_VIEW_EVENTS);

  sk_pack_event_range (bytes, &sector->events, first);
  for (int i = first; i < sector->events.end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (&sector->events, i);

      sk_pack_uint8 (bytes, event->kind);
      sk_pack_uint8 (bytes, event->seat + 1);
      sk_pack_uint8 (bytes, event->detail);
      sk_pack_uint8 (bytes, event->points / POINTS_STEP);
      sk_pack_place (bytes, sector->size, event->position);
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
  sk_unpack_event_range (bytes, &sector->events, SK_ASTEROIDS_VIEW_EVENTS);
  for (int i = sector->events.first; i < sector->events.end; i++)
    {
      SkGameEvent *event = sk_event_log_edit (&sector->events, i);

      event->kind = sk_unpack_below (bytes, SK_N_SPACE_EVENT_KINDS);
      event->seat = unpack_seat (bytes, sector);
      event->detail = sk_unpack_below (bytes, count_details (event->kind));
      event->points = sk_unpack_uint8 (bytes) * POINTS_STEP;
      event->position = sk_unpack_place (bytes, sector->size);
    }
}

/* What seldom changes comes first, where the rest cannot shift it about within the base64. */
static void
pack_sector (GByteArray *bytes, const SkSector *sector)
{
  sk_pack_uint8 (bytes, sector->n_rocks);
  for (int i = 0; i < sector->n_rocks; i++)
    sk_pack_rock (bytes, sector->size, sector->tick, &sector->rocks[i]);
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
    sk_unpack_rock (bytes, sector->size, sector->tick, &sector->rocks[i]);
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
