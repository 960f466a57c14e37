/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/scenery.h"

const SkAirLight sk_air_lights[SK_AIR_N_SKIES] = {
  [SK_AIR_DAWN] = { 0x41569f,
                    0xb79bcf,
                    0xffd9ab,
                    0xfff4cf,
                    0xffe6dc,
                    0xc5a0c8,
                    0x6a66a8,
                    0x4f8a6b,
                    { 0.2, 0.37 },
                    0.25 },
  [SK_AIR_MORNING] = { 0x2379d8,
                       0x6dbbf2,
                       0xdcf3fb,
                       0xfffbe0,
                       0xffffff,
                       0xbcd9f2,
                       0x5b86c0,
                       0x67b04f,
                       { 0.24, 0.76 },
                       0 },
  [SK_AIR_AFTERNOON] = { 0x1f86b8,
                         0x79cbd8,
                         0xfdf0c4,
                         0xfff6c9,
                         0xfffbee,
                         0xc2d9d9,
                         0x5e8fa6,
                         0x8aab42,
                         { 0.7, 0.72 },
                         0 },
  [SK_AIR_SUNSET] = { 0x34347f,
                      0xb45f93,
                      0xffc46b,
                      0xfff0b3,
                      0xffc7a0,
                      0xa85f94,
                      0x643f82,
                      0x56663f,
                      { 0.74, 0.36 },
                      0.35 },
  [SK_AIR_DUSK] = { 0x141a4d,
                    0x43397f,
                    0xe0837a,
                    0xf6f0dc,
                    0x9a76ab,
                    0x4d4083,
                    0x33306b,
                    0x2c4a50,
                    { 0.18, 0.68 },
                    0.75 },
  [SK_AIR_NIGHT] = { 0x060a22,
                     0x111f4d,
                     0x2f5088,
                     0xf2f4ea,
                     0x48598f,
                     0x1f2c5c,
                     0x1b2a58,
                     0x1a3644,
                     { 0.76, 0.78 },
                     1 },
};

SkAirLayout
sk_air_layout_new (double width, double height)
{
  double across = width / SK_AIR_WIDTH;
  double down = height / SK_AIR_HEIGHT;
  /* Bullets fly upwards, so it is a plane's width that must look as large as it is. */
  double scale = MIN (sqrt (across * down), MIN (1.25 * across, 1.1 * down));

  return (SkAirLayout){
    .scale = scale,
    .stretch = sk_vector (across / scale, down / scale),
    .width = width / scale,
    .height = height / scale,
    .ground = SK_AIR_GUN_TOP * down / scale + SK_AIR_GUN_HEIGHT + 10,
  };
}

SkVector
sk_air_layout_place (const SkAirLayout *self, SkVector position)
{
  return sk_vector (position.x * self->stretch.x, position.y * self->stretch.y);
}

static void
paint_stars (cairo_t *cr, const SkAirLayout *layout, double darkness)
{
  SkRandom random = sk_random_new (7);

  for (int i = 0; i < 220; i++)
    {
      double x = sk_random_between (&random, 0, layout->width);
      double depth = sk_random_between (&random, 0, 0.75);
      double size = sk_random_between (&random, 0, 1);

      sk_paint_color (cr, i % 5 == 0 ? 0xffe9c4 : 0xdfe9ff, darkness * darkness * (1 - depth));
      sk_path_circle (cr, sk_vector (x, depth * layout->ground), 0.5 + 1.1 * pow (size, 5));
      cairo_fill (cr);
    }
}

static void
paint_moon (cairo_t *cr, SkVector center, SkColor color)
{
  static const double craters[][3] = { { -9, -8, 6 }, { 10, 4, 8 }, { -6, 13, 4 }, { 7, -15, 3 } };

  sk_paint_glow (cr, center, 190, 0x9db8ff, 0.3);
  sk_paint_glow (cr, center, 62, color, 0.6);
  sk_paint_color (cr, color, 1);
  sk_path_circle (cr, center, 28);
  cairo_fill (cr);

  sk_paint_color (cr, 0x8d97b8, 0.28);
  for (guint i = 0; i < G_N_ELEMENTS (craters); i++)
    sk_path_circle (cr, sk_vector (center.x + craters[i][0], center.y + craters[i][1]),
                    craters[i][2]);
  cairo_fill (cr);
}

static void
paint_sun (cairo_t *cr, SkVector center, const SkAirLight *light)
{
  sk_paint_glow (cr, center, 340, sk_color_mix (light->sun, light->horizon, 0.6), 0.6);
  for (int ring = 3; ring >= 0; ring--)
    {
      sk_paint_color (cr, light->sun, ring == 0 ? 1 : 0.13);
      sk_path_circle (cr, center, 34 + 30 * light->darkness + 7 * ring * (ring + 1) / 2.0);
      cairo_fill (cr);
    }
}

static void
paint_haze (cairo_t *cr, const SkAirLayout *layout, const SkAirLight *light)
{
  SkRandom random = sk_random_new (3);

  for (int i = 0; i < 9; i++)
    {
      double x = layout->width * (i + sk_random_between (&random, -0.8, 0.2)) / 9;
      double y = layout->ground * sk_random_between (&random, 0.4, 0.66);
      double length = sk_random_between (&random, 90, 200);

      sk_paint_color (cr, light->cloud, 0.22);
      sk_path_rounded (cr, x, y, length, 7, 4);
      sk_path_rounded (cr, x + length * 0.3, y + 6, length * 0.9, 6, 4);
      cairo_fill (cr);
    }
}

void
sk_air_paint_sky (cairo_t *cr, const SkAirLayout *layout, const SkAirLight *light)
{
  g_autoptr (cairo_pattern_t) sky = cairo_pattern_create_linear (0, 0, 0, layout->ground * 0.78);
  SkVector sun =
      sk_vector (light->sun_place.x * layout->width, (1 - light->sun_place.y) * layout->ground);

  sk_paint_stop (sky, 0, light->zenith, 1);
  sk_paint_stop (sky, 0.58, light->middle, 1);
  sk_paint_stop (sky, 1, light->horizon, 1);
  cairo_set_source (cr, sky);
  cairo_paint (cr);

  if (light->darkness > 0)
    paint_stars (cr, layout, light->darkness);
  if (light->darkness > 0.5)
    paint_moon (cr, sun, light->sun);
  else
    paint_sun (cr, sun, light);
  paint_haze (cr, layout, light);
}

static void
add_billows (cairo_t *cr, int shape, double lift)
{
  SkRandom random = sk_random_new (shape + 11);

  for (int i = 0; i < 7; i++)
    {
      double radius = (13 + 22 * sin (G_PI * i / 6)) * sk_random_between (&random, 0.72, 1.1);

      sk_path_circle (
          cr, sk_vector (22 + 29 * i - lift / 2, SK_AIR_CLOUD_HEIGHT - 2 - radius - lift), radius);
    }
  sk_path_rounded (cr, 4, SK_AIR_CLOUD_HEIGHT - 20 - lift, SK_AIR_CLOUD_WIDTH - 8, 19, 10);
}

void
sk_air_paint_cloud (cairo_t *cr, int shape, const SkAirLight *light)
{
  cairo_save (cr);
  add_billows (cr, shape, 0);
  cairo_clip (cr);
  cairo_push_group (cr);
  sk_paint_color (cr, light->cloud_shade, 1);
  cairo_paint (cr);
  sk_paint_gradient (cr, sk_vector (0, 20), sk_vector (0, SK_AIR_CLOUD_HEIGHT + 25), light->cloud,
                     light->cloud_shade);
  add_billows (cr, shape, 7);
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.82);
  cairo_restore (cr);
}
