/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/rock-art.h"

#include "core/random.h"
#include "games/space/noise.h"

/* A map reaches this far from its middle, in radii. */
#define REACH 1.16
#define LARGEST_MAP 384
#define N_FACETS 15
#define MOST_CRATERS 13
#define N_MINERALS 3
#define SUN_ANGLE (-2.3)
#define ONE 65536

/* A texel is four bytes, each in 16 bits, so that one multiplication weighs them all. From the top
 * they are its cover, its brightness when lit from above, and how much that grows with light along
 * x and along y, where 128 is not at all. */
typedef struct
{
  guint64 *texels;
  int side;
} Map;

struct SkRockArt
{
  Map maps[SK_N_ROCK_SIZES][SK_ROCK_LOOKS];
  SkColor ramps[N_MINERALS][256];
};

typedef struct
{
  SkVector center;
  double radius;
} Crater;

typedef struct
{
  guint32 seed;
  double roughness;
  /* Each facet is a plane that cuts the rock off at the point where this vector's product is 1. */
  SkVector facets[N_FACETS];
  double steepness[N_FACETS];
  Crater craters[MOST_CRATERS];
  int n_craters;
} Shape;

typedef struct
{
  double height;
  double albedo;
  /* How far inside the outline, in radii. */
  double depth;
} Spot;

SkRockArt *
sk_rock_art_new (void)
{
  static const SkColor minerals[N_MINERALS][3] = {
    { 0x1b1c30, 0x857a75, 0xfff1d9 },
    { 0x211a2b, 0x96704f, 0xffe2b0 },
    { 0x171e33, 0x6c7a8c, 0xecf4ff },
  };
  SkRockArt *self = g_new0 (SkRockArt, 1);

  for (int mineral = 0; mineral < N_MINERALS; mineral++)
    for (int i = 0; i < 256; i++)
      self->ramps[mineral][i] = sk_color_mix (minerals[mineral][i / 128],
                                              minerals[mineral][i / 128 + 1], i % 128 / 128.0);
  return self;
}

void
sk_rock_art_free (SkRockArt *self)
{
  for (int size = 0; size < SK_N_ROCK_SIZES; size++)
    for (int look = 0; look < SK_ROCK_LOOKS; look++)
      g_free (self->maps[size][look].texels);
  g_free (self);
}

static Shape
create_shape (SkRockSize size, int look)
{
  SkRandom random = sk_random_new (size * SK_ROCK_LOOKS + look);
  Shape shape = {
    .seed = (guint32) sk_random_next (&random),
    .roughness = 0.16 - 0.02 * size,
    .n_craters = MOST_CRATERS - 5 * (SK_ROCK_LARGE - (int) size),
  };

  for (int i = 0; i < N_FACETS; i++)
    {
      double angle = (i + sk_random_between (&random, -0.45, 0.45)) * SK_TURN / N_FACETS;

      shape.facets[i] = sk_vector_polar (angle, 1 / sk_random_between (&random, 0.87, 1.12));
      shape.steepness[i] = sk_random_between (&random, 1.2, 2.6);
    }
  for (int i = 0; i < shape.n_craters; i++)
    {
      double distance = 0.85 * sqrt (sk_random_between (&random, 0.05, 1));

      shape.craters[i].center = sk_vector_polar (2.4 * i + look, distance);
      shape.craters[i].radius = sk_random_between (&random, 0.27, 0.38) / sqrt (1 + 0.9 * i);
    }
  return shape;
}

static void
dig_crater (Spot *spot, const Crater *crater, SkVector at)
{
  double distance = sk_vector_distance (at, crater->center) / crater->radius;
  double bowl = 1 - sk_smooth_step (0.45, 1, distance);
  double rim = 1 - sk_smooth_step (0.95, 1.45, distance);

  spot->height += crater->radius * (0.12 * rim - 0.4 * bowl);
  spot->albedo += 0.07 * rim - 0.22 * bowl;
}

static Spot
survey (const Shape *shape, SkVector at)
{
  double grain = sk_noise (shape->seed, sk_vector_scale (at, 0.25), 8, 4) - 0.5;
  Spot spot = {
    .height = 0.7 - 0.42 * sk_vector_dot (at, at),
    .albedo = 0.88 + 0.45 * grain,
    .depth = 1.11 - sk_vector_length (at),
  };

  for (int i = 0; i < N_FACETS; i++)
    {
      double depth = 1 - sk_vector_dot (at, shape->facets[i]) + 0.14 * grain;

      spot.depth = MIN (spot.depth, depth);
      spot.height = MIN (spot.height, depth * shape->steepness[i] + 0.05);
    }
  spot.height += 1.6 * shape->roughness * grain;
  for (int i = 0; spot.depth > -0.05 && i < shape->n_craters; i++)
    dig_crater (&spot, &shape->craters[i], at);
  return spot;
}

static guint64
to_byte (double value)
{
  return (guint64) CLAMP (value, 0, 255);
}

static guint64
encode_texel (const Spot *spot, int side)
{
  double pitch = 2 * REACH / side;
  SkVector slope = sk_vector ((spot[-1].height - spot[1].height) / (2 * pitch),
                              (spot[-side].height - spot[side].height) / (2 * pitch));
  double upness = spot->albedo / sqrt (1 + sk_vector_dot (slope, slope));

  return to_byte (255 * (0.5 + spot->depth / pitch)) << 48 | to_byte (38 + 96 * upness) << 32
         | to_byte (128 + 127 * slope.x * upness) << 16 | to_byte (128 + 127 * slope.y * upness);
}

static Map
create_map (SkRockSize size, int look, int side)
{
  Shape shape = create_shape (size, look);
  g_autofree Spot *spots = g_new0 (Spot, (gsize) side * side);
  Map map = { g_new0 (guint64, (gsize) side * side), side };

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      spots[y * side + x] = survey (&shape, sk_vector (REACH * ((2.0 * x + 1) / side - 1),
                                                       REACH * ((2.0 * y + 1) / side - 1)));
  for (int y = 1; y < side - 1; y++)
    for (int x = 1; x < side - 1; x++)
      map.texels[y * side + x] = encode_texel (&spots[y * side + x], side);
  return map;
}

static const Map *
ensure_map (SkRockArt *self, SkRockSize size, int look, double radius)
{
  Map *map = &self->maps[size][look];
  int side = MIN (((int) (2 * REACH * radius) / 16 + 1) * 16, LARGEST_MAP);

  /* A map that is somewhat too fine will do, so a camera that zooms seldom needs a new one. */
  if (map->side < side || map->side > 5 * side / 2)
    {
      g_free (map->texels);
      *map = create_map (size, look, side);
    }
  return map;
}

/* @share is out of 256. */
static inline guint64
mix_texels (guint64 from, guint64 to, guint64 share)
{
  return ((from << 8) + (to - from) * share) >> 8 & 0x00ff00ff00ff00ff;
}

/* @color as a premultiplied pixel. */
static inline guint32
cover_pixel (SkColor color, guint32 cover)
{
  if (cover == 0xff)
    return 0xff000000 | color;
  return cover << 24 | ((color & 0xff00ff) * cover >> 8 & 0xff00ff)
         | ((color & 0xff00) * cover >> 8 & 0xff00);
}

/* All in fixed point: a step of one pixel across the map, and the sun's direction on it. */
typedef struct
{
  const guint64 *texels;
  int side;
  const SkColor *ramp;
  int step_x;
  int step_y;
  int sun_x;
  int sun_y;
} Lighting;

static inline guint32
light_pixel (const Lighting *lighting, int x, int y)
{
  guint side = lighting->side;
  guint column = (guint) x / ONE;
  guint row = (guint) y / ONE;
  const guint64 *near;
  guint64 texel;
  int sunlight;

  if (column >= side - 1 || row >= side - 1)
    return 0;

  near = &lighting->texels[row * side + column];
  texel = mix_texels (mix_texels (near[0], near[1], x >> 8 & 0xff),
                      mix_texels (near[side], near[side + 1], x >> 8 & 0xff), y >> 8 & 0xff);
  if (texel >> 48 == 0)
    return 0;

  sunlight =
      ((guint8) (texel >> 16) - 128) * lighting->sun_x + ((guint8) texel - 128) * lighting->sun_y;
  return cover_pixel (lighting->ramp[CLAMP ((guint8) (texel >> 32) + (sunlight >> 8), 0, 255)],
                      (guint32) (texel >> 48));
}

/* @middle is where the rock's centre lies in the picture. */
static cairo_surface_t *
render (const Lighting *lighting, int side, SkVector middle)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (void *) cairo_image_surface_get_data (picture);
  int pitch = cairo_image_surface_get_stride (picture) / 4;
  double map_middle = (lighting->side - 1) * ONE / 2.0;

  for (int row = 0; pixels != NULL && row < side; row++)
    {
      SkVector start = sk_vector (0.5 - middle.x, row + 0.5 - middle.y);
      int x = (int) (map_middle + start.x * lighting->step_x - start.y * lighting->step_y);
      int y = (int) (map_middle + start.x * lighting->step_y + start.y * lighting->step_x);
      double chord = sqrt (MAX (side * side / 4.0 - start.y * start.y, 0));
      int end = MIN ((int) (middle.x + chord), side);

      for (int column = MAX ((int) (middle.x - chord), 0); column < end; column++)
        pixels[row * pitch + column] =
            light_pixel (lighting, x + column * lighting->step_x, y + column * lighting->step_y);
    }
  cairo_surface_mark_dirty (picture);
  return picture;
}

static double
get_spin (const SkRock *rock, double time)
{
  double rate = (0.35 + sk_noise_hash (1, rock->id, 0)) * (1.5 - 0.55 * rock->size);

  return rock->id + time * (sk_noise_hash (2, rock->id, 0) < 0.5 ? rate : -rate);
}

void
sk_rock_art_draw (SkRockArt *self, cairo_t *cr, const SkRock *rock, SkVector at, double scale,
                  double growth, double time, int scale_factor)
{
  double radius = sk_rock_radius (rock->size) * scale * scale_factor;
  const Map *map = ensure_map (self, rock->size, rock->id % SK_ROCK_LOOKS, radius);
  double reach = MAX (REACH * radius * growth, 1);
  double spin = get_spin (rock, time);
  SkVector step = sk_vector_polar (-spin, map->side / (2 * reach) * ONE);
  SkVector sun = sk_vector_polar (SUN_ANGLE - spin, 300);
  Lighting lighting = {
    map->texels, map->side,   self->ramps[rock->id % N_MINERALS], (int) step.x, (int) step.y,
    (int) sun.x, (int) sun.y,
  };
  SkVector middle = sk_vector_scale (at, scale_factor);
  SkVector corner = sk_vector (floor (middle.x - reach), floor (middle.y - reach));
  g_autoptr (cairo_surface_t) picture =
      render (&lighting, (int) (2 * reach) + 2, sk_vector_subtract (middle, corner));

  cairo_surface_set_device_scale (picture, scale_factor, scale_factor);
  cairo_set_source_surface (cr, picture, corner.x / scale_factor, corner.y / scale_factor);
  cairo_paint (cr);
}
