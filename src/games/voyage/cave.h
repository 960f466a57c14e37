/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"

/* The shape of a cave: one tunnel that winds from a mouth in a world's ground to a chamber. Down is
 * the same way all through it. A plain value, in the coordinates of the star system. */

#define SK_MOST_BENDS 15
/* How many edges a wall has from one bend to the next. */
#define SK_EDGES_PER_LEG 4
#define SK_MOST_CORNERS (2 * SK_EDGES_PER_LEG * SK_MOST_BENDS)
#define SK_MOST_GUNS 9
#define SK_MOST_DRUMS 3
#define SK_MOUTH_HALF_WIDTH 120.0

/* From the easiest to the hardest. */
typedef enum
{
  SK_CAVE_MOON,
  SK_CAVE_DESERT,
  SK_CAVE_ICE,
  SK_CAVE_LAVA,
  SK_N_CAVES,
} SkCaveId;

typedef enum
{
  /* Shoots at where you are. */
  SK_GUN_PLAIN,
  /* Shoots faster, at where you will be. */
  SK_GUN_TRACKING,
  /* Shoots a fan of three. */
  SK_GUN_FAN,
  SK_N_GUN_KINDS,
} SkGunKind;

typedef struct
{
  SkGunKind kind;
  SkVector position;
  /* Away from its wall. */
  double facing;
} SkGunPost;

/* Where a cave is to be dug. */
typedef struct
{
  SkVector center;
  /* Which way is up. */
  double bearing;
  /* The ground on either side of the mouth, anticlockwise first. */
  SkVector lips[2];
  guint32 seed;
} SkCaveSite;

typedef struct
{
  SkCaveId id;
  double bearing;
  /* The middle of the tunnel, from the mouth to the chamber. */
  int n_bends;
  SkVector route[SK_MOST_BENDS];
  double length;
  /* The wall, from one lip round the chamber to the other. */
  int n_corners;
  SkVector wall[SK_MOST_CORNERS];
  int n_guns;
  SkGunPost guns[SK_MOST_GUNS];
  /* Of fuel, which never run dry. */
  int n_drums;
  SkVector drums[SK_MOST_DRUMS];
  SkVector strongbox;
} SkCave;

/* Makes @self the cave @id at @site, whose seed roughens its walls and may mirror it. */
void sk_cave_init (SkCave *self, SkCaveId id, const SkCaveSite *site);

/* Whether @position is in the tunnel, or just above its mouth. */
gboolean sk_cave_contains (const SkCave *self, SkVector position);

/* The depth of @position: how many bends along the route its nearest point is. */
double sk_cave_locate (const SkCave *self, SkVector position);

/* The point of the route at @depth. Below 0, that is above the mouth. */
SkVector sk_cave_get_point (const SkCave *self, double depth);

/* The point of the wall that is nearest to @position. */
SkVector sk_cave_find_wall (const SkCave *self, SkVector position);

/* Whether no wall lies between two points. */
gboolean sk_cave_is_clear (const SkCave *self, SkVector from, SkVector to);
