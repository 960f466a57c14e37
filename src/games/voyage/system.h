/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/cave.h"

/* A star system: all that never moves. It follows from its seed alone, so saves and views hold only
 * that, and the way it is made is part of their format. A plain value. */

/* The side of the square that the system lies in the middle of. Nobody gets near its edges. */
#define SK_SYSTEM_SPACE 131072.0
#define SK_SYSTEM_RADIUS 36000.0
/* How far above a world its pull ends. No two such zones touch. */
#define SK_WORLD_ZONE 1900.0
#define SK_TERRAIN_POINTS 256
#define SK_N_BELTS 2
#define SK_BELT_WIDTH 2400.0
#define SK_SYSTEM_CELLS 256
#define SK_NOWHERE (-1)

/* Every system has one of each. The seed gives their places, sizes, ground and names. */
typedef enum
{
  SK_WORLD_HOME_MOON,
  SK_WORLD_GARDEN,
  SK_WORLD_DESERT,
  SK_WORLD_ICE,
  SK_WORLD_LAVA,
  SK_WORLD_CRYSTAL_MOON,
  SK_WORLD_SULPHUR_MOON,
  SK_WORLD_HOME_STATION,
  SK_WORLD_TRADE_STATION,
  SK_WORLD_FAR_STATION,
  SK_WORLD_GIANT,
  SK_WORLD_SUN,
  SK_WORLD_BASE,
  SK_N_WORLDS,
} SkWorldId;

/* The worlds with ground come first, and have two pads each. Each station is one port. */
#define SK_N_SOLID_WORLDS SK_WORLD_HOME_STATION
#define SK_N_PORTS (2 * SK_N_SOLID_WORLDS + 3)
#define SK_PAD(world, number) (2 * (world) + (number))
#define SK_DOCK(station) (SK_N_SOLID_WORLDS + (station))

typedef struct
{
  SkWorldId id;
  char name[16];
  SkVector center;
  double radius;
  /* The pull at @radius. A station has none. */
  double gravity;
  guint32 seed;
  /* How far the ground is from the centre, clockwise from the x axis. */
  float terrain[SK_TERRAIN_POINTS];
} SkWorld;

/* A landing pad, or a station's dock. */
typedef struct
{
  SkWorldId world;
  SkVector position;
  /* Which way is up. */
  double bearing;
  /* 0 for a dock. */
  double half_width;
} SkPort;

typedef struct
{
  guint64 seed;
  SkWorld worlds[SK_N_WORLDS];
  SkPort ports[SK_N_PORTS];
  SkCave caves[SK_N_CAVES];
  double belt_radii[SK_N_BELTS];
  /* The world whose zone reaches into each square, so that finding it needs no search. */
  gint8 cells[SK_SYSTEM_CELLS][SK_SYSTEM_CELLS];
} SkStarSystem;

/* Makes @self the system of @seed. */
void sk_star_system_init (SkStarSystem *self, guint64 seed);

/* The world in whose zone @position is, or NULL. */
const SkWorld *sk_star_system_find_world (const SkStarSystem *self, SkVector position);

/* Like sk_star_system_find_world(), but not a station or the base. */
const SkWorld *sk_star_system_find_globe (const SkStarSystem *self, SkVector position);

/* The world that has the cave @id. */
const SkWorld *sk_star_system_get_cave_world (const SkStarSystem *self, SkCaveId id);

/* The cave that @position is in, or NULL. */
const SkCave *sk_star_system_find_cave (const SkStarSystem *self, SkVector position);

/* Whether @position is in the ground, and in no cave. */
gboolean sk_star_system_is_solid (const SkStarSystem *self, SkVector position);

/* Which way is up at @position, which is in the zone of @world. */
double sk_star_system_get_up (const SkStarSystem *self, const SkWorld *world, SkVector position);

/* The acceleration of anything at @position. */
SkVector sk_star_system_get_pull (const SkStarSystem *self, SkVector position);

/* Lets @body fall freely for @seconds, in one step. */
void sk_star_system_drift (const SkStarSystem *self, SkBody *body, double seconds);

/* How far @position is above the ground: SK_WORLD_ZONE in open space, and below 0 in a cave. */
double sk_star_system_get_height (const SkStarSystem *self, SkVector position);

/* The pad straight below @position, or SK_NOWHERE. */
int sk_star_system_find_pad (const SkStarSystem *self, SkVector position);

/* Whether @position is in an asteroid belt. */
gboolean sk_star_system_is_in_belt (const SkStarSystem *self, SkVector position);

/* How far the ground at @bearing is from the centre. */
double sk_world_get_ground (const SkWorld *self, double bearing);

/* Which way is up at @position. */
double sk_world_get_bearing (const SkWorld *self, SkVector position);

/* The point at @bearing that is @distance from the centre. */
SkVector sk_world_get_point (const SkWorld *self, double bearing, double distance);

/* Something in a clockwise, circular orbit at that point. */
SkBody sk_world_get_orbit (const SkWorld *self, double bearing, double distance);

/* How far clockwise along the ground the pad @port is from @position. */
double sk_star_system_measure_to_pad (const SkStarSystem *self, int port, SkVector position);
