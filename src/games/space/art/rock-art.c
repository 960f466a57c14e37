/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/rock-art.h"

#include "core/random.h"
#include "games/space/noise.h"

/* A picture reaches this far from its middle, in radii. */
#define REACH 1.16
#define LARGEST_MAP 512
#define N_LOOKS 6
#define N_LIGHTS 8
/* The share of the way from one light to the next in which both are drawn. */
#define FADE_SHARE 0.2
#define N_FACETS 15
#define MOST_CRATERS 13
#define SUN_ANGLE (-2.3)

typedef struct
{
  SkRockSize size;
  int look;
  /* By how many N_LIGHTS-ths of a turn the rock has spun. */
  int light;
} Details;

/* In shadow, in half light and in full sun. */
static const SkColor minerals[][3] = {
  { 0x1b1c30, 0x857a75, 0xfff1d9 },
  { 0x211a2b, 0x96704f, 0xffe2b0 },
  { 0x171e33, 0x6c7a8c, 0xecf4ff },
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

static Shape
create_shape (SkRockSize size, int look)
{
  SkRandom random = sk_random_new (size * N_LOOKS + look);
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

/* The height of the rock at each of @side by @side places that are @pitch radii apart. */
static Spot *
survey_all (const Details *details, int side, double pitch)
{
  Shape shape = create_shape (details->size, details->look);
  Spot *spots = g_new (Spot, (gsize) side * side);
  double middle = (side - 1) / 2.0;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        SkVector at = sk_vector ((x - middle) * pitch, (y - middle) * pitch);

        spots[y * side + x] =
            sk_vector_length (at) < REACH ? survey (&shape, at) : (Spot){ .depth = -1 };
      }
  return spots;
}

/* A premultiplied pixel. @ramp has the rock's colour for each of 256 brightnesses. */
static guint32
light_spot (const Spot *spot, int side, double pitch, SkVector sun, const SkColor *ramp)
{
  SkVector slope = sk_vector ((spot[-1].height - spot[1].height) / (2 * pitch),
                              (spot[-side].height - spot[side].height) / (2 * pitch));
  double upness = spot->albedo / sqrt (1 + sk_vector_dot (slope, slope));
  double brightness = 38 + upness * (96 + 149 * sk_vector_dot (slope, sun));
  SkColor color = ramp[(int) CLAMP (brightness, 0, 255)];
  guint32 cover = (guint32) CLAMP (255 * (0.5 + spot->depth / pitch), 0, 255);

  return cover << 24 | ((color & 0xff00ff) * (cover + 1) >> 8 & 0xff00ff)
         | ((color & 0xff00) * (cover + 1) >> 8 & 0xff00);
}

static cairo_surface_t *
render (const Details *details, int side, double pitch)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (void *) cairo_image_surface_get_data (picture);
  int stride = cairo_image_surface_get_stride (picture) / 4;
  g_autofree Spot *spots = survey_all (details, side, pitch);
  SkVector sun = sk_vector_polar (SUN_ANGLE - details->light * SK_TURN / N_LIGHTS, 1);
  const SkColor *mineral = minerals[details->look % G_N_ELEMENTS (minerals)];
  SkColor ramp[256];

  for (int i = 0; i < 256; i++)
    ramp[i] = sk_color_mix (mineral[i / 128], mineral[i / 128 + 1], i % 128 / 128.0);
  for (int y = 1; y < side - 1; y++)
    for (int x = 1; x < side - 1; x++)
      pixels[y * stride + x] = light_spot (&spots[y * side + x], side, pitch, sun, ramp);
  cairo_surface_mark_dirty (picture);
  return picture;
}

static void
paint_rock (cairo_t *cr, gconstpointer data)
{
  const Details *details = data;
  double radius = sk_rock_radius (details->size);
  double pixels = MIN (radius * sk_paint_get_scale (cr), LARGEST_MAP / (2 * REACH));
  int half = (int) ceil (REACH * pixels);
  g_autoptr (cairo_surface_t) picture = render (details, 2 * half, 1 / pixels);

  cairo_scale (cr, radius / pixels, radius / pixels);
  cairo_set_source_surface (cr, picture, -half, -half);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static SkSprite
get_sprite (const Details *details)
{
  return (SkSprite){
    paint_rock,
    sk_rect_around (sk_vector (0, 0), REACH * sk_rock_radius (details->size)),
    SK_DETAILS (*details),
    .flags = SK_SPRITE_SLOW | SK_SPRITE_SMOOTH,
    .series = 1 + details->size * N_LOOKS + details->look,
  };
}

void
sk_rock_prepare_art (SkDrawing *drawing, const SkSpaceCamera *camera)
{
  sk_draw_save (drawing);
  sk_space_camera_enter (camera, drawing, sk_vector (0, 0));
  for (int size = SK_ROCK_LARGE; size >= SK_ROCK_SMALL; size--)
    for (int look = 0; look < N_LOOKS; look++)
      {
        Details details = { size, look, 0 };
        SkSprite sprite = get_sprite (&details);

        sk_draw_prepare (drawing, &sprite, 0);
      }
  sk_draw_restore (drawing);
}

static double
get_spin (const SkRock *rock, double time)
{
  double rate = (0.35 + sk_noise_hash (1, rock->id, 0)) * (1.5 - 0.55 * rock->size);

  return rock->id + time * (sk_noise_hash (2, rock->id, 0) < 0.5 ? rate : -rate);
}

static int
wrap_light (double light)
{
  return (int) (light - N_LIGHTS * floor (light / N_LIGHTS)) % N_LIGHTS;
}

void
sk_rock_draw (const SkRock *self, SkDrawing *drawing, double time)
{
  double spin = get_spin (self, time);
  double light = spin / SK_TURN * N_LIGHTS;
  double fade = CLAMP ((light - floor (light) - 0.5) / FADE_SHARE + 0.5, 0, 1);
  Details from = { self->size, self->id % N_LOOKS, wrap_light (light) };
  Details to = { self->size, from.look, wrap_light (light + 1) };
  SkSprite under = get_sprite (fade < 1 ? &from : &to);
  SkSprite over = get_sprite (fade < 1 ? &to : &from);
  gboolean is_ready = sk_draw_prepare (drawing, &under, spin);

  /* A rock must be seen even if nothing has been baked that could stand in for it. */
  if (!is_ready)
    sk_draw_disc (drawing, sk_vector (0, 0), 0.8 * sk_rock_radius (self->size), minerals[0][1], 1);
  sk_draw_sprite (drawing, &under, sk_vector (0, 0), spin);
  if (!is_ready || !sk_draw_prepare (drawing, &over, spin) || fade == 1)
    return;

  sk_draw_save (drawing);
  sk_draw_fade (drawing, fade);
  sk_draw_sprite (drawing, &over, sk_vector (0, 0), spin);
  sk_draw_restore (drawing);
}
