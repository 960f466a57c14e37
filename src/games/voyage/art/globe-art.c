/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/globe-art.h"

#include "games/space/noise.h"
#include "games/voyage/art/globe-outlines.h"

#include <string.h>

#define NIGHT 0x070a24
#define DARKNESS 0.66
#define AIR_LAYERS 30
#define AIR_HEIGHT 620.0
#define HIGHEST_PEAK 200.0
#define VEIL_PIXELS 1800
/* With fewer pixels a unit than this, scenery is too small to see. */
#define SCENERY_SCALE 0.2

typedef enum
{
  SCENERY_NONE,
  SCENERY_BOULDERS,
  SCENERY_TREES,
  SCENERY_CACTI,
  SCENERY_SPIRES,
} Scenery;

typedef struct
{
  /* From the surface inwards. */
  SkColor turf;
  SkColor crust;
  SkColor body;
  SkColor patches;
  /* How far a patch is from round: craters have 0. */
  double raggedness;
  SkColor air;
  double air_density;
  Scenery scenery;
  SkColor scenery_color;
} Look;

/* The details of a world's sprites. */
typedef struct
{
  SkWorld world;
  double sun_bearing;
} Globe;

static const Look looks[SK_N_WORLDS] = {
  [SK_WORLD_HOME_MOON] = { 0xe3e6f2, 0x9ba1bd, 0x767c9e, 0x565b80, 0, 0x6f86d6, 0.3,
                           SCENERY_BOULDERS, 0xb4b9d1 },
  [SK_WORLD_GARDEN] = { 0x8fdc5a, 0x3f9c56, 0x1f6fc4, 0x4fb562, 1, 0x62b8ff, 0.92, SCENERY_TREES,
                        0x1f8a55 },
  [SK_WORLD_DESERT] = { 0xffd98f, 0xe09a4f, 0xc46a3a, 0x9e4a30, 0.8, 0xff9468, 0.8, SCENERY_CACTI,
                        0x3f8f63 },
  [SK_WORLD_ICE] = { 0xffffff, 0xb5e2f5, 0x5fa8dc, 0xdff4ff, 1.1, 0x4fd6d0, 0.55, SCENERY_SPIRES,
                     0xc4efff },
  [SK_WORLD_LAVA] = { 0xff8a33, 0x4a2c3a, 0x2c1b2b, 0xf2541f, 1.5, 0xd63a24, 0.7, SCENERY_SPIRES,
                      0x5c3545 },
  [SK_WORLD_CRYSTAL_MOON] = { 0xe6b8ff, 0x8757c9, 0x573a9e, 0x3d2a7a, 0, 0xb05cff, 0.35,
                              SCENERY_SPIRES, 0xff8fe0 },
  [SK_WORLD_SULPHUR_MOON] = { 0xfff59a, 0xd9c13f, 0xb8942e, 0x8a5f24, 0.25, 0xb8d94a, 0.4,
                              SCENERY_BOULDERS, 0xe8863a },
  [SK_WORLD_GIANT] = { 0xf7dcb4, 0xe3b184, 0xd1906b, 0xa85a55, 0, 0xffc79a, 0.6, SCENERY_NONE, 0 },
  [SK_WORLD_SUN] = { 0xffb32e, 0xffd95c, 0xfff0a8, 0xffe27a, 0.9, 0xff8c1f, 1, SCENERY_NONE, 0 },
};

SkColor
sk_world_get_color (const SkWorld *world)
{
  if (world->gravity > 0)
    return sk_color_mix (looks[world->id].crust, looks[world->id].body, 0.5);
  return world->id == SK_WORLD_BASE ? 0xff4747 : 0xcfe3ff;
}

static double
roll_dice (const SkWorld *world, int index, guint32 purpose)
{
  return sk_noise_hash (world->seed, (guint32) index, purpose);
}

static double
get_bearing (int index)
{
  return SK_TURN * index / SK_TERRAIN_POINTS;
}

static const SkGlobeOutlines *
find_outlines (const Globe *globe)
{
  return sk_globe_outlines_find (&globe->world, globe->sun_bearing,
                                 looks[globe->world.id].raggedness);
}

/* Whether anything within @radius of @point may be painted. Close up, little of a world is. */
static gboolean
is_in_sight (cairo_t *cr, SkVector point, double radius)
{
  SkVector low;
  SkVector high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  return sk_vector_distance (
             point, sk_vector (CLAMP (point.x, low.x, high.x), CLAMP (point.y, low.y, high.y)))
         <= radius;
}

/* Whether all that may be painted lies within @radius of the world's centre, as in a cave. */
static gboolean
is_sight_within (cairo_t *cr, double radius)
{
  SkVector low;
  SkVector high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  return hypot (fmax (-low.x, high.x), fmax (-low.y, high.y)) < radius;
}

/* A bit for each edge of the rectangle from @low to @high that @point lies beyond. */
static guint
find_sides (SkVector point, SkVector low, SkVector high)
{
  return (point.x < low.x) | (point.x > high.x) << 1 | (point.y < low.y) << 2
         | (point.y > high.y) << 3;
}

/* A polygon to fill, without the corners that cannot change what is in sight. */
static void
add_outline (cairo_t *cr, const SkVector *points, int n_points)
{
  /* The last corner that was added, and all since, lie beyond these. */
  guint shared_sides = 0;
  SkVector low;
  SkVector high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_points; i++)
    {
      guint next_sides = i + 1 < n_points ? find_sides (points[i + 1], low, high) : 0;

      shared_sides &= next_sides;
      if (shared_sides != 0)
        continue;
      cairo_line_to (cr, points[i].x, points[i].y);
      shared_sides = find_sides (points[i], low, high) & next_sides;
    }
  cairo_close_path (cr);
}

static double
get_air_depth (const SkWorld *world)
{
  return AIR_HEIGHT * (world->id == SK_WORLD_SUN ? 2.4 : 0.3 + 0.7 * looks[world->id].air_density);
}

/* Rings that do not overlap, so that each pixel is painted once. */
static void
paint_air (cairo_t *cr, const SkWorld *world)
{
  const Look *look = &looks[world->id];
  double depth = get_air_depth (world);
  /* From afar, half as many look as smooth. */
  int n_layers = sk_paint_get_scale (cr) > 0.5 ? AIR_LAYERS : AIR_LAYERS / 2;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_tolerance (cr, 0.4);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int i = 0; i < n_layers; i++)
    {
      double thickness = 1 - (i + 0.5) / n_layers;
      double outer = world->radius + depth * (i + 1) / n_layers;
      double inner = world->radius + (i == 0 ? -110 : depth * i / n_layers);
      double alpha = look->air_density * pow (thickness, 2.6 - 1.3 * look->air_density);

      if (alpha < 0.015 || !is_in_sight (cr, sk_vector (0, 0), outer)
          || is_sight_within (cr, inner))
        continue;
      sk_path_circle (cr, sk_vector (0, 0), outer);
      sk_path_circle (cr, sk_vector (0, 0), inner);
      sk_paint_fill (cr, sk_color_mix (look->air, 0xffffff, 0.3 * pow (thickness, 4)), alpha);
    }
  cairo_restore (cr);
}

static void
paint_far_hills (cairo_t *cr, const SkWorld *world, const SkGlobeOutlines *outlines)
{
  const Look *look = &looks[world->id];

  add_outline (cr, outlines->far_hills, SK_TERRAIN_POINTS);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, world->radius - 110, SK_TURN, 0);
  sk_paint_fill (cr,
                 sk_color_mix (sk_color_mix (look->crust, look->air, 0.55), NIGHT,
                               0.72 - 0.6 * look->air_density),
                 1);
}

static void
paint_spire (cairo_t *cr, SkColor color, double x, double height, double lean)
{
  const SkVector points[] = {
    { x - 4, 6 },
    { x - 6 + lean, 8 - height },
    { x + lean, -height },
    { x + 1, 6 },
  };
  const SkVector shade[] = { points[3], points[2], { x + 6 + lean, 8 - height }, { x + 5, 6 } };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, color, 1);
  sk_path_polygon (cr, shade, G_N_ELEMENTS (shade));
  sk_paint_fill (cr, sk_color_mix (color, NIGHT, 0.3), 1);
}

static void
paint_tree (cairo_t *cr, SkColor color)
{
  cairo_rectangle (cr, -2, -10, 4, 16);
  sk_paint_fill (cr, 0x5c4033, 1);
  for (int i = 0; i < 3; i++)
    {
      const SkVector points[] = {
        { -13 + 3 * i, -7 - 9 * i },
        { 0, -26 - 8 * i },
        { 13 - 3 * i, -7 - 9 * i },
      };

      sk_path_polygon (cr, points, G_N_ELEMENTS (points));
      sk_paint_fill (cr, sk_color_mix (color, 0xb8f56a, 0.16 * i), 1);
    }
}

/* Standing on the origin, with up along negative y. */
static void
paint_prop (cairo_t *cr, Scenery scenery, SkColor color)
{
  static const SkVector boulder[] = { { -11, 5 }, { -8, -6 }, { 1, -11 }, { 9, -5 }, { 12, 5 } };

  if (scenery == SCENERY_TREES)
    paint_tree (cr, color);
  else if (scenery == SCENERY_SPIRES)
    {
      paint_spire (cr, color, -7, 20, -6);
      paint_spire (cr, color, 2, 36, 3);
    }
  else if (scenery == SCENERY_CACTI)
    {
      sk_path_rounded (cr, -3, -30, 6, 36, 3);
      sk_path_rounded (cr, -11, -23, 4.5, 13, 2);
      sk_path_rounded (cr, 6.5, -26, 4.5, 16, 2);
      sk_path_rounded (cr, -11, -13, 22, 4.5, 2);
      sk_paint_fill (cr, color, 1);
    }
  else
    {
      sk_path_polygon (cr, boulder, G_N_ELEMENTS (boulder));
      sk_paint_fill (cr, color, 1);
      sk_path_polygon (cr, boulder + 2, 3);
      sk_paint_fill (cr, NIGHT, 0.25);
    }
}

static void
paint_scenery (cairo_t *cr, const SkWorld *world)
{
  const Look *look = &looks[world->id];

  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    {
      double size = 0.55 + 0.6 * roll_dice (world, i, 11);
      gboolean is_pad = fabs (world->terrain[i] - world->radius) < 0.01;

      if (is_pad || roll_dice (world, i, 10) > 0.3
          || !is_in_sight (cr, sk_vector_polar (get_bearing (i), world->terrain[i]), 50))
        continue;
      cairo_save (cr);
      cairo_rotate (cr, get_bearing (i) + G_PI_2);
      cairo_translate (cr, 0, -world->terrain[i]);
      cairo_scale (cr, size, size);
      paint_prop (cr, look->scenery, sk_color_mix (look->scenery_color, NIGHT, 0.5 - 0.43 * size));
      cairo_restore (cr);
    }
}

static void
paint_patches (cairo_t *cr, const Look *look, const SkGlobeOutlines *outlines)
{
  for (const SkPatch *patch = outlines->patches; patch < outlines->patches + SK_N_PATCHES; patch++)
    {
      if (!is_in_sight (cr, patch->middle, patch->reach))
        continue;
      add_outline (cr, patch->rim, SK_PATCH_POINTS);
      sk_paint_fill (cr, sk_color_mix (look->body, look->turf, 0.28), 1);
      add_outline (cr, patch->floor, SK_PATCH_POINTS);
      sk_paint_fill (cr, look->patches, 1);
    }
}

/* Each band is the part of the globe below a line that sags and ripples. */
static void
paint_bands (cairo_t *cr, const SkWorld *world)
{
  const Look *look = &looks[world->id];
  double radius = world->radius - 12;

  for (int band = 0; band < 15; band++)
    {
      double top = -1.25 + 0.165 * band;
      double bottom = top + 0.05 + 0.09 * roll_dice (world, band, 2);

      for (int i = 0; i <= 61; i++)
        {
          double latitude = i <= 30 ? top : bottom;
          double longitude = G_PI * (i <= 30 ? i : 61 - i) / 30;
          double sag = (0.16 + 0.012 * sin (11 * longitude + 40 * latitude)) * sin (longitude);

          cairo_line_to (cr, radius * cos (latitude) * cos (longitude),
                         radius * (sin (latitude) + sag * cos (latitude) * cos (latitude)));
        }
      sk_paint_fill (cr, sk_color_mix (look->turf, look->patches, roll_dice (world, band, 3)), 1);
    }
  sk_path_ellipse (cr, sk_vector (0.3 * radius, 0.42 * radius), 0.2 * radius, 0.1 * radius);
  sk_paint_fill (cr, look->turf, 1);
  sk_path_ellipse (cr, sk_vector (0.3 * radius, 0.42 * radius), 0.15 * radius, 0.065 * radius);
  sk_paint_fill (cr, 0xc9483a, 1);
}

/* The half of a giant's rings from the angle @start on. */
static void
paint_rings (cairo_t *cr, const SkWorld *world, double start)
{
  cairo_save (cr);
  cairo_scale (cr, world->radius, 0.17 * world->radius);
  for (int i = 0; i < 5; i++)
    {
      cairo_arc (cr, 0, 0, 1.3 + 0.11 * i, start, start + G_PI);
      cairo_arc_negative (cr, 0, 0, 1.39 + 0.11 * i, start + G_PI, start);
      sk_paint_fill (cr, 0xf2dcc0, 0.25 + 0.45 * roll_dice (world, i, 4));
    }
  cairo_restore (cr);
}

static void
paint_night (cairo_t *cr, gconstpointer details)
{
  const SkGlobeOutlines *outlines = find_outlines (details);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < SK_N_SHADES; i++)
    {
      add_outline (cr, outlines->shades[i], SK_SHADE_POINTS);
      sk_paint_fill (cr, NIGHT, DARKNESS * (i + 1) / SK_N_SHADES);
    }
}

static void
paint_ground (cairo_t *cr, const SkWorld *world, const SkGlobeOutlines *outlines)
{
  const Look *look = &looks[world->id];
  const SkColor colors[SK_N_STRATA] = { look->turf, look->crust,
                                        sk_color_mix (look->crust, look->body, 0.5), look->body };

  for (int i = 0; i < SK_N_STRATA; i++)
    {
      add_outline (cr, outlines->strata[i], SK_TERRAIN_POINTS);
      /* A hole where the next but one will go, so that the middle is filled only once. */
      if (i + 1 < SK_N_STRATA)
        {
          cairo_new_sub_path (cr);
          cairo_arc_negative (cr, 0, 0, world->radius - 190, SK_TURN, 0);
        }
      sk_paint_fill (cr, colors[i], 1);
    }
}

/* What is behind the ground. */
static void
paint_halo (cairo_t *cr, gconstpointer details)
{
  const SkWorld *world = &((const Globe *) details)->world;

  cairo_set_tolerance (cr, 0.4);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  paint_air (cr, world);
  if (world->id == SK_WORLD_GIANT)
    paint_rings (cr, world, G_PI);
}

static void
paint_day (cairo_t *cr, gconstpointer details)
{
  const Globe *globe = details;
  const SkWorld *world = &globe->world;
  const SkGlobeOutlines *outlines = find_outlines (globe);
  gboolean is_solid = world->id < SK_N_SOLID_WORLDS;

  cairo_set_tolerance (cr, 0.4);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (is_solid && !is_sight_within (cr, world->radius - 110))
    paint_far_hills (cr, world, outlines);
  if (is_solid && sk_paint_get_scale (cr) > SCENERY_SCALE)
    paint_scenery (cr, world);
  paint_ground (cr, world, outlines);
  if (world->id == SK_WORLD_GIANT)
    paint_bands (cr, world);
  else
    paint_patches (cr, &looks[world->id], outlines);
}

static void
paint_near_rings (cairo_t *cr, gconstpointer details)
{
  paint_rings (cr, &((const Globe *) details)->world, 0);
}

/* Member by member, because the bytes between them are compared too. */
static void
init_globe (Globe *globe, const SkWorld *world, double sun_bearing)
{
  memset (globe, 0, sizeof *globe);
  globe->world.id = world->id;
  globe->world.radius = world->radius;
  globe->world.seed = world->seed;
  memcpy (globe->world.terrain, world->terrain, sizeof world->terrain);
  globe->sun_bearing = sun_bearing;
}

void
sk_globe_paint (cairo_t *cr, const SkWorld *world, double sun_bearing)
{
  Globe globe = { *world, sun_bearing };

  cairo_save (cr);
  paint_halo (cr, &globe);
  paint_day (cr, &globe);
  if (world->id != SK_WORLD_SUN)
    paint_night (cr, &globe);
  cairo_restore (cr);
  if (world->id == SK_WORLD_GIANT)
    paint_near_rings (cr, &globe);
}

static void
draw_layer (SkDrawing *drawing, SkPaintFunc paint, const Globe *globe, SkRect bounds)
{
  SkSprite layer = { paint, bounds, SK_DETAILS (*globe),
                     .flags = SK_SPRITE_SIMPLE | SK_SPRITE_SLOW | SK_SPRITE_SMOOTH };

  sk_draw_sprite (drawing, &layer, sk_vector (0, 0), 0);
}

/* What can be seen through is baked whole, at one size for every zoom. It is soft anyway, and its
 * tiles would take as much memory again as the ground's. */
static void
draw_veil (SkDrawing *drawing, SkPaintFunc paint, const Globe *globe, SkRect bounds)
{
  double factor = VEIL_PIXELS / bounds.width / sk_drawing_get_scale (drawing);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, factor);
  sk_draw_stretch (drawing, 1 / factor, 1 / factor);
  draw_layer (drawing, paint, globe, bounds);
  sk_draw_restore (drawing);
}

void
sk_globe_draw (SkDrawing *drawing, const SkViewport *viewport, const SkWorld *world,
               double sun_bearing)
{
  double height = sk_vector_distance (viewport->camera.center, world->center) - world->radius;
  double radius = world->radius;
  double reach = world->id == SK_WORLD_GIANT ? 1.85 * radius : radius + get_air_depth (world);
  SkRect ground = sk_rect_around (sk_vector (0, 0), radius + HIGHEST_PEAK);
  Globe globe;

  if (!sk_viewport_sees (viewport, world->center, reach))
    return;

  init_globe (&globe, world, sun_bearing);
  sk_draw_save (drawing);
  sk_viewport_enter (viewport, drawing, world->center);
  draw_veil (drawing, paint_halo, &globe, sk_rect_around (sk_vector (0, 0), reach));
  draw_layer (drawing, paint_day, &globe, ground);

  /* The night lifts as the ship comes down, so that no landing is in the dark. */
  sk_draw_save (drawing);
  sk_draw_fade (drawing, world->id == SK_WORLD_SUN ? 0 : sk_smooth_step (260, 700, height));
  draw_veil (drawing, paint_night, &globe, ground);
  sk_draw_restore (drawing);

  if (world->id == SK_WORLD_GIANT)
    draw_veil (drawing, paint_near_rings, &globe, sk_rect (-reach, 0, 2 * reach, 0.17 * reach));
  sk_draw_restore (drawing);
}
