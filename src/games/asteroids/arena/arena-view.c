/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/arena-view.h"

#include "games/asteroids/view-parts.h"

#define EVENT_TICKS 10
#define PICKUP_TICKS_STEP 4

/* Two small numbers share a byte. */
static void
pack_pair (GByteArray *bytes, int high, int low)
{
  sk_pack_uint8 (bytes, high << 4 | low);
}

static int
unpack_pair (SkUnpacker *bytes, int high_limit, int low_limit, int *low)
{
  int pair = sk_unpack_uint8 (bytes);

  bytes->failed |= pair >> 4 >= high_limit || (pair & 0xf) >= low_limit;
  *low = bytes->failed ? 0 : pair & 0xf;
  return bytes->failed ? 0 : pair >> 4;
}

static void
pack_fighter (GByteArray *bytes, const SkFighter *fighter)
{
  const SkStarship *ship = &fighter->ship;

  sk_pack_flight (bytes, SK_ARENA_SPACE, ship);
  pack_pair (bytes, fighter->side, fighter->hull);
  pack_pair (bytes, fighter->is_shielding, fighter->gun);
  sk_pack_uint8 (bytes, fighter->ammo);
  sk_pack_uint8 (bytes, ship->ticks_since_shot);
  sk_pack_uint8 (bytes, fighter->energy);
  sk_pack_uint8 (bytes, fighter->hull > 0 ? ship->shield_ticks : fighter->ticks_to_return);
}

static void
unpack_fighter (SkUnpacker *bytes, SkFighter *fighter)
{
  SkStarship *ship = &fighter->ship;
  int gun;

  sk_unpack_flight (bytes, SK_ARENA_SPACE, ship);
  fighter->side = unpack_pair (bytes, SK_MAX_SEATS, SK_FIGHTER_HULL + 1, &fighter->hull);
  fighter->is_shielding = unpack_pair (bytes, 2, SK_N_GUNS, &gun);
  fighter->gun = gun;
  fighter->ammo = sk_unpack_below (bytes, sk_gun_get_ammo (gun) + 1);
  ship->ticks_since_shot = sk_unpack_uint8 (bytes);
  fighter->energy = sk_unpack_below (bytes, SK_FIGHTER_ENERGY + 1);
  ship->state = fighter->hull > 0 ? SK_STARSHIP_FLYING : SK_STARSHIP_WRECKED;
  if (fighter->hull > 0)
    ship->shield_ticks = sk_unpack_below (bytes, SK_FIGHTER_SAFE_TICKS + 1);
  else
    fighter->ticks_to_return = sk_unpack_below (bytes, SK_FIGHTER_RETURN_TICKS + 1);
}

static void
pack_rocks (GByteArray *bytes, const SkSpaceArena *arena)
{
  sk_pack_uint8 (bytes, arena->n_rocks);
  for (int i = 0; i < arena->n_rocks; i++)
    sk_pack_rock (bytes, SK_ARENA_SPACE, arena->tick, &arena->rocks[i].rock);
}

static void
unpack_rocks (SkUnpacker *bytes, SkSpaceArena *arena)
{
  arena->n_rocks = sk_unpack_below (bytes, SK_ARENA_MOST_ROCKS + 1);
  for (int i = 0; i < arena->n_rocks; i++)
    sk_unpack_rock (bytes, SK_ARENA_SPACE, arena->tick, &arena->rocks[i].rock);
}

static void
pack_pickups (GByteArray *bytes, const SkSpaceArena *arena)
{
  sk_pack_uint8 (bytes, arena->n_pickups);
  for (const SkArenaPickup *each = arena->pickups; each < arena->pickups + arena->n_pickups; each++)
    {
      sk_pack_uint8 (bytes, each->kind);
      sk_pack_place (bytes, SK_ARENA_SPACE, each->position);
      sk_pack_uint8 (bytes, each->ticks_left / PICKUP_TICKS_STEP);
    }
}

static void
unpack_pickups (SkUnpacker *bytes, SkSpaceArena *arena)
{
  arena->n_pickups = sk_unpack_below (bytes, SK_ARENA_MOST_PICKUPS + 1);
  for (SkArenaPickup *each = arena->pickups; each < arena->pickups + arena->n_pickups; each++)
    {
      each->kind = sk_unpack_below (bytes, SK_N_SUPPLIES);
      each->position = sk_unpack_place (bytes, SK_ARENA_SPACE);
      each->ticks_left = sk_unpack_uint8 (bytes) * PICKUP_TICKS_STEP;
    }
}

/* With a tick of 0, a course is simply where the body is now. */
static void
pack_missiles (GByteArray *bytes, const SkSpaceArena *arena)
{
  sk_pack_uint8 (bytes, arena->n_comets);
  for (int i = 0; i < arena->n_comets; i++)
    sk_pack_course (bytes, SK_ARENA_SPACE, 0, &arena->comets[i], SK_ARENA_SPEED_STEP);
  sk_pack_uint8 (bytes, arena->n_shots);
  for (const SkArenaShot *shot = arena->shots; shot < arena->shots + arena->n_shots; shot++)
    {
      pack_pair (bytes, shot->kind, shot->seat + 1);
      sk_pack_course (bytes, SK_ARENA_SPACE, 0, &shot->body, SK_ARENA_SPEED_STEP);
    }
}

static void
unpack_missiles (SkUnpacker *bytes, SkSpaceArena *arena)
{
  arena->n_comets = sk_unpack_below (bytes, SK_ARENA_MOST_COMETS + 1);
  for (int i = 0; i < arena->n_comets; i++)
    arena->comets[i] = sk_unpack_course (bytes, SK_ARENA_SPACE, 0, SK_ARENA_SPEED_STEP);
  arena->n_shots = sk_unpack_below (bytes, SK_ARENA_MOST_SHOTS + 1);
  for (SkArenaShot *shot = arena->shots; shot < arena->shots + arena->n_shots; shot++)
    {
      shot->kind = unpack_pair (bytes, SK_N_SHOT_KINDS, arena->n_fighters + 1, &shot->seat);
      shot->seat--;
      shot->body = sk_unpack_course (bytes, SK_ARENA_SPACE, 0, SK_ARENA_SPEED_STEP);
    }
}

static void
pack_mothership (GByteArray *bytes, const SkMothership *ship)
{
  sk_pack_uint16 (bytes, ship->hull);
  if (ship->hull == 0)
    return;

  sk_pack_uint16 (bytes, ship->full_hull);
  sk_pack_course (bytes, SK_ARENA_SPACE, 0, &ship->body, SK_ROCK_SPEED_STEP);
  sk_pack_int16 (bytes, (int) lround (ship->angle * 10000));
  sk_pack_uint8 (bytes, ship->charge_ticks);
}

static void
unpack_mothership (SkUnpacker *bytes, SkMothership *ship)
{
  ship->hull = sk_unpack_uint16 (bytes);
  if (ship->hull == 0)
    return;

  ship->full_hull = sk_unpack_uint16 (bytes);
  ship->body = sk_unpack_course (bytes, SK_ARENA_SPACE, 0, SK_ROCK_SPEED_STEP);
  ship->angle = sk_unpack_int16 (bytes) / 10000.0;
  ship->charge_ticks = sk_unpack_below (bytes, SK_MOTHERSHIP_CHARGE_TICKS);
  bytes->failed |= ship->hull > ship->full_hull;
}

static void
pack_events (GByteArray *bytes, const SkSpaceArena *arena)
{
  const SkEventLog *events = &arena->events;
  int first = sk_event_log_find_since (events, arena->tick - EVENT_TICKS, SK_ARENA_VIEW_EVENTS);

  sk_pack_event_range (bytes, events, first);
  for (int i = first; i < events->end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (events, i);

      pack_pair (bytes, event->kind, event->seat + 1);
      sk_pack_uint8 (bytes, event->detail);
      sk_pack_uint8 (bytes, event->points);
      sk_pack_place (bytes, SK_ARENA_SPACE, event->position);
    }
}

static gboolean
makes_sense (const SkSpaceArena *arena, const SkGameEvent *event)
{
  gboolean has_seat = event->seat != SK_NO_SEAT;

  switch (event->kind)
    {
    case SK_ARENA_EVENT_FIRED:
      return has_seat && event->detail < SK_N_GUNS;
    case SK_ARENA_EVENT_BOUNCED:
      return event->detail <= arena->layout.n_fixtures;
    case SK_ARENA_EVENT_ROCK_BROKEN:
      return event->detail < SK_N_ROCK_SIZES;
    case SK_ARENA_EVENT_HURT:
    case SK_ARENA_EVENT_DESTROYED:
      return sk_arena_event_get_victim (event) < arena->n_fighters
             && sk_arena_event_get_cause (event) < SK_N_SPACE_CAUSES;
    case SK_ARENA_EVENT_PICKUP_TAKEN:
      return has_seat && event->detail < SK_N_SUPPLIES;
    case SK_ARENA_EVENT_ARRIVED:
    case SK_ARENA_EVENT_REFLECTED:
      return has_seat;
    default:
      return TRUE;
    }
}

static void
unpack_events (SkUnpacker *bytes, SkSpaceArena *arena)
{
  sk_unpack_event_range (bytes, &arena->events, SK_ARENA_VIEW_EVENTS);
  for (int i = arena->events.first; i < arena->events.end; i++)
    {
      SkGameEvent *event = sk_event_log_edit (&arena->events, i);

      event->kind = unpack_pair (bytes, SK_N_ARENA_EVENTS, arena->n_fighters + 1, &event->seat);
      event->seat--;
      event->detail = sk_unpack_uint8 (bytes);
      event->points = sk_unpack_uint8 (bytes);
      event->position = sk_unpack_place (bytes, SK_ARENA_SPACE);
      bytes->failed |= !makes_sense (arena, event);
    }
}

void
sk_space_arena_pack (const SkSpaceArena *self, GByteArray *bytes)
{
  sk_pack_int32 (bytes, self->tick);
  pack_pair (bytes, self->layout.kind, self->layout.size);
  sk_pack_uint8 (bytes, self->n_fighters);
  for (int seat = 0; seat < self->n_fighters; seat++)
    pack_fighter (bytes, &self->fighters[seat]);
  pack_rocks (bytes, self);
  pack_pickups (bytes, self);
  pack_missiles (bytes, self);
  pack_mothership (bytes, &self->mothership);
  pack_events (bytes, self);
}

void
sk_space_arena_unpack (SkSpaceArena *self, SkUnpacker *bytes)
{
  SkLayoutKind kind;
  int size;

  self->tick = sk_unpack_int32 (bytes);
  kind = unpack_pair (bytes, SK_N_LAYOUTS, SK_N_LAYOUT_SIZES, &size);
  self->layout = sk_space_layout_new (kind, size);
  self->n_fighters = sk_unpack_below (bytes, SK_MAX_SEATS + 1);
  bytes->failed |= self->tick < 0 || self->n_fighters == 0;
  for (int seat = 0; seat < self->n_fighters; seat++)
    unpack_fighter (bytes, &self->fighters[seat]);
  unpack_rocks (bytes, self);
  unpack_pickups (bytes, self);
  unpack_missiles (bytes, self);
  unpack_mothership (bytes, &self->mothership);
  unpack_events (bytes, self);
}
