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

/* Opaque and seamless, so that the only pass over the whole window is a plain copy. */
typedef struct
{
  SkSpaceSky sky;
  /* In the screen's pixels. */
  int side;
} Tile;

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

static const Palette *
get_palette (SkSpaceSky sky)
{
  return &palettes[(guint) sky.region % G_N_ELEMENTS (palettes)];
}

static void
paint_tile (cairo_t *cr, gconstpointer details)
{
  const Tile *tile = details;
  const Palette *palette = get_palette (tile->sky);
  guint32 seed = 100 * (guint32) tile->sky.region + 41;
  gboolean has_rings = tile->sky.region % 2 == 0;
  double radius = has_rings ? 0.055 : 0.085;

  cairo_scale (cr, tile->side, tile->side);
  paint_clouds (cr, palette, seed, MIN (tile->side / 6, MOST_CLOUD_PIXELS));
  paint_dust (cr, seed, tile->side);
  cairo_translate (cr, 0.28, 0.42);
  cairo_scale (cr, radius, radius);
  if (tile->sky.has_planet)
    paint_planet (cr, palette, seed, has_rings);
}

/* In steps, so that dragging the window's edge does not make a new tile for every frame. */
static Tile
choose_tile (SkSpaceSky sky, const SkSpaceCamera *camera, double scale)
{
  int pixels = (int) (MAX (camera->width, camera->height) * scale);

  return (Tile){ sky, MIN ((pixels / 256 + 1) * 256, LARGEST_TILE) };
}

static SkSprite
get_sprite (const Tile *tile)
{
  return (SkSprite){
    paint_tile,
    sk_rect (0, 0, tile->side, tile->side),
    SK_DETAILS (*tile),
    .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
    .color = get_palette (tile->sky)->night,
    .series = 1 + 2 * (guint) tile->sky.region + (tile->sky.has_planet ? 1 : 0),
  };
}

/* The screen's pixel at which the first tile begins, along a side of the pane @length long. */
static double
find_first_tile (const SkSpaceCamera *camera, double center, int length, double scale, int side)
{
  double travel = (center - camera->space_size / 2) * camera->scale * CLOUD_PARALLAX;
  double start = round ((length / 2.0 - travel) * scale - side / 2.0);

  return start - side * ceil (start / side);
}

void
sk_space_sky_draw_clouds (SkSpaceSky self, SkDrawing *drawing, const SkSpaceCamera *camera)
{
  double scale = sk_drawing_get_scale (drawing);
  Tile tile = choose_tile (self, camera, scale);
  SkSprite sprite = get_sprite (&tile);
  double left = find_first_tile (camera, camera->center.x, camera->width, scale, tile.side);
  double top = find_first_tile (camera, camera->center.y, camera->height, scale, tile.side);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, 1 / scale);
  for (int y = (int) top; y < camera->height * scale; y += tile.side)
    for (int x = (int) left; x < camera->width * scale; x += tile.side)
      sk_draw_sprite (drawing, &sprite, sk_vector (x, y), 0);
  sk_draw_restore (drawing);
}

void
sk_space_sky_prepare (SkSpaceSky self, SkDrawing *drawing, const SkSpaceCamera *camera)
{
  double scale = sk_drawing_get_scale (drawing);
  Tile tile = choose_tile (self, camera, scale);
  SkSprite sprite = get_sprite (&tile);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, 1 / scale);
  sk_draw_prepare (drawing, &sprite, 0);
  sk_draw_restore (drawing);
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

typedef struct
{
  const StarLayer *layer;
  /* In the widget's pixels. */
  double size;
} Star;

static void
paint_star (cairo_t *cr, gconstpointer details)
{
  static const SkVector sparkle[] = {
    { 1, 0 },  { 0.16, 0.16 },   { 0, 1 },  { -0.16, 0.16 },
    { -1, 0 }, { -0.16, -0.16 }, { 0, -1 }, { 0.16, -0.16 },
  };
  const Star *star = details;

  cairo_scale (cr, star->size, star->size);
  if (star->layer->sparkles)
    sk_path_polygon (cr, sparkle, G_N_ELEMENTS (sparkle));
  else
    cairo_rectangle (cr, 0, 0, 1, 1);
  sk_paint_fill (cr, star->layer->color, star->layer->alpha);
}

static void
draw_star_layer (SkDrawing *drawing, const SkSpaceCamera *camera, const StarLayer *layer,
                 double time)
{
  SkSpaceCamera far = *camera;

  far.center = sk_vector_scale (camera->center, layer->parallax);
  far.space_size = STAR_PERIOD;
  for (guint32 i = 0; i < layer->n_stars; i++)
    {
      SkVector position = sk_vector (sk_noise_hash (layer->color, i, 0) * STAR_PERIOD,
                                     sk_noise_hash (layer->color, i, 1) * STAR_PERIOD);
      double size = layer->size * MAX (camera->scale, 0.6) * (0.7 + sk_noise_hash (1, i, 2) / 2);
      double twinkle = layer->sparkles ? 1 + 0.25 * sin (2.2 * time + i) : 1;
      Star star = { layer, round (4 * size * twinkle) / 4 };
      SkSprite sprite = { .paint = paint_star,
                          sk_rect_around (sk_vector (0, 0), star.size),
                          SK_DETAILS (star) };

      if (sk_space_camera_sees (&far, position, layer->size))
        sk_draw_sprite (drawing, &sprite, sk_space_camera_project (&far, position), 0);
    }
}

void
sk_space_sky_draw_stars (SkDrawing *drawing, const SkSpaceCamera *camera, double time)
{
  static const StarLayer layers[] = {
    { 130, 0.18, 1.4, 0xa9c1ff, 0.65, FALSE },
    { 80, 0.36, 1.9, 0xffe9cf, 0.8, FALSE },
    { 30, 0.6, 5.5, 0xe4f0ff, 0.9, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    draw_star_layer (drawing, camera, &layers[i], time);
}
