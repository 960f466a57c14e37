/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/layout-art.h"

#include "games/space/art/sky.h"
#include "games/space/noise.h"

#define FENCE_COLOR 0x7fc4ff
#define BUMPER_COLOR 0x4df5d0
#define N_MOTES 22
/* In radii. */
#define SUN_REACH 2.9
#define FLARE_REACH 1.55
#define HOLE_REACH 3.8
#define SWIRL_REACH 2.5

static const SkVector origin = { 0, 0 };

static const SkSpaceSky skies[SK_N_LAYOUTS] = {
  [SK_LAYOUT_BELT] = { .region = 0 },    [SK_LAYOUT_SUN] = { .region = 2 },
  [SK_LAYOUT_PINBALL] = { .region = 4 }, [SK_LAYOUT_COMETS] = { .region = 1 },
  [SK_LAYOUT_TWINS] = { .region = 3 },
};

static SkSpaceCamera
get_sky_camera (SkDrawing *drawing)
{
  return sk_space_camera_new (sk_vector (SK_ARENA_SPACE / 2, SK_ARENA_SPACE / 2), SK_ARENA_SPACE,
                              sk_drawing_get_width (drawing), sk_drawing_get_height (drawing));
}

void
sk_space_layout_draw_sky (const SkSpaceLayout *self, SkDrawing *drawing, double time)
{
  SkSpaceCamera camera = get_sky_camera (drawing);

  sk_space_sky_draw_clouds (skies[self->kind], drawing, &camera);
  sk_space_sky_draw_stars (drawing, &camera, time);
}

void
sk_space_layout_prepare_sky (SkLayoutKind kind, SkDrawing *drawing)
{
  SkSpaceCamera camera = get_sky_camera (drawing);

  sk_space_sky_prepare (skies[kind], drawing, &camera);
}

/* The fence */

SkRect
sk_space_layout_project (const SkSpaceLayout *self, const SkArenaCamera *camera)
{
  SkVector a = sk_arena_camera_project (camera, sk_space_layout_locate (self, -1, -1));
  SkVector b = sk_arena_camera_project (camera, sk_space_layout_locate (self, 1, 1));

  return sk_rect (MIN (a.x, b.x), MIN (a.y, b.y), fabs (b.x - a.x), fabs (b.y - a.y));
}

/* Four boxes round @rect, each @thickness wide. An outline would be one shape as large as the
 * window, which is dear without a GPU. */
static void
draw_frame (SkDrawing *drawing, SkRect rect, double thickness, SkColor color, double alpha)
{
  SkRect outer = sk_rect_grow (rect, thickness);

  sk_draw_box (drawing, sk_rect (outer.x, outer.y, outer.width, thickness), 0, color, alpha);
  sk_draw_box (drawing, sk_rect (outer.x, rect.y + rect.height, outer.width, thickness), 0, color,
               alpha);
  sk_draw_box (drawing, sk_rect (outer.x, rect.y, thickness, rect.height), 0, color, alpha);
  sk_draw_box (drawing, sk_rect (rect.x + rect.width, rect.y, thickness, rect.height), 0, color,
               alpha);
}

static void
paint_corner (cairo_t *cr, gconstpointer details)
{
  cairo_rotate (cr, *(const int *) details * G_PI_2);
  cairo_move_to (cr, 0, 44);
  cairo_line_to (cr, 0, 0);
  cairo_line_to (cr, 44, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_stroke (cr, 0xdff1ff, 1, 7);
}

void
sk_space_layout_draw_fence (const SkSpaceLayout *self, SkDrawing *drawing,
                            const SkArenaCamera *camera)
{
  SkRect rect = sk_rect_round (sk_space_layout_project (self, camera));
  double line = MAX (round (2.5 * camera->scale), 1);

  draw_frame (drawing, rect, sk_drawing_get_width (drawing) + sk_drawing_get_height (drawing),
              0x02040c, 0.6);
  for (int i = 1; i <= 3; i++)
    draw_frame (drawing, sk_rect_grow (rect, -2 * line * i), 2 * line, FENCE_COLOR, 0.16 / (i * i));
  draw_frame (drawing, rect, line, FENCE_COLOR, 0.85);
  for (int corner = 0; corner < 4; corner++)
    {
      SkSprite sprite = { paint_corner, sk_rect_around (origin, 48), SK_DETAILS (corner) };

      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (rect.x + (corner == 1 || corner == 2 ? rect.width : 0),
                                             rect.y + (corner >= 2 ? rect.height : 0)));
      sk_draw_scale (drawing, camera->scale);
      sk_draw_sprite (drawing, &sprite, origin, 0);
      sk_draw_restore (drawing);
    }
}

/* Fixtures, each painted with a radius of 1 */

static void
paint_sun (cairo_t *cr, gconstpointer details)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0, 0, 0, 0, SUN_REACH);

  sk_paint_stop (light, 0, 0xfffef2, 1);
  sk_paint_stop (light, 0.55 / SUN_REACH, 0xfff3b0, 1);
  sk_paint_stop (light, 0.88 / SUN_REACH, 0xffd04a, 1);
  sk_paint_stop (light, 1.0 / SUN_REACH, 0xffa024, 1);
  sk_paint_stop (light, 1.03 / SUN_REACH, 0xff8a24, 0.55);
  sk_paint_stop (light, 1.7 / SUN_REACH, 0xff5a24, 0.2);
  sk_paint_stop (light, 1, 0xff3d24, 0);
  cairo_set_source (cr, light);
  sk_path_circle (cr, origin, SUN_REACH);
  cairo_fill (cr);
}

static void
paint_flares (cairo_t *cr, gconstpointer details)
{
  SkVector points[30];

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = sk_vector_polar (i * SK_TURN / G_N_ELEMENTS (points),
                                 i % 2 == 0 ? 0.98 : FLARE_REACH - 0.35 * sk_noise_hash (4, i, 0));
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, 0xffb83d, 0.4);
}

static void
paint_hole (cairo_t *cr, gconstpointer details)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0, 0, 0, 0, HOLE_REACH);

  sk_paint_stop (light, 0.98 / HOLE_REACH, 0x000000, 1);
  sk_paint_stop (light, 1.04 / HOLE_REACH, 0xfff3e0, 1);
  sk_paint_stop (light, 1.25 / HOLE_REACH, 0xff9a5a, 0.8);
  sk_paint_stop (light, 1.9 / HOLE_REACH, 0xa83dd9, 0.42);
  sk_paint_stop (light, 1, 0x2a1060, 0);
  cairo_set_source (cr, light);
  sk_path_circle (cr, origin, HOLE_REACH);
  cairo_fill (cr);
}

static void
paint_swirl (cairo_t *cr, gconstpointer details)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (int arm = 0; arm < 5; arm++)
    {
      for (int i = -12; i <= 12; i++)
        {
          double along = ABS (i) / 12.0;
          double width = (i < 0 ? -0.09 : 0.09) * sin (G_PI * along);
          SkVector point = sk_vector_polar (arm * SK_TURN / 5 - 2.4 * along,
                                            sk_mix (1.1, SWIRL_REACH, along * along) + width);

          cairo_line_to (cr, point.x, point.y);
        }
      sk_paint_fill (cr, 0xffd9f2, 0.5);
    }
}

static void
paint_bumper (cairo_t *cr, gconstpointer details)
{
  sk_paint_glow (cr, origin, 1.7, BUMPER_COLOR, 0.9);
  sk_path_circle (cr, origin, 0.96);
  sk_paint_gradient (cr, sk_vector (-0.7, -0.8), sk_vector (0.6, 0.8), 0x566390, 0x10142b);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, BUMPER_COLOR, 1, 0.11);
  for (int i = 0; i < 8; i++)
    {
      cairo_arc (cr, 0, 0, 0.72, (i + 0.2) * SK_TURN / 8, (i + 0.8) * SK_TURN / 8);
      sk_paint_stroke (cr, i % 2 == 0 ? 0xe6fff9 : BUMPER_COLOR, 0.75, 0.1);
    }
  sk_path_circle (cr, origin, 0.48);
  sk_paint_gradient (cr, sk_vector (-0.35, -0.4), sk_vector (0.3, 0.4), 0xdffff7, 0x12897f);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0x0b1024, 0.8, 0.06);
}

/* Specks that fall in show how far a well pulls. */
static void
draw_motes (const SkFixture *well, SkDrawing *drawing, SkColor color, double time)
{
  for (guint i = 0; i < N_MOTES; i++)
    {
      double age = fmod (sk_noise_hash (6, i, 0) + time / 3, 1);
      double angle = i * SK_TURN / N_MOTES + 0.7 * age * age;
      double distance = sk_mix (0.8 * well->reach, well->radius, age * age);

      sk_draw_line (drawing, sk_vector_polar (angle, distance),
                    sk_vector_polar (angle - 0.06 * age, distance + 4 + 22 * age), 2, color,
                    0.6 * age);
    }
}

static void
draw_layer (SkDrawing *drawing, SkPaintFunc paint, double reach, SkSpriteFlags flags, double angle)
{
  SkSprite layer = { paint, sk_rect_around (origin, reach), .flags = flags };

  sk_draw_sprite (drawing, &layer, origin, angle);
}

void
sk_fixture_draw (const SkFixture *self, SkDrawing *drawing, double flash, double time)
{
  if (self->kind != SK_FIXTURE_BUMPER)
    draw_motes (self, drawing, self->kind == SK_FIXTURE_SUN ? 0xffc78a : 0xe0b8ff, time);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, self->radius);
  switch (self->kind)
    {
    case SK_FIXTURE_SUN:
      draw_layer (drawing, paint_flares, FLARE_REACH, SK_SPRITE_SIMPLE, 0.25 * time);
      draw_layer (drawing, paint_flares, FLARE_REACH, SK_SPRITE_SIMPLE, 1 - 0.17 * time);
      draw_layer (drawing, paint_sun, SUN_REACH, SK_SPRITE_URGENT, 0);
      break;
    case SK_FIXTURE_BLACK_HOLE:
      draw_layer (drawing, paint_hole, HOLE_REACH, SK_SPRITE_URGENT, 0);
      draw_layer (drawing, paint_swirl, SWIRL_REACH + 0.1, SK_SPRITE_SIMPLE, 1.6 * time);
      break;
    case SK_FIXTURE_BUMPER:
      draw_layer (drawing, paint_bumper, 1.7, SK_SPRITE_URGENT, 0);
      sk_draw_disc (drawing, origin, 1 + 0.18 * flash, 0xe6fff9, 0.8 * flash);
      break;
    }
  sk_draw_restore (drawing);
}
