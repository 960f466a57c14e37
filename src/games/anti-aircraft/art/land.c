/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/scenery.h"

#define NIGHT_TINT 0x101a3a
#define LAMP 0xffd777

/* Heights above the rail. */
#define LAKE_TOP 98
#define MILL_HEIGHT 40

typedef struct
{
  cairo_t *cr;
  const SkAirLayout *layout;
  const SkAirLight *light;
  SkRandom random;
} Painter;

static double
between (Painter *self, double low, double high)
{
  return sk_random_between (&self->random, low, high);
}

SkColor
sk_air_shade (const SkAirLight *light, SkColor color)
{
  return sk_color_mix (sk_color_mix (color, light->horizon, 0.12), NIGHT_TINT,
                       0.74 * light->darkness);
}

static void
fill_polygon (Painter *self, SkColor color, const SkVector *points, int n_points)
{
  sk_paint_color (self->cr, color, 1);
  sk_path_polygon (self->cr, points, n_points);
  cairo_fill (self->cr);
}

static void
paint_snow (Painter *self, SkVector top, double width, double height, double haze)
{
  cairo_t *cr = self->cr;

  cairo_move_to (cr, top.x - width, top.y);
  for (int i = 0; i <= 16; i++)
    cairo_line_to (cr, top.x - width / 2 + width * i / 16,
                   top.y + height * ((i % 2 == 0 ? 0.24 : 0.33) + between (self, -0.04, 0.04)));
  cairo_line_to (cr, top.x + width, top.y);
  sk_paint_fill (cr, self->light->cloud, 0.95 - haze / 2);
}

static void
paint_peak (Painter *self, double x, double height, double haze)
{
  cairo_t *cr = self->cr;
  double base = self->layout->ground - LAKE_TOP + 1;
  double width = height * between (self, 1.25, 1.6);
  double away = x < self->light->sun_place.x * self->layout->width ? -1 : 1;
  SkColor rock = sk_color_mix (self->light->mountain, self->light->horizon, haze);
  SkVector top = { x, base - height };
  const SkVector outline[] = {
    { x - width, base },
    { x - width * 0.52, base - height * between (self, 0.4, 0.52) },
    { x - width * 0.38, base - height * between (self, 0.54, 0.62) },
    top,
    { x + width * 0.24, base - height * between (self, 0.68, 0.76) },
    { x + width * 0.4, base - height * between (self, 0.56, 0.68) },
    { x + width, base },
  };
  const SkVector shadow[] = {
    top,
    { x - away * width * 0.05, base - height * 0.7 },
    { x + away * width * 0.1, base - height * 0.5 },
    { x + away * width * 0.02, base - height * 0.3 },
    { x + away * width * 0.25, base },
    { x + away * width, base },
    { x + away * width, top.y },
  };

  cairo_save (cr);
  sk_path_polygon (cr, outline, G_N_ELEMENTS (outline));
  cairo_clip (cr);
  sk_paint_gradient (cr, top, sk_vector (x, base), rock,
                     sk_color_mix (rock, self->light->horizon, 0.4));
  cairo_paint (cr);
  if (height > 78)
    paint_snow (self, top, width, height, haze);
  sk_paint_color (cr, sk_color_mix (self->light->mountain, NIGHT_TINT, 0.4), 0.34 - haze * 0.3);
  sk_path_polygon (cr, shadow, G_N_ELEMENTS (shadow));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_range (Painter *self, double spacing, double height, double haze)
{
  int count = MIN (self->layout->width / spacing, 60) + 2;

  for (int i = 0; i < count; i++)
    {
      double x = spacing * (i + between (self, -0.4, 0.2));
      /* Lower around a low sun, so that it shows. */
      double from_sun = fabs (x / self->layout->width - self->light->sun_place.x);

      paint_peak (self, x, height * between (self, 0.65, 1.1) * MIN (0.62 + 1.6 * from_sun, 1.1),
                  haze);
    }
}

static void
paint_lake (Painter *self)
{
  const SkAirLight *light = self->light;
  double top = self->layout->ground - LAKE_TOP;

  sk_paint_gradient (self->cr, sk_vector (0, top), sk_vector (0, top + 70),
                     sk_color_mix (light->horizon, light->middle, 0.3),
                     sk_color_mix (light->middle, light->zenith, 0.6));
  cairo_rectangle (self->cr, 0, top, self->layout->width, LAKE_TOP);
  cairo_fill (self->cr);

  for (int i = 0; i < 70; i++)
    {
      gboolean is_glitter = i % 2 == 0;
      double depth = between (self, 2, 60);
      double x = is_glitter ? light->sun_place.x * self->layout->width
                                  + between (self, -1, 1) * (22 + depth)
                            : between (self, 0, self->layout->width);

      sk_paint_color (self->cr, light->sun, is_glitter ? 0.55 : 0.18);
      sk_path_ellipse (self->cr, sk_vector (x, top + depth), between (self, 6, 22), 0.7);
      cairo_fill (self->cr);
    }
}

/* The far hills stand at both sides, and leave the lake open between them. */
static double
get_far_hill (const SkAirLayout *layout, double x)
{
  double across = x / layout->width;

  return layout->ground - 44 - 62 * exp (-pow ((across - 0.04) / 0.2, 2))
         - 70 * exp (-pow ((across - 1) / 0.15, 2)) - 4 * sin (x / 47);
}

static double
get_near_hill (const SkAirLayout *layout, double x)
{
  return layout->ground - 34 - 11 * sin (x / 150 + 3.6) - 4 * sin (x / 61);
}

static void
paint_hill (Painter *self, double (*get_top) (const SkAirLayout *layout, double x), SkColor color)
{
  cairo_t *cr = self->cr;
  const SkAirLayout *layout = self->layout;

  cairo_save (cr);
  cairo_move_to (cr, 0, layout->ground + 1);
  for (int i = 0; i <= 120; i++)
    cairo_line_to (cr, layout->width * i / 120, get_top (layout, layout->width * i / 120));
  cairo_line_to (cr, layout->width, layout->ground + 1);
  cairo_clip (cr);
  sk_paint_gradient (cr, sk_vector (0, layout->ground - 110), sk_vector (0, layout->ground),
                     sk_color_mix (color, self->light->horizon, 0.25), color);
  cairo_paint (cr);

  for (int i = 0; i < 26; i++)
    {
      double x = between (self, 0, layout->width);
      double y = get_top (layout, x) + between (self, 6, 40);
      double length = between (self, 40, 90);
      const SkVector field[] = {
        { x, y }, { x + length, y - 3 }, { x + length - 22, y + 8 }, { x - 26, y + 12 }
      };

      sk_paint_color (cr, sk_air_shade (self->light, i % 2 == 0 ? 0xf0dc78 : 0x1f6b45), 0.2);
      sk_path_polygon (cr, field, G_N_ELEMENTS (field));
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
paint_pine (Painter *self, SkVector foot, double height, SkColor color)
{
  sk_paint_box (self->cr, foot.x - height / 22, foot.y - height / 4, height / 11, height / 4,
                sk_color_mix (color, 0x201408, 0.5));
  for (int tier = 0; tier < 3; tier++)
    {
      double base = foot.y - height * (0.14 + 0.22 * tier);
      double reach = height * (0.29 - 0.06 * tier);
      SkVector points[] = { { foot.x - reach, base },
                            { foot.x, base - height * 0.44 },
                            { foot.x + reach, base } };

      fill_polygon (self, color, points, 3);
      points[0].x = foot.x;
      fill_polygon (self, sk_color_mix (color, NIGHT_TINT, 0.22), points, 3);
    }
}

static void
paint_woods (Painter *self, double (*get_top) (const SkAirLayout *layout, double x), int count,
             double height, SkColor color)
{
  for (int i = 0; i < count; i++)
    {
      double x = between (self, 0, self->layout->width);

      for (int tree = 0; tree < 1 + i % 3; tree++)
        {
          x += height * between (self, 0.3, 0.5);
          paint_pine (self, sk_vector (x, get_top (self->layout, x) + 4 + 2 * tree),
                      height * between (self, 0.7, 1.15), color);
        }
    }
}

static void
paint_window (Painter *self, double x, double y)
{
  gboolean is_lit = self->light->darkness > 0.2;

  if (is_lit)
    sk_paint_glow (self->cr, sk_vector (x + 1.5, y + 2), 11, LAMP, 0.5 * self->light->darkness);
  sk_paint_box (self->cr, x, y, 3, 4, is_lit ? LAMP : 0x4b5a78);
}

static void
paint_house (Painter *self, SkVector foot, double width, double height, double roof_height)
{
  double eaves = foot.y - height;
  double ridge = roof_height > width ? 0 : width * 0.3;
  const SkVector roof[] = { { foot.x - width / 2 - 2, eaves },
                            { foot.x - ridge, eaves - roof_height },
                            { foot.x + ridge, eaves - roof_height },
                            { foot.x + width / 2 + 2, eaves } };

  sk_paint_box (self->cr, foot.x - width / 2, eaves, width, height,
                sk_air_shade (self->light, 0xf7ecd7));
  sk_paint_box (self->cr, foot.x + width / 4, eaves, width / 4, height,
                sk_air_shade (self->light, 0xd3c2ab));
  fill_polygon (self, sk_air_shade (self->light, between (self, 0, 1) < 0.6 ? 0xb5573f : 0x56607e),
                roof, G_N_ELEMENTS (roof));
  for (int i = 0; i < (int) (width / 8); i++)
    paint_window (self, foot.x - width / 2 + 3 + 7 * i, eaves + 3);
}

static SkVector
get_mill_hub (const SkAirLayout *layout)
{
  double x = layout->width * 0.1;

  return sk_vector (x, get_far_hill (layout, x) + 6 - MILL_HEIGHT);
}

static void
paint_village (Painter *self)
{
  SkVector hub = get_mill_hub (self->layout);
  const SkVector mill[] = { { hub.x - 11, hub.y + MILL_HEIGHT },
                            { hub.x - 6, hub.y },
                            { hub.x + 6, hub.y },
                            { hub.x + 11, hub.y + MILL_HEIGHT } };

  fill_polygon (self, sk_air_shade (self->light, 0xf1e4cc), mill, G_N_ELEMENTS (mill));
  sk_paint_color (self->cr, sk_air_shade (self->light, 0xb5573f), 1);
  cairo_arc (self->cr, hub.x, hub.y + 1, 8, G_PI, 0);
  cairo_fill (self->cr);
  paint_window (self, hub.x - 1.5, hub.y + 22);

  for (int i = 0; i < 12; i++)
    {
      double x = self->layout->width * (i < 8 ? 0.36 : 0.68) + 23 * i;
      SkVector foot = { x, get_far_hill (self->layout, x) + (i % 2 == 0 ? 3 : 8) };

      if (i == 3)
        paint_house (self, foot, 12, 32, 22);
      else
        paint_house (self, foot, between (self, 16, 25), between (self, 11, 15), 8);
    }
}

static void
paint_rail (Painter *self)
{
  const SkAirLayout *layout = self->layout;
  int n_sleepers = MIN (layout->width / 22, 400) + 1;

  sk_paint_gradient (self->cr, sk_vector (0, layout->ground), sk_vector (0, layout->ground + 50),
                     sk_air_shade (self->light, 0x4a3d38), sk_air_shade (self->light, 0x241f26));
  cairo_rectangle (self->cr, -1, layout->ground, layout->width + 2, layout->height);
  cairo_fill (self->cr);

  for (int i = 0; i < n_sleepers; i++)
    sk_paint_box (self->cr, 22 * i + 4, layout->ground + 4, 12, 5,
                  sk_air_shade (self->light, 0x8a6a4c));
  sk_paint_box (self->cr, 0, layout->ground, layout->width, 4,
                sk_air_shade (self->light, 0x646c7c));
  sk_paint_box (self->cr, 0, layout->ground, layout->width, 1.3,
                sk_air_shade (self->light, 0xe2e8f0));
}

void
sk_air_paint_land (cairo_t *cr, const SkAirLayout *layout, const SkAirLight *light)
{
  Painter self = { cr, layout, light, sk_random_new (20) };
  double tallness = sqrt (MIN (layout->stretch.y, 3));
  SkColor far_grass = sk_color_mix (light->grass, light->mountain, 0.35);

  paint_range (&self, 150, 135 * tallness, 0.42);
  paint_range (&self, 190, 82 * tallness, 0.08);
  paint_lake (&self);
  paint_hill (&self, get_far_hill, far_grass);
  paint_woods (&self, get_far_hill, 20, 20, sk_color_mix (far_grass, 0x0c3038, 0.4));
  paint_village (&self);
  paint_hill (&self, get_near_hill, sk_color_mix (light->grass, 0x0c3028, 0.15));
  paint_woods (&self, get_near_hill, 6, 38, sk_color_mix (light->grass, 0x08242c, 0.55));
  paint_rail (&self);
}

static void
paint_sails (cairo_t *cr, gconstpointer details)
{
  static const SkVector sail[] = { { 0, -0.8 }, { 27, -0.8 }, { 27, 6.5 }, { 7, 5 }, { 7, 0.8 } };

  for (int i = 0; i < 4; i++)
    {
      cairo_rotate (cr, G_PI_2);
      sk_path_polygon (cr, sail, G_N_ELEMENTS (sail));
    }
  sk_paint_fill (cr, *(const SkColor *) details, 1);
}

void
sk_air_draw_sails (SkDrawing *drawing, const SkAirLayout *layout, const SkAirLight *light,
                   double time)
{
  SkColor color = sk_air_shade (light, 0x6b4c3b);
  SkSprite sails = { paint_sails, sk_rect_around (sk_vector (0, 0), 27), SK_DETAILS (color),
                     .flags = SK_SPRITE_SIMPLE };

  sk_draw_sprite (drawing, &sails, get_mill_hub (layout), 0.5 + time * 0.7);
}

/* Flat, nested wedges: a gradient over so much of the picture would cost more than all the rest. */
static void
draw_beam (SkDrawing *drawing, SkVector lamp, double angle, double strength)
{
  double length = lamp.y / cos (fabs (angle) + 0.06);

  for (int i = 1; i <= 2; i++)
    sk_draw_triangle (drawing, lamp,
                      sk_vector_add (lamp, sk_vector_polar (angle - G_PI_2 - 0.026 * i, length)),
                      sk_vector_add (lamp, sk_vector_polar (angle - G_PI_2 + 0.026 * i, length)),
                      0xe4eeff, 0.085 * strength);
  sk_draw_glow (drawing, lamp, 15, 0xf4f8ff, strength);
}

void
sk_air_draw_searchlights (SkDrawing *drawing, const SkAirLayout *layout, double strength,
                          double time)
{
  for (int i = 0; i < 2 && strength > 0; i++)
    {
      double x = layout->width * (0.24 + 0.54 * i);

      draw_beam (drawing, sk_vector (x, get_far_hill (layout, x) + 2),
                 (0.5 - i) * 0.35 + 0.42 * sin (time * (0.5 + 0.13 * i) + 4 * i + 0.6), strength);
    }
}
