/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/cave.h"

#include "games/space/noise.h"

/* The corners that round off the chamber. */
#define END_CORNERS 5
/* How far a corner may stray, as a share of an edge's length. */
#define ROUGHNESS 0.22
/* Higher than any hill in a mouth. */
#define PORCH_HEIGHT 170.0
#define GUN_HEIGHT 12.0
#define LOAD_HEIGHT 17.0

/* From the middle of the world, with the mouth straight above. */
typedef struct
{
  double x;
  double y;
  double half_width;
} Bend;

typedef enum
{
  FLOOR,
  ROOF,
} Wall;

/* Halfway from bend @leg to the next. The mouth is bend 0. */
typedef struct
{
  int leg;
  Wall wall;
  SkGunKind kind;
} Mount;

/* Each list ends at its first zero. Every design fits the smallest size of its world. */
typedef struct
{
  Bend bends[SK_MOST_BENDS];
  Mount mounts[SK_MOST_GUNS + 1];
  /* The bends that they lie below. */
  int drums[SK_MOST_DRUMS + 1];
} Design;

/* clang-format off */
static const Design designs[SK_N_CAVES] = {
  [SK_CAVE_MOON] = {
    { { 0, -390, 115 }, { -160, -190, 120 }, { -210, 70, 125 }, { -30, 270, 125 },
      { 230, 240, 140 } },
    { { 2, ROOF, SK_GUN_PLAIN }, { 3, FLOOR, SK_GUN_PLAIN }, { 4, FLOOR, SK_GUN_PLAIN } },
    { 4 },
  },
  [SK_CAVE_DESERT] = {
    { { 0, -600, 110 }, { 170, -420, 110 }, { 420, -310, 110 }, { 490, -60, 115 },
      { 290, 110, 105 }, { 0, 50, 135 }, { -280, -20, 105 }, { -480, 150, 110 },
      { -410, 410, 115 }, { -130, 500, 140 } },
    { { 2, FLOOR, SK_GUN_PLAIN }, { 4, ROOF, SK_GUN_PLAIN }, { 6, FLOOR, SK_GUN_FAN },
      { 7, FLOOR, SK_GUN_PLAIN }, { 9, ROOF, SK_GUN_TRACKING } },
    { 2, 5, 9 },
  },
  [SK_CAVE_ICE] = {
    { { 0, -640, 105 }, { -190, -470, 100 }, { -450, -350, 100 }, { -580, -90, 100 },
      { -540, 200, 105 }, { -330, 440, 110 }, { -20, 530, 130 }, { 300, 450, 105 },
      { 510, 200, 100 }, { 470, -90, 100 }, { 230, -190, 105 }, { 0, -40, 145 } },
    { { 2, FLOOR, SK_GUN_PLAIN }, { 4, FLOOR, SK_GUN_TRACKING }, { 6, ROOF, SK_GUN_FAN },
      { 7, FLOOR, SK_GUN_PLAIN }, { 8, FLOOR, SK_GUN_TRACKING }, { 10, ROOF, SK_GUN_PLAIN },
      { 11, FLOOR, SK_GUN_FAN } },
    { 2, 7, 11 },
  },
  [SK_CAVE_LAVA] = {
    { { 0, -730, 100 }, { 200, -560, 95 }, { 470, -490, 95 }, { 620, -270, 95 },
      { 450, -70, 90 }, { 150, -120, 90 }, { -130, -230, 125 }, { -430, -230, 90 },
      { -620, -10, 90 }, { -530, 260, 90 }, { -240, 300, 90 }, { 20, 230, 100 },
      { 290, 320, 95 }, { 340, 560, 135 } },
    { { 2, FLOOR, SK_GUN_TRACKING }, { 4, FLOOR, SK_GUN_PLAIN }, { 6, ROOF, SK_GUN_FAN },
      { 7, FLOOR, SK_GUN_TRACKING }, { 9, FLOOR, SK_GUN_PLAIN }, { 10, ROOF, SK_GUN_FAN },
      { 11, FLOOR, SK_GUN_TRACKING }, { 12, ROOF, SK_GUN_PLAIN }, { 13, FLOOR, SK_GUN_FAN } },
    { 2, 7, 11 },
  },
};
/* clang-format on */

static double
cross (SkVector a, SkVector b)
{
  return a.x * b.y - a.y * b.x;
}

/* Digging */

static double
get_heading (const SkCave *self, int leg)
{
  int from = MIN (leg, self->n_bends - 2);

  return sk_vector_angle (sk_vector_subtract (self->route[from + 1], self->route[from]));
}

static void
lay_route (SkCave *self, const SkCaveSite *site)
{
  int mirror = site->seed % 2 == 0 ? 1 : -1;

  self->route[self->n_bends++] = sk_vector_mix (site->lips[0], site->lips[1], 0.5);
  for (const Bend *bend = designs[self->id].bends; bend->half_width > 0; bend++)
    {
      SkVector offset =
          sk_vector_rotate (sk_vector (mirror * bend->x, bend->y), site->bearing + G_PI_2);
      SkVector point = sk_vector_add (site->center, offset);

      self->length += sk_vector_distance (self->route[self->n_bends - 1], point);
      self->route[self->n_bends++] = point;
    }
}

/* The corner of the wall that is @index edges from the mouth. On the way down, @side is -1 for the
 * wall on the left and 1 for that on the right. */
static SkVector *
get_corner (SkCave *self, int side, int index)
{
  return &self->wall[side < 0 ? index : self->n_corners - 1 - index];
}

static SkVector
place_beside_bend (const SkCave *self, int bend, int side)
{
  double heading = get_heading (self, bend - 1);
  double turn = sk_angle_between (heading, get_heading (self, bend)) / 2;
  double half_width = designs[self->id].bends[bend - 1].half_width;

  return sk_vector_add (self->route[bend],
                        sk_vector_polar (heading + turn - side * G_PI_2, half_width / cos (turn)));
}

static void
cut_wall (SkCave *self, const SkCaveSite *site, int side)
{
  SkVector from = site->lips[side > 0];

  *get_corner (self, side, 0) = from;
  for (int leg = 0; leg < self->n_bends - 1; leg++)
    {
      SkVector to = place_beside_bend (self, leg + 1, side);
      SkVector edge = sk_vector_scale (sk_vector_subtract (to, from), 1.0 / SK_EDGES_PER_LEG);

      for (int i = 1; i <= SK_EDGES_PER_LEG; i++)
        {
          int index = leg * SK_EDGES_PER_LEG + i;
          double stray = 2 * sk_noise_hash (site->seed, (guint32) index, side > 0) - 1;

          *get_corner (self, side, index) =
              sk_vector_add (sk_vector_mix (from, to, (double) i / SK_EDGES_PER_LEG),
                             sk_vector_scale (sk_vector (-edge.y, edge.x), ROUGHNESS * stray));
        }
      from = to;
    }
}

static void
cut_chamber (SkCave *self)
{
  int last = self->n_bends - 1;
  double radius = designs[self->id].bends[last - 1].half_width;

  for (int i = 1; i <= END_CORNERS; i++)
    {
      double angle = get_heading (self, last) + G_PI_2 - G_PI * i / (END_CORNERS + 1);

      *get_corner (self, -1, last * SK_EDGES_PER_LEG + i) =
          sk_vector_add (self->route[last], sk_vector_polar (angle, radius));
    }
}

static SkGunPost
mount_gun (SkCave *self, const Mount *mount)
{
  gboolean leads_clockwise = sin (get_heading (self, mount->leg) - self->bearing) > 0;
  int side = leads_clockwise == (mount->wall == FLOOR) ? -1 : 1;
  int index = mount->leg * SK_EDGES_PER_LEG + SK_EDGES_PER_LEG / 2;
  SkVector from = *get_corner (self, side, index);
  SkVector to = *get_corner (self, side, index + 1);
  double facing = sk_vector_angle (sk_vector_subtract (to, from)) + side * G_PI_2;

  return (SkGunPost){
    mount->kind,
    sk_vector_add (sk_vector_mix (from, to, 0.5), sk_vector_polar (facing, GUN_HEIGHT)),
    sk_angle_between (0, facing),
  };
}

/* Where something that is let go at @position comes to lie. */
static SkVector
find_floor (const SkCave *self, SkVector position)
{
  double room;

  while ((room = sk_vector_distance (position, sk_cave_find_wall (self, position)))
         > LOAD_HEIGHT + 1)
    position = sk_vector_add (position, sk_vector_polar (self->bearing, LOAD_HEIGHT - room));
  return position;
}

void
sk_cave_init (SkCave *self, SkCaveId id, const SkCaveSite *site)
{
  *self = (SkCave){ .id = id, .bearing = site->bearing };
  lay_route (self, site);
  self->n_corners = 2 * ((self->n_bends - 1) * SK_EDGES_PER_LEG + 1) + END_CORNERS;
  cut_wall (self, site, -1);
  cut_wall (self, site, 1);
  cut_chamber (self);

  for (const Mount *mount = designs[id].mounts; mount->leg > 0; mount++)
    self->guns[self->n_guns++] = mount_gun (self, mount);
  for (const int *bend = designs[id].drums; *bend > 0; bend++)
    self->drums[self->n_drums++] = find_floor (self, self->route[*bend]);
  self->strongbox = find_floor (self, self->route[self->n_bends - 1]);
}

/* Finding one's way */

/* Whether the edge from @a to @b lies to the right of @point. */
static gboolean
passes (SkVector a, SkVector b, SkVector point)
{
  return (a.y > point.y) != (b.y > point.y)
         && point.x < sk_mix (a.x, b.x, (point.y - a.y) / (b.y - a.y));
}

gboolean
sk_cave_contains (const SkCave *self, SkVector position)
{
  SkVector up = sk_vector_polar (self->bearing, PORCH_HEIGHT);
  SkVector first = self->wall[0];
  SkVector last = self->wall[self->n_corners - 1];
  int n_edges = passes (last, sk_vector_add (last, up), position)
                + passes (sk_vector_add (last, up), sk_vector_add (first, up), position)
                + passes (sk_vector_add (first, up), first, position);

  for (int i = 1; i < self->n_corners; i++)
    n_edges += passes (self->wall[i - 1], self->wall[i], position);
  return n_edges % 2 == 1;
}

static SkVector
get_point (const SkVector *points, int n_points, double place)
{
  int index = CLAMP ((int) place, 0, n_points - 2);

  return sk_vector_mix (points[index], points[index + 1], place - index);
}

/* How many edges along the line through @points the nearest point to @position is. */
static double
locate (const SkVector *points, int n_points, SkVector position)
{
  double place = 0;
  double least = G_MAXDOUBLE;

  for (int i = 0; i < n_points - 1; i++)
    {
      SkVector edge = sk_vector_subtract (points[i + 1], points[i]);
      double along = sk_vector_dot (sk_vector_subtract (position, points[i]), edge)
                     / sk_vector_dot (edge, edge);
      double share = CLAMP (along, 0, 1);
      double distance =
          sk_vector_distance (position, sk_vector_mix (points[i], points[i + 1], share));

      if (distance < least)
        {
          place = i + share;
          least = distance;
        }
    }
  return place;
}

double
sk_cave_locate (const SkCave *self, SkVector position)
{
  return locate (self->route, self->n_bends, position);
}

SkVector
sk_cave_get_point (const SkCave *self, double depth)
{
  return get_point (self->route, self->n_bends, depth);
}

SkVector
sk_cave_find_wall (const SkCave *self, SkVector position)
{
  return get_point (self->wall, self->n_corners, locate (self->wall, self->n_corners, position));
}

/* Whether the line through @from and @to runs between @a and @b. */
static gboolean
parts (SkVector from, SkVector to, SkVector a, SkVector b)
{
  SkVector line = sk_vector_subtract (to, from);

  return (cross (line, sk_vector_subtract (a, from)) > 0)
         != (cross (line, sk_vector_subtract (b, from)) > 0);
}

gboolean
sk_cave_is_clear (const SkCave *self, SkVector from, SkVector to)
{
  for (int i = 1; i < self->n_corners; i++)
    if (parts (from, to, self->wall[i - 1], self->wall[i])
        && parts (self->wall[i - 1], self->wall[i], from, to))
      return FALSE;
  return TRUE;
}
