/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/sky.h"

#include "games/space/noise.h"

#define MOST_CLOUD_PIXELS 256
#define LARGEST_TILE 2816
#define CLOUD_PARALLAX 0.07
/* The side of the square, in units, after which a layer of stars repeats. */
#define STAR_PERIOD 1500.0

typedef struct
{
  SkColor night;
  SkColor haze;
  SkColor cloud;
  SkColor core;
  SkColor planet;
} Palette;

static const Palette palettes[] = {
  { 0x050717, 0x12407a, 0x5b2585, 0xd9639b, 0x4f86c9 },
  { 0x030b12, 0x1a2f75, 0x0d6068, 0x62c9a5, 0xc79a62 },
  { 0x0b050f, 0x3d1d66, 0x7a2437, 0xe08a45, 0x62a8a3 },
  { 0x040816, 0x3b2370, 0x174b96, 0x74c0ee, 0xc7766f },
  { 0x070a0c, 0x10494f, 0x66451c, 0xd1ad5c, 0x8d7bd0 },
};

static SkColor
shade_cloud (const Palette *palette, guint32 seed, SkVector at)
{
  SkVector swirl = sk_vector (sk_noise (seed + 10, at, 4, 3), sk_noise (seed + 20, at, 4, 3));
  SkVector bent = sk_vector_add (at, sk_vector_scale (swirl, 0.22));
  double density = sk_noise (seed, bent, 4, 6);
  double haze = sk_smooth_step (0.35, 0.85, sk_noise (seed + 30, bent, 2, 5));
  SkColor color = sk_color_mix (palette->night, palette->haze, 0.62 * haze);

  color = sk_color_mix (color, palette->cloud, 0.7 * sk_smooth_step (0.46, 0.78, density));
  return sk_color_mix (color, palette->core, 0.55 * sk_smooth_step (0.6, 0.92, density));
}

/* Clouds are soft, so they are worked out at a fraction of the tile's size and stretched. */
static void
paint_clouds (cairo_t *cr, const Palette *palette, guint32 seed, int side)
{
  g_autoptr (cairo_surface_t) clouds = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guint32 *pixels = (void *) cairo_image_surface_get_data (clouds);
  int pitch = cairo_image_surface_get_stride (clouds) / 4;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      pixels[y * pitch + x] =
          0xff000000 | shade_cloud (palette, seed, sk_vector_scale (sk_vector (x, y), 1.0 / side));
  cairo_surface_mark_dirty (clouds);

  cairo_save (cr);
  cairo_scale (cr, 1.0 / side, 1.0 / side);
  cairo_set_source_surface (cr, clouds, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
paint_dust (cairo_t *cr, guint32 seed, int side)
{
  double size = MAX (1, round (side / 1500.0)) / side;

  for (int i = 0; i < MIN (side * side / 1000, 2400); i++)
    {
      sk_paint_color (cr, 0xcfdcff, 0.08 + 0.45 * pow (sk_noise_hash (seed, i, 2), 3));
      cairo_rectangle (cr, floor (sk_noise_hash (seed, i, 0) * side) / side,
                       floor (sk_noise_hash (seed, i, 1) * side) / side, size, size);
      cairo_fill (cr);
    }
}

/* The half of the rings from the angle @start on, round a planet of radius 1. */
static void
paint_rings (cairo_t *cr, const Palette *palette, double start)
{
  cairo_save (cr);
  cairo_scale (cr, 1, 0.24);
  for (guint32 i = 0; i < 8; i++)
    {
      sk_paint_color (cr, sk_color_mix (palette->planet, palette->core, 0.4),
                      0.08 + 0.3 * sk_noise_hash (3, i, 0));
      cairo_set_line_width (cr, 0.085);
      cairo_arc (cr, 0, 0, 1.35 + 0.095 * i, start, start + G_PI);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* Dim and without a hard outline, so that nobody takes it for a rock. */
static void
paint_planet (cairo_t *cr, const Palette *palette, guint32 seed, gboolean has_rings)
{
  g_autoptr (cairo_pattern_t) bands = cairo_pattern_create_linear (0, -1, 0, 1);
  g_autoptr (cairo_pattern_t) night =
      cairo_pattern_create_radial (-0.5, -0.65, 0, -0.3, -0.4, 1.45);

  for (guint32 i = 0; i <= 28; i++)
    sk_paint_stop (bands, i / 28.0,
                   sk_color_mix (palette->planet, palette->haze, 0.7 * sk_noise_hash (seed, i, 7)),
                   1);
  sk_paint_stop (night, 0, palette->night, 0.05);
  sk_paint_stop (night, 0.5, palette->night, 0.45);
  sk_paint_stop (night, 0.88, palette->night, 0.97);

  cairo_rotate (cr, -0.35);
  sk_paint_glow (cr, sk_vector (-0.08, -0.1), 1.45, palette->planet, 0.9);
  if (has_rings)
    paint_rings (cr, palette, G_PI);
  sk_path_circle (cr, sk_vector (0, 0), 1);
  cairo_set_source (cr, bands);
  cairo_fill_preserve (cr);
  cairo_set_source (cr, night);
  cairo_fill (cr);
  if (has_rings)
    paint_rings (cr, palette, 0);
}

static cairo_surface_t *
create_tile (int region, int side, gboolean is_empty)
{
  const Palette *palette = &palettes[(guint) region % G_N_ELEMENTS (palettes)];
  guint32 seed = 100 * (guint32) region + 41;
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  g_autoptr (cairo_t) cr = cairo_create (tile);
  double radius = region % 2 == 0 ? 0.055 : 0.085;

  cairo_scale (cr, side, side);
  paint_clouds (cr, palette, seed, MIN (side / 6, MOST_CLOUD_PIXELS));
  paint_dust (cr, seed, side);
  cairo_translate (cr, 0.28, 0.42);
  cairo_scale (cr, radius, radius);
  if (!is_empty)
    paint_planet (cr, palette, seed, region % 2 == 0);
  return tile;
}

/* In steps, so that dragging the window's edge does not make a new tile for every frame. */
static int
choose_side (const SkSpaceCamera *camera)
{
  int pixels = MAX (camera->width, camera->height) * camera->scale_factor;

  return MIN ((pixels / 256 + 1) * 256, LARGEST_TILE);
}

/* A device pixel at which a tile begins, along a side of the pane that is @length long. */
static double
find_tile (const SkSpaceCamera *camera, double center, int length, int side)
{
  double travel = (center - camera->space_size / 2) * camera->scale * CLOUD_PARALLAX;

  return fmod (round ((length / 2.0 - travel) * camera->scale_factor - side / 2.0), side);
}

void
sk_space_sky_draw_clouds (SkSpaceSky *self, cairo_t *cr, const SkSpaceCamera *camera, int region,
                          double alpha)
{
  int side = choose_side (camera);

  if (self->side != side || self->region != region)
    {
      sk_space_sky_clear (self);
      *self =
          (SkSpaceSky){ create_tile (region, side, self->is_empty), side, region, self->is_empty };
    }

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, camera->width, camera->height);
  cairo_clip (cr);
  cairo_scale (cr, 1.0 / camera->scale_factor, 1.0 / camera->scale_factor);
  cairo_set_source_surface (cr, self->tile,
                            find_tile (camera, camera->center.x, camera->width, side),
                            find_tile (camera, camera->center.y, camera->height, side));
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

typedef struct
{
  guint32 n_stars;
  double parallax;
  double size;
  SkColor color;
  double alpha;
  gboolean sparkles;
} StarLayer;

static void
add_sparkle (cairo_t *cr, SkVector at, double size)
{
  SkVector points[] = {
    { 1, 0 },  { 0.16, 0.16 },   { 0, 1 },  { -0.16, 0.16 },
    { -1, 0 }, { -0.16, -0.16 }, { 0, -1 }, { 0.16, -0.16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = sk_vector_add (at, sk_vector_scale (points[i], size));
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
}

static void
draw_star_layer (cairo_t *cr, const SkSpaceCamera *camera, const StarLayer *layer, double time)
{
  SkSpaceCamera far = *camera;

  far.center = sk_vector_scale (camera->center, layer->parallax);
  far.space_size = STAR_PERIOD;
  sk_paint_color (cr, layer->color, layer->alpha);
  for (guint32 i = 0; i < layer->n_stars; i++)
    {
      SkVector position = sk_vector (sk_noise_hash (layer->color, i, 0) * STAR_PERIOD,
                                     sk_noise_hash (layer->color, i, 1) * STAR_PERIOD);
      SkVector at = sk_space_camera_project (&far, position);
      double size = layer->size * MAX (camera->scale, 0.6) * (0.7 + sk_noise_hash (1, i, 2) / 2);

      if (!sk_space_camera_sees (&far, position, layer->size))
        continue;

      /* One at a time: a path that spans the window makes cairo visit all of its rows. */
      if (layer->sparkles)
        add_sparkle (cr, at, size * (1 + 0.25 * sin (2.2 * time + i)));
      else
        cairo_rectangle (cr, at.x, at.y, size, size);
      cairo_fill (cr);
    }
}

void
sk_space_sky_draw_stars (cairo_t *cr, const SkSpaceCamera *camera, double time)
{
  static const StarLayer layers[] = {
    { 130, 0.18, 1.4, 0xa9c1ff, 0.65, FALSE },
    { 80, 0.36, 1.9, 0xffe9cf, 0.8, FALSE },
    { 30, 0.6, 5.5, 0xe4f0ff, 0.9, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    draw_star_layer (cr, camera, &layers[i], time);
}

void
sk_space_sky_clear (SkSpaceSky *self)
{
  g_clear_pointer (&self->tile, cairo_surface_destroy);
  *self = (SkSpaceSky){ .is_empty = self->is_empty };
}
