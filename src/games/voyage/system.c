/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/system.h"

#include "games/space/noise.h"

#define CELL_SIDE 320.0
/* More than a cell's diagonal, so that no cell meets two zones. */
#define ZONE_GAP 480.0
/* The pull follows the inverse square up to this height, and fades from there. */
#define TRUE_PULL_HEIGHT 1400.0
#define FIRST_HOP 470.0
/* No part of a cave, nor the air over its mouth, is this far above a world's radius. */
#define CAVE_CEILING 320.0

typedef struct
{
  SkWorldId id;
  SkWorldId parent;
  double distance;
  double radius;
  double gravity;
  double roughness;
  double pad_half_width;
} Design;

/* Parents before their children. */
static const Design designs[SK_N_WORLDS] = {
  { SK_WORLD_SUN, SK_WORLD_SUN, 0, 1500, 110, 0, 0 },
  { SK_WORLD_LAVA, SK_WORLD_SUN, 7800, 1100, 100, 330, 62 },
  { SK_WORLD_GARDEN, SK_WORLD_SUN, 10500, 1050, 66, 250, 92 },
  { SK_WORLD_DESERT, SK_WORLD_SUN, 17500, 950, 76, 270, 78 },
  { SK_WORLD_GIANT, SK_WORLD_SUN, 19000, 1500, 105, 0, 0 },
  { SK_WORLD_ICE, SK_WORLD_SUN, 26500, 1000, 86, 320, 70 },
  { SK_WORLD_HOME_MOON, SK_WORLD_GARDEN, 6200, 680, 42, 130, 115 },
  { SK_WORLD_CRYSTAL_MOON, SK_WORLD_GIANT, 6600, 560, 52, 250, 62 },
  { SK_WORLD_SULPHUR_MOON, SK_WORLD_ICE, 6100, 600, 58, 220, 66 },
  { SK_WORLD_HOME_STATION, SK_WORLD_GARDEN, 5700, 150, 0, 0, 0 },
  { SK_WORLD_TRADE_STATION, SK_WORLD_GIANT, 6200, 150, 0, 0, 0 },
  { SK_WORLD_FAR_STATION, SK_WORLD_SUN, 26000, 150, 0, 0, 0 },
  { SK_WORLD_BASE, SK_WORLD_SUN, 30000, 170, 0, 0, 0 },
};

static const SkWorldId cave_worlds[SK_N_CAVES] = {
  SK_WORLD_HOME_MOON,
  SK_WORLD_DESERT,
  SK_WORLD_ICE,
  SK_WORLD_LAVA,
};

static const SkVector middle = { SK_SYSTEM_SPACE / 2, SK_SYSTEM_SPACE / 2 };

double
sk_world_get_bearing (const SkWorld *self, SkVector position)
{
  return sk_vector_angle (sk_vector_subtract (position, self->center));
}

SkVector
sk_world_get_point (const SkWorld *self, double bearing, double distance)
{
  return sk_vector_add (self->center, sk_vector_polar (bearing, distance));
}

double
sk_world_get_ground (const SkWorld *self, double bearing)
{
  double turns = bearing / SK_TURN;
  double place = (turns - floor (turns)) * SK_TERRAIN_POINTS;
  int index = (int) place;

  return sk_mix (self->terrain[index % SK_TERRAIN_POINTS],
                 self->terrain[(index + 1) % SK_TERRAIN_POINTS], place - index);
}

SkBody
sk_world_get_orbit (const SkWorld *self, double bearing, double distance)
{
  return (SkBody){
    sk_world_get_point (self, bearing, distance),
    sk_vector_polar (bearing + G_PI_2, self->radius * sqrt (self->gravity / distance)),
  };
}

/* Making a system */

/* Each world has a first syllable of its own, so no two names are alike. */
static void
name_world (SkWorld *world, guint64 seed, SkRandom *random)
{
  static const char *const starts[] = { "Al",  "Bren", "Cor", "Dal", "Esk",  "Fen",
                                        "Gal", "Hal",  "Ith", "Jor", "Kes",  "Lum",
                                        "Mar", "Nov",  "Or",  "Pel", "Tess", "Vel" };
  static const char *const ends[] = { "ara", "eon", "ia", "os", "une", "eth", "ora", "ion", "ey" };

  g_snprintf (world->name, sizeof world->name, "%s%s",
              starts[(seed % 1000 + 5 * (guint64) world->id) % G_N_ELEMENTS (starts)],
              ends[sk_random_below (random, G_N_ELEMENTS (ends))]);
}

static gboolean
has_room (const SkStarSystem *self, const Design *design)
{
  const SkWorld *world = &self->worlds[design->id];

  for (const Design *earlier = designs; earlier < design; earlier++)
    {
      const SkWorld *other = &self->worlds[earlier->id];

      if (sk_vector_distance (world->center, other->center)
          < world->radius + other->radius + 2 * SK_WORLD_ZONE + ZONE_GAP)
        return FALSE;
    }
  return TRUE;
}

static void
place_world (SkStarSystem *self, const Design *design, SkRandom *random)
{
  SkWorld *world = &self->worlds[design->id];
  double distance = design->distance;

  *world = (SkWorld){ .id = design->id, .center = middle, .gravity = design->gravity };
  world->radius = round (design->radius * sk_random_between (random, 0.92, 1.08));
  world->seed = (guint32) sk_random_next (random);
  name_world (world, self->seed, random);
  while (!has_room (self, design))
    {
      world->center = sk_world_get_point (&self->worlds[design->parent],
                                          sk_random_between (random, 0, SK_TURN), distance);
      distance += 10;
    }
}

static void
raise_terrain (SkWorld *world, double roughness)
{
  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    {
      double noise = sk_noise (world->seed, sk_vector ((double) i / SK_TERRAIN_POINTS, 0), 16, 5);

      world->terrain[i] = (float) (world->radius + roughness * CLAMP (noise - 0.5, -0.3, 0.35));
    }
}

/* A pad lies on a plateau that slopes into the land round it. */
static void
build_pad (SkStarSystem *self, int port, double bearing, double half_width)
{
  SkWorld *world = &self->worlds[port / 2];

  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    {
      double along = fabs (sk_angle_between (bearing, SK_TURN * i / SK_TERRAIN_POINTS));
      double wildness = sk_smooth_step (half_width + 40, half_width + 130, along * world->radius);

      world->terrain[i] = (float) sk_mix (world->radius, world->terrain[i], wildness);
    }
  self->ports[port] = (SkPort){ world->id, sk_world_get_point (world, bearing, world->radius),
                                bearing, half_width };
}

static void
build_ports (SkStarSystem *self, const Design *design, SkRandom *random)
{
  const SkWorld *world = &self->worlds[design->id];
  double bearing = sk_random_between (random, -G_PI, G_PI);
  double apart = design->id == SK_WORLD_HOME_MOON ? FIRST_HOP / world->radius
                                                  : sk_random_between (random, 1.2, G_PI);

  if (design->id < SK_N_SOLID_WORLDS)
    for (int i = 0; i < 2; i++)
      build_pad (self, SK_PAD (design->id, i), bearing + i * apart, design->pad_half_width);
  else if (design->id <= SK_WORLD_FAR_STATION)
    self->ports[SK_DOCK (design->id)] = (SkPort){ world->id, world->center, -G_PI_2, 0 };
}

/* As far as can be from both pads. It takes nothing from the system's random numbers, so the rest
 * is where saves of format 1 left it. */
static void
dig_cave (SkStarSystem *self, SkCaveId id)
{
  const SkWorld *world = sk_star_system_get_cave_world (self, id);
  const SkPort *pads = &self->ports[SK_PAD ((int) world->id, 0)];
  SkCaveSite site = {
    .center = world->center,
    .bearing = sk_angle_between (0, (pads[0].bearing + pads[1].bearing) / 2 + G_PI),
    .seed = world->seed,
  };

  for (int i = 0; i < 2; i++)
    {
      double bearing = site.bearing + (2 * i - 1) * SK_MOUTH_HALF_WIDTH / world->radius;

      site.lips[i] = sk_world_get_point (world, bearing, sk_world_get_ground (world, bearing));
    }
  sk_cave_init (&self->caves[id], id, &site);
}

static int
get_cell (double coordinate)
{
  double cell = (coordinate - middle.x) / CELL_SIDE + SK_SYSTEM_CELLS / 2.0;

  return (int) CLAMP (cell, 0, SK_SYSTEM_CELLS - 1);
}

static void
claim_cells (SkStarSystem *self, const SkWorld *world)
{
  double reach = world->radius + SK_WORLD_ZONE;
  SkVector center = world->center;

  for (int y = get_cell (center.y - reach); y <= get_cell (center.y + reach); y++)
    for (int x = get_cell (center.x - reach); x <= get_cell (center.x + reach); x++)
      {
        SkVector cell =
            sk_vector (x + 0.5 - SK_SYSTEM_CELLS / 2.0, y + 0.5 - SK_SYSTEM_CELLS / 2.0);

        if (sk_vector_distance (sk_vector_add (middle, sk_vector_scale (cell, CELL_SIDE)), center)
            < reach + ZONE_GAP / 2)
          self->cells[y][x] = (gint8) world->id;
      }
}

void
sk_star_system_init (SkStarSystem *self, guint64 seed)
{
  SkRandom random = sk_random_new (seed);

  self->seed = seed;
  self->belt_radii[0] = sk_random_between (&random, 13800, 14400);
  self->belt_radii[1] = sk_random_between (&random, 22600, 23200);
  memset (self->cells, SK_NOWHERE, sizeof self->cells);
  for (const Design *design = designs; design < designs + SK_N_WORLDS; design++)
    {
      place_world (self, design, &random);
      raise_terrain (&self->worlds[design->id], design->roughness);
      build_ports (self, design, &random);
      claim_cells (self, &self->worlds[design->id]);
    }
  for (SkCaveId id = 0; id < SK_N_CAVES; id++)
    dig_cave (self, id);
}

/* Finding one's way */

const SkWorld *
sk_star_system_find_world (const SkStarSystem *self, SkVector position)
{
  gint8 id = self->cells[get_cell (position.y)][get_cell (position.x)];

  if (id == SK_NOWHERE
      || sk_vector_distance (position, self->worlds[id].center)
             > self->worlds[id].radius + SK_WORLD_ZONE)
    return NULL;
  return &self->worlds[id];
}

const SkWorld *
sk_star_system_find_globe (const SkStarSystem *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_world (self, position);

  return world != NULL && world->gravity > 0 ? world : NULL;
}

const SkWorld *
sk_star_system_get_cave_world (const SkStarSystem *self, SkCaveId id)
{
  return &self->worlds[cave_worlds[id]];
}

static const SkCave *
find_cave_of (const SkStarSystem *self, const SkWorld *world, SkVector position)
{
  if (sk_vector_distance (position, world->center) > world->radius + CAVE_CEILING)
    return NULL;

  for (SkCaveId id = 0; id < SK_N_CAVES; id++)
    if (cave_worlds[id] == world->id && sk_cave_contains (&self->caves[id], position))
      return &self->caves[id];
  return NULL;
}

const SkCave *
sk_star_system_find_cave (const SkStarSystem *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_globe (self, position);

  return world != NULL ? find_cave_of (self, world, position) : NULL;
}

gboolean
sk_star_system_is_solid (const SkStarSystem *self, SkVector position)
{
  return sk_star_system_get_height (self, position) < 0
         && sk_star_system_find_cave (self, position) == NULL;
}

double
sk_star_system_get_up (const SkStarSystem *self, const SkWorld *world, SkVector position)
{
  const SkCave *cave = find_cave_of (self, world, position);

  return cave != NULL ? cave->bearing : sk_world_get_bearing (world, position);
}

SkVector
sk_star_system_get_pull (const SkStarSystem *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_globe (self, position);
  const SkCave *cave;
  SkVector down;
  double distance;
  double pull;

  if (world == NULL)
    return sk_vector (0, 0);
  cave = find_cave_of (self, world, position);
  if (cave != NULL)
    return sk_vector_polar (cave->bearing, -world->gravity);

  down = sk_vector_subtract (world->center, position);
  distance = MAX (sk_vector_length (down), world->radius / 2);
  pull = world->gravity * world->radius * world->radius / (distance * distance);
  pull *= 1 - sk_smooth_step (TRUE_PULL_HEIGHT, SK_WORLD_ZONE, distance - world->radius);
  return sk_vector_scale (down, pull / distance);
}

/* Velocity first and then position, which keeps an orbit's energy where the other order gains it.
 */
void
sk_star_system_drift (const SkStarSystem *self, SkBody *body, double seconds)
{
  SkVector pull = sk_star_system_get_pull (self, body->position);

  body->velocity = sk_vector_add (body->velocity, sk_vector_scale (pull, seconds));
  body->position = sk_body_position_after (body, SK_SYSTEM_SPACE, seconds);
}

double
sk_star_system_get_height (const SkStarSystem *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_globe (self, position);

  if (world == NULL)
    return SK_WORLD_ZONE;
  return sk_vector_distance (position, world->center)
         - sk_world_get_ground (world, sk_world_get_bearing (world, position));
}

double
sk_star_system_measure_to_pad (const SkStarSystem *self, int port, SkVector position)
{
  const SkWorld *world = &self->worlds[self->ports[port].world];

  return world->radius
         * sk_angle_between (sk_world_get_bearing (world, position), self->ports[port].bearing);
}

int
sk_star_system_find_pad (const SkStarSystem *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_world (self, position);

  if (sk_star_system_find_cave (self, position) != NULL)
    return SK_NOWHERE;

  for (int i = 0; world != NULL && world->id < SK_N_SOLID_WORLDS && i < 2; i++)
    {
      int port = SK_PAD ((int) world->id, i);

      if (fabs (sk_star_system_measure_to_pad (self, port, position))
          <= self->ports[port].half_width)
        return port;
    }
  return SK_NOWHERE;
}

gboolean
sk_star_system_is_in_belt (const SkStarSystem *self, SkVector position)
{
  double distance = sk_vector_distance (position, middle);

  for (int i = 0; i < SK_N_BELTS; i++)
    if (fabs (distance - self->belt_radii[i]) < SK_BELT_WIDTH / 2)
      return sk_star_system_find_world (self, position) == NULL;
  return FALSE;
}
